/* Sets up worlds for tests. Settings are written "name=value name=value", as a printf
 * pattern; they start from the defaults, and of two values for one name the later wins. */
#ifndef TESTS_MODEL_STAGE_H
#define TESTS_MODEL_STAGE_H

#include "check.h"
#include "models/lajfi/lajfi.h"
#include "models/web/web.h"
#include "sim/world.h"

/* These are for the flock model. */
enum { PREY, PREDATOR, SECOND = 30 };

#define EMPTY "prey.start=0 predator.start=0 food.sites=0 "
#define STILL "prey.speed=0 prey.flee_speed=0 predator.speed=0 predator.chase_speed=0 "
#define STEADY "prey.wander=0 predator.wander=0 "
#define NO_BURN "prey.burn=0 predator.burn=0 "
#define NO_BIRTHS "prey.birth_rate=0 predator.birth_rate=0 "
#define NO_URGES STEADY "prey.flocking=0 prey.separation=0 prey.appetite=0 prey.fear=0 "

const Model *flock_model(void);
const Model *lajfi_model(void);

Settings settings_with(const char *pattern, ...) PRINTF_LIKE(1, 2);
World *world_of_model(const Model *model, const char *pattern, ...) PRINTF_LIKE(2, 3);
#define world_with(...) world_of_model(flock_model(), __VA_ARGS__)
#define lajfi_with(...) world_of_model(lajfi_model(), __VA_ARGS__)

/* Changes settings during a run. Returns whether the world took them up. */
bool change(World *world, const char *words);

double setting(const World *world, const char *name);
double column(const World *world, const char *name);

/* Adds one animal. The pointer lasts until the next step, and the id for good. */
Animal *put(World *world, uint32_t species, Place place, Vec velocity, double energy);
Place at(const World *world, double x, double y);

/* The animal must be alive. */
const Animal *find(const World *world, uint64_t id);

void run(World *world, uint32_t steps);

/* TERMARIUM_SEEDS, if that is set, which also asks for a measurement in full. */
uint32_t seeds_wanted(uint32_t usually, bool *in_full);

static inline uint32_t count_of(const World *world, uint32_t species) {
    return world->populations[species].count;
}

static inline const Animal *animal_at(const World *world, uint32_t species, uint32_t index) {
    return population_at(&world->populations[species], index);
}

/* For a trait that its record holds. */
static inline double trait_of_animal(const Animal *animal, const Trait *trait) {
    return trait->of(NULL, animal, trait);
}

static inline double energy_of(const World *world, uint64_t id) {
    return energy_amount(find(world, id)->energy);
}

static inline double length_of(Vec v) {
    return hypot((double)v.x, (double)v.y);
}

static inline double distance(const World *world, Place a, Place b) {
    return length_of(space_offset(&world->space, a, b));
}

enum { SNAPSHOT_MAX = 512 };

/* A copy of what lives in a small world. */
typedef struct {
    Animal animals[SPECIES_MAX][SNAPSHOT_MAX];
    uint32_t counts[SPECIES_MAX];
    int32_t growth[FOODS_MAX][SNAPSHOT_MAX];
    uint64_t last_id;
} Snapshot;

void snapshot_take(Snapshot *snapshot, const World *world);

/* NULL if there is no such animal. */
const Animal *snapshot_find(const Snapshot *snapshot, uint32_t species, uint64_t id);

#endif
