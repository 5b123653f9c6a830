/* Tables in the forms that people and programs write, and the naming of their columns. */
#include "formats/table.h"
#include "formats/warning.h"
#include "support/program.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_text(Table *table, const char *text, Error *error) {
    const Input input = {.name = "a.csv", .bytes = (const uint8_t *)text, .size = strlen(text)};
    return table_read(table, &input, error);
}

/* As "name:1 2 _ 'word'|name:...", where _ is a gap; or else the message. */
static const char *reading_of(const char *text) {
    Table table;
    Error error;
    const bool read = read_text(&table, text, &error);
    const char *all = read ? "" : scratch_print("%s", error.text);
    for (uint32_t i = 0; read && i < table.column_count; i++) {
        all = scratch_print("%s%s%s:", all, i ? "|" : "", table.columns[i].name);
        for (uint32_t row = 0; row < table.row_count; row++) {
            const char *word = table_word(&table, i, row);
            const double value = table.columns[i].values[row];
            const char *cell = isnan(value) ? "_" : scratch_print("%.12g", value);
            all = scratch_print("%s%s%s", all, row ? " " : "",
                                word ? scratch_print("'%s'", word) : cell);
        }
    }
    table_free(&table);
    return all;
}

static void assert_readings(const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(reading_of(cases[i][0]), cases[i][1]);
    }
}

static void one_table_in_many_forms(void **state) {
    (void)state;
    static const char *const forms[] = {
        "t,a,b\n1,2.5,30\n2,-4,50\n",
        "t,a,b\r\n1,2.5,30\r\n2,-4,50",
        "t,a,b\r1,2.5,30\r2,-4,50\r",
        "\ufefft,a,b\n1,2.5,30\n2,-4,50\n",
        "\xef\xbb\xbf\"t\",\"a\",\"b\"\n\"1\",\"2.5\",\"30\"\n\"2\",\"-4\",\"50\"\n",
        "t;a;b\n1;2,5;30\n2;-4;50\n",
        "t;a;b\n1;2.5;30\n2;-4;50\n",
        "t,a,b\n1,\"2,5\",30\n2,-4,50\n",
        "t\ta\tb\n1\t2,5\t30\n2\t-4\t50\n",
        "t|a|b\n1|2.5|30\n2|-4|50\n",
        "  t    a   b\n  1  2.5  30 \n  2   -4\t50\n",
        "t a b\n1 2,5 30\n2 -4 50\n",
        "t , a , b\n1 , 2.5\u00a0, 30\n2 , −4 , +50\n",
        "t,a,b,,\n1,2.5,30,,\n2,-4,50,,\n",
        ",t,a,b\n,1,2.5,30\n,2,-4,50\n",
        "Counts of the pond, May 2024\n\nt,a,b\n1,2.5,30\n\n,,\n2,-4,50\n\n",
        "Pond;;\nSite;3;\n;;\nt;a;b\n1;2,5;30\n2;-4;50\n",
        "# by \"us\n# a, b, c\nt,a,b\n1,2.5,30\n# 9,9,9\n2,-4,50\n",
        "# for gnuplot\n# t a b\n1 2.5 30\n2 -4 50\n",
        "t,a,b\n1,2.5,30\nt,a,b\n2,-4,50\n",
        "\"\",\"t\",\"a\",\"b\"\n\"1\",1,2.5,30\n\"2\",2,-4,50\n", /* R's write.csv */
        "\"t\" \"a\" \"b\"\n\"1\" 1 2.5 30\n\"2\" 2 -4 50\n",      /* and write.table */
        ",t,a,b\n0,1,2.5,30\n1,2,-4,50\n",                         /* pandas */
        ",t,a,b\n3,1,2.5,30\n7,2,-4,50\n",                         /* after a filter */
        "| t | a | b |\n|---|:--:|--:|\n| 1 | 2.5 | 30 |\n| 2 | -4 | 50 |\n",
        "t,a,b\n1.0e+00,25E-1,3e1\n2.,-.4e1,50.000\n",
    };
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_string_equal(reading_of(forms[i]), "t:1 2|a:2.5 -4|b:30 50");
    }
}

static void headers_and_units(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"1,2\n3,4\n", "column 1:1 3|column 2:2 4"},
        {"n\n5\n6\n", "n:5 6"},
        {"t,a\n", "t:|a:"},
        {"", ""},
        {"t,a\n(d),[g/l]\n1,2\n", "t (d):1|a [g/l]:2"},
        {"t,a,b\nd,g,g\n1,2,3\n", "t (d):1|a (g):2|b (g):3"},
        {"t,\"a, \"\"b\"\"\",\"c\r\nd\"\n1,2,3\n", "t:1|a, \"b\":2|c d:3"},
        {"t,5\" net\n1,2\n", "t:1|5\" net:2"},
        {"t,a,t,b\n1,2,3,4\n5,6,,\n", "t:1 5|a:2 6|t:3 _|b:4 _"},
        {",a,b\n1900,2,3\n1901,4,5\n", "column 1:1900 1901|a:2 4|b:3 5"},
        {",a,b\n0,4,3\n5,2,5\n", "column 1:0 5|a:4 2|b:3 5"},
    };
    assert_readings(cases, COUNT(cases));
}

static void gaps_and_words(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"t,a\n1,NA\n2,nan\n3,N/A\n4,\n5,#N/A\n6,-\n7,\"\"\n8\n9,0\n",
         "t:1 2 3 4 5 6 7 8 9|a:_ _ _ _ _ _ _ _ 0"},
        {"t\ta\tb\n1\t\t3\n\t5\t6\n", "t:1 _|a:_ 5|b:3 6"},
        {"t,a\n#N/A,1\n2,3\n", "t:_ 2|a:1 3"},
        {"t,a\n1,2\n#DIV/0!,3\n#m/s,4\n", "t:1 '#DIV/0!'|a:2 3"},
        {"site,n\nnorth,1\nsouth,2\n", "site:'north' 'south'|n:1 2"},
        {"t,a\n1,1O\n2,inf\n3,1e101\n4,0x10\n5,1e100\n",
         "t:1 2 3 4 5|a:'1O' 'inf' '1e101' '0x10' 1e+100"},
    };
    assert_readings(cases, COUNT(cases));
}

static void any_number_settles_the_decimal_mark(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"t;a\n1;1.234\n2;0,5\n", "t:1 2|a:1234 0.5"},
        {"t;a\n1;1.234\n2;0.5\n", "t:1 2|a:1.234 0.5"},
        {"t;a\n1;1,234\n2;0,125\n", "t:1 2|a:1.234 0.125"},
        {"t;a\n1;1,234\n2;1,234,567\n", "t:1 2|a:1234 1234567"},
        {"t;a\n1;1.234,5\n2;12 345\n3;1'000\n", "t:1 2 3|a:1234.5 12345 1000"},
        {"t,a\n0.5,\"1,234\"\n", "t:0.5|a:1234"},
        {"t,a\n1,1.234\n", "t:1|a:1.234"},
        {"t a\n1 1.234\n", "t:1|a:1.234"},
    };
    assert_readings(cases, COUNT(cases));
}

static void numbers_are_rounded_as_the_compiler_does(void **state) {
    (void)state;
    static const double values[] = {0.1, 0.3, 123456.789012345, 0.12345678901234568, 1e23, 5e-324};
    Table table;
    Error error;
    assert_true(read_text(
        &table, "a\n0.1\n0.3\n123456.789012345\n0.12345678901234568\n1e23\n5e-324\n", &error));
    assert_memory_equal(table.columns->values, values, sizeof values);
    table_free(&table);
}

/* 2024 and 2000 are leap years, and 1900 is not. */
static void dates_count_as_days(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"d,a\n2024-02-28,1\n2024-03-01,2\n2025-02-28,3\n", "d:0 2 366|a:1 2 3"},
        {"d,a\n1900/02/28,1\n1900/03/01,2\n2000/03/01,3\n", "d:0 1 36526|a:1 2 3"},
        {"d,a\n2023-12-31 06:00,1\n2024-01-01T12:00:00Z,2\n", "d:0.25 1.5|a:1 2"},
        {"d\n1/2/2024\n1/13/2024\n", "d:0 11"},
        {"d\n1/2/24\n13/2/24\n", "d:0 12"},
        {"d\n1/2/2024\n1/3/2024\n", "d:'1/2/2024' '1/3/2024'"},
        {"d,a\n1/13/2024 6:00 PM,1\n1/14/2024 12:00:00 AM,2\n", "d:0.75 1|a:1 2"},
        {"d,a\n28.02.2024,1\n1-Mar-24,2\n2 March 2024,3\n", "d:0 2 3|a:1 2 3"},
        {"d,a\n2024 Jan,1\n2024-02,2\nMar 2024,3\nApr-24,4\n", "d:0 31 60 91|a:1 2 3 4"},
        {"d,a\n2024-01-01 09:00:00+03:00,1\n2024-01-01T06:00:00.000-0600,2\n", "d:0.25 0.5|a:1 2"},
        {"d,a\n2023-02-28,1\n2023-02-29,2\n2023-03-01 25:00,3\n7,4\n",
         "d:0 '2023-02-29' '2023-03-01 25:00' '7'|a:1 2 3 4"},
    };
    assert_readings(cases, COUNT(cases));
}

static void what_is_unclear_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"t;a\n1;2\n2;1.234\n", "a.csv:3: the mark in '1.234' could set off decimals or thousands"},
        {"t,a\n1,\"1,234\"\n", "a.csv:2: the mark in '1,234' could"},
        {"t;a\n1;2.5\n2;3,5\n", "a.csv:3: '3,5' has a decimal comma, but '2.5' on line 2"},
        {"length\n1,5\n2,25\n3\n", "a.csv:2: the comma could separate two columns or set off"},
        {"t,a\n1,2\n2,3,5\n", "a.csv:3: this row has 3 fields, and the header on line 1 has 2"},
        {"t a b\n1 2 3\n2 4\n", "a.csv:3: this row has 2 fields, and the header on line 1 has 3"},
        {"t,a\n1,2\n2,\"3\n4,5\n", "a.csv:3: a quote is never closed"},
        {"t,\"a\nb\"\n\n1,2\n3,4,5\n", "a.csv:5: this row has 3 fields"},
        {"t,L\xe4nge\n1,2\n", "a.csv:1: this is not UTF-8"},
        {"t,a\33[2J\n1,2\n", "a.csv:1: the text holds the control character U+001B"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_contains(reading_of(cases[i][0]), cases[i][1]);
    }
}

static void keep_warning(void *context, const char *text) {
    buffer_add(context, text);
}

static void a_note_among_the_rows_is_left_out_with_a_warning(void **state) {
    (void)state;
    static Buffer warnings;
    warnings_divert(keep_warning, &warnings);
    assert_string_equal(reading_of("t,a\n1,2\nnew net from here\n3,4\n"), "t:1 3|a:2 4");
    assert_contains(warnings.bytes, "a.csv:3: this line is taken for a note");
}

static void a_table_has_at_most_2000_columns(void **state) {
    (void)state;
    Table table;
    Error error;
    assert_true(read_text(&table, scratch_repeat("7,", 2000), &error));
    assert_int_equal(table.column_count, 2000);
    table_free(&table);
    assert_contains(reading_of(scratch_repeat("7,", 2001)),
                    "a.csv:1: a table may have at most 2000");
}

/* Past the rows that decide the layout, and past several growths of the columns. */
static void late_words_and_columns_keep_their_rows(void **state) {
    (void)state;
    Table table;
    Error error;
    const char *rows = scratch_repeat("1,2\n", 500);
    assert_true(read_text(&table, scratch_print("%s3,x,4\n%s", rows, rows), &error));
    assert_int_equal(table.row_count, 1001);
    assert_string_equal(table_word(&table, 1, 500), "x");
    assert_null(table_word(&table, 1, 1000));
    assert_true(table.columns[2].values[500] == 4 && table.columns[2].number_count == 1);
    assert_true(isnan(table.columns[2].values[0]) && isnan(table.columns[2].values[1000]));
    assert_false(table_check_numbers(&table, 1, &error));
    assert_contains(error.text, "a.csv:501: 'x' under 'column 2' is not a number");
    table_free(&table);
}

static void a_column_is_named_by_number_or_by_a_unique_start(void **state) {
    (void)state;
    static const struct {
        const char *name;
        uint32_t column;
        const char *message;
    } cases[] = {
        {"1", 0, NULL},
        {"4", 3, NULL},
        {"HARE", 1, NULL},
        {"hares", 2, NULL},
        {"l", 3, NULL},
        {"ha", NONE, "a.csv:2: 'ha' could be column 2 (Hare) or 3 (Hares seen)"},
        {"lynks", NONE, "a.csv:2: unknown column 'lynks'"},
        {"0", NONE, "unknown column '0'"},
        {"5", NONE, "1 Year, 2 Hare, 3 Hares seen, 4 Lynx"},
        {"", NONE, "unknown column"},
    };
    Table table;
    Error error;
    assert_true(read_text(&table, "Furs\nYear,Hare,Hares seen,Lynx\n1,2,3,4\n", &error));
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(table_find(&table, cases[i].name, &error), cases[i].column);
        if (cases[i].message) {
            assert_contains(error.text, cases[i].message);
        }
    }
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(one_table_in_many_forms),
        scratch_test(headers_and_units),
        scratch_test(gaps_and_words),
        scratch_test(any_number_settles_the_decimal_mark),
        scratch_test(numbers_are_rounded_as_the_compiler_does),
        scratch_test(dates_count_as_days),
        scratch_test(what_is_unclear_is_refused_with_its_line),
        scratch_test(a_note_among_the_rows_is_left_out_with_a_warning),
        scratch_test(a_table_has_at_most_2000_columns),
        scratch_test(late_words_and_columns_keep_their_rows),
        scratch_test(a_column_is_named_by_number_or_by_a_unique_start),
    };
    return cmocka_run_group_tests_name("table", tests, NULL, NULL);
}
