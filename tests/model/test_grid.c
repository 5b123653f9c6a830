/* The grid against a search of every record, in seeded random scenes. */
#include "check.h"
#include "sim/dice.h"
#include "sim/search.h"

enum { SCENES = 400, SEARCHES = 40, ITEMS_MAX = 200 };

typedef struct {
    Dice dice;
    Space space;
    Grid grid;
    Item items[ITEMS_MAX], sorted[ITEMS_MAX];
    int32_t hidden[ITEMS_MAX + LANES_MAX];
    uint32_t count;
} Scene;

/* Half fall on a coarse lattice, which gives edges, corners, shared places and exact ties. */
static Place any_place(Dice *dice) {
    if (dice_below(dice, 2)) {
        return dice_place(dice);
    }
    const int32_t x = (int32_t)dice_below(dice, 9);
    const int32_t y = (int32_t)dice_below(dice, 9);
    return (Place){x * (SPACE_SPAN / 8), y * (SPACE_SPAN / 8)};
}

static float any_radius(Dice *dice) {
    static const float radii[] = {0, 0.01F, 8, 32, 60, 64, 120, 255, 700, 1e6F};
    return radii[dice_below(dice, COUNT(radii))];
}

/* Moves the records, often by the whole drift, and leaves them in their old cells. */
static void let_drift(Scene *scene) {
    static const int32_t drifts[] = {0, 1, SPACE_SPAN / 100, SPACE_SPAN / 8, SPACE_SPAN};
    Grid *grid = &scene->grid;
    grid->drift_x = drifts[dice_below(&scene->dice, COUNT(drifts))];
    grid->drift_y = drifts[dice_below(&scene->dice, COUNT(drifts))];
    for (uint32_t i = 0; i < scene->count; i++) {
        const double x = dice_between(&scene->dice, -2, 2);
        const double y = dice_between(&scene->dice, -2, 2);
        Place *place = &scene->sorted[i].place;
        float velocity = 0;
        grid->x[i] = place->x = space_move_axis(scene->space.edges, place->x,
                                                CLAMP(x, -1, 1) * (double)grid->drift_x, &velocity);
        grid->y[i] = place->y = space_move_axis(scene->space.edges, place->y,
                                                CLAMP(y, -1, 1) * (double)grid->drift_y, &velocity);
    }
}

static void scene_open(Scene *scene, uint32_t seed) {
    static const double sides[] = {1, 77.7, 256, 512, 960, 1e6};
    *scene = (Scene){.dice = {.key = seed}};
    Dice *dice = &scene->dice;
    const double width = sides[dice_below(dice, COUNT(sides))];
    scene->space = space_make(width, sides[dice_below(dice, COUNT(sides))], (Edges)(seed % 2));
    scene->count = seed < 20 ? seed / 2 : dice_below(dice, ITEMS_MAX + 1);
    for (uint32_t i = 0; i < scene->count; i++) {
        scene->items[i] = (Item){i, any_place(dice)};
        scene->hidden[i] = (int32_t)dice_below(dice, 3);
    }
    grid_reserve(&scene->grid, scene->count);
    grid_sort(&scene->grid, &scene->space, any_radius(dice), scene->items, scene->sorted,
              sizeof(Item), scene->count);
}

static void scene_open_adrift(Scene *scene, uint32_t seed) {
    scene_open(scene, seed);
    if (seed % 3 == 0) {
        let_drift(scene);
    }
}

static float square_to(const Scene *scene, Place from, uint32_t index) {
    return vec_square(space_offset(&scene->space, from, scene->sorted[index].place));
}

static uint32_t nearest_of_all(const Scene *scene, Place from, float radius, const int32_t *hidden,
                               uint64_t key) {
    uint32_t best = NONE;
    float least = radius * radius;
    uint64_t lowest = UINT64_MAX;
    for (uint32_t i = 0; i < scene->count; i++) {
        const float square = square_to(scene, from, i);
        const uint64_t lot = stir(key, scene->sorted[i].id);
        if (!(hidden && hidden[i]) && (square < least || (square == least && lot < lowest))) {
            best = i;
            least = square;
            lowest = lot;
        }
    }
    return best;
}

TEST(sorting_keeps_every_record) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene;
        scene_open(&scene, seed);
        uint32_t seen[ITEMS_MAX] = {0};
        for (uint32_t i = 0; i < scene.count; i++) {
            const Item *item = &scene.sorted[i];
            assert_memory_equal(item, &scene.items[item->id], sizeof *item);
            assert_int_equal(seen[item->id]++, 0);
        }
        grid_free(&scene.grid);
    }
}

TEST(a_scan_visits_all_within_its_radius_and_none_twice) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene;
        scene_open_adrift(&scene, seed);
        for (uint32_t search = 0; search < SEARCHES; search++) {
            const Place from = any_place(&scene.dice);
            const float radius = any_radius(&scene.dice);
            uint32_t visits[ITEMS_MAX] = {0};
            const Search within = grid_search(&scene.grid, &scene.space, radius, NULL);
            for (Scan scan = search_around(&within, from, from); scan_next(&scan);) {
                for (uint32_t i = scan.first; i < scan.end; i++) {
                    visits[i]++;
                }
            }
            for (uint32_t i = 0; i < scene.count; i++) {
                assert_in_range(visits[i], square_to(&scene, from, i) <= radius * radius, 1);
            }
        }
        grid_free(&scene.grid);
    }
}

TEST(the_nearest_is_the_nearest_of_all) {
    uint32_t found = 0;
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene;
        scene_open_adrift(&scene, seed);
        for (uint32_t key = 0; key < SEARCHES; key++) {
            const Place from = any_place(&scene.dice);
            const float radius = any_radius(&scene.dice);
            const int32_t *hidden = key % 2 ? scene.hidden : NULL;
            const Search search = grid_search(&scene.grid, &scene.space, radius, hidden);
            const Nearest nearest = search_nearest(&search, from, key);
            assert_int_equal(nearest.index, nearest_of_all(&scene, from, radius, hidden, key));
            if (nearest.index != NONE) {
                const Vec offset =
                    space_offset(&scene.space, from, scene.sorted[nearest.index].place);
                assert_memory_equal(&nearest.offset, &offset, sizeof offset);
                found++;
            }
        }
        grid_free(&scene.grid);
    }
    assert_between(found, 0.2 * SCENES * SEARCHES, 0.8 * SCENES * SEARCHES);
}

TEST(a_count_is_of_all_within_the_radius) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene;
        scene_open_adrift(&scene, seed);
        for (uint32_t round = 0; round < SEARCHES; round++) {
            const Place from = any_place(&scene.dice);
            const float radius = any_radius(&scene.dice);
            const int32_t *hidden = round % 2 ? scene.hidden : NULL;
            uint32_t count = 0;
            for (uint32_t i = 0; i < scene.count; i++) {
                count += square_to(&scene, from, i) <= radius * radius && !(hidden && hidden[i]);
            }
            const Search search = grid_search(&scene.grid, &scene.space, radius, hidden);
            assert_int_equal(search_count(&search, from), count);
        }
        grid_free(&scene.grid);
    }
}

static void check_lane(const Scene *scene, Place from, float radius, const Nearests *found,
                       uint32_t lane) {
    const uint32_t nearest = nearest_of_all(scene, from, radius, scene->hidden, 0);
    const float least = nearest == NONE ? -1 : square_to(scene, from, nearest);
    uint32_t as_near = 0;
    for (uint32_t i = 0; i < scene->count; i++) {
        const float square = square_to(scene, from, i);
        as_near += !scene->hidden[i] && square == least;
        assert_true(found->least[lane] <= square);
    }
    assert_int_equal(-found->found[lane], as_near > 0);
    assert_int_equal(-found->tied[lane], as_near > 1);
    if (as_near == 1) {
        const Vec offset = space_offset(&scene->space, from, scene->sorted[nearest].place);
        assert_near(found->offsets.x[lane], offset.x, 0);
        assert_near(found->offsets.y[lane], offset.y, 0);
    }
}

/* The seekers' places, in ticks, serve in any space. */
TEST(batches_hold_every_record_once_and_each_finds_its_nearest) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene seekers;
        Scene sought;
        scene_open(&seekers, SCENES - seed);
        scene_open_adrift(&sought, seed);
        const float radius = any_radius(&sought.dice);
        const Search search = grid_search(&sought.grid, &sought.space, radius, sought.hidden);
        uint32_t next = 0;
        for (Batch batch = {0}; grid_next_batch(&seekers.grid, &batch);) {
            const Nearests found = search_nearests(&search, &batch);
            assert_int_equal(batch.first, next);
            for (uint32_t lane = 0; lane < batch.count; lane++) {
                check_lane(&sought, seekers.sorted[next++].place, radius, &found, lane);
            }
            assert_int_equal(lanes_bits(found.found) >> batch.count, 0);
        }
        assert_int_equal(next, seekers.count);
        grid_free(&seekers.grid);
        grid_free(&sought.grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_keeps_every_record),
        cmocka_unit_test(a_scan_visits_all_within_its_radius_and_none_twice),
        cmocka_unit_test(the_nearest_is_the_nearest_of_all),
        cmocka_unit_test(a_count_is_of_all_within_the_radius),
        cmocka_unit_test(batches_hold_every_record_once_and_each_finds_its_nearest),
    };
    return cmocka_run_group_tests_name("grid", tests, NULL, NULL);
}
