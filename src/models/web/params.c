/* From settings to what a step needs. */
#include "rules/rules.h"

#include <stdlib.h>

/* Of those that have an effect. */
static double widest_radius(const double *set, uint32_t roles, bool mutates) {
    const double vigilance = set[VIGILANCE_MUTATION] > 0 || mutates ? VIGILANCE_MAX : 1;
    double radius = set[PERSONAL_SPACE];
    radius = fmax(radius, roles & FLOCKS ? set[FLOCK_RADIUS] : 0);
    radius = fmax(radius, roles & FLEES ? set[FEAR_RADIUS] * vigilance : 0);
    return fmax(radius, roles & HUNTS ? MAX(set[HUNT_RADIUS], set[REACH]) : 0);
}

double web_crowd_limit(const Model *model, const Space *space, const Settings *settings) {
    const bool diseased = settings->values[model->host] != 0;
    double radius = diseased ? world_value(model, settings, DISEASE_RADIUS) : 0;
    double food_radius = 0;
    double sites = 0;
    for (uint32_t s = 0; s < model->species_count; s++) {
        const double *set = species_values(model, settings, s);
        const uint32_t roles = web_roles(model, settings, s);
        radius = fmax(radius,
                      widest_radius(set, roles,
                                    settings->texts[model->species[s].keys + VIGILANCE_MUTATION]));
        food_radius = fmax(food_radius, roles & GRAZES ? MAX(set[FOOD_RADIUS], set[REACH]) : 0);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        sites += food_value(model, settings, f, FOOD_SITES);
    }
    double crowd = HUGE_VAL;
    rules_check(model, settings, &crowd, &(Error){0});
    return fmin(crowd, MIN(sqrt(PAIR_LIMIT / MAX(space_share(space, radius), 1e-9)),
                           PAIR_LIMIT / MAX(sites * space_share(space, food_radius), 1)));
}

static SpeciesParams params_of(const World *world, uint32_t species) {
    const double *set = species_values(world->model, &world->settings, species);
    SpeciesParams params = {
        .values = set,
        .tuned = ((const Web *)world)->tuned[species],
        .burn = energy_from(set[BURN] / STEPS_PER_SECOND),
        .sated = energy_from(set[SATED_ENERGY]),
        .breed_energy = energy_from(set[BREED_ENERGY]),
        .maturity = world_steps(world, set[MATURITY]),
        .cooldown = world_steps(world, set[COOLDOWN]),
        .digest = world_steps(world, set[DIGEST]),
        .birth_chance = set[BIRTH_RATE] / STEPS_PER_SECOND,
        .speed = (float)set[SPEED],
        .flee_speed = (float)set[FLEE_SPEED],
        .food_reach = (float)set[REACH],
        .agility = (float)(set[AGILITY] / STEPS_PER_SECOND),
        .personal_space = (float)set[PERSONAL_SPACE],
        .fear_radius = (float)set[FEAR_RADIUS],
        .separation = (float)set[SEPARATION],
        .alignment = (float)(set[ALIGNMENT] * set[FLOCKING_WEIGHT]),
        .cohesion = (float)(set[COHESION] * set[FLOCKING_WEIGHT]),
        .appetite = (float)set[APPETITE],
        .pursuit = (float)set[PURSUIT],
        .fear = (float)set[FEAR],
        .wander = (float)set[WANDER],
        .habitat = world->habitats[species],
        .confined = world->terrain.tiles && (world->terrain.present & ~world->habitats[species]),
        .least_share = world->model->species[species].blank ? 1 : 0.5F,
    };
    params.flock_radius = may_be_above_0(&params, FLOCKING_WEIGHT) ? (float)set[FLOCK_RADIUS] : 0;
    params.social = params.flock_radius > 0 || may_be_above_0(&params, SEPARATION);
    params.keeps_heading = world->model->species[species].blank || is_tuned(&params, SPEED);
    if (world->model->species[species].blank && params.breed_energy == 0) {
        params.breed_energy = -1; /* births halve its energy to nothing, and it may never eat */
    }
    params.tuned_hunger = is_tuned(&params, SATED_ENERGY) || is_tuned(&params, DIGEST);
    params.tuned_breeding = is_tuned(&params, BREED_ENERGY) || is_tuned(&params, MATURITY) ||
                            is_tuned(&params, COOLDOWN) || is_tuned(&params, BIRTH_RATE);
    return params;
}

/* It passes over what is unripe, or where the eater cannot go. */
static Search search_for(const Web *web, const SpeciesParams *eater, const Grid *grid,
                         SpeciesKey radius, const int32_t *hidden) {
    Search search = grid_search(grid, &web->world.space, (float)eater->values[radius], hidden);
    search.hiding = web->world.terrain.tiles ? (int32_t)~eater->habitat : -1;
    return search;
}

static void add_food(Web *web, SpeciesParams *eater, uint32_t food, int64_t energy) {
    const FoodIndex *index = &web->food_indices[food];
    eater->foods[eater->food_count++] =
        (Meal){food,
               energy,
               false,
               search_for(web, eater, &index->all, FOOD_RADIUS, index->hidden),
               search_for(web, eater, &index->all, REACH, index->hidden),
               search_for(web, eater, &index->ripe, FOOD_RADIUS, index->ripe_hidden)};
}

static void add_quarry(Web *web, uint32_t hunter, uint32_t hunted, int64_t energy) {
    const World *world = &web->world;
    SpeciesParams *eater = &web->params[hunter];
    SpeciesParams *eaten = &web->params[hunted];
    const Grid *grid = &world->populations[hunted].grid;
    if (eater->confined && !web->standing_on[hunted]) {
        web->standing_on[hunted] =
            allocate(world->populations[hunted].capacity + LANES_MAX, sizeof(int32_t));
    }
    const int32_t *hidden = eater->confined ? web->standing_on[hunted] : NULL;
    eater->quarry[eater->quarry_count++] =
        (Meal){hunted, energy, eaten->values[VISIBILITY] < 1 || is_tuned(eaten, VISIBILITY),
               .in_sight = search_for(web, eater, grid, HUNT_RADIUS, hidden),
               .in_reach = search_for(web, eater, grid, REACH, hidden)};
    if (may_be_above_0(eaten, FEAR)) {
        eaten->hunters[eaten->hunter_count++] =
            grid_search(&world->populations[hunter].grid, &world->space, eaten->fear_radius, NULL);
    }
}

static void link_species(Web *web, uint32_t species) {
    const Model *model = web->world.model;
    ListItem meals[KINDS_MAX];
    const uint32_t count = web_meals(model, &web->world.settings, species, meals);
    for (const ListItem *meal = meals; meal < meals + count; meal++) {
        SpeciesParams *params = &web->params[species];
        const int64_t energy = isnan(meal->amount) ? -1 : energy_from(meal->amount);
        if (meal->choice >= model_kinds(model)) {
            params->layers[params->layer_count++] =
                (Meal){meal->choice - model_kinds(model), .energy = energy};
        } else if (meal->choice >= model->species_count) {
            add_food(web, params, meal->choice - model->species_count, energy);
        } else {
            add_quarry(web, species, meal->choice, energy);
        }
    }
}

void web_free_scratch(Web *web) {
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        free(web->moved_x[s]);
        free(web->moved_y[s]);
        free(web->standing_on[s]);
        web->standing_on[s] = NULL;
    }
    free(web->flockmates.x);
    free(web->grazers);
    free(web->meals);
    free(web->hunters);
    contest_free(&web->contest);
}

static void cure_all(Web *web, uint32_t species) {
    for (uint32_t i = 0; i < web->world.populations[species].count; i++) {
        boid_at(web, species, i)->animal.health = SUSCEPTIBLE;
        boid_at(web, species, i)->health_steps = 0;
    }
}

void web_configure(World *world) {
    Web *web = (Web *)world;
    const Model *model = world->model;
    uint32_t largest = 0;
    uint32_t animals = 0;
    uint32_t sites = 0;
    web_free_scratch(web);
    rules_configure(web);
    for (uint32_t f = 0; f < model->food_count; f++) {
        web->food_indices[f].regrow =
            (int32_t)world_steps(world, food_value(model, &world->settings, f, FOOD_REGROW));
        web_follow_terrain(web, f);
        sites += world->foods[f].count;
    }
    web->meals = allocate((size_t)model->species_count * model_all_kinds(model), sizeof(Meal));
    web->hunters = allocate((size_t)model->species_count * model->species_count, sizeof(Search));
    for (uint32_t s = 0; s < model->species_count; s++) {
        web->params[s] = params_of(world, s);
        web->params[s].foods = web->meals + (size_t)s * model_all_kinds(model);
        web->params[s].quarry = web->params[s].foods + model->food_count;
        web->params[s].layers = web->params[s].foods + model_kinds(model);
        web->params[s].hunters = web->hunters + (size_t)s * model->species_count;
        web->moved_x[s] = allocate(world->populations[s].capacity + LANES_MAX, sizeof(int32_t));
        web->moved_y[s] = allocate(world->populations[s].capacity + LANES_MAX, sizeof(int32_t));
        largest = MAX(largest, world->populations[s].capacity);
        animals += world->populations[s].capacity;
        if (s != web_host(world)) {
            cure_all(web, s);
        }
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        link_species(web, s);
    }
    web->varied = web_varies(world);
    const size_t padded = (size_t)largest + LANES_MAX;
    int32_t *seen = allocate(7 * padded, sizeof *seen);
    web->flockmates = (Flockmates){seen,
                                   seen + padded,
                                   seen + 2 * padded,
                                   seen + 3 * padded,
                                   seen + 4 * padded,
                                   seen + 5 * padded,
                                   seen + 6 * padded};
    web->grazers = allocate(animals, sizeof *web->grazers);
    contest_reserve(&web->contest, animals, MAX(animals, sites));
}
