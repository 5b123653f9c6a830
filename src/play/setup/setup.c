#include "play/setup/setup.h"

#include "formats/paths.h"
#include "sim/world.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char *const chart_names[] = {"sparkline", "large",   "whole",    "phase", "traits",
                                          "disease",   "species", "measures", NULL};
static const char *const colour_by_names[] = {"species",  "energy",    "age",      "allele",
                                              "speed",    "vigilance", "flocking", "aggression",
                                              "variable", NULL};
static const char *const colours_names[] = {"auto", "24bit", "256", "8", NULL};
static const char *const glyphs_names[] = {"auto", "unicode", "narrow", "braille", "ascii", NULL};
static const char *const theme_names[] = {"auto", "dark", "light", "colorblind", "mono", NULL};

static const Setting display_rows[] = {
#define SETTING SETTING_ROW
#include "play/setup/display.def"
#undef SETTING
};

const SettingTable display_table = {display_rows, COUNT(display_rows)};

void setup_reset(Setup *setup, const Model *model) {
    *setup = (Setup){.model = model};
    print_to(setup->scenario, sizeof setup->scenario, "%s", model->name);
    settings_reset(&model->settings, &setup->settings);
    numbers_reset(&display_table, setup->display);
}

void setup_take_file(Setup *setup, const char *path) {
    const char *file = path_is_stream(path) ? "" : path_name(path);
    const size_t length = strlen(file) - (path_ends_in(file, ".ini") ? strlen(".ini") : 0);
    const bool usable = length < NAME_TEXT && text_check(file, &(Error){0});
    print_to(setup->name, sizeof setup->name, "%.*s", usable ? (int)length : 0, file);
    setup->file = text_keep(path);
    setup->stamp = setup_stamp(setup);
    setup->unsaved = false;
}

static uint64_t file_stamp(const char *path) {
    struct stat status;
    if (!path || path_is_stream(path) || stat(path, &status) != 0) {
        return 0;
    }
    const uint64_t time = stir((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec);
    return stir(stir(time, (uint64_t)status.st_size), status.st_ino);
}

uint64_t setup_stamp(const Setup *setup) {
    uint64_t stamp = file_stamp(setup->file);
    for (uint32_t i = 0; stamp != 0 && i < BASES_MAX && setup->bases[i]; i++) {
        stamp = stir(stamp, file_stamp(setup->bases[i]));
    }
    return stamp;
}

void setup_extend(Setup *setup, const Model *model) {
    const SettingTable *table = &setup->model->settings;
    const Settings old = setup->settings;
    if (model == setup->model) {
        return;
    }
    setup->model = model;
    memset(setup->lines, 0, sizeof setup->lines);
    settings_reset(&model->settings, &setup->settings);
    for (uint32_t i = 0; i < table->count; i++) {
        const Value value = settings_get(table, &old, i);
        if (!value_equal(value, value_standard(&table->rows[i]))) {
            settings_put(&model->settings, &setup->settings,
                         settings_find(&model->settings, table->rows[i].name), value);
        }
    }
}

void setup_take_painting(Setup *setup, const Terrain *terrain) {
    setup_store(setup, setup->model->map,
                (Value){.text = "(painted)", .contents = maps_keep(terrain_copy(terrain))});
}

RangeText setup_origin(const Setup *setup, uint32_t index) {
    RangeText origin = {""};
    if (setup->file && index < SETTINGS_MAX && setup->lines[index] > 0) {
        print_to(origin.text, sizeof origin.text, "%s:%u: ", setup->file, setup->lines[index]);
    }
    return origin;
}

uint32_t setup_size(const Setup *setup) {
    return setup->model->settings.count + DISPLAY_SETTINGS;
}

const Setting *setup_row(const Setup *setup, uint32_t index) {
    const SettingTable *table = &setup->model->settings;
    return index < table->count ? &table->rows[index] : &display_rows[index - table->count];
}

Value setup_value(const Setup *setup, uint32_t index) {
    const SettingTable *table = &setup->model->settings;
    if (index < table->count) {
        return settings_get(table, &setup->settings, index);
    }
    Value value = {.number = setup->display[index - table->count]};
    if (index == table->count + DISPLAY_COLOUR_BY && setup->colour_variable) {
        print_to(value.text, sizeof value.text, "%s", setup->colour_variable);
    }
    return value;
}

bool setup_differs(const Setup *a, const Setup *b, uint32_t index) {
    return !value_equal(setup_value(a, index), setup_value(b, index));
}

void setup_seed(Setup *setup, double seed) {
    setup_store(setup, WORLD_SEED, (Value){.number = seed});
}

void setup_store(Setup *setup, uint32_t index, Value value) {
    const uint32_t count = setup->model->settings.count;
    if (index < count) {
        settings_put(&setup->model->settings, &setup->settings, index, value);
        model_resolve(setup->model, &setup->settings, false);
        setup->lines[index] = 0;
    } else {
        setup->display[index - count] = value.number;
    }
    setup->seeded |= index == WORLD_SEED;
    if (index == count + DISPLAY_COLOUR_BY) {
        setup->colour_variable = *value.text ? text_keep(value.text) : NULL;
    }
    if (index == count + DISPLAY_GLYPHS) {
        setup->glyphs_chosen = value.number != GLYPHS_AUTO;
    }
}

uint32_t setup_find(const Setup *setup, const char *name, Error *error) {
    const uint32_t own = settings_find(&setup->model->settings, name);
    const uint32_t display = settings_find(&display_table, name);
    if (own != NONE || display != NONE) {
        return own != NONE ? own : setup->model->settings.count + display;
    }
    const Model *other = model_with_setting(name);
    if (other && other->engine != setup->model->engine) {
        error_set(error, "%s is a setting of the %s model, and this world's model is %s", name,
                  other->name, setup->model->name);
        return NONE;
    }
    Suggestion suggestion = {.word = name};
    settings_offer(&setup->model->settings, &suggestion);
    settings_offer(&display_table, &suggestion);
    error_set_unknown(error, "setting", &suggestion, "'termarium config' lists them all");
    return NONE;
}

bool setup_check_resumes(const Setup *wanted, const Setup *saved, Error *error) {
    for (uint32_t i = 0; i < saved->model->settings.count; i++) {
        if (setup_row(saved, i)->at_restart && setup_differs(wanted, saved, i)) {
            return refuse(error,
                          "%s cannot change in a saved run; for a new run with its settings, "
                          "write them to a file with 'termarium config'",
                          setup_row(saved, i)->name);
        }
    }
    return true;
}

void setup_follow_cap(Setup *setup, const Setting *changed) {
    for (uint32_t s = 0; s < setup->model->species_count; s++) {
        const Species *species = &setup->model->species[s];
        if (changed == setup_row(setup, species->cap)) {
            setup->settings.values[species->start] =
                MIN(setup->settings.values[species->start], setup->settings.values[species->cap]);
        }
    }
}

void setup_keep_terminal(Setup *setup, const Setup *old) {
    for (uint32_t i = DISPLAY_OF_TERMINAL; i < DISPLAY_SETTINGS; i++) {
        const bool open = i == DISPLAY_GLYPHS && !old->glyphs_chosen;
        setup->display[i] = open ? setup->display[i] : old->display[i];
    }
    setup->glyphs_chosen = old->glyphs_chosen;
}

bool check_colouring(const Model *model, const char *name, Error *error) {
    Suggestion suggestion = {.word = name};
    double none = 0;
    if (!name) {
        return true;
    }
    for (const Trait *trait = model->traits; trait < model->traits + model->trait_count; trait++) {
        if (trait->variable && strcmp(trait->variable, name) == 0) {
            return true;
        }
        if (trait->variable) {
            suggestion_offer(&suggestion, trait->variable);
        }
    }
    return suggestion.best ? refuse_unknown(error, "variable", &suggestion, "")
                           : setting_parse(&display_rows[DISPLAY_COLOUR_BY], name, &none, error);
}

bool setup_check(const Setup *setup, Error *error) {
    return check_colouring(setup->model, setup->colour_variable, error) &&
           world_check(setup->model, &setup->settings, error);
}

double fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = stir((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return (double)(stir(moment, (uint64_t)getpid()) % 900000 + 100000);
}
