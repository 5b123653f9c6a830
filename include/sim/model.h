/* What a model tells the rest of the program. Nothing above this interface asks which model it
 * has. A model has no globals, clock or I/O. */
#ifndef SIM_MODEL_H
#define SIM_MODEL_H

#include "sim/genetics.h"

typedef struct World World;

enum { SPECIES_MAX = 2, COLUMNS_MAX = 20, FACTS_MAX = 6, TRAITS_MAX = 32 };

/* Every model's table of settings starts with these. */
enum { WORLD_WIDTH, WORLD_HEIGHT, WORLD_EDGES, WORLD_SEED, WORLD_SETTINGS };

#define SEED_MAX 9007199254740991.0 /* 2^53 - 1, so that a double holds any seed exactly */

extern const char *const edge_names[3];

#define WORLD_ROWS(width, height)                                                                  \
    SETTING_ROW(WORLD_WIDTH, "world.width", "Width of the world",                                  \
                REAL(width, 1, 1e6, 4 * (width), "units"), .at_restart = true)                     \
    SETTING_ROW(WORLD_HEIGHT, "world.height", "Height of the world",                               \
                REAL(height, 1, 1e6, 4 * (height), "units"), .at_restart = true)                   \
    SETTING_ROW(WORLD_EDGES, "world.edges", "Whether the edges join up or reflect",                \
                CHOICE(EDGES_WRAP, edge_names))                                                    \
    SETTING_ROW(WORLD_SEED, "world.seed", "The same seed and settings give the same run",          \
                WHOLE(0, 0, SEED_MAX, 0, NULL), .at_restart = true)

/* It decides how a species is drawn. */
typedef enum { GRAZER, HUNTER, OMNIVORE } Diet;

typedef struct {
    const char *name, *plural; /* "predator", "predators" */
    uint32_t start, cap;       /* its settings */
    uint32_t column;           /* where it is counted */
    uint32_t full;             /* the setting for the energy at which it stops eating */
    Diet diet;
} Species;

/* A CSV column, after `step` and `time`. */
typedef struct {
    const char *name;
    int32_t decimals;
} Column;

/* A number that an animal inherits. */
typedef struct {
    const char *name;
    double low, high; /* the range that mutation keeps to */
    uint32_t species;
    bool whole;
} Trait;

/* A line in the inspector. */
typedef struct {
    const char *label;
    char text[40];
} Fact;

typedef struct {
    const char *name;
    uint32_t steps_per_second;
    SettingTable settings;
    const Species *species;
    uint32_t species_count;
    const char *food_name, *food_plural;
    uint32_t food_column;
    uint32_t food_sites; /* the setting for their number */
    const Column *columns;
    uint32_t column_count;
    const char *const *activities; /* "grazing" */
    uint32_t activity_count;
    const Trait *traits;
    uint32_t trait_count;
    uint32_t leading_trait; /* the one to chart first */
    /* For each kind of Event; a digit stands for the name of one of its ids. Needs genetics. */
    const char *const *event_texts;
    const Genetics *genetics;       /* NULL if animals have no genomes */
    double brush_radius;            /* world units */
    size_t world_size, animal_size; /* of the records that begin with a World and an Animal */

    /* The most animals of one species that keep a step within PAIR_LIMIT. */
    double (*crowd_limit)(const Space *space, const double *settings);

    void (*open)(World *world);      /* lays out the food */
    void (*configure)(World *world); /* follows the settings; the only other place to allocate */
    void (*close)(World *world);
    void (*step)(World *world);

    /* Completes a newcomer that has an id and a place. */
    void (*init_animal)(World *world, uint32_t species, Animal *animal);
    void (*feed)(World *world, Place centre, float radius);

    void (*measure)(const World *world, double *columns);
    double (*trait)(const Animal *animal, uint32_t trait); /* in whole ten-thousandths */
    bool (*traits_vary)(const World *world);               /* NULL if they always do */
    uint32_t (*describe)(const World *world, uint32_t species, const Animal *animal, Fact *facts);

    /* The state that World and Animal do not hold. */
    void (*transfer_animal)(Animal *animal, Codec *codec);
    void (*transfer_rest)(World *world, Codec *codec);
} Model;

/* The most pairs that one kind of search may compare in a step, with animals spread evenly. */
#define PAIR_LIMIT 1e8

#endif
