/* The flock model as the rest of the program sees it. */
#include "models/flock/flock.h"

#include "state.h"

#include <stdlib.h>

static const Setting setting_rows[] = {
    // clang-format off
    WORLD_ROWS(960, 480)
#define SETTING SETTING_ROW
#include "settings.def"
#undef SETTING
    // clang-format on
};
_Static_assert(COUNT(setting_rows) <= SETTINGS_MAX, "raise SETTINGS_MAX");

enum { COLUMN_PREY, COLUMN_PREDATORS, COLUMN_FOOD };

static const Column columns[] = {
    {"prey", 0},           {"predators", 0},         {"food", 0},
    {"prey_born", 0},      {"prey_starved", 0},      {"prey_eaten", 0},
    {"predators_born", 0}, {"predators_starved", 0}, {"food_eaten", 0},
    {"prey_energy", 3},    {"predator_energy", 3},   {"prey_speed", 4},
    {"prey_vigilance", 4}, {"prey_flocking", 4},     {"predator_speed", 4},
};

static const Species species_rows[SPECIES_COUNT] = {
    [PREY] = {"prey", "prey", PREY_START, PREY_CAP, COLUMN_PREY, PREY_SATED, GRAZER},
    [PREDATOR] = {"predator", "predators", PREDATOR_START, PREDATOR_CAP, COLUMN_PREDATORS,
                  PREDATOR_SATED, HUNTER},
};

static const char *const activities[ACTIVITIES] = {
    [ROAMING] = "roaming", [FLOCKING] = "flocking",    [FORAGING] = "making for food",
    [FLEEING] = "fleeing", [CHASING] = "chasing prey", [DIGESTING] = "digesting",
    [SATED] = "sated",
};

static double crowd_limit(const Space *space, const double *settings) {
    static const uint32_t between_animals[] = {
        PREY_PERSONAL_SPACE,     PREY_FLOCK_RADIUS,    PREY_FEAR_RADIUS,
        PREDATOR_PERSONAL_SPACE, PREDATOR_HUNT_RADIUS, PREDATOR_REACH,
    };
    double radius =
        settings[PREY_VIGILANCE_MUTATION] > 0 ? VIGILANCE_MAX * settings[PREY_FEAR_RADIUS] : 0;
    for (uint32_t i = 0; i < COUNT(between_animals); i++) {
        radius = MAX(radius, settings[between_animals[i]]);
    }
    const double food_radius = MAX(settings[PREY_FOOD_RADIUS], settings[PREY_REACH]);
    const double sites_in_sight = settings[FOOD_SITES] * space_share(space, food_radius);
    return MIN(sqrt(PAIR_LIMIT / MAX(space_share(space, radius), 1e-9)),
               PAIR_LIMIT / MAX(sites_in_sight, 1));
}

/* Sites never move, so they are sorted once. */
static void open_world(World *world) {
    Flock *flock = (Flock *)world;
    world_place_food(world, (uint32_t)world->settings[FOOD_SITES]);
    Food *food = &world->food;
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

static SpeciesParams prey_params(const World *world) {
    const double *set = world->settings;
    return (SpeciesParams){
        .burn = energy_from(set[PREY_BURN] / STEPS_PER_SECOND),
        .meal = energy_from(set[FOOD_ENERGY]),
        .sated = energy_from(set[PREY_SATED]),
        .breed_energy = energy_from(set[PREY_BREED_ENERGY]),
        .maturity = world_steps(world, set[PREY_MATURITY]),
        .cooldown = world_steps(world, set[PREY_COOLDOWN]),
        .birth_chance = set[PREY_BIRTH_RATE] / STEPS_PER_SECOND,
        .energy_min = set[PREY_ENERGY_MIN],
        .energy_max = set[PREY_ENERGY_MAX],
        .speed = (float)set[PREY_SPEED],
        .sprint = (float)set[PREY_FLEE_SPEED],
        .agility = (float)(set[PREY_AGILITY] / STEPS_PER_SECOND),
        .reach = (float)set[PREY_REACH],
        .personal_space = (float)set[PREY_PERSONAL_SPACE],
        .flock_radius = (float)set[PREY_FLOCK_RADIUS],
        .food_radius = (float)set[PREY_FOOD_RADIUS],
        .fear_radius = (float)set[PREY_FEAR_RADIUS],
        .separation = (float)set[PREY_SEPARATION],
        .alignment = (float)(set[PREY_ALIGNMENT] * set[PREY_FLOCKING]),
        .cohesion = (float)(set[PREY_COHESION] * set[PREY_FLOCKING]),
        .appetite = (float)set[PREY_APPETITE],
        .fear = (float)set[PREY_FEAR],
        .wander = (float)set[PREY_WANDER],
    };
}

static SpeciesParams predator_params(const World *world) {
    const double *set = world->settings;
    return (SpeciesParams){
        .burn = energy_from(set[PREDATOR_BURN] / STEPS_PER_SECOND),
        .meal = energy_from(set[PREDATOR_MEAL]),
        .sated = energy_from(set[PREDATOR_SATED]),
        .breed_energy = energy_from(set[PREDATOR_BREED_ENERGY]),
        .maturity = world_steps(world, set[PREDATOR_MATURITY]),
        .cooldown = world_steps(world, set[PREDATOR_COOLDOWN]),
        .digest = world_steps(world, set[PREDATOR_DIGEST]),
        .birth_chance = set[PREDATOR_BIRTH_RATE] / STEPS_PER_SECOND,
        .energy_min = set[PREDATOR_ENERGY_MIN],
        .energy_max = set[PREDATOR_ENERGY_MAX],
        .speed = (float)set[PREDATOR_SPEED],
        .sprint = (float)set[PREDATOR_CHASE_SPEED],
        .agility = (float)(set[PREDATOR_AGILITY] / STEPS_PER_SECOND),
        .reach = (float)set[PREDATOR_REACH],
        .personal_space = (float)set[PREDATOR_PERSONAL_SPACE],
        .food_radius = (float)set[PREDATOR_HUNT_RADIUS],
        .separation = (float)set[PREDATOR_SEPARATION],
        .appetite = (float)set[PREDATOR_PURSUIT],
        .wander = (float)set[PREDATOR_WANDER],
    };
}

static void free_scratch(Flock *flock) {
    free(flock->heading_x);
    free(flock->heading_y);
    contest_free(&flock->contest);
}

static void configure(World *world) {
    Flock *flock = (Flock *)world;
    flock->params[PREY] = prey_params(world);
    flock->params[PREDATOR] = predator_params(world);
    flock->regrow = (int32_t)world_steps(world, world->settings[FOOD_REGROW]);
    flock->varied = flock_varies(world);

    const SpeciesParams *params = flock->params;
    const Space *space = &world->space;
    flock->food_in_sight =
        grid_search(&flock->food_grid, space, params[PREY].food_radius, world->food.growth);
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
    contest_reserve(&flock->contest, MAX(prey, predators), MAX(prey, world->food.count));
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
    animal->energy = energy_from(dice_between(&dice, params->energy_min, params->energy_max));
    animal->velocity = vec_scale(dice_direction(&dice), params->speed);
    boid->since_birth = boid->since_meal = UINT32_MAX;
}

static void feed(World *world, Place centre, float radius) {
    Food *food = &world->food;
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
    const double row[COUNT(columns)] = {
        prey->count,
        predators->count,
        world->food.ripe,
        (double)prey->born,
        (double)prey->deaths[FATE_STARVED],
        (double)prey->deaths[FATE_EATEN],
        (double)predators->born,
        (double)predators->deaths[FATE_STARVED],
        (double)world->food.eaten,
        population_energy(prey),
        population_energy(predators),
        mean_of(world, TRAIT_PREY_SPEED),
        mean_of(world, TRAIT_PREY_VIGILANCE),
        mean_of(world, TRAIT_PREY_FLOCKING),
        mean_of(world, TRAIT_PREDATOR_SPEED),
    };
    memcpy(values, row, sizeof row);
}

static uint32_t describe(const World *world, uint32_t species, const Animal *animal, Fact *facts) {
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
    for (uint32_t i = 0; ((const Flock *)world)->varied && i < TRAITS; i++) {
        if (flock_traits[i].species == species) {
            facts[count].label = strchr(flock_traits[i].name, '_') + 1;
            print_to(facts[count++].text, sizeof facts->text, "×%.2f", flock_trait(animal, i));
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
    Food *food = &world->food;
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

const Model flock_model = {
    .name = "flock",
    .steps_per_second = STEPS_PER_SECOND,
    .settings = {setting_rows, COUNT(setting_rows)},
    .species = species_rows,
    .species_count = SPECIES_COUNT,
    .food_name = "food",
    .food_plural = "food",
    .food_column = COLUMN_FOOD,
    .food_sites = FOOD_SITES,
    .columns = columns,
    .column_count = COUNT(columns),
    .activities = activities,
    .activity_count = ACTIVITIES,
    .traits = flock_traits,
    .trait_count = TRAITS,
    .leading_trait = TRAIT_PREY_SPEED,
    .brush_radius = 40,
    .world_size = sizeof(Flock),
    .animal_size = sizeof(Boid),
    .crowd_limit = crowd_limit,
    .open = open_world,
    .configure = configure,
    .close = close_world,
    .step = step,
    .init_animal = init_animal,
    .feed = feed,
    .measure = measure,
    .trait = flock_trait,
    .traits_vary = flock_varies,
    .describe = describe,
    .transfer_animal = transfer_animal,
    .transfer_rest = transfer_rest,
};
