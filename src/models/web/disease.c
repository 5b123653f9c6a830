/* A disease of one species: susceptible, infected, and then recovered or dead. */
#include "state.h"

uint32_t web_host(const World *world) {
    return (uint32_t)world->settings.values[world->model->host] - 1;
}

static double disease_value(const World *world, WorldKey key) {
    return world_value(world->model, &world->settings, key);
}

static double own_value(const Web *web, const Boid *boid, WorldKey key) {
    const SpeciesParams *params = &web->params[web_host(&web->world)];
    return is_tuned(params, SPECIES_KEYS + key) ? params->tuned[SPECIES_KEYS + key][boid->slot]
                                                : disease_value(&web->world, key);
}

static void set_health(Web *web, Boid *boid, Health health) {
    boid->animal.health = (uint8_t)health;
    boid->health_steps = 0;
    web->infections += health == INFECTED;
}

void web_sicken(Web *web, Boid *boid, Health health) {
    if (health == RECOVERED || boid->animal.health == SUSCEPTIBLE) {
        set_health(web, boid, health);
    }
}

uint32_t web_infect(World *world, uint32_t count, const Place *near) {
    Web *web = (Web *)world;
    const uint32_t host = web_host(world);
    uint32_t susceptible = 0;
    for (uint32_t i = 0; host != NONE && i < world->populations[host].count; i++) {
        const Animal *animal = &boid_at(web, host, i)->animal;
        uint64_t lot = world_lot(world, animal->item.id, DRAW_OUTBREAK);
        if (near) { /* the bits of a positive real keep its order */
            const float square = vec_square(space_offset(&world->space, *near, animal->item.place));
            uint32_t bits = 0;
            memcpy(&bits, &square, sizeof bits);
            lot = (uint64_t)bits << 32 | lot >> 32;
        }
        world->order[susceptible] = (SortKey){lot, i};
        susceptible += animal->health == SUSCEPTIBLE;
    }
    sort_by_key(world->order, susceptible);
    count = MIN(count, susceptible);
    for (uint32_t i = 0; i < count; i++) {
        set_health(web, boid_at(web, host, world->order[i].index), INFECTED);
    }
    return count;
}

static double power(double base, uint32_t exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        result *= exponent % 2 ? base : 1;
        base *= base;
    }
    return result;
}

static double draw(const World *world, const Boid *boid, uint32_t purpose) {
    Dice dice = world_dice(world, boid->animal.item.id, purpose);
    return dice_unit(&dice);
}

static void run_course(Web *web, Boid *boid) {
    const World *world = &web->world;
    const double immunity = own_value(web, boid, DISEASE_IMMUNITY);
    tick(&boid->health_steps);
    if (boid->animal.health == RECOVERED) {
        if (immunity > 0 && boid->health_steps >= world_steps(world, immunity)) {
            set_health(web, boid, SUSCEPTIBLE);
        }
    } else if (boid->health_steps >= world_steps(world, own_value(web, boid, DISEASE_DURATION))) {
        const bool dies =
            draw(world, boid, DRAW_RECOVERY) < own_value(web, boid, DISEASE_LETHALITY);
        boid->animal.fate = dies ? FATE_DISEASE : FATE_ALIVE;
        set_health(web, boid, RECOVERED);
    }
}

/* Only those that were infected as the step began pass it on. Neighbours are counted only for one
 * whose draw could catch it from all of them together. */
void web_spread_disease(Web *web, uint32_t host) {
    const World *world = &web->world;
    const Population *hosts = &world->populations[host];
    int32_t *healthy = web->flockmates.x; /* free at this point of a step */
    uint32_t infected = 0;
    for (uint32_t i = 0; i < hosts->count; i++) {
        healthy[i] = population_at(hosts, i)->health != INFECTED;
        infected += !healthy[i];
    }
    const Search sources = grid_search(&hosts->grid, &world->space,
                                       (float)disease_value(world, DISEASE_RADIUS), healthy);
    const bool tuned = is_tuned(&web->params[host], SPECIES_KEYS + DISEASE_RATE);
    const double escape_all =
        tuned ? 0 : power(1 - disease_value(world, DISEASE_RATE) / STEPS_PER_SECOND, infected);
    for (uint32_t i = 0; i < hosts->count; i++) {
        Boid *boid = boid_at(web, host, i);
        if (boid->animal.fate != FATE_ALIVE) {
            continue;
        }
        const double luck = draw(world, boid, DRAW_INFECTION);
        if (boid->animal.health != SUSCEPTIBLE) {
            run_course(web, boid);
        } else if (luck >= escape_all &&
                   luck >= power(1 - own_value(web, boid, DISEASE_RATE) / STEPS_PER_SECOND,
                                 search_count(&sources, boid->animal.item.place))) {
            set_health(web, boid, INFECTED);
        }
    }
}
