/* Going round terrain that an animal cannot enter. */
#include "state.h"

#include "sim/open_terrain.h"

#define LOOK_AHEAD_SECONDS 0.5F
#define COS_30 0.8660254F
#define COS_15 0.9659258F
#define SIN_15 0.258819F

enum { WIDEST_TURN = 5 }; /* in thirties of degrees */

static Vec turned(Vec v, float cosine, float sine) {
    return (Vec){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

/* Always inline: what it reads of the world then stays in registers. */
__attribute__((always_inline)) static inline bool looks_clear(const World *world, Habitat habitat,
                                                              Place from, Vec ahead) {
    const Place half_way = space_shifted(&world->space, from, vec_scale(ahead, 0.45F));
    const Place end = space_shifted(&world->space, from, ahead);
    const Habitat met =
        1U << terrain_at(&world->terrain, half_way) | 1U << terrain_at(&world->terrain, end);
    return !(met & ~habitat);
}

/* 1 or -1 for the side on which the way is sooner clear, and 0 if it is clear ahead or nowhere. */
static float side_to_turn(const World *world, Habitat habitat, const Animal *animal) {
    const float first = animal->item.id % 2 ? 1 : -1;
    Vec ways[2] = {vec_scale(animal->velocity, LOOK_AHEAD_SECONDS)};
    ways[1] = ways[0];
    if (looks_clear(world, habitat, animal->item.place, ways[0])) {
        return 0;
    }
    for (int32_t i = 0; i < 2 * WIDEST_TURN; i++) {
        const float side = i % 2 ? -first : first;
        ways[i % 2] = turned(ways[i % 2], COS_30, side / 2);
        if (looks_clear(world, habitat, animal->item.place, ways[i % 2])) {
            return side;
        }
    }
    return 0;
}

/* It turns by 15 degrees a step, which outweighs its usual urges. */
void web_steer_and_move(const World *world, Habitat habitat, Animal *animal) {
    if (terrain_move_in_open(&world->terrain, &world->space, habitat, &animal->item.place,
                             animal->velocity, 1.0 / STEPS_PER_SECOND,
                             (double)LOOK_AHEAD_SECONDS)) {
        return;
    }
    const float side = side_to_turn(world, habitat, animal);
    if (side != 0) {
        animal->velocity = turned(animal->velocity, COS_15, side * SIN_15);
    }
    terrain_move(&world->terrain, &world->space, habitat, &animal->item.place, &animal->velocity,
                 1.0 / STEPS_PER_SECOND);
}
