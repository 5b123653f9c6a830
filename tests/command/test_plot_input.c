/* What `termarium plot` refuses, warns of, or has to keep as plain text. */
#include "support/figure.h"

#include <unistd.h>

static void bad_input_gets_its_file_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"", "", "a.csv:1: the table has no numbers"},
        {"\na,b\nx,y\n", "", "a.csv:2: the table has no numbers"},
        {"t,a\n1,x\n2,y\n", "", "a.csv:1: no column of numbers goes with"},
        {"t,a,b\n1,,2\n", "--y a", "a.csv:1: there are no numbers under 'a'"},
        {"t,a\n1,2\n2,3\n3,1O\n", "", "a.csv:4: '1O' under 'a' is not a number"},
        {"t,a\n01/02/2024,2\n", "",
         "a.csv:2: '01/02/2024' under 't' could have the day or the month first"},
        {"t,a\n1,2\n2;3\n3,4\n", "", "a.csv:3: '2;3' under 't' is not a number; use one separator"},
        {"n\n1,5\n2,5\n", "", "a.csv:2: the comma could separate two columns or set off"},
        {"t;a\n1;1,250\n", "", "a.csv:2: the mark in '1,250' could set off decimals or thousands"},
        {FIELD, "--y wolves", "a.csv:1: unknown column 'wolves'"},
        {FIELD, "--x 4", "a.csv:1: unknown column '4'"},
        {"t,ab,ac\n1,2,3\n", "--y a", "a.csv:1: 'a' could be column 2 (ab) or 3 (ac)"},
        {FIELD, "--y 2,2,2,2,2,2,2,2,2", "at most 8 y columns"},
        {FIELD, "--y lynx --phase", "--phase takes two columns, and has 1"},
        {FIELD "\n7,1,1\n", "--cycle", "a.csv:6: time runs backwards, from 20 to 7"},
        {FIELD "7,1,1\n", "--fit", "a.csv:5: time runs backwards"},
        {FIELD, "--fit", "a.csv: a fit needs counts at 6 times or more"},
        {"run,seed,food.regrow,n\n1,1,10,5\n2,1,2O,6\n", "", "a.csv:3: '2O' under 'food.regrow'"},
        {"run,seed,prey.start,food.regrow,n\n1,1,1,10,5\n2,1,2,2O,6\n", "--y n",
         "a.csv:3: '2O' under 'food.regrow'"},
        {"step,time,prey,prey_born\n0,0,5,0\n30,l,6,1\n", "", "a.csv:3: 'l' under 'time'"},
        {"run,seed,prey_final,prey_mean\n1,1,2,3\n", "--y pray", "did you mean 'prey'?"},
        {"run,seed,step,time,n\n1,1,0,0,5\n", "--x seed", "x must be time or step"},
        {CROSSED, "--cycle --y 5,6", "a.csv is a sweep"},
    };
    scratch_write("a.svg", "kept");
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.csv", cases[i][0]);
        assert_failure(program_run("plot a.csv -o a.svg %s", cases[i][1]), 2, cases[i][2]);
    }
    scratch_write("a.csv", waves());
    assert_failure(program_run("plot a.csv -o a.svg --fit --y 3,2"), 2, "a.csv: the ");
    assert_string_equal(scratch_read("a.svg"), "kept");
}

static void what_is_left_out_gets_a_warning(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"t,a,b\n1,10%,2\n2,20%,3\n", "a.csv:2: '10%' is not a number, so the column 'a' is left"},
        {"t,a,b\n1,4,2\n2,?,3\n", "a.csv:3: '?' is not a number, so the column 'a' is left"},
        {"t,a\n1,4\n,5\n2,6\n", "a.csv:3: rows with nothing under 't'"},
        {",t,a\n3,1,4\n8,2,1\n", "a.csv:1: the first column is taken for row numbers"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.csv", cases[i][0]);
        assert_contains(program_output("plot a.csv -o a.svg 2>&1"), cases[i][1]);
    }
}

static void too_many_curves_are_refused_before_the_sweep(void **state) {
    (void)state;
    assert_failure(
        program_run("sweep --for 1 --seeds 1..2 --every 1 --vary food.regrow=1:9:1 --plot a.svg"),
        2, "at most 8 combinations of settings, not 9");
}

static void wrong_files_are_refused(void **state) {
    (void)state;
    scratch_write("a.csv", FIELD);
    assert_failure(program_run("plot"), 2, "needs a table");
    assert_failure(program_run("plot b.csv"), 2, "b.csv");
    assert_failure(program_run("plot a.csv -o a.png"), 2, ".svg");
    assert_failure(program_run("plot a.csv -o /dev/full"), 1, "/dev/full");
    assert_failure(program_run("plot a.csv >/dev/full"), 1, "standard output");
    scratch_write_bytes("a.csv", "\xff\xfet\0,\0a\0", 8);
    assert_failure(program_run("plot a.csv"), 2, "a.csv: this is not UTF-8");
    assert_int_equal(truncate(scratch_path("a.csv"), (256 << 20) + 1), 0);
    assert_failure(program_run("plot a.csv"), 2, "a.csv is larger than 256 MiB");
    assert_failure(program_run("plot - <a.csv"), 2, "standard input is larger than 256 MiB");
}

static void any_header_stays_text(void **state) {
    (void)state;
    static const char *const headers[] = {"</text><script>alert(1)</script>", "a &amp; ]]> <!-- b",
                                          "%s%n%999d", "群れ 🐟"};
    for (size_t i = 0; i < COUNT(headers); i++) {
        const char *name = headers[i];
        const char *csv = scratch_print("t %s,%s\n1,2\n2,3\n", name, name);
        assert_contains(words_of(svg_of(csv, "")), scratch_print("\nt %s\n", name));
        assert_contains(program_shell("LANG=C.UTF-8 termarium plot a.csv").out, name);
        csv = scratch_print("run,seed,a.%s,p_final,p_mean\n1,1,%s,1,1\n2,1,x,2,2\n", name, name);
        assert_contains(words_of(svg_of(csv, "")), scratch_print("\na.%s\n", name));
    }
    assert_contains(svg_of(FIELD, "--title '\33[2J\xff<'"), ">?[2J?&#60;<");
    assert_null(strchr(program_output("plot a.csv --title '\33[2J'"), '\33'));
    assert_contains(svg_of(scratch_print("t,%s\n1,2\n", scratch_repeat("é", 5000)), ""), "é…<");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(bad_input_gets_its_file_line_and_cause),
        scratch_test(what_is_left_out_gets_a_warning),
        scratch_test(too_many_curves_are_refused_before_the_sweep),
        scratch_test(wrong_files_are_refused),
        scratch_test(any_header_stays_text),
    };
    return cmocka_run_group_tests_name("plot input", tests, NULL, NULL);
}
