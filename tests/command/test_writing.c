/* Where output goes, and what is left when writing fails or is cut short. */
#include "support/program.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define RUN "run bounce --seed 1 --for 2"

static void a_file_gets_what_standard_output_would(void **state) {
    (void)state;
    const char *csv = program_output(RUN);
    scratch_write("counts.csv", scratch_repeat("an older, longer file\n", 100));
    assert_string_equal(program_output(RUN " -o counts.csv"), "");
    assert_string_equal(scratch_read("counts.csv"), csv);
    assert_string_equal(program_output(RUN " --output -"), csv);
    assert_string_equal(program_output(RUN " --hash -o hash"), "");
    assert_string_equal(scratch_read("hash"), program_output(RUN " --hash"));
    assert_string_equal(scratch_list(), "counts.csv hash");
}

static void a_full_device_is_an_error(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {RUN " >/dev/full", "standard output"},
        {RUN " --hash >/dev/full", "standard output"},
        {RUN " -o /dev/full", "/dev/full"},
        {RUN " -o /dev/null --animals /dev/full", "/dev/full"},
        {"run --for 1000h -o /dev/full", "/dev/full"},
        {"config >/dev/full", "standard output"},
        {"scenarios >/dev/full", "standard output"},
        {"--help >/dev/full", "standard output"},
        {"--version >/dev/full", "standard output"},
    };
    if (access("/dev/full", W_OK) != 0) {
        skip();
    }
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("%s", cases[i][0]), 1,
                       scratch_print("cannot write %s: No space left on device", cases[i][1]));
    }
}

static void a_failure_keeps_the_old_files(void **state) {
    (void)state;
    scratch_write("old.csv", "old");
    assert_failure(program_run(RUN " -o old.csv --animals no/a.csv"), 1,
                   "cannot write no/a.csv: No such file");
    assert_failure(program_run(RUN " -o . --animals old.csv"), 1, "cannot write .: Is a directory");
    assert_failure(program_run(RUN " -o old.csv --set prey.start=-1"), 2, "prey.start");
    assert_failure(
        program_shell("ulimit -f 1; termarium run --for 0 -o /dev/null --animals old.csv"), 1,
        "cannot write old.csv: File too large");
    assert_string_equal(scratch_read("old.csv"), "old");
    assert_string_equal(scratch_list(), "old.csv");
}

static void no_output_overwrites_the_input_or_another_output(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"-o lab.ini", "--output would overwrite the input lab.ini"},
        {"-o soft", "--output would overwrite the input soft"},
        {"--animals hard", "--animals would overwrite the input hard"},
        {"-o new --animals new", "--output and --animals would both write new"},
        {"-o ./new --animals \"$HOME/new\"", "--output and --animals would both write"},
    };
    scratch_write("lab.ini", "[prey]\nstart = 5\n");
    assert_int_equal(program_shell("ln -s lab.ini soft && ln lab.ini hard").status, 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("run lab.ini --for 1 %s", cases[i][0]), 2, cases[i][1]);
    }
    assert_string_equal(scratch_read("lab.ini"), "[prey]\nstart = 5\n");
    assert_string_equal(scratch_list(), "hard lab.ini soft");
    program_output("run lab.ini --for 0 -o /dev/null --animals /dev/null");
}

static void an_interrupted_csv_holds_whole_rows(void **state) {
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};
    scratch_write("animals.csv", "old");
    for (size_t i = 0; i < COUNT(signals); i++) {
        /* A killed program cannot remove an unfinished file. */
        const Process process = program_start("run bounce --seed 1 --for 1000h --every 1step %s",
                                              signals[i] == SIGKILL ? "" : "--animals animals.csv");
        char head[5000] = "";
        for (size_t size = 0; size < sizeof head - 1; size++) {
            assert_int_equal(read(process.out, head + size, 1), 1);
        }
        kill(process.id, signals[i]);
        const Outcome outcome = program_wait(process);
        assert_int_equal(outcome.status, -signals[i]);
        const char *csv = scratch_print("%s%s", head, outcome.out);
        assert_string_equal(csv, program_output("run bounce --seed 1 --for %dsteps --every 1step",
                                                line_total(csv) - 2));
        assert_string_equal(scratch_read("animals.csv"), "old");
        assert_string_equal(scratch_list(), "animals.csv");
    }
}

static void a_full_disk_leaves_whole_rows(void **state) {
    (void)state;
    static const char *const ways[] = {"-o a.csv", ">a.csv", "-o /dev/stdout >a.csv"};
    for (size_t i = 0; i < COUNT(ways); i++) {
        assert_failure(program_shell("ulimit -f 1; termarium run --seed 1 --for 1m %s", ways[i]), 1,
                       "File too large");
        const char *csv = scratch_read("a.csv");
        assert_string_equal(csv, program_output("run --seed 1 --for %d", line_total(csv) - 2));
    }
}

static void standard_descriptors_are_used_as_they_are(void **state) {
    (void)state;
    const char *csv = program_output(RUN);
    scratch_write("f", "old\n");
    program_output(RUN " -o /dev/stdout >>f");
    program_output(RUN " -o /dev/fd/3 3>>f");
    assert_string_equal(scratch_read("f"), scratch_print("old\n%s%s", csv, csv));
    program_output(RUN " --save /dev/stdout >a.save");
    assert_string_equal(line_at(program_output("run a.save --for 0"), -1), line_at(csv, -1));
    program_shell("termarium run --for 0 -o a.csv 2>&-");
    assert_string_equal(line_at(scratch_read("a.csv"), 0), line_at(csv, 0));
    assert_failure(program_run(RUN " --animals a.csv >&-"), 1, "standard output");
    assert_failure(program_run("sweep --seeds 1 --for 1 --resume -o /proc/$$/fd/7 7>b.csv"), 2,
                   "--resume needs a regular file");
}

static void a_name_must_suit_what_is_written(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {RUN " -o k.save", "--output writes no save"},
        {RUN " --plot p.csv", "--plot writes no CSV"},
        {RUN " -o p.stl", "--output writes no solid"},
        {RUN " --save lab.ini", "--save writes no settings"},
        {RUN " --animals kept", "--animals would destroy the save kept"},
        {"record tour -o x.webm", "writes no .webm files"},
        {"record tour -o x.foo", "must end in .cast, .gif or .png, not 'x.foo'"},
        {"creature kept", "kept is a save; open it with: termarium kept"},
    };
    program_output(RUN " --save kept");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("%s", cases[i][0]), 2, cases[i][1]);
    }
    assert_string_equal(scratch_list(), "kept");
    scratch_write("empty.ini", "; nothing\n");
    assert_contains(program_run("run empty.ini --for 0").err, "empty.ini holds no settings");
}

static void a_reader_that_leaves_ends_the_run_quietly(void **state) {
    (void)state;
    const Outcome outcome = program_shell("termarium run bounce --seed 1 --for 1000h | head -n 2");
    assert_int_equal(line_total(outcome.out), 2);
    assert_string_equal(outcome.err, "");
}

static void no_output_overwrites_a_file_that_a_script_reads(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"run --script talk/a.script -o talk/a.save", "--output would overwrite the input"},
        {"run --script talk/a.script --plot talk/a.ini", "--plot would overwrite the input"},
        {"run --script talk/a.script --save talk/a.ini", "--save would overwrite the input"},
        {"sweep --script talk/a.script --seeds 1 -o ./talk/a.ini", "would overwrite the input"},
        {"record talk/a.script -o talk/a.save", "would overwrite the input"},
    };
    scratch_write("talk/a.script", "load a.save\ngenome a.ini\nrun 1s\n");
    scratch_write("talk/a.ini", project_read("conf/genomes/coral.ini"));
    program_output("run lajfi --seed 1 --for 1 --save talk/a.save");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("%s", cases[i][0]), 2, cases[i][1]);
    }
    assert_string_equal(scratch_read("talk/a.ini"), project_read("conf/genomes/coral.ini"));
    program_output("run --script talk/a.script --save talk/a.save"); /* a save may be renewed */
    assert_string_equal(csv_text(program_output("run talk/a.save --for 0"), 1, "time"), "2");
}

static void the_animals_take_standard_output_from_the_table(void **state) {
    (void)state;
    const char *table = program_output(RUN " --animals animals.csv");
    assert_string_equal(program_output(RUN " --animals -"), scratch_read("animals.csv"));
    assert_string_equal(program_output(RUN " --animals - -o a.csv"), scratch_read("animals.csv"));
    assert_string_equal(scratch_read("a.csv"), table);
    assert_string_equal(line_at(scratch_read("animals.csv"), 0), "id,kind,x,y,vx,vy,energy,age");
    assert_failure(program_run(RUN " --animals - -o -"), 2, "both write to standard output");
    assert_failure(program_run(RUN " --animals /proc/self/fd/1 -o -"), 2, "both write to standard");
}

static void a_file_that_is_being_written_is_refused_to_others(void **state) {
    (void)state;
    static const char *const writers[] = {
        "run bounce --for 1000h --every 1step -o a --animals b",
        "sweep bounce --for 1 --seeds 1..9000000 -j1 -o a --plot b"};
    static const char *const rivals[] = {RUN " -o", RUN " --save", "sweep --for 0 --seeds 1 -o",
                                         "sweep --for 0 --seeds 1 --resume -o",
                                         "record bounce --for 0 -o"};
    for (size_t i = 0; i < COUNT(writers); i++) {
        const Process writer = program_start("%s", writers[i]);
        program_shell("until test -s a; do sleep 0.01; done");
        kill(writer.id, SIGSTOP);
        Outcome outcomes[2 * COUNT(rivals)];
        for (size_t j = 0; j < COUNT(outcomes); j++) {
            outcomes[j] = program_run("%s %c", rivals[j / 2], "ab"[j % 2]);
        }
        kill(writer.id, SIGKILL);
        program_wait(writer);
        for (size_t j = 0; j < COUNT(outcomes); j++) {
            assert_failure(outcomes[j], 2, "another process is still writing");
        }
        assert_int_equal(strlen(scratch_read("a")), scratch_size("a"));
        program_shell("rm -f a a.resume");
        program_output(RUN " --animals b"); /* which takes over what the killed one left */
        assert_string_equal(scratch_list(), "b");
    }
}

static void no_output_overwrites_a_map_or_a_world(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"sweep --for 0 --seeds 1 --vary world.map=valley,lab/pond -o lab/pond", "the input"},
        {"sweep --for 0 --seeds 1 --vary world.map=lab/pond --plot lab/pond", "the input"},
        {"sweep --for 0 --seeds 1 --design lab/plan.csv -o lab/pond", "the input"},
        {"sweep --for 0 --seeds 1 --design - -o plan.csv <plan.csv", "the input"},
        {"run lab/moor.ini --for 0 --set world.map=valley -o lab/pond", "the input"},
        {"run --for 0 -o other.map", "--output writes no map"},
        {"creature coral -o lab/moor.ini", "would destroy lab/moor.ini"},
    };
    scratch_write("lab/pond", "..~.\n....\n");
    scratch_write("lab/moor.ini", "[world]\nmap = pond\n");
    scratch_write("lab/plan.csv", "world.map\nvalley\npond\n");
    scratch_write("plan.csv", "prey.start\n1\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("%s", cases[i][0]), 2, cases[i][1]);
    }
    assert_string_equal(scratch_read("lab/pond"), "..~.\n....\n");
    assert_string_equal(scratch_read("lab/moor.ini"), "[world]\nmap = pond\n");
    program_output("creature coral -o pet.ini");
    program_output("creature urchin -o pet.ini");
}

static void a_tsv_has_tabs(void **state) {
    (void)state;
    static const char *const commands[] = {
        (RUN " -o"), "run lajfi --seed 1 --for 1 --animals", "sweep --for 1 --seeds 1..3 -o",
        "sweep --for 1 --seeds 1..2 --vary prey.start=5,6 --summary --plot a.svg -o",
        "sweep --for 1 --seeds 1..3 --every 1 --plot a.svg -o"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        program_output("%s a.csv", commands[i]);
        program_output("%s a.tsv", commands[i]);
        const char *tabbed = program_shell("tr , '\\t' <a.csv").out;
        assert_string_equal(scratch_read("a.tsv"), tabbed);
        if (strstr(commands[i], "sweep")) {
            scratch_write_bytes("a.tsv", tabbed, strlen(tabbed) - 5);
            program_output("%s a.tsv --resume", commands[i]);
            assert_string_equal(scratch_read("a.tsv"), tabbed);
        }
    }
    assert_failure(program_run(RUN " --plot p.tsv"), 2, "--plot writes no table");
}

static void no_field_is_a_formula(void **state) {
    (void)state;
    scratch_write("=1+1.map", "....\n");
    scratch_write("-a.map", "....\n");
    const char *csv = program_output("sweep --for 0 --seeds 1 --vary world.map==1+1.map,-a.map");
    assert_string_equal(csv_text(csv, 1, "world.map"), "./=1+1.map");
    assert_string_equal(csv_text(csv, 2, "world.map"), "./-a.map");
    csv = program_output("sweep chain --for 0 --seeds 1 --vary hare.glyph=@,h");
    assert_string_equal(csv_text(csv, 1, "hare.glyph"), "'@");
    assert_string_equal(csv_text(csv, 2, "hare.glyph"), "h");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_gets_what_standard_output_would),
        scratch_test(a_full_device_is_an_error),
        scratch_test(a_failure_keeps_the_old_files),
        scratch_test(no_output_overwrites_the_input_or_another_output),
        scratch_test(an_interrupted_csv_holds_whole_rows),
        scratch_test(a_full_disk_leaves_whole_rows),
        scratch_test(standard_descriptors_are_used_as_they_are),
        scratch_test(a_name_must_suit_what_is_written),
        scratch_test(a_reader_that_leaves_ends_the_run_quietly),
        scratch_test(no_output_overwrites_a_file_that_a_script_reads),
        scratch_test(the_animals_take_standard_output_from_the_table),
        scratch_test(a_file_that_is_being_written_is_refused_to_others),
        scratch_test(no_output_overwrites_a_map_or_a_world),
        scratch_test(a_tsv_has_tabs),
        scratch_test(no_field_is_a_formula),
    };
    return cmocka_run_group_tests_name("writing", tests, NULL, NULL);
}
