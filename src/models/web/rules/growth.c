/* What layers do by themselves at the end of a step: they grow, spread and fade. */
#include "parts.h"

#define TRACE 1e-12 /* less than this is gone, so that a faded scent takes no room in a save */

/* For a batch of tiles; NULL if it is no formula. */
static const double *tiles_key(const Rows *rows, uint32_t setting, double *out) {
    Program *program = rows->rules->book->programs[setting];
    const double *values = program ? run(program, rows) : NULL;
    for (uint32_t i = 0; values && i < rows->count; i++) {
        out[i] = setting_result(rows->rules, setting, values[i]);
    }
    return values ? out : NULL;
}

/* A step along the logistic curve itself, so that no rate can overshoot. Into `next`. */
static void grow_and_fade(Rules *rules, uint32_t index) {
    const World *world = rules->world;
    const Layer *layer = &world->layers[index];
    const uint32_t keys = world->model->layers[index].keys;
    const double *set = &world->settings.values[keys];
    const double usual = exact_exp(set[LAYER_GROWTH] / STEPS_PER_SECOND);
    for (Rows rows = no_rows(rules, TILES, index);
         next_batch(&rows, tiling_count(world->tiling));) {
        double columns[3][BATCH];
        const double *growths = tiles_key(&rows, keys + LAYER_GROWTH, columns[0]);
        const double *tops = tiles_key(&rows, keys + LAYER_MAX, columns[1]);
        const double *fades = tiles_key(&rows, keys + LAYER_FADE, columns[2]);
        for (uint32_t i = 0; i < rows.count; i++) {
            double value = layer->values[rows.first + i];
            const double factor =
                growths && value > 0 ? exact_exp(growths[i] / STEPS_PER_SECOND) : usual;
            if (value > 0 && factor != 1) {
                const double top = tops ? tops[i] : set[LAYER_MAX];
                value = value * factor * top / (top + value * (factor - 1));
            }
            value *= 1 - (fades ? fades[i] : set[LAYER_FADE]) / STEPS_PER_SECOND;
            layer->next[rows.first + i] = fabs(value) >= TRACE ? value : 0;
        }
    }
}

static bool has_key(const Rules *rules, uint32_t setting) {
    return rules->world->settings.values[setting] != 0 || rules->book->programs[setting];
}

/* All layers are read before any changes. */
void rules_grow(Web *web) {
    Rules *rules = web->rules;
    World *world = &web->world;
    const Model *model = world->model;
    const Rows whole = one_row(rules, THE_WORLD, 0, 0);
    double spreads[LAYERS_MAX];
    bool grown[LAYERS_MAX];
    rules->epoch++;
    for (uint32_t l = 0; l < model->layer_count; l++) {
        const uint32_t keys = model->layers[l].keys;
        Program *spread = rules->book->programs[keys + LAYER_SPREAD];
        spreads[l] = spread ? setting_result(rules, keys + LAYER_SPREAD, *run(spread, &whole))
                            : world->settings.values[keys + LAYER_SPREAD];
        grown[l] = has_key(rules, keys + LAYER_GROWTH) || has_key(rules, keys + LAYER_FADE);
        if (grown[l]) {
            grow_and_fade(rules, l);
        }
    }
    for (uint32_t l = 0; l < model->layer_count; l++) {
        if (grown[l]) {
            layer_swap(&world->layers[l]);
        }
        layer_clear_barred(&world->layers[l], world->tiling);
        if (spreads[l] > 0) {
            layer_spread(world, l, spreads[l] / STEPS_PER_SECOND);
        }
    }
    rules->stepping = false;
    rules->epoch++;
}
