#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORDS_MAX = 1024 };

const Model *flock_model(void) {
    static const Model *model;
    return model ? model : (model = model_create(&(Declaration){.preset = &flock_preset}));
}

const Model *lajfi_model(void) {
    static const Model *model;
    return model ? model : (model = model_create(&(Declaration){.preset = &lajfi_preset}));
}

static uint32_t row_of(const Model *model, const char *name) {
    const uint32_t row = settings_find(&model->settings, name);
    if (row == NONE) {
        fail_msg("no setting is called %s", name);
    }
    return row;
}

static void apply(const Model *model, Settings *settings, const char *words) {
    char name[NAME_TEXT];
    char text[NAME_TEXT];
    for (int used = 0; sscanf(words, " %63[^=]=%99s%n", name, text, &used) == 2; words += used) {
        const uint32_t row = row_of(model, name);
        Error error;
        Value value;
        if (!value_parse(&model->settings.rows[row], text, &value, &error)) {
            fail_msg("%s", error.text);
        }
        settings_put(&model->settings, settings, row, value);
    }
    assert_string_equal(words + strspn(words, " "), "");
}

static Settings settings_from(const Model *model, const char *pattern, va_list arguments) {
    char words[WORDS_MAX];
    assert_in_range(vsnprintf(words, sizeof words, pattern, arguments), 0, sizeof words - 1);
    Settings settings;
    settings_reset(&model->settings, &settings);
    apply(model, &settings, words);
    return settings;
}

Settings settings_with(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const Settings settings = settings_from(flock_model(), pattern, arguments);
    va_end(arguments);
    return settings;
}

World *world_of_model(const Model *model, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const Settings settings = settings_from(model, pattern, arguments);
    va_end(arguments);
    Error error;
    if (!world_check(model, &settings, &error)) {
        fail_msg("%s", error.text);
    }
    return world_create(model, &settings);
}

bool change(World *world, const char *words) {
    Settings settings = world->settings;
    Error error;
    apply(world->model, &settings, words);
    return world_configure(world, &settings, &error);
}

double setting(const World *world, const char *name) {
    return world->settings.values[row_of(world->model, name)];
}

double column(const World *world, const char *name) {
    double values[COLUMNS_MAX] = {0};
    world_measure(world, values);
    for (uint32_t i = 0; i < world->model->column_count; i++) {
        if (strcmp(world->model->columns[i].name, name) == 0) {
            return values[i];
        }
    }
    fail_msg("no column is called %s", name);
    return 0;
}

Animal *put(World *world, uint32_t species, Place place, Vec velocity, double energy) {
    assert_int_equal(world_add(world, species, 1, &place), 1);
    Animal *animal = population_at(&world->populations[species], count_of(world, species) - 1);
    animal->item.place = place;
    animal->velocity = velocity;
    animal->energy = energy_from(energy);
    return animal;
}

Place at(const World *world, double x, double y) {
    return space_place(&world->space, x, y);
}

const Animal *find(const World *world, uint64_t id) {
    const Animal *animal = world_find(world, id).animal;
    assert_non_null(animal);
    return animal;
}

void run(World *world, uint32_t steps) {
    for (uint32_t i = 0; i < steps; i++) {
        world_step(world);
    }
}

uint32_t seeds_wanted(uint32_t usually, bool *in_full) {
    static const Setting wanted = {.name = "TERMARIUM_SEEDS", WHOLE(1, 1, 1e6, 50, NULL)};
    const char *text = getenv(wanted.name);
    double count = usually;
    Error error;
    if (text && !setting_parse(&wanted, text, &count, &error)) {
        print_error("%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    *in_full = text != NULL;
    return (uint32_t)count;
}

static int by_id(const void *a, const void *b) {
    const uint64_t left = ((const Item *)a)->id;
    const uint64_t right = ((const Item *)b)->id;
    return (left > right) - (left < right);
}

void snapshot_take(Snapshot *snapshot, const World *world) {
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        snapshot->counts[s] = count_of(world, s);
        assert_in_range(snapshot->counts[s], 0, SNAPSHOT_MAX);
        for (uint32_t i = 0; i < snapshot->counts[s]; i++) {
            snapshot->animals[s][i] = *animal_at(world, s, i);
        }
        qsort(snapshot->animals[s], snapshot->counts[s], sizeof(Animal), by_id);
    }
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        assert_in_range(world->foods[f].count, 0, SNAPSHOT_MAX);
        memcpy(snapshot->growth[f], world->foods[f].growth,
               world->foods[f].count * sizeof(int32_t));
    }
    snapshot->last_id = world->last_id;
}

const Animal *snapshot_find(const Snapshot *snapshot, uint32_t species, uint64_t id) {
    const Item key = {.id = id};
    return bsearch(&key, snapshot->animals[species], snapshot->counts[species], sizeof(Animal),
                   by_id);
}
