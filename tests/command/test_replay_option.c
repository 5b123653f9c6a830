/* --replay: a save is played again from its last restart. */
#include "support/program.h"

#include <stdlib.h>

#define ACTS                                                                                       \
    "run 0\nadd prey 9\nrun 2\npaint water at 300,200 radius 90\nset prey.flocking 0\nrun 2\n"     \
    "remove prey 50%\nrun 1\nrewind 2\nadd predator 3 at 50,50\nrun 1\nfeed\n"

/* Leaves a.save, and gives its hash. */
static const char *play(const char *source, const char *script) {
    scratch_write("a.script", script);
    const Outcome played = program_run("run %s --script a.script --save a.save --hash", source);
    assert_int_equal(played.status, 0);
    return played.out;
}

static void assert_replays(const char *hash) {
    assert_string_equal(program_run("run a.save --replay --hash").out, hash);
}

static void all_that_was_done_is_done_again(void **state UNUSED) {
    assert_replays(play("--seed 1", ACTS));
    assert_replays(play("--seed 1", ACTS "declare owl like predator start=4\nrun 1\ndrop predator\n"
                                         "run 1\nrewind 1.5\nadd owl 2\nrun 1\n"));
}

static void it_begins_with_what_the_last_restart_kept(void **state UNUSED) {
    assert_replays(play("--seed 1", ACTS "restart painted\nrun 1\nadd prey 5\nrun 1\n"));
    assert_replays(
        play("lajfi --seed 1", "run 1\ngenome clover\nseed 2\nrun 1\nadd creature 3\nrun 1\n"));
}

static void it_needs_no_other_file(void **state UNUSED) {
    scratch_write("one.map", "~...\n....\n");
    scratch_write("two.map", "....\n..~~\n");
    program_output("run --seed 1 --set world.map=one.map --for 1 --save first.save");
    const char *hash = play("first.save", "run 1\nset world.map two.map\nadd prey 4\nrun 1\n");
    program_shell("rm one.map two.map first.save a.script");
    assert_replays(hash);
    program_run("run a.save --replay --save b.save");
    assert_contains(program_output("config b.save"), "two.map");
}

static void for_stops_it_sooner_or_later(void **state UNUSED) {
    play("--seed 1", "run 2\nadd prey 9\nrun 1\n");
    assert_string_equal(program_output("run a.save --replay --for 1 --hash"),
                        program_output("run --seed 1 --for 1 --hash"));
    assert_string_equal(program_output("run a.save --replay --for 5 --hash"),
                        program_output("run a.save --for 2 --hash"));
}

static void other_seeds_get_the_same_actions(void **state UNUSED) {
    play("--seed 1", "run 1\nremove prey 50%\nset prey.flocking 0\nrun 1\n");
    assert_string_equal(program_output("run a.save --replay --seed 5"),
                        program_output("run --script a.script --seed 5"));
    assert_string_equal(program_output("sweep a.save --replay --seeds 1..3"),
                        program_output("sweep --script a.script --seeds 1..3"));
}

static void a_table_refuses_kinds_that_come_on_the_way(void **state UNUSED) {
    play("--seed 1", "run 1\ndeclare owl like predator\nrun 1\n");
    assert_failure(program_run("sweep a.save --replay --seeds 1..2"), 2,
                   "a.save: the model changes");
    play("--seed 1", "run 0\ndeclare owl like predator start=3\nrun 1\n");
    assert_true(csv_value(program_output("run a.save --replay"), 1, "owl") == 3);
}

static void it_is_filmed_as_its_script_would_be(void **state UNUSED) {
    play("--seed 1", "run 0.5\nadd prey 30 at 100,100\nrun 0.5\n");
    program_output("record a.save --replay -o a.gif");
    program_output("record a.script --seed 1 -o b.gif");
    assert_int_equal(program_shell("cmp a.gif b.gif").status, 0);
}

static void an_old_save_is_replayed_with_a_warning(void **state UNUSED) {
    char *path = realpath("tests/samples/flock-1.save", NULL);
    const Outcome replayed = program_run("run '%s' --replay --hash", path);
    assert_contains(replayed.err, "begun by an earlier version");
    assert_string_equal(replayed.out, program_output("run '%s' --for 0 --hash", path));
    free(path);
}

static void what_cannot_be_replayed_is_refused(void **state UNUSED) {
    play("--seed 1", scratch_print("run 1\n%srun 1\n", scratch_repeat("feed at 1,1\n", 3000)));
    assert_failure(program_run("run a.save --replay"), 2, "start is out of reach");
    assert_failure(program_run("run valley --replay"), 2, "--replay needs a save");
    assert_failure(program_run("run a.save --replay --script a.script"), 2, "with --script");
    assert_failure(program_run("--replay --resume"), 2, "with --resume");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(all_that_was_done_is_done_again),
        scratch_test(it_begins_with_what_the_last_restart_kept),
        scratch_test(it_needs_no_other_file),
        scratch_test(for_stops_it_sooner_or_later),
        scratch_test(other_seeds_get_the_same_actions),
        scratch_test(a_table_refuses_kinds_that_come_on_the_way),
        scratch_test(it_is_filmed_as_its_script_would_be),
        scratch_test(an_old_save_is_replayed_with_a_warning),
        scratch_test(what_cannot_be_replayed_is_refused),
    };
    return cmocka_run_group_tests_name("replay option", tests, NULL, NULL);
}
