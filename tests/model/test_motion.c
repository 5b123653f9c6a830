/* How animals steer, and what the edges do to them. */
#include "stage.h"

#include <stdlib.h>

TEST(a_step_is_a_thirtieth_of_a_second_and_the_world_wraps) {
    World *world = world_with(EMPTY STEADY);
    const uint64_t id = put(world, PREY, at(world, 950, 10), (Vec){30, -30}, 50)->item.id;
    world_step(world);
    assert_near(distance(world, find(world, id)->item.place, at(world, 951, 9)), 0, 1e-4);
    run(world, 29);
    assert_near(world_seconds(world), 1, 0);
    assert_near(distance(world, find(world, id)->item.place, at(world, 20, 460)), 0, 1e-4);
    world_destroy(world);
}

/* One animal heads right at 30 units a second. Another, below it, heads up. In a step, an urge of
 * weight 1 adds 3 to a prey's velocity and 2.4 to a predator's. */
TEST(each_urge_has_its_weight_and_radius) {
    static const struct {
        uint32_t self, other;
        double gap;
        const char *words;
        double down; /* the velocity gained towards the other */
        double least_speed;
    } cases[] = {
        {PREY, PREY, 17, "prey.flocking=0", -2 * 3, 24},
        {PREY, PREY, 19, "prey.flocking=0", 0, 24},
        {PREY, PREY, 47, "prey.cohesion=0", -1 * 3, 24},
        {PREY, PREY, 47, "prey.alignment=0", 0.6 * 3, 24},
        {PREY, PREY, 49, "", 0, 24},
        {PREY, PREY, 17, "prey.flocking=2", (-2 + 2 * (0.6 - 1)) * 3, 24},
        {PREY, PREDATOR, 59, "", -2.3 * 3, 43},
        {PREY, PREDATOR, 61, "", 0, 24},
        {PREDATOR, PREY, 119, "", 2 * 2.4, 33},
        {PREDATOR, PREY, 121, "", 0, 20},
        {PREDATOR, PREY, 119, "predator.sated=49", 0, 20},
        {PREDATOR, PREDATOR, 11, "", -1 * 2.4, 20},
        {PREDATOR, PREDATOR, 13, "", 0, 20},
    };
    /* In the open, across the seam, and with a wall between them. */
    static const struct {
        double y;
        Edges edges;
    } spots[] = {{100, EDGES_WALLS}, {475, EDGES_WRAP}, {475, EDGES_WALLS}};
    FOR_EACH(row, cases) {
        FOR_EACH(spot, spots) {
            World *world =
                world_with(EMPTY STEADY "world.edges=%s %s", edge_names[spot->edges], row->words);
            const uint64_t id =
                put(world, row->self, at(world, 100, spot->y), (Vec){30, 0}, 50)->item.id;
            put(world, row->other, at(world, 100, fmod(spot->y + row->gap, 480)), (Vec){0, -30},
                50);
            world_step(world);
            const bool hidden = spot->edges == EDGES_WALLS && spot->y + row->gap > 480;
            const Vec velocity = find(world, id)->velocity;
            assert_near(30 * velocity.y / velocity.x, hidden ? 0 : row->down, 1e-4);
            assert_near(length_of(velocity),
                        hidden ? 30 : fmax(hypot(30, row->down), row->least_speed), 1e-4);
            world_destroy(world);
        }
    }
}

TEST(speed_stays_between_half_the_top_speed_and_the_top_speed) {
    static const struct {
        uint32_t species;
        bool company;
        float before, after;
    } cases[] = {
        {PREY, false, 500, 48},    {PREY, false, 0, 24},       {PREY, true, 500, 86},
        {PREY, true, 0, 43},       {PREDATOR, false, 500, 40}, {PREDATOR, false, 0, 20},
        {PREDATOR, true, 500, 66}, {PREDATOR, true, 0, 33},
    };
    FOR_EACH(row, cases) {
        World *world = world_with(EMPTY STEADY);
        const uint64_t id =
            put(world, row->species, at(world, 100, 100), (Vec){row->before, 0}, 50)->item.id;
        if (row->company) {
            put(world, !row->species, at(world, 100, 150), (Vec){0, 0}, 50);
        }
        world_step(world);
        assert_near(length_of(find(world, id)->velocity), row->after, 1e-4);
        world_destroy(world);
    }
}

static World *flock_from(Place corner) {
    World *world = world_with(EMPTY "world.seed=5");
    for (int32_t i = 0; i < 25; i++) {
        const div_t spot = div(i, 5);
        const Vec offset = {(float)spot.rem * 14, (float)spot.quot * 14};
        put(world, PREY, space_shifted(&world->space, corner, offset), (Vec){32, 32}, 50);
    }
    return world;
}

TEST(a_flock_crosses_the_seams_as_if_they_were_not_there) {
    World *inland = flock_from((Place){SPACE_SPAN / 8, SPACE_SPAN / 8});
    World *crossing = flock_from((Place){SPACE_SPAN / 8 * 7, SPACE_SPAN / 4 * 3});
    run(inland, 6 * SECOND);
    run(crossing, 6 * SECOND);
    for (uint64_t id = 1; id <= 25; id++) {
        const Place place = find(crossing, id)->item.place;
        assert_true(place.x < SPACE_SPAN / 2 && place.y < SPACE_SPAN / 2);
        assert_int_equal(place.x + SPACE_SPAN / 4, find(inland, id)->item.place.x);
        assert_int_equal(place.y + SPACE_SPAN / 8 * 3, find(inland, id)->item.place.y);
        assert_between(distance(crossing, place, find(crossing, 13)->item.place), 0, 80);
    }
    world_destroy(inland);
    world_destroy(crossing);
}

/* Harmonic 1 of the flocks' headings would show a drift, 2 a favoured axis and 4 the grid. */
TEST(flocks_favour_no_direction) {
    enum { SEEDS = 240 };
    double sums[5][2] = {{0}};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        World *world =
            world_with(EMPTY "prey.start=16 world.width=200 world.height=200 world.seed=%u", seed);
        run(world, 10 * SECOND);
        Vec total = {0, 0};
        for (uint32_t i = 0; i < 16; i++) {
            total = vec_add(total, animal_at(world, PREY, i)->velocity);
        }
        for (uint32_t harmonic = 1; harmonic <= 4; harmonic++) {
            sums[harmonic][0] += cos(harmonic * atan2((double)total.y, (double)total.x));
            sums[harmonic][1] += sin(harmonic * atan2((double)total.y, (double)total.x));
        }
        world_destroy(world);
    }
    for (uint32_t harmonic = 1; harmonic <= 4; harmonic++) {
        /* Rayleigh's test: even headings pass this limit once in 8,000 times. */
        assert_between(hypot(sums[harmonic][0], sums[harmonic][1]), 0, 3 * sqrt(SEEDS));
    }
}

/* How often the first of two predators, on either side of one prey, gets it. */
static uint32_t first_predators_wins(uint32_t seeds, double left_gap, double right_gap) {
    uint32_t wins = 0;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        World *world = world_with(EMPTY STILL NO_BURN "world.width=256 world.seed=%u", seed);
        put(world, PREDATOR, at(world, 128 - left_gap, 50), (Vec){0, 0}, 100);
        put(world, PREDATOR, at(world, 128 + right_gap, 50), (Vec){0, 0}, 100);
        put(world, PREY, at(world, 128, 50), (Vec){0, 0}, 50);
        world_step(world);
        assert_near(energy_of(world, 1) + energy_of(world, 2), 240, 0);
        wins += energy_of(world, 1) > 100;
        world_destroy(world);
    }
    return wins;
}

TEST(the_nearer_predator_wins_and_equals_share_the_wins) {
    assert_int_equal(first_predators_wins(20, 4, 4.001), 20);
    assert_int_equal(first_predators_wins(20, 4.001, 4), 0);
    assert_chance(first_predators_wins(1000, 4, 4), 1000, 0.5);
}

static bool is_on_a_wall(Place place) {
    assert_in_range(place.x, 0, SPACE_SPAN);
    assert_in_range(place.y, 0, SPACE_SPAN);
    return place.x % SPACE_SPAN == 0 || place.y % SPACE_SPAN == 0;
}

TEST(without_urges_a_wall_only_turns_an_animal_round) {
    World *world = world_with(EMPTY NO_URGES NO_BURN "world.edges=walls prey.start=12");
    static Snapshot start;
    snapshot_take(&start, world);
    uint32_t bounces = 0;
    while (world_seconds(world) < 60) {
        world_step(world);
        for (uint32_t i = 0; i < 12; i++) {
            const Animal *animal = animal_at(world, PREY, i);
            const Vec first = start.animals[PREY][animal->item.id - 1].velocity;
            assert_near(fabsf(animal->velocity.x), fabsf(first.x), 1e-3);
            assert_near(fabsf(animal->velocity.y), fabsf(first.y), 1e-3);
            bounces += is_on_a_wall(animal->item.place);
        }
    }
    /* Each goes 2,880 units, so meets 3 to 7 walls that are 960 and 480 apart. */
    assert_in_range(bounces, 12 * 3, 12 * 7);
    world_destroy(world);
}

/* The longest that any animal stays on a wall, in steps. None may jump from wall to wall. */
static uint32_t longest_stay_on_a_wall(World *world, uint32_t steps) {
    static Snapshot before;
    uint32_t stays[1024] = {0};
    uint32_t longest = 0;
    for (uint32_t step = 0; step < steps; step++) {
        snapshot_take(&before, world);
        world_step(world);
        assert_in_range(world->last_id, 0, COUNT(stays) - 1);
        for (uint32_t s = PREY; s <= PREDATOR; s++) {
            for (uint32_t i = 0; i < count_of(world, s); i++) {
                const Item *item = &animal_at(world, s, i)->item;
                const Animal *was = snapshot_find(&before, s, item->id);
                assert_true(!was || distance(world, was->item.place, item->place) < 87.0 / SECOND);
                stays[item->id] = is_on_a_wall(item->place) ? stays[item->id] + 1 : 0;
                longest = MAX(longest, stays[item->id]);
            }
        }
    }
    return longest;
}

/* One that a predator or its flock presses against a wall slides along it for up to 3 s. */
TEST(no_animal_leaves_the_walls_or_sticks_to_one) {
    for (uint32_t seed = 0; seed < 3; seed++) {
        World *world = world_with("world.edges=walls world.seed=%u", seed);
        assert_in_range(longest_stay_on_a_wall(world, 60 * SECOND), 1, 4 * SECOND);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_a_thirtieth_of_a_second_and_the_world_wraps),
        cmocka_unit_test(each_urge_has_its_weight_and_radius),
        cmocka_unit_test(speed_stays_between_half_the_top_speed_and_the_top_speed),
        cmocka_unit_test(a_flock_crosses_the_seams_as_if_they_were_not_there),
        cmocka_unit_test(flocks_favour_no_direction),
        cmocka_unit_test(the_nearer_predator_wins_and_equals_share_the_wins),
        cmocka_unit_test(without_urges_a_wall_only_turns_an_animal_round),
        cmocka_unit_test(no_animal_leaves_the_walls_or_sticks_to_one),
    };
    return cmocka_run_group_tests_name("motion", tests, NULL, NULL);
}
