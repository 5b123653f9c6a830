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
    uint8_t wait;                /* steps until it may strike again */
} Boid;

/* One kind that a species eats. */
typedef struct {
    uint32_t kind; /* among the species, or among the foods */
    int64_t energy;
    Search in_sight, in_reach;
    Search ripe_in_sight; /* for a food */
} Meal;

/* One species' settings, in the units of a step. */
typedef struct {
    const double *values; /* as they are set */
    int64_t burn, sated, breed_energy;
    uint32_t maturity, cooldown, digest, lifespan;
    double birth_chance, death_chance;
    float speed, flee_speed, chase_speed;
    float food_reach; /* for grazing */
    float agility;    /* speed gained in a step, for each unit of urge */
    float personal_space, fear_radius;
    float flock_radius; /* 0 if it does not flock */
    float separation, alignment, cohesion, appetite, pursuit, fear, wander;
    Meal *foods, *quarry;
    Search *hunters; /* each that it fears, in sight */
    uint32_t food_count, quarry_count, hunter_count;
    Habitat habitat;
    bool confined; /* the terrain has somewhere that it cannot go */
} SpeciesParams;

/* In the `hidden` of a search, where there is a map: a bit for the terrain, and this one. */
enum { UNRIPE = 1 << TERRAINS };

/* What makes one food quick to search. */
typedef struct {
    int32_t regrow; /* steps */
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

typedef struct {
    World world;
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
    return (boid->animal.energy <= params->sated) & (boid->since_meal >= params->digest) &
           (boid->wait == 0);
}

/* heredity.c */
void web_add_trait(Model *model, uint32_t species, TraitKind kind);
bool web_varies(const World *world); /* whether any trait differs from 1, or can come to */
bool web_trait_varies(const World *world, const Animal *animal, const Trait *trait);
void web_inherit(const World *world, uint32_t species, const Boid *parent, Boid *child);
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
void web_spread_disease(Web *web, uint32_t host); /* after web_move() */

/* columns.c */
extern const Column web_columns[];
extern const AnimalColumn web_animal_columns[];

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
