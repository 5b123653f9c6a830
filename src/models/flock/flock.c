/* The flock model as the rest of the program sees it. */
#include "models/flock/flock.h"

#include "state.h"

#include <stdlib.h>

static const char *const count_columns[] = {"prey",           "predators",         "food",
                                            "prey_born",      "prey_starved",      "prey_eaten",
                                            "predators_born", "predators_starved", "food_eaten"};

static const char *const activities[ACTIVITIES] = {
    [ROAMING] = "roaming", [FLOCKING] = "flocking",    [FORAGING] = "making for food",
    [FLEEING] = "fleeing", [CHASING] = "chasing prey", [DIGESTING] = "digesting",
    [SATED] = "sated",
};

static void describe(Model *model) {
    flock_add_food(model, "food");
    flock_add_species(model, "prey", "prey", GRAZER);
    flock_add_species(model, "predator", "predators", HUNTER);
    for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
        flock_add_trait(model, PREY, kind);
    }
    flock_add_trait(model, PREDATOR, TRAIT_SPEED);
    for (size_t i = 0; i < COUNT(count_columns); i++) {
        model_add_column(model, (Column){.name = count_columns[i]});
    }
    for (uint32_t s = 0; s < SPECIES_COUNT; s++) {
        model->species[s].column = s;
        model_add_column(
            model, (Column){model_text(model, "%s_energy", model->species[s].name), .decimals = 3});
    }
    model->foods[0].column = SPECIES_COUNT;
    for (uint32_t i = 0; i < model->trait_count; i++) {
        model_add_column(model, (Column){model->traits[i].name, .decimals = 4});
    }
}

static uint32_t quarry(const Model *model, const Settings *settings UNUSED, uint32_t species) {
    return model->species[species].diet == HUNTER ? PREY : NONE;
}

static double crowd_limit(const Model *model, const Space *space, const Settings *settings) {
    double prey[SPECIES_KEYS];
    double predator[SPECIES_KEYS];
    species_values(model, settings, PREY, prey);
    species_values(model, settings, PREDATOR, predator);
    const double fear = prey[FEAR_RADIUS] * (prey[VIGILANCE_MUTATION] > 0 ? VIGILANCE_MAX : 1);
    const double radius =
        fmax(fmax(fmax(prey[PERSONAL_SPACE], prey[FLOCK_RADIUS]), fear),
             fmax(fmax(predator[PERSONAL_SPACE], predator[HUNT_RADIUS]), predator[REACH]));
    const double sites_in_sight = food_value(model, settings, FOOD_SITES) *
                                  space_share(space, MAX(prey[FOOD_RADIUS], prey[REACH]));
    return MIN(sqrt(PAIR_LIMIT / MAX(space_share(space, radius), 1e-9)),
               PAIR_LIMIT / MAX(sites_in_sight, 1));
}

/* Sites never move, so they are sorted once. */
static void open_world(World *world) {
    Flock *flock = (Flock *)world;
    Food *food = &world->foods[0];
    Item *sorted = allocate(food->count, sizeof *sorted);
    const double four_sites = 4 * world->space.width * world->space.height / MAX(food->count, 1);
    grid_reserve(&flock->food_grid, food->count);
    grid_sort(&flock->food_grid, &world->space, (float)sqrt(four_sites), food->sites, sorted,
              sizeof *sorted, food->count);
    free(food->sites);
    food->sites = sorted;
    grid_reserve(&flock->ripe_food, food->count);
    flock->ripe_food.columns = flock->food_grid.columns;
    flock->ripe_food.rows = flock->food_grid.rows;
    flock->ripe_food_growth = allocate(food->count + LANES, sizeof *flock->ripe_food_growth);
}

static SpeciesParams params_of(const World *world, uint32_t species) {
    const bool hunts = world->model->species[species].diet == HUNTER;
    double set[SPECIES_KEYS];
    species_values(world->model, &world->settings, species, set);
    SpeciesParams params = {
        .burn = energy_from(set[BURN] / STEPS_PER_SECOND),
        .meal = energy_from(hunts ? set[MEAL]
                                  : food_value(world->model, &world->settings, FOOD_ENERGY)),
        .sated = energy_from(set[SATED_ENERGY]),
        .breed_energy = energy_from(set[BREED_ENERGY]),
        .maturity = world_steps(world, set[MATURITY]),
        .cooldown = world_steps(world, set[COOLDOWN]),
        .digest = world_steps(world, set[DIGEST]),
        .birth_chance = set[BIRTH_RATE] / STEPS_PER_SECOND,
        .speed = (float)set[SPEED],
        .sprint = (float)set[hunts ? CHASE_SPEED : FLEE_SPEED],
        .agility = (float)(set[AGILITY] / STEPS_PER_SECOND),
        .reach = (float)set[REACH],
        .personal_space = (float)set[PERSONAL_SPACE],
        .flock_radius = (float)set[FLOCK_RADIUS],
        .food_radius = (float)set[hunts ? HUNT_RADIUS : FOOD_RADIUS],
        .fear_radius = (float)set[FEAR_RADIUS],
        .separation = (float)set[SEPARATION],
        .alignment = (float)(set[ALIGNMENT] * set[FLOCKING_WEIGHT]),
        .cohesion = (float)(set[COHESION] * set[FLOCKING_WEIGHT]),
        .appetite = (float)set[hunts ? PURSUIT : APPETITE],
        .fear = (float)set[FEAR],
        .wander = (float)set[WANDER],
    };
    memcpy(params.values, set, sizeof set);
    return params;
}

static void free_scratch(Flock *flock) {
    free(flock->heading_x);
    free(flock->heading_y);
    contest_free(&flock->contest);
}

static void configure(World *world) {
    Flock *flock = (Flock *)world;
    flock->params[PREY] = params_of(world, PREY);
    flock->params[PREDATOR] = params_of(world, PREDATOR);
    flock->regrow =
        (int32_t)world_steps(world, food_value(world->model, &world->settings, FOOD_REGROW));
    flock->varied = flock_varies(world);

    const SpeciesParams *params = flock->params;
    const Space *space = &world->space;
    flock->food_in_sight =
        grid_search(&flock->food_grid, space, params[PREY].food_radius, world->foods[0].growth);
    flock->ripe_food_in_sight =
        grid_search(&flock->ripe_food, space, params[PREY].food_radius, flock->ripe_food_growth);
    flock->ripe_food_in_reach = grid_search(&flock->ripe_food, space, params[PREY].reach, NULL);
    flock->predators_in_sight =
        grid_search(&world->populations[PREDATOR].grid, space, params[PREY].fear_radius, NULL);
    flock->prey_in_sight =
        grid_search(&world->populations[PREY].grid, space, params[PREDATOR].food_radius, NULL);

    const uint32_t prey = world->populations[PREY].capacity;
    const uint32_t predators = world->populations[PREDATOR].capacity;
    free_scratch(flock);
    flock->heading_x = allocate(MAX(prey, predators) + LANES, sizeof *flock->heading_x);
    flock->heading_y = allocate(MAX(prey, predators) + LANES, sizeof *flock->heading_y);
    contest_reserve(&flock->contest, MAX(prey, predators), MAX(prey, world->foods[0].count));
}

static void close_world(World *world) {
    Flock *flock = (Flock *)world;
    grid_free(&flock->food_grid);
    grid_free(&flock->ripe_food);
    free(flock->ripe_food_growth);
    free_scratch(flock);
}

static void step(World *world) {
    flock_move((Flock *)world);
    flock_live((Flock *)world);
}

static void init_animal(World *world, uint32_t species, Animal *animal) {
    const SpeciesParams *params = &((const Flock *)world)->params[species];
    Boid *boid = (Boid *)animal;
    Dice dice = world_dice(world, animal->item.id, DRAW_FOUNDER);
    animal->energy =
        energy_from(dice_between(&dice, params->values[ENERGY_MIN], params->values[ENERGY_MAX]));
    animal->velocity = vec_scale(dice_direction(&dice), params->speed);
    boid->since_birth = boid->since_meal = UINT32_MAX;
}

static void feed(World *world, uint32_t kind, Place centre, float radius) {
    Food *food = &world->foods[kind];
    for (uint32_t i = 0; i < food->count; i++) {
        const Vec offset = space_offset(&world->space, centre, food->sites[i].place);
        if (food->growth[i] != 0 && vec_square(offset) <= radius * radius) {
            food->growth[i] = 0;
            food->ripe++;
        }
    }
}

/* Without heredity it is 1, even for a species that has no animals. */
static double mean_of(const World *world, uint32_t trait) {
    return ((const Flock *)world)->varied && flock_varies(world) ? world_trait(world, trait).mean
                                                                 : 1;
}

static void measure(const World *world, double *values) {
    const Population *prey = &world->populations[PREY];
    const Population *predators = &world->populations[PREDATOR];
    const double row[] = {
        prey->count,
        predators->count,
        world->foods[0].ripe,
        (double)prey->born,
        (double)prey->deaths[FATE_STARVED],
        (double)prey->deaths[FATE_EATEN],
        (double)predators->born,
        (double)predators->deaths[FATE_STARVED],
        (double)world->foods[0].eaten,
        population_energy(prey),
        population_energy(predators),
    };
    memcpy(values, row, sizeof row);
    for (uint32_t i = 0; i < world->model->trait_count; i++) {
        values[COUNT(row) + i] = mean_of(world, i);
    }
}

static uint32_t list_facts(const World *world, uint32_t species, const Animal *animal,
                           Fact *facts) {
    const SpeciesParams *params = &((const Flock *)world)->params[species];
    const char *breeding = "ready";
    if (animal->age < params->maturity) {
        breeding = "too young";
    } else if (((const Boid *)animal)->since_birth < params->cooldown) {
        breeding = "resting";
    } else if (animal->energy <= params->breed_energy) {
        breeding = "too thin";
    }
    facts[0].label = "breeding";
    print_to(facts[0].text, sizeof facts[0].text, "%s", breeding);
    uint32_t count = 1;
    for (uint32_t i = 0; ((const Flock *)world)->varied && i < world->model->trait_count; i++) {
        const Trait *trait = &world->model->traits[i];
        if (trait->species == species) {
            facts[count].label = strrchr(trait->name, '_') + 1;
            print_to(facts[count++].text, sizeof facts->text, "×%.2f", flock_trait(animal, trait));
        }
    }
    return count;
}

static void transfer_animal(Animal *animal, Codec *codec) {
    Boid *boid = (Boid *)animal;
    codec_timer(codec, &boid->since_birth);
    codec_timer(codec, &boid->since_meal);
    flock_transfer_traits(boid, codec);
}

/* The sites follow from the seed. Their growth goes by id, as their order is the grid's choice. */
static void transfer_rest(World *world, Codec *codec) {
    Food *food = &world->foods[0];
    uint32_t *index_of = allocate(food->count, sizeof *index_of);
    for (uint32_t i = 0; i < food->count; i++) {
        index_of[food->sites[i].id] = i;
    }
    food->ripe = 0;
    for (uint32_t id = 0; id < food->count; id++) {
        codec_i32(codec, &food->growth[index_of[id]], INT32_MAX);
        food->ripe += food->growth[index_of[id]] == 0;
    }
    free(index_of);
}

const Engine flock_engine = {
    .name = "flock",
    .steps_per_second = STEPS_PER_SECOND,
    .activities = activities,
    .activity_count = ACTIVITIES,
    .width = 960,
    .height = 480,
    .brush_radius = 40,
    .world_size = sizeof(Flock),
    .animal_size = sizeof(Boid),
    .describe = describe,
    .crowd_limit = crowd_limit,
    .quarry = quarry,
    .open = open_world,
    .configure = configure,
    .close = close_world,
    .step = step,
    .init_animal = init_animal,
    .feed = feed,
    .measure = measure,
    .trait = flock_trait,
    .traits_vary = flock_varies,
    .facts = list_facts,
    .transfer_animal = transfer_animal,
    .transfer_rest = transfer_rest,
};
