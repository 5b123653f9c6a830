/* The lajfi model as the rest of the program sees it. */
#include "models/lajfi/lajfi.h"

#include "sim/lanes.h"
#include "state.h"

#include <stdlib.h>

static const char *const founders_names[] = {"random", "one", NULL};

static const Setting setting_rows[] = {
#define SETTING SETTING_ROW
#include "settings.def"
#undef SETTING
};

/* Saves hold this many. One more would need a new format, and a default. */
enum { GENES_IN_FORMAT_1 = 33 };

static const char *const activities[ACTIVITIES] = {
    [WANDERING] = "wandering", [FORAGING] = "seeking a plant",
    [EATING] = "eating",       [COURTING] = "courting",
    [MATING] = "mating",       [ATTACKING] = "attacking",
};

static NumberText variety_name(const World *world, uint32_t variety) {
    NumberText name;
    print_to(name.text, sizeof name.text, "plant with %u petals",
             plant_petals(world->settings.values, variety));
    return name;
}

static double trait(const World *world UNUSED, const Animal *animal, const Trait *which) {
    return gene((const Creature *)animal, which->kind);
}

static void describe(Model *model) {
    for (uint32_t i = WORLD_SETTINGS; i < LAJFI_SETTINGS; i++) {
        model_add_setting(model, setting_rows[i]);
    }
    model->species[model->species_count++] = (Species){.name = "creature",
                                                       .plural = "creatures",
                                                       .start = CREATURE_START,
                                                       .cap = CREATURE_CAP,
                                                       .full = CREATURE_SATED,
                                                       .diet = OMNIVORE};
    model->foods[model->food_count++] = (FoodKind){"plant",
                                                   "plants",
                                                   .sites = PLANTS_COUNT,
                                                   .regrow = PLANTS_REGROW,
                                                   .varieties = PLANTS_KINDS,
                                                   .variety_name = variety_name};
    for (; model->trait_count < GENES; model->trait_count++) {
        model->traits[model->trait_count] = gene_traits[model->trait_count];
        model->traits[model->trait_count].of = trait;
    }
    model->leading_trait = SPEED;
}

static double crowd_limit(const Model *model UNUSED, const Space *space, const Settings *all) {
    const double *settings = all->values;
    const double radius =
        fmax(settings[CREATURE_SIGHT], fmax(settings[CREATURE_CONTACT], settings[CREATURE_REACH]));
    const double share = MAX(space_share(space, radius), 1e-9);
    return MIN(sqrt(PAIR_LIMIT / share), PAIR_LIMIT / MAX(settings[PLANTS_COUNT] * share, 1));
}

static void open_world(World *world) {
    Lajfi *lajfi = (Lajfi *)world;
    const uint32_t plants = world->foods[0].count;
    grid_reserve(&lajfi->plant_grid, plants);
    lajfi->plant_kinds = allocate(plants + LANES_MAX, sizeof *lajfi->plant_kinds);
    lajfi->ripe = allocate(plants, sizeof(Item));
    lajfi->ripe_sorted = allocate(plants, sizeof(Item));
}

static void free_scratch(Lajfi *lajfi) {
    free(lajfi->unready);
    free(lajfi->young);
    free(lajfi->intents);
    contest_free(&lajfi->contest);
}

static void configure(World *world) {
    Lajfi *lajfi = (Lajfi *)world;
    const uint32_t capacity = world->populations[CREATURES].capacity;
    const double *settings = world->settings.values;
    lajfi->rules = (Rules){.hungry = energy_setting(world, CREATURE_HUNGRY),
                           .mate_energy = energy_setting(world, CREATURE_MATE_ENERGY),
                           .maturity = world_steps(world, settings[CREATURE_MATURITY]),
                           .cooldown = world_steps(world, settings[CREATURE_COOLDOWN]),
                           .lifespan = world_steps(world, settings[CREATURE_LIFESPAN]),
                           .fights = settings[CREATURE_FIGHTS] != 0,
                           .form = settings[CREATURE_FORM] != 0,
                           .plain = form_faculties((Form){0}, settings)};
    free_scratch(lajfi);
    lajfi->unready = allocate(capacity + LANES_MAX, sizeof *lajfi->unready);
    lajfi->young = allocate(capacity + LANES_MAX, sizeof *lajfi->young);
    lajfi->intents = allocate(capacity, sizeof *lajfi->intents);
    contest_reserve(&lajfi->contest, capacity, world->foods[0].count);
}

static void close_world(World *world) {
    Lajfi *lajfi = (Lajfi *)world;
    grid_free(&lajfi->plant_grid);
    free(lajfi->plant_kinds);
    free(lajfi->ripe);
    free(lajfi->ripe_sorted);
    free_scratch(lajfi);
}

static void init_animal(World *world, uint32_t kind UNUSED, Animal *animal) {
    Dice dice = world_dice(world, animal->item.id, DRAW_FOUNDER);
    Dice shared = {.key = stir((uint64_t)world->settings.values[WORLD_SEED], DRAW_ANCESTOR)};
    const Genome genome = world->settings.values[CREATURE_FOUNDERS] != 0
                              ? lajfi_ancestor(&shared)
                              : lajfi_genetics.invent(&dice);
    lajfi_init_creature(world, (Creature *)animal, &genome, &dice);
}

static void ripen(Food *food, uint32_t plant, Place place) {
    food->ripe += food->growth[plant] != 0;
    food->growth[plant] = 0;
    food->sites[plant].place = place;
}

/* The number of plants is fixed, so the brush brings the one that has waited longest, or failing
 * that the farthest. */
static void feed(World *world, uint32_t kind, Place centre, float radius) {
    Food *food = &world->foods[kind];
    uint32_t chosen = NONE;
    double highest = -1;
    for (uint32_t i = 0; i < food->count; i++) {
        const float distance =
            vec_square(space_offset(&world->space, centre, food->sites[i].place));
        const double claim = food->growth[i] * 1e13 + (double)distance;
        chosen = claim > highest ? i : chosen;
        highest = MAX(highest, claim);
        if (isinf(radius) && food->growth[i] != 0) {
            Dice dice = world_dice(world, i, DRAW_PLANT);
            ripen(food, i, dice_place(&dice));
        }
    }
    if (chosen != NONE && !isinf(radius)) {
        ripen(food, chosen, centre);
    }
}

static uint32_t list_facts(const World *world, uint32_t kind UNUSED, const Animal *animal,
                           Fact *facts) {
    const Creature *creature = (const Creature *)animal;
    const char *mating = is_ready(&((const Lajfi *)world)->rules, creature) ? "ready" : "too thin";
    if (!is_mature(&((const Lajfi *)world)->rules, creature) ||
        !has_rested(&((const Lajfi *)world)->rules, creature)) {
        mating = is_mature(&((const Lajfi *)world)->rules, creature) ? "resting" : "too young";
    }
    facts[0].label = "mating";
    print_to(facts[0].text, sizeof facts[0].text, "%s", mating);
    facts[1].label = "strength";
    print_to(facts[1].text, sizeof facts[1].text, "%.0f", strength(creature));
    return 2;
}

static void transfer_animal(Animal *animal, Codec *codec) {
    Creature *creature = (Creature *)animal;
    codec_u64(codec, &creature->kin.parents[0], animal->item.id);
    codec_u64(codec, &creature->kin.parents[1], animal->item.id);
    codec_u32(codec, &creature->kin.generation, UINT32_MAX);
    codec_u32(codec, &creature->kin.children, UINT32_MAX);
    if (codec->version > 1) {
        codec_u32(codec, &creature->kin.kills, UINT32_MAX);
        codec_u32(codec, &creature->kin.taxon, UINT32_MAX);
        codec_u64(codec, &creature->kin.forebear, MAX(animal->item.id, 1) - 1);
    } else if (codec->mode == CODEC_READ) {
        creature->kin.forebear =
            creature->kin.parents[0] < animal->item.id ? creature->kin.parents[0] : 0;
    }
    codec_float(codec, &creature->heading.x, -2, 2);
    codec_float(codec, &creature->heading.y, -2, 2);
    codec_timer(codec, &creature->since_mating);
    codec_timer(codec, &creature->since_temper);
    for (uint32_t i = 0; i < GENES_IN_FORMAT_1; i++) {
        codec_i32(codec, &creature->genes[i], INT32_MAX);
        codec_require(codec, setting_allows(&lajfi_genetics.table.rows[i], gene(creature, i)));
    }
}

static void transfer_rest(World *world, Codec *codec) {
    Food *food = &world->foods[0];
    codec_u32(codec, &((Lajfi *)world)->top_generation, UINT32_MAX);
    food->ripe = 0;
    for (uint32_t i = 0; i < food->count; i++) {
        codec_i32(codec, &food->sites[i].place.x, SPACE_SPAN);
        codec_i32(codec, &food->sites[i].place.y, SPACE_SPAN);
        codec_i32(codec, &food->growth[i], INT32_MAX);
        food->ripe += food->growth[i] == 0;
    }
    if (codec->version > 1) {
        lineage_transfer(world, codec);
    }
}

static const char old_standards[] =
    " world.width=80 world.height=40 world.edges=wrap plants.count=120 plants.regrow=3"
    " plants.energy=25 plants.kinds=0 plants.tolerance=2 creature.start=40 creature.cap=200"
    " creature.minimum=0 creature.start_energy=40 creature.idle_cost=0.2 creature.move_cost=0.6"
    " creature.speed_cost=off creature.attack_cost=8 creature.cannibal_gain=0.65"
    " creature.mate_energy=60 creature.mate_cost=30 creature.hungry=70 creature.sated=125"
    " creature.maturity=2 creature.cooldown=5 creature.lifespan=60 creature.sight=12"
    " creature.reach=2 creature.contact=3 creature.choosiness=0 creature.form=off"
    " creature.fights=on creature.founders=random genes.mutation_rate=0.2 ";

const Engine lajfi_engine = {
    .steps_per_second = STEPS_PER_SECOND,
    .activities = activities,
    .activity_count = ACTIVITIES,
    .genetics = &lajfi_genetics,
    .width = 80,
    .height = 40,
    .brush_radius = 4,
    .world_size = sizeof(Lajfi),
    .animal_size = sizeof(Creature),
    .columns = lajfi_columns,
    .animal_columns = lajfi_animal_columns,
    .old_standards = old_standards,
    .describe = describe,
    .crowd_limit = crowd_limit,
    .start = lineage_follow_species,
    .open = open_world,
    .configure = configure,
    .close = close_world,
    .step = lajfi_step,
    .init_animal = init_animal,
    .feed = feed,
    .facts = list_facts,
    .transfer_animal = transfer_animal,
    .transfer_rest = transfer_rest,
};

const Preset lajfi_preset = {.name = "lajfi", .engine = &lajfi_engine};
