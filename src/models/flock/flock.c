/* The engine of food webs, as the rest of the program sees it. */
#include "flock.h"

#include "state.h"

#include <stdlib.h>

static const char *const activities[ACTIVITIES] = {
    [ROAMING] = "roaming", [FLOCKING] = "flocking",    [FORAGING] = "making for food",
    [FLEEING] = "fleeing", [CHASING] = "chasing prey", [DIGESTING] = "digesting",
    [SATED] = "sated",     [RECOVERING] = "confused",
};

static const Mood moods[ACTIVITIES] = {[FLEEING] = MOOD_FLEEING,
                                       [CHASING] = MOOD_CHASING,
                                       [DIGESTING] = MOOD_RESTING,
                                       [RECOVERING] = MOOD_RESTING};

static void describe_kinds(Model *model, const DeclaredKind *kinds, uint32_t count, bool classic) {
    flock_add_kinds(model, kinds, count);
    for (uint32_t i = 0; i < model->species_count * TRAIT_KINDS; i++) {
        flock_add_trait(model, i / TRAIT_KINDS, i % TRAIT_KINDS);
    }
    flock_add_columns(model, classic);
    model->fates[model->fate_count++] = (Fate){"died", "died by chance"};
    model->fates[model->fate_count++] = (Fate){"sickened", "died of the disease"};
}

static void describe_web(Model *model) {
    describe_kinds(model, model->declaration.kinds, model->declaration.count, false);
}

/* The web that has three kinds declared already. */
static void describe_flock(Model *model) {
    DeclaredKind kinds[LIKENESSES + KINDS_MAX] = {{"food", "food", LIKE_FOOD},
                                                  {"prey", "prey", LIKE_PREY},
                                                  {"predator", "predators", LIKE_PREDATOR}};
    memcpy(kinds + LIKENESSES, model->declaration.kinds, sizeof model->declaration.kinds);
    describe_kinds(model, kinds, LIKENESSES + model->declaration.count, true);
    model->species[1].cycle_prefix = "";
}

static void start(World *world) {
    flock_infect(world, (uint32_t)world_value(world->model, &world->settings, DISEASE_START), NULL);
}

static void close_world(World *world) {
    Flock *flock = (Flock *)world;
    for (FoodIndex *index = flock->food_indices; index < flock->food_indices + FOODS_MAX; index++) {
        grid_free(&index->all);
        grid_free(&index->ripe);
        free(index->ripe_hidden);
        free(index->site_flags);
    }
    flock_free_scratch(flock);
}

static void step(World *world) {
    flock_move((Flock *)world);
    flock_eat((Flock *)world);
    flock_live((Flock *)world);
}

static void init_animal(World *world, uint32_t species, Animal *animal) {
    const SpeciesParams *params = &((const Flock *)world)->params[species];
    const double *set = params->values;
    const Population *population = &world->populations[species];
    const uint64_t turn = population->count - 1 + population_deaths(population) - population->born;
    Boid *boid = (Boid *)animal;
    Dice dice = world_dice(world, animal->item.id, DRAW_FOUNDER);
    animal->energy = energy_from(dice_between(&dice, set[ENERGY_MIN], set[ENERGY_MAX]));
    animal->velocity = vec_scale(dice_direction(&dice), params->speed);
    animal->age = dice_below(&dice, params->lifespan); /* or all would die together */
    boid->since_birth = boid->since_meal = UINT32_MAX;
    boid->allele = (uint16_t)(set[ALLELES] > 0 ? 1 + turn % (uint64_t)set[ALLELES] : 0);
}

static uint32_t allele_of(const Animal *animal) {
    return ((const Boid *)animal)->allele;
}

/* Format 1 has none of these, and an animal without them adds nothing to the hash. */
static void transfer_extras(Boid *boid, Codec *codec) {
    uint32_t extras[] = {boid->allele, boid->animal.health, boid->health_steps, boid->wait};
    static const uint32_t limits[] = {ALLELES_MAX, HEALTHS - 1, UINT32_MAX, STEPS_PER_SECOND + 1};
    bool any = extras[0] || extras[1] || extras[2] || extras[3];
    if (any || codec->version > 1) {
        codec_bool(codec, &any);
    }
    for (size_t i = 0; any && i < COUNT(extras); i++) {
        codec_u32(codec, &extras[i], limits[i]);
    }
    boid->allele = (uint16_t)extras[0];
    boid->animal.health = (uint8_t)extras[1];
    boid->health_steps = extras[2];
    boid->wait = (uint8_t)extras[3];
}

static void transfer_animal(Animal *animal, Codec *codec) {
    Boid *boid = (Boid *)animal;
    codec_timer(codec, &boid->since_birth);
    codec_timer(codec, &boid->since_meal);
    flock_transfer_traits(boid, codec);
    transfer_extras(boid, codec);
}

/* The sites follow from the seed and the map. Their growth goes by id, as their order is the grid's
 * choice. */
static void transfer_food(Food *food, Codec *codec) {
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

static void transfer_rest(World *world, Codec *codec) {
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        transfer_food(&world->foods[f], codec);
    }
    if (codec->version > 1) {
        codec_u64(codec, &((Flock *)world)->infections, UINT64_C(1) << 53);
    }
}

#define ENGINE(engine_name, describe_model)                                                        \
    {                                                                                              \
        .name = (engine_name), .steps_per_second = STEPS_PER_SECOND, .activities = activities,     \
        .moods = moods, .activity_count = ACTIVITIES, .width = 960, .height = 480,                 \
        .brush_radius = 40, .world_size = sizeof(Flock), .animal_size = sizeof(Boid),              \
        .takes_kinds = true, .describe = (describe_model), .crowd_limit = flock_crowd_limit,       \
        .diet = flock_diet, .check = flock_check, .idle = flock_idle, .starves = flock_starves,    \
        .start = start, .infect = flock_infect, .allele = allele_of,                               \
        .has_animal_column = flock_has_animal_column, .animal_field = flock_animal_field,          \
        .open = flock_index_food, .configure = flock_configure, .close = close_world,              \
        .step = step, .init_animal = init_animal, .feed = flock_feed, .measure = flock_measure,    \
        .trait = flock_trait, .traits_vary = flock_varies, .facts = flock_facts,                   \
        .transfer_animal = transfer_animal, .transfer_rest = transfer_rest                         \
    }

const Engine flock_engine = ENGINE("flock", describe_flock);
const Engine web_engine = ENGINE("web", describe_web);
