/* The end of a step: disease, the cost of living, deaths, births and arrivals. */
#include "rules/rules.h"

static void die_by_age_or_chance(Web *web, uint32_t species) {
    const SpeciesParams *params = &web->params[species];
    for (uint32_t i = 0; i < web->world.populations[species].count; i++) {
        Boid *boid = boid_at(web, species, i);
        Animal *animal = &boid->animal;
        const uint32_t lifespan = lifespan_steps(key_of(params, LIFESPAN, boid));
        Dice dice = world_dice(&web->world, animal->item.id, DRAW_DEATH);
        if (animal->fate != FATE_ALIVE) {
            continue;
        }
        if (lifespan > 0 && animal->age >= lifespan - 1) {
            animal->fate = FATE_AGED;
        } else if (dice_unit(&dice) < key_of(params, DEATH_RATE, boid) / STEPS_PER_SECOND) {
            animal->fate = FATE_OTHER;
        }
    }
}

/* As below, where a key is a formula. */
static bool tuned_to_breed(const World *world, const SpeciesParams *params, const Boid *boid) {
    Dice dice = world_dice(world, boid->animal.item.id, DRAW_BIRTH);
    const int64_t needed = is_tuned(params, BREED_ENERGY)
                               ? energy_from(key_of(params, BREED_ENERGY, boid))
                               : params->breed_energy;
    return boid->animal.energy > needed &&
           boid->animal.age >= steps_in(key_of(params, MATURITY, boid)) &&
           boid->since_birth >= steps_in(key_of(params, COOLDOWN, boid)) &&
           dice_unit(&dice) < key_of(params, BIRTH_RATE, boid) / STEPS_PER_SECOND;
}

static bool wants_to_breed(const World *world, const SpeciesParams *params, const Boid *boid) {
    if (boid->animal.energy <= params->breed_energy || boid->animal.age < params->maturity ||
        boid->since_birth < params->cooldown) {
        return false;
    }
    Dice dice = world_dice(world, boid->animal.item.id, DRAW_BIRTH);
    return dice_unit(&dice) < params->birth_chance;
}

/* One pass, as a large population is slow to fetch: the dead are buried, and those that want to
 * breed are put in `world->order`. Returns how many are. */
static uint32_t burn(Web *web, uint32_t species) {
    World *world = &web->world;
    Population *population = &world->populations[species];
    const SpeciesParams *params = &web->params[species];
    const int64_t cost = params->burn;
    const bool varied = web->varied;
    const bool tuned = params->tuned_breeding;
    const double *burns = is_tuned(params, BURN) ? params->tuned[BURN] : NULL;
    const bool breeds = tuned || params->birth_chance != 0;
    const bool plain = !varied && !burns;
    Boid *first = boid_at(web, species, 0);
    uint32_t parents = 0;
    for (Boid *boid = first, *end = first + population->count; boid < end;) {
        Animal *animal = &boid->animal;
        prefetch_ahead(boid);
        int64_t spent = cost;
        if (!plain) {
            spent = varied ? web_burn(web, species, boid)
                           : energy_from(burns[boid->slot] / STEPS_PER_SECOND);
        }
        animal->energy -= spent;
        if ((animal->energy <= 0 && spent > 0) || animal->fate != FATE_ALIVE) {
            population->deaths[animal->fate != FATE_ALIVE ? animal->fate : FATE_STARVED]++;
            population->count--;
            *boid = *--end;
            continue;
        }
        tick(&animal->age);
        tick(&boid->since_birth);
        tick(&boid->since_meal);
        boid->wait = (uint8_t)(boid->wait - (boid->wait > 0));
        if (breeds &&
            (tuned ? tuned_to_breed(world, params, boid) : wants_to_breed(world, params, boid))) {
            world->order[parents++] =
                (SortKey){world_lot(world, animal->item.id, DRAW_QUEUE), (uint32_t)(boid - first)};
        }
        boid++;
    }
    return parents;
}

static void give_birth(Web *web, uint32_t species, uint32_t row, Dice *dice) {
    World *world = &web->world;
    Boid *parent = boid_at(web, species, row);
    const SpeciesParams *params = &web->params[species];
    Vec beside = vec_scale(dice_direction(dice), params->personal_space / 2);
    Place place = parent->animal.item.place;
    if (params->confined) {
        terrain_move(&world->terrain, &world->space, params->habitat, &place, &beside, 1);
    } else {
        place = space_shifted(&world->space, place, beside);
    }
    web_bear(web, species, parent, species, place);
    parent->since_birth = 0;
}

/* Parents queue by lot, which settles both the children's ids and who is left out at the cap. */
static void breed(Web *web, uint32_t species, uint32_t parents) {
    World *world = &web->world;
    const uint32_t room = population_room(&world->populations[species]);
    if (room == 0 || parents == 0) {
        return;
    }
    world_reserve(world, species, parents);
    sort_by_key(world->order, parents);
    if (web->rules) {
        rules_court(web);
    }
    for (uint32_t i = 0, born = 0; i < parents && born < room; i++) {
        const uint32_t parent = world->order[i].index;
        const uint32_t mate = web->rules ? rules_mate(web, species, parent) : parent;
        Dice dice = {.key = world->order[i].value};
        if (mate != NONE) {
            give_birth(web, species, parent, &dice);
            born++;
        }
        if (mate != NONE && web->rules) {
            rules_inherit(web, species, parent, mate);
        }
    }
}

/* They come in at an edge, unless their habitat touches none. */
static void admit_migrants(Web *web, uint32_t species, double a_minute) {
    World *world = &web->world;
    const Population *population = &world->populations[species];
    Dice dice = world_dice(world, species, DRAW_MIGRANT);
    const double expected = a_minute / (60 * STEPS_PER_SECOND);
    const uint32_t count = world_add(world, species, (uint32_t)(expected + dice_unit(&dice)), NULL);
    for (uint32_t i = population->count - count; i < population->count; i++) {
        Place *place = &population_at(population, i)->item.place;
        Place edge = *place;
        const uint32_t side = dice_below(&dice, 4);
        *(side < 2 ? &edge.x : &edge.y) = side % 2 ? 0 : SPACE_SPAN - 1;
        if (terrain_allows(&world->terrain, world->habitats[species], edge) ||
            terrain_random_edge(&world->terrain, &world->space, world->habitats[species], &dice,
                                &edge)) {
            *place = rule_hooks.place(world, species, &dice, &edge, true) ? edge : *place;
        }
        if (web->rules) {
            rules_landed(web, species, i);
        }
    }
}

void web_live(Web *web) {
    const uint32_t host = web_host(&web->world);
    if (host != NONE) {
        web_spread_disease(web, host);
    }
    for (uint32_t s = 0; s < web->world.model->species_count; s++) {
        const SpeciesParams *params = &web->params[s];
        if (may_be_above_0(params, LIFESPAN) || may_be_above_0(params, DEATH_RATE)) {
            die_by_age_or_chance(web, s);
        }
        breed(web, s, burn(web, s));
        const double migrants = web->rules ? rules_migrants(web, s) : params->values[MIGRANTS];
        if (migrants > 0) {
            admit_migrants(web, s, migrants);
        }
    }
}
