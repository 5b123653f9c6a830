/* A run as a figure: its counts, and what it takes to repeat it. */
#ifndef PLAY_RUN_FIGURE_H
#define PLAY_RUN_FIGURE_H

#include "play/session/session.h"
#include "plot/figure.h"

/* A column of a track, as far as the x axis reaches. */
void curve_add_track(Curve *curve, const Figure *figure, const Track *track, uint32_t column,
                     const Model *model);

/* One for each action in the journal, without labels. */
void figure_add_moments(Figure *figure, const Session *session);

/* Gives it the run's title, and what it takes to repeat it. */
void figure_describe_run(Figure *figure, const Session *session);

void write_figure(FILE *file, const Session *session);

#endif
