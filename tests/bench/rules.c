/* What rules and formulas cost. */
#include "base/hash.h"
#include "base/setting.h"
#include "screen.h"

#include <stdio.h>

enum { SIDE = 256, TILES = SIDE * SIDE, COUNTED_STEPS = 100, TIMED_STEPS = 1500, ROUNDS = 5 };

static const char life[] = "[scenario]\nmodel = web\n[world]\nwidth = 2048\nheight = 2048\n"
                           "[cell]\nlike = layer\nstart = random() < 0.3\nlet n = around(cell)\n"
                           "rule live = cell = n = 3 or (cell and n = 2)\n";

/* Each gives the standard value, so that the run is the same, but cannot be worked out ahead. */
static const char formulas[] = "[scenario]\nbase = ecosystem\n"
                               "[prey]\nspeed = if energy > 0 then 48 else 20\n"
                               "birth_rate = if age >= 0 then 0.22 else 0\n"
                               "[predator]\nburn = min(1.7, 2 + energy / 100)\n";

static const char herd[] = "[scenario]\nmodel = web\n[world]\nslider size = 1\n"
                           "width = 2000 * sqrt(size)\nheight = 2000 * sqrt(size)\n"
                           "[scent]\nlike = layer\nspread = 1\nfade = 0.2\n"
                           "[walker]\nlike = animal\nstart = 5000 * size\ncap = none\n"
                           "rule mark = scent += dt\nrule seek = go toward scent by 0.1\n"
                           "rule shy = if count(walker within 12) > 1 then turn normal(30)\n";

static const char *const worlds[] = {"ants",    "slime",      "fire",    "fireflies",
                                     "moths",   "daisyworld", "fishery", "yellowstone",
                                     "islands", "sex-ratio"};

/* The same game as anyone would write it, on a wrapping grid. */
static double plain_life_seconds(void) {
    static uint8_t grids[2][SIDE][SIDE];
    for (uint32_t i = 0; i < TILES; i++) {
        grids[0][i / SIDE][i % SIDE] = stir(1, i) % 10 < 3;
    }
    const double start = cpu_seconds();
    for (uint32_t step = 0; step < TIMED_STEPS; step++) {
        uint8_t(*now)[SIDE] = grids[step % 2];
        for (uint32_t y = 0; y < SIDE; y++) {
            const uint8_t *above = now[(y + SIDE - 1) % SIDE];
            const uint8_t *below = now[(y + 1) % SIDE];
            for (uint32_t x = 0; x < SIDE; x++) {
                const uint32_t left = (x + SIDE - 1) % SIDE;
                const uint32_t right = (x + 1) % SIDE;
                const int32_t n = above[left] + above[x] + above[right] + now[y][left] +
                                  now[y][right] + below[left] + below[x] + below[right];
                grids[1 - step % 2][y][x] = (uint8_t)((n == 3) | (now[y][x] & (n == 2)));
            }
        }
    }
    const volatile uint8_t used = grids[0][1][1];
    (void)used;
    return cpu_seconds() - start;
}

/* Without those of starting. */
static double instructions(const char *build, const char *world, int32_t steps) {
    char words[2 * NAME_TEXT];
    print_to(words, sizeof words, "run %s --seed 1 --hash --for %dsteps", world, steps);
    const double all = count_instructions(build, words);
    print_to(words, sizeof words, "run %s --seed 1 --hash --for 0", world);
    return all - count_instructions(build, words);
}

static void time_life(void) {
    double ours[ROUNDS];
    double plain[ROUNDS];
    save_text("life.ini", life);
    for (size_t i = 0; i < ROUNDS; i++) {
        ours[i] = run_command("termarium run life.ini --hash --for %dsteps", TIMED_STEPS).cpu;
        plain[i] = plain_life_seconds();
    }
    puts(" Life on 256 x 256 tiles");
    figure_at_most("instructions for each tile and step",
                   instructions(program(), "life.ini", COUNTED_STEPS) / COUNTED_STEPS / TILES, "",
                   35);
    figure("time for each", 1e9 * median(ours, ROUNDS) / TIMED_STEPS / TILES, "ns");
    figure_at_most("the same, against a plain C loop's",
                   median(ours, ROUNDS) / median(plain, ROUNDS), "times", 4);
}

static void count_formulas(void) {
    enum { STEPS = 900 };
    save_text("formulas.ini", formulas);
    const double plain = instructions(program(), "ecosystem", STEPS);
    puts(" ecosystem");
    figure_at_most("instructions with three formulas, against none",
                   instructions(program(), "formulas.ini", STEPS) / plain, "times", 1.2);
    if (baseline()) {
        figure_at_most("with none, against the baseline's",
                       plain / instructions(baseline(), "ecosystem", STEPS), "times", 1.03);
    }
}

static void time_growth(void) {
    Cost costs[2];
    save_text("herd.ini", herd);
    run_by_turns(
        (const char *[]){"termarium run herd.ini --seed 1 --hash --for 3 --set world.size=1",
                         "termarium run herd.ini --seed 1 --hash --for 3 --set world.size=10"},
        2, 3, costs);
    puts(" ten times 5,000 animals on 62,500 tiles");
    figure_at_most("time", costs[1].cpu / costs[0].cpu, "times", 13);
    figure_at_most("resident", costs[1].megabytes / costs[0].megabytes, "times", 10);
}

static void watch_worlds(void) {
    char commands[COUNT(worlds)][NAME_TEXT];
    Watch watches[COUNT(worlds)];
    for (size_t i = 0; i < COUNT(worlds); i++) {
        print_to(commands[i], sizeof commands[i], "termarium %s --seed 1 --fps 30", worlds[i]);
        watches[i] = watch_start((Screen){commands[i], 80, 24, 20, 0});
    }
    puts(" share of a core at 80x24 and 30 frames a second");
    for (size_t i = 0; i < COUNT(worlds); i++) {
        const Seen seen = watch_finish(watches[i]);
        figure_at_most(worlds[i], 100 * seen.cost.cpu / seen.cost.wall, "%", 5);
    }
}

void bench_rules(void) {
    time_growth();
    time_life();
    count_formulas();
    watch_worlds();
}
