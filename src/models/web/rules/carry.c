/* The rules' state, from a world to the one that takes its place with other declarations. */
#include "parts.h"

#include <stdlib.h>

/* NONE if the old model had no such statement. */
static uint32_t old_statement(const Model *old, const Statement *statement) {
    for (uint32_t i = 0; i < old->declaration.statement_count; i++) {
        const Statement *was = &old->declaration.statements[i];
        if (was->section == statement->section && was->name == statement->name &&
            was->type == statement->type) {
            return i;
        }
    }
    return NONE;
}

static void carry_store(Rules *rules, uint32_t index, const Store *old, const Buffer *old_slots) {
    const World *world = rules->world;
    const uint32_t kind = world->model->stated[index].kind;
    Store *store = &rules->stores[index];
    store->acted = old->acted;
    if (!store->values || !old->values) {
        return;
    }
    if (kind >= world->model->species_count) {
        memcpy(store->values, old->values,
               (kind == NONE ? 1 : tiling_count(world->tiling)) * sizeof(double));
        return;
    }
    const uint32_t *slots = (const void *)old_slots[kind].bytes;
    for (uint32_t i = 0; slots && i < world->populations[kind].count; i++) {
        store->values[i] = old->values[slots[i]];
    }
}

/* What is new starts as it would have, in those that are there. */
static void start_the_new(Rules *rules, const Model *old) {
    const World *world = rules->world;
    const Model *model = world->model;
    for (uint32_t layer = 0; layer < model->layer_count; layer++) {
        if (model_kind_named(old, model->layers[layer].name) == NONE) {
            start_layer(rules, layer);
        }
    }
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const Statement *statement = &model->declaration.statements[i];
        const uint32_t kind = model->stated[i].kind;
        if (statement->type == STATEMENT_OWN && old_statement(old, statement) == NONE) {
            for (uint32_t row = 0; row < (kind == NONE ? 1 : world->populations[kind].count);
                 row++) {
                start_variable(rules, i, row);
            }
        }
    }
}

/* The animals have moved already, with the slots that they had. */
void rules_carry(Web *to, const Web *from) {
    Rules *rules = to->rules;
    const Model *model = to->world.model;
    const Model *old = from->world.model;
    Buffer slots[SPECIES_MAX] = {{0}};
    for (uint32_t s = 0; s < model->species_count; s++) {
        for (uint32_t i = 0; i < to->world.populations[s].count; i++) {
            Boid *boid = boid_at(to, s, i);
            buffer_add_bytes(&slots[s], (const char *)&(uint32_t){boid->slot}, sizeof(uint32_t));
            boid->animal.grazed = 0; /* kinds have other numbers now */
            boid->caught = 0;
        }
        store_number(rules, s);
    }
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const uint32_t was = old_statement(old, &model->declaration.statements[i]);
        if (was != NONE) {
            carry_store(rules, i, &from->rules->stores[was], slots);
        }
    }
    start_the_new(rules, old);
    for (uint32_t s = 0; s < model->species_count; s++) {
        free(slots[s].bytes);
    }
}
