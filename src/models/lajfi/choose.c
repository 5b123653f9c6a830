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

/* The nearest that is ready, and looks enough like it. */
static Nearest nearest_mate(const Lajfi *lajfi, uint32_t self, float radius) {
    const World *world = &lajfi->world;
    const double choosiness = world->settings.values[CREATURE_CHOOSINESS] * GENE_UNIT;
    if (choosiness == 0) {
        return nearest_other(world, self, lajfi->unready, radius);
    }
    const Item *item = &creature_at(lajfi, self)->animal.item;
    const Looks looks = looks_of(creature_at(lajfi, self));
    const Search search =
        grid_search(&world->populations[CREATURES].grid, &world->space, radius, NULL);
    const uint64_t key = world_lot(world, item->id, DRAW_TARGET);
    Nearest best = {.index = NONE};
    for (Scan scan = search_around(&search, item->place, item->place); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            const Creature *other = creature_at(lajfi, i);
            if (lajfi->unready[i] || i == self ||
                (double)looks_apart_squared(looks, looks_of(other)) > choosiness * choosiness) {
                continue;
            }
            const Nearest found = {
                i, space_offset(&world->space, item->place, other->animal.item.place)};
            const float lead =
                best.index == NONE ? 1 : vec_square(best.offset) - vec_square(found.offset);
            if (within(found, radius) &&
                (lead > 0 ||
                 (lead == 0 && stir(key, other->animal.item.id) <
                                   stir(key, creature_at(lajfi, best.index)->animal.item.id)))) {
                best = found;
            }
        }
    }
    return best;
}

static Nearest nearest_plant(const Lajfi *lajfi, const Creature *creature, float radius) {
    const World *world = &lajfi->world;
    const double *settings = world->settings.values;
    Search search = grid_search(&lajfi->plant_grid, &world->space, radius,
                                settings[PLANTS_KINDS] > 0 ? lajfi->plant_kinds : NULL);
    for (uint32_t kind = 0; kind < settings[PLANTS_KINDS]; kind++) {
        search.hiding &=
            ~((plant_worth(settings, kind, gene(creature, M1_1)) >= LEAST_WORTH) << kind);
    }
    return search_nearest(&search, creature->animal.item.place,
                          world_lot(world, creature->animal.item.id, DRAW_TARGET));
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
    const Form form = form_in_force(world, creature);
    const float reach =
        radius_setting(world, CREATURE_REACH) * (float)(1 + REACH_GAIN * form.reach);

    if (!lajfi->unready[self]) {
        const Nearest mate = nearest_mate(lajfi, self, hungry ? contact : MAX(sight, contact));
        if (mate.index != NONE) {
            return aim(lajfi, self, mate, within(mate, contact) ? MATING : COURTING);
        }
    }
    const Nearest plant = nearest_plant(lajfi, creature, MAX(sight, reach));
    if (hungry && creature->since_temper >= STEPS_PER_SECOND &&
        world->settings.values[CREATURE_FIGHTS] != 0) {
        const Nearest victim = nearest_other(world, self, lajfi->young, contact);
        if (victim.index != NONE &&
            (plant.index == NONE || vec_square(victim.offset) < vec_square(plant.offset)) &&
            loses_temper(world, creature)) {
            return aim(lajfi, self, victim, ATTACKING);
        }
    }
    if (plant.index != NONE &&
        animal->energy <=
            energy_from(world->settings.values[CREATURE_SATED] * (1 + BULK_STORE * form.bulk))) {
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
    const uint64_t kinds = (uint64_t)world->settings.values[PLANTS_KINDS];
    for (uint32_t i = 0; kinds > 0 && i < ripe; i++) {
        lajfi->plant_kinds[i] = 1 << lajfi->ripe_sorted[i].id % kinds;
    }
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
