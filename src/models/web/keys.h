/* The settings of a web: a section for each food and species, the seasons and the disease. */
#ifndef MODELS_WEB_KEYS_H
#define MODELS_WEB_KEYS_H

#include "sim/model.h"

enum { ALLELES_MAX = 10000 };

typedef enum {
#define SETTING SETTING_ID
#include "food_keys.def"
#undef SETTING
    FOOD_KEYS
} FoodKey;

typedef enum {
#define SETTING SETTING_ID
#include "world_keys.def"
#undef SETTING
    WORLD_KEYS
} WorldKey;

typedef enum {
#define SETTING SETTING_ID
#include "layer_keys.def"
#undef SETTING
    LAYER_KEYS
} LayerKey;

typedef enum {
#define KEY(id, ...) id,
#include "species_keys.def"
#undef KEY
    SPECIES_KEYS
} SpeciesKey;

/* Adds the kinds, and all the settings. */
void web_add_kinds(Model *model, void (*add_statements)(Model *model, uint32_t kind));

/* What can differ from animal to animal: a SpeciesKey, SPECIES_KEYS + a WorldKey, and its own urge.
 */
enum { URGE_X = SPECIES_KEYS + WORLD_KEYS, URGE_Y, TUNED_KEYS };

/* NONE for an urge. */
static inline uint32_t tuned_setting(const Model *model, uint32_t species, uint32_t key) {
    if (key < SPECIES_KEYS) {
        return model->species[species].keys + key;
    }
    return key < URGE_X ? model->keys + key - SPECIES_KEYS : NONE;
}

bool web_eats_layers(const Model *model, const Settings *settings, uint32_t species);

/* By SpeciesKey. */
static inline const double *species_values(const Model *model, const Settings *settings,
                                           uint32_t species) {
    return &settings->values[model->species[species].keys];
}

static inline double food_value(const Model *model, const Settings *settings, uint32_t food,
                                FoodKey key) {
    return settings->values[model->foods[food].keys + key];
}

static inline double world_value(const Model *model, const Settings *settings, WorldKey key) {
    return settings->values[model->keys + key];
}

/* The kinds that it eats, each with its energy, or NAN where a formula gives that. Returns how many
 * there are. */
uint32_t web_meals(const Model *model, const Settings *settings, uint32_t species,
                   ListItem meals[KINDS_MAX]);

/* What a species does, and so which of its keys have an effect. */
enum { GRAZES = 1, HUNTS = 2, FLEES = 4, FLOCKS = 8, ON_MAP = 16, BITES = 32, ALWAYS = 64 };
uint32_t web_roles(const Model *model, const Settings *settings, uint32_t species);

/* For the FoodWeb. */
uint32_t web_diet(const Model *model, const Settings *settings, uint32_t species,
                  uint32_t kinds[KINDS_MAX]);
bool web_check(const Model *model, const Settings *settings, Error *error);
bool web_starves(const Model *model, const Settings *settings, uint32_t species);
const char *web_idle(const Model *model, const Settings *settings, const Setting *row);

#endif
