#include "traits.h"

#include "models/web/state.h"

uint64_t endow(World *world, Animal *animal, Traits traits) {
    const double values[TRAIT_KINDS] = {[TRAIT_SPEED] = traits.speed,
                                        [TRAIT_VIGILANCE] = traits.vigilance,
                                        [TRAIT_FLOCKING] = traits.flocking};
    for (uint32_t i = 0; i < TRAIT_KINDS; i++) {
        ((Boid *)animal)->traits[i] = (int16_t)lround((values[i] - 1) * TRAIT_UNIT);
    }
    world->model->engine->configure(world);
    return animal->item.id;
}
