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

/* Saves and hashes hold this many. One more would need a new format, and a default. */
enum { GENES_IN_FORMAT_1 = 33 };

enum { COLUMN_CREATURES, COLUMN_PLANTS, COLUMN_BORN, COLUMN_AGED = 5, COLUMN_FORM = 10 };

enum { OWN_NAME, GENERATION, PARENT_1, PARENT_2, CHILD_COUNT, KILL_COUNT, TAXON_NAME };

static const char *const animal_columns[] = {
    [OWN_NAME] = "name",      [GENERATION] = "generation", [PARENT_1] = "parent_1",
    [PARENT_2] = "parent_2",  [CHILD_COUNT] = "children",  [KILL_COUNT] = "kills",
    [TAXON_NAME] = "species",
};

static const struct {
    const char *name;
    int32_t decimals;
} columns[] = {
    {"creatures", 0},       {"plants", 0},  {"born", 0},        {"starved", 0},
    {"killed", 0},          {"aged", 0},    {"generation", 0},  {"mean_speed", 4},
    {"mean_aggression", 4}, {"species", 0}, {"mean_spikes", 4}, {"mean_reach", 4},
    {"mean_bulk", 4},
};

static const char *const activities[ACTIVITIES] = {
    [WANDERING] = "wandering", [FORAGING] = "seeking a plant",
    [EATING] = "eating",       [COURTING] = "courting",
    [MATING] = "mating",       [ATTACKING] = "attacking",
};

static const char *const event_texts[] = {
    [EVENT_SPECIATION] = "1 split from 2",
    [EVENT_EXTINCTION] = "1 died out",
    [BIRTH] = "1 born to 2, 3",
    [KILL] = "2 ate 1",
    [FAILED_ATTACK] = "1 fought off 2",
    [STARVATION] = "1 starved",
    [OLD_AGE] = "1 died of old age",
    [ARRIVAL] = "1 wandered in",
};

static void describe(Model *model) {
    for (uint32_t i = WORLD_SETTINGS; i < LAJFI_SETTINGS; i++) {
        model_add_setting(model, setting_rows[i]);
    }
    for (size_t i = 0; i < COUNT(columns); i++) {
        model_add_column(model, (Column){.name = columns[i].name,
                                         .decimals = columns[i].decimals,
                                         .needs = i >= COLUMN_FORM ? CREATURE_FORM : 0,
                                         .accumulates = i >= COLUMN_BORN && i <= COLUMN_AGED});
    }
    for (size_t i = 0; i < COUNT(animal_columns); i++) {
        model->animal_columns[model->animal_column_count++] = (Column){.name = animal_columns[i]};
    }
    model->species[model->species_count++] = (Species){.name = "creature",
                                                       .plural = "creatures",
                                                       .start = CREATURE_START,
                                                       .cap = CREATURE_CAP,
                                                       .full = CREATURE_SATED,
                                                       .column = COLUMN_CREATURES,
                                                       .diet = OMNIVORE};
    model->foods[model->food_count++] = (FoodKind){"plant",
                                                   "plants",
                                                   PLANTS_COUNT,
                                                   COLUMN_PLANTS,
                                                   .regrow = PLANTS_REGROW,
                                                   .varieties = PLANTS_KINDS};
    memcpy(model->traits, gene_traits, sizeof gene_traits);
    model->trait_count = GENES;
    model->leading_trait = SPEED;
}

static double crowd_limit(const Model *model UNUSED, const Space *space, const Settings *all) {
    const double *settings = all->values;
    const double radius =
        fmax(settings[CREATURE_SIGHT], fmax(settings[CREATURE_CONTACT], settings[CREATURE_REACH]));
    const double share = MAX(space_share(space, radius), 1e-9);
    return MIN(sqrt(PAIR_LIMIT / share), PAIR_LIMIT / MAX(settings[PLANTS_COUNT] * share, 1));
}

static const char *idle(const Model *model UNUSED, const Settings *settings, uint32_t setting) {
    return setting == PLANTS_TOLERANCE && settings->values[PLANTS_KINDS] == 0 ? "plants.kinds is 0"
                                                                              : NULL;
}

static NumberText variety_name(const World *world, uint32_t variety) {
    NumberText name;
    print_to(name.text, sizeof name.text, "plant with %u petals",
             plant_petals(world->settings.values, variety));
    return name;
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
    free(lajfi->plans);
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
    lajfi->plans = allocate(capacity, sizeof *lajfi->plans);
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

static double trait(const Animal *animal, const Trait *which) {
    return gene((const Creature *)animal, which->kind);
}

/* Summed in whole numbers, so that the order of the animals cannot show. */
static Form mean_form(const World *world) {
    const uint32_t count =
        world->settings.values[CREATURE_FORM] != 0 ? world->populations[CREATURES].count : 0;
    int64_t sums[3] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Form form = form_in_force(world, creature_at((const Lajfi *)world, i));
        sums[0] += (int64_t)(form.spikes * GENE_UNIT);
        sums[1] += (int64_t)(form.reach * GENE_UNIT);
        sums[2] += (int64_t)(form.bulk * GENE_UNIT);
    }
    const double scale = count ? 1 / GENE_UNIT / count : (double)NAN;
    return (Form){(double)sums[0] * scale, (double)sums[1] * scale, (double)sums[2] * scale};
}

static bool has_animal_column(const World *world UNUSED, uint32_t column UNUSED) {
    return true;
}

static NumberText name_field(Name name) {
    NumberText field;
    print_to(field.text, sizeof field.text, "%s", name.text);
    return field;
}

static NumberText parent_field(uint64_t id) {
    return id ? number_text((double)id) : (NumberText){""};
}

static NumberText animal_field(const World *world, uint32_t kind UNUSED, const Animal *animal,
                               uint32_t column) {
    const Kin *kin = &((const Creature *)animal)->kin;
    switch (column) {
    case OWN_NAME:
        return name_field(lajfi_genetics.name(world->settings.values[WORLD_SEED], animal->item.id));
    case GENERATION:
        return number_text(kin->generation);
    case PARENT_1:
        return parent_field(kin->parents[0]);
    case PARENT_2:
        return parent_field(kin->parents[1]);
    case CHILD_COUNT:
        return number_text(kin->children);
    case KILL_COUNT:
        return number_text(kin->kills);
    default:
        return kin->taxon ? name_field(taxon_name(world, kin->taxon)) : (NumberText){""};
    }
}

static void measure(const World *world, double *values) {
    const Population *creatures = &world->populations[CREATURES];
    const Form form = mean_form(world);
    const double row[COUNT(columns)] = {
        creatures->count,
        world->foods[0].ripe,
        (double)creatures->born,
        (double)creatures->deaths[FATE_STARVED],
        (double)creatures->deaths[FATE_EATEN],
        (double)creatures->deaths[FATE_AGED],
        ((const Lajfi *)world)->top_generation,
        world_trait(world, SPEED).mean,
        world_trait(world, AGGRESSION).mean,
        lineage_species(world),
        form.spikes,
        form.reach,
        form.bulk,
    };
    memcpy(values, row, sizeof row);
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

const Engine lajfi_engine = {
    .name = "lajfi",
    .steps_per_second = STEPS_PER_SECOND,
    .activities = activities,
    .activity_count = ACTIVITIES,
    .event_texts = event_texts,
    .genetics = &lajfi_genetics,
    .width = 80,
    .height = 40,
    .brush_radius = 4,
    .world_size = sizeof(Lajfi),
    .animal_size = sizeof(Creature),
    .describe = describe,
    .crowd_limit = crowd_limit,
    .idle = idle,
    .variety_name = variety_name,
    .start = lineage_follow_species,
    .has_animal_column = has_animal_column,
    .animal_field = animal_field,
    .open = open_world,
    .configure = configure,
    .close = close_world,
    .step = lajfi_step,
    .init_animal = init_animal,
    .feed = feed,
    .measure = measure,
    .trait = trait,
    .facts = list_facts,
    .transfer_animal = transfer_animal,
    .transfer_rest = transfer_rest,
};
