/* Stands in for src/models/presets.c, and nothing else in the program changes. Its extra model has
 * five species, two foods and a cause of death of its own. Each second, one animal of every species
 * but the last is born, one of the last drowns, and one site of the second food is eaten. */
#include "models/presets.h"
#include "models/lajfi/lajfi.h"
#include "models/web/web.h"
#include "sim/world.h"

enum { SPECIES = 5, FOODS = 2, SECOND = 10, DROWNED = FATE_MODEL };

static void describe(Model *model) {
    static const char *const names[SPECIES] = {"ant", "bee", "cat", "dog", "eel"};
    static const char *const foods[FOODS] = {"moss", "kelp"};
    for (uint32_t s = 0; s < SPECIES; s++) {
        const Setting start = {model_text(model, "%s.start", names[s]), "At the start",
                               WHOLE(10 * (s + 1), 0, 1000, 100, NULL), .at_restart = true};
        const Setting cap = {model_text(model, "%s.cap", names[s]), "At most",
                             WHOLE(500, 0, 1000, 1000, NULL)};
        Species *species = &model->species[model->species_count++];
        *species = (Species){names[s], model_text(model, "%ss", names[s]),
                             model_text(model, "%s_", names[s]), .marker = s};
        species->start = model_add_setting(model, start);
        species->cap = species->full = model_add_setting(model, cap);
    }
    for (uint32_t f = 0; f < FOODS; f++) {
        const Setting sites = {model_text(model, "%s.sites", foods[f]), "Sites",
                               WHOLE(70 + f, 0, 1000, 100, NULL), .at_restart = true};
        model->foods[model->food_count++] =
            (FoodKind){foods[f], foods[f], .sites = model_add_setting(model, sites)};
    }
    model->fates[model->fate_count++] = (Fate){"drowned", "drowned"};
}

static double crowd_limit(const Model *model, const Space *space, const Settings *settings) {
    (void)model;
    (void)space;
    (void)settings;
    return POPULATION_MAX;
}

static uint32_t diet(const Model *model, const Settings *settings, uint32_t species,
                     uint32_t kinds[KINDS_MAX]) {
    (void)model;
    (void)settings;
    *kinds = species == 2 || species == 3 ? species - 1 : SPECIES;
    return 1;
}

static void do_nothing(World *world) {
    (void)world;
}

static void step(World *world) {
    Population *last = &world->populations[SPECIES - 1];
    Food *kelp = &world->foods[1];
    if (world->step % SECOND != 0) {
        return;
    }
    for (uint32_t s = 0; s < SPECIES - 1; s++) {
        world->populations[s].born += world_add(world, s, 1, NULL);
    }
    if (last->count > 0) {
        population_at(last, 0)->fate = DROWNED;
        population_bury(last);
    }
    if (kelp->ripe > 0) {
        kelp->growth[--kelp->ripe] = 1;
    }
}

static void init_animal(World *world, uint32_t species, Animal *animal) {
    (void)world;
    animal->energy = energy_from(species + 1);
}

static void feed(World *world, uint32_t kind, Place centre, float radius) {
    (void)centre;
    (void)radius;
    for (Food *food = &world->foods[kind]; food->ripe < food->count;) {
        food->growth[food->ripe++] = 0;
    }
}

static bool holds(const Model *model UNUSED, const Settings *settings UNUSED, Error *error UNUSED) {
    return true;
}

static uint32_t no_allele(const Animal *animal UNUSED) {
    return 0;
}

static bool no_traits(const World *world UNUSED) {
    return false;
}

static uint32_t list_facts(const World *world, uint32_t species, const Animal *animal,
                           Fact *facts) {
    (void)world;
    (void)animal;
    *facts = (Fact){"legs", {(char)('0' + species)}};
    return 1;
}

static void transfer_animal(Animal *animal, Codec *codec) {
    (void)animal;
    (void)codec;
}

static void transfer_rest(World *world, Codec *codec) {
    Food *kelp = &world->foods[1];
    codec_u32(codec, &kelp->ripe, kelp->count);
    for (uint32_t i = 0; i < kelp->count; i++) {
        kelp->growth[i] = i >= kelp->ripe;
    }
}

static const Engine made_up = {
    .steps_per_second = SECOND,
    .activities = (const char *const[]){"standing"},
    .activity_count = 1,
    .width = 100,
    .height = 50,
    .brush_radius = 5,
    .world_size = sizeof(World),
    .animal_size = sizeof(Animal),
    .describe = describe,
    .crowd_limit = crowd_limit,
    .start = do_nothing,
    .open = do_nothing,
    .configure = do_nothing,
    .close = do_nothing,
    .step = step,
    .init_animal = init_animal,
    .feed = feed,
    .columns = (const Column[]){{"%s", OF_SPECIES, COUNTED, column_animals, .help = "Living"},
                                {"%s", OF_FOOD, COUNTED, column_ripe, .help = "Ripe"},
                                {0}},
    .web = &(
        const FoodWeb){.diet = diet, .check = holds, .allele = no_allele, .traits_vary = no_traits},
    .facts = list_facts,
    .transfer_animal = transfer_animal,
    .transfer_rest = transfer_rest,
};

const Preset *const presets[] = {&flock_preset, &lajfi_preset, &web_preset,
                                 &(const Preset){.name = "zoo", .engine = &made_up}, NULL};
