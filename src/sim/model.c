#include "sim/model.h"

#include "base/letters.h"
#include "base/plural.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const edge_names[3] = {"wrap", "walls", NULL};

const char *const likeness_names[LIKENESSES + 1] = {"food",   "prey",  "predator",
                                                    "animal", "layer", NULL};

const char *const statement_words[STATEMENT_TYPES + 1] = {"slider", "let",     "own", "inherit",
                                                          "rule",   "measure", NULL};

static const Fate common_fates[FATE_MODEL] = {
    [FATE_ALIVE] = {"alive", ""},
    [FATE_STARVED] = {"starved", "starved"},
    [FATE_EATEN] = {"eaten", "were eaten"},
    [FATE_AGED] = {"aged", "died of old age"},
    [FATE_REMOVED] = {"removed", "were removed"},
};

static void add_world_settings(Model *model) {
    const Engine *engine = model->engine;
    // clang-format off
    const Setting rows[WORLD_SETTINGS] = {
        SETTING_ROW(WORLD_WIDTH, "world.width", "Width of the world",
                    REAL(engine->width, 1, 1e6, 4 * engine->width, "units"), .at_restart = true)
        SETTING_ROW(WORLD_HEIGHT, "world.height", "Height of the world",
                    REAL(engine->height, 1, 1e6, 4 * engine->height, "units"), .at_restart = true)
        SETTING_ROW(WORLD_EDGES, "world.edges", "Whether the edges join up or reflect",
                    CHOICE(EDGES_WRAP, edge_names), .label = "Edges")
        SETTING_ROW(WORLD_SEED, "world.seed", "The same seed and settings give the same run",
                    WHOLE(0, 0, SEED_MAX, 0, NULL), .at_restart = true, .label = "Seed")
    };
    // clang-format on
    for (uint32_t i = 0; i < WORLD_SETTINGS; i++) {
        model_add_setting(model, rows[i]);
    }
}

static Brush food_brush(const Model *model, uint32_t food) {
    return food < model->food_count ? (Brush){BRUSH_FEED, food, model->foods[food].name}
                                    : (Brush){BRUSH_NONE, 0, NULL};
}

static Brush species_brush(const Model *model, uint32_t species) {
    return species < model->species_count
               ? (Brush){BRUSH_ADD, species, model->species[species].name}
               : (Brush){BRUSH_NONE, 0, NULL};
}

/* The first four keys mean the same in every model, but without food the first is a layer's. */
static void add_brushes(Model *model) {
    Brush *brush = model->brushes;
    *brush++ = food_brush(model, 0);
    *brush++ = species_brush(model, 0);
    *brush++ = species_brush(model, 1);
    *brush++ = (Brush){BRUSH_REMOVE, NONE, "remove"};
    for (uint32_t s = 2; s < model->species_count; s++) {
        *brush++ = species_brush(model, s);
    }
    for (uint32_t f = 1; f < model->food_count; f++) {
        *brush++ = food_brush(model, f);
    }
    for (uint32_t layer = 0; layer < model->layer_count; layer++) {
        const bool first = model->brushes[0].type == BRUSH_NONE;
        *(first ? model->brushes : brush++) =
            (Brush){BRUSH_LAYER, layer, model->layers[layer].name};
    }
    for (uint32_t i = 0; model->map && i < TERRAINS; i++) {
        const uint32_t type = (WATER + i) % TERRAINS;
        *brush++ = (Brush){BRUSH_PAINT, type, terrain_names[type]};
    }
    model->brush_count = (uint32_t)(brush - model->brushes);
}

uint32_t model_add_column(Model *model, Column column) {
    assert(model->column_count < COLUMNS_MAX);
    model->columns = reallocate(model->columns, model->column_count + 1, sizeof column);
    model->columns[model->column_count] = column;
    return model->column_count++;
}

static void add_column(Model *model, Column column, uint32_t subject) {
    const uint32_t before[] = {[OF_FOOD] = model->species_count, [OF_LAYER] = model_kinds(model)};
    const char *kind =
        column.scope == OF_WORLD ? "" : model_kind_name(model, before[column.scope] + subject);
    column.name = model_column_name(model_text(model, column.name, kind));
    column.needs = column.needs ? model_text(model, column.needs, kind) : NULL;
    column.subject = subject;
    column.kind = kind;
    model_add_column(model, column);
}

static void put_first(Model *model, const struct PresetColumn *first) {
    for (uint32_t place = 0; first && first[place].name; place++) {
        const uint32_t from = model_find_column(model, first[place].name);
        Column column = model->columns[from];
        column.name = first[place].written ? first[place].written : column.name;
        memmove(&model->columns[place + 1], &model->columns[place], (from - place) * sizeof column);
        model->columns[place] = column;
    }
}

static void add_columns(Model *model) {
    const uint32_t subjects[] = {[OF_WORLD] = 1,
                                 [OF_SPECIES] = model->species_count,
                                 [OF_FOOD] = model->food_count,
                                 [OF_LAYER] = model->layer_count};
    for (const Column *first = model->engine->columns, *end = first; first->name; first = end) {
        while (end->name && end->scope == first->scope) {
            end++;
        }
        for (uint32_t subject = 0; subject < subjects[first->scope]; subject++) {
            for (const Column *row = first; row < end; row++) {
                add_column(model, *row, subject);
            }
        }
    }
    put_first(model, model->declaration.preset->first_columns);
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (model->columns[i].measure == column_animals) {
            model->species[model->columns[i].subject].column = i;
        } else if (model->columns[i].measure == column_ripe) {
            model->foods[model->columns[i].subject].column = i;
        } else if (model->columns[i].measure == column_layer) {
            model->layers[model->columns[i].subject].column = i;
        }
    }
    if (model->engine->add_columns) {
        model->engine->add_columns(model);
    }
}

Model *model_create(const Declaration *declaration) {
    const Preset *preset = declaration->preset;
    Model *model = allocate(1, sizeof *model);
    model->name = preset->name;
    model->engine = preset->engine;
    model->declaration = *declaration;
    model->steps_per_second = preset->engine->steps_per_second;
    model->genetics = preset->engine->genetics;
    model->fate_count = FATE_MODEL;
    memcpy(model->fates, common_fates, sizeof common_fates);
    add_world_settings(model);
    preset->engine->describe(model);
    for (const struct PresetStandard *own = preset->standards; own && own->name; own++) {
        model->rows[settings_find(&model->settings, own->name)].standard = own->value;
    }
    add_columns(model);
    add_brushes(model);
    return model;
}

void model_destroy(Model *model) {
    pool_free(&model->pool);
    free(model->rows);
    free(model->columns);
    free(model);
}

uint32_t model_diet(const Model *model, const Settings *settings, uint32_t species,
                    uint32_t kinds[KINDS_MAX]) {
    return model->engine->web ? model->engine->web->diet(model, settings, species, kinds) : 0;
}

uint32_t model_links(const Model *model, const Settings *settings, FoodLink links[SPECIES_MAX]) {
    uint32_t count = 0;
    for (uint32_t s = 0; s < model->species_count; s++) {
        uint32_t kinds[KINDS_MAX];
        const uint32_t eaten = model_diet(model, settings, s, kinds);
        for (uint32_t i = 0; i < eaten; i++) {
            if (kinds[i] < model->species_count) {
                links[count++] = (FoodLink){kinds[i], s};
                break;
            }
        }
    }
    return count;
}

const char *model_kind_name(const Model *model, uint32_t kind) {
    if (kind >= model_kinds(model)) {
        return model->layers[kind - model_kinds(model)].name;
    }
    return kind < model->species_count ? model->species[kind].name
                                       : model->foods[kind - model->species_count].name;
}

const char *model_kind_plural(const Model *model, uint32_t kind) {
    if (kind >= model_kinds(model)) {
        return model->layers[kind - model_kinds(model)].name;
    }
    return kind < model->species_count ? model->species[kind].plural
                                       : model->foods[kind - model->species_count].plural;
}

uint32_t model_find_kind(const Model *model, const char *word) {
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        if (same_name(word, model_kind_name(model, kind)) ||
            same_name(word, model_kind_plural(model, kind))) {
            return kind;
        }
    }
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        if (plural_fits(model_kind_name(model, kind), word)) {
            return kind;
        }
    }
    return NONE;
}

uint32_t model_kind_named(const Model *model, const char *name) {
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        if (same_name(model_kind_name(model, kind), name)) {
            return kind;
        }
    }
    return NONE;
}

uint32_t model_find_key(const Model *model, uint32_t kind, const char *key) {
    char name[2 * NAME_TEXT];
    print_to(name, sizeof name, "%s.%s", model_kind_name(model, kind), key);
    return settings_find(&model->settings, name);
}

const KindSettings *model_kind_settings(const Model *model, uint32_t kind) {
    if (kind >= model_kinds(model)) {
        return &model->layers[kind - model_kinds(model)].settings;
    }
    return kind < model->species_count ? &model->species[kind].settings
                                       : &model->foods[kind - model->species_count].settings;
}

uint32_t model_kind_column(const Model *model, uint32_t kind) {
    if (kind >= model_kinds(model)) {
        return model->layers[kind - model_kinds(model)].column;
    }
    return kind < model->species_count ? model->species[kind].column
                                       : model->foods[kind - model->species_count].column;
}

void model_resolve(const Model *model, Settings *settings, bool running) {
    if (model->engine->rules) {
        model->engine->rules->resolve(model, settings, running);
    }
}

Habitat model_habitat(const Model *model, const Settings *settings, uint32_t kind) {
    const uint32_t row = model_kind_settings(model, kind)->habitat;
    return row ? list_mask(&model->rows[row], settings_text(settings, row)) : ANY_TERRAIN;
}

const char *model_idle(const Model *model, const Settings *settings, uint32_t setting) {
    const Setting *row = &model->rows[setting];
    if (row->needs) {
        return settings->values[settings_find(&model->settings, row->needs)] == 0 ? row->idle
                                                                                  : NULL;
    }
    return row->roles ? model->engine->web->idle(model, settings, row) : NULL;
}

static void take_old_standards(const Model *model, Settings *settings) {
    for (uint32_t i = 0; model->engine->old_standards && i < model->settings.count; i++) {
        const Setting *row = &model->rows[i];
        char text[2 * NAME_TEXT];
        print_to(text, sizeof text,
                 " %s%s=", row->owner ? likeness_names[model_likeness(model, row->owner - 1)] : "",
                 row->owner ? strchr(row->name, '.') : row->name);
        const char *found = strstr(model->engine->old_standards, text);
        Value value;
        Error never;
        if (found && sscanf(found + strlen(text), "%127s", text) == 1 &&
            value_parse(row, text, &value, &never)) {
            settings_put(&model->settings, settings, i, value);
        }
    }
}

void model_transfer_settings(const Model *model, Settings *settings, const Settings *known,
                             Codec *codec) {
    if (codec->mode == CODEC_READ && known && codec->version >= 3) {
        *settings = *known;
    } else if (codec->mode == CODEC_READ) {
        settings_reset(&model->settings, settings);
    }
    if (codec->version < 3) {
        take_old_standards(model, settings);
    }
    settings_transfer(&model->settings, settings, known, codec);
}

uint32_t model_add_setting(Model *model, Setting setting) {
    assert(model->settings.count < SETTINGS_MAX);
    const uint32_t index = model->settings.count++;
    model->settings.rows = model->rows = reallocate(model->rows, index + 1, sizeof setting);
    model->rows[index] = setting;
    return index;
}

void *model_allocate(Model *model, size_t count, size_t size) {
    return pool_allocate(&model->pool, count, size);
}

const char *model_text(Model *model, const char *pattern, ...) {
    char text[2 * VALUE_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    const size_t size = strlen(text) + 1;
    return memcpy(model_allocate(model, size, 1), text, size);
}
