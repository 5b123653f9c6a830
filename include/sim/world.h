/* A running world of any model. Read its fields freely; change it only through these functions. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/contest.h"
#include "sim/dice.h"
#include "sim/layer.h"

typedef struct {
    Item *sites;     /* with ids from 0 */
    int32_t *growth; /* for each site, 0 if ripe, else 1 + the steps since it was eaten */
    uint32_t count, ripe;
    uint64_t eaten;
    bool listed; /* the seed and the map do not give these sites, so a save lists them */
} Food;

/* Something worth showing. Events are no part of the state. */
typedef struct {
    uint64_t step;
    Place place;
    uint32_t kind; /* the model's own */
    bool flash;    /* a death by violence, to be shown where it happens */
    uint64_t ids[3];
    bool notable; /* too rare to leave out of the news */
} Event;

enum { EVENTS_KEPT = 64, MEAL_PERIODS = 7, MEAL_PERIOD_SECONDS = 10 };

enum { SPEECHES_KEPT = 4, SPEECH_TEXT = 400, FAULTS_KEPT = 16 };

/* What a rule has said. Like an event, it is no part of the state, and nor is the next. */
typedef struct {
    uint64_t step;
    char text[SPEECH_TEXT];
} Speech;

/* The first time that a setting's formula gave no number, other than for an empty set. */
typedef struct {
    uint32_t setting;
    uint64_t step;
} Fault;

typedef struct Lineage Lineage;

struct World {
    const Model *model;
    Settings settings; /* in force */
    Space space;
    uint64_t step;
    uint64_t step_key; /* the seed and the step, stirred */
    uint64_t last_id;
    Terrain map, terrain; /* as it began, which decided where food grows; and as it is */
    Habitat habitats[KINDS_MAX];
    Population populations[SPECIES_MAX];
    Food foods[FOODS_MAX];
    Tiling tiling;
    Layer layers[LAYERS_MAX];
    uint64_t changes; /* counts what is done to it between steps, so that no stale sum is used */
    Lineage *lineage; /* NULL without genetics */
    SortKey *order;   /* scratch, one for each animal */
    Event events[EVENTS_KEPT];
    uint64_t event_count;           /* the newest is at (event_count - 1) % EVENTS_KEPT */
    Speech speeches[SPEECHES_KEPT]; /* as the events */
    uint64_t speech_count;
    Fault faults[FAULTS_KEPT];
    uint32_t fault_count;

    /* Of each species, on each kind, in the last few periods. Like events, no part of the state. */
    uint32_t meals[MEAL_PERIODS][SPECIES_MAX][KINDS_MAX];
    uint64_t meals_since; /* the step at which it was made or read */
};

/* Whether settings, each in its range, can start a world together. */
bool world_check(const Model *model, const Settings *settings, Error *error);

bool world_map_is_file(const Model *model, const Settings *settings);

/* `settings` must pass world_check(). */
World *world_create(const Model *model, const Settings *settings);
void world_destroy(World *world);

/* Takes up the settings that do not wait for a restart, unless they overcrowd the living. */
bool world_configure(World *world, const Settings *settings, Error *error);

/* Goes on with a model of other kinds, and its `settings`, which must pass the check. Kinds are
 * known by their names. A new food grows on the terrain as it is, and a new species gets its
 * founders. The old world is destroyed. */
World *world_change_model(World *old, const Model *model, const Settings *settings);
bool world_check_change(const World *world, const Model *model, const Settings *settings,
                        Error *error);

/* Allocates only when a population outgrows its memory. */
void world_step(World *world);

/* Animals that are painted over step aside; with nowhere to go, they are removed. */
void world_paint(World *world, TerrainType type, Place centre, float radius);
void world_repaint(World *world, const Terrain *painting); /* all of it */

void world_follow_terrain(World *world); /* when its tiles have been changed directly */

/* Adds animals around `centre`, or anywhere if it is NULL, in their habitat. Returns how many had
 * room. */
uint32_t world_add(World *world, uint32_t species, uint32_t count, const Place *centre);

/* Removes up to `count` animals, drawn by lot, and returns how many. */
uint32_t world_remove(World *world, uint32_t species, uint32_t count);
uint32_t world_remove_near(World *world, uint32_t species, Place centre, float radius);

typedef struct {
    const Animal *animal; /* NULL if there is none; valid until the world changes */
    uint32_t species;
} AnimalRef;

uint64_t world_animals(const World *world); /* of all species */

/* The animals that have genomes, in a model with genetics. */
static inline const Population *world_creatures(const World *world) {
    return &world->populations[world->model->genetics->species];
}

static inline double world_column(const World *world, uint32_t column) {
    return world->model->columns[column].measure(world, &world->model->columns[column]);
}

void world_measure(const World *world, double *values); /* of all the columns */

AnimalRef world_find(const World *world, uint64_t id);
AnimalRef world_nearest(const World *world, Place place, uint32_t species); /* NONE for any */

/* The animal with the next higher or lower id, going round. */
AnimalRef world_next(const World *world, uint64_t id, bool backwards);

typedef struct {
    double mean, deviation; /* NAN if the species has no animals */
} Spread;

Spread world_trait(const World *world, uint32_t trait);

/* How far the year has gone since the start of spring, in years; NAN without seasons. */
double world_years(const World *world);

/* In the last minute or so. Gives that time in `seconds`. */
uint32_t world_meals(const World *world, uint32_t species, uint32_t kind, double *seconds);

/* An animal that lives now and, if nothing is done to the world, makes a capture in a few seconds;
 * 0 if there is none. `species` is NONE for any. It steps a copy. */
uint64_t world_next_hunter(const World *world, uint32_t species);

/* False while heredity is switched off. */
static inline bool world_has_traits(const World *world) {
    return !world->model->engine->web || world->model->engine->web->traits_vary(world);
}

/* Of all that a save holds of it but the settings, whatever the order of the animals in memory. */
uint64_t world_hash(const World *world);

/* Settings that are as in `known`, which may be NULL, are left out. */
void world_write(const World *world, const Settings *known, Codec *codec);
World *world_read(const Model *model, const Settings *known, Codec *codec); /* NULL if it breaks */

static inline double world_seconds(const World *world) {
    return (double)world->step / world->model->steps_per_second;
}

/* For models. */

/* Purposes of draws. Models number their own from DRAW_MODEL; no number may ever change. */
enum { DRAW_PLACE, DRAW_REMOVAL, DRAW_SITE, DRAW_MODEL = 16 };

static inline uint64_t world_lot(const World *world, uint64_t id, uint32_t purpose) {
    return stir(world->step_key, id << 8 | purpose);
}

static inline Dice world_dice(const World *world, uint64_t id, uint32_t purpose) {
    return (Dice){.key = world_lot(world, id, purpose)};
}

/* A time in whole steps, to the nearest. */
static inline uint32_t world_steps(const World *world, double seconds) {
    return (uint32_t)(seconds * world->model->steps_per_second + 0.5);
}

/* Finds memory for `more` animals, or for as many as the limit allows. That may move the records,
 * empty their grid and call the engine's `configure`; `order` keeps its contents. */
void world_reserve(World *world, uint32_t species, uint32_t more);

/* A zeroed animal with the next id. There must be room and memory for it. */
Animal *world_spawn(World *world, uint32_t species, Place place);

static inline void world_count_meal(World *world, uint32_t species, uint32_t kind) {
    const uint64_t period = world->step / world_steps(world, MEAL_PERIOD_SECONDS);
    world->meals[period % MEAL_PERIODS][species][kind]++;
}

/* Where in `sites` each id is. The caller frees it. */
uint32_t *food_index_by_id(const Food *food);

void world_report(World *world, Event event);

#endif
