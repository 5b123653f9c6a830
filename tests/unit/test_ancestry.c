/* Species and ancestors above the model: in saves, in rewinding, as Newick, and for the camera. */
#include "formats/newick.h"
#include "play/creature_info.h"
#include "play/session/save.h"
#include "support/scratch.h"
#include "support/sessions.h"
#include "ui/focus.h"

#include "support/lineages.h"

#include <string.h>

static void saving_and_rewinding_change_no_species_or_ancestor(void **state UNUSED) {
    Session straight;
    Session other;
    Error error;
    open_scenario(&straight, "radiation", 1);
    obey(&straight, "run 283");
    assert_true(session_save_file(&straight, scratch_path("a.save"), &error));
    assert_true(session_load_file(&other, scratch_path("a.save"), &error));
    assert_true(lineage_species(other.world) == 3 && other.world->lineage->ancestor_count > 300);
    assert_same_lineage(straight.world, other.world);

    obey(&straight, "run 40");
    obey(&other, "run 40");
    assert_same_lineage(straight.world, other.world);

    obey(&other, "rewind 250");
    assert_int_equal(other.world->lineage->taxon_count, 1);
    obey(&other, "run 250");
    assert_same_lineage(straight.world, other.world);
    session_close(&straight);
    session_close(&other);
}

/* In the pattern, a capital from A on stands for the name of a species from the first on. */
static void assert_tree(World *world, uint32_t count, const char *pattern) {
    const char *expected = "";
    for (; *pattern; pattern++) {
        expected = *pattern >= 'A'
                       ? scratch_print("%s%s", expected,
                                       taxon_name(world, (uint32_t)(*pattern - '@')).text)
                       : scratch_print("%s%c", expected, *pattern);
    }
    FILE *file = fopen(scratch_path("a.nwk"), "w");
    assert_non_null(file);
    world->lineage->taxon_count = count;
    newick_write(file, world);
    assert_int_equal(fclose(file), 0);
    assert_string_equal(scratch_read("a.nwk"), expected);
}

/* It is now 100 s. B splits from A at 20 s and ends at 70 s, C splits from B at 35.5 s, and D from
 * A at 60 s. E has no parent. */
static void branches_run_from_fork_to_fork_in_seconds(void **state UNUSED) {
    static const Taxon taxa[] = {
        {.number = 1},
        {.number = 2, .parent = 1, .origin = 200, .end = 700, .extinct = true},
        {.number = 3, .parent = 2, .origin = 355},
        {.number = 4, .parent = 1, .origin = 600},
        {.number = 5, .origin = 900}};
    Session session;
    open_scenario(&session, "radiation", 1);
    World *world = session.world;
    world->step = 1000;
    memcpy(world->lineage->taxa, taxa, sizeof taxa);
    assert_tree(world, 0, "();\n");
    assert_tree(world, 1, "(A:100);\n");
    assert_tree(world, 2, "(A:80,B:50):20;\n");
    assert_tree(world, 3, "(A:80,(B:34.5,C:64.5):15.5):20;\n");
    assert_tree(world, 4, "((A:40,D:40):40,(B:34.5,C:64.5):15.5):20;\n");
    assert_tree(world, 5, "(((A:40,D:40):40,(B:34.5,C:64.5):15.5):20,E:10);\n");
    session_close(&session);
}

/* Two of the first five species of this seed draw Fukus. */
static void no_two_species_have_one_name(void **state UNUSED) {
    Session session;
    open_scenario(&session, "radiation", 17434);
    World *world = session.world;
    const char *names = " ";
    for (uint32_t number = 1; number <= TAXA_MAX; number++) {
        world->lineage->taxa[number - 1] = (Taxon){.number = number};
        world->lineage->taxon_count = number;
        const Name name = taxon_name(world, number);
        assert_null(strstr(names, scratch_print(" %s ", name.text)));
        assert_string_equal(name_of(world, TAXON_IDS + number).text, name.text);
        names = scratch_print("%s%s ", names, name.text);
    }
    assert_non_null(strstr(names, " Fukus2 "));
    session_close(&session);
}

static bool look(Focus *focus, const Session *session, const char *line) {
    Action action;
    Error error;
    assert_true(action_parse(&action, line, &session->setup, "", &error));
    return focus_apply(focus, session->world, &action, 0);
}

static Kin kin_of(const World *world, uint64_t id) {
    const Animal *animal = world_find(world, id).animal;
    assert_non_null(animal);
    return world->model->genetics->kin_of(animal);
}

/* The first founder of seed 7 is Suvel. */
static void a_creature_or_one_of_a_species_is_found_by_name(void **state UNUSED) {
    Session session;
    Focus focus = {.camera.zoom = 1};
    open_scenario(&session, "radiation", 7);
    assert_false(look(&focus, &session, "inspect Nobody"));
    assert_false(look(&focus, &session, "inspect Suvel2"));
    assert_true(look(&focus, &session, "inspect Suvel") && focus.inspected == 1 &&
                !focus.following);
    focus = (Focus){.camera.zoom = 1};
    assert_true(look(&focus, &session, "follow sUVEL") && focus.inspected == 1 && focus.following);
    obey(&session, "run 300");
    assert_in_range(lineage_species(session.world), 2, 3);
    for (uint32_t number = 1; number <= 2; number++) {
        assert_true(look(&focus, &session,
                         scratch_print("inspect %s", taxon_name(session.world, number).text)));
        assert_int_equal(kin_of(session.world, focus.inspected).taxon, number);
    }
    session_close(&session);
}

static uint64_t living_killer(const World *world, uint64_t victim) {
    for (const Event *event = world->events; event < world->events + EVENTS_KEPT; event++) {
        if (event->flash && event->ids[0] == victim && world_find(world, event->ids[1]).animal) {
            return event->ids[1];
        }
    }
    return 0;
}

static uint64_t youngest_child(const World *world, uint64_t parent) {
    for (uint64_t id = world->last_id; id > parent; id--) {
        if (world_find(world, id).animal &&
            (kin_of(world, id).parents[0] == parent || kin_of(world, id).parents[1] == parent)) {
            return id;
        }
    }
    return 0;
}

static void the_camera_passes_to_the_killer_or_else_a_child(void **state UNUSED) {
    Session session;
    Focus focus = {.camera.zoom = 1};
    uint32_t killers = 0;
    uint32_t children = 0;
    open_scenario(&session, "lajfi", 3);
    assert_true(look(&focus, &session, "follow 1"));
    while (session.world->step < 6000) {
        const uint64_t before = focus.inspected;
        session_step(&session);
        const World *world = session.world;
        focus_follow_world(&focus, world, world_seconds(world));
        assert_true(focus.following && world_find(world, focus.inspected).animal);
        if (world_find(world, before).animal) {
            assert_int_equal(focus.inspected, before);
        } else if (living_killer(world, before)) {
            assert_int_equal(focus.inspected, living_killer(world, before));
            killers++;
        } else if (youngest_child(world, before)) {
            assert_int_equal(focus.inspected, youngest_child(world, before));
            children++;
        }
    }
    assert_true(killers > 1 && children > 1);
    session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(saving_and_rewinding_change_no_species_or_ancestor),
        scratch_test(branches_run_from_fork_to_fork_in_seconds),
        scratch_test(no_two_species_have_one_name),
        scratch_test(a_creature_or_one_of_a_species_is_found_by_name),
        scratch_test(the_camera_passes_to_the_killer_or_else_a_child),
    };
    return cmocka_run_group_tests_name("ancestry", tests, NULL, NULL);
}
