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
    SPECIES_MAX = 8,
    FOODS_MAX = 4,
    KINDS_MAX = SPECIES_MAX + FOODS_MAX,
    BRUSHES_MAX = 20,
    COLUMNS_MAX = 128,
    FACTS_MAX = 8,
    TRAITS_MAX = 32
};

/* Every model's table of settings starts with these. */
enum { WORLD_WIDTH, WORLD_HEIGHT, WORLD_EDGES, WORLD_SEED, WORLD_SETTINGS };

#define SEED_MAX 9007199254740991.0 /* 2^53 - 1, so that a double holds any seed exactly */

extern const char *const edge_names[3];

typedef enum { GRAZER, HUNTER, OMNIVORE } Diet;

/* The settings that a species or a food may have. Each is 0 if it has not. */
typedef struct {
    uint32_t habitat; /* a list of terrain_names */
    uint32_t glyph, colour;
} KindSettings;

typedef struct {
    const char *name, *plural; /* "predator", "predators" */
    const char *cycle_prefix;  /* of a sweep's columns for its cycle with what it eats */
    uint32_t start, cap;       /* its settings */
    uint32_t full;             /* the setting for the energy at which it stops eating */
    uint32_t column;           /* where it is counted */
    uint32_t marker; /* picks its shape and colour; below SPECIES_MAX, and no two have the same */
    Diet diet;
    KindSettings settings;
} Species;

typedef struct {
    const char *name, *plural; /* "plant", "plants" */
    uint32_t sites;            /* the setting for their number */
    uint32_t column;           /* where the ripe ones are counted */
    KindSettings settings;
    uint32_t regrow; /* the setting for the seconds that one takes to ripen */
    uint32_t
        varieties; /* a setting, or 0: sites take turns, by id, among this many that look unlike */
} FoodKind;

/* A way to die. */
typedef struct {
    const char *name;   /* "eaten" */
    const char *phrase; /* "were eaten" */
} Fate;

typedef enum { BRUSH_NONE, BRUSH_FEED, BRUSH_ADD, BRUSH_REMOVE, BRUSH_PAINT } BrushType;

typedef struct {
    BrushType type;
    uint32_t kind;    /* a food, a species or a terrain */
    const char *name; /* NULL for BRUSH_NONE, which only keeps a key free */
} Brush;

/* Two species whose counts may cycle together. */
typedef struct {
    uint32_t eaten, eater;
} FoodLink;

/* A CSV column, after `step` and `time`. */
typedef struct {
    const char *name;
    int32_t decimals;
    uint32_t quantity, subject; /* for the engine's own use */
    uint32_t needs;             /* a setting that must not be 0 for it to be written; 0 for none */
    bool accumulates;           /* it counts events since step 0 */
} Column;

/* A number that an animal inherits. */
typedef struct {
    const char *name;
    double low, high; /* the range that mutation keeps to */
    uint32_t species;
    uint32_t kind; /* the engine's own number for it */
    bool whole;
    size_t
        offset; /* of an int32_t in the record that holds it in ten-thousandths; 0 if none does */
} Trait;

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

/* What is common to all the models that one engine makes. */
typedef struct {
    const char *name;
    uint32_t steps_per_second;
    const char *const *activities; /* "grazing" */
    const Mood *moods;             /* for each activity; may be NULL */
    uint32_t activity_count;
    /* For each kind of Event; a digit stands for the name of one of its ids. Needs genetics. */
    const char *const *event_texts;
    const Genetics *genetics;       /* NULL if animals have no genomes */
    double width, height;           /* of the standard world */
    double brush_radius;            /* world units */
    size_t world_size, animal_size; /* of the records that begin with a World and an Animal */

    bool takes_kinds; /* from a Declaration */

    /* Adds the model's own settings, species, foods, columns, traits and fates. */
    void (*describe)(Model *model);

    /* The most animals of one species that keep a step within PAIR_LIMIT. */
    double (*crowd_limit)(const Model *model, const Space *space, const Settings *settings);

    /* Each of these may be NULL. Kinds count through the species, and then the foods. */
    uint32_t (*diet)(const Model *model, const Settings *settings, uint32_t species,
                     uint32_t kinds[KINDS_MAX]); /* returns how many it eats */
    bool (*check)(const Model *model, const Settings *settings, Error *error);
    /* Why a setting has no effect, such as "it eats no food"; NULL if it has. */
    const char *(*idle)(const Model *model, const Settings *settings, uint32_t setting);
    bool (*starves)(const Model *model, const Settings *settings,
                    uint32_t species); /* for certain */
    NumberText (*variety_name)(const World *world,
                               uint32_t variety); /* of a food that has several */
    void (*start)(World *world);                  /* when the founders have been added */
    uint32_t (*infect)(World *world, uint32_t count, const Place *near); /* returns how many */
    uint32_t (*allele)(const Animal *animal);                            /* 0 for none */
    bool (*has_animal_column)(const World *world, uint32_t column);
    NumberText (*animal_field)(const World *world, uint32_t species, const Animal *animal,
                               uint32_t column); /* one of `animal_columns` */

    void (*open)(World *world);      /* when the food has been placed */
    void (*configure)(World *world); /* follows the settings, and the populations' capacities */
    void (*close)(World *world);
    void (*step)(World *world);

    /* Completes a newcomer that has an id and a place. */
    void (*init_animal)(World *world, uint32_t species, Animal *animal);
    void (*feed)(World *world, uint32_t food, Place centre, float radius);

    void (*measure)(const World *world, double *columns);
    double (*trait)(const Animal *animal, const Trait *trait); /* in whole ten-thousandths */
    bool (*traits_vary)(const World *world);                   /* NULL if they always do */
    uint32_t (*facts)(const World *world, uint32_t species, const Animal *animal, Fact *facts);

    /* The state that World and Animal do not hold. */
    void (*transfer_animal)(Animal *animal, Codec *codec);
    void (*transfer_rest)(World *world, Codec *codec);
} Engine;

/* What a declared kind is like, in the end. */
typedef enum { LIKE_FOOD, LIKE_PREY, LIKE_PREDATOR, LIKENESSES } Likeness;

extern const char *const likeness_names[LIKENESSES + 1];

enum { KIND_LETTERS_MAX = 24, KIND_NAME = 4 * KIND_LETTERS_MAX + 4 };

typedef struct {
    char name[KIND_NAME], plural[KIND_NAME];
    uint32_t like;
} DeclaredKind;

/* All that it takes to make a model again. What is not in use is zero. */
typedef struct {
    char engine[16];
    uint32_t count;
    DeclaredKind kinds[KINDS_MAX];
} Declaration;

/* It never changes once it is made. */
struct Model {
    const Engine *engine;
    Declaration declaration;
    uint32_t steps_per_second; /* the engine's, as is the next */
    const Genetics *genetics;
    SettingTable settings;
    Species species[SPECIES_MAX];
    FoodKind foods[FOODS_MAX];
    Column columns[COLUMNS_MAX];
    Trait traits[TRAITS_MAX];
    Fate fates[FATES_MAX];
    Brush brushes[BRUSHES_MAX]; /* in the order of their keys */
    uint32_t species_count, food_count, column_count, trait_count, fate_count, brush_count;
    uint32_t leading_trait;   /* the one to chart first */
    Column animal_columns[8]; /* of --animals, after the traits */
    uint32_t animal_column_count;

    /* Each is 0 if the model has no such thing. */
    uint32_t map;  /* a setting: one of map_names, or a file whose contents are a Terrain */
    uint32_t year; /* a setting: its length in seconds */
    uint32_t host; /* a setting: 1 + the species that has the disease */
    uint32_t health_column; /* the first of three, in the order of Health */

    Setting *rows; /* of `settings` */
    uint32_t text_settings;
    void **blocks; /* what it has allocated */
    uint32_t block_count;
};

Model *model_create(const Engine *engine, const Declaration *declaration);
void model_destroy(Model *model);

/* Each species that eats another, with the first that it eats. Returns how many there are. */
uint32_t model_links(const Model *model, const Settings *settings, FoodLink links[SPECIES_MAX]);

/* As the engine's `diet`. */
uint32_t model_diet(const Model *model, const Settings *settings, uint32_t species,
                    uint32_t kinds[KINDS_MAX]);

static inline uint32_t model_kinds(const Model *model) {
    return model->species_count + model->food_count;
}

static inline Likeness model_likeness(const Model *model, uint32_t kind) {
    if (kind >= model->species_count) {
        return LIKE_FOOD;
    }
    return model->species[kind].diet == HUNTER ? LIKE_PREDATOR : LIKE_PREY;
}

const char *model_kind_plural(const Model *model, uint32_t kind);
const char *model_kind_name(const Model *model, uint32_t kind);
const KindSettings *model_kind_settings(const Model *model, uint32_t kind);
Habitat model_habitat(const Model *model, const Settings *settings, uint32_t kind);

/* By its name or its plural, or else by a plural that fits its name. NONE if there is none. */
uint32_t model_find_kind(const Model *model, const char *word);

/* What a column that asks for `name` is called: the same, but that a sweep has its own `seed`. */
const char *model_column_name(const char *name);

/* As the engine's `idle`. */
const char *model_idle(const Model *model, const Settings *settings, uint32_t setting);

/* Adds the columns that these settings call for. */
void model_want_columns(const Model *model, const Settings *settings, ColumnSet *set);

/* For engines. What is added gets the next index, which is returned. */
uint32_t model_add_setting(Model *model, Setting setting);
uint32_t model_add_column(Model *model, Column column);

/* Memory and text that last as long as the model. */
void *model_allocate(Model *model, size_t count, size_t size);
const char *model_text(Model *model, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* The most pairs that one kind of search may compare in a step, with animals spread evenly and
 * each searching the square around its longest radius. Pairs of a grazer and a food site count in
 * the same way. Animals that bunch together cost more than this assumes. */
#define PAIR_LIMIT 1e8

#endif
