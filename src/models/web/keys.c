#include "keys.h"

#include "base/appearance.h"

#include <string.h>

enum { HUNTS_OR_FLEES = HUNTS | FLEES };

#define WITH_SEASONS .needs = "season.length", .idle = "there are no seasons"
#define WITH_HOST .needs = "disease.host", .idle = "there is no host"
#define CONDITION(use)                                                                             \
    .type = SETTING_TEXT, .choices = no_file, .standard_text = "none", .formula = (use)

static const char *const no_file[] = {"none", NULL};

static const Setting layer_keys[LAYER_KEYS] = {
#define SETTING SETTING_ROW
#include "layer_keys.def"
#undef SETTING
};

static const Setting food_keys[FOOD_KEYS] = {
#define SETTING SETTING_ROW
#include "food_keys.def"
#undef SETTING
};

static const Setting world_keys[WORLD_KEYS] = {
#define SETTING SETTING_ROW
#include "world_keys.def"
#undef SETTING
};

static const struct {
    double predator_standard, predator_slider;
    Setting row;
} species_keys[SPECIES_KEYS] = {
#define KEY(id, key, when, standard, slider, text, ...)                                            \
    [id] = {standard, slider, {.name = (key), .help = (text), .roles = (when), __VA_ARGS__}},
#include "species_keys.def"
#undef KEY
};

static Setting taking_formulas(Setting row) {
    const FormulaUse usual = row.type == SETTING_REAL ? FORMULA_EACH : FORMULA_FIXED;
    row.formula = row.formula || row.type > SETTING_WHOLE || row.syntax ? row.formula : usual;
    return row;
}

static void add_row(Model *model, uint32_t kind, Setting row) {
    const char *section = model_kind_name(model, kind);
    row.name = model_text(model, "%s.%s", section, row.name);
    row.ceiling = row.ceiling ? model_text(model, "%s.%s", section, row.ceiling) : NULL;
    row.owner = kind + 1;
    model_add_setting(model, taking_formulas(row));
}

static void add_food_rows(Model *model, uint32_t index) {
    FoodKind *food = &model->foods[index];
    const uint32_t first = food->keys = model->settings.count;
    for (uint32_t key = 0; key < FOOD_KEYS; key++) {
        add_row(model, model->species_count + index, food_keys[key]);
    }
    food->sites = first + FOOD_SITES;
    food->regrow = first + FOOD_REGROW;
    food->settings = (KindSettings){first + FOOD_GROWS_ON, first + FOOD_GLYPH, first + FOOD_COLOUR,
                                    0, first + FOOD_START_IN};
}

static void add_layer_rows(Model *model, uint32_t index) {
    LayerKind *layer = &model->layers[index];
    const uint32_t first = layer->keys = model->settings.count;
    for (uint32_t key = 0; key < LAYER_KEYS; key++) {
        add_row(model, model_kinds(model) + index, layer_keys[key]);
    }
    model->rows[first + LAYER_MAP].grid = index + 1;
    layer->top = first + LAYER_MAX;
    layer->spread = first + LAYER_SPREAD;
    layer->growth = first + LAYER_GROWTH;
    layer->settings = (KindSettings){first + LAYER_GROWS_ON, .colour = first + LAYER_COLOUR};
}

static void make_blank(Setting *rows) {
    static const SpeciesKey none[] = {BURN, BIRTH_RATE, PERSONAL_SPACE, FLOCKING_WEIGHT, SEPARATION,
                                      FEAR, WANDER,     BREED_ENERGY,   MATURITY,        COOLDOWN};
    for (size_t i = 0; i < COUNT(none); i++) {
        rows[none[i]].standard = 0;
    }
    rows[SPEED].standard = 40;
    rows[START].standard = 100;
    rows[EATS].standard_text = "";
    rows[LIVES_ON].standard_text = layer_keys[LAYER_GROWS_ON].standard_text;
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

static void add_species_rows(Model *model, uint32_t index, const char *const *kind_names) {
    Species *species = &model->species[index];
    const bool hunter = species->diet == HUNTER;
    const uint32_t first = species->keys = model->settings.count;
    for (uint32_t key = 0; key < SPECIES_KEYS; key++) {
        Setting row = species_keys[key].row;
        row.standard = hunter ? species_keys[key].predator_standard : row.standard;
        row.slider = hunter ? species_keys[key].predator_slider : row.slider;
        add_row(model, index, row);
    }
    model->rows[first + EATS].choices = kind_names;
    model->rows[first + EATS].standard_text = standard_diet(model, species->diet);
    model->rows[first + LIVES_ON].standard_text = hunter ? "ground, sand" : "ground, sand, thicket";
    if (species->blank) {
        make_blank(&model->rows[first]);
    }
    species->start = first + START;
    species->cap = first + CAP;
    species->full = first + SATED_ENERGY;
    species->settings = (KindSettings){first + LIVES_ON, first + GLYPH, first + COLOUR,
                                       first + SPRITE, first + START_IN};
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
    if (kind->like == LIKE_LAYER) {
        model->layers[model->layer_count++] = (LayerKind){.name = name};
        return;
    }
    const char *plain = model->declaration.preset->plain_cycle;
    const Species species = {name,
                             plural,
                             plain && strcmp(name, plain) == 0 ? ""
                                                               : model_text(model, "%s_", name),
                             .marker = free_marker(model, diet),
                             .diet = diet,
                             .blank = kind->like == LIKE_ANIMAL};
    model->species[model->species_count++] = species;
}

static void add_world_rows(Model *model) {
    const char **hosts = model_allocate(model, SPECIES_MAX + 2, sizeof(char *));
    hosts[0] = "none";
    for (uint32_t s = 0; s < model->species_count; s++) {
        hosts[s + 1] = model->species[s].name;
    }
    model->keys = model->settings.count;
    for (uint32_t key = 0; key < WORLD_KEYS; key++) {
        model_add_setting(model, taking_formulas(world_keys[key]));
    }
    model->year = model->keys + SEASON_LENGTH;
    model->host = model->keys + DISEASE_HOST;
    model->rows[model->host].choices = hosts;
    model->rows[model->host].max = model->rows[model->host].slider = model->species_count;
}

void web_add_kinds(Model *model, void (*add_statements)(Model *model, uint32_t kind)) {
    const Preset *preset = model->declaration.preset;
    const char **names = model_allocate(model, KINDS_MAX + 1, sizeof(char *));
    for (uint32_t i = 0; i < preset->kind_count + model->declaration.count; i++) {
        name_kind(model, model_declared_kind(model, i));
    }
    for (uint32_t i = 0; i < model_all_kinds(model); i++) {
        names[i] = model_kind_name(model, i);
    }
    model->map = model_add_setting(
        model, (Setting){"world.map", "The terrain", .choices = map_names, .standard_text = "none",
                         .type = SETTING_TEXT, .at_restart = true, .names_file = true});
    model->tile = model_add_setting(model, (Setting){"world.tile", "Size of a layer's tiles",
                                                     REAL(8, 0.01, 1e6, 32, "units"),
                                                     .at_restart = true, .formula = FORMULA_FIXED});
    model->rows[WORLD_WIDTH].formula = model->rows[WORLD_HEIGHT].formula = FORMULA_FIXED;
    add_statements(model, NONE);
    for (uint32_t l = 0; l < model->layer_count; l++) {
        add_layer_rows(model, l);
        add_statements(model, model_kinds(model) + l);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        add_food_rows(model, f);
        add_statements(model, model->species_count + f);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        add_species_rows(model, s, names);
        add_statements(model, s);
    }
    add_world_rows(model);
}

static uint32_t eats_row(const Model *model, uint32_t species) {
    return model->species[species].keys + EATS;
}

/* For a meal that the list gives no amount. */
static uint32_t energy_row(const Model *model, uint32_t species, uint32_t kind) {
    if (kind >= model_kinds(model)) {
        return model->layers[kind - model_kinds(model)].keys + LAYER_ENERGY;
    }
    return kind < model->species_count
               ? model->species[species].keys + MEAL
               : model->foods[kind - model->species_count].keys + FOOD_ENERGY;
}

uint32_t web_meals(const Model *model, const Settings *settings, uint32_t species,
                   ListItem meals[KINDS_MAX]) {
    const uint32_t row = eats_row(model, species);
    const char *text = settings_text(settings, row);
    uint32_t count = 0;
    for (ListItem meal; list_next(&model->rows[row], &text, &meal);) {
        const uint32_t usual = energy_row(model, species, meal.choice);
        const bool varies = settings->texts[usual] && model->rows[usual].formula == FORMULA_EACH;
        meals[count++] = (ListItem){
            meal.choice, isnan(meal.amount) && !varies ? settings->values[usual] : meal.amount};
    }
    return count;
}

uint32_t web_diet(const Model *model, const Settings *settings, uint32_t species,
                  uint32_t kinds[KINDS_MAX]) {
    ListItem meals[KINDS_MAX];
    const uint32_t count = web_meals(model, settings, species, meals);
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        kinds[listed] = meals[i].choice;
        listed += meals[i].choice < model_kinds(model);
    }
    return listed;
}

static uint32_t eaten_by(const Model *model, const Settings *settings, uint32_t species) {
    const uint32_t row = eats_row(model, species);
    return list_mask(&model->rows[row], settings_text(settings, row));
}

bool web_eats_layers(const Model *model, const Settings *settings, uint32_t species) {
    return eaten_by(model, settings, species) >> model_kinds(model);
}

static bool has_map(const Model *model, const Settings *settings) {
    return strcmp(settings_text(settings, model->map), *map_names) != 0;
}

uint32_t web_roles(const Model *model, const Settings *settings, uint32_t species) {
    const uint32_t eaten = eaten_by(model, settings, species);
    uint32_t roles = ALWAYS;
    roles |= eaten >> model->species_count ? GRAZES : 0;
    roles |= eaten & ((1U << model->species_count) - 1) ? HUNTS : 0;
    const uint32_t keys = model->species[species].keys;
    const bool flocks =
        settings->values[keys + FLOCKING_WEIGHT] > 0 || settings->texts[keys + FLOCKING_WEIGHT];
    roles |= flocks || strcmp(settings_text(settings, keys + MATES), "none") != 0 ? FLOCKS : 0;
    roles |= web_eats_layers(model, settings, species) ? BITES : 0;
    roles |= has_map(model, settings) ? ON_MAP : 0;
    for (uint32_t s = 0; s < model->species_count; s++) {
        roles |= eaten_by(model, settings, s) >> species & 1 ? FLEES : 0;
    }
    return roles;
}

bool web_check(const Model *model, const Settings *settings, Error *error) {
    for (uint32_t s = 0; s < model->species_count; s++) {
        if (eaten_by(model, settings, s) >> s & 1) {
            const char *name = model->rows[eats_row(model, s)].name;
            error_set(error, "%s: a species cannot eat its own kind", name);
            error->setting = name;
            return false;
        }
        ListItem meals[KINDS_MAX];
        for (uint32_t i = web_meals(model, settings, s, meals); i-- > 0;) {
            if (meals[i].choice >= model_kinds(model) && meals[i].amount == 0) {
                error_set(error, "%s can be eaten only if it has an energy, as in 'energy = 10'",
                          model_kind_name(model, meals[i].choice));
                error->setting = model->rows[eats_row(model, s)].name;
                return false;
            }
        }
    }
    return model->species_count + model->layer_count > 0 ||
           refuse(error, "a web needs a species or a layer: add a section with 'like = prey'");
}

bool web_starves(const Model *model, const Settings *settings, uint32_t species) {
    const double *set = species_values(model, settings, species);
    ListItem meals[KINDS_MAX];
    const uint32_t count = web_meals(model, settings, species, meals);
    bool starves = set[BURN] > 0 && (set[START] > 0 || set[MIGRANTS] > 0) &&
                   model->declaration.statement_count + model->layer_count == 0;
    for (const ListItem *meal = meals; starves && meal < meals + count; meal++) {
        const bool exists =
            meal->choice < model->species_count ||
            food_value(model, settings, meal->choice - model->species_count, FOOD_SITES) > 0;
        starves &= !exists || meal->amount == 0 ||
                   !(model_habitat(model, settings, species) &
                     model_habitat(model, settings, meal->choice));
    }
    return starves;
}

const char *web_idle(const Model *model, const Settings *settings, const Setting *row) {
    static const char *const reasons[ALWAYS] = {
        [GRAZES] = "it eats no food",   [HUNTS] = "it hunts nothing",
        [FLEES] = "nothing hunts it",   [HUNTS_OR_FLEES] = "it neither hunts nor is hunted",
        [FLOCKS] = "its flocking is 0", [ON_MAP] = "there is no map",
        [BITES] = "it eats no layer"};
    const uint32_t kind = row->owner - 1;
    const uint32_t of_food = has_map(model, settings) ? ON_MAP : 0;
    const uint32_t roles = kind < model->species_count ? web_roles(model, settings, kind) : of_food;
    return row->roles & roles ? NULL : reasons[row->roles];
}
