/* What the files of the flock model share. */
#ifndef MODELS_FLOCK_STATE_H
#define MODELS_FLOCK_STATE_H

#include "keys.h"
#include "sim/search.h"
#include "sim/world.h"

enum { STEPS_PER_SECOND = 30 };

enum {
    DRAW_FOUNDER = DRAW_MODEL,
    DRAW_WANDER,
    DRAW_TARGET,
    DRAW_CLAIM,
    DRAW_BIRTH,
    DRAW_QUEUE,
    DRAW_MUTATION
};

/* Multipliers on behaviour that an animal inherits. */
typedef enum { TRAIT_SPEED, TRAIT_VIGILANCE, TRAIT_FLOCKING, TRAIT_KINDS } TraitKind;
enum { TRAIT_UNIT = 10000, VIGILANCE_MAX = 3 };

typedef enum {
    ROAMING,
    FLOCKING,
    FORAGING,
    FLEEING,
    CHASING,
    DIGESTING,
    SATED,
    ACTIVITIES
} Activity;

typedef struct {
    Animal animal;
    uint32_t since_birth;        /* steps since it last bred; UINT32_MAX if it never has */
    uint32_t since_meal;         /* likewise, since it last captured */
    int16_t traits[TRAIT_KINDS]; /* in TRAIT_UNITs above 1 */
} Boid;

/* One species' settings, in the units of a step. */
typedef struct {
    int64_t burn, meal, sated, breed_energy;
    uint32_t maturity, cooldown, digest;
    double birth_chance;
    double values[SPECIES_KEYS]; /* as they are set */
    float speed, sprint;
    float agility; /* speed gained in a step, for each unit of urge */
    float reach, personal_space, flock_radius, food_radius, fear_radius;
    float separation, alignment, cohesion, appetite, fear, wander;
} SpeciesParams;

typedef struct {
    World world;
    SpeciesParams params[SPECIES_COUNT];
    int32_t regrow; /* steps */
    bool varied;    /* a trait may differ from 1; if not, the same results come sooner */
    Grid food_grid;
    Grid ripe_food; /* the sites that are ripe or ripen in this step, in the food grid's cells */
    int32_t *ripe_food_growth; /* as in Food */
    Search ripe_food_in_sight, ripe_food_in_reach;
    Search food_in_sight, predators_in_sight, prey_in_sight;
    int32_t *heading_x, *heading_y; /* of the species that is moving, in units of TERM_UNIT */
    Contest contest;
} Flock;

static inline Boid *boid_at(const Flock *flock, uint32_t species, uint32_t index) {
    return (Boid *)(void *)flock->world.populations[species].records + index;
}

static inline float trait_of(const Boid *boid, TraitKind kind) {
    return (float)(TRAIT_UNIT + boid->traits[kind]) / TRAIT_UNIT;
}

static inline bool is_hungry(const Boid *boid, const SpeciesParams *params) {
    return boid->animal.energy <= params->sated && boid->since_meal >= params->digest;
}

/* Defines `name` as `body` with all that it calls inlined. On x86-64 there is a second copy for
 * processors with AVX2: the same operations on the same lanes, in fewer instructions. */
#define INLINED_COPY(name, body)                                                                   \
    __attribute__((flatten)) void name(Flock *flock) {                                             \
        body(flock);                                                                               \
    }
#ifdef __x86_64__
#define FASTEST_COPY(name, body)                                                                   \
    static INLINED_COPY(name##_plain, body)                                                        \
        __attribute__((target("avx2"))) static INLINED_COPY(name##_avx2, body) void                \
        name(Flock *flock) {                                                                       \
        (__builtin_cpu_supports("avx2") ? name##_avx2 : name##_plain)(flock);                      \
    }
#else
#define FASTEST_COPY INLINED_COPY
#endif

void flock_add_trait(Model *model, uint32_t species, TraitKind kind);

double flock_trait(const Animal *animal, const Trait *trait);

/* Whether any trait differs from 1, or can come to. */
bool flock_varies(const World *world);

void flock_inherit(const World *world, uint32_t species, const Boid *parent, Boid *child);

/* The energy that this animal burns in a step. */
int64_t flock_burn(const Flock *flock, uint32_t species, const Boid *boid);

void flock_transfer_traits(Boid *boid, Codec *codec);

/* Senses, steers and moves every animal. */
void flock_move(Flock *flock);

/* Ripens the food, then lets animals eat, burn energy, die and breed. */
void flock_live(Flock *flock);

#endif
