/* The columns that formulas read from a world. */
#include "parts.h"

/* Fills `out` with a value for each row `i`, and returns it. */
#define EACH_ROW(value)                                                                            \
    for (uint32_t i = 0; i < rows->count; i++) {                                                   \
        out[i] = (value);                                                                          \
    }                                                                                              \
    return out

/* In steps. Within a step, it is the moment at which that began. */
SUPPLY(supply_now) {
    const Rules *rules = ((const Rows *)context)->rules;
    *out = (double)(rules->world->step - rules->stepping);
    return out;
}

SUPPLY(supply_dice) {
    const Rows *rows = context;
    const uint64_t key = stir(rows->rules->world->step_key, supply->detail >> 1);
    if (supply->uniform) {
        *out = dice_unit(&(Dice){key, 0});
        return out;
    }
    EACH_ROW(dice_unit(&(Dice){key, rows_id(rows, i)}));
}

SUPPLY(supply_column) {
    *out = world_column(((const Rows *)context)->rules->world, (uint32_t)supply->detail);
    *out = isnan(*out) ? nothing_there() : *out;
    return out;
}

/* An animal's, or where a rule's once() is spent. */
SUPPLY(supply_variable) {
    const Rows *rows = context;
    const Store *store = &rows->rules->stores[supply->detail];
    const double *values = rows->own && store->next ? store->next : store->values;
    EACH_ROW(values[rows->type == ANIMALS ? rows_boid(rows, i)->slot : row_at(rows, i)]);
}

SUPPLY(supply_world_variable) {
    *out = *((const Rows *)context)->rules->stores[supply->detail].values;
    return out;
}

SUPPLY(supply_layer) {
    const Rows *rows = context;
    const World *world = rows->rules->world;
    const Layer *layer = &world->layers[supply->detail];
    if (rows->type != TILES) {
        EACH_ROW(layer->values[tile_at(world->tiling, rows_place(rows, i))]);
    }
    const double *values = rows->own && rows->index == supply->detail ? layer->next : layer->values;
    if (!rows->list) {
        return values + rows->first;
    }
    EACH_ROW(values[rows->list[i]]);
}

static double value_ahead(const World *world, const Layer *layer, Place from, double distance,
                          double sine, double cosine) {
    distance = CLAMP(distance, -1e6, 1e6);
    const Vec way = {(float)(distance * sine), (float)(-distance * cosine)};
    return layer->values[tile_at(world->tiling, space_shifted(&world->space, from, way))];
}

SUPPLY(supply_ahead) {
    const Rows *rows = context;
    const World *world = rows->rules->world;
    const Layer *layer = &world->layers[supply->detail];
    double sines[BATCH + COLUMN_SLACK];
    double cosines[BATCH + COLUMN_SLACK];
    machine_apply(OP_SIN, sines, b, NULL, NULL, rows->count);
    machine_apply(OP_COS, cosines, b, NULL, NULL, rows->count);
    EACH_ROW(isfinite(a[i] + b[i])
                 ? value_ahead(world, layer, rows_place(rows, i), a[i], sines[i], cosines[i])
                 : a[i] + b[i]);
}

SUPPLY(supply_fact) {
    const Rows *rows = context;
    const Herd *herd = &rows->rules->herds[rows->index];
    const bool *changes = rows->rules->book->lists[rows->index].changes;
    // clang-format off
    switch ((AnimalFact)supply->detail) {
    case ENERGY:
        EACH_ROW(rows->own && changes[TO_ENERGY] ? herd->energy[row_at(rows, i)]
                                                 : energy_amount(rows_boid(rows, i)->animal.energy));
    case HEADING:
        EACH_ROW(rows->own && changes[TO_HEADING] ? herd->heading[row_at(rows, i)]
                                                  : animal_heading(&rows_boid(rows, i)->animal));
    case AGE: EACH_ROW((double)rows_boid(rows, i)->animal.age / STEPS_PER_SECOND);
    case SICK: EACH_ROW(rows_boid(rows, i)->animal.health == INFECTED);
    case IMMUNE: EACH_ROW(rows_boid(rows, i)->animal.health == RECOVERED);
    case FLEES_NOW: EACH_ROW(rows_boid(rows, i)->animal.activity == FLEEING);
    case CHASES_NOW: EACH_ROW(rows_boid(rows, i)->animal.activity == CHASING);
    case SINCE_MEAL: EACH_ROW(rows_boid(rows, i)->since_meal);
    default: EACH_ROW(rows_boid(rows, i)->wait > 0);
    }
    // clang-format on
}

static bool has_eaten(const Boid *boid, uint64_t kind) {
    const bool caught = boid->since_meal == 1;
    return kind == NONE ? caught || boid->animal.grazed
                        : (caught && boid->caught == kind) || boid->animal.grazed == kind + 1;
}

SUPPLY(supply_ate) {
    const Rows *rows = context;
    EACH_ROW(has_eaten(rows_boid(rows, i), supply->detail));
}

/* A tile's middle is exact, so that `x < 8` means what it says. */
SUPPLY(supply_position) {
    const Rows *rows = context;
    const Tiling tiling = rows->rules->world->tiling;
    const Space *space = &rows->rules->world->space;
    if (rows->type != TILES) {
        EACH_ROW((supply->detail ? space_y : space_x)(space, rows_place(rows, i)));
    }
    const double size =
        supply->detail ? space->height / tiling.rows : space->width / tiling.columns;
    uint32_t row = 0;
    for (uint32_t i = 0; i < rows->count; i++) { /* it divides only as the row changes */
        const uint32_t tile = row_at(rows, i);
        if (tile - row * tiling.columns >= tiling.columns) {
            row = tile / tiling.columns;
        }
        out[i] = ((supply->detail ? row : tile - row * tiling.columns) + 0.5) * size;
    }
    return out;
}

SUPPLY(supply_terrain) {
    const Rows *rows = context;
    EACH_ROW(terrain_at(&rows->rules->world->terrain, rows_place(rows, i)) == supply->detail);
}

static double distance_to(const Space *space, Place from, double x, double y) {
    return isfinite(x + y)
               ? sqrt((double)vec_square(space_offset(space, from, space_reach(space, x, y))))
               : x + y;
}

SUPPLY(supply_distance) {
    const Rows *rows = context;
    EACH_ROW(distance_to(&rows->rules->world->space, rows_place(rows, i), a[i], b[i]));
}

SUPPLY(supply_relative) {
    const Rows *rows = context;
    const uint32_t *relatives = rows->relatives[supply->detail % RELATIVES];
    for (uint32_t i = 0; i < rows->count; i++) {
        const Rows other =
            one_row(rows->rules, ANIMALS, (uint32_t)supply->detail / RELATIVES, relatives[i]);
        out[i] = !rows->mask || rows->mask[i] != 0 ? *run(supply->subject, &other) : 0;
    }
    return out;
}

SUPPLY(supply_asker) {
    const Rows *rows = context;
    machine_fill(out, *run(supply->subject, rows->asker), rows->count);
    return out;
}
