/* The second half of a step: what was chosen is done. Where intents clash, lots set the order. */
#include "state.h"

#define PAR_SPEED 0.35 /* the founders' mean, at which `speed_cost` changes nothing */
#define WANDER_TURN 0.4F

static void report(World *world, EventKind kind, const Animal *animal, uint64_t other) {
    world_report(world, (Event){.place = animal->item.place,
                                .kind = kind,
                                .ids = {animal->item.id, other},
                                .flash = kind == KILL});
}

/* Puts the creatures that chose `activity` in `world->order`, and counts them. */
static uint32_t line_up(Lajfi *lajfi, uint32_t count, Activity activity) {
    World *world = &lajfi->world;
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = &creature_at(lajfi, i)->animal;
        if (animal->activity == activity) {
            world->order[waiting++] = (SortKey){world_lot(world, animal->item.id, DRAW_TURN), i};
        }
    }
    sort_by_key(world->order, waiting);
    return waiting;
}

static void give_birth(Lajfi *lajfi, Creature *parents[2], Vec apart, Dice *dice) {
    World *world = &lajfi->world;
    const Genome genomes[2] = {lajfi_genetics.genome_of(&parents[0]->animal),
                               lajfi_genetics.genome_of(&parents[1]->animal)};
    const Genome genome =
        lajfi_genetics.cross(&genomes[0], &genomes[1], world->settings.values, dice);
    const Place between =
        space_shifted(&world->space, parents[0]->animal.item.place, vec_scale(apart, 0.5F));
    Creature *child = (Creature *)world_spawn(world, CREATURES, between);
    lajfi_init_creature(world, child, &genome, dice);
    child->kin.generation = MAX(parents[0]->kin.generation, parents[1]->kin.generation);
    tick(&child->kin.generation);
    child->kin.forebear = parents[0]->animal.item.id;
    child->kin.taxon = parents[0]->kin.taxon;
    for (uint32_t i = 0; i < 2; i++) {
        child->kin.parents[i] = parents[i]->animal.item.id;
        parents[i]->animal.energy -= energy_setting(world, CREATURE_MATE_COST);
        parents[i]->since_mating = 0;
        tick(&parents[i]->kin.children);
    }
    lajfi->top_generation = MAX(lajfi->top_generation, child->kin.generation);
    world->populations[CREATURES].born++;
    world_report(world, (Event){.place = between,
                                .kind = BIRTH,
                                .ids = {child->animal.item.id, child->kin.parents[0],
                                        child->kin.parents[1]}});
}

static void mate(Lajfi *lajfi, uint32_t count) {
    const World *world = &lajfi->world;
    const uint32_t suitors = line_up(lajfi, count, MATING);
    for (uint32_t i = 0; i < suitors && population_room(&world->populations[CREATURES]) > 0; i++) {
        const uint32_t self = world->order[i].index;
        const Intent *intent = &lajfi->intents[self];
        if (!lajfi->unready[self] && !lajfi->unready[intent->target]) {
            Creature *parents[2] = {creature_at(lajfi, self), creature_at(lajfi, intent->target)};
            Dice dice = {.key = world->order[i].value};
            lajfi->unready[self] = lajfi->unready[intent->target] = true;
            give_birth(lajfi, parents, intent->offset, &dice);
        }
    }
}

static void attack(World *world, Creature *attacker, Creature *defender, Dice *dice) {
    const double blow = strength(attacker) * dice_between(dice, 0.8, 1.2);
    const double guard = strength(defender) * dice_between(dice, 0.6, 1.4) *
                         (1 + SPIKES_GUARD * form_in_force(world, defender).spikes);
    attacker->animal.energy -= energy_setting(world, CREATURE_ATTACK_COST);
    if (blow > guard) {
        const double meat = energy_amount(MAX(defender->animal.energy, 0));
        attacker->animal.energy +=
            energy_from(meat * world->settings.values[CREATURE_CANNIBAL_GAIN]);
        defender->animal.fate = FATE_EATEN;
        tick(&attacker->kin.kills);
    }
    report(world, blow > guard ? KILL : FAILED_ATTACK, &defender->animal, attacker->animal.item.id);
}

static void fight(Lajfi *lajfi, uint32_t count) {
    World *world = &lajfi->world;
    const uint32_t attackers = line_up(lajfi, count, ATTACKING);
    for (uint32_t i = 0; i < attackers; i++) {
        Creature *attacker = creature_at(lajfi, world->order[i].index);
        Creature *defender = creature_at(lajfi, lajfi->intents[world->order[i].index].target);
        if (attacker->animal.fate == FATE_ALIVE && defender->animal.fate == FATE_ALIVE) {
            Dice dice = {.key = world->order[i].value};
            attack(world, attacker, defender, &dice);
        }
    }
}

static void graze(Lajfi *lajfi, uint32_t count) {
    World *world = &lajfi->world;
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = &creature_at(lajfi, i)->animal;
        const Intent *intent = &lajfi->intents[i];
        if (animal->activity == EATING && animal->fate == FATE_ALIVE) {
            contest_enter(&lajfi->contest, (Claim){i, intent->target, vec_square(intent->offset),
                                                   world_lot(world, animal->item.id, DRAW_TURN)});
        }
    }
    const uint32_t eaten = contest_settle(&lajfi->contest);
    for (uint32_t i = 0; i < eaten; i++) {
        const Claim *claim = &lajfi->contest.claims[i];
        Creature *eater = creature_at(lajfi, claim->claimant);
        const double *settings = world->settings.values;
        const uint32_t plant = (uint32_t)lajfi->ripe_sorted[claim->prize].id;
        const uint32_t kinds = (uint32_t)settings[PLANTS_KINDS];
        eater->animal.energy +=
            energy_from(settings[PLANTS_ENERGY] *
                        (kinds ? plant_worth(settings, plant % kinds, gene(eater, M1_1)) : 1) *
                        (1 + BULK_THRIFT * form_in_force(world, eater).bulk));
        world->foods[0].growth[plant] = 1;
    }
    world->foods[0].ripe -= eaten;
    world->foods[0].eaten += eaten;
}

static void walk(const World *world, Creature *creature, const Intent *intent, double pace) {
    Animal *animal = &creature->animal;
    const double speed = gene(creature, SPEED) * pace;
    const double effort = world->settings.values[CREATURE_SPEED_COST] != 0
                              ? speed * speed / (PAR_SPEED * PAR_SPEED)
                              : 1;
    const double cost = world->settings.values[CREATURE_MOVE_COST] * effort;
    float stride = 0;
    if (animal->activity == WANDERING) {
        Dice dice = world_dice(world, animal->item.id, DRAW_WANDER);
        creature->heading =
            vec_unit(vec_add(creature->heading, vec_scale(dice_in_square(&dice), WANDER_TURN)));
        stride = (float)(speed / 2);
        animal->energy -= energy_from(cost / 2);
    } else if (animal->activity == FORAGING || animal->activity == COURTING) {
        creature->heading = vec_unit(intent->offset);
        stride = MIN((float)speed, sqrtf(vec_square(intent->offset)));
        animal->energy -= energy_from(cost);
    }
    animal->velocity = vec_scale(creature->heading, stride * STEPS_PER_SECOND);
    space_move(&world->space, &animal->item.place, &animal->velocity, 1.0 / STEPS_PER_SECOND);
    if (stride > 0) { /* a wall may have turned it */
        creature->heading = vec_unit(animal->velocity);
    }
}

static void grow_older(World *world, Creature *creature, int64_t upkeep, uint32_t lifespan) {
    Animal *animal = &creature->animal;
    animal->energy -= upkeep;
    tick(&animal->age);
    tick(&creature->since_mating);
    tick(&creature->since_temper);
    if (animal->energy <= 0) {
        animal->fate = FATE_STARVED;
        report(world, STARVATION, animal, 0);
    } else if (animal->age >= lifespan) {
        animal->fate = FATE_AGED;
        report(world, OLD_AGE, animal, 0);
    }
}

/* A plant comes up in a new place. */
static void regrow(World *world) {
    Food *food = &world->foods[0];
    const int32_t steps = (int32_t)world_steps(world, world->settings.values[PLANTS_REGROW]);
    int32_t *growths = food->growth;
    for (uint32_t first = 0, count = food->count; first < count; first += LANES) {
        const IntLanes growth = lanes_load(growths + first);
        const IntLanes growing = (growth > 0) & (growth < steps);
        lanes_store(growths + first, (growing & growth) - growing);
        for (uint32_t done = lanes_bits((growth > 0) & ~growing); done; food->ripe++) {
            const uint32_t i = first + next_lane(&done);
            Dice dice = world_dice(world, i, DRAW_PLANT);
            food->sites[i].place = dice_place(&dice);
        }
    }
}

static void admit_newcomers(World *world) {
    const Population *creatures = &world->populations[CREATURES];
    while (creatures->count < world->settings.values[CREATURE_MINIMUM] &&
           world_add(world, CREATURES, 1, NULL) > 0) {
        report(world, ARRIVAL, population_at(creatures, creatures->count - 1), 0);
    }
}

void lajfi_step(World *world) {
    Lajfi *lajfi = (Lajfi *)world;
    const uint32_t count = world->populations[CREATURES].count; /* without this step's children */
    world_reserve(world, CREATURES, count); /* now, as matings need the scratch of this step */
    regrow(world);
    lajfi_choose(lajfi);
    mate(lajfi, count);
    fight(lajfi, count);
    graze(lajfi, count);
    for (uint32_t i = 0; i < count; i++) {
        Creature *creature = creature_at(lajfi, i);
        if (creature->animal.fate == FATE_ALIVE) {
            const Faculties own = faculties_of(lajfi, creature);
            walk(world, creature, &lajfi->intents[i], own.pace);
            grow_older(world, creature, own.upkeep, lajfi->rules.lifespan);
        }
    }
    lineage_note_deaths(world);
    population_bury(&world->populations[CREATURES]);
    admit_newcomers(world);
    lineage_follow_species(world);
}
