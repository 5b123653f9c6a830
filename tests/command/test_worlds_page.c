/* Follows termarium-worlds(7) as a reader would: writes its files, and runs its commands. */
#include "support/program.h"

#include <string.h>

#define BLOCK_START "\n.Bd -literal -offset indent\n"

enum { STAGES = 5, COMMANDS = 8 };

/* A display. It is the next part of the file named in the text before it, or else commands. */
typedef struct {
    const char *file, *text;
} Block;

static const char *replaced(const char *text, const char *old, const char *with) {
    for (const char *at = NULL; (at = strstr(text, old));) {
        text = scratch_print("%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
    }
    return text;
}

static bool next_block(const char **page, Block *block) {
    const char *start = strstr(*page, BLOCK_START);
    const char *end = start ? strstr(start, "\n.Ed") : NULL;
    if (!end) {
        return false;
    }
    const char *lead = scratch_print("%.*s", (int)(start - *page), *page);
    const char *name = NULL;
    for (const char *at = lead; (at = strstr(at, "\n.Pa ")); at++) {
        name = at + strlen("\n.Pa ");
    }
    start += strlen(BLOCK_START);
    block->file = name ? scratch_print("%.*s", (int)strcspn(name, " "), name) : NULL;
    block->text = scratch_print("%.*s\n", (int)(end - start), start);
    block->text = replaced(replaced(block->text, "\\&", ""), "\\e\n", "");
    *page = end;
    return true;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* `run` stands in for the screen, and a sweep is cut short: the later of two options wins. */
static void try_command(const char *line) {
    assert_true(starts_with(line, "termarium "));
    const char *arguments = line + strlen("termarium ");
    if (starts_with(arguments, "sweep ")) {
        program_output("%s --for 1 --seeds 1..2", arguments);
    } else if (starts_with(arguments, "run ") || starts_with(arguments, "record ") ||
               starts_with(arguments, "config ")) {
        assert_string_equal(program_run("%s", arguments).err, "");
    } else {
        assert_true(csv_value(program_output("run %s --for 1", arguments), -1, "time") == 1);
    }
}

/* Each stage has to be a living world, without a warning. */
static void try_stage(const char *settings) {
    scratch_write("pond.ini", settings);
    const Outcome outcome = program_run("run pond.ini --seed 1 --for 30");
    assert_string_equal(outcome.err, "");
    assert_true(csv_value(outcome.out, -1, "fish_born") > 0);
    if (strstr(settings, "[heron]")) {
        assert_true(csv_value(outcome.out, -1, "fish_eaten") > 0);
    }
}

static void assert_results(void) {
    const char *counts = scratch_read("pond.csv");
    assert_true(csv_value(counts, 1, "infected") == 3);
    assert_true(csv_value(counts, -1, "fish_died") > 0);
    assert_true(csv_value(counts, -1, "fish") > 0);
    assert_true(csv_value(counts, -1, "heron") > 0);
    assert_contains(scratch_read("pond.svg"), "herons");
    assert_int_equal(line_total(scratch_read("deadly.csv")), 4);
    assert_true(csv_value(scratch_read("deadly.csv"), -1, "heron_mean") > 0);
    assert_contains(scratch_read("pond.cast"), "\"m\", \"Who eats whom\"");
}

static void the_pond_can_be_built_step_by_step(void **state) {
    (void)state;
    const char *page = project_read("man/termarium-worlds.7");
    const char *settings = "";
    int32_t stages = 0;
    int32_t commands = 0;
    for (Block block; next_block(&page, &block);) {
        if (!block.file) {
            for (int32_t i = 0; i < line_total(block.text); i++, commands++) {
                try_command(line_at(block.text, i));
            }
        } else if (strcmp(block.file, "pond.ini") == 0) {
            settings = scratch_print("%s%s", settings, block.text);
            try_stage(settings);
            stages++;
        } else {
            scratch_write(block.file, block.text);
        }
    }
    assert_int_equal(stages, STAGES);
    assert_int_equal(commands, COMMANDS);
    assert_results();
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_pond_can_be_built_step_by_step)};
    return cmocka_run_group_tests_name("worlds page", tests, NULL, NULL);
}
