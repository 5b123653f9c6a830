/* The first half of a step: each creature chooses what to do. Nothing moves until all have. */
#include "state.h"

static float radius_setting(const World *world, uint32_t setting) {
    return (float)world->settings.values[setting];
}

static bool within(Nearest found, float radius) {
    return found.index != NONE && vec_square(found.offset) <= radius * radius;
}

/* Among the creatures that are not `hidden`, leaving itself out. */
static Nearest nearest_other(const World *world, uint32_t self, int32_t *hidden, float radius) {
    const Population *creatures = &world->populations[CREATURES];
    const Item *item = &population_at(creatures, self)->item;
    const int32_t was = hidden[self];
    hidden[self] = true;
    const Nearest other = grid_nearest(&creatures->grid, &world->space, item->place, radius, hidden,
                                       world_lot(world, item->id, DRAW_TARGET));
    hidden[self] = was;
    return other;
}

static Activity aim(Lajfi *lajfi, uint32_t self, Nearest target, Activity activity) {
    lajfi->plans[self] = (Plan){target.index, target.offset};
    return activity;
}

static bool loses_temper(const World *world, Creature *creature) {
    Dice dice = world_dice(world, creature->animal.item.id, DRAW_TEMPER);
    creature->since_temper = 0;
    return dice_unit(&dice) < gene(creature, AGGRESSION);
}

static Activity choose(Lajfi *lajfi, uint32_t self) {
    const World *world = &lajfi->world;
    Creature *creature = creature_at(lajfi, self);
    const Animal *animal = &creature->animal;
    const bool hungry = animal->energy < energy_setting(world, CREATURE_HUNGRY);
    const float sight = radius_setting(world, CREATURE_SIGHT);
    const float contact = radius_setting(world, CREATURE_CONTACT);
    const float reach = radius_setting(world, CREATURE_REACH);

    if (!lajfi->unready[self]) {
        const Nearest mate =
            nearest_other(world, self, lajfi->unready, hungry ? contact : MAX(sight, contact));
        if (mate.index != NONE) {
            return aim(lajfi, self, mate, within(mate, contact) ? MATING : COURTING);
        }
    }
    const Nearest plant =
        grid_nearest(&lajfi->plant_grid, &world->space, animal->item.place, MAX(sight, reach), NULL,
                     world_lot(world, animal->item.id, DRAW_TARGET));
    if (hungry && creature->since_temper >= STEPS_PER_SECOND) {
        const Nearest victim = nearest_other(world, self, lajfi->young, contact);
        if (victim.index != NONE &&
            (plant.index == NONE || vec_square(victim.offset) < vec_square(plant.offset)) &&
            loses_temper(world, creature)) {
            return aim(lajfi, self, victim, ATTACKING);
        }
    }
    if (plant.index != NONE && animal->energy <= energy_setting(world, CREATURE_SATED)) {
        return aim(lajfi, self, plant, within(plant, reach) ? EATING : FORAGING);
    }
    return WANDERING;
}

static void sort_ripe_plants(Lajfi *lajfi) {
    const World *world = &lajfi->world;
    uint32_t ripe = 0;
    for (uint32_t i = 0; i < world->foods[0].count; i++) {
        if (world->foods[0].growth[i] == 0) {
            lajfi->ripe[ripe++] = world->foods[0].sites[i];
        }
    }
    grid_sort(&lajfi->plant_grid, &world->space, radius_setting(world, CREATURE_SIGHT), lajfi->ripe,
              lajfi->ripe_sorted, sizeof(Item), ripe);
}

void lajfi_choose(Lajfi *lajfi) {
    World *world = &lajfi->world;
    Population *creatures = &world->populations[CREATURES];
    population_sort(creatures, &world->space, radius_setting(world, CREATURE_CONTACT));
    sort_ripe_plants(lajfi);
    for (uint32_t i = 0; i < creatures->count; i++) {
        lajfi->unready[i] =
            population_room(creatures) == 0 || !is_ready(world, creature_at(lajfi, i));
        lajfi->young[i] = !is_mature(world, creature_at(lajfi, i));
    }
    for (uint32_t i = 0; i < creatures->count; i++) {
        creature_at(lajfi, i)->animal.activity = (uint8_t)choose(lajfi, i);
    }
}
