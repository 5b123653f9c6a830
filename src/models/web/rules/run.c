/* The rules' part of a step: the world's, then the tiles', then the animals'. Within each of the
 * last two, all work on copies, and what they did to others is carried out by lot at the end. */
#include "parts.h"

#include <stdlib.h>

static const Deed *first_deed(const RuleList *list) {
    return (const void *)list->deeds.bytes;
}

static uint32_t deed_count(const RuleList *list) {
    return (uint32_t)(list->deeds.size / sizeof(Deed));
}

static void swap(double **a, double **b) {
    double *first = *a;
    *a = *b;
    *b = first;
}

static void end_phase(Rules *rules) {
    for (uint32_t i = 0; i < rules->world->model->declaration.statement_count; i++) {
        rules->stores[i].acted += rules->stores[i].acting;
        rules->stores[i].acting = 0;
    }
    rules->epoch++;
}

/* For the world and for tiles, which make no claims. */
static void run_plain(const RuleList *list, Rows rows, uint32_t total) {
    double masks[3][BATCH + COLUMN_SLACK];
    const size_t used = (MIN(total, BATCH) + COLUMN_SLACK) * sizeof(double);
    memset(masks[0], 0, used);
    memset(masks[1], 0, used);
    machine_fill(masks[2], 1, MIN(total, BATCH));
    rows.own = true;
    while (next_batch(&rows, total)) {
        take_deeds(first_deed(list), first_deed(list) + deed_count(list), &rows,
                   (Masks){masks[0], masks[1], masks[2]});
    }
}

static void run_tiles(Rules *rules) {
    World *world = rules->world;
    const uint32_t count = tiling_count(world->tiling);
    const RuleList *lists = rules->book->lists + model_kinds(world->model);
    bool painted = false;
    for (uint32_t l = 0; l < world->model->layer_count; l++) {
        if (deed_count(&lists[l]) > 0) {
            memcpy(world->layers[l].next, world->layers[l].values, count * sizeof(double));
            run_plain(&lists[l], no_rows(rules, TILES, l), count);
        }
    }
    for (uint32_t l = 0; l < world->model->layer_count; l++) {
        if (deed_count(&lists[l]) > 0) {
            layer_swap(&world->layers[l]);
            layer_clear_barred(&world->layers[l], world->tiling);
        }
    }
    end_phase(rules);
    for (uint32_t i = 0, effects = effects_sort(&rules->later); i < effects; i++) {
        const Effect *effect = effects_at(&rules->later, i);
        if (effect->deed->type == DEED_HATCH) {
            hatch_from_tile(rules, effect->row, effect->target);
        } else {
            painted |= tile_paint(world, effect->row, effect->target);
        }
    }
    if (painted) {
        world_follow_terrain(world);
    }
    rules->epoch++;
}

static void open_herd(Rules *rules, uint32_t species) {
    Herd *herd = &rules->herds[species];
    const RuleList *list = &rules->book->lists[species];
    const uint32_t count = rules->world->populations[species].count;
    if (!herd->open || count > herd->rows) {
        herd->rows = count + count / 2;
        const size_t size = (size_t)herd->rows + COLUMN_SLACK;
        free(herd->open);
        herd->open = allocate(5 * size, sizeof(double));
        herd->chosen = herd->open + size;
        herd->alive = herd->chosen + size;
        herd->energy = herd->alive + size;
        herd->heading = herd->energy + size;
        herd->places = reallocate(herd->places, size, sizeof(Place));
        herd->victims = reallocate(herd->victims, size, sizeof(uint32_t));
    }
    machine_fill(herd->alive, 1, count);
    memset(herd->acting, 0, herd->used * sizeof(double));
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = &boid_at(rules->web, species, i)->animal;
        herd->places[i] = animal->item.place;
        herd->energy[i] = energy_amount(animal->energy);
        herd->heading[i] = list->changes[TO_HEADING] ? animal_heading(animal) : 0;
    }
}

static void close_herd(Rules *rules, uint32_t species) {
    const Herd *herd = &rules->herds[species];
    const RuleList *list = &rules->book->lists[species];
    for (uint32_t i = 0; i < rules->world->populations[species].count; i++) {
        Animal *animal = &boid_at(rules->web, species, i)->animal;
        animal->item.place = herd->places[i];
        if (list->changes[TO_ENERGY]) {
            animal->energy = energy_from(herd->energy[i]);
        }
        if (list->changes[TO_HEADING] && herd->heading[i] != animal_heading(animal)) {
            const double speed = (double)MAX(sqrtf(vec_square(animal->velocity)), CREEPING_SPEED);
            animal->velocity = (Vec){(float)(speed * exact_sin(herd->heading[i])),
                                     (float)(0 - speed * exact_cos(herd->heading[i]))};
        }
    }
}

/* Up to its next claim. Returns whether it has deeds left. */
static bool run_herd(Rules *rules, uint32_t species) {
    Herd *herd = &rules->herds[species];
    const RuleList *list = &rules->book->lists[species];
    const Deed *first = first_deed(list) + herd->next_deed;
    for (bool claimed = false; !claimed && herd->next_deed < deed_count(list);) {
        claimed = deed_claims(first_deed(list) + herd->next_deed++);
    }
    Rows rows = no_rows(rules, ANIMALS, species);
    rows.own = true;
    while (next_batch(&rows, rules->world->populations[species].count)) {
        rows.relatives[VICTIM] = herd->victims + rows.first;
        take_deeds(
            first, first_deed(list) + herd->next_deed, &rows,
            (Masks){herd->open + rows.first, herd->chosen + rows.first, herd->alive + rows.first});
    }
    return herd->next_deed < deed_count(list);
}

static double *stock_of(const Rules *rules, const Effect *effect) {
    const Deed *deed = effect->deed;
    return deed->holder == TO_LAYER ? &rules->world->layers[deed->target].next[effect->target]
                                    : rules->stores[deed->target].next;
}

static bool grant_catch(Rules *rules, const Effect *claim) {
    const uint32_t hunted = claim->deed->target;
    Animal *victim = &boid_at(rules->web, hunted, claim->target)->animal;
    Herd *herd = &rules->herds[hunted];
    if (victim->fate != FATE_ALIVE) {
        return false;
    }
    victim->fate = FATE_EATEN;
    if (deed_count(&rules->book->lists[hunted]) > 0) {
        herd->alive[claim->target] = herd->open[claim->target] = herd->chosen[claim->target] = 0;
    }
    rules->herds[claim->species].victims[claim->row] = claim->target;
    world_count_meal(rules->world, claim->species, hunted);
    world_report(rules->world,
                 (Event){.place = victim->item.place,
                         .flash = true,
                         .ids = {victim->item.id,
                                 boid_at(rules->web, claim->species, claim->row)->animal.item.id}});
    return true;
}

/* It is tallied here, since it takes no more deeds. */
static void grant_change(Rules *rules, const Effect *claim, uint64_t lot) {
    const World *world = rules->world;
    Herd *herd = &rules->herds[claim->species];
    uint32_t *promised = &rules->herds[claim->target].promised;
    if (*promised < population_room(&world->populations[claim->target]) &&
        terrain_allows(&world->terrain, world->habitats[claim->target], herd->places[claim->row])) {
        ++*promised;
        herd->alive[claim->row] = 0;
        boid_at(rules->web, claim->species, claim->row)->animal.fate = FATE_OTHER;
        rules->stores[claim->deed->statement].acting++;
        effects_add(&rules->changes, lot, *claim);
    }
}

static void settle_claims(Rules *rules) {
    for (uint32_t i = 0, count = effects_sort(&rules->claims); i < count; i++) {
        const Effect *claim = effects_at(&rules->claims, i);
        double *chosen = &rules->herds[claim->species].chosen[claim->row];
        if (*chosen == 0) { /* it has been caught meanwhile */
            continue;
        }
        if (claim->deed->type == DEED_CATCH) {
            *chosen = grant_catch(rules, claim);
        } else if (claim->deed->type == DEED_TAKE) {
            double *stock = stock_of(rules, claim);
            *chosen = claim->amount >= 0 && claim->amount <= *stock;
            *stock -= *chosen * claim->amount;
        } else {
            *chosen = 0;
            grant_change(rules, claim,
                         ((const SortKey *)(const void *)rules->claims.lots.bytes)[i].value);
        }
    }
}

/* Makes the copies that the animals work on, or puts them in place of the originals. */
static void handle_copies(Rules *rules, bool making) {
    World *world = rules->world;
    const Model *model = world->model;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        Store *store = &rules->stores[i];
        const uint32_t kind = model->stated[i].kind;
        if (store->next && making) {
            memcpy(store->next, store->values,
                   (kind == NONE ? 1 : rules->herds[kind].used) * sizeof(double));
        } else if (store->next) {
            swap(&store->values, &store->next);
        }
    }
    for (uint32_t l = 0; l < model->layer_count; l++) {
        Layer *layer = &world->layers[l];
        if (rules->book->touched[l] && making) {
            memcpy(layer->next, layer->values, tiling_count(world->tiling) * sizeof(double));
        } else if (rules->book->touched[l]) {
            layer_swap(layer);
            layer_clear_barred(layer, world->tiling);
        }
    }
}

/* Hatching comes before becoming, so that a parent takes along only the energy that it has left. */
static void carry_out(Rules *rules) {
    const uint32_t count = effects_sort(&rules->later);
    for (uint32_t i = 0; i < count; i++) {
        const Effect *effect = effects_at(&rules->later, i);
        if (effect->deed->type == DEED_GIVE) {
            double *stock = stock_of(rules, effect);
            *stock = CLAMP(*stock + effect->deed->sign * effect->amount, -NUMBER_MAX, NUMBER_MAX);
        } else if (effect->deed->type == DEED_SICKEN) {
            web_sicken(rules->web, boid_at(rules->web, effect->species, effect->row),
                       effect->target);
        }
    }
    handle_copies(rules, false);
    end_phase(rules);
    for (uint32_t i = 0; i < count; i++) {
        const Effect *effect = effects_at(&rules->later, i);
        if (effect->deed->type == DEED_HATCH) {
            hatch_animal(rules, effect->species, effect->row, effect->target);
        }
    }
    for (uint32_t i = 0, changes = effects_sort(&rules->changes); i < changes; i++) {
        const Effect *change = effects_at(&rules->changes, i);
        rules->herds[change->target].promised--;
        become(rules, change->species, change->row, change->target);
    }
}

static void run_animals(Rules *rules) {
    World *world = rules->world;
    uint32_t ruled = 0; /* a bit for each species */
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        Herd *herd = &rules->herds[s];
        herd->next_deed = herd->promised = 0;
        for (uint32_t key = URGE_X; key <= URGE_Y && herd->tuned[key]; key++) {
            memset(herd->tuned[key], 0, herd->used * sizeof(double));
        }
        if (deed_count(&rules->book->lists[s]) > 0) {
            open_herd(rules, s);
            ruled |= 1U << s;
        }
    }
    if (!ruled) {
        return;
    }
    handle_copies(rules, true);
    for (uint32_t busy = ruled; busy; settle_claims(rules)) {
        for (uint32_t s = 0; s < world->model->species_count; s++) {
            busy &= (busy >> s & 1) && !run_herd(rules, s) ? ~(1U << s) : UINT32_MAX;
        }
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        if (ruled >> s & 1) {
            close_herd(rules, s);
        }
    }
    carry_out(rules);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        population_bury(&world->populations[s]);
    }
}

void rules_run(Web *web) {
    Rules *rules = web->rules;
    const RuleList *own = rule_list(rules->book, NONE);
    rules->stepping = true;
    rules->epoch++;
    if (deed_count(own) > 0) {
        run_plain(own, no_rows(rules, THE_WORLD, 0), 1);
        end_phase(rules);
    }
    if (web->world.model->layer_count > 0) {
        run_tiles(rules);
    }
    run_animals(rules);
}
