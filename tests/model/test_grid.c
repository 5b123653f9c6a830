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
        scene_open(&scene, seed);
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
        scene_open(&scene, seed);
        for (uint32_t key = 0; key < SEARCHES; key++) {
            const Place from = any_place(&scene.dice);
            const float radius = any_radius(&scene.dice);
            const int32_t *hidden = key % 2 ? scene.hidden : NULL;
            const Nearest nearest =
                grid_nearest(&scene.grid, &scene.space, from, radius, hidden, key);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_keeps_every_record),
        cmocka_unit_test(a_scan_visits_all_within_its_radius_and_none_twice),
        cmocka_unit_test(the_nearest_is_the_nearest_of_all),
    };
    return cmocka_run_group_tests_name("grid", tests, NULL, NULL);
}
