/* Any allowed settings give a sound world, and those that would stall a step are refused. */
#include "stage.h"

#include <string.h>

/* An end of the range, a speck, the default or anything between. Counts stay small, for speed. */
static double any_value(const Setting *row, Dice *dice) {
    const bool is_count = row->type == SETTING_WHOLE && row->max == POPULATION_MAX;
    const double max = is_count ? 60 : row->max;
    const double values[] = {
        row->min,
        max,
        row->min + 1e-30,
        row->min + 1e-4,
        MIN(row->standard, max),
        MIN(row->standard, max),
        dice_between(dice, row->min, max),
    };
    const double value = values[dice_below(dice, COUNT(values))];
    return row->type == SETTING_REAL ? value : floor(value);
}

static Settings any_settings(const Model *model, Dice *dice) {
    Settings settings;
    settings_reset(&model->settings, &settings);
    for (uint32_t i = 0; i < model->settings.count; i++) {
        const char *key = setting_key(&model->settings.rows[i]);
        const bool deadly = strcmp(key, "lifespan") == 0 || strcmp(key, "death_rate") == 0;
        if (setting_is_text(&model->settings.rows[i]) || (deadly && dice_below(dice, 4) > 0)) {
            continue; /* or few worlds would stay inhabited */
        }
        settings.values[i] = any_value(&model->settings.rows[i], dice);
        assert_true(setting_allows(&model->settings.rows[i], settings.values[i]));
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        double *cap = &settings.values[model->species[s].cap];
        *cap = fmax(*cap, settings.values[model->species[s].start]);
    }
    return settings;
}

static void assert_sound(const World *world) {
    const double top_speeds[] = {
        fmax(setting(world, "prey.speed"), setting(world, "prey.flee_speed")),
        fmax(setting(world, "predator.speed"), setting(world, "predator.chase_speed")),
    };
    for (uint32_t s = PREY; s <= PREDATOR; s++) {
        for (uint32_t i = 0; i < count_of(world, s); i++) {
            const Animal *animal = animal_at(world, s, i);
            assert_in_range(animal->item.place.x, 0, SPACE_SPAN);
            assert_in_range(animal->item.place.y, 0, SPACE_SPAN);
            const double fastest =
                animal->age ? trait_of_animal(animal, &flock_model()->traits[(size_t)3 * s])
                            : 3;        /* or its parent's */
            const double speck = 1e-35; /* scaling down to 1e-30 goes through a subnormal factor */
            assert_between(length_of(animal->velocity), 0,
                           top_speeds[s] * fastest * 1.00001 + speck);
            assert_in_range(animal->energy, 0, energy_from(2e6)); /* sated, and one meal more */
            assert_int_equal(animal->fate, FATE_ALIVE);
        }
    }
    assert_in_range(world->foods[0].ripe, 0, world->foods[0].count);
}

TEST(random_extremes_give_sound_worlds) {
    uint32_t inhabited = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        Dice dice = {.key = seed};
        Error error;
        Settings settings = any_settings(flock_model(), &dice);
        assert_true(world_check(flock_model(), &settings, &error));
        World *world = world_create(flock_model(), &settings);
        while (world->step < 24) {
            if (world->step % 8 == 7) {
                settings = any_settings(flock_model(), &dice);
                assert_true(world_configure(world, &settings, &error));
                world_add(world, dice_below(&dice, 2), 9, &(Place){SPACE_SPAN, 0});
            }
            world_step(world);
            assert_sound(world);
            inhabited += count_of(world, PREY) && count_of(world, PREDATOR);
        }
        world_destroy(world);
    }
    assert_true(inhabited > 2000);
}

static void assert_creatures_sound(const World *world) {
    for (uint32_t i = 0; i < count_of(world, 0); i++) {
        const Animal *animal = animal_at(world, 0, i);
        assert_in_range(animal->item.place.x, 0, SPACE_SPAN);
        assert_in_range(animal->item.place.y, 0, SPACE_SPAN);
        assert_between(length_of(animal->velocity), 0, 10.0001);
        assert_in_range(animal->energy, 0, energy_from(1e7));
        assert_int_equal(animal->fate, FATE_ALIVE);
    }
    assert_in_range(world->foods[0].ripe, 0, world->foods[0].count);
}

TEST(random_extremes_give_sound_lajfi_worlds) {
    double born = 0;
    double killed = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        Dice dice = {.key = seed};
        Error error;
        Settings settings = any_settings(lajfi_model(), &dice);
        assert_true(world_check(lajfi_model(), &settings, &error));
        World *world = world_create(lajfi_model(), &settings);
        while (world->step < 24) {
            if (world->step % 8 == 7) {
                settings = any_settings(lajfi_model(), &dice);
                assert_true(world_configure(world, &settings, &error));
                world_add(world, 0, 9, &(Place){SPACE_SPAN, 0});
                lajfi_engine.feed(world, 0, (Place){0, SPACE_SPAN}, seed % 2 ? 4 : INFINITY);
            }
            world_step(world);
            assert_creatures_sound(world);
        }
        born += column(world, "born");
        killed += column(world, "killed");
        world_destroy(world);
    }
    assert_true(born > 500 && killed > 500);
}

TEST(named_extremes_give_sound_worlds) {
    static const char *const cases[] = {
        EMPTY,
        "prey.start=0 prey.cap=0",
        "predator.start=0 predator.cap=0 food.sites=0",
        "world.width=1 world.height=1 prey.speed=1e5 predator.chase_speed=1e5",
        "world.width=1e6 world.height=1 prey.flock_radius=1e6 prey.personal_space=1e6",
        "prey.cap=1e6 predator.cap=1e6 world.width=1e6 world.height=1e6",
        "prey.energy_min=80 prey.energy_max=0",
        ("prey.maturity=0 prey.cooldown=0 prey.birth_rate=30 prey.breed_energy=0 prey.burn=0 "
         "prey.personal_space=0"),
    };
    FOR_EACH(words, cases) {
        for (Edges edges = EDGES_WRAP; edges <= EDGES_WALLS; edges++) {
            World *world = world_with("world.edges=%s %s", edge_names[edges], *words);
            while (world->step < SECOND) {
                world_step(world);
                assert_sound(world);
            }
            world_destroy(world);
        }
    }
}

/* Where all see all, 10,000 animals make the 100 million pairs that are allowed. */
TEST(a_start_that_is_too_crowded_is_refused) {
    static const struct {
        const char *words, *complaint;
    } cases[] = {
        {"prey.flock_radius=480 prey.start=10000", NULL},
        {"prey.flock_radius=480 prey.start=10001", "too crowded: 10001 prey"},
        {"predator.reach=1e6 predator.start=10001", "too crowded: 10001 predators"},
        {"prey.start=28285", "these radii is 28284;"}, /* a hunt covers an eighth of the world */
        {"food.sites=1e6 prey.food_radius=480 prey.start=100", NULL},
        {"food.sites=1e6 prey.food_radius=480 prey.start=101", "these radii is 100;"},
        {"world.width=1e5 world.height=1e5 prey.start=1e6 food.sites=1e6", NULL},
        {"prey.cap=119", "prey.start (120) cannot be more than prey.cap (119)"},
    };
    FOR_EACH(row, cases) {
        const Settings settings = settings_with("prey.cap=1e6 predator.cap=1e6 %s", row->words);
        Error error = {.text = ""};
        assert_int_equal(world_check(flock_model(), &settings, &error), !row->complaint);
        assert_non_null(strstr(error.text, row->complaint ? row->complaint : ""));
    }
}

TEST(a_running_world_cannot_be_made_too_crowded) {
    World *world = world_with("prey.cap=1e6");
    assert_int_equal(world_add(world, PREY, 1000000, NULL), 28284 - 120);
    assert_false(change(world, "prey.flock_radius=480 prey.speed=1"));
    assert_near(setting(world, "prey.speed"), 48, 0);
    world_remove(world, PREY, 20000);
    assert_true(change(world, "prey.flock_radius=480"));
    assert_int_equal(world_add(world, PREY, 1000000, NULL), 10000 - 8284);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_extremes_give_sound_worlds),
        cmocka_unit_test(random_extremes_give_sound_lajfi_worlds),
        cmocka_unit_test(named_extremes_give_sound_worlds),
        cmocka_unit_test(a_start_that_is_too_crowded_is_refused),
        cmocka_unit_test(a_running_world_cannot_be_made_too_crowded),
    };
    return cmocka_run_group_tests_name("extremes", tests, NULL, NULL);
}
