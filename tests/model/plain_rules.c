#include "plain.h"

#include "models/web/state.h"

#include <stdlib.h>
#include <string.h>

/* What waits to be settled by lot. */
typedef struct {
    uint64_t lot;
    const Act *act;
    uint32_t who, target;
    double amount;
} Wish;

typedef struct {
    Wish list[16 * BEASTS_MAX];
    uint32_t count;
} Wishes;

static Wishes claims, changes, later;

static int by_lot(const void *a, const void *b) {
    const uint64_t left = ((const Wish *)a)->lot;
    const uint64_t right = ((const Wish *)b)->lot;
    return (left > right) - (left < right);
}

/* Sorts them, and returns their end. */
static const Wish *draw_lots(Wishes *wishes) {
    qsort(wishes->list, wishes->count, sizeof(Wish), by_lot);
    const Wish *end = wishes->list + wishes->count;
    wishes->count = 0;
    return end;
}

static double held(double value) {
    return CLAMP(value, -1e12, 1e12);
}

static double heading_of(const Animal *animal) {
    return exact_heading((double)animal->velocity.x, (double)animal->velocity.y);
}

Being plain_beast(uint32_t species, const Animal *animal) {
    return (Being){species, *animal, .energy = energy_amount(animal->energy), heading_of(animal)};
}

static bool allows(const Plain *plain, uint32_t kind, Place place) {
    return terrain_allows(&plain->ground->terrain, plain->ground->habitats[kind], place);
}

static uint32_t tile_count(const Plain *plain) {
    return tiling_count(plain->ground->tiling);
}

static bool grows(const Plain *plain, uint32_t layer, uint32_t tile) {
    return tile != NONE && allows(plain, layer, tile_middle(plain->ground->tiling, tile));
}

/* What has been done is there for all to see. */
static void publish(Plain *plain) {
    for (uint32_t layer = HEAT; layer <= DEW; layer++) {
        for (uint32_t tile = 0; tile < tile_count(plain); tile++) {
            plain->is.layers[layer - HEAT][tile] *= grows(plain, layer, tile);
        }
    }
    plain->was = plain->is;
}

/* The first `kept` variables stay. */
static void start_variables(const Plain *plain, Being *beast, uint32_t kept) {
    for (uint32_t i = kept; i < variables_of(beast->section); i++) {
        const double value =
            plain_value(plain, plain->drawn->sections[beast->section].own[i], beast, NULL);
        beast->values[i] = isnan(value) ? 0 : held(value);
    }
}

/* After animals have been added to the ground, or moved or removed. */
static void follow_ground(Plain *plain) {
    plain->is.count = 0;
    for (uint32_t s = 0; s < RULED_SPECIES; s++) {
        for (uint32_t i = 0; i < plain->ground->populations[s].count; i++) {
            Being *beast = &plain->is.beasts[plain->is.count++];
            *beast = plain_beast(s, population_at(&plain->ground->populations[s], i));
            uint32_t old = 0;
            while (old < plain->was.count &&
                   plain->was.beasts[old].animal.item.id != beast->animal.item.id) {
                old++;
            }
            if (old < plain->was.count) {
                memcpy(beast->values, plain->was.beasts[old].values, sizeof beast->values);
            } else {
                start_variables(plain, beast, 0);
            }
        }
    }
    plain->was = plain->is;
}

static void take_event(Plain *plain, const Act *act, double amount, Place place) {
    World *ground = plain->ground;
    if (act->type == A_PAINT) {
        world_paint(ground, act->index, place, 40);
    } else if (act->type == A_ADD) {
        world_add(ground, act->index, (uint32_t)amount, act->x ? &place : NULL);
    } else if (act->type == A_REMOVE) {
        world_remove(ground, act->index, (uint32_t)amount);
    } else {
        web_infect(ground, (uint32_t)amount, NULL);
    }
    follow_ground(plain);
}

static Vec slope(const Plain *plain, uint32_t layer, Place place) {
    const uint32_t tile = tile_at(plain->ground->tiling, place);
    double rise[2] = {0, 0};
    for (int32_t axis = 0; axis < 2; axis++) {
        for (int32_t way = 1; way >= -1; way -= 2) {
            const uint32_t next = plain_beside(plain, tile, axis ? 0 : way, axis ? way : 0);
            rise[axis] += way * plain->was.layers[layer - HEAT][next == NONE ? tile : next];
        }
    }
    const double size = fabs(rise[0]) + fabs(rise[1]);
    return size > 0 ? (Vec){(float)(rise[0] / size), (float)(rise[1] / size)} : (Vec){0, 0};
}

static void urge(const Plain *plain, const Act *act, Being *self, double weight, Place place) {
    Vec way = space_offset(&plain->ground->space, self->animal.item.place, place);
    if (act->type != A_GO_PLACE) {
        way = act->set ? plain_search(plain, act->set, self).offset
                       : slope(plain, act->index, self->animal.item.place);
    }
    way = vec_resize(way, (float)(act->sign * (act->amount ? CLAMP(weight, -1000, 1000) : 1)));
    self->urge[0] += (double)way.x;
    self->urge[1] += (double)way.y;
}

static void change(const Act *act, double *value, double amount, double low, double high) {
    const double next = act->sign == 0 ? amount : *value + act->sign * amount;
    *value = isfinite(next) ? CLAMP(next, low, high) : *value;
}

static void face(Being *self, double degrees) {
    degrees = fmod(degrees, 360);
    self->heading = fmod(degrees + (degrees < 0 ? 360 : 0), 360);
}

static void take_action(Plain *plain, const Act *act, Being *self, uint32_t who) {
    const Being *victim = &plain->was.beasts[self->victim];
    const double amount = act->amount ? plain_value(plain, act->amount, self, victim) : 0;
    const double x = act->x ? plain_value(plain, act->x, self, victim) : 0;
    const double y = act->y ? plain_value(plain, act->y, self, victim) : 0;
    const bool by_lot = act->type >= A_TAKE_GLOBAL && act->type <= A_BECOME;
    if (isnan(amount + x + y)) {
        self->chosen = !by_lot;
        return;
    }
    const Place place = space_reach(&plain->ground->space, x, y);
    Wish wish = {plain_lot(plain, act->key, self), act, who,
                 tile_at(plain->ground->tiling, self->animal.item.place), held(amount)};
    plain->done[act->type] += !by_lot;
    if (act->type == A_SET) {
        change(act, &self->values[act->index >= HEAT ? 0 : act->index], amount, -1e12, 1e12);
    } else if (self->section == WHOLE_WORLD) {
        take_event(plain, act, amount, place);
    } else if (act->type == A_SET_ENERGY) {
        change(act, &self->energy, amount, 0, 1e8);
    } else if (act->type == A_TURN || act->type == A_FACE) {
        face(self, held(amount) + (act->type == A_TURN ? self->heading : 0));
    } else if (act->type >= A_GO_SET && act->type <= A_GO_PLACE) {
        urge(plain, act, self, amount, place);
    } else if (act->type == A_JUMP) {
        self->animal.item.place =
            allows(plain, self->section, place) ? place : self->animal.item.place;
    } else if (act->type == A_DIE) {
        self->animal.fate = FATE_OTHER;
    } else {
        wish.target = act->set ? plain_search(plain, act->set, self).nearest : wish.target;
        Wishes *wishes = by_lot ? &claims : &later;
        wishes->list[wishes->count] = wish;
        wishes->count += self->chosen = wish.target != NONE;
    }
}

static void run_round(Plain *plain, Being *self, uint32_t who, uint32_t round) {
    const Section *section = &plain->drawn->sections[self->section];
    for (const Act *act = section->acts; act < section->acts + section->act_count; act++) {
        if (act->round != round || self->animal.fate != FATE_ALIVE) {
            continue;
        }
        if (act->type == A_BEGIN) {
            self->open = true;
        } else if (act->type == A_BRANCH) {
            self->chosen = self->open && (!act->amount ||
                                          plain_holds(plain_value(plain, act->amount, self, NULL)));
            self->open &= !self->chosen;
        } else if (self->chosen && act->type == A_ACTED) {
            plain->acted[self->section][act->rule]++;
            plain->spent[self->section][self->animal.item.id] |= (uint8_t)(1U << act->rule);
        } else if (self->chosen) {
            take_action(plain, act, self, who);
            if (self->section == WHOLE_WORLD) {
                publish(plain);
            }
        }
    }
}

static void run_tiles(Plain *plain) {
    World *ground = plain->ground;
    for (uint32_t tile = 0; tile < tile_count(plain); tile++) {
        for (uint32_t layer = HEAT; layer <= DEW; layer++) {
            Being self = plain_tile(plain, layer, tile);
            run_round(plain, &self, tile, 0);
            plain->is.layers[layer - HEAT][tile] = self.values[0];
        }
    }
    publish(plain);
    for (const Wish *wish = later.list, *end = draw_lots(&later); wish < end; wish++) {
        const uint32_t kind = wish->act->index;
        const Place middle = tile_middle(ground->tiling, wish->who);
        if (wish->act->type == A_PAINT) {
            tile_paint(ground, wish->who, kind);
        } else if (population_room(&ground->populations[kind]) > 0 && allows(plain, kind, middle)) {
            world_reserve(ground, kind, 1);
            ground->model->engine->init_animal(ground, kind, world_spawn(ground, kind, middle));
            ground->populations[kind].born++;
            follow_ground(plain);
        }
    }
    world_follow_terrain(ground);
    follow_ground(plain);
    publish(plain);
}

static double *stock_of(Plain *plain, const Wish *wish) {
    const Act *act = wish->act;
    return act->type == A_GIVE || act->type == A_TAKE_GLOBAL
               ? &plain->is.world.values[act->index]
               : &plain->is.layers[act->index - HEAT][wish->target];
}

static bool take_room(const Plain *plain, uint32_t *rooms, uint32_t kind, const Being *at) {
    const bool fits = rooms[kind] > 0 && allows(plain, kind, at->animal.item.place);
    rooms[kind] -= fits;
    return fits;
}

static void settle(Plain *plain, const Wish *wish, uint32_t *rooms) {
    Being *self = &plain->is.beasts[wish->who];
    const Act *act = wish->act;
    if (self->animal.fate != FATE_ALIVE) {
        return;
    }
    if (act->type == A_CATCH) {
        Animal *victim = &plain->is.beasts[self->victim = wish->target].animal;
        self->chosen = victim->fate == FATE_ALIVE;
        victim->fate = self->chosen ? FATE_EATEN : victim->fate;
    } else if (act->type != A_BECOME) {
        self->chosen = wish->amount >= 0 && wish->amount <= *stock_of(plain, wish);
        *stock_of(plain, wish) -= self->chosen ? wish->amount : 0;
    } else if ((self->chosen = take_room(plain, rooms, act->index, self))) {
        self->animal.fate = FATE_OTHER;
        plain->acted[self->section][act->rule]++;
        changes.list[changes.count++] = *wish;
    }
    plain->done[act->type] += self->chosen;
}

static void hatch(Plain *plain, Being *parent, uint32_t kind) {
    const Animal young = {{++plain->ground->last_id, parent->animal.item.place},
                          parent->animal.velocity,
                          .energy = parent->animal.energy / 2};
    Being *child = &plain->is.beasts[plain->is.count++];
    plain->ground->populations[kind].born++;
    parent->animal.energy -= young.energy;
    parent->energy = energy_amount(parent->animal.energy);
    *child = plain_beast(kind, &young);
    const double gene = plain_value(plain, plain->drawn->sections[kind].inherit, child, parent);
    child->values[0] = isnan(gene) ? 0 : held(gene);
    start_variables(plain, child, 1);
}

static void become(Plain *plain, const Being *old, uint32_t kind) {
    const Animal *was = &old->animal;
    Being *next = &plain->is.beasts[plain->is.count++];
    *next = plain_beast(kind, &(Animal){was->item, was->velocity, was->energy, .age = was->age});
    memcpy(next->values, old->values, sizeof next->values);
    start_variables(plain, next, variables_of(old->section));
    plain->spent[kind][was->item.id] = 0;
}

static void end_rules(Being *beast) {
    Animal *animal = &beast->animal;
    if (beast->heading != heading_of(animal)) {
        const double speed = (double)MAX(sqrtf(vec_square(animal->velocity)), CREEPING_SPEED);
        animal->velocity = (Vec){(float)(speed * exact_sin(beast->heading)),
                                 (float)(-speed * exact_cos(beast->heading))};
    }
    animal->energy = energy_from(beast->energy);
    beast->energy = energy_amount(animal->energy);
    beast->heading = heading_of(animal);
}

static void carry_out(Plain *plain, uint32_t *rooms) {
    Being *beasts = plain->is.beasts;
    const Wish *end = draw_lots(&later);
    for (const Wish *wish = later.list; wish < end; wish++) {
        const ActType type = wish->act->type;
        uint8_t *health = &beasts[wish->who].animal.health;
        if (type == A_GIVE || type == A_DROP) {
            change(wish->act, stock_of(plain, wish), wish->amount, -1e12, 1e12);
        } else if (type == A_IMMUNISE || (type == A_INFECT && *health == SUSCEPTIBLE)) {
            *health = type == A_INFECT ? INFECTED : RECOVERED;
        }
    }
    publish(plain);
    for (const Wish *wish = later.list; wish < end; wish++) {
        if (wish->act->type == A_HATCH &&
            take_room(plain, rooms, wish->act->index, &beasts[wish->who])) {
            hatch(plain, &beasts[wish->who], wish->act->index);
        }
    }
    for (uint32_t i = 0; i < changes.count; i++) {
        become(plain, &beasts[changes.list[i].who], changes.list[i].act->index);
    }
    changes.count = 0;
}

/* All go as far as their next claim, and then those are settled together. */
static void run_animals(Plain *plain) {
    State *is = &plain->is;
    uint32_t rooms[RULED_SPECIES];
    uint32_t rounds = 0;
    for (uint32_t s = 0; s < RULED_SPECIES; s++) {
        rooms[s] = population_room(&plain->ground->populations[s]);
        rounds = MAX(rounds, plain->drawn->sections[s].rounds);
    }
    for (uint32_t round = 0; round <= rounds; round++) {
        for (uint32_t i = 0; i < is->count; i++) {
            run_round(plain, &is->beasts[i], i, round);
        }
        for (const Wish *wish = claims.list, *end = draw_lots(&claims); wish < end; wish++) {
            settle(plain, wish, rooms);
        }
    }
    for (uint32_t i = 0; i < is->count; i++) {
        end_rules(&is->beasts[i]);
    }
    carry_out(plain, rooms);
    for (uint32_t i = is->count; i-- > 0;) {
        if (is->beasts[i].animal.fate != FATE_ALIVE) {
            plain->ground->populations[is->beasts[i].section].deaths[is->beasts[i].animal.fate]++;
            is->beasts[i] = is->beasts[--is->count];
        }
    }
    publish(plain);
}

void plain_run(Plain *plain) {
    publish(plain);
    run_round(plain, &plain->is.world, 0, 0);
    run_tiles(plain);
    run_animals(plain);
}

static uint32_t key_row(const Plain *plain, uint32_t section, const char *key) {
    return model_find_key(plain->drawn->model, section, key);
}

double plain_key(const Plain *plain, const Being *being, const char *key) {
    const Setting *row = &plain->drawn->model->rows[key_row(plain, being->section, key)];
    const double value =
        plain_value(plain, plain->drawn->sections[being->section].key, being, NULL);
    return isnan(value) ? row->standard : CLAMP(value, row->min, row->max);
}

static double inflow(const Plain *plain, uint32_t layer, uint32_t tile, int32_t right,
                     int32_t down) {
    const double *values = plain->was.layers[layer - HEAT];
    const uint32_t other = plain_beside(plain, tile, right, down);
    return grows(plain, layer, other) ? values[other] - values[tile] : 0;
}

void plain_grow(Plain *plain) {
    const double *set = plain->drawn->settings.values;
    for (uint32_t layer = HEAT; layer <= DEW; layer++) {
        const double factor = exact_exp(set[key_row(plain, layer, "growth")] / STEPS);
        const double top = set[key_row(plain, layer, "max")];
        for (uint32_t tile = 0; tile < tile_count(plain); tile++) {
            const Being self = plain_tile(plain, layer, tile);
            double value = self.values[0];
            if (value > 0 && factor != 1) {
                value = value * factor * top / (top + value * (factor - 1));
            }
            value *= 1 - plain_key(plain, &self, "fade") / STEPS;
            plain->is.layers[layer - HEAT][tile] = fabs(value) < 1e-12 ? 0 : value;
        }
    }
    publish(plain);
    for (uint32_t layer = HEAT; layer <= DEW; layer++) {
        const double quarter = set[key_row(plain, layer, "spread")] / STEPS / 4;
        for (uint32_t tile = 0; tile < tile_count(plain); tile++) {
            plain->is.layers[layer - HEAT][tile] +=
                quarter * ((inflow(plain, layer, tile, -1, 0) + inflow(plain, layer, tile, 1, 0)) +
                           (inflow(plain, layer, tile, 0, -1) + inflow(plain, layer, tile, 0, 1)));
        }
    }
    publish(plain);
}
