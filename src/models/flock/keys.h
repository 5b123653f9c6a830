/* The settings of the flock model: a section for each food and species, from one table of keys. */
#ifndef MODELS_FLOCK_KEYS_H
#define MODELS_FLOCK_KEYS_H

#include "sim/model.h"

enum { PREY, PREDATOR, SPECIES_COUNT };

typedef enum { FOOD_SITES, FOOD_REGROW, FOOD_ENERGY, FOOD_KEYS } FoodKey;

typedef enum {
#define KEY(id, ...) id,
#include "species_keys.def"
#undef KEY
    SPECIES_KEYS
} SpeciesKey;

/* Each adds a section of settings, and the kind that they are for. */
void flock_add_food(Model *model, const char *name);
void flock_add_species(Model *model, const char *name, const char *plural, Diet diet);

static inline double food_value(const Model *model, const Settings *settings, FoodKey key) {
    return settings->values[model->foods[0].sites + key];
}

/* By SpeciesKey. A key that the species lacks is 0. */
void species_values(const Model *model, const Settings *settings, uint32_t species,
                    double values[SPECIES_KEYS]);

#endif
