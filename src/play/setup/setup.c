#include "play/setup/setup.h"

#include "formats/warning.h"
#include "models/flock/flock.h"
#include "models/lajfi/lajfi.h"
#include "sim/world.h"

#include <strings.h>
#include <time.h>
#include <unistd.h>

static const Model *const models[] = {&flock_model, &lajfi_model, NULL};

static const char *const chart_names[] = {"sparkline", "large", "whole", "phase", "traits", NULL};
static const char *const glyphs_names[] = {"auto", "unicode", "narrow", "braille", "ascii", NULL};
static const char *const theme_names[] = {"auto", "dark", "light", "colorblind", "mono", NULL};

static const Setting display_rows[] = {
#define SETTING SETTING_ROW
#include "play/setup/display.def"
#undef SETTING
};

const SettingTable display_table = {display_rows, COUNT(display_rows)};

const Model *model_find(const char *name, Error *error) {
    Suggestion suggestion = {.word = name};
    char hint[NAME_TEXT] = "the models are";
    for (size_t i = 0; models[i]; i++) {
        if (strcasecmp(name, models[i]->name) == 0) {
            return models[i];
        }
        suggestion_offer(&suggestion, models[i]->name);
        append_to(hint, sizeof hint, "%s %s", i ? "," : "", models[i]->name);
    }
    error_set_unknown(error, "model", &suggestion, hint);
    return NULL;
}

const Model *model_with_genomes(void) {
    size_t i = 0;
    while (models[i + 1] && !models[i]->genetics) {
        i++;
    }
    return models[i];
}

void setup_reset(Setup *setup, const Model *model) {
    *setup = (Setup){.model = model};
    settings_reset(&model->settings, setup->settings);
    settings_reset(&display_table, setup->display);
}

uint32_t setup_size(const Setup *setup) {
    return setup->model->settings.count + DISPLAY_SETTINGS;
}

const Setting *setup_row(const Setup *setup, uint32_t index) {
    const SettingTable *table = &setup->model->settings;
    return index < table->count ? &table->rows[index] : &display_rows[index - table->count];
}

double setup_value(const Setup *setup, uint32_t index) {
    const uint32_t count = setup->model->settings.count;
    return index < count ? setup->settings[index] : setup->display[index - count];
}

void setup_store(Setup *setup, uint32_t index, double value) {
    const uint32_t count = setup->model->settings.count;
    *(index < count ? &setup->settings[index] : &setup->display[index - count]) = value;
    setup->seeded |= index == WORLD_SEED;
    if (index == count + DISPLAY_GLYPHS) {
        setup->glyphs_chosen = value != GLYPHS_AUTO;
    }
}

uint32_t setup_find(const Setup *setup, const char *name, Error *error) {
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        if (strcasecmp(name, setup_row(setup, i)->name) == 0) {
            return i;
        }
    }
    for (size_t i = 0; models[i]; i++) {
        if (settings_find(&models[i]->settings, name) != NONE) {
            error_set(error, "%s is a setting of the %s model, and this world's model is %s", name,
                      models[i]->name, setup->model->name);
            return NONE;
        }
    }
    Suggestion suggestion = {.word = name};
    settings_offer(&setup->model->settings, &suggestion);
    settings_offer(&display_table, &suggestion);
    error_set_unknown(error, "setting", &suggestion, "'termarium config' lists them all");
    return NONE;
}

bool setup_check_resumes(const Setup *wanted, const Setup *saved, Error *error) {
    for (uint32_t i = 0; i < saved->model->settings.count; i++) {
        if (setup_row(saved, i)->at_restart && wanted->settings[i] != saved->settings[i]) {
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
            setup->settings[species->start] =
                MIN(setup->settings[species->start], setup->settings[species->cap]);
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

static bool override_apply(const Override *override, Setup *setup, Error *error) {
    const uint32_t index = setup_find(setup, override->name, error);
    double value = 0;
    if (index == NONE || !setting_parse(setup_row(setup, index), override->text, &value, error)) {
        error_prefix(error, "--%s: ", override->option);
        return false;
    }
    setup_store(setup, index, value);
    return true;
}

bool overrides_apply(const Overrides *overrides, Setup *setup, Error *error) {
    for (uint32_t i = 0; i < overrides->count; i++) {
        const Override *override = &overrides->list[i];
        if (!override_apply(override, setup, error)) {
            return false;
        }
        warn_of_thousands("", setup_row(setup, setup_find(setup, override->name, error)),
                          override->text);
    }
    return true;
}

void overrides_fit(const Overrides *overrides, Setup *setup) {
    for (uint32_t i = 0; i < overrides->count; i++) {
        Error other_model;
        override_apply(&overrides->list[i], setup, &other_model);
    }
}

bool setup_check(const Setup *setup, Error *error) {
    return world_check(setup->model, setup->settings, error);
}

double fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = stir((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return (double)(stir(moment, (uint64_t)getpid()) % 900000 + 100000);
}

void setup_write(const Setup *setup, FILE *file) {
    fputs("; Settings for termarium. Any of them can be left out.\n\n[scenario]\n", file);
    ini_write_text(file, "base", setup->scenario);
    ini_write_text(file, "title", setup->title);
    ini_write_table(file, &setup->model->settings, setup->settings,
                    setup->seeded ? NONE : WORLD_SEED);
    ini_write_table(file, &display_table, setup->display, NONE);
}
