/* Which columns `termarium plot` takes from other programs' tables, and what it says of them. */
#include "support/figure.h"

#include <math.h>
#include <string.h>

#define BEHAVIOR_SPACE                                                                             \
    "\"BehaviorSpace results (NetLogo 6.4.0)\"\n\"pond.nlogo\"\n\"first\"\n"                       \
    "\"03/04/2025 11:00:00:000 +0100\"\n\"min-pxcor\",\"max-pxcor\",\"min-pycor\",\"max-pycor\"\n" \
    "\"-5\",\"5\",\"-5\",\"5\"\n"

static const char *account_of(const char *csv, const char *options) {
    scratch_write("a.csv", csv);
    return program_output("plot a.csv -o a.svg %s 2>&1", options);
}

static void it_says_which_columns_it_took(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {",A,B\n0,5,1\n1,7,2\n2,12,4\n", "x is the row number; y is 'A', 'B'"},
        {",dose,a\n1,10,1\n2,20,5\n3,30,4\n", "x is 'dose'; y is 'a'"},
        {"pond,Woche,a,b\n3,1,5,1\n3,2,7,2\n", "x is 'Woche'; y is 'a', 'b'; not used: 'pond'"},
        {"id,year,a,b,c\n1,1990,5,1,1\n2,1991,7,2,3\n",
         "x is 'year'; y is 'a', 'b'; not used: 'id', 'c'"},
        {"a,b,Time_s\n5,1,0\n7,3,1\n2,2,2\n", "x is 'Time_s'; y is 'a', 'b'"},
        {"t,a,t,b\n0,5,0,1\n1,7,1,2\n,,2,3\n", "x is 't'; y is 'a', 'b'"},
        {",a\n2020-01-01,5\n2020-01-02,7\n", "x is 'column 1' in days since 2020-01-01; y is 'a'"},
        {"year,week,a\n1999,52,1\n2000,1,2\n",
         "x is 'year, week' in days since 1999-01-01; y is 'a'"},
        {"dose,days\n1,4\n2,6\n4,7\n", "x is 'dose'; y is 'days'"},
        {"year,month,a\n1999,12,1\n2000,1,2\n",
         "x is 'year, month' in days since 1999-12-01; y is 'a'"},
        {"a,date\n4,1/13/2021\n2,1/14/2021\n", "x is 'date' in days since 2021-01-13; y is 'a'"},
        {"date,a\nDec-62,4\nDec-68,5\nJan-69,2\n",
         "x is 'date' in days since 1962-12-01; y is 'a'"},
        {"date,a\nDec-24,4\nJan-25,2\n", "x is 'date' in days since 2024-12-01; y is 'a'"},
        {"date,a\nDec-2068,4\nJan-2069,2\n", "x is 'date' in days since 2068-12-01; y is 'a'"},
        {"RunId,Step,grow,a,b\n0,0,3,5,1\n0,1,3,6,2\n1,0,4,5,1\n1,1,4,8,3\n",
         "x is 'Step'; y is 'a', 'b'; rows differ by 'RunId'; not used: 'grow'"},
        {"Species,day,mass,n\nA,1,3,5\nB,1,4,6\nA,2,2,7\nB,2,1,8\n",
         "x is 'day'; y is 'n' where 'Species' is 'A', 'B'; not used: 'mass'"},
        {"Voles, by night; 1990 to 1992\n4\n9\n2\n",
         "x is the row number; y is 'Voles, by night; 1990 to 1992'"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_string_equal(account_of(cases[i][0], ""),
                            scratch_print("termarium: a.csv: %s\n", cases[i][1]));
    }
}

static void other_forms_give_the_same_curves(void **state) {
    (void)state;
    static const char *const tables[] = {
        ",A,B\n0,5,1\n1,9,2\n2,7,4\n",
        "t,kind,n\n0,A,5\n1,A,9\n2,A,7\n0,B,1\n1,B,2\n2,B,4\n",
        "\"\",\"variable\",\"t\",\"value\"\n1,A,2,7\n2,B,2,4\n3,A,0,5\n4,B,0,1\n5,A,1,9\n6,B,1,2\n",
        "d,A,B\n20231231,5,1\n20240101,9,2\n20240102,7,4\n",
        "d,A,B\n31-Dec-68,5,1\n1-Jan-69,9,2\n2-Jan-69,7,4\n",
        "Year,Month,Day,A,B\n2024,Feb,28,5,1\n2024,Feb,29,9,2\n2024,Mar,1,7,4\n",
        "Latitude,55.2\nDepth,3\n\nt,A,B\n0,5,1\n1,9,2\n2,7,4\n",
        BEHAVIOR_SPACE "[run number],[step],A,B\n1,0,5,1\n1,1,9,2\n1,2,7,4\n",
        "export-plot data\n\nMODEL SETTINGS\nrain\n3\n\npen name,mode\nA,0\nB,0\n\n"
        "\"\"\"A\"\"\",,,,\"\"\"B\"\"\"\nx,y,color,pen down?,x,y,color,pen down?\n"
        "0,5,15,true,0,1,25,true\n1,9,15,true,1,2,25,true\n2,7,15,true,2,4,25,true\n",
    };
    for (size_t i = 0; i < COUNT(tables); i++) {
        const char *svg = svg_of(tables[i], "");
        assert_curve(panel_of(svg, 0), 0, POINTS({0, 5}, {1, 9}, {2, 7}));
        assert_curve(panel_of(svg, 0), 1, POINTS({0, 1}, {1, 2}, {2, 4}));
        assert_contains(find_nth(svg, "\"bold\">A<", 0), "\"bold\">B<");
    }
}

/* The owls peak 3 weeks after the voles, every 12. */
static void a_long_table_has_the_cycle_of_its_species(void **state) {
    (void)state;
    Buffer csv = {0};
    buffer_add(&csv, "week,species,count\n0,Owl.,9\n");
    for (int32_t t = 0; t < 72; t++) {
        buffer_add(&csv, scratch_print("%d,owl,%.2f\n%d,vole,%.2f\n", t, 9 + 4 * sin(t * M_PI / 6),
                                       t, 50 + 30 * cos(t * M_PI / 6)));
    }
    scratch_write("a.csv", text_from(csv));
    Outcome outcome = program_run("plot a.csv --cycle --y vole,owl");
    assert_near(csv_value(outcome.out, 1, "period"), 12, 0.1);
    assert_near(csv_value(outcome.out, 1, "lag"), 3, 0.1);
    assert_null(strstr(outcome.err, "swapped"));
    outcome = program_run("plot a.csv --cycle --y count");
    assert_near(csv_value(outcome.out, 1, "lag"), 9, 0.1);
    assert_contains(outcome.err, "'Owl.' has few counts, and is left out");
    assert_contains(outcome.err, "before 'owl', so the columns look swapped");
}

static void a_time_of_day_joins_its_date(void **state) {
    (void)state;
    const char *csv = "Date,Time,a\n2024-02-01,0:00,5\n2024-02-01,12:00,9\n"
                      "2024-02-02,0:00,7\n2024-02-02,12:00,4\n";
    assert_contains(account_of(csv, ""), "x is 'Date, Time' in days since 2024-02-01; y is 'a'\n");
    assert_curve(panel_of(svg_of(csv, ""), 0), 0, POINTS({0, 5}, {0.5, 9}, {1, 7}, {1.5, 4}));
}

static void what_cannot_be_one_series_of_counts_is_refused(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"t,a\n1,5\n2,-999\n3,-2\n", "", "a.csv:3: -999 under 'a' cannot be a count"},
        {"t,a,b\n1,5,1\n2,6,-1\n", "--cycle", "a.csv:3: -1 under 'b' cannot be a count"},
        {"t,sp,n\n1,a,5\n1,b,-99\n2,a,6\n2,b,1\n", "", "a.csv:3: -99 under 'n'"},
        {",a,when\n1,5,01/02/2024\n2,3,01/03/2024\n", "", "could have the day or the month first"},
        {"a,b,date\n5,1,2024 Q1\n3,2,2024 Q2\n", "", "'2024 Q1' under 'date' cannot be read as"},
        {"site,t,a,b\nN,1,5,1\nN,2,6,2\nS,1,7,3\nS,2,8,4\n", "--cycle", "a series for each 'site'"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("a.csv", cases[i][0]);
        assert_failure(program_run("plot a.csv %s", cases[i][1]), 2, cases[i][2]);
    }
}

static void x_may_hold_any_number_of_names(void **state) {
    (void)state;
    Buffer csv = {0};
    buffer_add(&csv, "n,pond\n");
    for (int32_t i = 0; i < 300; i++) {
        buffer_add(&csv, scratch_print("%d,%dp\n", i, i));
    }
    assert_contains(svg_of(text_from(csv), "--x pond"), ">0p<");
}

static void labels_tell_totals_from_means(void **state) {
    (void)state;
    const char *run = program_output("run --seed 1 --for 1");
    assert_contains(svg_of(run, "--y prey_energy"), ">prey_energy (total energy)<");
    const char *sweep = "run,seed,prey_final,prey_mean,grass_mean,prey_eaten\n1,1,2,3,4,5\n";
    assert_contains(svg_of(sweep, "--y grass"), ">grass (mean count)<");
    assert_contains(svg_of(sweep, "--y prey_eaten"), ">prey_eaten (total)<");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_says_which_columns_it_took),
        scratch_test(other_forms_give_the_same_curves),
        scratch_test(a_long_table_has_the_cycle_of_its_species),
        scratch_test(a_time_of_day_joins_its_date),
        scratch_test(what_cannot_be_one_series_of_counts_is_refused),
        scratch_test(x_may_hold_any_number_of_names),
        scratch_test(labels_tell_totals_from_means),
    };
    return cmocka_run_group_tests_name("plot columns", tests, NULL, NULL);
}
