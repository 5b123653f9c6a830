/* A batch of animals or tiles, or the world, takes its deeds. What touches another waits in a
 * queue.
 */
#include "parts.h"

static uint32_t setting_of(const Rows *rows, const Deed *deed) {
    return rows->rules->world->model->stated[deed->statement].setting;
}

/* The result of a formula for those in `mask`. Any that is no number is noted. */
static const double *evaluate(const Deed *deed, Program *program, Rows *rows, const double *mask) {
    rows->mask = mask;
    const double *values = run(program, rows);
    if (isnan(machine_tally(mask, values, rows->count))) {
        for (uint32_t i = 0; i < rows->count; i++) {
            if (mask[i] != 0 && !isfinite(values[i])) {
                note_fault(rows->rules, setting_of(rows, deed), values[i]);
            }
        }
    }
    return values;
}

static void tally(const Deed *deed, const Rows *rows, const double *chosen, uint32_t count) {
    Rules *rules = rows->rules;
    Store *store = &rules->stores[deed->statement];
    const uint32_t place = rules->world->model->stated[deed->statement].place;
    store->acting += count;
    for (uint32_t i = 0; (store->values || rows->type == ANIMALS) && i < rows->count; i++) {
        const uint32_t at = rows->type == ANIMALS ? rows_boid(rows, i)->slot : row_at(rows, i);
        if (chosen[i] != 0 && rows->type == ANIMALS && place < RULES_SHOWN) {
            rules->herds[rows->index].acting[at] += (double)(UINT64_C(1) << place);
        }
        if (chosen[i] != 0 && store->values) {
            store->values[at] = 1;
        }
    }
    rules->epoch += rows->type == THE_WORLD;
}

static double within_circle(double degrees) {
    degrees = degrees >= -360 && degrees < 720 ? degrees : fmod(degrees, 360);
    degrees += degrees < 0 ? 360 : 0;
    return degrees < 360 ? degrees : degrees - 360;
}

static void assign(const Deed *deed, const Rows *rows, uint32_t i, double value) {
    Rules *rules = rows->rules;
    const uint32_t row = row_at(rows, i);
    value = CLAMP(value, -NUMBER_MAX, NUMBER_MAX);
    if (deed->holder == TO_WORLD) {
        *rules->stores[deed->target].values = value;
    } else if (deed->holder == TO_VARIABLE) {
        rules->stores[deed->target].next[rows_boid(rows, i)->slot] = value;
    } else if (deed->holder == TO_ENERGY) {
        rules->herds[rows->index].energy[row] = CLAMP(value, 0, ENERGY_MOST);
    } else {
        double *heading = &rules->herds[rows->index].heading[row];
        *heading = within_circle(*heading * deed->sign + value);
    }
}

static void go(const Deed *deed, const Rows *rows, uint32_t i, const double values[DEED_VALUES]) {
    const World *world = rows->rules->world;
    double *const *tuned = rows->rules->herds[rows->index].tuned;
    const Place from = rows_place(rows, i);
    Vec way;
    if (deed->set) {
        way = set_ask(deed->set, rows, i).offset;
    } else if (deed->values[AT_X]) {
        way = space_offset(&world->space, from,
                           space_reach(&world->space, values[AT_X], values[AT_Y]));
    } else {
        way = layer_slope(world, deed->target, from);
    }
    const double weight = deed->values[AMOUNT] ? CLAMP(values[AMOUNT], -1000, 1000) : 1;
    way = vec_resize(way, (float)(weight * deed->sign));
    tuned[URGE_X][rows_boid(rows, i)->slot] += (double)way.x;
    tuned[URGE_Y][rows_boid(rows, i)->slot] += (double)way.y;
}

/* Returns whether it goes on with the branch, as far as is known yet. */
static bool take_deed(const Deed *deed, const Rows *rows, uint32_t i,
                      const double values[DEED_VALUES]) {
    Rules *rules = rows->rules;
    const World *world = rules->world;
    Effect effect = {deed, rows->index, row_at(rows, i), deed->target,
                     CLAMP(values[AMOUNT], -NUMBER_MAX, NUMBER_MAX)};
    switch (deed->type) {
    case DEED_ASSIGN:
        assign(deed, rows, i, values[AMOUNT]);
        return true;
    case DEED_GO:
        go(deed, rows, i, values);
        return true;
    case DEED_JUMP: {
        const Place place = space_reach(&world->space, values[AT_X], values[AT_Y]);
        if (terrain_allows(&world->terrain, world->habitats[rows->index], place)) {
            rules->herds[rows->index].places[effect.row] = place;
        }
        return true;
    }
    case DEED_DIE:
        rows_boid(rows, i)->animal.fate = FATE_OTHER;
        rules->herds[rows->index].alive[effect.row] = 0;
        return false;
    case DEED_CATCH:
        effect.target = set_ask(deed->set, rows, i).row;
        break;
    case DEED_GIVE:
    case DEED_TAKE:
        effect.target = deed->holder == TO_LAYER ? tile_at(world->tiling, rows_place(rows, i)) : 0;
        break;
    default:
        break;
    }
    if (effect.target != NONE) {
        effects_add(deed_claims(deed) ? &rules->claims : &rules->later,
                    rows_lot(rows, i, deed->key), effect);
    }
    return effect.target != NONE;
}

/* An action that lacks a number does nothing; a claim that does is not granted. */
static void take_for_each(const Deed *deed, Rows *rows, double *chosen) {
    const double *columns[DEED_VALUES] = {0};
    for (uint32_t k = 0; k < DEED_VALUES; k++) {
        columns[k] = deed->values[k] ? evaluate(deed, deed->values[k], rows, chosen) : NULL;
    }
    if (deed->type == DEED_ASSIGN && rows->type == TILES) {
        double *next = rows->rules->world->layers[rows->index].next + rows->first;
        machine_apply(OP_STORE, next, chosen, columns[AMOUNT], next, rows->count);
        return;
    }
    for (uint32_t i = 0; i < rows->count; i++) {
        if (chosen[i] == 0) {
            continue;
        }
        double values[DEED_VALUES];
        double sum = 0;
        for (uint32_t k = 0; k < DEED_VALUES; k++) {
            sum += values[k] = columns[k] ? columns[k][i] : 0;
        }
        if (rows->type == THE_WORLD && deed->type != DEED_ASSIGN) {
            take_event(rows->rules, deed, values);
        } else {
            chosen[i] = isfinite(sum) ? take_deed(deed, rows, i, values) : !deed_claims(deed);
        }
    }
    rows->rules->epoch += rows->type == THE_WORLD;
}

static uint32_t count_of(const double *mask, uint32_t count) {
    return (uint32_t)machine_tally(mask, mask, count);
}

void take_deeds(const Deed *first, const Deed *end, Rows *rows, Masks masks) {
    const size_t size = rows->count * sizeof(double);
    const bool resumes = first < end && first->type != DEED_BEGIN;
    uint32_t open = resumes ? count_of(masks.open, rows->count) : 0;
    uint32_t chosen = resumes ? count_of(masks.chosen, rows->count) : 0;
    for (const Deed *deed = first; deed < end; deed++) {
        if (deed->type == DEED_BEGIN) {
            memcpy(masks.open, masks.alive, size);
            open = rows->type == ANIMALS ? count_of(masks.open, rows->count) : rows->count;
        } else if (deed->type == DEED_BRANCH && open > 0 && deed->values[AMOUNT]) {
            const double *holding = evaluate(deed, deed->values[AMOUNT], rows, masks.open);
            machine_apply(OP_MASK, masks.chosen, holding, masks.open, NULL, rows->count);
            machine_apply(OP_SUBTRACT, masks.open, masks.open, masks.chosen, NULL, rows->count);
            open -= chosen = count_of(masks.chosen, rows->count);
        } else if (deed->type == DEED_BRANCH) { /* the last of its rule, unless no one is left */
            memcpy(masks.chosen, masks.open, size);
            chosen = open;
        } else if (chosen > 0 && deed->type == DEED_TALLY) {
            tally(deed, rows, masks.chosen, chosen);
        } else if (chosen > 0) {
            take_for_each(deed, rows, masks.chosen);
        }
    }
}
