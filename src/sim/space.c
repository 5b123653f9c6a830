#include "sim/space.h"

#include <float.h>

_Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16,
               "one seed gives one run only without excess precision");
#ifdef __FAST_MATH__
#error "one seed gives one run only without -ffast-math"
#endif

Space space_make(double width, double height, Edges edges) {
    const uint32_t shift = edges == EDGES_WRAP ? 32 - SPACE_BITS : 0;
    const double span = (double)((int64_t)SPACE_SPAN << shift);
    return (Space){
        .width = width,
        .height = height,
        .ticks_x = SPACE_SPAN / width,
        .ticks_y = SPACE_SPAN / height,
        .edges = edges,
        .shift = shift,
        .unit = {(float)(width / span), (float)(height / span)},
    };
}

Place space_place(const Space *space, double x, double y) {
    return (Place){(int32_t)CLAMP(x * space->ticks_x + 0.5, 0, SPACE_SPAN),
                   (int32_t)CLAMP(y * space->ticks_y + 0.5, 0, SPACE_SPAN)};
}

double space_share(const Space *space, double radius) {
    return MIN(2 * radius / space->width, 1) * MIN(2 * radius / space->height, 1);
}

int32_t heading_degrees(Vec velocity) {
    if (vec_square(velocity) == 0) {
        return 0;
    }
    const double angle = atan2((double)velocity.x, (double)-velocity.y);
    return (int32_t)(lround(angle * 180 / PI) + 360) % 360;
}

Place space_reach(const Space *space, double x, double y) {
    const bool wraps = space->edges == EDGES_WRAP;
    return space_place(space, x - (wraps ? floor(x / space->width) * space->width : 0),
                       y - (wraps ? floor(y / space->height) * space->height : 0));
}
