/* Food webs: their books, their meals, and the keys that the first two species did without. */
#include "webs.h"

#include "models/web/keys.h"

#include <stdlib.h>
#include <string.h>

/* Three species that stand still and neither burn nor breed. s0 eats s1, s1 s2, and s2 s0. */
#define IDLE(s)                                                                                    \
    s ".start=0 " s ".cap=5000 " s ".speed=0 " s ".flee_speed=0 " s ".chase_speed=0 " s            \
      ".burn=0 " s ".birth_rate=0 "
#define RING IDLE("s0") IDLE("s1") IDLE("s2") "s0.eats=s1 s1.eats=s2 s2.eats=s0 "

static double own_column(const World *world, uint32_t kind, const char *ending) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "%s%s", model_kind_name(world->model, kind), ending);
    return column(world, name);
}

/* A child has its parent's velocity, and half of their energy. */
static int64_t given_to_child(const Snapshot *before, const Snapshot *after, uint32_t species,
                              const Animal *parent) {
    for (uint32_t i = 0; i < after->counts[species]; i++) {
        const Animal *child = &after->animals[species][i];
        if (child->item.id > before->last_id && child->velocity.x == parent->velocity.x &&
            child->velocity.y == parent->velocity.y) {
            assert_in_range(parent->energy - child->energy, 0, 1);
            return child->energy;
        }
    }
    return 0;
}

/* In a step it may have one morsel and one capture. */
static bool can_gain(const World *world, uint32_t species, int64_t gain) {
    ListItem meals[KINDS_MAX + 1] = {{0}};
    const uint32_t count = web_meals(world->model, &world->settings, species, meals);
    const uint32_t foods_from = world->model->species_count;
    bool can = false;
    for (uint32_t a = 0; a <= count; a++) {
        for (uint32_t b = 0; b <= count; b++) {
            can |= (a == count || meals[a].choice >= foods_from) && meals[b].choice < foods_from &&
                   gain == energy_from(meals[a].amount) + energy_from(meals[b].amount);
        }
    }
    return can;
}

typedef struct {
    double born, arrived, gone;
} Books;

static void audit_species(const World *world, const Snapshot *before, const Snapshot *after,
                          uint32_t s, Books *books) {
    const double *set = species_values(world->model, &world->settings, s);
    uint32_t known = 0;
    int64_t energy = 0;
    for (const Animal *was = before->animals[s]; was < before->animals[s] + before->counts[s];
         was++) {
        const Animal *is = snapshot_find(after, s, was->item.id);
        const int64_t given = is ? given_to_child(before, after, s, is) : 0;
        const int64_t unfed = was->energy - energy_from(set[BURN] / SECOND);
        assert_true(!is || can_gain(world, s, is->energy + given - unfed));
        books->gone += !is;
        books->born += given > 0;
        known += (uint32_t)(is != NULL) + (given > 0);
    }
    for (uint32_t i = 0; i < after->counts[s]; i++) {
        energy += after->animals[s][i].energy;
    }
    books->arrived += after->counts[s] - known;
    assert_near(own_column(world, s, ""), set[START] + books->born + books->arrived - books->gone,
                0);
    assert_near(own_column(world, s, "_born"), books->born, 0);
    assert_near(own_column(world, s, "_arrived"), books->arrived, 0);
    assert_near(own_column(world, s, "_starved") + own_column(world, s, "_eaten") +
                    own_column(world, s, "_died"),
                books->gone, 0);
    assert_near(own_column(world, s, "_energy"), (double)energy / 30000, 0);
}

/* Each that was eaten made exactly one meal. */
static double audit_meals(const World *world, uint32_t kind) {
    double meals = 0;
    double seconds = 0;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        meals += world_meals(world, s, kind, &seconds);
    }
    assert_near(own_column(world, kind, "_eaten"), meals, 0);
    return meals;
}

TEST(random_webs_balance_at_every_step) {
    static Snapshot before;
    static Snapshot after;
    Books all = {0};
    double captures = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        World *world = random_web(seed, 150);
        Books books[SPECIES_MAX] = {{0}};
        for (uint32_t s = 0; s < world->model->species_count; s++) {
            char words[NAME_TEXT];
            print_to(words, sizeof words, "s%u.speed_cost=0", s);
            assert_true(change(world, words));
        }
        while (world_seconds(world) < 3) {
            snapshot_take(&before, world);
            world_step(world);
            snapshot_take(&after, world);
            for (uint32_t s = 0; s < world->model->species_count; s++) {
                audit_species(world, &before, &after, s, &books[s]);
            }
            for (uint32_t kind = 0; kind < model_kinds(world->model); kind++) {
                audit_meals(world, kind);
            }
        }
        captures += audit_meals(world, 0);
        all = (Books){all.born + books->born, all.arrived + books->arrived, all.gone + books->gone};
        world_destroy(world);
    }
    assert_true(all.born > 50 && all.arrived > 50 && all.gone > 50 && captures > 50);
}

static World *written_and_read(const World *world) {
    Codec writer = codec_writer();
    world_write(world, NULL, &writer);
    Codec reader = codec_reader(writer.output, writer.at, writer.version);
    World *copy = world_read(world->model, NULL, &reader);
    free(writer.output);
    assert_non_null(copy);
    return copy;
}

TEST(a_random_web_that_is_written_and_read_goes_on_the_same) {
    for (uint32_t seed = 0; seed < 40; seed++) {
        World *world = random_web(seed, 150);
        Dice dice = {.key = seed};
        for (uint32_t i = 0; i < 4; i++) {
            meddle_at_random(world, &dice);
            World *copy = written_and_read(world);
            run(world, 20);
            run(copy, 20);
            assert_int_equal(world_hash(copy), world_hash(world));
            assert_near(column(copy, "infections"), column(world, "infections"), 0);
            world_destroy(copy);
        }
        world_destroy(world);
    }
}

static void put_still(World *world, uint32_t species, uint32_t count, double x) {
    for (uint32_t i = 0; i < count; i++) {
        put(world, species, at(world, x, 100), (Vec){0, 0}, 50);
    }
}

TEST(hunters_of_two_species_cannot_share_a_victim) {
    World *world = world_of_model(web_model(3, 0), RING "s1.eats=s0:7 s2.eats=s0:9 s0.eats=none");
    put_still(world, 0, 1, 100);
    put_still(world, 1, 2, 103);
    put_still(world, 2, 2, 98);
    run(world, 2);
    assert_near(column(world, "s0_eaten"), 1, 0);
    assert_near(column(world, "s1_energy"), 100, 0);
    assert_near(column(world, "s2_energy"), 109, 0);
    world_destroy(world);
}

/* Whoever strikes first, its victim gets no turn, and the third is left with one meal. */
TEST(in_a_ring_the_eaten_do_not_feed) {
    uint32_t wins[3] = {0};
    for (uint32_t seed = 0; seed < 300; seed++) {
        World *world = world_of_model(web_model(3, 0), RING "world.seed=%u", seed);
        for (uint32_t s = 0; s < 3; s++) {
            put_still(world, s, 1, 100 + s);
        }
        world_step(world);
        assert_int_equal(world_animals(world), 1);
        for (uint32_t s = 0; s < 3; s++) {
            wins[s] += count_of(world, s);
            assert_near(own_column(world, s, "_energy"), 90 * count_of(world, s), 0);
        }
        world_destroy(world);
    }
    FOR_EACH(count, wins) {
        assert_chance(*count, 300, 1.0 / 3);
    }
}

TEST(death_rate_is_a_chance_a_second) {
    World *world = world_of_model(web_model(3, 0), RING "s0.start=3000 s0.death_rate=0.3 "
                                                        "s0.flocking=0");
    run(world, 2 * SECOND);
    assert_chance(count_of(world, 0), 3000, pow(0.99, 60));
    assert_near(column(world, "s0_died"), 3000 - count_of(world, 0), 0);
    world_destroy(world);
}

TEST(each_dies_on_reaching_its_lifespan) {
    World *world = world_of_model(web_model(3, 0), RING "s0.lifespan=2");
    put(world, 0, at(world, 9, 9), (Vec){0}, 50)->age = 0;
    run(world, 2 * SECOND - 1);
    assert_int_equal(count_of(world, 0), 1);
    world_step(world);
    assert_near(column(world, "s0_died"), 1, 0);
    world_destroy(world);
}

TEST(newcomers_die_of_age_evenly_over_one_lifespan) {
    World *world = world_of_model(web_model(3, 0), RING "s0.start=1000 s0.lifespan=4");
    world_add(world, 0, 1000, NULL);
    for (uint32_t second = 1; second <= 4; second++) {
        run(world, SECOND);
        assert_chance(column(world, "s0_died"), 2000, second / 4.0);
    }
    world_destroy(world);
}

TEST(what_burns_nothing_never_starves) {
    World *world =
        world_of_model(web_model(3, 0), RING "s0.start=9 s0.energy_min=0 s0.energy_max=0");
    run(world, SECOND);
    assert_int_equal(count_of(world, 0), 9);
    assert_true(change(world, "s0.burn=0.01"));
    world_step(world);
    assert_near(column(world, "s0_starved"), 9, 0);
    world_destroy(world);
}

TEST(without_fear_an_animal_neither_sprints_nor_flees) {
    World *world = world_with(EMPTY NO_URGES "predator.speed=0 predator.chase_speed=0");
    put(world, PREDATOR, at(world, 100, 100), (Vec){0}, 50);
    const uint64_t id = put(world, PREY, at(world, 130, 100), (Vec){0, 10}, 50)->item.id;
    world_step(world);
    assert_near(length_of(find(world, id)->velocity), 48.0 / 2, 1e-4);
    assert_string_equal(world->model->engine->activities[find(world, id)->activity], "roaming");
    world_destroy(world);
}

TEST(only_the_prey_and_predators_of_flock_have_a_cap_by_default) {
    World *web = world_of_model(web_model(2, 1), "s0.start=500 s1.start=500");
    World *flock = world_with("world.seed=1");
    assert_int_equal(world_add(web, 1, 900, NULL), 900);
    assert_int_equal(world_add(flock, PREY, 900, NULL), 360 - 120);
    assert_int_equal(world_add(flock, PREDATOR, 900, NULL), 60 - 8);
    assert_true(change(flock, "predator.cap=none"));
    assert_int_equal(world_add(flock, PREDATOR, 900, NULL), 900);
    world_destroy(web);
    world_destroy(flock);
}

/* Water, but for an island and a shore that is two tiles of the left edge. */
TEST(migrants_land_on_an_island_only_if_no_edge_will_do) {
    Terrain map = terrain_make(8, 8);
    memset(map.tiles, WATER, 64);
    map.tiles[3 * 8 + 4] = map.tiles[5 * 8 + 0] = map.tiles[6 * 8 + 0] = GROUND;
    for (uint32_t shore = 2; shore-- > 0;) {
        World *world = world_of_model(web_model(3, 0), RING "s0.migrants=1800 s0.eats=none");
        map.tiles[5 * 8 + 0] = map.tiles[6 * 8 + 0] = shore ? GROUND : WATER;
        world->terrain = terrain_copy(&map);
        assert_true(change(world, "s2.eats=none"));
        run(world, 10 * SECOND);
        uint32_t upper = 0;
        assert_int_equal(count_of(world, 0), 10 * SECOND);
        for (uint32_t i = 0; i < count_of(world, 0); i++) {
            const Place place = animal_at(world, 0, i)->item.place;
            assert_int_equal(place.x / (SPACE_SPAN / 8), shore ? 0 : 4);
            upper += place.y / (SPACE_SPAN / 8) == 5;
        }
        assert_chance(upper, 10 * SECOND, shore ? 0.5 : 0);
        world_destroy(world);
    }
    terrain_free(&map);
}

TEST(migrants_come_in_at_the_edge_at_their_rate_up_to_the_cap) {
    World *world = world_of_model(web_model(3, 0), RING "s0.migrants=450 s0.eats=none s2.eats=none "
                                                        "s2.migrants=4000 s2.cap=7");
    run(world, 40 * SECOND);
    assert_chance(column(world, "s0_arrived"), 40 * SECOND, 0.25);
    assert_near(column(world, "s2_arrived"), 7, 0);
    for (uint32_t i = 0; i < count_of(world, 0); i++) {
        const Place place = animal_at(world, 0, i)->item.place;
        assert_true(MIN(place.x, place.y) == 0 || MAX(place.x, place.y) >= SPACE_SPAN - 1);
    }
    world_destroy(world);
}

/* A victim with three mates in sight, and two beyond its flock radius of 48. */
static World *one_strike(const char *words, uint32_t seed) {
    World *world = world_of_model(web_model(3, 0), RING "world.seed=%u %s", seed, words);
    put_still(world, 0, 1, 100);
    put_still(world, 1, 1, 102);
    put_still(world, 1, 3, 145);
    put_still(world, 1, 2, 155);
    world_step(world);
    return world;
}

TEST(the_confusion_of_hunter_and_victim_add_up) {
    static const struct {
        const char *words;
        double chance;
    } cases[] = {{"", 1},
                 {"s0.confusion=1", 1.0 / 4},
                 {"s1.confusion=1", 1.0 / 4},
                 {"s0.confusion=0.1 s1.confusion=0.2", 1 / 1.9}};
    FOR_EACH(row, cases) {
        double hits = 0;
        for (uint32_t seed = 0; seed < 400; seed++) {
            World *world = one_strike(row->words, seed);
            hits += column(world, "s1_eaten");
            world_destroy(world);
        }
        assert_chance(hits, 400, row->chance);
    }
}

TEST(after_a_miss_the_hunter_waits_a_second) {
    World *world = one_strike("s0.confusion=1000", 1);
    assert_true(change(world, "s0.confusion=0"));
    run(world, SECOND);
    assert_near(column(world, "s1_eaten"), 0, 0);
    world_step(world);
    assert_near(column(world, "s1_eaten"), 1, 0);
    world_destroy(world);
}

TEST(founders_take_alleles_in_turn_and_children_copy_them) {
    World *world = world_of_model(web_model(3, 0), RING "s0.start=7 s0.alleles=3 s0.maturity=0 "
                                                        "s0.breed_energy=0 s0.birth_rate=30");
    world_step(world);
    assert_int_equal(count_of(world, 0), 14);
    for (uint64_t id = 1; id <= 14; id++) {
        const Animal *animal = find(world, id);
        uint64_t founder = 1;
        while (distance(world, find(world, founder)->item.place, animal->item.place) > 9.001) {
            founder++;
        }
        assert_in_range(founder, 1, 7);
        assert_int_equal(web_engine.web->allele(animal), 1 + (founder - 1) % 3);
    }
    assert_near(column(world, "s0_alleles"), 3, 0);
    world_remove(world, 0, 13);
    assert_near(column(world, "s0_alleles"), 1, 0);
    world_destroy(world);
}

/* The steps of ripening in the next `steps`, as a share of the usual. */
static double ripening_rate(World *world, uint32_t steps) {
    world->foods[0].growth[0] = 1;
    run(world, steps);
    return (world->foods[0].growth[0] - 1.0) / steps;
}

TEST(food_ripens_by_the_season_and_at_the_usual_rate_on_average) {
    static const double strengths[] = {0, 0.3, 1};
    FOR_EACH(strength, strengths) {
        World *world = world_with(EMPTY "food.sites=1 food.regrow=1e6 season.length=400 "
                                        "season.strength=%g",
                                  *strength);
        double sum = 0;
        for (uint32_t part = 0; part < 40; part++) {
            const double rate = ripening_rate(world, 10 * SECOND);
            const double from_midsummer = (part + 0.5) / 40 - 3.0 / 8;
            assert_near(rate, 1 + *strength * cos(2 * PI * from_midsummer), *strength * 0.065);
            sum += rate;
        }
        assert_near(sum / 40, 1, 1e-4);
        world_destroy(world);
    }
}

TEST(so_it_does_in_a_year_of_any_length) {
    static const double lengths[] = {0.001, 0.034, 0.05, 0.1, 1, 7.77};
    FOR_EACH(length, lengths) {
        World *world = world_with(EMPTY "food.sites=1 food.regrow=1e6 season.length=%g "
                                        "season.strength=1",
                                  *length);
        assert_near(ripening_rate(world, 777 * SECOND), 1, 1e-3);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_webs_balance_at_every_step),
        cmocka_unit_test(a_random_web_that_is_written_and_read_goes_on_the_same),
        cmocka_unit_test(hunters_of_two_species_cannot_share_a_victim),
        cmocka_unit_test(in_a_ring_the_eaten_do_not_feed),
        cmocka_unit_test(death_rate_is_a_chance_a_second),
        cmocka_unit_test(each_dies_on_reaching_its_lifespan),
        cmocka_unit_test(newcomers_die_of_age_evenly_over_one_lifespan),
        cmocka_unit_test(what_burns_nothing_never_starves),
        cmocka_unit_test(without_fear_an_animal_neither_sprints_nor_flees),
        cmocka_unit_test(only_the_prey_and_predators_of_flock_have_a_cap_by_default),
        cmocka_unit_test(migrants_land_on_an_island_only_if_no_edge_will_do),
        cmocka_unit_test(migrants_come_in_at_the_edge_at_their_rate_up_to_the_cap),
        cmocka_unit_test(the_confusion_of_hunter_and_victim_add_up),
        cmocka_unit_test(after_a_miss_the_hunter_waits_a_second),
        cmocka_unit_test(founders_take_alleles_in_turn_and_children_copy_them),
        cmocka_unit_test(food_ripens_by_the_season_and_at_the_usual_rate_on_average),
        cmocka_unit_test(so_it_does_in_a_year_of_any_length),
    };
    return cmocka_run_group_tests_name("webs", tests, NULL, NULL);
}
