/* Where things start, and with what values. */
#include "parts.h"

#include <stdlib.h>

static Rules *rules_of(const World *world) {
    return ((const Web *)world)->rules;
}

static const Statement *statement_of(const Rules *rules, uint32_t index) {
    return &rules->world->model->declaration.statements[index];
}

static uint32_t last_row(const Rules *rules, uint32_t species) {
    return rules->world->populations[species].count - 1;
}

static double *variable(const Rules *rules, uint32_t index, uint32_t row) {
    const uint32_t species = rules->world->model->stated[index].kind;
    return rules->stores[index].values +
           (species == NONE ? 0 : boid_at(rules->web, species, row)->slot);
}

static double kept(Rules *rules, uint32_t setting, double value) {
    if (!isfinite(value)) {
        note_fault(rules, setting, value);
    }
    return isfinite(value) ? CLAMP(value, -NUMBER_MAX, NUMBER_MAX) : 0;
}

void start_variable(Rules *rules, uint32_t statement, uint32_t row) {
    const Stated *stated = &rules->world->model->stated[statement];
    const Rows rows = one_row(rules, stated->kind == NONE ? THE_WORLD : ANIMALS, stated->kind, row);
    *variable(rules, statement, row) =
        kept(rules, stated->setting, *run(rules->book->programs[stated->setting], &rows));
    rules->epoch += stated->kind == NONE;
}

/* for (uint32_t i = NONE; next_variable(rules, kind, &i);) */
static bool next_variable(const Rules *rules, uint32_t kind, uint32_t *index) {
    const Model *model = rules->world->model;
    while (++*index < model->declaration.statement_count) {
        if (model->stated[*index].kind == kind &&
            statement_of(rules, *index)->type == STATEMENT_OWN) {
            return true;
        }
    }
    return false;
}

static void start_variables(Rules *rules, uint32_t kind, uint32_t row) {
    for (uint32_t i = NONE; next_variable(rules, kind, &i);) {
        start_variable(rules, i, row);
    }
}

/* Rows of digits that are all as long, stretched over the world. */
static void start_from_grid(double *values, Tiling tiling, const char *grid) {
    const size_t width = strcspn(grid, "\n");
    const size_t height = strlen(grid) / (width + 1);
    for (uint32_t tile = 0; tile < tiling_count(tiling); tile++) {
        const Place middle = tile_middle(tiling, tile);
        values[tile] = grid[(size_t)tile_along(middle.y, (int32_t)height) * (width + 1) +
                            (size_t)tile_along(middle.x, (int32_t)width)] -
                       '0';
    }
}

void start_layer(Rules *rules, uint32_t layer) {
    World *world = rules->world;
    const uint32_t setting = world->model->layers[layer].keys + LAYER_START;
    Program *program = rules->book->programs[setting];
    double *values = world->layers[layer].values;
    if (world->settings.grids[layer]) {
        start_from_grid(values, world->tiling, world->settings.grids[layer]);
    } else {
        for (Rows rows = no_rows(rules, TILES, layer);
             next_batch(&rows, tiling_count(world->tiling));) {
            const double *start = program ? run(program, &rows) : NULL;
            for (uint32_t i = 0; i < rows.count; i++) {
                values[rows.first + i] =
                    start ? kept(rules, setting, start[i]) : world->settings.values[setting];
            }
        }
    }
    layer_follow_terrain(world, layer);
    rules->epoch++;
}

void rules_sow(World *world) {
    Rules *rules = rules_of(world);
    for (uint32_t layer = 0; rules && layer <= world->model->layer_count; layer++) {
        if (layer == 0) {
            start_variables(rules, NONE, 0);
        } else {
            start_layer(rules, layer - 1);
        }
    }
}

/* The world's variables are worked out again, for those that count what it starts with. */
void rules_found(Web *web) {
    web->rules->epoch++;
    start_variables(web->rules, NONE, 0);
}

static bool may_land(Rules *rules, uint32_t kind, Program *condition, Place place) {
    const Rows rows = {rules, PLACES, .count = 1, .places = &place};
    return terrain_allows(&rules->world->terrain, rules->world->habitats[kind], place) &&
           holds(*run(condition, &rows));
}

/* The tiles whose middles will do. They are listed once an epoch. */
static uint32_t list_landings(Rules *rules, uint32_t kind, Program *condition, Tiling tiling) {
    if (rules->landings_epoch != rules_epoch(rules) || rules->landings_kind != kind) {
        rules->landings_epoch = rules_epoch(rules);
        rules->landings_kind = kind;
        rules->landings.size = 0;
        for (uint32_t tile = 0; tile < tiling_count(tiling); tile++) {
            if (may_land(rules, kind, condition, tile_middle(tiling, tile))) {
                buffer_add_bytes(&rules->landings, (const char *)&tile, sizeof tile);
            }
        }
    }
    return (uint32_t)(rules->landings.size / sizeof(uint32_t));
}

/* A few places are tried at random. After that, a region is known by the middles of the tiles. */
bool rules_place(World *world, uint32_t kind, Dice *dice, Place *place, bool chosen) {
    enum { TRIES = 8 };
    Rules *rules = rules_of(world);
    Program *condition =
        rules ? rules->book->programs[model_kind_settings(world->model, kind)->start_in] : NULL;
    for (uint32_t i = 0; i < (chosen ? 1 : TRIES); i++) {
        if (!condition || may_land(rules, kind, condition, *place)) {
            return true;
        }
        *place = chosen ? *place : dice_place(dice);
    }
    const Tiling tiling = world->tiling;
    const uint32_t count = list_landings(rules, kind, condition, tiling);
    const uint32_t *tiles = (const void *)rules->landings.bytes;
    uint32_t best = chosen ? 0 : dice_below(dice, count);
    for (uint32_t i = 1; chosen && i < count; i++) {
        best = vec_square(space_offset(&world->space, *place, tile_middle(tiling, tiles[i]))) <
                       vec_square(
                           space_offset(&world->space, *place, tile_middle(tiling, tiles[best])))
                   ? i
                   : best;
    }
    for (uint32_t i = 0; count > 0 && i < TRIES; i++) {
        const double across = dice_unit(dice);
        *place = tile_place(tiling, tiles[best], across, dice_unit(dice));
        if (may_land(rules, kind, condition, *place)) {
            return true;
        }
    }
    *place = count > 0 ? tile_middle(tiling, tiles[best]) : *place;
    return count > 0;
}

void rules_welcome(Web *web, uint32_t species) {
    store_admit(web->rules, species);
    start_variables(web->rules, species, last_row(web->rules, species));
}

void rules_landed(Web *web, uint32_t species, uint32_t row) {
    start_variables(web->rules, species, row);
}

double rules_key(Web *web, uint32_t species, SpeciesKey key) {
    Rules *rules = web->rules;
    const uint32_t setting = web->world.model->species[species].keys + key;
    const Rows rows = one_row(rules, ANIMALS, species, last_row(rules, species));
    Program *program = rules->book->programs[setting];
    return program ? setting_result(rules, setting, *run(program, &rows))
                   : web->world.settings.values[setting];
}

void rules_court(Web *web) {
    web->rules->epoch++;
}

uint32_t rules_mate(Web *web, uint32_t species, uint32_t parent) {
    Set *mates = web->rules->book->mates[species];
    const Rows rows = one_row(web->rules, ANIMALS, species, parent);
    return mates ? set_ask(mates, &rows, 0).row : parent;
}

/* The variable of that name in another species; NONE if it has none. */
static uint32_t namesake(const Rules *rules, uint32_t index, uint32_t species) {
    const uint32_t other =
        find_statement(rules->world->model, species, statement_of(rules, index)->name);
    return other != NONE && statement_of(rules, other)->type == STATEMENT_OWN ? other : NONE;
}

/* What only the parent's kind calls heritable passes on unchanged. */
static void inherit(Rules *rules, uint32_t kind, uint32_t species, uint32_t parent, uint32_t mate) {
    const Stated *stated = rules->world->model->stated;
    Rows child = one_row(rules, ANIMALS, kind, last_row(rules, kind));
    child.relatives[PARENT] = &parent;
    child.relatives[MATE] = &mate;
    store_admit(rules, kind);
    for (uint32_t i = NONE; next_variable(rules, kind, &i);) {
        const uint32_t twin = stated[i].twin;
        Program *program = twin == NONE ? NULL : rules->book->inherited[twin][species];
        const uint32_t other = program || kind == species ? NONE : namesake(rules, i, species);
        if (program) {
            *variable(rules, i, child.first) =
                kept(rules, stated[twin].setting, *run(program, &child));
        } else if (other != NONE && (twin != NONE || stated[other].twin != NONE)) {
            *variable(rules, i, child.first) = *variable(rules, other, parent);
        } else {
            start_variable(rules, i, child.first);
        }
    }
}

void rules_inherit(Web *web, uint32_t species, uint32_t parent, uint32_t mate) {
    inherit(web->rules, species, species, parent, mate);
}

static bool has_room(Rules *rules, uint32_t kind, Place place) {
    World *world = rules->world;
    world_reserve(world, kind, 1);
    return population_room(&world->populations[kind]) > rules->herds[kind].promised &&
           terrain_allows(&world->terrain, world->habitats[kind], place);
}

void hatch_animal(Rules *rules, uint32_t species, uint32_t row, uint32_t kind) {
    if (has_room(rules, kind, boid_at(rules->web, species, row)->animal.item.place)) {
        Boid *parent = boid_at(rules->web, species, row);
        web_bear(rules->web, species, parent, kind, parent->animal.item.place);
        inherit(rules, kind, species, row, row);
    }
}

void hatch_from_tile(Rules *rules, uint32_t tile, uint32_t kind) {
    World *world = rules->world;
    const Place place = tile_middle(world->tiling, tile);
    if (has_room(rules, kind, place)) {
        world->model->engine->init_animal(world, kind, world_spawn(world, kind, place));
        world->populations[kind].born++;
    }
}

/* It keeps its id, so that whoever follows it goes on doing so. */
void become(Rules *rules, uint32_t species, uint32_t row, uint32_t kind) {
    world_reserve(rules->world, kind, 1);
    const Boid old = *boid_at(rules->web, species, row);
    Boid *next = (Boid *)population_append(&rules->world->populations[kind]);
    *next = (Boid){{old.animal.item, old.animal.velocity, old.animal.energy, .age = old.animal.age},
                   UINT32_MAX,
                   UINT32_MAX,
                   .allele = old.allele};
    memcpy(next->traits, old.traits, sizeof next->traits);
    store_admit(rules, kind);
    for (uint32_t i = NONE; next_variable(rules, kind, &i);) {
        const uint32_t other = namesake(rules, i, species);
        if (other == NONE) {
            start_variable(rules, i, last_row(rules, kind));
        } else {
            *variable(rules, i, last_row(rules, kind)) = *variable(rules, other, row);
        }
    }
}
