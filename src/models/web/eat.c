/* Meals. Each hungry animal claims the nearest thing in reach, and each thing goes to its nearest
 * claimant. Grazing comes first, and then captures. */
#include "rules/rules.h"

/* A claimant is a species, one of its meals and an index among its animals, in one number. */
enum { INDEX_BITS = 24, MEAL_BITS = 4 };

typedef struct {
    uint32_t species;
    const Meal *meal;
    Boid *boid;
} Claimant;

static Claimant claimant_of(const Web *web, const Claim *claim, bool grazing) {
    const uint32_t species = claim->claimant >> (INDEX_BITS + MEAL_BITS);
    const SpeciesParams *params = &web->params[species];
    const uint32_t meal = claim->claimant >> INDEX_BITS & ((1 << MEAL_BITS) - 1);
    return (Claimant){species, (grazing ? params->foods : params->quarry) + meal,
                      boid_at(web, species, claim->claimant & ((1 << INDEX_BITS) - 1))};
}

/* Prizes are numbered through all kinds; `firsts` has the number of each kind's first. */
static void claim(Web *web, uint32_t species, uint32_t index, bool grazing,
                  const uint32_t *firsts) {
    const SpeciesParams *params = &web->params[species];
    const Boid *boid = boid_at(web, species, index);
    if (!is_hungry(boid, params)) {
        return;
    }
    const Meal *meals = grazing ? params->foods : params->quarry;
    const Item *self = &boid->animal.item;
    Claim best = {.distance = INFINITY, .lot = world_lot(&web->world, self->id, DRAW_CLAIM)};
    for (uint32_t i = 0; i < (grazing ? params->food_count : params->quarry_count); i++) {
        const Nearest prize = meals[i].veiled
                                  ? web_nearest_visible(web, params, &meals[i], &meals[i].in_reach,
                                                        self->place, best.lot)
                                  : search_nearest(&meals[i].in_reach, self->place, best.lot);
        if (prize.index != NONE && vec_square(prize.offset) < best.distance) {
            best = (Claim){(species << MEAL_BITS | i) << INDEX_BITS | index,
                           firsts[meals[i].kind] + prize.index, vec_square(prize.offset), best.lot};
        }
    }
    if (!isinf(best.distance)) {
        contest_enter(&web->contest, best);
    }
}

static void graze(Web *web) {
    World *world = &web->world;
    const Model *model = world->model;
    uint32_t firsts[FOODS_MAX + 1] = {0};
    for (uint32_t f = 0; f < model->food_count; f++) {
        firsts[f + 1] = firsts[f] + world->foods[f].count;
    }
    for (uint32_t s = 0, i = 0; s < model->species_count; s++) {
        for (; i < web->grazer_ends[s]; i++) {
            claim(web, s, web->grazers[i], true, firsts);
        }
    }
    const uint32_t winners = contest_settle(&web->contest);
    for (const Claim *won = web->contest.claims; won < web->contest.claims + winners; won++) {
        const Claimant eater = claimant_of(web, won, true);
        Food *food = &world->foods[eater.meal->kind];
        const uint32_t site = won->prize - firsts[eater.meal->kind];
        eater.boid->animal.energy +=
            eater.meal->energy >= 0
                ? eater.meal->energy
                : energy_from(web->food_indices[eater.meal->kind].energies[site]);
        eater.boid->animal.grazed = (uint8_t)(1 + model->species_count + eater.meal->kind);
        food->growth[site] = 1;
        food->ripe--;
        food->eaten++;
        world_count_meal(world, eater.species, model->species_count + eater.meal->kind);
    }
}

/* The hunter's confusion and the victim's add up. */
static bool misses(const Web *web, Claimant hunter, const Animal *victim) {
    const World *world = &web->world;
    const double *hunted = web->params[hunter.meal->kind].values;
    const double confusion =
        key_of(&web->params[hunter.species], CONFUSION, hunter.boid) +
        key_of(&web->params[hunter.meal->kind], CONFUSION, (const Boid *)victim);
    if (confusion == 0) {
        return false;
    }
    const Search flock_of = grid_search(&world->populations[hunter.meal->kind].grid, &world->space,
                                        (float)hunted[FLOCK_RADIUS], NULL);
    const uint32_t mates = search_count(&flock_of, victim->item.place) - 1;
    Dice dice = world_dice(world, hunter.boid->animal.item.id, DRAW_STRIKE);
    return dice_unit(&dice) * (1 + confusion * mates) >= 1;
}

static void strike(Web *web, const Claim *won, const uint32_t *firsts) {
    World *world = &web->world;
    const Claimant hunter = claimant_of(web, won, false);
    const uint32_t hunted = hunter.meal->kind;
    Animal *victim = population_at(&world->populations[hunted], won->prize - firsts[hunted]);
    if (hunter.boid->animal.fate != FATE_ALIVE) {
        return;
    }
    if (misses(web, hunter, victim)) {
        hunter.boid->wait = STEPS_PER_SECOND + 1; /* this step takes one off */
        return;
    }
    victim->fate = FATE_EATEN;
    hunter.boid->animal.energy +=
        hunter.meal->energy >= 0
            ? hunter.meal->energy
            : energy_from(key_of(&web->params[hunter.species], MEAL, hunter.boid));
    hunter.boid->caught = hunted & (SPECIES_MAX - 1);
    hunter.boid->since_meal = 0;
    world_count_meal(world, hunter.species, hunted);
    world_report(world, (Event){.place = victim->item.place,
                                .flash = true,
                                .ids = {victim->item.id, hunter.boid->animal.item.id}});
}

/* Strikes go by lot, since a hunter may itself be caught first. */
static void capture(Web *web) {
    World *world = &web->world;
    uint32_t firsts[SPECIES_MAX + 1] = {0};
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        firsts[s + 1] = firsts[s] + world->populations[s].count;
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        for (uint32_t i = 0; web->params[s].quarry_count && i < world->populations[s].count; i++) {
            claim(web, s, i, false, firsts);
        }
    }
    const uint32_t winners = contest_settle(&web->contest);
    for (uint32_t i = 0; i < winners; i++) {
        world->order[i] = (SortKey){web->contest.claims[i].lot, i};
    }
    sort_by_key(world->order, winners);
    for (uint32_t i = 0; i < winners; i++) {
        strike(web, &web->contest.claims[world->order[i].index], firsts);
    }
}

void web_eat(Web *web) {
    graze(web);
    if (web->rules) {
        rules_graze(web);
    }
    capture(web);
}
