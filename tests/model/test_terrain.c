/* Maps, and the animals that they confine. */
#include "webs.h"

static uint8_t tile_under(const Terrain *map, Place place) {
    const double x = fmin(floor((double)place.x / SPACE_SPAN * map->width), map->width - 1);
    const double y = fmin(floor((double)place.y / SPACE_SPAN * map->height), map->height - 1);
    return map->tiles ? map->tiles[(size_t)(y * map->width + x)] : GROUND;
}

static uint32_t assert_all_at_home(const World *world) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Habitat habitat = model_habitat(world->model, &world->settings, s);
        for (uint32_t i = 0; i < count_of(world, s); i++) {
            assert_true(habitat >> tile_under(&world->terrain, animal_at(world, s, i)->item.place) &
                        1);
        }
    }
    return (uint32_t)world_animals(world);
}

TEST(no_animal_is_ever_on_forbidden_terrain) {
    static const double top_speeds[] = {100, 3000, 1e5};
    uint32_t seen = 0;
    bool in_full = false;
    for (uint32_t seed = seeds_wanted(90, &in_full); seed > 0; seed--) {
        World *world = random_web(seed, top_speeds[seed % COUNT(top_speeds)]);
        Dice dice = {.key = seed};
        assert_all_at_home(world);
        while (world_seconds(world) < 3) {
            world_step(world);
            seen += assert_all_at_home(world);
            if (world->step % 15 == 0) {
                meddle_at_random(world, &dice);
                assert_all_at_home(world);
            }
        }
        world_destroy(world);
    }
    assert_true(seen > 10000);
}

TEST(food_sites_fall_where_the_food_grows) {
    for (uint32_t seed = 0; seed < 40; seed++) {
        World *world = random_web(seed, 100);
        for (uint32_t f = 0; f < world->model->food_count; f++) {
            const Food *food = &world->foods[f];
            const Habitat habitat =
                model_habitat(world->model, &world->settings, world->model->species_count + f);
            assert_int_equal(food->ripe, world->settings.values[world->model->foods[f].sites]);
            for (uint32_t i = 0; i < food->count; i++) {
                assert_true(habitat >> tile_under(&world->map, food->sites[i].place) & 1);
            }
        }
        world_destroy(world);
    }
}

TEST(random_places_are_even_over_the_habitat) {
    Terrain map = terrain_make(4, 2);
    map.tiles[0] = map.tiles[1] = map.tiles[7] = WATER;
    terrain_recount(&map);
    uint32_t hits[8] = {0};
    Dice dice = {.key = 1};
    for (uint32_t i = 0; i < 6000; i++) {
        const Place place = terrain_random_place(&map, 1 << WATER, &dice);
        hits[place.y / (SPACE_SPAN / 2) * 4 + place.x / (SPACE_SPAN / 4)]++;
    }
    for (uint32_t i = 0; i < 8; i++) {
        assert_chance(hits[i], 6000, map.tiles[i] == WATER ? 1.0 / 3 : 0);
    }
    terrain_free(&map);
}

/* A straight move, in tiles. */
typedef struct {
    double from[2], way[2];
} Segment;

typedef struct {
    double share; /* of the way; above 1 if nothing is hit */
    uint32_t axis;
} Hit;

/* A segment is in a tile for as long as it is between both pairs of its sides. */
static Hit hit_on(Segment move, const int32_t corner[2]) {
    Hit entry = {-HUGE_VAL, 0};
    double exit = HUGE_VAL;
    for (uint32_t axis = 0; axis < 2; axis++) {
        const double low = (corner[axis] - move.from[axis]) / move.way[axis];
        const double high = (corner[axis] + 1 - move.from[axis]) / move.way[axis];
        entry = fmin(low, high) > entry.share ? (Hit){fmin(low, high), axis} : entry;
        exit = fmin(exit, fmax(low, high));
    }
    return entry.share >= 0 && entry.share < exit ? entry : (Hit){HUGE_VAL, 0};
}

/* Against every forbidden tile, in the map and in the eight copies round it. */
static Hit first_hit(const Terrain *map, Habitat habitat, Segment move) {
    Hit first = {HUGE_VAL, 0};
    for (int32_t i = 0; i < 9 * map->width * map->height; i++) {
        const int32_t x = i % (3 * map->width);
        const int32_t y = i / (3 * map->width);
        if (!(habitat >> map->tiles[y % map->height * map->width + x % map->width] & 1)) {
            const Hit hit = hit_on(move, (int32_t[]){x - map->width, y - map->height});
            first = hit.share < first.share ? hit : first;
        }
    }
    return first;
}

/* Returns whether the way was clear. A move ends at a wall, and a move that is stopped ends there.
 */
static bool check_move(const Terrain *map, const Space *space, Habitat habitat, Place place,
                       Vec velocity) {
    const double tiles[] = {map->width, map->height};
    const double from[] = {space_x(space, place) / space->width,
                           space_y(space, place) / space->height};
    double to[] = {from[0] + (double)velocity.x / space->width,
                   from[1] + (double)velocity.y / space->height};
    float expected[] = {velocity.x, velocity.y};
    bool at_wall[2];
    Segment move;
    for (uint32_t axis = 0; axis < 2; axis++) {
        at_wall[axis] = space->edges == EDGES_WALLS && (to[axis] < 0 || to[axis] > 1);
        to[axis] = at_wall[axis] ? CLAMP(to[axis], 1e-12, 1 - 1e-12) : to[axis];
        move.from[axis] = from[axis] * tiles[axis];
        move.way[axis] = (to[axis] - from[axis]) * tiles[axis];
    }
    const Hit hit = first_hit(map, habitat, move);
    const bool clear = hit.share > 1;
    assert_int_equal(terrain_move(map, space, habitat, &place, &velocity, 1), clear);
    for (uint32_t axis = 0; axis < 2; axis++) {
        const double end = from[axis] + fmin(hit.share, 1) * (to[axis] - from[axis]);
        const double miss = (double)(axis ? place.y : place.x) / SPACE_SPAN - end;
        assert_near(space->edges == EDGES_WRAP ? remainder(miss, 1) : miss, 0, 1e-5);
        expected[axis] *= (clear ? at_wall[axis] : hit.axis == axis) ? -1 : 1;
    }
    assert_near(velocity.x, expected[0], 0);
    assert_near(velocity.y, expected[1], 0);
    assert_true(habitat >> tile_under(map, place) & 1);
    return clear;
}

TEST(a_move_stops_at_the_first_forbidden_tile_on_its_way) {
    uint32_t clear = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        Dice dice = {.key = seed};
        Terrain map = random_map(&dice);
        const Space space = space_make(960, 480, (Edges)(seed % 2));
        const Habitat habitat = 1 + dice_below(&dice, ANY_TERRAIN);
        for (uint32_t i = 0; i < 60; i++) {
            const Place place = terrain_random_place(&map, habitat, &dice);
            const Vec velocity = vec_scale(dice_in_square(&dice), i % 2 ? 470 : 30);
            clear += check_move(&map, &space, habitat, place, velocity);
        }
        terrain_free(&map);
    }
    assert_in_range(clear, 1000, 5000);
}

/* Ground where the squares of a chessboard are black, so that it touches only at corners. */
TEST(nothing_slips_between_two_corners) {
    Terrain map = terrain_make(4, 4);
    for (uint32_t i = 0; i < 16; i++) {
        map.tiles[i] = (i + i / 4) % 2 ? ROCK : GROUND;
    }
    terrain_recount(&map);
    const Space space = space_make(64, 64, EDGES_WRAP);
    for (uint32_t i = 0; i < 4; i++) {
        Place place = space_place(&space, 8, 8);
        Vec velocity = {i % 2 ? 16 : -16, i / 2 ? 16 : -16};
        assert_false(terrain_move(&map, &space, 1 << GROUND, &place, &velocity, 1));
        assert_true(place.x < SPACE_SPAN / 4 && place.y < SPACE_SPAN / 4);
    }
    terrain_free(&map);
}

TEST(one_painted_tile_stops_a_long_move_over_open_ground) {
    const Space space = space_make(256, 128, EDGES_WALLS);
    for (TerrainType type = GROUND; type < TERRAINS; type++) {
        Terrain map = terrain_make(256, 128);
        terrain_paint(&map, &space, type, space_place(&space, 100.5, 60.5), 0);
        Place place = space_place(&space, 80.5, 40.5);
        Vec velocity = {30, 30};
        assert_int_equal(terrain_move(&map, &space, 1 << GROUND, &place, &velocity, 1),
                         type == GROUND);
        assert_near(space_x(&space, place), type == GROUND ? 110.5 : 100, 1e-3);
        terrain_free(&map);
    }
}

TEST(those_painted_over_step_aside_or_else_are_removed) {
    World *world = world_with(EMPTY STILL);
    const uint64_t inside = put(world, PREY, at(world, 120, 100), (Vec){0, 0}, 50)->item.id;
    const uint64_t outside = put(world, PREY, at(world, 200, 100), (Vec){0, 0}, 50)->item.id;
    world_paint(world, WATER, at(world, 100, 100), 50);
    const Place aside = find(world, inside)->item.place;
    assert_between(distance(world, aside, at(world, 100, 100)), 50, 54); /* a tile is 3.75 wide */
    assert_between(distance(world, aside, at(world, 120, 100)), 30, 34);
    assert_near(distance(world, find(world, outside)->item.place, at(world, 200, 100)), 0, 0);
    world_paint(world, ROCK, at(world, 0, 0), 2000);
    assert_near(column(world, "prey_removed"), 2, 0);
    assert_int_equal(world_add(world, PREY, 1, NULL), 0);
    world_destroy(world);
}

TEST(a_thicket_hides_prey_from_a_hunter_that_could_reach_it) {
    World *world = world_with(EMPTY STILL NO_BURN "predator.reach=40");
    world_paint(world, THICKET, at(world, 100, 100), 10);
    put(world, PREY, at(world, 100, 100), (Vec){0, 0}, 50);
    put(world, PREDATOR, at(world, 120, 100), (Vec){0, 0}, 50);
    run(world, SECOND);
    assert_int_equal(count_of(world, PREY), 1);
    assert_int_equal(web_engine.moods[animal_at(world, PREDATOR, 0)->activity], MOOD_CALM);
    assert_true(change(world, "predator.lives_on=ground,thicket"));
    world_step(world);
    assert_near(column(world, "prey_eaten"), 1, 0);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_animal_is_ever_on_forbidden_terrain),
        cmocka_unit_test(food_sites_fall_where_the_food_grows),
        cmocka_unit_test(random_places_are_even_over_the_habitat),
        cmocka_unit_test(a_move_stops_at_the_first_forbidden_tile_on_its_way),
        cmocka_unit_test(nothing_slips_between_two_corners),
        cmocka_unit_test(one_painted_tile_stops_a_long_move_over_open_ground),
        cmocka_unit_test(those_painted_over_step_aside_or_else_are_removed),
        cmocka_unit_test(a_thicket_hides_prey_from_a_hunter_that_could_reach_it),
    };
    return cmocka_run_group_tests_name("terrain", tests, NULL, NULL);
}
