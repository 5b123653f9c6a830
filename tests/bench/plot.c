/* The time and memory that a long table takes to plot, and that both grow with its length. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 5, MILLION = 1000000 };

/* Two waves with a period of 5,000 rows, and a ripple that stands in for noise. */
static void write_table(uint32_t rows) {
    FILE *file = fopen("long.csv", "w");
    if (!file) {
        perror("long.csv");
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

static Cost cost_with(const char *options) {
    Cost best = {.wall = HUGE_VAL};
    for (size_t i = 0; i < ROUNDS; i++) {
        const Cost cost = run_program("plot long.csv%s", options);
        best = cost.wall < best.wall ? cost : best;
    }
    return best;
}

void bench_plot(void) {
    write_table(MILLION);
    const Cost text = cost_with("");
    figure_at_most("a million rows of three numbers, as text", text.wall, "s", 1.2);
    figure_at_most("as SVG", cost_with(" -o long.svg").wall, "s", 1.2);
    figure_at_most("with --cycle", cost_with(" --cycle").wall, "s", 1.2);
    figure("resident", text.megabytes, "MB");

    write_table(4 * MILLION);
    const Cost longer = cost_with("");
    figure_at_most("four million, against one: time", longer.wall / text.wall, "times", 5);
    figure_at_most("memory", longer.megabytes / text.megabytes, "times", 5);
}
