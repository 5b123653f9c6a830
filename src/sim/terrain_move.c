/* A move is followed from tile to tile in whole numbers, so no speed carries it over a thin wall.
 */
#include "sim/open_terrain.h"

#include <stdlib.h>

/* One axis of a move. Ticks and tiles count from one world before the first, so none is negative.
 */
typedef struct {
    int64_t from, change;
    int32_t tile, last, direction, tiles;
} Course;

static int64_t first_tick(const Course *course, int32_t tile) {
    return (((int64_t)tile << SPACE_BITS) + course->tiles - 1) / course->tiles;
}

static Course course_of(Edges edges, int32_t from, double ticks, int32_t tiles) {
    int64_t to = from + (int64_t)ticks;
    to = edges == EDGES_WALLS ? CLAMP(to, 0, SPACE_SPAN - 1) : to;
    from = MIN(from, SPACE_SPAN - 1);
    return (Course){.from = (int64_t)from + SPACE_SPAN,
                    .change = to - from,
                    .tile = tile_along(from, tiles) + tiles,
                    .last = (int32_t)(((to + SPACE_SPAN) * tiles) >> SPACE_BITS),
                    .direction = to < from ? -1 : 1,
                    .tiles = tiles};
}

/* To the first tick of the next tile, in units of 1 / tiles of a tick. */
static double distance_to_next(const Course *course) {
    const int64_t edge = (int64_t)(course->tile + (course->direction > 0)) << SPACE_BITS;
    return (double)llabs(edge - course->from * course->tiles);
}

/* The share of the move at which it enters the next tile. */
static double next_crossing(const Course *course) {
    return course->tile == course->last
               ? HUGE_VAL
               : distance_to_next(course) / (double)(llabs(course->change) * course->tiles);
}

static int32_t stop_within_tile(const Course *course, double share) {
    const int64_t ticks = course->from + (int64_t)(share * (double)course->change);
    return (int32_t)(CLAMP(ticks, first_tick(course, course->tile),
                           first_tick(course, course->tile + 1) - 1) &
                     (SPACE_SPAN - 1));
}

static int32_t in_map(const Course *course) {
    const int32_t tile = course->tile - (course->tile >= course->tiles ? course->tiles : 0);
    return tile - (tile >= course->tiles ? course->tiles : 0);
}

/* Out of line, so that a move far from any shore does not pay for its registers. */
__attribute__((noinline)) static bool follow_move(const Terrain *terrain, const Space *space,
                                                  Habitat habitat, Place *place, Vec *velocity,
                                                  double seconds) {
    const double reach = fmax(fabs((double)velocity->x * space->ticks_x),
                              fabs((double)velocity->y * space->ticks_y));
    seconds = reach * seconds < SPACE_SPAN - 2 ? seconds : (SPACE_SPAN - 2) / reach;
    Course x = course_of(space->edges, place->x, (double)velocity->x * seconds * space->ticks_x,
                         terrain->width);
    Course y = course_of(space->edges, place->y, (double)velocity->y * seconds * space->ticks_y,
                         terrain->height);
    double across = next_crossing(&x);
    double down = next_crossing(&y);
    while (x.tile != x.last || y.tile != y.last) {
        const bool sideways = across <= down;
        Course *crossing = sideways ? &x : &y;
        crossing->tile += crossing->direction;
        if (!(habitat >> terrain->tiles[in_map(&y) * x.tiles + in_map(&x)] & 1)) {
            const double share = MIN(across, down);
            crossing->tile -= crossing->direction;
            *place = (Place){stop_within_tile(&x, share), stop_within_tile(&y, share)};
            *(sideways ? &velocity->x : &velocity->y) *= -1;
            return false;
        }
        *(sideways ? &across : &down) = next_crossing(crossing);
    }
    space_move(space, place, velocity, seconds);
    return true;
}

bool terrain_move(const Terrain *terrain, const Space *space, Habitat habitat, Place *place,
                  Vec *velocity, double seconds) {
    return terrain_move_in_open(terrain, space, habitat, place, *velocity, seconds, seconds) ||
           follow_move(terrain, space, habitat, place, velocity, seconds);
}
