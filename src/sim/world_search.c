/* Looking at the animals: picking out one, or summing up all. */
#include "sim/world.h"

typedef double Score(const World *world, const Animal *animal, const void *goal);

/* The animal with the lowest score; of equals, the oldest id. */
static AnimalRef lowest(const World *world, uint32_t species, Score *score, const void *goal) {
    AnimalRef best = {0};
    double least = 0;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const uint32_t count = species == NONE || species == s ? world->populations[s].count : 0;
        for (uint32_t i = 0; i < count; i++) {
            const Animal *animal = population_at(&world->populations[s], i);
            const double value = score(world, animal, goal);
            if (!best.animal || value < least ||
                (value == least && animal->item.id < best.animal->item.id)) {
                best = (AnimalRef){animal, s};
                least = value;
            }
        }
    }
    return best;
}

static double distance_from(const World *world, const Animal *animal, const void *place) {
    return (double)vec_square(
        space_offset(&world->space, *(const Place *)place, animal->item.place));
}

static double ids_going_round(const World *world, uint64_t from, uint64_t to) {
    return (double)(to > from ? to - from : to + world->last_id + 1 - MIN(from, world->last_id));
}

static double ids_after(const World *world, const Animal *animal, const void *id) {
    return ids_going_round(world, *(const uint64_t *)id, animal->item.id);
}

static double ids_before(const World *world, const Animal *animal, const void *id) {
    return ids_going_round(world, animal->item.id, *(const uint64_t *)id);
}

uint64_t world_animals(const World *world) {
    uint64_t animals = 0;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        animals += world->populations[s].count;
    }
    return animals;
}

double world_years(const World *world) {
    const double year = world->model->year ? world->settings.values[world->model->year] : 0;
    return year > 0 ? world_seconds(world) / year : (double)NAN;
}

uint32_t world_meals(const World *world, uint32_t species, uint32_t kind, double *seconds) {
    const uint64_t period = world_steps(world, MEAL_PERIOD_SECONDS);
    const uint64_t kept = (MEAL_PERIODS - 1) * period + world->step % period;
    uint32_t meals = 0;
    for (uint32_t i = 0; i < MEAL_PERIODS; i++) {
        meals += world->meals[i][species][kind];
    }
    *seconds = (double)MIN(kept, world->step - world->meals_since) / world->model->steps_per_second;
    return meals;
}

AnimalRef world_nearest(const World *world, Place place, uint32_t species) {
    return lowest(world, species, distance_from, &place);
}

AnimalRef world_next(const World *world, uint64_t id, bool backwards) {
    return lowest(world, NONE, backwards ? ids_before : ids_after, &id);
}

AnimalRef world_find(const World *world, uint64_t id) {
    const AnimalRef next = id ? world_next(world, id - 1, false) : (AnimalRef){0};
    return next.animal && next.animal->item.id == id ? next : (AnimalRef){0};
}

/* A variable may be of any size, so its deviation is taken about its mean. */
static Spread variable_spread(const World *world, const Trait *trait) {
    const Population *population = &world->populations[trait->species];
    FixedSum sums[2] = {{0}};
    double mean = 0;
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < population->count; i++) {
            const double value = trait->of(world, population_at(population, i), trait) - mean;
            fixed_add(&sums[pass], pass ? value * value : value);
        }
        mean = fixed_total(sums[0]) / population->count;
    }
    return (Spread){mean, sqrt(fixed_total(sums[1]) / population->count)};
}

/* Summed in whole numbers, so that the order of the animals cannot show. */
Spread world_trait(const World *world, uint32_t trait) {
    const Population *population = &world->populations[world->model->traits[trait].species];
    int64_t sum = 0;
    int64_t squares = 0;
    const Trait *own = &world->model->traits[trait];
    if (own->variable) {
        return variable_spread(world, own);
    }
    const unsigned char *end = population->records + population->count * population->stride;
    const unsigned char *record = population->records;
    for (; own->offset && record < end; record += population->stride) {
        const int64_t value = *(const int32_t *)(const void *)(record + own->offset);
        sum += value;
        squares += value * value;
    }
    for (; record < end; record += population->stride) {
        const int64_t value = (int64_t)(own->of(world, (const void *)record, own) * 1e4 + 0.5);
        sum += value;
        squares += value * value;
    }
    if (population->count == 0) {
        return (Spread){(double)NAN, (double)NAN};
    }
    const double mean = (double)sum / population->count;
    return (Spread){mean / 1e4,
                    sqrt(fmax((double)squares / population->count - mean * mean, 0)) / 1e4};
}
