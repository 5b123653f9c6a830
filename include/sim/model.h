/* What a model tells the rest of the program: a description that its engine makes at run time.
 * Nothing above this interface asks which model it has. A model has no globals, clock or I/O. */
#ifndef SIM_MODEL_H
#define SIM_MODEL_H

#include "base/value.h"
#include "sim/genetics.h"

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

typedef struct {
    const char *name, *plural; /* "predator", "predators" */
    const char *cycle_prefix;  /* of a sweep's columns for its cycle with what it eats */
    uint32_t start, cap;       /* its settings */
    uint32_t full;             /* the setting for the energy at which it stops eating */
    uint32_t column;           /* where it is counted */
    uint32_t marker; /* picks its shape and colour; below SPECIES_MAX, and no two have the same */
    Diet diet;
} Species;

typedef struct {
    const char *name, *plural; /* "plant", "plants" */
    uint32_t sites;            /* the setting for their number */
    uint32_t column;           /* where the ripe ones are counted */
} FoodKind;

/* A way to die. */
typedef struct {
    const char *name;   /* "eaten" */
    const char *phrase; /* "were eaten" */
} Fate;

typedef enum { BRUSH_NONE, BRUSH_FEED, BRUSH_ADD, BRUSH_REMOVE } BrushType;

typedef struct {
    BrushType type;
    uint32_t kind;    /* a food or a species */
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
} Column;

/* A number that an animal inherits. */
typedef struct {
    const char *name;
    double low, high; /* the range that mutation keeps to */
    uint32_t species;
    uint32_t kind; /* the engine's own number for it */
    bool whole;
} Trait;

/* A line in the inspector. */
typedef struct {
    const char *label;
    char text[40];
} Fact;

/* What is common to all the models that one engine makes. */
typedef struct {
    const char *name;
    uint32_t steps_per_second;
    const char *const *activities; /* "grazing" */
    uint32_t activity_count;
    /* For each kind of Event; a digit stands for the name of one of its ids. Needs genetics. */
    const char *const *event_texts;
    const Genetics *genetics;       /* NULL if animals have no genomes */
    double width, height;           /* of the standard world */
    double brush_radius;            /* world units */
    size_t world_size, animal_size; /* of the records that begin with a World and an Animal */

    /* Adds the model's own settings, species, foods, columns, traits and fates. */
    void (*describe)(Model *model);

    /* The most animals of one species that keep a step within PAIR_LIMIT. */
    double (*crowd_limit)(const Model *model, const Space *space, const Settings *settings);

    /* The first species that this one eats, or NONE. May be NULL. */
    uint32_t (*quarry)(const Model *model, const Settings *settings, uint32_t species);

    void (*open)(World *world);      /* when the food has been placed */
    void (*configure)(World *world); /* follows the settings; the only other place to allocate */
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

/* All that it takes to make a model again. */
typedef struct {
    char engine[16];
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
    uint32_t leading_trait; /* the one to chart first */

    Setting *rows; /* of `settings` */
    uint32_t text_settings;
    void **blocks; /* what it has allocated */
    uint32_t block_count;
};

Model *model_create(const Engine *engine, const Declaration *declaration);
void model_destroy(Model *model);

/* Each species that eats another, with the first that it eats. Returns how many there are. */
uint32_t model_links(const Model *model, const Settings *settings, FoodLink links[SPECIES_MAX]);

/* For engines. What is added gets the next index, which is returned. */
uint32_t model_add_setting(Model *model, Setting setting);
uint32_t model_add_column(Model *model, Column column);

/* Text that lasts as long as the model. */
const char *model_text(Model *model, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* The most pairs that one kind of search may compare in a step, with animals spread evenly. */
#define PAIR_LIMIT 1e8

#endif
