/* News of births, fights and deaths. There is far more than anyone could read, so it is a sample.
 */
#ifndef UI_FEED_H
#define UI_FEED_H

#include "gfx/canvas.h"
#include "sim/world.h"

enum { FEED_LINES = 16 };

typedef struct {
    Event lines[FEED_LINES];
    uint64_t count; /* ever told; the oldest are overwritten */
    uint64_t seen;  /* of the world's events */
    double quiet_until;
} Feed;

/* After a step. News of `inspected`, an id, is always told. `clock` is in seconds of playback. */
void feed_update(Feed *feed, const World *world, uint64_t inspected, double clock);

/* The newest is at the bottom. */
void feed_draw(const Feed *feed, const World *world, Canvas *canvas, Rect rect);

#endif
