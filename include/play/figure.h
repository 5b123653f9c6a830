/* A run as a figure: its counts, and what it takes to repeat it. */
#ifndef PLAY_FIGURE_H
#define PLAY_FIGURE_H

#include "play/session.h"

void write_figure(FILE *file, const Session *session);

#endif
