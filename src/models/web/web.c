/* The engine of food webs, as the rest of the program sees it. */
#include "web.h"

#include "rules/rules.h"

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

static void describe(Model *model) {
    web_add_kinds(model, rules_add_settings);
    for (uint32_t i = 0; i < model->species_count * TRAIT_KINDS; i++) {
        web_add_trait(model, i / TRAIT_KINDS, i % TRAIT_KINDS);
    }
    model->fates[model->fate_count++] = (Fate){"died", "died by chance"};
    model->fates[model->fate_count++] = (Fate){"sickened", "died of the disease"};
}

static void start(World *world) {
    web_infect(world, (uint32_t)world_value(world->model, &world->settings, DISEASE_START), NULL);
    if (((Web *)world)->rules) {
        rules_found((Web *)world);
    }
}

static void close_world(World *world) {
    Web *web = (Web *)world;
    rules_close(web);
    for (FoodIndex *index = web->food_indices; index < web->food_indices + FOODS_MAX; index++) {
        grid_free(&index->all);
        grid_free(&index->ripe);
        free(index->ripe_hidden);
        free(index->site_flags);
    }
    web_free_scratch(web);
}

static void step(World *world) {
    Web *web = (Web *)world;
    if (web->rules) {
        rules_run(web);
    }
    web_move(web);
    web_eat(web);
    web_live(web);
    if (web->rules) {
        rules_grow(web);
    }
}

static void draw_founder(World *world, const double *set, bool keeps_heading, Animal *animal) {
    Dice dice = world_dice(world, animal->item.id, DRAW_FOUNDER);
    const float least = keeps_heading ? CREEPING_SPEED : 0;
    animal->energy = energy_from(dice_between(&dice, set[ENERGY_MIN], set[ENERGY_MAX]));
    animal->velocity = vec_scale(dice_direction(&dice), MAX((float)set[SPEED], least));
    animal->age = dice_below(&dice, lifespan_steps(set[LIFESPAN])); /* or all would die together */
}

/* Its variables may read its energy or its age, and the formulas for those may read its variables.
 * So it is drawn twice, with the same dice. */
static void init_animal(World *world, uint32_t species, Animal *animal) {
    static const SpeciesKey drawn_from[] = {ENERGY_MIN, ENERGY_MAX, SPEED, LIFESPAN};
    Web *web = (Web *)world;
    const SpeciesParams *params = &web->params[species];
    const double *set = params->values;
    const Population *population = &world->populations[species];
    const uint64_t turn = population->count - 1 + population_deaths(population) - population->born;
    Boid *boid = (Boid *)animal;
    draw_founder(world, set, params->keeps_heading, animal);
    boid->since_birth = boid->since_meal = UINT32_MAX;
    boid->allele = (uint16_t)(set[ALLELES] > 0 ? 1 + turn % (uint64_t)set[ALLELES] : 0);
    if (web->rules) {
        double own[SPECIES_KEYS];
        rules_welcome(web, species);
        for (size_t i = 0; i < COUNT(drawn_from); i++) {
            own[drawn_from[i]] = rules_key(web, species, drawn_from[i]);
        }
        draw_founder(world, own, params->keeps_heading, animal);
    }
}

static uint32_t allele_of(const Animal *animal) {
    return ((const Boid *)animal)->allele;
}

/* Format 1 has none of these. */
static void transfer_extras(Boid *boid, Codec *codec) {
    uint32_t extras[] = {boid->allele, boid->animal.health, boid->health_steps, boid->wait};
    static const uint32_t limits[] = {ALLELES_MAX, HEALTHS - 1, UINT32_MAX, STEPS_PER_SECOND + 1};
    bool any = extras[0] || extras[1] || extras[2] || extras[3];
    if (codec->version > 1) {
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
    web_transfer_traits(boid, codec);
    transfer_extras(boid, codec);
}

/* By id, as the order of the sites is the grid's choice. */
static void transfer_food(Food *food, Codec *codec) {
    uint32_t *index_of = food_index_by_id(food);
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
        codec_u64(codec, &((Web *)world)->infections, UINT64_C(1) << 53);
    }
    if (((Web *)world)->rules) {
        rules_transfer((Web *)world, codec);
    }
}

static void carry(World *to, const World *from) {
    ((Web *)to)->infections = ((const Web *)from)->infections;
    if (((Web *)to)->rules) {
        rules_carry((Web *)to, (const Web *)from);
    }
}

static bool check(const Model *model, const Settings *settings, Error *error) {
    return web_check(model, settings, error) && rules_check(model, settings, &(double){0}, error);
}

static const char old_standards[] =
    " world.width=960 world.height=480 world.edges=wrap food.sites=450 food.regrow=18"
    " food.energy=9 food.grows_on=ground,thicket prey.start=120 prey.cap=360 prey.energy_min=50"
    " prey.energy_max=80 prey.burn=1 prey.meal=40 prey.breed_energy=90 prey.birth_rate=0.22"
    " prey.maturity=10 prey.cooldown=12 prey.sated=130 prey.digest=5 prey.speed=48"
    " prey.flee_speed=86 prey.chase_speed=72 prey.agility=90 prey.reach=8 prey.personal_space=18"
    " prey.flock_radius=48 prey.food_radius=60 prey.hunt_radius=120 prey.fear_radius=60"
    " prey.flocking=1 prey.separation=2 prey.alignment=1 prey.cohesion=0.6 prey.appetite=1"
    " prey.pursuit=2 prey.fear=2.3 prey.wander=0.3 prey.speed_mutation=0 prey.speed_cost=0"
    " prey.vigilance_mutation=0 prey.vigilance_cost=0 prey.flocking_mutation=0"
    " prey.flocking_cost=0 prey.death_rate=0 prey.lifespan=0 prey.migrants=0 prey.confusion=0"
    " prey.alleles=0 prey.lives_on=ground,sand,thicket predator.start=8 predator.cap=60"
    " predator.energy_min=80 predator.energy_max=120 predator.burn=1.7 predator.meal=40"
    " predator.breed_energy=135 predator.birth_rate=0.035 predator.maturity=10"
    " predator.cooldown=12 predator.sated=200 predator.digest=5 predator.speed=40"
    " predator.flee_speed=72 predator.chase_speed=66 predator.agility=72 predator.reach=7"
    " predator.personal_space=12 predator.flock_radius=48 predator.food_radius=60"
    " predator.hunt_radius=120 predator.fear_radius=60 predator.flocking=0 predator.separation=1"
    " predator.alignment=1 predator.cohesion=0.6 predator.appetite=1 predator.pursuit=2"
    " predator.fear=2.3 predator.wander=0.3 predator.speed_mutation=0 predator.speed_cost=0"
    " predator.vigilance_mutation=0 predator.vigilance_cost=0 predator.flocking_mutation=0"
    " predator.flocking_cost=0 predator.death_rate=0 predator.lifespan=0 predator.migrants=0"
    " predator.confusion=0 predator.alleles=0 predator.lives_on=ground,sand season.length=0"
    " season.strength=0.5 disease.start=3 disease.radius=20 disease.rate=0.3 disease.duration=20"
    " disease.lethality=0 disease.immunity=0 ";

static const FoodWeb food_web = {.diet = web_diet,
                                 .check = check,
                                 .idle = web_idle,
                                 .starves = web_starves,
                                 .infect = web_infect,
                                 .allele = allele_of,
                                 .opponent = web_opponent,
                                 .traits_vary = web_varies,
                                 .carry = carry};

const Engine web_engine = {
    .steps_per_second = STEPS_PER_SECOND,
    .activities = activities,
    .moods = moods,
    .activity_count = ACTIVITIES,
    .width = 960,
    .height = 480,
    .brush_radius = 40,
    .world_size = sizeof(Web),
    .animal_size = sizeof(Boid),
    .columns = web_columns,
    .animal_columns = web_animal_columns,
    .old_standards = old_standards,
    .web = &food_web,
    .rules = &rule_hooks,
    .describe = describe,
    .add_columns = rules_add_columns,
    .crowd_limit = web_crowd_limit,
    .open = web_index_food,
    .configure = web_configure,
    .start = start,
    .step = step,
    .close = close_world,
    .init_animal = init_animal,
    .feed = web_feed,
    .facts = web_facts,
    .transfer_animal = transfer_animal,
    .transfer_rest = transfer_rest,
};

const Preset web_preset = {.name = "web", .engine = &web_engine};

// clang-format off
const Preset flock_preset = {
    "flock", &web_engine,
    (const DeclaredKind[]){{"food", "food", LIKE_FOOD}, {"prey", "prey", LIKE_PREY},
                           {"predator", "predators", LIKE_PREDATOR}}, 3,
    (const struct PresetStandard[]){{"prey.cap", 360}, {"predator.cap", 60}, {0}},
    (const struct PresetColumn[]){
        {"prey", NULL}, {"predator", "predators"}, {"food", NULL}, {"prey_born", NULL},
        {"prey_starved", NULL}, {"prey_eaten", NULL}, {"predator_born", "predators_born"},
        {"predator_starved", "predators_starved"}, {"food_eaten", NULL}, {"prey_energy", NULL},
        {"predator_energy", NULL}, {"prey_speed", NULL}, {"prey_vigilance", NULL},
        {"prey_flocking", NULL}, {"predator_speed", NULL}, {0}},
    .plain_cycle = "predator"};
// clang-format on
