/* `termarium sweep --plot` draws what `termarium plot` draws of the same table. */
#include "support/program.h"

#include <string.h>

#define SWEEP "sweep cycles --for 2 --seeds 1..3 --vary prey.start=10,20,40"

static const struct {
    const char *table, *figure; /* the options that shape each */
} cases[] = {
    {"", ""},
    {"--summary", "--y prey_final"},
    {"--vary predator.start=1,4", ""},
    {"--every 1", "--y food,prey"},
    {"--every 1 --summary", ""},
};

static const char *sweep_of(size_t i) {
    return scratch_print(SWEEP " %s %s --plot a.svg", cases[i].table, cases[i].figure);
}

static const char *figure_of(size_t i, const char *table) {
    scratch_write("table.csv", table);
    const char *svg = program_output("plot table.csv --title Cycles %s -o -", cases[i].figure);
    assert_contains(svg, "prey.start");
    return svg;
}

/* It empties the file, so that an old figure cannot pass for the next. */
static void assert_drawn(const char *svg) {
    assert_string_equal(scratch_read("a.svg"), svg);
    scratch_write("a.svg", "");
}

static void the_figure_is_the_same_wherever_the_table_goes(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *table = program_output("%s", sweep_of(i));
        const char *svg = figure_of(i, table);
        assert_drawn(svg);
        program_output("%s -o a.csv", sweep_of(i));
        assert_string_equal(scratch_read("a.csv"), table);
        assert_drawn(svg);
    }
}

static void a_resumed_sweep_draws_the_kept_rows_too(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *table = program_output(SWEEP " %s", cases[i].table);
        const char *svg = figure_of(i, table);
        const size_t kept[] = {0, strlen(table) * 3 / 4, strlen(table)};
        for (size_t k = 0; k < COUNT(kept); k++) {
            scratch_write_bytes("a.csv", table, kept[k]);
            program_output("%s -o a.csv --resume", sweep_of(i));
            assert_drawn(svg);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_figure_is_the_same_wherever_the_table_goes),
        scratch_test(a_resumed_sweep_draws_the_kept_rows_too),
    };
    return cmocka_run_group_tests_name("sweep plot", tests, NULL, NULL);
}
