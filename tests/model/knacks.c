#include "knacks.h"

#include "models/flock/state.h"

uint64_t endow(World *world, Animal *animal, Knacks knacks) {
    const double values[KNACKS] = {[KNACK_SPEED] = knacks.speed,
                                   [KNACK_VIGILANCE] = knacks.vigilance,
                                   [KNACK_FLOCKING] = knacks.flocking};
    for (uint32_t i = 0; i < KNACKS; i++) {
        ((Boid *)animal)->knacks[i] = (int16_t)lround((values[i] - 1) * TRAIT_UNIT);
    }
    world->model->configure(world);
    return animal->item.id;
}
