/* `termarium sweep --resume`. */
#include "base/hash.h"
#include "support/program.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define SMALL "--set food.sites=30 --set prey.start=8 --set predator.start=1 "

enum { KILLS = 20 };

static void doze(uint64_t microseconds) {
    nanosleep(&(struct timespec){.tv_nsec = (long)(1000 * microseconds)}, NULL);
}

static void await_size(const char *name, size_t size) {
    const char *path = scratch_path(name);
    struct stat status;
    for (int32_t tries = 0; stat(path, &status) != 0 || (size_t)status.st_size < size; tries++) {
        assert_in_range(tries, 0, 300000);
        doze(100);
    }
}

/* Each kill comes a random while after the file has reached a random size. */
static void assert_survives_kills(const char *options, uint64_t seed) {
    const char *sweep = scratch_print(
        "sweep " SMALL "--for 1 --seeds 1..9,20 --vary prey.cap=8:67:1 -j2 %s", options);
    const Outcome whole = program_run("%s", sweep);
    const size_t share = strlen(whole.out) / (KILLS + 4);
    Outcome last = {.status = -SIGKILL};
    size_t kills = 0;
    assert_contains(whole.err, "prey.cap");
    scratch_write("a.csv", "");
    while (last.status == -SIGKILL) {
        const Process process = program_start("%s -o a.csv --resume", sweep);
        if (kills < KILLS) {
            await_size("a.csv", kills * share + stir(seed, kills) % share);
            doze(stir(seed + 1, kills) % 2000);
            kill(process.id, SIGKILL);
        }
        last = program_wait(process);
        kills++;
        assert_memory_equal(scratch_read("a.csv"), whole.out, scratch_size("a.csv"));
    }
    assert_int_equal(last.status, 0);
    assert_true(kills > 1);
    assert_string_equal(scratch_read("a.csv"), whole.out);
    assert_string_equal(scratch_list(), "a.csv");
    if (!strstr(last.err, "complete already")) {
        assert_string_equal(last.err, whole.err);
    }
}

static void a_sweep_that_is_killed_ends_with_the_same_bytes_and_warnings(void **state) {
    (void)state;
    static const char *const options[] = {"", "--summary", "--every 5steps",
                                          "--every 5steps --summary", "--shard 1/2"};
    for (size_t i = 0; i < COUNT(options); i++) {
        assert_survives_kills(options[i], 2 * i);
    }
}

static void a_table_that_is_cut_anywhere_goes_on_without_its_bookmark(void **state) {
    (void)state;
    static const char *const options[] = {"", "--summary --shard 2/2", "--every 1",
                                          "--every 1 --summary", "--every 1 --skip 1"};
    scratch_write("a.script", "run 2 until prey < 3\n");
    for (size_t i = 0; i < COUNT(options); i++) {
        const char *sweep = scratch_print(
            "sweep bounce --script a.script --seeds 1..2 --vary prey.start=2,5,5,1,6,7 %s",
            options[i]);
        const char *whole = program_output("%s", sweep);
        for (size_t cut = 0; cut < 12; cut++) {
            scratch_write_bytes("a.csv", whole, stir(i, cut) % strlen(whole));
            program_output("%s -o a.csv --resume", sweep);
            assert_string_equal(scratch_read("a.csv"), whole);
        }
    }
}

static void a_missing_file_starts_and_a_finished_one_stays(void **state) {
    (void)state;
    const char *sweep = "sweep " SMALL "--for 1 --seeds 1..6 -o a.csv --resume";
    assert_string_equal(program_run("%s", sweep).err, "");
    const char *whole = scratch_read("a.csv");
    assert_int_equal(line_total(whole), 7);
    const Outcome again = program_run("%s", sweep);
    assert_int_equal(again.status, 0);
    assert_string_equal(again.err, "termarium: a.csv is complete already\n");
    assert_string_equal(scratch_read("a.csv"), whole);
    assert_string_equal(scratch_list(), "a.csv");
    scratch_write_bytes("a.csv", whole, strlen(whole) - 3);
    assert_contains(program_run("%s", sweep).err,
                    "warnings about the runs that were kept are lost");
    assert_failure(program_run("sweep --for 1 --seeds 1 --resume"), 2, "add -o");
}

static void assert_refused(const char *sweep, const char *words) {
    const char *before = scratch_read("a.csv");
    const char *files = scratch_list();
    assert_failure(program_run("%s -o a.csv --resume", sweep), 2, words);
    assert_string_equal(scratch_read("a.csv"), before);
    assert_string_equal(scratch_list(), files);
}

static void a_finished_table_of_another_sweep_is_left_alone(void **state) {
    (void)state;
    static const char *const others[][2] = {
        {"--seeds 1..3", "a.csv:5: the run, seed or settings"},
        {"--seeds 1,2,9,4", "a.csv:4: the run, seed or settings"},
        {"--shard 2/2", "a.csv:2: the run, seed or settings"},
        {"--for 2", "a.csv:2: the run gives another row"},
        {"--set prey.burn=9", "a.csv:2: the run gives another row"},
        {"--summary", "a.csv:1: the header differs"},
    };
    const char *sweep = "sweep " SMALL "--for 1 --seeds 1..4 --column prey_energy";
    program_output("%s -o a.csv", sweep);
    for (size_t i = 0; i < COUNT(others); i++) {
        assert_refused(scratch_print("%s %s", sweep, others[i][0]), others[i][1]);
    }
    scratch_write("a.csv", scratch_print("%smore", scratch_read("a.csv")));
    assert_refused(sweep, "a.csv:6: this line is one too many");
}

/* The first run is over at once, whatever else changes, and the second would never end. */
static void an_unfinished_table_is_known_by_all_that_decides_it(void **state) {
    (void)state;
    static const char *const files[][3] = {
        {"a.ini", "[scenario]\nbase = bounce\n[world]\nmap = a.map\n", "[prey]\nspeed = 9\n"},
        {"a.map", "....\n....\n", "....\n"},
        {"a.script", "run 100000h until prey < 2\n", "run 1\n"},
        {"plan.csv", "prey.start\n1\n2\n", "3\n"}};
    static const char *const others[] = {"--for 99h",   "--set prey.burn=1", "--skip 1",
                                         "--shard 1/2", "--seeds 1,2",       "--column food"};
    const char *sweep = "sweep a.ini --script a.script --seeds 1 --design plan.csv "
                        "--set predator.start=0";
    for (size_t i = 0; i < COUNT(files); i++) {
        scratch_write(files[i][0], files[i][1]);
    }
    const size_t first_rows = strlen(program_output("%s --shard 1/2", sweep));
    const Process process = program_start("%s -o a.csv", sweep);
    await_size("a.csv", first_rows);
    assert_failure(program_run("%s -o a.csv --resume", sweep), 2, "is still writing a.csv");
    kill(process.id, SIGTERM);
    assert_string_equal(program_wait(process).err,
                        "termarium: stopped; to go on with a.csv, give the same command with "
                        "--resume\n");
    for (size_t i = 0; i < COUNT(others); i++) {
        assert_refused(scratch_print("%s %s", sweep, others[i]), "another sweep's file");
    }
    for (size_t i = 0; i < COUNT(files); i++) {
        scratch_write(files[i][0], scratch_print("%s%s", files[i][1], files[i][2]));
        assert_refused(sweep, "another sweep's file");
        scratch_write(files[i][0], files[i][1]);
    }
    scratch_write("a.csv", scratch_print("R%s", scratch_read("a.csv") + 1));
    assert_refused(sweep, "has changed since");
}

static void a_file_with_the_bookmarks_name_is_spared(void **state) {
    (void)state;
    scratch_write("a.csv.resume", "my own");
    program_output("sweep --for 0 --seeds 1..2 -o a.csv");
    assert_string_equal(scratch_read("a.csv.resume"), "my own");
}

static void finished_runs_are_not_wiped_without_resume(void **state) {
    (void)state;
    static const char *const modes[] = {"", "--summary", "--every 1"};
    scratch_write("a.script", "run 100000h until prey < 2\n");
    for (size_t i = 0; i < COUNT(modes); i++) {
        const char *sweep = scratch_print(
            "sweep bounce --script a.script --seeds 1 --vary prey.start=1,2 %s", modes[i]);
        const char *first = program_output("%s --shard 1/2", sweep);
        const Process process = program_start("%s -o a.csv", sweep);
        await_size("a.csv", strlen(first));
        kill(process.id, SIGINT);
        program_wait(process);
        assert_failure(program_run("%s -o a.csv", sweep), 2, "with --resume");
        assert_failure(program_run("run --for 0 -o a.csv"), 2, "unfinished sweep");
        assert_failure(program_run("run --for 0 --animals a.csv"), 2, "remove a.csv.resume");
        assert_string_equal(scratch_read("a.csv"), first);
        program_shell("rm %s", i == 0 ? "a.csv" : "a.csv.resume");
        program_output("sweep --for 0 --seeds 1 -o a.csv");
        assert_string_equal(scratch_list(), "a.csv a.script");
        program_shell("rm a.csv");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_sweep_that_is_killed_ends_with_the_same_bytes_and_warnings),
        scratch_test(a_table_that_is_cut_anywhere_goes_on_without_its_bookmark),
        scratch_test(a_missing_file_starts_and_a_finished_one_stays),
        scratch_test(a_finished_table_of_another_sweep_is_left_alone),
        scratch_test(an_unfinished_table_is_known_by_all_that_decides_it),
        scratch_test(a_file_with_the_bookmarks_name_is_spared),
        scratch_test(finished_runs_are_not_wiped_without_resume),
    };
    return cmocka_run_group_tests_name("sweep --resume", tests, NULL, NULL);
}
