#include "sim/population.h"

#include <stdlib.h>
#include <string.h>

enum { UNSORTED_MAX = 8 }; /* so few are all looked at sooner than their cells are found */

void population_reserve(Population *population, uint32_t capacity) {
    if (population->records && capacity <= population->capacity) {
        return;
    }
    population->records = reallocate(population->records, capacity, population->stride);
    population->spare = reallocate(population->spare, capacity, population->stride);
    population->capacity = capacity;
    grid_reserve(&population->grid, capacity);
}

void population_free(Population *population) {
    free(population->records);
    free(population->spare);
    grid_free(&population->grid);
}

Animal *population_append(Population *population) {
    return memset(population_at(population, population->count++), 0, population->stride);
}

void population_sort(Population *population, const Space *space, float radius) {
    if (population->count <= UNSORTED_MAX) {
        grid_of_one_cell(&population->grid, population->records, population->stride,
                         population->count);
        return;
    }
    unsigned char *sorted = population->spare;
    grid_sort(&population->grid, space, radius, population->records, sorted, population->stride,
              population->count);
    population->spare = population->records;
    population->records = sorted;
}

void population_bury(Population *population) {
    for (uint32_t i = population->count; i-- > 0;) {
        Animal *animal = population_at(population, i);
        if (animal->fate != FATE_ALIVE) {
            population->deaths[animal->fate]++;
            memmove(animal, population_at(population, --population->count), population->stride);
        }
    }
}

uint64_t population_deaths(const Population *population) {
    uint64_t deaths = 0;
    for (uint32_t fate = 0; fate < FATES_MAX; fate++) {
        deaths += population->deaths[fate];
    }
    return deaths;
}

double population_energy(const Population *population) {
    int64_t sum = 0;
    for (uint32_t i = 0; i < population->count; i++) {
        sum += population_at(population, i)->energy;
    }
    return energy_amount(sum);
}
