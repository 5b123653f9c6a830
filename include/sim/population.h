/* The living animals of one species. Their order is arbitrary and changes at every step. */
#ifndef SIM_POPULATION_H
#define SIM_POPULATION_H

#include "sim/grid.h"

enum {
    POPULATION_MAX = 1000000,
    ENERGY_UNIT = 30000 /* energy is counted in whole 30,000ths, so that it balances exactly */
};

/* Every model has these, and numbers its own from FATE_MODEL; no number may ever change. */
enum { FATE_ALIVE, FATE_STARVED, FATE_EATEN, FATE_AGED, FATE_REMOVED, FATE_MODEL, FATES_MAX = 8 };

typedef enum { SUSCEPTIBLE, INFECTED, RECOVERED, HEALTHS } Health;

/* The first member of each model's record of an animal. */
typedef struct {
    Item item;
    Vec velocity; /* units a second */
    int64_t energy;
    uint32_t age;     /* steps */
    uint8_t activity; /* an index into the model's activities */
    uint8_t fate;     /* FATE_ALIVE between steps */
    uint8_t health;
    uint8_t grazed; /* 1 + the kind that it ate in the last step, in a world with rules */
} Animal;

typedef struct {
    unsigned char *records, *spare;
    size_t stride;
    uint32_t count, capacity;
    uint32_t limit; /* no births or additions at this count */
    Grid grid;      /* valid from population_sort() until the next birth or burial */
    uint64_t born;
    uint64_t deaths[FATES_MAX];
} Population;

static inline Animal *population_at(const Population *population, uint32_t index) {
    return (void *)(population->records + index * population->stride);
}

static inline uint32_t population_room(const Population *population) {
    return population->limit - MIN(population->count, population->limit);
}

static inline int64_t energy_from(double amount) {
    return (int64_t)(amount * ENERGY_UNIT + 0.5);
}

static inline double energy_amount(int64_t energy) {
    return (double)energy / ENERGY_UNIT;
}

/* Counts a step, and stays at the top instead of going round. */
static inline void tick(uint32_t *steps) {
    *steps += *steps < UINT32_MAX;
}

void population_reserve(Population *population, uint32_t capacity);
void population_free(Population *population);

/* A zeroed record at the end. There must be capacity for it. */
Animal *population_append(Population *population);

void population_sort(Population *population, const Space *space, float radius);

/* Drops and counts the animals that have met a fate. */
void population_bury(Population *population);

uint64_t population_deaths(const Population *population); /* of every cause */
double population_energy(const Population *population);

#endif
