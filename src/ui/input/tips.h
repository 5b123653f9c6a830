/* The hints that lead a newcomer on, one at a time, at the foot of the field. */
#ifndef UI_INPUT_TIPS_H
#define UI_INPUT_TIPS_H

#include "ui/scene.h"

/* Start from a zeroed one. */
typedef struct {
    uint32_t retired;        /* a bit for each */
    uint32_t turn;           /* counts those that have had theirs, round and round the table */
    double since;            /* on the playback clock, when this turn began */
    const char *description; /* of the world, as last seen */
    double described_until;  /* on the playback clock */
} Tips;

/* After the layout. While the user is `busy` with something else, the next one waits. */
void tips_update(Tips *tips, const Scene *scene, bool busy);

void tips_draw(const Tips *tips, const Scene *scene, Canvas *canvas);

#endif
