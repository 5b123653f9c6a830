/* No result depends on the grid, on the lanes or on the order of the records. */
#include "reference.h"
#include "webs.h"

#include <stdlib.h>

enum { STEPS = 90 };

/* Quick lives, so that three seconds hold births, deaths, regrowth and second meals. */
#define BRISK                                                                                      \
    "prey.start=70 prey.cap=130 food.sites=150 food.regrow=1 prey.burn=25 prey.maturity=0.5 "      \
    "prey.breed_energy=55 prey.birth_rate=1 predator.digest=0.5 predator.maturity=1 "              \
    "predator.birth_rate=1 "

#define HEREDITY                                                                                   \
    "prey.speed_mutation=1 prey.vigilance_mutation=1 prey.flocking_mutation=1 "                    \
    "predator.speed_mutation=1 prey.speed_cost=20 prey.vigilance_cost=15 prey.flocking_cost=2 "    \
    "predator.speed_cost=3 "

static const char *const scenes[] = {
    "world.seed=1",
    "world.width=256 world.height=128 prey.flocking=1.5",
    "world.width=2000 world.height=9",
    "world.width=30 world.height=20", /* most radii are larger than the world */
    "prey.flock_radius=1e6 prey.personal_space=5000 prey.food_radius=2000 prey.fear_radius=1e6 "
    "predator.hunt_radius=1e6 predator.personal_space=1500 prey.reach=1e4 predator.reach=1e4",
    "prey.flock_radius=300 prey.personal_space=470 predator.hunt_radius=479",
    "prey.flock_radius=0 prey.personal_space=0 prey.fear_radius=0 predator.reach=0",
    "prey.speed=1e5 prey.flee_speed=4e4 predator.chase_speed=1e5",
    STILL "world.width=16 world.height=16 predator.reach=8", /* exact ties, again and again */
    NO_URGES,                                                /* some keep exactly to the walls */
    HEREDITY "predator.start=30",
    HEREDITY "world.width=256 world.height=128", /* the most vigilant see right across */
};

/* With prey and a predator exactly on each corner and on the middle of each edge. */
static World *scene_with(const char *words, Edges edges) {
    World *world = world_with(BRISK "world.edges=%s %s", edge_names[edges], words);
    for (int32_t i = 0; i < 9; i++) {
        const Place place = {i % 3 * (SPACE_SPAN / 2), i / 3 * (SPACE_SPAN / 2)};
        put(world, PREY, place, (Vec){40, 0}, 60);
        put(world, PREY, place, (Vec){1e-7F, -40}, 60);
        put(world, PREDATOR, place, (Vec){0, 0}, i % 2 ? 100 : 300);
    }
    return world;
}

/* Half way through, which leaves animals that were on a wall on the seam. */
static void swap_edges_midway(World *world) {
    if (world->step == STEPS / 2) {
        const bool wraps = world->space.edges == EDGES_WRAP;
        assert_true(change(world, wraps ? "world.edges=walls" : "world.edges=wrap"));
    }
}

static void assert_as_foreseen(const Animal *actual, const Animal *foreseen, bool any_births) {
    assert_int_equal(actual != NULL, foreseen->fate == FATE_ALIVE);
    if (actual) {
        assert_memory_equal(&actual->item, &foreseen->item, sizeof actual->item);
        assert_near(actual->velocity.x, foreseen->velocity.x, 0);
        assert_near(actual->velocity.y, foreseen->velocity.y, 0);
        assert_int_equal(actual->health, foreseen->health);
        const bool bred = any_births && actual->energy == (foreseen->energy + 1) / 2;
        assert_true(bred || actual->energy == foreseen->energy);
    }
}

/* Measures the steps of ripening in each step of a world's year, on a site that is never ripe. */
static World *calendar_of(const World *world) {
    World *calendar =
        world_with(EMPTY "food.sites=1 food.regrow=1e6 season.length=%.17g "
                         "season.strength=%.17g",
                   setting(world, "season.length"), setting(world, "season.strength"));
    calendar->foods[0].growth[0] = 1;
    return calendar;
}

static int32_t next_ripening(World *calendar) {
    const int32_t before = calendar->foods[0].growth[0];
    world_step(calendar);
    return calendar->foods[0].growth[0] - before;
}

static void follow_step(Reference *reference, World *world, int32_t ripening) {
    const Snapshot *foreseen = &reference->after;
    const Snapshot *actual = &reference->before;
    uint64_t deaths[SPECIES_MAX][FATES_MAX];
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        memcpy(deaths[s], world->populations[s].deaths, sizeof *deaths);
    }
    world_step(world);
    reference_step(reference, world, ripening);
    reference_observe(reference, world);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        for (uint32_t i = 0; i < foreseen->counts[s]; i++) {
            const Animal *animal = &foreseen->animals[s][i];
            assert_as_foreseen(snapshot_find(actual, s, animal->item.id), animal,
                               actual->last_id > foreseen->last_id);
            deaths[s][animal->fate] += animal->fate != FATE_ALIVE;
        }
        assert_memory_equal(world->populations[s].deaths, deaths[s], sizeof *deaths);
    }
    assert_memory_equal(actual->growth, foreseen->growth, sizeof actual->growth);
}

static void follow_reference(World *world, void (*meddle)(World *world)) {
    Reference *reference = allocate(1, sizeof *reference);
    World *calendar = calendar_of(world);
    while (world->step < STEPS) {
        meddle(world);
        reference_observe(reference, world);
        follow_step(reference, world, next_ripening(calendar));
    }
    world_destroy(calendar);
    free(reference);
}

TEST(the_model_agrees_with_the_plain_reference) {
    FOR_EACH(scene, scenes) {
        for (Edges edges = EDGES_WRAP; edges <= EDGES_WALLS; edges++) {
            World *world = scene_with(*scene, edges);
            follow_reference(world, swap_edges_midway);
            world_destroy(world);
        }
    }
}

static Place half_way(Place a, Place b) {
    return (Place){a.x + (b.x - a.x) / 2, a.y + (b.y - a.y) / 2};
}

/* Ten, to fill more than one batch, stand half way between two sites and between two hunters. */
TEST(so_do_the_lots_between_equally_near_food_and_threats) {
    for (uint32_t seed = 1; seed <= 8; seed++) {
        World *world = world_with(EMPTY "food.sites=2 prey.food_radius=2000 world.edges=walls "
                                        "world.seed=%u",
                                  seed);
        const Item *sites = world->foods[0].sites;
        const Place middle = half_way(sites[0].place, sites[1].place);
        for (uint32_t i = 0; i < 10; i++) {
            put(world, PREY, middle, (Vec){40, 0}, 60);
        }
        put(world, PREDATOR, space_shifted(&world->space, middle, (Vec){20, 0}), (Vec){0, 0}, 99);
        put(world, PREDATOR, space_shifted(&world->space, middle, (Vec){-20, 0}), (Vec){0, 0}, 99);
        follow_reference(world, swap_edges_midway);
        world_destroy(world);
    }
}

static void meddle_now_and_then(World *world) {
    Dice dice = {.key = world->step_key};
    if (world->step % 16 == 15) {
        meddle_at_random(world, &dice);
    }
}

TEST(so_do_random_webs_on_random_maps) {
    bool in_full = false;
    for (uint32_t seed = seeds_wanted(32, &in_full); seed > 0; seed--) {
        World *world = random_web(seed, seed % 5 ? 150 : 5000);
        follow_reference(world, meddle_now_and_then);
        world_destroy(world);
    }
}

/* One of the words between bars. */
static void append_choice(char *words, size_t size, const char *choices, Dice *dice) {
    uint32_t count = 1;
    for (const char *at = choices; *at; at++) {
        count += *at == '|';
    }
    for (uint32_t skipped = dice_below(dice, count); skipped > 0; skipped--) {
        choices += strcspn(choices, "|") + 1;
    }
    append_to(words, size, "%.*s", (int)strcspn(choices, "|"), choices);
}

/* These strain what a step saves itself: the second half searches the cells of the first, and only
 * those that were near food before they moved may graze. */
static World *strained_world(uint32_t seed) {
    static const char *const keys[][2] = {
        {"world.width", "1|16|300|300|900|1e6"},
        {"world.height", "1|16|200|200|500|1e6"},
        {"prey.speed", "0|48|190|900|3000|1e5"},
        {"prey.flee_speed", "0|86|190|900|3000"},
        {"predator.chase_speed", "0|66|900|1e5"},
        {"prey.agility", "0|90|1e6"},
        {"prey.reach", "0|0.5|8|8|40"},
        {"predator.reach", "0|7|7|30"},
        {"prey.food_radius", "0|3|60|200"},
        {"prey.flock_radius", "0|10|48"},
        {"prey.personal_space", "0|5|18"},
        {"prey.fear_radius", "0|10|60"},
        {"prey.confusion", "0|0.5"},
        {"prey.speed_mutation", "0|0|1"},
        {"prey.vigilance_mutation", "0|0|1"},
        {"predator.eats", "prey|prey,food"},
        {"food.regrow", "0|0.04|0.3|1"},
        {"season.length", "0|1"},
        {"disease.host", "none|prey|predator"},
        {"disease.radius", "0|5|30"},
    };
    Dice dice = {.key = scramble(seed)};
    char words[768] = "prey.start=40 prey.cap=75 food.sites=80 prey.sated=1e4 predator.sated=1e4 "
                      "predator.cap=30 disease.rate=20 disease.duration=0.3 disease.immunity=0.2 "
                      "season.strength=1";
    append_to(words, sizeof words, " world.seed=%u", seed);
    FOR_EACH(key, keys) {
        append_to(words, sizeof words, " %s=", (*key)[0]);
        append_choice(words, sizeof words, (*key)[1], &dice);
    }
    return scene_with(words, (Edges)(seed % 2));
}

TEST(so_do_extreme_settings_taken_together) {
    bool in_full = false;
    for (uint32_t seed = seeds_wanted(60, &in_full); seed > 0; seed--) {
        World *world = strained_world(seed);
        follow_reference(world, seed % 3 ? swap_edges_midway : meddle_now_and_then);
        world_destroy(world);
    }
}

static void use_one_cell(World *world) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        world->populations[s].grid.cell_limit = 1;
    }
}

static void shuffle_records(World *world) {
    Dice dice = {.key = world->step};
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Population *population = &world->populations[s];
        for (uint32_t i = 1; i < population->count; i++) {
            Animal *other = population_at(population, dice_below(&dice, i));
            memcpy(population->spare, other, population->stride);
            memcpy(other, population_at(population, i), population->stride);
            memcpy(population_at(population, i), population->spare, population->stride);
        }
    }
}

static void compare_twins(World *plain, World *meddled, void (*both)(World *world),
                          void (*meddle)(World *world)) {
    while (plain->step < STEPS) {
        both(plain);
        both(meddled);
        meddle(meddled);
        world_step(plain);
        world_step(meddled);
        assert_int_equal(world_hash(meddled), world_hash(plain));
    }
    world_destroy(plain);
    world_destroy(meddled);
}

static void assert_makes_no_difference(void (*meddle)(World *world)) {
    FOR_EACH(scene, scenes) {
        for (Edges edges = EDGES_WRAP; edges <= EDGES_WALLS; edges++) {
            compare_twins(scene_with(*scene, edges), scene_with(*scene, edges), swap_edges_midway,
                          meddle);
        }
    }
    for (uint32_t seed = 100; seed < 112; seed++) {
        compare_twins(random_web(seed, 150), random_web(seed, 150), meddle_now_and_then, meddle);
    }
}

TEST(a_grid_of_one_cell_gives_the_same_state) {
    assert_makes_no_difference(use_one_cell);
}

TEST(shuffled_records_give_the_same_state) {
    assert_makes_no_difference(shuffle_records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_agrees_with_the_plain_reference),
        cmocka_unit_test(so_do_the_lots_between_equally_near_food_and_threats),
        cmocka_unit_test(so_do_random_webs_on_random_maps),
        cmocka_unit_test(so_do_extreme_settings_taken_together),
        cmocka_unit_test(a_grid_of_one_cell_gives_the_same_state),
        cmocka_unit_test(shuffled_records_give_the_same_state),
    };
    return cmocka_run_group_tests_name("all_pairs", tests, NULL, NULL);
}
