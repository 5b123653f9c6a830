#include "keys.h"

#include "base/appearance.h"

#include <string.h>

enum { HUNTS_OR_FLEES = HUNTS | FLEES };

static const Setting world_keys[WORLD_KEYS] = {
#define SETTING SETTING_ROW
#include "world_keys.def"
#undef SETTING
};

static const struct {
    uint32_t roles;
    double predator_standard, predator_slider;
    Setting row;
} species_keys[SPECIES_KEYS] = {
#define KEY(id, key, roles, standard, slider, text, ...)                                           \
    [id] = {roles, standard, slider, {.name = (key), .help = (text), __VA_ARGS__}},
#include "species_keys.def"
#undef KEY
};

static uint32_t add_row(Model *model, const char *section, Setting row) {
    row.name = model_text(model, "%s.%s", section, row.name);
    row.ceiling = row.ceiling ? model_text(model, "%s.%s", section, row.ceiling) : NULL;
    return model_add_setting(model, row);
}

/* Returns the index of the first. */
static uint32_t add_rows(Model *model, const char *section, WorldKey first, WorldKey last) {
    const uint32_t index = model->settings.count;
    for (uint32_t key = first; key <= last; key++) {
        add_row(model, section, world_keys[key]);
    }
    return index;
}

/* Prey eat the first food, and predators the first that is like prey. */
static const char *standard_diet(const Model *model, Diet diet) {
    for (uint32_t s = 0; diet == HUNTER && s < model->species_count; s++) {
        if (model->species[s].diet == GRAZER) {
            return model->species[s].name;
        }
    }
    return diet == GRAZER && model->food_count > 0 ? model->foods[0].name : "";
}

static void add_species_rows(Model *model, Species *species, const char *const *kind_names,
                             bool declared) {
    const bool hunter = species->diet == HUNTER;
    const uint32_t first = model->settings.count;
    for (uint32_t key = 0; key < SPECIES_KEYS; key++) {
        Setting row = species_keys[key].row;
        row.standard = hunter ? species_keys[key].predator_standard : row.standard;
        row.slider = hunter ? species_keys[key].predator_slider : row.slider;
        add_row(model, species->name, row);
    }
    if (declared) {
        Setting *cap = &model->rows[first + CAP];
        cap->old_standard = cap->standard;
        cap->standard = (double)INFINITY;
    }
    model->rows[first + EATS].choices = kind_names;
    model->rows[first + EATS].standard_text = standard_diet(model, species->diet);
    model->rows[first + LIVES_ON].standard_text = hunter ? "ground, sand" : "ground, sand, thicket";
    species->start = first + START;
    species->cap = first + CAP;
    species->full = first + SATED_ENERGY;
    species->settings = (KindSettings){first + LIVES_ON, first + GLYPH, first + COLOUR};
}

/* Grazers take the even markers and hunters the odd ones, for as long as there are any. */
static uint32_t free_marker(const Model *model, Diet diet) {
    uint32_t taken = 0;
    for (uint32_t s = 0; s < model->species_count; s++) {
        taken |= 1U << model->species[s].marker;
    }
    for (uint32_t i = 0;; i++) {
        const uint32_t marker = (2 * i + (diet == HUNTER) + (2 * i >= SPECIES_MAX)) % SPECIES_MAX;
        if (!(taken >> marker & 1)) {
            return marker;
        }
    }
}

static void name_kind(Model *model, const DeclaredKind *kind) {
    const char *name = model_text(model, "%s", kind->name);
    const char *plural = model_text(model, "%s", kind->plural);
    const Diet diet = kind->like == LIKE_PREDATOR ? HUNTER : GRAZER;
    if (kind->like == LIKE_FOOD) {
        model->foods[model->food_count++] = (FoodKind){.name = name, .plural = plural};
        return;
    }
    const Species species = {name, plural, model_text(model, "%s_", name),
                             .marker = free_marker(model, diet), .diet = diet};
    model->species[model->species_count++] = species;
}

static void add_disease_rows(Model *model) {
    const char **hosts = model_allocate(model, SPECIES_MAX + 2, sizeof(char *));
    hosts[0] = "none";
    for (uint32_t s = 0; s < model->species_count; s++) {
        hosts[s + 1] = model->species[s].name;
    }
    model->host = add_rows(model, "disease", DISEASE_HOST, DISEASE_IMMUNITY);
    model->rows[model->host].choices = hosts;
    model->rows[model->host].max = model->rows[model->host].slider = model->species_count;
}

void flock_add_kinds(Model *model, const DeclaredKind *kinds, uint32_t count) {
    const char **names = model_allocate(model, KINDS_MAX + 1, sizeof(char *));
    for (uint32_t i = 0; i < count; i++) {
        name_kind(model, &kinds[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        names[i] = model_kind_name(model, i);
    }
    model->map = model_add_setting(
        model, (Setting){"world.map", "The terrain", .choices = map_names, .standard_text = "none",
                         .type = SETTING_TEXT, .at_restart = true, .names_file = true});
    for (FoodKind *food = model->foods; food < model->foods + model->food_count; food++) {
        const uint32_t first = food->sites = add_rows(model, food->name, FOOD_SITES, FOOD_COLOUR);
        food->regrow = first + FOOD_REGROW;
        food->settings =
            (KindSettings){first + FOOD_GROWS_ON, first + FOOD_GLYPH, first + FOOD_COLOUR};
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const bool declared = s >= 2 || count == model->declaration.count;
        add_species_rows(model, &model->species[s], names, declared);
    }
    model->year = add_rows(model, "season", SEASON_LENGTH, SEASON_STRENGTH);
    add_disease_rows(model);
}

static uint32_t eats_row(const Model *model, uint32_t species) {
    return model->species[species].start - START + EATS;
}

uint32_t flock_meals(const Model *model, const Settings *settings, uint32_t species,
                     ListItem meals[KINDS_MAX]) {
    const uint32_t row = eats_row(model, species);
    const char *text = settings_text(&model->settings, settings, row);
    uint32_t count = 0;
    for (ListItem meal; list_next(&model->rows[row], &text, &meal);) {
        const double usual =
            meal.choice < model->species_count
                ? species_values(model, settings, species)[MEAL]
                : food_value(model, settings, meal.choice - model->species_count, FOOD_ENERGY);
        meals[count++] = (ListItem){meal.choice, isnan(meal.amount) ? usual : meal.amount};
    }
    return count;
}

uint32_t flock_diet(const Model *model, const Settings *settings, uint32_t species,
                    uint32_t kinds[KINDS_MAX]) {
    ListItem meals[KINDS_MAX];
    const uint32_t count = flock_meals(model, settings, species, meals);
    for (uint32_t i = 0; i < count; i++) {
        kinds[i] = meals[i].choice;
    }
    return count;
}

static uint32_t eaten_by(const Model *model, const Settings *settings, uint32_t species) {
    const uint32_t row = eats_row(model, species);
    return list_mask(&model->rows[row], settings_text(&model->settings, settings, row));
}

static bool has_map(const Model *model, const Settings *settings) {
    return strcmp(settings_text(&model->settings, settings, model->map), *map_names) != 0;
}

uint32_t flock_roles(const Model *model, const Settings *settings, uint32_t species) {
    const uint32_t eaten = eaten_by(model, settings, species);
    uint32_t roles = ALWAYS;
    roles |= eaten >> model->species_count ? GRAZES : 0;
    roles |= eaten & ((1U << model->species_count) - 1) ? HUNTS : 0;
    roles |= species_values(model, settings, species)[FLOCKING_WEIGHT] > 0 ? FLOCKS : 0;
    roles |= has_map(model, settings) ? ON_MAP : 0;
    for (uint32_t s = 0; s < model->species_count; s++) {
        roles |= eaten_by(model, settings, s) >> species & 1 ? FLEES : 0;
    }
    return roles;
}

bool flock_check(const Model *model, const Settings *settings, Error *error) {
    for (uint32_t s = 0; s < model->species_count; s++) {
        if (eaten_by(model, settings, s) >> s & 1) {
            const char *name = model->rows[eats_row(model, s)].name;
            error_set(error, "%s: a species cannot eat its own kind", name);
            error->setting = name;
            return false;
        }
    }
    return model->species_count > 0 ||
           refuse(error, "a web needs a species: add a section with 'like = prey'");
}

bool flock_starves(const Model *model, const Settings *settings, uint32_t species) {
    const double *set = species_values(model, settings, species);
    ListItem meals[KINDS_MAX];
    const uint32_t count = flock_meals(model, settings, species, meals);
    bool starves = set[BURN] > 0 && (set[START] > 0 || set[MIGRANTS] > 0);
    for (const ListItem *meal = meals; meal < meals + count; meal++) {
        const bool exists =
            meal->choice < model->species_count ||
            food_value(model, settings, meal->choice - model->species_count, FOOD_SITES) > 0;
        starves &= !exists || meal->amount == 0 ||
                   !(model_habitat(model, settings, species) &
                     model_habitat(model, settings, meal->choice));
    }
    return starves;
}

const char *flock_idle(const Model *model, const Settings *settings, uint32_t setting) {
    static const char *const reasons[ALWAYS] = {
        [GRAZES] = "it eats no food",   [HUNTS] = "it hunts nothing",
        [FLEES] = "nothing hunts it",   [HUNTS_OR_FLEES] = "it neither hunts nor is hunted",
        [FLOCKS] = "its flocking is 0", [ON_MAP] = "there is no map"};
    if (setting > model->year && setting != model->host) {
        const bool of_disease = setting > model->host;
        const char *reason = of_disease ? "there is no host" : "there are no seasons";
        return settings->values[of_disease ? model->host : model->year] == 0 ? reason : NULL;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const uint32_t key = setting - (model->species[s].start - START);
        if (key < SPECIES_KEYS && species_keys[key].roles != ALWAYS) {
            const uint32_t roles = species_keys[key].roles;
            return roles & flock_roles(model, settings, s) ? NULL : reasons[roles];
        }
    }
    const bool grows_on = model->rows[setting].choices == terrain_names;
    return grows_on && !has_map(model, settings) ? reasons[ON_MAP] : NULL;
}
