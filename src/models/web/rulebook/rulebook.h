/* A web's settings, compiled into programs and lists of deeds. A Rulebook knows no world. */
#ifndef MODELS_WEB_RULEBOOK_RULEBOOK_H
#define MODELS_WEB_RULEBOOK_RULEBOOK_H

#include "formula/program.h"
#include "models/web/state.h"

/* What a formula is worked out for. PLACES are points where something might land. */
typedef enum { THE_WORLD, ANIMALS, SITES, TILES, PLACES } RowType;

/* Sets of them, for the tables of words and actions. */
enum {
    THE_WORLD_ITSELF = 1 << THE_WORLD,
    AN_ANIMAL = 1 << ANIMALS,
    A_TILE = 1 << TILES,
    PLACED = AN_ANIMAL | A_TILE | 1 << SITES | 1 << PLACES,
    ANYONE = PLACED | THE_WORLD_ITSELF
};

typedef enum { PARENT, MATE, VICTIM, RELATIVES } Relative;

typedef enum {
    FOLD_COUNT,
    FOLD_SHARE,
    FOLD_SUM,
    FOLD_MEAN,
    FOLD_LEAST,
    FOLD_MOST,
    FOLD_DISTINCT,
    FOLD_NEAREST,
    FOLD_DISTANCE,
    FOLD_LOT /* any one member */
} Fold;

typedef struct {
    Item item;
    uint32_t row;
    bool belongs; /* as far as is known without an asker */
    double value;
} Member;

/* A SET with what is asked of it, or the sums of around() or beside(). */
typedef struct Set Set;
struct Set {
    RowType type;
    uint32_t index;
    Fold fold;
    Program *where, *value;      /* either may be NULL */
    bool where_asks, value_asks; /* it reads my.NAME */
    bool searches, leaves_asker;
    bool corners; /* of around() */
    float radius;
    double pairs; /* the most that it compares each time */
    uint64_t key; /* for lots */

    const Node *node; /* with the next two, tells whether another is the same */
    RowType asker_type;
    uint32_t asker_kind;
    Set *next;

    /* Worked out once an epoch. */
    uint64_t epoch;
    double result;
    Buffer members, sorted, values; /* of Members, Members and SortKeys */
    Grid grid;
    uint32_t grid_capacity;
    double *tiles;
};

/* A rule is a list of these. Those up to DEED_TALLY say to whom the others apply. */
typedef enum {
    DEED_BEGIN,
    DEED_BRANCH,
    DEED_TALLY,
    DEED_ASSIGN,
    DEED_GIVE,
    DEED_TAKE,
    DEED_CATCH,
    DEED_BECOME,
    DEED_GO,
    DEED_JUMP,
    DEED_DIE,
    DEED_HATCH,
    DEED_SICKEN,
    DEED_PAINT,
    DEED_ADD,
    DEED_REMOVE,
    DEED_INFECT,
    DEED_SAY
} DeedType;

typedef enum { TO_VARIABLE, TO_WORLD, TO_LAYER, TO_ENERGY, TO_HEADING } Holder;
enum { RULES_SHOWN = 52 }; /* of a species, in the inspector */
#define ENERGY_MOST 1e8
enum { AMOUNT, AT_X, AT_Y, RADIUS, DEED_VALUES };

typedef struct {
    DeedType type;
    uint32_t statement; /* its rule */
    uint64_t key;       /* for lots */
    Holder holder;
    uint32_t target; /* a statement, a layer, a species, a terrain or a Health */
    double sign;     /* -1 for "-=" and "away from" */
    bool percent;
    Program *values[DEED_VALUES]; /* any may be NULL */
    Set *set;
    const char *text; /* to say, before the amount if there is one */
} Deed;

/* Whether all that take it must wait for one another. */
static inline bool deed_claims(const Deed *deed) {
    return deed->type == DEED_TAKE || deed->type == DEED_CATCH || deed->type == DEED_BECOME;
}

typedef struct {
    Buffer deeds;
    bool changes[TO_HEADING + 1], jumps, steers; /* what they do */
    uint32_t hatches;                            /* a bit for each species */
} RuleList;

typedef struct {
    const Model *model;
    Settings settings;
    Pool pool;
    Binder *binder;
    Error *error; /* while compiling, as are the next two */
    uint32_t depth;
    bool busy[SETTINGS_MAX];

    const Node *trees[SETTINGS_MAX]; /* of each setting that is a formula, once it has been read */
    Program *programs[SETTINGS_MAX];
    Program *(*inherited)[SPECIES_MAX]; /* for each `inherit`, by the species of the parent */
    Set *mates[SPECIES_MAX];
    RuleList lists[KINDS_MAX + 1]; /* by kind, and last the world's */
    bool uses_once[STATEMENTS_MAX];
    bool touched[LAYERS_MAX]; /* animals take from it or drop on it */
    Set *sets;
    double crowd;
    double notes, pairs; /* the most that a step could keep in memory, and compare */
    Buffer doubts;       /* of Errors */
} Rulebook;

/* What names mean in one formula. */
typedef struct Scope Scope;
struct Scope {
    Rulebook *book;
    RowType type;
    uint32_t kind; /* whose section it is in; NONE for the world's */
    Scope *asker;
    uint32_t relatives[RELATIVES]; /* their species, or NONE */
    uint32_t rule;                 /* a statement, or NONE */
    uint32_t own;                  /* the variable that it starts off, or NONE */
    uint32_t layers;               /* how many of the first may be read */
    bool fixed;                    /* it may read only sliders */
    bool happens_once;             /* so chance() is a mistake */
    bool in_search;

    /* What it was found to read. */
    bool asks, dicey, eventful;
    uint16_t inlined[SETTINGS_MAX]; /* 1 + the Operand of each let or setting that it has used */
};

static inline RuleList *rule_list(Rulebook *book, uint32_t kind) {
    return &book->lists[MIN(kind, KINDS_MAX)];
}

/* Each of these gives NULL, NONE or false after a mistake, which is in the book's error. */

/* book.c */
bool rules_needed(const Model *model, const Settings *settings);
Rulebook *rulebook_open(const Model *model, const Settings *settings, Error *error); /* empty */
Rulebook *rulebook_compile(const Model *model, const Settings *settings, Error *error);
void rulebook_free(Rulebook *book);

/* scope.c */
Scope scope_of(Rulebook *book, uint32_t kind);
Program *scope_compile(Scope *scope, const Node *node);
Reading scope_read(Rulebook *book, uint32_t setting);
const Node *scope_tree(Rulebook *book, uint32_t setting);
bool scope_fail(Rulebook *book, const Node *node, const char *pattern, ...) PRINTF_LIKE(3, 4);
bool scope_refuse_time(Rulebook *book, const Node *distance);
uint32_t scope_kind(Rulebook *book, const Node *name, Likeness like); /* LIKENESSES for any */
uint32_t scope_terrain(Rulebook *book, const Node *name);
uint64_t text_key(const char *text);

/* Other than an `inherit`. NONE if the section has none of that name. */
uint32_t find_statement(const Model *model, uint32_t kind, const char *name);

/* names.c, and words.c for what is built in. The second gives false if it knows no such word. */
Operand bind_node(Compiler *compiler, const Node *node, void *context);
bool bind_word(Compiler *compiler, const Node *node, Scope *scope, Operand *result);
void offer_words(Suggestion *suggestion, bool calls);
bool is_word_of_animals(const char *name);

/* advice.c: what to write in place of a word that the language lacks, or NULL. */
const char *advice_on_name(const char *word);
const char *advice_on_action(const char *word);

/* sets.c. `node` is a set or a kind's name, and `value` may be NULL. */
Set *set_compile(Scope *asker, const Node *whole, const Node *node, const Node *value, Fold fold);
Set *set_compile_neighbours(Scope *asker, const Node *call, bool corners);

/* work.c: bounds on all formulas together, since each may keep to its own and they be many. */
double rows_at_most(const Rulebook *book, RowType type, uint32_t kind);
bool check_work(Rulebook *book, const Origin *origin, uint32_t at);

/* terms.c: as in RuleHooks. */
uint32_t list_terms(const Model *model, uint32_t kind, Term terms[VOCABULARY_MAX]);

/* actions.c */
bool rule_compile(Rulebook *book, uint32_t statement);

#endif
