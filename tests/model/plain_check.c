/* Before each step, two copies of the world take its rules alone: one as the program does, and one
 * as the reference does. */
#include "plain.h"

#include "models/web/rules/rules.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static double column_of(const World *world, uint32_t section, char letter, uint32_t number) {
    char name[NAME_TEXT] = "";
    if (section != WHOLE_WORLD) {
        print_to(name, sizeof name, "%s_", section_names[section]);
    }
    append_to(name, sizeof name, "%c%u", letter, number);
    return world_column(world, model_find_column(world->model, name));
}

static double variable_of(const World *world, uint32_t species, const Animal *animal, uint32_t i) {
    const Trait *trait = world->model->traits;
    while (trait->species != species || !trait->variable || trait->variable[1] != (char)('0' + i)) {
        trait++;
    }
    return trait->of(world, animal, trait);
}

static void read_state(State *state, const World *world) {
    state->world = (Being){.section = WHOLE_WORLD};
    state->count = 0;
    for (uint32_t i = 0; i < VARIABLES; i++) {
        state->world.values[i] = column_of(world, WHOLE_WORLD, 'w', i);
    }
    for (uint32_t s = 0; s < RULED_SPECIES; s++) {
        for (uint32_t i = 0; i < world->populations[s].count; i++) {
            const Animal *animal = population_at(&world->populations[s], i);
            Being *beast = &state->beasts[state->count++];
            *beast = plain_beast(s, animal);
            for (uint32_t k = 0; k < variables_of(s); k++) {
                beast->values[k] = variable_of(world, s, animal, k);
            }
        }
    }
    for (uint32_t layer = 0; layer < RULED_LAYERS; layer++) {
        memcpy(state->layers[layer], world->layers[layer].values,
               tiling_count(world->tiling) * sizeof(double));
    }
}

/* To the bit, but for the sign of 0. */
static bool same(double got, double wanted, uint32_t section, uint64_t id, const char *what) {
    const bool equal = got == wanted || (isnan(got) && isnan(wanted));
    if (!equal) {
        fprintf(stderr, "%s %" PRIu64 ": %s is %.17g, not %.17g\n", section_names[section], id,
                what, got, wanted);
    }
    return equal;
}

static double tuned(const World *world, AnimalRef ref, uint32_t key) {
    double *const *keys = ((const Web *)world)->tuned[ref.species];
    return keys && keys[key] ? keys[key][((const Boid *)ref.animal)->slot] : 0;
}

static bool same_beast(const World *world, const Being *beast) {
    const Animal *wanted = &beast->animal;
    const AnimalRef ref = world_find(world, wanted->item.id);
    const Animal *got = ref.animal;
#define SAME(a, b) same((double)(a), (double)(b), beast->section, wanted->item.id, #b)
    bool good = SAME(got ? ref.species : NONE, beast->section) && got &&
                SAME(got->item.place.x, wanted->item.place.x) &&
                SAME(got->item.place.y, wanted->item.place.y) &&
                SAME(got->velocity.x, wanted->velocity.x) &&
                SAME(got->velocity.y, wanted->velocity.y) && SAME(got->energy, wanted->energy) &&
                SAME(got->age, wanted->age) && SAME(got->health, wanted->health) &&
                SAME(tuned(world, ref, URGE_X), beast->urge[0]) &&
                SAME(tuned(world, ref, URGE_Y), beast->urge[1]);
    for (uint32_t i = 0; good && i < variables_of(beast->section); i++) {
        good = SAME(variable_of(world, ref.species, got, i), beast->values[i]);
    }
    return good;
}

static bool same_layers(const World *world, const State *state, const char *what) {
    bool good = true;
    for (uint32_t layer = 0; layer < RULED_LAYERS; layer++) {
        for (uint32_t tile = 0; good && tile < tiling_count(world->tiling); tile++) {
            good = same(world->layers[layer].values[tile], state->layers[layer][tile], HEAT + layer,
                        tile, what);
        }
    }
    return good;
}

static bool same_state(const World *world, const Plain *plain) {
    const State *state = &plain->is;
    bool good = true;
    for (uint32_t section = SECTIONS; section-- > 0;) {
        for (uint32_t rule = 0; section != MOSS && rule < RULES_EACH; rule++) {
            good &= same(column_of(world, section, 'r', rule), plain->acted[section][rule], section,
                         rule, "the count of this rule");
        }
    }
    for (uint32_t i = 0; i < VARIABLES; i++) {
        good &= same(column_of(world, WHOLE_WORLD, 'w', i), state->world.values[i], WHOLE_WORLD, i,
                     "this variable");
    }
    for (uint32_t s = 0; s < RULED_SPECIES; s++) {
        const Population *got = &world->populations[s];
        const Population *wanted = &plain->ground->populations[s];
        good &= same((double)got->born, (double)wanted->born, s, 0, "the count of births");
        for (uint32_t fate = 0; fate < FATES_MAX; fate++) {
            good &= same((double)got->deaths[fate], (double)wanted->deaths[fate], s, fate,
                         "the count of this fate");
        }
    }
    good &= same_layers(world, state, "its value after the rules");
    for (uint32_t i = 0; good && i < state->count; i++) {
        good = same_beast(world, &state->beasts[i]);
    }
    return good && same((double)world_animals(world), state->count, WHOLE_WORLD, 0, "the count");
}

static World *at_next_step(const World *world) {
    World *copy = world_copied(world);
    copy->step++;
    copy->step_key = stir(scramble((uint64_t)copy->settings.values[WORLD_SEED]), copy->step);
    return copy;
}

static bool step_agrees(Plain *plain, const World *world) {
    World *copy = at_next_step(world);
    plain->ground = at_next_step(world);
    plain->now = world->step;
    read_state(&plain->is, world);
    plain_run(plain);
    rules_run((Web *)copy);
    bool good = same_state(copy, plain);
    rules_tune((Web *)copy);
    for (const Being *beast = plain->is.beasts; good && beast < plain->is.beasts + plain->is.count;
         beast++) {
        const uint64_t id = beast->animal.item.id;
        good = same(tuned(copy, world_find(copy, id), WANDER), plain_key(plain, beast, "wander"),
                    beast->section, id, "wander");
    }
    plain_grow(plain);
    rules_grow((Web *)copy);
    plain->now++;
    const double measure =
        plain_value(plain, plain->drawn->sections[WHOLE_WORLD].key, &plain->is.world, NULL);
    good =
        good && same_layers(copy, &plain->is, "its value after growing") &&
        same(column_of(copy, WHOLE_WORLD, 'm', 0),
             isnan(measure) ? measure : CLAMP(measure, -1e12, 1e12), WHOLE_WORLD, 0, "the measure");
    world_destroy(plain->ground);
    world_destroy(copy);
    return good;
}

bool plain_agrees(uint64_t seed, uint32_t steps, uint64_t done[ACT_TYPES], uint64_t *hash) {
    RuleWorld *drawn = rule_world_draw(seed, 0);
    World *world = world_create(drawn->model, &drawn->settings);
    Plain *plain = allocate(1, sizeof *plain);
    plain->drawn = drawn;
    plain->done = done;
    bool good = true;
    steps = seed % 8 == 0 ? 2 : steps; /* it is a large one */
    while (world->step < steps && (good = step_agrees(plain, world))) {
        world_step(world);
    }
    if (!good) {
        fprintf(stderr, "in step %" PRIu64 " of world %" PRIu64 ":\n", world->step + 1, seed);
        rule_world_write(drawn, stderr);
    }
    *hash = stir(*hash, world_hash(world));
    free(plain);
    world_destroy(world);
    rule_world_free(drawn);
    return good;
}
