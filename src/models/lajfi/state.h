/* What the files of the lajfi model share. */
#ifndef MODELS_LAJFI_STATE_H
#define MODELS_LAJFI_STATE_H

#include "sim/lineage.h"
#include "sim/search.h"

enum { STEPS_PER_SECOND = 10, CREATURES = 0, PLANT_KINDS_MAX = 4 };

enum {
    BEFORE_LAJFI_SETTINGS = WORLD_SETTINGS - 1,
#define SETTING SETTING_ID
#include "settings.def"
#undef SETTING
    LAJFI_SETTINGS
};

enum {
#define GENE(id, ...) id,
#include "genes.def"
#undef GENE
    GENES,
    SEGMENTS = GENES, /* how many of the three are drawn: inherited, but no gene */
    SEGMENT_GENES = M1_2 - M1_1,
    RADIAL = 0 /* as SEGMENTS: a disc with an arm for each lobe */
};

typedef enum {
    LOBES, /* whole; mutates by up to 2 */
    TALLY, /* whole; by 1 */
    SHARE, /* by up to 0.25 */
    SIZE,  /* by up to a quarter of itself */
} GeneKind;

/* A creature keeps its genes as whole ten-thousandths, which a genome file can hold exactly. */
#define GENE_UNIT 10000.0

enum {
    DRAW_FOUNDER = DRAW_MODEL,
    DRAW_TARGET,
    DRAW_TEMPER,
    DRAW_WANDER,
    DRAW_TURN,
    DRAW_PLANT,
    DRAW_ANCESTOR
};

typedef enum { WANDERING, FORAGING, EATING, COURTING, MATING, ATTACKING, ACTIVITIES } Activity;
typedef enum {
    BIRTH = LINEAGE_EVENTS,
    KILL,
    FAILED_ATTACK,
    STARVATION,
    OLD_AGE,
    ARRIVAL
} EventKind;

typedef struct {
    Animal animal;
    Kin kin;
    Vec heading;           /* of length 1, even when it stands still */
    uint32_t since_mating; /* steps; UINT32_MAX if it never has */
    uint32_t since_temper; /* likewise, since it last decided whether to attack */
    int32_t genes[GENES_MAX];
} Creature;

/* What a creature chose as the step began. */
typedef struct {
    uint32_t target; /* an index among the creatures or the ripe plants */
    Vec offset;      /* to the target */
} Intent;

/* What a creature's form bears on. */
typedef struct {
    float reach;
    double pace;           /* the share of its speed that it keeps */
    int64_t sated, upkeep; /* the second for each step */
} Faculties;

/* The settings, in the units of a step. */
typedef struct {
    int64_t hungry, mate_energy;
    uint32_t maturity, cooldown, lifespan;
    bool fights, form;
    Faculties plain; /* where form does not matter */
} Rules;

typedef struct {
    World world;
    Rules rules;
    uint32_t top_generation;

    /* Scratch for a step. */
    Grid plant_grid;
    Item *ripe, *ripe_sorted; /* each has its plant's index for an id */
    int32_t *plant_kinds;     /* for each of `ripe_sorted`, its kind as a bit */
    int32_t *unready, *young; /* for each creature: whether searches pass it over */
    Intent *intents;
    Contest contest;
} Lajfi;

extern const Genetics lajfi_genetics;
extern const Trait gene_traits[GENES];
extern const Setting gene_rows[GENES_MAX];

static inline Creature *creature_at(const Lajfi *lajfi, uint32_t index) {
    return (Creature *)(void *)lajfi->world.populations[CREATURES].records + index;
}

static inline double gene(const Creature *creature, uint32_t which) {
    return creature->genes[which] / GENE_UNIT;
}

/* How far a value lies through its gene's range in nature, from 0 to 1. */
static inline double gene_share(uint32_t which, double value) {
    const Trait *range = &gene_traits[which];
    return CLAMP((value - range->low) / (range->high - range->low), 0, 1);
}

static inline int64_t energy_setting(const World *world, uint32_t setting) {
    return energy_from(world->settings.values[setting]);
}

static inline bool is_mature(const Rules *rules, const Creature *creature) {
    return creature->animal.age >= rules->maturity;
}

static inline bool has_rested(const Rules *rules, const Creature *creature) {
    return creature->since_mating >= rules->cooldown;
}

static inline bool is_ready(const Rules *rules, const Creature *creature) {
    return creature->animal.energy >= rules->mate_energy && is_mature(rules, creature) &&
           has_rested(rules, creature);
}

static inline double strength(const Creature *creature) {
    return energy_amount(creature->animal.energy) / 2 + 5 * gene(creature, LEVELS) +
           2 * gene(creature, CHILDREN);
}

/* What its shape does for a body, each from 0 to 1. */
typedef struct {
    double spikes, reach, bulk;
} Form;

/* form.c */
Form form_of(const Genome *genome);
Form form_in_force(const World *world, const Creature *creature); /* all 0 unless it matters */
Faculties form_faculties(Form form, const double *settings);
double plant_worth(const double *settings, uint32_t kind, double lobes); /* a share of its energy */
uint32_t plant_petals(const double *settings, uint32_t kind);
RangeText lajfi_appraise(const Genome *genome, const double *settings);

static inline Faculties faculties_of(const Lajfi *lajfi, const Creature *creature) {
    return lajfi->rules.form ? form_faculties(form_in_force(&lajfi->world, creature),
                                              lajfi->world.settings.values)
                             : lajfi->rules.plain;
}

/* What each does at its full. */
#define SPIKES_GUARD 2.0  /* times its strength, added in defence */
#define REACH_GAIN 0.6    /* times creature.reach, added */
#define BULK_STORE 1.0    /* times creature.sated, added */
#define BULK_THRIFT 0.4   /* times the energy of a plant, added */
#define BULK_DRAG 0.05    /* the share of its speed that is lost */
#define SPIKES_UPKEEP 1.2 /* each times creature.idle_cost and the square of its share, added */
#define REACH_UPKEEP 1.2
#define BULK_UPKEEP 0.5

#define LEAST_WORTH 0.25 /* of a plant that is not ignored */

static inline Looks looks_of(const Creature *creature) {
    const int32_t *genes = creature->genes;
    return (Looks){{genes[RED], genes[GREEN], genes[BLUE], genes[M1_1] / 100 * 12}};
}

Genome lajfi_ancestor(Dice *dice);
Genome lajfi_vary(const Genome *genome, double strength, Dice *dice);
void lajfi_express(const Genome *genome, Body *body);

/* Gives a newborn or a newcomer its genes, its energy and a heading. */
void lajfi_init_creature(const World *world, Creature *creature, const Genome *genome, Dice *dice);

/* Sets every creature's activity and intent, from the state as the step began. */
void lajfi_choose(Lajfi *lajfi);
void lajfi_choose_avx2(Lajfi *lajfi); /* on x86-64 */

void lajfi_step(World *world);

/* columns.c */
extern const Column lajfi_columns[];
extern const AnimalColumn lajfi_animal_columns[];

#endif
