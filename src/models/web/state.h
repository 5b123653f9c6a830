/* What the files of the web engine share. */
#ifndef MODELS_WEB_STATE_H
#define MODELS_WEB_STATE_H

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
    DRAW_MUTATION,
    DRAW_STRIKE,
    DRAW_DEATH,
    DRAW_MIGRANT,
    DRAW_INFECTION,
    DRAW_OUTBREAK,
    DRAW_RECOVERY
};

enum { FATE_OTHER = FATE_MODEL, FATE_DISEASE };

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
    RECOVERING,
    ACTIVITIES
} Activity;

typedef struct {
    Animal animal;
    uint32_t since_birth;        /* steps since it last bred; UINT32_MAX if it never has */
    uint32_t since_meal;         /* likewise, since it last captured */
    int16_t traits[TRAIT_KINDS]; /* in TRAIT_UNITs above 1 */
    uint16_t allele;             /* from 1; 0 for none */
    uint32_t health_steps;       /* since it was infected, or recovered */
    uint32_t wait : 8;           /* steps until it may strike again */
    uint32_t slot : 20;          /* in a world with rules: where its variables are */
    uint32_t caught : 4;         /* the species that it last captured */
} Boid;

enum { SLOTS_MAX = 1 << 20 };

/* Slower than any move, yet it keeps a heading. */
#define CREEPING_SPEED 1e-10F

/* One kind that a species eats. */
typedef struct {
    uint32_t kind;  /* among the species, the foods or the layers */
    int64_t energy; /* below 0 where a formula gives it */
    bool veiled;    /* its visibility may be below 1 */
    Search in_sight, in_reach;
    Search ripe_in_sight; /* for a food */
} Meal;

/* One species' settings, in the units of a step. */
typedef struct {
    const double *values; /* as they are set */
    double *const *tuned; /* for each key that is a formula, its value by slot; NULL if none is */
    int64_t burn, sated, breed_energy;
    uint32_t maturity, cooldown, digest;
    double birth_chance;
    float speed, flee_speed;
    float food_reach; /* for grazing */
    float agility;    /* speed gained in a step, for each unit of urge */
    float personal_space, fear_radius;
    float flock_radius; /* 0 if it does not flock */
    float separation, alignment, cohesion, appetite, pursuit, fear, wander;
    Meal *foods, *quarry, *layers;
    Search *hunters; /* each that it fears, in sight */
    uint32_t food_count, quarry_count, layer_count, hunter_count;
    Habitat habitat;
    bool confined;                     /* the terrain has somewhere that it cannot go */
    bool tuned_hunger, tuned_breeding; /* a key that bears on that is a formula */
    bool social;                       /* it may heed its neighbours */
    bool keeps_heading;                /* even at a speed of 0 */
    float least_share;                 /* of its top speed */
} SpeciesParams;

static inline bool is_tuned(const SpeciesParams *params, uint32_t key) {
    return params->tuned && params->tuned[key];
}

/* For one animal, in this step. */
static inline double key_of(const SpeciesParams *params, SpeciesKey key, const Boid *boid) {
    return is_tuned(params, key) ? params->tuned[key][boid->slot] : params->values[key];
}

static inline bool may_be_above_0(const SpeciesParams *params, SpeciesKey key) {
    return params->values[key] > 0 || is_tuned(params, key);
}

static inline uint32_t steps_in(double seconds) {
    return (uint32_t)(seconds * STEPS_PER_SECOND + 0.5);
}

/* 0 for none. */
static inline uint32_t lifespan_steps(double seconds) {
    return seconds > 0 ? MAX(steps_in(seconds), 1) : 0;
}

/* In the `hidden` of a search, where there is a map: a bit for the terrain, and this one. */
enum { UNRIPE = 1 << TERRAINS };

/* What makes one food quick to search. */
typedef struct {
    int32_t regrow;   /* steps */
    int32_t *regrows; /* for each site, if that is a formula; as is the next */
    double *energies;
    Grid all;
    Grid ripe;       /* those ripe by the end of this step; its `cells` are those of all sites */
    int32_t *hidden; /* for `all`; without a map, the food's growth serves */
    int32_t *ripe_hidden;
    int32_t *site_flags; /* what `hidden` is with a map */
} FoodIndex;

/* The species that is moving, as its members see one another. */
typedef struct {
    int32_t *x, *y;                   /* shifted as in space_offset() */
    int32_t *heading_x, *heading_y;   /* in units of TERM_UNIT */
    int32_t *velocity_x, *velocity_y; /* the bits of reals */
    int32_t *hungry;                  /* a mask */
} Flockmates;

typedef struct Rules Rules;

typedef struct {
    World world;
    Rules *rules;                      /* NULL if it has none */
    double *const *tuned[SPECIES_MAX]; /* as in the params */
    uint64_t infections;
    SpeciesParams params[SPECIES_MAX];
    Meal *meals; /* which the params point into, as they do into the next */
    Search *hunters;
    FoodIndex food_indices[FOODS_MAX];
    bool varied; /* a trait may differ from 1; if not, the same results come sooner */

    /* Scratch for a step. */
    int32_t *standing_on[SPECIES_MAX]; /* with a map, each animal's terrain as a bit */
    Flockmates flockmates;
    int32_t *moved_x[SPECIES_MAX], *moved_y[SPECIES_MAX]; /* the next places for each one's grid */
    uint32_t *grazers; /* those that may have come within reach of food, species after species */
    uint32_t grazer_ends[SPECIES_MAX];
    Contest contest;
} Web;

static inline Boid *boid_at(const Web *web, uint32_t species, uint32_t index) {
    return (Boid *)(void *)web->world.populations[species].records + index;
}

static inline float trait_of(const Boid *boid, TraitKind kind) {
    return (float)(TRAIT_UNIT + boid->traits[kind]) / TRAIT_UNIT;
}

static inline bool is_hungry(const Boid *boid, const SpeciesParams *params) {
    if (__builtin_expect(params->tuned_hunger, false)) {
        return boid->animal.energy <= energy_from(key_of(params, SATED_ENERGY, boid)) &&
               boid->since_meal >= steps_in(key_of(params, DIGEST, boid)) && boid->wait == 0;
    }
    return (boid->animal.energy <= params->sated) & (boid->since_meal >= params->digest) &
           (boid->wait == 0);
}

/* heredity.c */
void web_add_trait(Model *model, uint32_t species, TraitKind kind);
bool web_varies(const World *world); /* whether any trait differs from 1, or can come to */
bool web_trait_varies(const World *world, const Animal *animal, const Trait *trait);

/* A child of `kind`, for which there must be room and memory. It takes half of the parent's energy.
 */
void web_bear(Web *web, uint32_t species, Boid *parent, uint32_t kind, Place place);
int64_t web_burn(const Web *web, uint32_t species, const Boid *boid); /* in one step */
void web_transfer_traits(Boid *boid, Codec *codec);

/* params.c */
double web_crowd_limit(const Model *model, const Space *space, const Settings *settings);
void web_configure(World *world);
void web_free_scratch(Web *web);

/* food.c */
void web_index_food(World *world);
void web_follow_terrain(Web *web, uint32_t food);
void web_flag_unripe(Web *web, uint32_t kind);
int32_t web_ripening(const World *world); /* steps' worth in this step: 0, 1 or 2 */
void web_feed(World *world, uint32_t kind, Place centre, float radius);

/* disease.c */
uint32_t web_host(const World *world); /* NONE for none */
uint32_t web_infect(World *world, uint32_t count, const Place *near);
void web_sicken(Web *web, Boid *boid, Health health); /* by a rule */
void web_spread_disease(Web *web, uint32_t host);     /* after web_move() */

/* columns.c */
extern const Column web_columns[];
extern const AnimalColumn web_animal_columns[];

/* sight.c: as search_nearest(), among those of a meal that the hunter can make out. */
Nearest web_nearest_visible(const Web *web, const SpeciesParams *hunter, const Meal *meal,
                            const Search *search, Place from, uint64_t lot_key);

/* steer.c */
void web_steer_and_move(const World *world, Habitat habitat, Animal *animal);

/* facts.c */
uint64_t web_opponent(const World *world, uint32_t species, const Animal *animal);
uint32_t web_facts(const World *world, uint32_t species, const Animal *animal, Fact *facts);

/* The two halves of a step: move.c, and then eat.c and live.c. After the first, each grid has its
 * animals' new places. */
void web_move(Web *web);
void web_move_avx2(Web *web); /* on x86-64 */
void web_eat(Web *web);
void web_live(Web *web);

#endif
