/* The reference for rules: one animal or tile at a time, every set by looking at every member, and
 * nothing compiled or remembered. From the program it takes the geometry, exp() and its like, and
 * what a script's add, remove, paint and infect do. */
#ifndef TESTS_MODEL_PLAIN_H
#define TESTS_MODEL_PLAIN_H

#include "rule_worlds.h"

enum { BEASTS_MAX = 1024, PLAIN_TILES_MAX = 512, PLAIN_IDS_MAX = 1 << 14, STEPS = 30 };

/* An animal, a tile, a food site or the world, as its formulas see it. */
typedef struct {
    uint32_t section;
    Animal animal;            /* a tile's id is its number */
    double values[VARIABLES]; /* a tile has one */
    double energy, heading, urge[2];
    bool open, chosen; /* no branch of this rule has been taken; in the one that has */
    uint32_t victim;
} Being;

typedef struct {
    Being world, beasts[BEASTS_MAX];
    uint32_t count;
    double layers[RULED_LAYERS][PLAIN_TILES_MAX];
} State;

typedef struct {
    const RuleWorld *drawn;
    World *ground; /* for its terrain, its food, its dice and its totals */
    State was, is; /* as a phase began, and as it stands */
    double acted[SECTIONS][RULES_EACH];
    uint8_t spent[SECTIONS][PLAIN_IDS_MAX]; /* a bit for each rule that has acted */
    uint64_t now;                           /* steps */
    uint64_t *done;                         /* how often each ActType has been taken */
} Plain;

typedef struct {
    double value;
    uint32_t nearest; /* NONE if there is none */
    Vec offset;
} Finding;

/* NAN for no number. `other` is whom my, it or parent means. */
double plain_value(const Plain *plain, const Expr *term, const Being *self, const Being *other);
Finding plain_search(const Plain *plain, const Expr *set, const Being *asker);
Being plain_tile(const Plain *plain, uint32_t section, uint32_t tile);
uint32_t plain_beside(const Plain *plain, uint32_t tile, int32_t right, int32_t down); /* or NONE */

static inline bool plain_holds(double value) {
    return !isnan(value) && value != 0;
}

static inline uint64_t plain_lot(const Plain *plain, uint64_t key, const Being *being) {
    return stir(stir(plain->ground->step_key, key), being->animal.item.id);
}

/* plain_rules.c: the rules of a step, and then what layers do at its end. */
void plain_run(Plain *plain);
void plain_grow(Plain *plain);
double plain_key(const Plain *plain, const Being *being, const char *key); /* as drawn */
Being plain_beast(uint32_t species, const Animal *animal);

/* plain_check.c: runs a random world, and compares the rules of each step with the reference. Says
 * what differs on stderr. Counts into `done`, and stirs its last hash into `hash`. */
bool plain_agrees(uint64_t seed, uint32_t steps, uint64_t done[ACT_TYPES], uint64_t *hash);

#endif
