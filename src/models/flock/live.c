/* The second half of a step: the energy budget. */
#include "state.h"

static void ripen(Flock *flock) {
    Food *food = &flock->world.foods[0];
    const int32_t regrow = flock->regrow;
    IntLanes unripe = {0};
    for (uint32_t i = 0; i < food->count; i += LANES) {
        const IntLanes growth = lanes_load(food->growth + i);
        const IntLanes growing = (growth != 0) & (growth < regrow);
        lanes_store(food->growth + i, (growing & growth) - growing);
        unripe -= growing;
    }
    food->ripe = food->count - (uint32_t)lanes_sum(unripe);
}

/* A hungry animal claims the nearest morsel in reach. */
static void claim(Flock *flock, uint32_t species, uint32_t index, const Search *in_reach) {
    const Boid *boid = boid_at(flock, species, index);
    if (!is_hungry(boid, &flock->params[species])) {
        return;
    }
    const Item *self = &boid->animal.item;
    const uint64_t lot = world_lot(&flock->world, self->id, DRAW_CLAIM);
    const Nearest morsel = search_nearest(in_reach, self->place, lot);
    if (morsel.index != NONE) {
        contest_enter(&flock->contest,
                      (Claim){index, morsel.index, vec_square(morsel.offset), lot});
    }
}

/* Feeds the winners of the claims, and counts them. */
static uint32_t share_out(Flock *flock, uint32_t species) {
    const uint32_t winners = contest_settle(&flock->contest);
    for (uint32_t i = 0; i < winners; i++) {
        boid_at(flock, species, flock->contest.claims[i].claimant)->animal.energy +=
            flock->params[species].meal;
    }
    return winners;
}

static void graze(Flock *flock) {
    World *world = &flock->world;
    Food *food = &world->foods[0];
    const Search in_reach =
        grid_search(&flock->food_grid, &world->space, flock->params[PREY].reach, food->growth);
    for (Batch batch = {0};
         food->ripe && grid_next_batch(&world->populations[PREY].grid, &batch);) {
        const IntLanes near_food = search_any(&flock->ripe_food_in_reach, &batch);
        for (uint32_t lane = 0; lanes_sum(near_food) && lane < batch.count; lane++) {
            if (near_food[lane]) {
                claim(flock, PREY, batch.first + lane, &in_reach);
            }
        }
    }
    const uint32_t eaten = share_out(flock, PREY);
    for (uint32_t i = 0; i < eaten; i++) {
        food->growth[flock->contest.claims[i].prize] = 1;
    }
    food->ripe -= eaten;
    food->eaten += eaten;
}

static void capture(Flock *flock) {
    World *world = &flock->world;
    Population *prey = &world->populations[PREY];
    const Search in_reach =
        grid_search(&prey->grid, &world->space, flock->params[PREDATOR].reach, NULL);
    for (uint32_t i = 0; i < world->populations[PREDATOR].count; i++) {
        claim(flock, PREDATOR, i, &in_reach);
    }
    const uint32_t captures = share_out(flock, PREDATOR);
    for (uint32_t i = 0; i < captures; i++) {
        const Claim *winner = &flock->contest.claims[i];
        Animal *victim = population_at(prey, winner->prize);
        victim->fate = FATE_EATEN;
        boid_at(flock, PREDATOR, winner->claimant)->since_meal = 0;
        world_report(world, (Event){.place = victim->item.place, .flash = true});
    }
}

static void burn(Flock *flock, uint32_t species) {
    Population *population = &flock->world.populations[species];
    const int64_t cost = flock->params[species].burn;
    const Boid *end = boid_at(flock, species, population->count);
    const bool varied = flock->varied;
    bool deaths = false;
    for (Boid *boid = boid_at(flock, species, 0); boid < end; boid++) {
        Animal *animal = &boid->animal;
        animal->energy -= varied ? flock_burn(flock, species, boid) : cost;
        if (animal->energy <= 0 && animal->fate == FATE_ALIVE) {
            animal->fate = FATE_STARVED;
        }
        tick(&animal->age);
        tick(&boid->since_birth);
        deaths |= animal->fate != FATE_ALIVE;
    }
    if (deaths) {
        population_bury(population);
    }
}

static void give_birth(Flock *flock, uint32_t species, Boid *parent, Dice *dice) {
    World *world = &flock->world;
    const Vec beside = vec_scale(dice_direction(dice), flock->params[species].personal_space / 2);
    const Place place = space_shifted(&world->space, parent->animal.item.place, beside);
    Boid *child = (Boid *)world_spawn(world, species, place);
    child->animal.velocity = parent->animal.velocity;
    child->animal.energy = parent->animal.energy / 2;
    child->since_birth = child->since_meal = UINT32_MAX;
    flock_inherit(world, species, parent, child);
    parent->animal.energy -= child->animal.energy;
    parent->since_birth = 0;
    world->populations[species].born++;
}

static bool wants_to_breed(const World *world, const SpeciesParams *params, const Boid *boid) {
    if (boid->animal.energy <= params->breed_energy || boid->animal.age < params->maturity ||
        boid->since_birth < params->cooldown) {
        return false;
    }
    Dice dice = world_dice(world, boid->animal.item.id, DRAW_BIRTH);
    return dice_unit(&dice) < params->birth_chance;
}

/* Parents queue by lot, which settles both the children's ids and who is left out at the cap. */
static void breed(Flock *flock, uint32_t species) {
    World *world = &flock->world;
    const Population *population = &world->populations[species];
    const uint32_t room = population_room(population);
    if (room == 0 || flock->params[species].birth_chance == 0) {
        return;
    }
    uint32_t parents = 0;
    for (uint32_t i = 0; i < population->count; i++) {
        const Boid *boid = boid_at(flock, species, i);
        if (wants_to_breed(world, &flock->params[species], boid)) {
            world->tickets[parents++] =
                (Ticket){world_lot(world, boid->animal.item.id, DRAW_QUEUE), i};
        }
    }
    tickets_sort(world->tickets, parents);
    for (uint32_t i = 0; i < MIN(parents, room); i++) {
        Dice dice = {.key = world->tickets[i].lot};
        give_birth(flock, species, boid_at(flock, species, world->tickets[i].index), &dice);
    }
}

static void digest(Flock *flock) {
    for (uint32_t i = 0; i < flock->world.populations[PREDATOR].count; i++) {
        tick(&boid_at(flock, PREDATOR, i)->since_meal);
    }
}

static void live_all(Flock *flock) {
    World *world = &flock->world;
    ripen(flock);
    if (world->foods[0].ripe > 0 ||
        world->populations[PREDATOR].count > 0) { /* the prey have moved */
        population_sort(&world->populations[PREY], &world->space, flock->params[PREY].flock_radius);
    }
    graze(flock);
    capture(flock);
    digest(flock);
    for (uint32_t species = 0; species < SPECIES_COUNT; species++) {
        burn(flock, species);
        breed(flock, species);
    }
}

FASTEST_COPY(flock_live, live_all)
