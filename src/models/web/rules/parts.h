/* What the files that run the rules share. Rules is a Rulebook with the state of one world. */
#ifndef MODELS_WEB_RULES_PARTS_H
#define MODELS_WEB_RULES_PARTS_H

#include "models/web/rulebook/rulebook.h"
#include "rules.h"

/* A batch to work a formula out for. A row is an index among a species' records, a food's sites, or
 * the tiles. */
typedef struct Rows Rows;
struct Rows {
    Rules *rules;
    RowType type;
    uint32_t index; /* of the species, the food or the layer */
    uint32_t first, count;
    const uint32_t *list; /* the rows; NULL if they follow on from `first` */
    bool own;             /* they are running their rules, and see their own changes */
    const double *mask;   /* where it is 0 no result is needed; may be NULL */
    const Place *places;  /* NULL unless the rows are PLACES */
    const Rows *asker;    /* one row, if these are members of a set */
    const uint32_t *relatives[RELATIVES]; /* a row for each of the batch, or NONE */
};

/* A variable's values, or where a rule's once() is spent: by slot, by tile, or the world's one. */
typedef struct {
    double *values, *next;
    uint64_t acted, acting; /* rows so far, and in this phase */
} Store;

/* The rules' side of a species. An animal's slot is its place in the columns that last. */
typedef struct {
    uint32_t slots, used;
    double *tuned[TUNED_KEYS];
    double *acting; /* bits, for the first rules that acted in the last step */

    /* By row, while its rules run. */
    uint32_t rows;
    double *open, *chosen, *alive, *energy, *heading;
    Place *places;
    uint32_t *victims;
    uint32_t next_deed, promised;
} Herd;

/* What an animal or a tile has asked for, which is settled by lot. */
typedef struct {
    const Deed *deed;
    uint32_t species, row, target;
    double amount;
} Effect;

typedef struct {
    Buffer effects, lots; /* of Effects and SortKeys */
} Effects;

struct Rules {
    Web *web;
    World *world;
    Rulebook *book;
    uint64_t epoch;
    bool stepping;
    Store *stores; /* for each statement */
    Herd herds[SPECIES_MAX];
    Effects claims, changes, later; /* settled in each round; and at the end, `become` first */
    Buffer landings;                /* tiles where a kind may land, as of an epoch */
    uint64_t landings_epoch;
    uint32_t landings_kind;
    char speech[SPEECH_TEXT]; /* what is being said */
};

/* supplies.c: the columns that formulas read. */
#define SUPPLY(name)                                                                               \
    const double *name(const Supply *supply UNUSED, const void *context, const double *a UNUSED,   \
                       const double *b UNUSED, double *out)
SUPPLY(supply_now);
SUPPLY(supply_dice);
SUPPLY(supply_column);
SUPPLY(supply_variable);
SUPPLY(supply_world_variable);
SUPPLY(supply_layer);
SUPPLY(supply_ahead);
SUPPLY(supply_fact);
SUPPLY(supply_ate);
SUPPLY(supply_position);
SUPPLY(supply_terrain);
SUPPLY(supply_distance);
SUPPLY(supply_relative);
SUPPLY(supply_asker);

typedef enum {
    ENERGY,
    AGE,
    HEADING,
    SICK,
    IMMUNE,
    FLEES_NOW,
    CHASES_NOW,
    SINCE_MEAL,
    CONFUSED
} AnimalFact;

/* `world` asks for the world's own draw, whatever the rows. */
static inline uint64_t dice_detail(uint64_t key, bool world) {
    return key << 1 | world;
}

/* search.c */
typedef struct {
    double value;
    uint32_t row; /* of the nearest member, or the one drawn; NONE if there is none */
    Vec offset;
} Answer;

Answer set_ask(Set *set, const Rows *askers, uint32_t i);
void set_free(Set *set);
SUPPLY(supply_set);
SUPPLY(supply_neighbours);

/* store.c */
void store_open(Rules *rules);
void store_follow_book(Rules *rules);
void store_close(Rules *rules);
void store_admit(Rules *rules, uint32_t species);  /* gives the last of them an empty slot */
void store_number(Rules *rules, uint32_t species); /* gives all of them one */
void note_fault(Rules *rules, uint32_t setting, double value);

void effects_add(Effects *queue, uint64_t lot, Effect effect);
uint32_t effects_sort(Effects *queue); /* returns how many there are, and empties it for later */

static inline const Effect *effects_at(const Effects *queue, uint32_t i) {
    return (const Effect *)(const void *)queue->effects.bytes +
           ((const SortKey *)(const void *)queue->lots.bytes)[i].index;
}

/* newcomers.c */
void start_variable(Rules *rules, uint32_t statement, uint32_t row);
void start_layer(Rules *rules, uint32_t layer);
void hatch_animal(Rules *rules, uint32_t species, uint32_t row, uint32_t kind);
void hatch_from_tile(Rules *rules, uint32_t tile, uint32_t kind);
void become(Rules *rules, uint32_t species, uint32_t row, uint32_t kind);
void rules_sow(World *world);
bool rules_place(World *world, uint32_t kind, Dice *dice, Place *place, bool chosen);

/* deeds.c. Takes deeds up to `end` for one batch; the masks are the batch's. */
typedef struct {
    double *open;   /* no branch of this rule has been taken */
    double *chosen; /* in the branch that is being taken */
    double *alive;  /* still running its rules */
} Masks;

void take_deeds(const Deed *first, const Deed *end, Rows *rows, Masks masks);

/* events.c: a deed of the world's. */
void take_event(Rules *rules, const Deed *deed, const double values[DEED_VALUES]);

/* tune.c */
Vec layer_slope(const World *world, uint32_t layer, Place place);

static inline uint32_t row_at(const Rows *rows, uint32_t i) {
    return rows->list ? rows->list[i] : rows->first + i;
}

static inline Boid *rows_boid(const Rows *rows, uint32_t i) {
    return boid_at(rows->rules->web, rows->index, row_at(rows, i));
}

static inline Place rows_place(const Rows *rows, uint32_t i) {
    const Rules *rules = rows->rules;
    if (rows->type == ANIMALS) {
        return rows->own && rules->book->lists[rows->index].jumps
                   ? rules->herds[rows->index].places[row_at(rows, i)]
                   : rows_boid(rows, i)->animal.item.place;
    }
    if (rows->type == SITES) {
        return rules->world->foods[rows->index].sites[row_at(rows, i)].place;
    }
    return rows->places ? rows->places[i] : tile_middle(rules->world->tiling, row_at(rows, i));
}

/* What dice and lots know it by. */
static inline uint64_t rows_id(const Rows *rows, uint32_t i) {
    if (rows->type == ANIMALS) {
        return rows_boid(rows, i)->animal.item.id;
    }
    if (rows->places) {
        return (uint64_t)rows->places[i].x << 32 | (uint64_t)rows->places[i].y;
    }
    return rows->type == SITES ? rows->rules->world->foods[rows->index].sites[row_at(rows, i)].id
                               : row_at(rows, i);
}

static inline uint64_t rows_lot(const Rows *rows, uint32_t i, uint64_t key) {
    return stir(stir(rows->rules->world->step_key, key), rows_id(rows, i));
}

static inline uint64_t rules_epoch(const Rules *rules) {
    return rules->epoch + rules->world->changes;
}

static inline const double *run(Program *program, const Rows *rows) {
    return program_evaluate(program, rows, rows->count, rules_epoch(rows->rules));
}

static inline Rows one_row(Rules *rules, RowType type, uint32_t index, uint32_t row) {
    return (Rows){rules, type, index, row, .count = 1};
}

/* for (Rows rows = no_rows(...); next_batch(&rows, total);) */
static inline Rows no_rows(Rules *rules, RowType type, uint32_t index) {
    return (Rows){rules, type, .index = index};
}

static inline bool next_batch(Rows *rows, uint32_t total) {
    rows->first += rows->count;
    rows->count = MIN(total - rows->first, BATCH);
    return rows->count > 0;
}

static inline double animal_heading(const Animal *animal) {
    return exact_heading((double)animal->velocity.x, (double)animal->velocity.y);
}

static inline bool holds(double value) {
    return value < 0 || value > 0;
}

/* What a setting's formula gave, within the setting's range; its standard if that is no number. */
static inline double setting_result(Rules *rules, uint32_t setting, double value) {
    const Setting *row = &rules->book->model->rows[setting];
    if (!isfinite(value)) {
        note_fault(rules, setting, value);
        return row->standard;
    }
    return CLAMP(value, row->min, row->max);
}

#endif
