/* What the rules keep from step to step. */
#include "parts.h"

#include <stdlib.h>

enum { SLOTS_MIN = 64 };

void note_fault(Rules *rules, uint32_t setting, double value) {
    World *world = rules->world;
    bool known = is_nothing_there(value) || world->fault_count == FAULTS_KEPT;
    for (uint32_t i = 0; i < world->fault_count; i++) {
        known |= world->faults[i].setting == setting;
    }
    if (!known) {
        world->faults[world->fault_count++] = (Fault){setting, world->step - rules->stepping};
    }
}

void effects_add(Effects *queue, uint64_t lot, Effect effect) {
    const SortKey key = {lot, (uint32_t)(queue->effects.size / sizeof effect)};
    memcpy(buffer_extend(&queue->lots, sizeof key), &key, sizeof key);
    memcpy(buffer_extend(&queue->effects, sizeof effect), &effect, sizeof effect);
}

uint32_t effects_sort(Effects *queue) {
    const uint32_t count = (uint32_t)(queue->lots.size / sizeof(SortKey));
    sort_by_key((void *)queue->lots.bytes, count);
    queue->lots.size = queue->effects.size = 0;
    return count;
}

static uint32_t statement_count(const Rules *rules) {
    return rules->world->model->declaration.statement_count;
}

static StatementType type_of(const Rules *rules, uint32_t statement) {
    return rules->world->model->declaration.statements[statement].type;
}

static uint32_t kind_of(const Rules *rules, uint32_t statement) {
    return rules->world->model->stated[statement].kind;
}

enum { SLOT_COLUMNS_MAX = TUNED_KEYS + 1 + 2 * STATEMENTS_MAX };

/* Those that it has. Returns how many. */
static uint32_t slot_columns(Rules *rules, uint32_t species, double **columns[SLOT_COLUMNS_MAX]) {
    Herd *herd = &rules->herds[species];
    uint32_t count = 0;
    columns[count++] = &herd->acting;
    for (uint32_t key = 0; key < TUNED_KEYS; key++) {
        columns[count] = &herd->tuned[key];
        count += herd->tuned[key] != NULL;
    }
    for (uint32_t i = 0; i < statement_count(rules); i++) {
        for (uint32_t k = 0; k < 2 && kind_of(rules, i) == species; k++) {
            columns[count] = k ? &rules->stores[i].next : &rules->stores[i].values;
            count += *columns[count] != NULL;
        }
    }
    return count;
}

/* The first `living` get the first slots, with room to spare, and the rest are empty. */
static void renumber(Rules *rules, uint32_t species, uint32_t living, bool keeps_values) {
    Herd *herd = &rules->herds[species];
    double **columns[SLOT_COLUMNS_MAX];
    herd->slots = CLAMP(2 * living, SLOTS_MIN, SLOTS_MAX);
    herd->used = living;
    for (uint32_t k = slot_columns(rules, species, columns); k-- > 0;) {
        double *column = allocate(herd->slots, sizeof *column);
        for (uint32_t i = 0; keeps_values && i < living; i++) {
            column[i] = (*columns[k])[boid_at(rules->web, species, i)->slot];
        }
        free(*columns[k]);
        *columns[k] = column;
    }
    for (uint32_t i = 0; i < living; i++) {
        boid_at(rules->web, species, i)->slot = i % SLOTS_MAX;
    }
}

void store_number(Rules *rules, uint32_t species) {
    renumber(rules, species, rules->world->populations[species].count, false);
}

void store_admit(Rules *rules, uint32_t species) {
    Herd *herd = &rules->herds[species];
    const uint32_t last = rules->world->populations[species].count - 1;
    if (herd->used == herd->slots) {
        renumber(rules, species, last, true);
    }
    boid_at(rules->web, species, last)->slot = herd->used++ % SLOTS_MAX;
}

static double *new_column(const Rules *rules, uint32_t kind) {
    const Model *model = rules->world->model;
    const uint32_t others = kind == NONE ? 1 : tiling_count(rules->world->tiling);
    return allocate(kind < model->species_count ? rules->herds[kind].slots : others,
                    sizeof(double));
}

/* What they ate before there were rules was not kept. */
void store_open(Rules *rules) {
    rules->stores = allocate(statement_count(rules), sizeof(Store));
    for (uint32_t s = 0; s < rules->world->model->species_count; s++) {
        store_number(rules, s);
        for (uint32_t i = 0; i < rules->world->populations[s].count; i++) {
            boid_at(rules->web, s, i)->animal.grazed = 0;
            boid_at(rules->web, s, i)->caught = 0;
        }
    }
    for (uint32_t i = 0; i < statement_count(rules); i++) {
        if (type_of(rules, i) == STATEMENT_OWN) {
            rules->stores[i].values = new_column(rules, kind_of(rules, i));
            rules->stores[i].next = new_column(rules, kind_of(rules, i));
        }
    }
}

static void keep_column_if(double **column, bool wanted, size_t count) {
    if (!wanted) {
        free(*column);
        *column = NULL;
    } else if (!*column) {
        *column = allocate(count, sizeof **column);
    }
}

static void follow_keys(Rules *rules, uint32_t species) {
    const Model *model = rules->world->model;
    Herd *herd = &rules->herds[species];
    const bool grazes = web_eats_layers(model, &rules->world->settings, species);
    bool any = false;
    for (uint32_t key = 0; key < TUNED_KEYS; key++) {
        const uint32_t setting = tuned_setting(model, species, key);
        const bool wanted = setting == NONE
                                ? grazes || rules->book->lists[species].steers
                                : rules->book->programs[setting] &&
                                      model->rows[setting].formula == FORMULA_EACH &&
                                      (key < SPECIES_KEYS || species == web_host(rules->world));
        keep_column_if(&herd->tuned[key], wanted, herd->slots);
        any |= wanted;
    }
    rules->web->tuned[species] = any ? herd->tuned : NULL;
}

void store_follow_book(Rules *rules) {
    const World *world = rules->world;
    const Model *model = world->model;
    for (uint32_t i = 0; i < statement_count(rules); i++) {
        Store *store = &rules->stores[i];
        if (type_of(rules, i) == STATEMENT_RULE && !rules->book->uses_once[i]) {
            keep_column_if(&store->values, false, 0);
        } else if (type_of(rules, i) == STATEMENT_RULE && !store->values) {
            store->values = new_column(rules, kind_of(rules, i));
        }
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        follow_keys(rules, s);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        const uint32_t sites = (uint32_t)world->settings.values[model->foods[f].sites];
        FoodIndex *index = &rules->web->food_indices[f];
        keep_column_if(&index->energies, rules->book->programs[model->foods[f].keys + FOOD_ENERGY],
                       sites);
        free(index->regrows);
        index->regrows = rules->book->programs[model->foods[f].regrow]
                             ? allocate(sites + LANES_MAX, sizeof(int32_t))
                             : NULL;
    }
}

void store_close(Rules *rules) {
    for (uint32_t s = 0; s < rules->world->model->species_count; s++) {
        Herd *herd = &rules->herds[s];
        for (uint32_t key = 0; key < TUNED_KEYS; key++) {
            free(herd->tuned[key]);
        }
        free(herd->acting);
        free(herd->open);
        free(herd->places);
        free(herd->victims);
        rules->web->tuned[s] = NULL;
    }
    for (FoodIndex *index = rules->web->food_indices; index < rules->web->food_indices + FOODS_MAX;
         index++) {
        keep_column_if(&index->energies, false, 0);
        free(index->regrows);
        index->regrows = NULL;
    }
    for (uint32_t i = 0; i < statement_count(rules); i++) {
        free(rules->stores[i].values);
        free(rules->stores[i].next);
    }
    free(rules->stores);
    free(rules->landings.bytes);
    free(rules->claims.effects.bytes);
    free(rules->claims.lots.bytes);
    free(rules->later.effects.bytes);
    free(rules->later.lots.bytes);
    free(rules->changes.effects.bytes);
    free(rules->changes.lots.bytes);
}

static void transfer_animal(Rules *rules, uint32_t species, Boid *boid, Codec *codec) {
    const Model *model = rules->world->model;
    uint32_t grazed = boid->animal.grazed;
    uint32_t caught = boid->since_meal == 1 ? boid->caught : 0;
    codec_u32(codec, &grazed, KINDS_MAX);
    codec_u32(codec, &caught, SPECIES_MAX - 1);
    boid->animal.grazed = (uint8_t)grazed;
    boid->caught = caught % SPECIES_MAX;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        if (model->stated[i].kind == species && rules->stores[i].values) {
            codec_reals(codec, &rules->stores[i].values[boid->slot], 1, NUMBER_MAX);
        }
    }
}

void rules_transfer(Web *web, Codec *codec) {
    Rules *rules = web->rules;
    World *world = &web->world;
    for (uint32_t i = 0; i < statement_count(rules); i++) {
        const uint32_t kind = kind_of(rules, i);
        if (type_of(rules, i) == STATEMENT_RULE) {
            codec_u64(codec, &rules->stores[i].acted, UINT64_C(1) << 53);
        }
        if (rules->stores[i].values && kind >= world->model->species_count) {
            codec_reals(codec, rules->stores[i].values,
                        kind == NONE ? 1 : tiling_count(world->tiling), NUMBER_MAX);
        }
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        uint64_t sum = 0;
        if (codec->mode == CODEC_READ) {
            store_number(rules, s);
        }
        for (uint32_t i = 0; i < world->populations[s].count; i++) {
            Boid *boid = boid_at(web, s, i);
            Codec one = {.mode = CODEC_HASH, .hash = boid->animal.item.id};
            transfer_animal(rules, s, boid, codec->mode == CODEC_HASH ? &one : codec);
            sum += one.hash;
        }
        codec->hash = stir(codec->hash, sum);
    }
}
