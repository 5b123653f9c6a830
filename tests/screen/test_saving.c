/* Automatic saves, `S`, and going back with `,`. */
#include "play/session/autosave.h"
#include "play/session/save.h"
#include "support/pty.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PAUSED "--paused --seed 7 --fps 120 "
#define AUTOSAVES "state/termarium/*"

typedef struct {
    uint64_t step, hash;
} State;

static size_t files_like(const char *pattern) {
    glob_t found = {0};
    glob(pty_path(pattern), 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static State state_in(const char *name) {
    Session session;
    Error error;
    if (!session_load_file(&session, pty_path(name), &error)) {
        fail_msg("%s", error.text);
    }
    const State saved = {session.world->step, world_hash(session.world)};
    session_close(&session);
    return saved;
}

static State state_after(const char *arguments) {
    char line[256];
    print_to(line, sizeof line, "run %s --save expected.save", arguments);
    assert_int_equal(pty_await_exit(pty_start(line)), 0);
    return state_in("expected.save");
}

static void quit(Pty *pty) {
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
}

/* The log, which ends with the last step taken, is the witness. */
static void resuming_after_a_hang_up_loses_no_step(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("--seed 7 --speed 16 --log a.log"));
    pty_await(pty, pty_number_after(pty, " 0:") >= 2);
    pty_hang_up(pty);
    assert_int_equal(pty_await_exit(pty), 128 + SIGHUP);

    pty = pty_await_frame(pty_start("--resume --paused"));
    pty_type(pty, "S");
    quit(pty);
    const State resumed = state_in("ecosystem-7.save");
    const State logged = state_after("--script a.log");
    assert_true(resumed.step >= 60);
    assert_int_equal(resumed.step, logged.step);
    assert_int_equal(resumed.hash, logged.hash);
}

static void list_saves(Pty *pty) {
    pty_type(pty, "nautomatic");
}

static void close_menu(Pty *pty) {
    pty_type(pty, PTY_ESCAPE);
    pty_await(pty, !pty_shows(pty, " Worlds "));
}

static void the_saves_of_runs_that_were_played_with_are_listed(void **state) {
    (void)state;
    pty_write_file("state/termarium/mine.save", "not the program's to delete");
    pty_write_file("a.script", "run 1steps\nadd prey 1\n");
    for (uint32_t seed = 1; seed <= 6; seed++) {
        char arguments[64];
        print_to(arguments, sizeof arguments, "--seed %u --speed 64 --for %u %s", seed, seed,
                 seed == 5 ? "" : "--script a.script");
        assert_int_equal(pty_await_exit(pty_start(arguments)), 0);
    }

    Pty *pty = pty_await_frame(pty_start(PAUSED, .height = 40));
    list_saves(pty);
    pty_await(pty, pty_shows(pty, "0:01, seed 1") && !pty_shows(pty, "Murmuration"));
    assert_int_equal(pty_find(pty, "0:06, seed 6").y + 2, pty_find(pty, "0:03, seed 3").y);
    assert_false(pty_shows(pty, "seed 5"));
    pty_type(pty, PTY_DOWN PTY_ENTER);
    pty_await(pty, strstr(pty_row(pty, 0), "seed 4") && pty_shows(pty, "0:04  paused"));
    quit(pty);
    assert_int_equal(files_like(AUTOSAVES), 7 + 1 + 1); /* the world that was left keeps its file */
    assert_int_equal(files_like("state/termarium/mine.save"), 1);
}

static void date_file(const char *name, time_t when) {
    const struct timespec times[2] = {{.tv_sec = when}, {.tv_sec = when}};
    assert_int_equal(utimensat(AT_FDCWD, pty_path(name), times, 0), 0);
}

static void the_world_last_played_comes_back_once_and_in_its_slot(void **state) {
    (void)state;
    static const char future[] = "state/termarium/2099-01-01T000000.000000Z.save";
    Pty *first = pty_await_frame(pty_start("--seed 111"));
    Pty *open = pty_await_frame(pty_start("--seed 222"));
    assert_int_equal(pty_await_exit(pty_start("--seed 333 --for 0")), 0);
    state_after("--seed 444 --for 0");
    char made[PATH_TEXT];
    print_to(made, sizeof made, "%s", pty_path("expected.save"));
    assert_int_equal(rename(made, pty_path(future)), 0);
    date_file(future, time(NULL) + 1000000);
    pty_hang_up(first);
    pty_await_exit(first);
    static const char *const expected[] = {"seed 111", "seed 333", "seed 444"};
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_true(pty_shows(pty_await_frame(pty_start("--resume --paused")), expected[i]));
    }
    Pty *last = pty_start("--resume");
    assert_int_equal(pty_await_exit(last), 2);
    assert_true(pty_shows(last, "still open; 'kill "));
    assert_int_equal(files_like(AUTOSAVES), 4);
    quit(open);
}

/* Linux gives a holder's id as below zero for a lock from another host, and for this kind too. */
static void a_world_that_is_open_on_another_host_is_named(void **state) {
    (void)state;
#ifdef __linux__
    enum { SET_LOCK_OF_OPEN_FILE = 37 }; /* F_OFD_SETLK, which only _GNU_SOURCE declares */
    assert_int_equal(pty_await_exit(pty_start("--for 0")), 0);
    const int locks = open(pty_path("state/termarium/.locks"), O_RDWR);
    assert_int_equal(fcntl(locks, SET_LOCK_OF_OPEN_FILE, &(struct flock){.l_type = F_WRLCK}), 0);
    Pty *pty = pty_start("--resume", .width = 120);
    assert_int_equal(pty_await_exit(pty), 2);
    assert_true(pty_shows(pty, "still open on another machine"));
    close(locks);
#else
    skip();
#endif
}

/* A server dates the folder as well as the files. */
static void the_newest_save_is_resumed_whatever_the_servers_clock(void **state) {
    (void)state;
    static const time_t leads[] = {180, 86400, -86400};
    static const char *const names[] = {"state/termarium/2001-01-01T000002Z.save",
                                        "state/termarium/2001-01-01T000001Z.save"};
    for (size_t i = 0; i < COUNT(leads); i++) {
        for (size_t k = 0; k < COUNT(names); k++) {
            char arguments[128];
            pty_write_file(names[k], "");
            print_to(arguments, sizeof arguments, "run --seed %zu --for 0 --save %s", 111 * (k + 1),
                     names[k]);
            assert_int_equal(pty_await_exit(pty_start(arguments)), 0);
        }
        date_file(names[0], time(NULL) + leads[i] - 170);
        date_file(names[1], time(NULL) + leads[i]);
        date_file("state/termarium", time(NULL) + leads[i]);
        Pty *pty = pty_await_frame(pty_start("--resume --paused"));
        assert_true(pty_shows(pty, "seed 222"));
        quit(pty);
    }
}

static void the_oldest_saves_go_but_none_that_is_held(void **state) {
    (void)state;
    pty_await_frame(pty_start(PAUSED));
    for (int32_t i = 0; i < AUTOSAVES_KEPT + 5; i++) {
        char name[NAME_TEXT];
        print_to(name, sizeof name, "state/termarium/2001-01-01T%06dZ.save", i);
        pty_write_file(name, "");
        date_file(name, time(NULL) + 60 - (time_t)(i / AUTOSAVES_KEPT) * 1000);
    }
    assert_int_equal(pty_await_exit(pty_start("--for 0")), 0);
    assert_int_equal(files_like("state/termarium/2001-01-01T0000*"), AUTOSAVES_KEPT);
    assert_int_equal(files_like(AUTOSAVES), AUTOSAVES_KEPT + 2);
}

static void a_brief_run_goes_before_any_older_save(void **state) {
    (void)state;
    assert_int_equal(pty_await_exit(pty_start("--for 0")), 0);
    for (int32_t i = 0; i < AUTOSAVES_KEPT; i++) {
        char name[NAME_TEXT];
        print_to(name, sizeof name, "state/termarium/2001-01-01T%06dZ.save", i);
        pty_write_file(name, "");
        date_file(name, time(NULL) - 1000);
    }
    assert_int_equal(pty_await_exit(pty_start("--for 0")), 0);
    assert_int_equal(files_like("state/termarium/2001-*"), AUTOSAVES_KEPT);
    assert_int_equal(files_like(AUTOSAVES), AUTOSAVES_KEPT + 1);
    assert_int_equal(files_like("state/termarium/.*.brief"), 1);
}

static void an_earlier_log_is_moved_aside(void **state) {
    (void)state;
    assert_int_equal(pty_await_exit(pty_start("--seed 7 --speed 64 --for 2 --log k.script")), 0);
    Pty *pty = pty_await_frame(pty_start(PAUSED "--log k.script"));
    assert_true(pty_shows(pty, "the earlier k.script is now k-1.script"));
    assert_int_equal(state_after("--script k-1.script").step, 60);
}

static void a_log_in_shared_memory_is_moved_aside_too(void **state) {
    (void)state;
    char folder[] = "/dev/shm/termarium-XXXXXX";
    if (!mkdtemp(folder)) {
        skip();
    }
    char text[256];
    print_to(text, sizeof text, "--for 0 --log %s/k.script", folder);
    assert_int_equal(pty_await_exit(pty_start(text)), 0);
    assert_int_equal(pty_await_exit(pty_start(text)), 0);
    print_to(text, sizeof text, "%s/k.script", folder);
    unlink(text);
    print_to(text, sizeof text, "%s/k-1.script", folder);
    const bool kept = unlink(text) == 0;
    rmdir(folder);
    assert_true(kept);
}

static void a_log_on_a_full_disk_still_plays(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED "--log a.log", .before = "ulimit -f 128"));
    char keys[512];
    print_to(keys, sizeof keys, ".:caption %0480d\r", 0);
    for (int32_t i = 0; i < 200; i++) {
        pty_type(pty, keys);
    }
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 1);
    assert_in_range(state_after("--script a.log").step, 20, 199);
}

static void resuming_with_nothing_saved_is_refused(void **state) {
    (void)state;
    Pty *pty = pty_start("--resume");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_true(pty_shows(pty, "there is no automatic save"));
}

/* A file stands where the folder would go, as permissions do not stop root. */
static void a_home_that_cannot_be_written_costs_a_note(void **state) {
    (void)state;
    pty_write_file("state", "");
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    assert_true(pty_shows(pty, "No automatic save"));
    pty_type(pty, ":add predator\r");
    pty_await(pty, pty_number_after(pty, "◆ predators") == 9);
    quit(pty);
    assert_true(pty_shows(pty, "this run was not saved"));
}

static void saving_by_key_overwrites_nothing(void **state) {
    (void)state;
    struct stat status;
    pty_write_file("ecosystem-7.save", "mine");
    Pty *pty = pty_await_frame(pty_start(PAUSED));
    pty_type(pty, ".S..S");
    pty_await_text(pty, "Saved as ecosystem-7-3.save");
    assert_int_equal(stat(pty_path("ecosystem-7.save"), &status), 0);
    assert_int_equal(status.st_size, strlen("mine"));
    assert_int_equal(state_in("ecosystem-7-2.save").step, 1);
    assert_int_equal(state_in("ecosystem-7-3.save").hash,
                     state_after("--seed 7 --for 3steps").hash);
}

static void a_comma_goes_back_a_second_as_far_as_the_start(void **state) {
    (void)state;
    state_after("--seed 7 --for 12.5");
    Pty *pty = pty_await_frame(pty_start("expected.save --paused"));
    pty_type(pty, ",,,S");
    pty_await(pty, pty_shows(pty, "0:09  paused") && pty_shows(pty, "Saved as"));
    assert_int_equal(state_in("ecosystem-7.save").hash, state_after("--seed 7 --for 9.5").hash);
    pty_type(pty, ",,,,,,,,,,,");
    pty_await(pty, pty_shows(pty, "0:00  paused") && pty_shows(pty, "as far back as the run goes"));
}

static void a_resumed_log_goes_on_and_overwrites_nothing(void **state) {
    (void)state;
    pty_write_file("a.log.1.save", "mine");
    assert_int_equal(pty_await_exit(pty_start("--seed 7 --speed 64 --for 2 --log a.log")), 0);
    assert_int_equal(pty_await_exit(pty_start("--resume --for 3 --log a.log")), 0);
    assert_int_equal(state_in("a.log.2.save").step, 60);
    assert_int_equal(state_after("--script a.log --for 1").step, 30); /* the first launch's part */
    assert_int_equal(state_after("--script a.log").hash, state_after("--seed 7 --for 5").hash);
}

static void a_resumed_log_spares_a_script_and_a_log_in_use(void **state) {
    (void)state;
    pty_write_file("mine.script", "seed 1\nrun 1\nquit");
    assert_int_equal(pty_await_exit(pty_start("--seed 7 --speed 64 --for 2")), 0);
    assert_int_equal(pty_await_exit(pty_start("--resume --for 1 --log mine.script")), 0);
    assert_int_equal(state_after("--script mine-1.script").step, 30);
    assert_int_equal(state_after("--script mine.script").step, 90);

    Pty *first = pty_await_frame(pty_start(PAUSED "--log a.script"));
    assert_int_equal(pty_await_exit(pty_start("--resume --for 1 --log a.script")), 0);
    pty_type(first, "..");
    quit(first);
    assert_int_equal(state_after("--script a-1.script").step, 2);
    assert_int_equal(state_after("--script a.script").step, 120);
}

static void another_world_takes_another_slot(void **state) {
    (void)state;
    assert_int_equal(pty_await_exit(pty_start("lajfi --seed 222 --speed 64 --for 1")), 0);
    Pty *pty = pty_await_frame(pty_start("--resume --paused"));
    pty_type(pty, ":scenario cycles\r");
    quit(pty);
    pty = pty_await_frame(pty_start("--resume --paused"));
    assert_true(pty_shows(pty, "Cycles"));
    assert_true(pty_shows(pty_await_frame(pty_start("--resume --paused")), "creatures"));
}

#define POND ":paint water at 480,240 radius 90\r"

/* Painting before the first step is the witness. */
static void the_key_r_keeps_a_painting_and_the_log_follows(void **state) {
    (void)state;
    pty_write_file("a.script", "paint water at 480,240 radius 90\nrun 2steps\n");
    const uint64_t painted = state_after("valley --seed 7 --script a.script").hash;
    Pty *pty = pty_await_frame(pty_start("valley " PAUSED "--log a.log", .height = 40));
    pty_type(pty, "..." POND ":add prey 5\r.r.r");
    pty_await_text(pty, "The painting is kept");
    list_saves(pty);
    pty_await_text(pty, "Valley at 0:00, seed 7, painted");
    close_menu(pty);
    pty_type(pty, ".,..S");
    quit(pty);
    assert_int_equal(state_in("valley-7.save").hash, painted);
    assert_int_equal(state_after("--script a.log").hash, painted);
}

static void a_plain_restart_or_another_map_clears_a_painting(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("valley " PAUSED));
    pty_type(pty, POND "r:restart\rS" POND ":set world.seed 8\rrS");
    quit(pty);
    assert_int_equal(state_in("valley-7.save").hash, state_after("valley --seed 7 --for 0").hash);
    assert_int_equal(state_in("valley-8.save").hash, state_after("valley --seed 8 --for 0").hash);
}

static void a_world_that_was_played_with_is_saved_as_it_was_left(void **state) {
    (void)state;
    static const char *const ways[] = {
        "r", "R", ":restart\r", ":seed 3\r", ":scenario lajfi\r", ":load expected.save\r"};
    pty_write_file("a.script", "run 1steps\npaint water at 480,240 radius 90\nrun 1steps\n");
    const uint64_t left = state_after("--seed 7 --script a.script").hash;
    for (size_t i = 0; i < COUNT(ways); i++) {
        Pty *pty = pty_await_frame(pty_start(PAUSED));
        pty_type(pty, "." POND ".");
        pty_type(pty, ways[i]);
        quit(pty);
        glob_t found = {0};
        glob(pty_path(AUTOSAVES), 0, NULL, &found);
        assert_int_equal(found.gl_pathc, 2 * (i + 1));
        assert_int_equal(state_in(strstr(found.gl_pathv[2 * i], "state/termarium/")).hash, left);
        globfree(&found);
    }
}

static void restarts_keep_only_worlds_that_were_played_with(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start(PAUSED, .height = 40));
    pty_type(pty, "r.r:set prey.start 9\rr:skip 1m\r");
    pty_await_text(pty, "1:00  paused");
    pty_type(pty, "rRR");
    list_saves(pty);
    pty_await_text(pty, "Ecosystem at 1:00, seed 7");
    close_menu(pty);
    quit(pty);
    assert_int_equal(files_like(AUTOSAVES), 2);

    pty = pty_await_frame(pty_start("--resume --paused"));
    pty_type(pty, "R");
    quit(pty);
    assert_int_equal(files_like(AUTOSAVES), 3);
}

static void going_back_does_not_move_a_scripts_next_command(void **state) {
    (void)state;
    pty_write_file("a.script", "seed 7\nspeed 64\nrun 2\nremove prey 50%\nrun 1\nquit\n");
    Pty *pty = pty_await_frame(pty_start("--script a.script --paused --log a.log"));
    pty_type(pty, "........, ");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_int_equal(state_after("--script a.log").hash, state_after("--script a.script").hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(resuming_after_a_hang_up_loses_no_step),
        pty_test(the_saves_of_runs_that_were_played_with_are_listed),
        pty_test(the_world_last_played_comes_back_once_and_in_its_slot),
        pty_test(a_world_that_is_open_on_another_host_is_named),
        pty_test(the_newest_save_is_resumed_whatever_the_servers_clock),
        pty_test(the_oldest_saves_go_but_none_that_is_held),
        pty_test(a_brief_run_goes_before_any_older_save),
        pty_test(an_earlier_log_is_moved_aside),
        pty_test(a_log_in_shared_memory_is_moved_aside_too),
        pty_test(a_log_on_a_full_disk_still_plays),
        pty_test(resuming_with_nothing_saved_is_refused),
        pty_test(a_home_that_cannot_be_written_costs_a_note),
        pty_test(saving_by_key_overwrites_nothing),
        pty_test(a_comma_goes_back_a_second_as_far_as_the_start),
        pty_test(a_resumed_log_goes_on_and_overwrites_nothing),
        pty_test(a_resumed_log_spares_a_script_and_a_log_in_use),
        pty_test(another_world_takes_another_slot),
        pty_test(the_key_r_keeps_a_painting_and_the_log_follows),
        pty_test(a_plain_restart_or_another_map_clears_a_painting),
        pty_test(a_world_that_was_played_with_is_saved_as_it_was_left),
        pty_test(restarts_keep_only_worlds_that_were_played_with),
        pty_test(going_back_does_not_move_a_scripts_next_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
