/* Each creature chooses what to do, in any number of lanes. Nothing moves until all have. */
#ifndef MODELS_LAJFI_CHOOSE_H
#define MODELS_LAJFI_CHOOSE_H

#include "state.h"

/* So few are searched sooner than they are sorted. It is the same for any number of lanes, because
 * the creatures' order shows in that of a step's events. */
enum { FEW_RECORDS = 96 };

/* The searches of one step. */
typedef struct {
    Search plants; /* as far as it sees or reaches, if form does not matter */
    Search mates_near, mates_in_sight, victims;
} Searches;

static inline bool within(Nearest found, float square) {
    return found.index != NONE && vec_square(found.offset) <= square;
}

static inline Nearest nearest_to(const World *world, const Item *item, const Search *search) {
    return search_nearest(search, item->place, world_lot(world, item->id, DRAW_TARGET));
}

/* Among the creatures that the search does not hide by `hidden`, leaving itself out. */
static inline Nearest nearest_other(const Lajfi *lajfi, uint32_t self, int32_t *hidden,
                                    const Search *search) {
    const int32_t was = hidden[self];
    hidden[self] = true;
    const Nearest other = nearest_to(&lajfi->world, &creature_at(lajfi, self)->animal.item, search);
    hidden[self] = was;
    return other;
}

/* The nearest that is ready, and looks enough like it. */
static inline Nearest nearest_mate(const Lajfi *lajfi, uint32_t self, const Search *search) {
    const World *world = &lajfi->world;
    const double choosiness = world->settings.values[CREATURE_CHOOSINESS] * GENE_UNIT;
    if (choosiness == 0) {
        return nearest_other(lajfi, self, lajfi->unready, search);
    }
    const Item *item = &creature_at(lajfi, self)->animal.item;
    const Looks looks = looks_of(creature_at(lajfi, self));
    const uint64_t key = world_lot(world, item->id, DRAW_TARGET);
    Nearest best = {.index = NONE};
    for (Scan scan = search_around(search, item->place, item->place); scan_next(&scan);) {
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
            if (within(found, search->square) &&
                (lead > 0 ||
                 (lead == 0 && stir(key, other->animal.item.id) <
                                   stir(key, creature_at(lajfi, best.index)->animal.item.id)))) {
                best = found;
            }
        }
    }
    return best;
}

/* It passes over the kinds that are worth too little to it. */
static inline Nearest nearest_plant(const Lajfi *lajfi, const Creature *creature,
                                    const Search *usual, float reach) {
    const World *world = &lajfi->world;
    const double *settings = world->settings.values;
    if (!usual->hidden && reach * reach <= usual->square) {
        return nearest_to(world, &creature->animal.item, usual);
    }
    Search search = reach * reach <= usual->square
                        ? *usual
                        : grid_search(usual->grid, &world->space, reach, usual->hidden);
    for (uint32_t kind = 0; kind < settings[PLANTS_KINDS]; kind++) {
        search.hiding &=
            ~((plant_worth(settings, kind, gene(creature, M1_1)) >= LEAST_WORTH) << kind);
    }
    return nearest_to(world, &creature->animal.item, &search);
}

static inline Activity aim(Lajfi *lajfi, uint32_t self, Nearest target, Activity activity) {
    lajfi->intents[self] = (Intent){target.index, target.offset};
    return activity;
}

static inline bool loses_temper(const World *world, Creature *creature) {
    Dice dice = world_dice(world, creature->animal.item.id, DRAW_TEMPER);
    creature->since_temper = 0;
    return dice_unit(&dice) < gene(creature, AGGRESSION);
}

static inline Activity choose(Lajfi *lajfi, const Searches *searches, uint32_t self) {
    const World *world = &lajfi->world;
    const Rules *rules = &lajfi->rules;
    Creature *creature = creature_at(lajfi, self);
    const bool hungry = creature->animal.energy < rules->hungry;
    if (!lajfi->unready[self]) {
        const Nearest mate =
            nearest_mate(lajfi, self, hungry ? &searches->mates_near : &searches->mates_in_sight);
        if (mate.index != NONE) {
            return aim(lajfi, self, mate,
                       within(mate, searches->mates_near.square) ? MATING : COURTING);
        }
    }
    const Faculties own = faculties_of(lajfi, creature);
    const Nearest plant = nearest_plant(lajfi, creature, &searches->plants, own.reach);
    if (hungry && creature->since_temper >= STEPS_PER_SECOND && rules->fights) {
        const Nearest victim = nearest_other(lajfi, self, lajfi->young, &searches->victims);
        if (victim.index != NONE &&
            (plant.index == NONE || vec_square(victim.offset) < vec_square(plant.offset)) &&
            loses_temper(world, creature)) {
            return aim(lajfi, self, victim, ATTACKING);
        }
    }
    if (plant.index != NONE && creature->animal.energy <= own.sated) {
        return aim(lajfi, self, plant, within(plant, own.reach * own.reach) ? EATING : FORAGING);
    }
    return WANDERING;
}

static inline void index_ripe_plants(Lajfi *lajfi, float sight) {
    const World *world = &lajfi->world;
    const Food food = world->foods[0];
    Item *list = food.ripe <= FEW_RECORDS ? lajfi->ripe_sorted : lajfi->ripe;
    uint32_t ripe = 0;
    for (uint32_t first = 0; first < food.count; first += LANES) {
        const IntLanes listed = (lanes_load(food.growth + first) == 0) &
                                (lanes_counting_from(first) < (int32_t)food.count);
        for (uint32_t bits = lanes_bits(listed); bits;) {
            list[ripe++] = food.sites[first + next_lane(&bits)];
        }
    }
    if (list == lajfi->ripe) {
        grid_sort(&lajfi->plant_grid, &world->space, sight, list, lajfi->ripe_sorted, sizeof(Item),
                  ripe);
    } else {
        grid_of_one_cell(&lajfi->plant_grid, list, sizeof(Item), ripe);
    }
    const uint64_t kinds = (uint64_t)world->settings.values[PLANTS_KINDS];
    for (uint32_t i = 0; kinds > 0 && i < ripe; i++) {
        lajfi->plant_kinds[i] = 1 << lajfi->ripe_sorted[i].id % kinds;
    }
}

static inline void choose_all(Lajfi *lajfi) {
    World *world = &lajfi->world;
    const double *settings = world->settings.values;
    const Rules rules = lajfi->rules;
    const float sight = (float)settings[CREATURE_SIGHT];
    const float contact = (float)settings[CREATURE_CONTACT];
    Population *creatures = &world->populations[CREATURES];
    const uint32_t count = creatures->count;
    if (count > FEW_RECORDS) {
        population_sort(creatures, &world->space, contact);
    } else {
        grid_of_one_cell(&creatures->grid, creatures->records, creatures->stride, count);
    }
    index_ripe_plants(lajfi, sight);
    const bool full = population_room(creatures) == 0;
    for (uint32_t i = 0; i < count; i++) {
        const Creature *creature = creature_at(lajfi, i);
        lajfi->young[i] = !is_mature(&rules, creature);
        lajfi->unready[i] = full || !is_ready(&rules, creature);
    }
    const Searches searches = {
        grid_search(&lajfi->plant_grid, &world->space, MAX(sight, rules.plain.reach),
                    settings[PLANTS_KINDS] > 0 ? lajfi->plant_kinds : NULL),
        grid_search(&creatures->grid, &world->space, contact, lajfi->unready),
        grid_search(&creatures->grid, &world->space, MAX(sight, contact), lajfi->unready),
        grid_search(&creatures->grid, &world->space, contact, lajfi->young)};
    for (uint32_t i = 0; i < count; i++) {
        creature_at(lajfi, i)->animal.activity = (uint8_t)choose(lajfi, &searches, i);
    }
}

#endif
