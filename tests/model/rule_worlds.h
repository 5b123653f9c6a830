/* Random worlds with random rules. Each formula is drawn as a tree and written out as text, so that
 * the plain evaluator needs neither the parser nor the compiler. None of this needs cmocka. */
#ifndef TESTS_MODEL_RULE_WORLDS_H
#define TESTS_MODEL_RULE_WORLDS_H

#include "sim/world.h"

#include <stdio.h>

/* Their sections, numbered as their models number kinds. */
enum { ANT, BEE, CAT, MOSS, HEAT, DEW, WHOLE_WORLD, SECTIONS };
enum { RULED_SPECIES = MOSS, RULED_LAYERS = 2, VARIABLES = 3, RULES_EACH = 4 };

extern const char *const section_names[SECTIONS];

/* They are v0, v1 and v2. The world's are w0, w1 and w2. */
static inline uint32_t variables_of(uint32_t species) {
    return species == CAT ? VARIABLES - 1 : VARIABLES;
}

// clang-format off
typedef enum {
    T_NUMBER, T_TIME, T_RANDOM, T_GLOBAL, T_KIND, T_LAYER, /* for anyone */
    T_X, T_Y, T_ON,                                        /* for what has a place */
    T_VARIABLE, T_ENERGY, T_AGE, T_HEADING, T_SICK,        /* for an animal */
    T_ADD, T_SUBTRACT, T_MULTIPLY, T_DIVIDE, T_MOD, T_POWER, T_MIN, T_MAX,
    T_LESS, T_AT_MOST, T_MORE, T_AT_LEAST, T_EQUAL, T_UNEQUAL, T_AND, T_OR, T_IF, T_CLAMP,
    T_NOT, T_NEGATE, T_ABS, T_FLOOR, T_ROUND, T_SQRT, T_EXP, T_LOG, T_SIN, T_COS, T_NORMAL,
    T_CHANCE, T_AT, T_EVERY, T_DISTANCE_TO, T_AHEAD, T_AROUND, T_BESIDE,
    T_COUNT, T_SHARE, T_SUM, T_MEAN, T_LEAST, T_MOST, T_DISTINCT, T_NEAREST, T_DISTANCE,
    T_ONCE, T_LET, T_MY, T_IT, T_PARENT, TERM_TYPES
} TermType;

typedef enum {
    A_SET, A_SET_ENERGY, A_GIVE, A_DROP, A_TAKE_GLOBAL, A_TAKE_LAYER, A_CATCH, A_BECOME, A_GO_SET,
    A_GO_SLOPE, A_GO_PLACE, A_TURN, A_FACE, A_JUMP, A_DIE, A_HATCH, A_INFECT, A_IMMUNISE,
    A_PAINT, A_ADD, A_REMOVE, A_OUTBREAK,
    A_BEGIN, A_BRANCH, A_ACTED, ACT_TYPES /* the frame of a rule */
} ActType;
// clang-format on

typedef struct Expr Expr;
struct Expr {
    TermType type;
    uint32_t index;       /* a variable, a section, a terrain or a rule */
    double number;        /* of a set: its radius, or 0 for none */
    uint64_t keys[2];     /* for dice and lots */
    const Expr *parts[3]; /* of a set: its value and its condition, either of which may be NULL */
};

typedef struct {
    ActType type;
    uint32_t rule, index;
    uint32_t round; /* how many of its section's actions before it are settled by lot */
    double sign;    /* of "+=", "-=" or "away from"; 0 for "=" */
    uint64_t key;
    const Expr *amount, *x, *y, *set;
} Act;

typedef struct {
    Act acts[RULES_EACH * 16];
    uint32_t act_count, rounds;
    const Expr *let, *own[VARIABLES], *inherit; /* only v0 is inherited */
    const Expr *key;                            /* `wander`, `fade`, or the world's measure m0 */
} Section;

typedef struct {
    uint32_t section;
    StatementType type; /* STATEMENT_TYPES for a plain key */
    char name[NAME_TEXT], text[VALUE_TEXT];
} Line;

typedef struct {
    Section sections[SECTIONS];
    Line lines[128];
    uint32_t line_count;
    Pool pool;
    Model *model;
    Settings settings;
} RuleWorld;

/* With more measures, which come before all else, it is otherwise the same for the same seed. */
RuleWorld *rule_world_draw(uint64_t seed, uint32_t more_measures);
void rule_world_free(RuleWorld *drawn);
void rule_world_write(const RuleWorld *drawn, FILE *file); /* as a settings file */

World *world_copied(const World *world); /* through what a save holds */

/* The drawing, which rule_worlds.c shares with rule_terms.c. */
typedef struct {
    RuleWorld *world;
    Dice dice;
    Line *line;
    uint32_t calls[TERM_TYPES]; /* in this line so far */
} Pen;

/* What a formula may read. */
typedef struct {
    uint32_t section;
    bool local, nested; /* nothing but itself and its place; no search */
    TermType other;     /* T_MY, T_IT or T_PARENT; 0 for none */
    uint32_t other_section;
    bool has_let;
} Sight;

void pen_write(Pen *pen, const char *pattern, ...) PRINTF_LIKE(2, 3);
uint64_t pen_key(const Pen *pen); /* of its line's name */
Expr *pen_term(Pen *pen, TermType type);
const Expr *draw_number(Pen *pen, double value);
const Expr *draw_formula(Pen *pen, Sight sight, uint32_t depth);
const Expr *draw_operation(Pen *pen, Sight sight, TermType type, uint32_t depth);
const Expr *draw_target(Pen *pen, Sight sight, uint32_t kind); /* a SET with a radius */

static inline uint32_t pen_below(Pen *pen, uint32_t count) {
    return dice_below(&pen->dice, count);
}

#endif
