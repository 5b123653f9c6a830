/* A run as a figure: its counts, and what it takes to repeat it. */
#ifndef PLAY_RUN_FIGURE_H
#define PLAY_RUN_FIGURE_H

#include "play/session/session.h"

void write_figure(FILE *file, const Session *session);

#endif
