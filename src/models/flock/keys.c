#include "keys.h"

enum { PREY_ONLY = 1 << GRAZER, PREDATORS_ONLY = 1 << HUNTER, BOTH = PREY_ONLY | PREDATORS_ONLY };

// clang-format off
static const Setting food_keys[FOOD_KEYS] = {
    SETTING_ROW(FOOD_SITES, "sites", "Places where food grows",
                WHOLE(450, 0, 1e6, 2000, NULL), .at_restart = true)
    SETTING_ROW(FOOD_REGROW, "regrow", "Time for eaten food to ripen again",
                REAL(18, 0, 1e6, 80, "s"))
    SETTING_ROW(FOOD_ENERGY, "energy", "Energy in one morsel", REAL(9, 0, 1e6, 40, "energy"))
};
// clang-format on

static const struct {
    uint32_t diets;
    double predator_standard, predator_slider;
    Setting row;
} species_keys[SPECIES_KEYS] = {
#define KEY(id, key, diets, standard, slider, text, ...)                                           \
    [id] = {diets, standard, slider, {.name = (key), .help = (text), __VA_ARGS__}},
#include "species_keys.def"
#undef KEY
};

static bool has_key(Diet diet, uint32_t key) {
    return species_keys[key].diets >> diet & 1;
}

static uint32_t add_row(Model *model, const char *section, Setting row) {
    row.name = model_text(model, "%s.%s", section, row.name);
    row.ceiling = row.ceiling ? model_text(model, "%s.%s", section, row.ceiling) : NULL;
    return model_add_setting(model, row);
}

void flock_add_food(Model *model, const char *name) {
    model->foods[model->food_count++] = (FoodKind){name, name, .sites = model->settings.count};
    for (uint32_t key = 0; key < FOOD_KEYS; key++) {
        add_row(model, name, food_keys[key]);
    }
}

void flock_add_species(Model *model, const char *name, const char *plural, Diet diet) {
    uint32_t indices[SPECIES_KEYS];
    for (uint32_t key = 0; key < SPECIES_KEYS; key++) {
        Setting row = species_keys[key].row;
        if (diet == HUNTER) {
            row.standard = species_keys[key].predator_standard;
            row.slider = species_keys[key].predator_slider;
        }
        indices[key] = has_key(diet, key) ? add_row(model, name, row) : NONE;
    }
    model->species[model->species_count] = (Species){.name = name,
                                                     .plural = plural,
                                                     .cycle_prefix = "",
                                                     .start = indices[START],
                                                     .cap = indices[CAP],
                                                     .full = indices[SATED_ENERGY],
                                                     .marker = model->species_count,
                                                     .diet = diet};
    model->species_count++;
}

void species_values(const Model *model, const Settings *settings, uint32_t species,
                    double values[SPECIES_KEYS]) {
    const double *next = &settings->values[model->species[species].start];
    for (uint32_t key = 0; key < SPECIES_KEYS; key++) {
        values[key] = has_key(model->species[species].diet, key) ? *next++ : 0;
    }
}
