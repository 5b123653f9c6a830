/* Settings files with rules, against answers that are known beforehand. */
#include "model/check.h"
#include "model/rule_worlds.h"
#include "play/session/save.h"
#include "support/scratch.h"
#include "support/sessions.h"

#define WEB "[scenario]\nmodel = web\n"

static void open_file(Session *session, const char *name) {
    Error error;
    if (!session_open_file(session, scratch_path(name), 1, &error)) {
        fail_msg("%s", error.text);
    }
}

static void open_text(Session *session, const char *text) {
    scratch_write("world.ini", text);
    open_file(session, "world.ini");
}

static double column(const Session *session, const char *name) {
    const uint32_t index = model_find_column(session->world->model, name);
    assert_int_not_equal(index, NONE);
    return world_column(session->world, index);
}

static double sum_of_tiles(const World *world) {
    double sum = 0;
    for (uint32_t tile = 0; tile < tiling_count(world->tiling); tile++) {
        sum += world->layers[0].values[tile];
    }
    return sum;
}

TEST(random_rules_go_on_the_same_after_a_save_and_after_a_rewind) {
    for (uint32_t seed = 1; seed <= 7; seed++) {
        RuleWorld *drawn = rule_world_draw(seed, 0);
        FILE *file = fopen(scratch_path("world.ini"), "w");
        assert_non_null(file);
        rule_world_write(drawn, file);
        fclose(file);
        rule_world_free(drawn);
        Session session;
        Session loaded;
        Error error;
        open_file(&session, "world.ini");
        obey(&session, "run 13steps");
        const uint64_t early = world_hash(session.world);
        obey(&session, "run 7steps");
        obey(&session, "set ant.r%u off", seed % RULES_EACH);
        obey(&session, "add ant 3");
        obey(&session, "run 5steps");
        const uint64_t middle = world_hash(session.world);
        assert_true(session_save_file(&session, scratch_path("world.save"), &error));
        obey(&session, "run 20steps");
        const uint64_t late = world_hash(session.world);

        open_file(&loaded, "world.save");
        obey(&loaded, "run 20steps");
        assert_int_equal(world_hash(loaded.world), late);
        obey(&loaded, "rewind 32steps");
        assert_int_equal(world_hash(loaded.world), early);
        obey(&session, "rewind 20steps");
        assert_int_equal(world_hash(session.world), middle);
        obey(&session, "run 20steps");
        assert_int_equal(world_hash(session.world), late);
        session_close(&loaded);
        session_close(&session);
    }
}

/* It moves one tile right and one down in four steps, so on 20 x 15 tiles it is back in 240. */
TEST(a_glider_crosses_a_wrapping_world_and_returns) {
    static const uint32_t glider[][2] = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    Session session;
    open_text(&session,
              WEB "[world]\nwidth = 160\nheight = 120\n[cell]\nlike = layer\n"
                  "start = (x = 12 and y = 4) or (x = 20 and y = 12) or (x < 24 and y = 20)\n"
                  "let n = around(cell)\nrule live = cell = n = 3 or (cell and n = 2)\n");
    for (uint32_t moved = 0; moved <= 60; moved++) {
        const double *cells = session.world->layers[0].values;
        FOR_EACH(cell, glider) {
            assert_near(cells[((*cell)[1] + moved) % 15 * 20 + ((*cell)[0] + moved) % 20], 1, 0);
        }
        assert_near(sum_of_tiles(session.world), 5, 0);
        obey(&session, "run 4steps");
    }
    session_close(&session);
}

TEST(spreading_conserves_and_evens_out) {
    static const char *const edges[] = {"wrap", "walls"};
    for (uint32_t i = 0; i < 8; i++) {
        Session session;
        open_text(&session,
                  scratch_print(WEB "[world]\nwidth = 80\nheight = 56\nedges = %s\ntile = %u\n"
                                    "[heat]\nlike = layer\nspread = 15\ngrows_on = ground\n"
                                    "start = 9 * random() - 2\n",
                                edges[i % 2], i < 4 ? 8 : 40));
        if (i / 2 == 1) {
            world_paint(session.world, WATER, (Place){0, SPACE_SPAN / 2}, 20);
        }
        const double sum = sum_of_tiles(session.world);
        obey(&session, "run 60s");
        const World *world = session.world;
        uint32_t dry = 0;
        for (uint32_t tile = 0; tile < tiling_count(world->tiling); tile++) {
            dry += terrain_at(&world->terrain, tile_middle(world->tiling, tile)) == GROUND;
        }
        assert_int_equal(dry < tiling_count(world->tiling), i / 2 == 1);
        assert_near(sum_of_tiles(world), sum, 1e-10);
        for (uint32_t tile = 0; tile < tiling_count(world->tiling); tile++) {
            const bool wet = terrain_at(&world->terrain, tile_middle(world->tiling, tile)) == WATER;
            assert_near(world->layers[0].values[tile], wet ? 0 : sum / dry, 1e-3);
        }
        session_close(&session);
    }
}

/* From below, from above, and from nothing. */
TEST(growth_follows_the_logistic_curve) {
    static const double starts[] = {0.01, 20, 0};
    static const char *const rates[] = {"0.7", "0.7 + 0 * x"};
    FOR_EACH(rate, rates) {
        Session session;
        open_text(&session, scratch_print(WEB "[willow]\nlike = layer\ngrowth = %s\nmax = 5\n"
                                              "start = if x < 8 then 0.01 else 20 * (x < 16)\n"
                                              "[world]\nwidth = 80\nheight = 56\n",
                                          *rate));
        for (uint32_t second = 1; second <= 20; second++) {
            obey(&session, "run 1s");
            FOR_EACH(start, starts) {
                const double wanted = 5 * *start / (*start + (5 - *start) * exp(-0.7 * second));
                assert_near(session.world->layers[0].values[start - starts], wanted, 1e-11);
            }
        }
        session_close(&session);
    }
}

#define CARRIER                                                                                    \
    "like = animal\nstart = 200\nown load = 0\nlet scoop = floor(8 * random()) / 4\n"              \
    "rule dig = take scoop from sugar, load += scoop\n"                                            \
    "rule rob = if chance(5) then take 3 from store, load += 3\n"                                  \
    "rule spill = if chance(2) then sugar += load / 2, store += load / 2, load = 0\n"

TEST(take_makes_nothing_out_of_nothing) {
    Session session;
    open_text(&session, WEB "[world]\nwidth = 80\nheight = 56\nown store = 100\n"
                            "measure loads = sum(load of ant) + sum(load of bee)\n"
                            "measure lowest = min(least(sugar of sugar), store)\n"
                            "[sugar]\nlike = layer\nstart = 4\n[ant]\n" CARRIER "[bee]\n" CARRIER);
    for (uint32_t step = 0; step < 100; step++) {
        obey(&session, "run 1steps");
        assert_near(sum_of_tiles(session.world) + column(&session, "store") +
                        column(&session, "loads"),
                    70 * 4 + 100, 1e-6);
        assert_true(column(&session, "lowest") >= 0 && column(&session, "loads") > 50);
    }
    session_close(&session);
}

TEST(one_that_hatches_and_then_becomes_another_has_half_its_energy) {
    Session session;
    open_text(&session, WEB "[grub]\nlike = animal\nstart = 1\nenergy_min = 80\nenergy_max = 80\n"
                            "rule change = hatch egg, become fly\n"
                            "[egg]\nlike = animal\nstart = 0\n[fly]\nlike = animal\nstart = 0\n");
    obey(&session, "run 1steps");
    assert_near(column(&session, "egg_energy"), 40, 0);
    assert_near(column(&session, "fly_energy"), 40, 0);
    session_close(&session);
}

TEST(no_rule_finds_a_layer_where_it_cannot_grow) {
    Session session;
    open_text(&session, WEB "[kelp]\nlike = layer\ngrows_on = water\nrule sprout = kelp = 1\n"
                            "[ant]\nlike = animal\nstart = 9\nrule graze = take 1 from kelp\n"
                            "[world]\nrule pond = if once() then paint water at (0, 0) radius 1\n");
    obey(&session, "run 1steps");
    assert_near(column(&session, "ant_graze"), 0, 0);
    session_close(&session);
}

TEST(a_migrant_starts_its_variables_where_it_comes_in) {
    Session session;
    open_text(&session,
              WEB "[ant]\nlike = animal\nstart = 0\nspeed = 0\nmigrants = 1800\n"
                  "own left = x\nown top = y\n"
                  "[world]\nmeasure at_home = count(ant where distance(left, top) < 1)\n");
    obey(&session, "run 1s");
    assert_near(column(&session, "at_home"), 30, 0);
    session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(random_rules_go_on_the_same_after_a_save_and_after_a_rewind),
        scratch_test(a_glider_crosses_a_wrapping_world_and_returns),
        scratch_test(spreading_conserves_and_evens_out),
        scratch_test(growth_follows_the_logistic_curve),
        scratch_test(take_makes_nothing_out_of_nothing),
        scratch_test(one_that_hatches_and_then_becomes_another_has_half_its_energy),
        scratch_test(no_rule_finds_a_layer_where_it_cannot_grow),
        scratch_test(a_migrant_starts_its_variables_where_it_comes_in),
    };
    return cmocka_run_group_tests_name("rule runs", tests, NULL, NULL);
}
