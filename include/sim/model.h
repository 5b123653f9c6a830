/* What a model tells the rest of the program: a description that its engine makes at run time.
 * Nothing above this interface asks which model it has. A model has no globals, clock or I/O. */
#ifndef SIM_MODEL_H
#define SIM_MODEL_H

#include "base/value.h"
#include "sim/genetics.h"
#include "sim/terrain.h"

typedef struct World World;
typedef struct Model Model;

enum {
    SPECIES_MAX = 16,
    FOODS_MAX = 8,
    LAYERS_MAX = GRIDS_MAX,
    KINDS_MAX = SPECIES_MAX + FOODS_MAX + LAYERS_MAX,
    STATEMENTS_MAX = 200,
    BRUSHES_MAX = KINDS_MAX + TERRAINS + 3,
    COLUMNS_MAX = 264 + STATEMENTS_MAX,
    FACTS_MAX = 28,
    TRAITS_MAX = 48 + STATEMENTS_MAX
};

/* Every model's table of settings starts with these. */
enum { WORLD_WIDTH, WORLD_HEIGHT, WORLD_EDGES, WORLD_SEED, WORLD_SETTINGS };

#define SEED_MAX 9007199254740991.0 /* 2^53 - 1, so that a double holds any seed exactly */

extern const char *const edge_names[3];

typedef enum { GRAZER, HUNTER, OMNIVORE } Diet;

/* The settings that a species or a food may have. Each is 0 if it has not. */
typedef struct {
    uint32_t habitat; /* a list of terrain_names */
    uint32_t glyph, colour, sprite, start_in;
} KindSettings;

typedef struct {
    const char *name, *plural; /* "predator", "predators" */
    const char *cycle_prefix;  /* of a sweep's columns for its cycle with what it eats */
    uint32_t keys;             /* the setting at which its section starts */
    uint32_t start, cap;       /* its settings */
    uint32_t full;             /* the setting for the energy at which it stops eating */
    uint32_t column;           /* where it is counted */
    uint32_t marker; /* picks its shape and colour; below SPECIES_MAX, and no two have the same */
    Diet diet;
    KindSettings settings;
    bool blank; /* like an animal, and so with no way of life but its rules */
} Species;

typedef struct {
    const char *name, *plural; /* "plant", "plants" */
    uint32_t keys;             /* the setting at which its section starts */
    uint32_t sites;            /* the setting for their number */
    uint32_t column;           /* where the ripe ones are counted */
    KindSettings settings;
    uint32_t regrow; /* the setting for the seconds that one takes to ripen */
    uint32_t
        varieties; /* a setting, or 0: sites take turns, by id, among this many that look unlike */
    NumberText (*variety_name)(const World *world, uint32_t variety);
} FoodKind;

typedef struct {
    const char *name;
    uint32_t keys;           /* the setting at which its section starts */
    uint32_t top;            /* the setting for its `max` */
    uint32_t spread, growth; /* settings too */
    uint32_t column;         /* of its mean */
    KindSettings settings;
} LayerKind;

/* A way to die. */
typedef struct {
    const char *name;   /* "eaten" */
    const char *phrase; /* "were eaten" */
} Fate;

typedef enum {
    BRUSH_NONE,
    BRUSH_FEED,
    BRUSH_ADD,
    BRUSH_REMOVE,
    BRUSH_PAINT,
    BRUSH_LAYER
} BrushType;

typedef struct {
    BrushType type;
    uint32_t kind;    /* a food, a species, a layer or a terrain */
    const char *name; /* NULL for BRUSH_NONE, which only keeps a key free */
} Brush;

/* Two species whose counts may cycle together. */
typedef struct {
    uint32_t eaten, eater;
} FoodLink;

typedef enum { OF_WORLD, OF_SPECIES, OF_FOOD, OF_LAYER } ColumnScope;

/* A CSV column, after `step` and `time`. In an engine's table, %s in `name` and `needs` stands for
 * a kind, and neighbouring rows of one scope are repeated together for each kind. */
typedef struct Column Column;
struct Column {
    const char *name;
    ColumnScope scope;
    int32_t decimals;
    const char *unit; /* "count"; empty for a plain number */
    double (*measure)(const World *world, const Column *column);
    const char *help;
    uint32_t variant;  /* for `measure` */
    const char *needs; /* a setting that must not be 0 for it to be written; may be NULL */
    bool accumulates;  /* it counts events since step 0 */
    bool stated;       /* a settings file declares it, and `variant` is that statement */
    uint32_t subject;  /* the species or the food, in a model's copy */
    const char *kind;  /* its name; empty for the world */
};

/* For the rows of such a table. */
#define COUNTED 0, "count"
#define TOTAL(measure, ...) 0, "total so far", measure, __VA_ARGS__, .accumulates = true
double column_animals(const World *world, const Column *column);
double column_born(const World *world, const Column *column);
double column_deaths(const World *world,
                     const Column *column); /* `variant` has a bit for each fate */
double column_ripe(const World *world, const Column *column);

double column_layer(const World *world, const Column *column);

/* A column of --animals, after the traits. */
typedef struct {
    const char *name;
    NumberText (*field)(const World *world, uint32_t species, const Animal *animal);
    bool (*is_written)(const World *world); /* NULL for always */
} AnimalColumn;

/* A number that an animal inherits. */
typedef struct Trait Trait;
struct Trait {
    const char *name;
    double low, high; /* the range that mutation keeps to; NAN for a variable */
    uint32_t species;
    uint32_t kind; /* the engine's own number for it */
    bool whole;
    double (*of)(const World *world, const Animal *animal, const Trait *trait);
    size_t
        offset; /* of an int32_t in the record that holds it in ten-thousandths; 0 if none does */
    const char *variable; /* its plain name, if a settings file declares it; otherwise NULL */
};

/* What an activity looks like. */
typedef enum { MOOD_CALM, MOOD_FLEEING, MOOD_CHASING, MOOD_RESTING, MOODS } Mood;

/* Which of a model's columns a table has. */
typedef struct {
    bool has[COLUMNS_MAX];
} ColumnSet;

/* A line in the inspector. */
typedef struct {
    const char *label;
    char text[NAME_TEXT];
} Fact;

/* What an engine adds if its kinds are declared, and eat one another. Kinds count through the
 * species, and then the foods. */
typedef struct {
    uint32_t (*diet)(const Model *model, const Settings *settings, uint32_t species,
                     uint32_t kinds[KINDS_MAX]); /* returns how many it eats */
    bool (*check)(const Model *model, const Settings *settings, Error *error);
    /* Why a kind's setting has no effect, such as "it eats no food"; NULL if it has. */
    const char *(*idle)(const Model *model, const Settings *settings, const Setting *row);
    bool (*starves)(const Model *model, const Settings *settings,
                    uint32_t species);                                   /* for certain */
    uint32_t (*infect)(World *world, uint32_t count, const Place *near); /* returns how many */
    uint32_t (*allele)(const Animal *animal);                            /* 0 for none */
    /* The id of the animal that it is chasing or fleeing from; 0 for none. */
    uint64_t (*opponent)(const World *world, uint32_t species, const Animal *animal);
    bool (*traits_vary)(const World *world);
    void (*carry)(World *to, const World *from); /* its own state, to a world of other kinds */
} FoodWeb;

/* A word that formulas or rules are made of. */
typedef struct {
    const char *word, *form, *help; /* "chance", "chance(RATE)", and what it gives */
    bool is_action;
} Term;

enum { VOCABULARY_MAX = 128 };

/* What an engine adds if its settings can hold formulas and rules. */
typedef struct {
    /* Gives each formula of sliders its number; if `running`, not those that wait for a restart. */
    void (*resolve)(const Model *model, Settings *settings, bool running);
    /* Adds an Error for each thing that is allowed, but seldom meant. */
    void (*doubts)(const Model *model, const Settings *settings, Buffer *errors);
    void (*begin)(World *world); /* before anything is in it */
    void (*sow)(World *world);   /* starts a new world's variables and layers */
    /* Moves a place to where the kind may land: nearby if it was `chosen`. False if it may nowhere.
     */
    bool (*place)(World *world, uint32_t kind, Dice *dice, Place *place, bool chosen);
    /* From 0 to 1 for each animal or tile. False if the kind's colour has no `by`. */
    bool (*shade)(const World *world, uint32_t kind, double *shades);
    /* Those built in that a kind's section can use, or with NONE the world's. Returns how many. */
    uint32_t (*terms)(const Model *model, uint32_t kind, Term terms[VOCABULARY_MAX]);
} RuleHooks;

/* What is common to all the models that one engine makes. */
typedef struct {
    uint32_t steps_per_second;
    const char *const *activities; /* "grazing" */
    const Mood *moods;             /* for each activity; may be NULL */
    uint32_t activity_count;
    double width, height;           /* of the standard world */
    double brush_radius;            /* world units */
    size_t world_size, animal_size; /* of the records that begin with a World and an Animal */
    const Column *columns;          /* in the order of a CSV; a NULL name ends these two */
    const AnimalColumn *animal_columns;

    /* What saves before format 3 left unsaid, as " section.key=value ". A kind's section is named
     * after what it is like. It never changes. */
    const char *old_standards;

    const Genetics *genetics; /* any of these parts may be NULL */
    const FoodWeb *web;
    const RuleHooks *rules;

    /* Adds the model's own settings, species, foods, traits and fates. */
    void (*describe)(Model *model);
    void (*add_columns)(Model *model); /* after those of the table; may be NULL */

    /* The most animals of one species that keep a step within PAIR_LIMIT. */
    double (*crowd_limit)(const Model *model, const Space *space, const Settings *settings);

    void (*open)(World *world);      /* when the food has been placed */
    void (*configure)(World *world); /* follows the settings, and the populations' capacities */
    void (*start)(World *world);     /* when the founders have been added */
    void (*step)(World *world);
    void (*close)(World *world);

    /* Completes a newcomer that has an id and a place. */
    void (*init_animal)(World *world, uint32_t species, Animal *animal);
    void (*feed)(World *world, uint32_t food, Place centre, float radius);
    uint32_t (*facts)(const World *world, uint32_t species, const Animal *animal, Fact *facts);

    /* The state that World and Animal do not hold. */
    void (*transfer_animal)(Animal *animal, Codec *codec);
    void (*transfer_rest)(World *world, Codec *codec);
} Engine;

/* What a declared kind is like, in the end. */
typedef enum { LIKE_FOOD, LIKE_PREY, LIKE_PREDATOR, LIKE_ANIMAL, LIKE_LAYER, LIKENESSES } Likeness;

extern const char *const likeness_names[LIKENESSES + 1];

enum { KIND_LETTERS_MAX = 24, KIND_NAME = 4 * KIND_LETTERS_MAX + 4 };

typedef struct {
    char name[KIND_NAME], plural[KIND_NAME];
    uint32_t like;
} DeclaredKind;

typedef enum {
    STATEMENT_SLIDER,
    STATEMENT_LET,
    STATEMENT_OWN,
    STATEMENT_INHERIT,
    STATEMENT_RULE,
    STATEMENT_MEASURE,
    STATEMENT_TYPES
} StatementType;

extern const char *const statement_words[STATEMENT_TYPES + 1];

/* A name that a settings file declares. Its formula is the value of a setting. */
typedef struct {
    const char *section, *name; /* from text_keep() */
    StatementType type;
    double standard, low, high; /* of a slider; it has no range if `low` is the higher */
} Statement;

/* The name of its setting, such as moth.inherit_shade. */
static inline RangeText statement_setting(const Statement *statement) {
    RangeText name;
    print_to(name.text, sizeof name.text, "%s.%s%s", statement->section,
             statement->type == STATEMENT_INHERIT ? "inherit_" : "", statement->name);
    return name;
}

/* What a model has made of one. Each is NONE where it does not apply. */
typedef struct {
    uint32_t kind; /* whose section it is in */
    uint32_t setting, column;
    uint32_t twin;  /* the `inherit` of an `own`, and the other way round */
    uint32_t place; /* how many rules come before it in its section */
} Stated;

/* What `model = NAME` stands for. Each list may be NULL, or ends in a NULL name. */
typedef struct {
    const char *name;
    const Engine *engine;
    const DeclaredKind *kinds; /* that it starts with */
    uint32_t kind_count;
    const struct PresetStandard {
        const char *name;
        double value;
    } * standards;
    const struct PresetColumn {
        const char *name, *written; /* the second is NULL if it is the same */
    } * first_columns;
    const char *plain_cycle; /* the species whose cycle's columns in a sweep have no prefix */
} Preset;

/* All that it takes to make a model again. What is not in use is zero. */
typedef struct {
    const Preset *preset;
    uint32_t count;
    DeclaredKind kinds[KINDS_MAX]; /* after the preset's */
    uint32_t statement_count;
    Statement statements[STATEMENTS_MAX];
} Declaration;

/* It never changes once it is made: a world that gains or loses a kind gets another. */
struct Model {
    const char *name; /* the preset's, as is the next */
    const Engine *engine;
    Declaration declaration;
    uint32_t steps_per_second; /* the engine's, as is the next */
    const Genetics *genetics;
    SettingTable settings;
    Species species[SPECIES_MAX];
    FoodKind foods[FOODS_MAX];
    LayerKind layers[LAYERS_MAX];
    uint32_t layer_count;
    Stated *stated; /* for each statement */
    Column *columns;
    Trait traits[TRAITS_MAX];
    Fate fates[FATES_MAX];
    Brush brushes[BRUSHES_MAX]; /* in the order of their keys */
    uint32_t species_count, food_count, column_count, trait_count, fate_count, brush_count;
    uint32_t leading_trait; /* the one to chart first */

    /* Settings. Each is 0 if the model has no such thing. */
    uint32_t keys; /* where those of the engine's that belong to no kind start */
    uint32_t map;  /* one of map_names, or a file whose contents are a Terrain */
    uint32_t tile; /* the size of a layer's tiles */
    uint32_t year; /* its length in seconds */
    uint32_t host; /* 1 + the species that has the disease */

    Setting *rows; /* of `settings` */
    Pool pool;
};

Model *model_create(const Declaration *declaration);
void model_destroy(Model *model);

/* Each species that eats another, with the first that it eats. Returns how many there are. */
uint32_t model_links(const Model *model, const Settings *settings, FoodLink links[SPECIES_MAX]);

/* As in FoodWeb. */
uint32_t model_diet(const Model *model, const Settings *settings, uint32_t species,
                    uint32_t kinds[KINDS_MAX]);

/* Kinds count through the species, the foods and then the layers. This leaves the layers out. */
static inline uint32_t model_kinds(const Model *model) {
    return model->species_count + model->food_count;
}

static inline uint32_t model_all_kinds(const Model *model) {
    return model_kinds(model) + model->layer_count;
}

static inline Likeness model_likeness(const Model *model, uint32_t kind) {
    if (kind >= model->species_count) {
        return kind >= model_kinds(model) ? LIKE_LAYER : LIKE_FOOD;
    }
    if (model->species[kind].blank) {
        return LIKE_ANIMAL;
    }
    return model->species[kind].diet == HUNTER ? LIKE_PREDATOR : LIKE_PREY;
}

/* Whether it has more kinds than its preset, or statements. */
static inline bool model_has_own_kinds(const Model *model) {
    return model->declaration.count + model->declaration.statement_count > 0;
}

/* Of a web, in the order of declaring, from the preset's first. */
static inline const DeclaredKind *model_declared_kind(const Model *model, uint32_t index) {
    const Preset *preset = model->declaration.preset;
    return index < preset->kind_count ? &preset->kinds[index]
                                      : &model->declaration.kinds[index - preset->kind_count];
}

/* Any letter case. NONE if there is no such thing. */
uint32_t model_kind_named(const Model *model, const char *name);
uint32_t model_find_key(const Model *model, uint32_t kind, const char *key);
uint32_t model_find_column(const Model *model, const char *name);

const char *model_kind_plural(const Model *model, uint32_t kind);
const char *model_kind_name(const Model *model, uint32_t kind);
uint32_t model_kind_column(const Model *model, uint32_t kind); /* its count, or its mean */
const KindSettings *model_kind_settings(const Model *model, uint32_t kind);
Habitat model_habitat(const Model *model, const Settings *settings, uint32_t kind);

/* By its name or its plural, or else by a plural that fits its name. NONE if there is none. */
uint32_t model_find_kind(const Model *model, const char *word);

/* What a column that asks for `name` is called: the same, but that a sweep has its own `seed`. */
const char *model_column_name(const char *name);

/* Why a setting has no effect; NULL if it has. */
const char *model_idle(const Model *model, const Settings *settings, uint32_t setting);

/* As in RuleHooks. It is due whenever a setting has changed. */
void model_resolve(const Model *model, Settings *settings, bool running);

/* As settings_transfer(), but reading sets them all. */
void model_transfer_settings(const Model *model, Settings *settings, const Settings *known,
                             Codec *codec);

/* Adds the columns that these settings call for. */
void model_want_columns(const Model *model, const Settings *settings, ColumnSet *set);

/* For engines. What is added gets the next index, which is returned. */
uint32_t model_add_setting(Model *model, Setting setting);
uint32_t model_add_column(Model *model, Column column);

/* For model_create(). */

/* Memory and text that last as long as the model. */
void *model_allocate(Model *model, size_t count, size_t size);
const char *model_text(Model *model, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* The most pairs that one kind of search may compare in a step, with animals spread evenly and
 * each searching the square around its longest radius. Pairs of a grazer and a food site count in
 * the same way. Animals that bunch together cost more than this assumes. */
#define PAIR_LIMIT 1e8

#endif
