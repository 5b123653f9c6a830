/* The remembered dead. */
#include "sim/lineage.h"

#include <string.h>

enum { DROPPED_AT_ONCE = ANCESTORS_MAX / 4, WORTH_UNIT = 1 << 16 };

Genome genome_unpack(const PackedGenome *packed) {
    Genome genome;
    for (size_t i = 0; i < GENES_MAX; i++) {
        genome.genes[i] = packed->genes[i] / 1e4;
    }
    return genome;
}

Individual individual_of(const World *world, const Animal *animal) {
    const Genetics *genetics = world->model->genetics;
    const Genome genome = genetics->genome_of(animal);
    Individual individual = {animal->item.id, genetics->kin_of(animal), animal->age, {{0}}};
    for (size_t i = 0; i < GENES_MAX; i++) {
        individual.genome.genes[i] = (int32_t)(genome.genes[i] * 1e4 + 0.5);
    }
    return individual;
}

/* Of the first whose id is not lower. */
static uint32_t position_of(const Lineage *lineage, uint64_t id) {
    uint32_t low = 0;
    for (uint32_t high = lineage->ancestor_count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        *(lineage->ancestors[middle].id < id ? &low : &high) =
            middle + (lineage->ancestors[middle].id < id);
    }
    return low;
}

static uint32_t index_of(const Lineage *lineage, uint64_t id) {
    const uint32_t index = position_of(lineage, id);
    return index < lineage->ancestor_count && lineage->ancestors[index].id == id ? index : NONE;
}

Individual lineage_find(const World *world, uint64_t id) {
    const Lineage *lineage = world->lineage;
    const Animal *animal = world_find(world, id).animal;
    if (animal) {
        return individual_of(world, animal);
    }
    const uint32_t ancestor = index_of(lineage, id);
    if (ancestor != NONE) {
        return lineage->ancestors[ancestor];
    }
    for (uint32_t i = 0; i < FAMES * FAMOUS_EACH; i++) {
        const Individual *famous = &lineage->famous[i / FAMOUS_EACH][i % FAMOUS_EACH];
        if (famous->id == id) {
            return *famous;
        }
    }
    return (Individual){0};
}

uint32_t fame_of(const Individual *individual, Fame fame) {
    return (const uint32_t[]){individual->kin.children, individual->kin.kills,
                              individual->age}[fame];
}

/* Ever fewer generations are kept the further back they lie, and a founder goes last. */
static uint64_t worth_on_line(uint32_t generation, uint32_t newest) {
    const uint64_t roundness = generation ? generation & (0 - generation) : UINT32_MAX;
    return roundness * WORTH_UNIT / (newest - MIN(generation, newest) + 1);
}

/* Those on the line of a living creature count most, and then its second parent. */
static void weigh(const World *world, SortKey worths[ANCESTORS_MAX]) {
    const Lineage *lineage = world->lineage;
    const Population *population = world_creatures(world);
    uint32_t newest[ANCESTORS_MAX] = {0}; /* 1 + the latest generation that descends from it */
    bool parent[ANCESTORS_MAX] = {0};
    for (uint32_t i = 0; i < population->count; i++) {
        const Kin kin = world->model->genetics->kin_of(population_at(population, i));
        const uint32_t forebear = index_of(lineage, kin.forebear);
        if (forebear != NONE) {
            newest[forebear] = MAX(newest[forebear], MAX(kin.generation + 1, 1));
        }
        if (index_of(lineage, kin.parents[1]) != NONE) {
            parent[index_of(lineage, kin.parents[1])] = true;
        }
    }
    for (uint32_t i = lineage->ancestor_count; i-- > 0;) {
        const Kin *kin = &lineage->ancestors[i].kin;
        const uint32_t forebear = index_of(lineage, kin->forebear);
        if (forebear != NONE) {
            newest[forebear] = MAX(newest[forebear], newest[i]);
        }
        const uint64_t worth = newest[i] ? 1 + worth_on_line(kin->generation, newest[i]) : 0;
        worths[i] = (SortKey){MAX(worth, parent[i] ? WORTH_UNIT / 4 : 0) * ANCESTORS_MAX + i, i};
    }
}

static void pass_over(const Lineage *lineage, const bool dropped[ANCESTORS_MAX], Kin *kin) {
    const uint32_t index = index_of(lineage, kin->forebear);
    if (index != NONE && dropped[index]) {
        kin->forebear = lineage->ancestors[index].kin.forebear;
    }
}

static void thin(World *world) {
    Lineage *lineage = world->lineage;
    const Population *population = world_creatures(world);
    SortKey worths[ANCESTORS_MAX];
    bool dropped[ANCESTORS_MAX] = {0};
    weigh(world, worths);
    sort_by_key(worths, lineage->ancestor_count);
    for (uint32_t i = 0; i < DROPPED_AT_ONCE; i++) {
        dropped[worths[i].index] = true;
    }
    for (uint32_t i = 0; i < lineage->ancestor_count; i++) { /* forebears come first */
        pass_over(lineage, dropped, &lineage->ancestors[i].kin);
    }
    for (uint32_t i = 0; i < population->count; i++) {
        pass_over(lineage, dropped, world->model->genetics->kin_in(population_at(population, i)));
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < lineage->ancestor_count; i++) {
        lineage->ancestors[kept] = lineage->ancestors[i];
        kept += !dropped[i];
    }
    lineage->ancestor_count = kept;
}

/* Of equals, the one with more children. Many reach the lifespan, so of those the later generation.
 */
static uint64_t score_of(const Individual *individual, Fame fame) {
    return (uint64_t)fame_of(individual, fame) << 32 |
           (fame == FAME_AGE ? individual->kin.generation : individual->kin.children);
}

static void enter_hall(Individual famous[FAMOUS_EACH], Fame fame, const Individual *dead) {
    uint32_t place = FAMOUS_EACH;
    while (place > 0 && score_of(dead, fame) > score_of(&famous[place - 1], fame)) {
        place--;
    }
    if (place < FAMOUS_EACH && fame_of(dead, fame) > 0) {
        memmove(famous + place + 1, famous + place, (FAMOUS_EACH - 1 - place) * sizeof *famous);
        famous[place] = *dead;
    }
}

static void remember(World *world, const Animal *animal) {
    Lineage *lineage = world->lineage;
    const bool parent = world->model->genetics->kin_of(animal).children > 0;
    if (parent && lineage->ancestor_count == ANCESTORS_MAX) {
        thin(world);
    }
    const Individual dead = individual_of(world, animal);
    for (Fame fame = 0; fame < FAMES; fame++) {
        enter_hall(lineage->famous[fame], fame, &dead);
    }
    if (parent) {
        Individual *place = &lineage->ancestors[position_of(lineage, dead.id)];
        memmove(place + 1, place,
                (size_t)(lineage->ancestors + lineage->ancestor_count++ - place) * sizeof *place);
        *place = dead;
    }
}

/* By id, so that the order of the animals cannot show. */
void lineage_note_deaths(World *world) {
    const Population *population = world_creatures(world);
    uint32_t deaths = 0;
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        if (animal->fate != FATE_ALIVE) {
            world->order[deaths++] = (SortKey){animal->item.id, i};
        }
    }
    sort_by_key(world->order, deaths);
    for (uint32_t i = 0; i < deaths; i++) {
        remember(world, population_at(population, world->order[i].index));
    }
}
