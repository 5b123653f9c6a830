/* The time and memory that a long table takes to plot, and that both grow with its length. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 3, MILLION = 1000000 };

/* Two waves with a period of 5,000 rows, and a ripple that stands in for noise. */
static void write_table(const char *path, uint32_t rows) {
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fputs("day,hares,lynx\n", file);
    for (uint32_t row = 0; row < rows; row++) {
        const double angle = 2 * M_PI * row / 5000;
        const double ripple = (double)((uint64_t)row * row % 1009) / 100;
        fprintf(file, "%.1f,%.2f,%.2f\n", row / 10.0, 300 + 200 * cos(angle) + ripple,
                90 + 50 * sin(angle) - ripple);
    }
    fclose(file);
}

void bench_plot(void) {
    enum { TEXT, SVG, CYCLE, LONGER, PLOTS };
    static const char *const commands[PLOTS] = {
        "termarium plot long.csv", "termarium plot long.csv -o long.svg",
        "termarium plot long.csv --cycle", "termarium plot longer.csv"};
    Cost costs[PLOTS];
    write_table("long.csv", MILLION);
    write_table("longer.csv", 4 * MILLION);
    run_by_turns(commands, PLOTS, ROUNDS, costs);
    figure_at_most("a million rows of three numbers, as text", costs[TEXT].wall, "s", 1.2);
    figure_at_most("as SVG", costs[SVG].wall, "s", 1.2);
    figure_at_most("with --cycle", costs[CYCLE].wall, "s", 1.2);
    figure("resident", costs[TEXT].megabytes, "MB");
    figure_at_most("four million, against one: time", costs[LONGER].wall / costs[TEXT].wall,
                   "times", 5);
    figure_at_most("memory", costs[LONGER].megabytes / costs[TEXT].megabytes, "times", 5);
}
