/* The program on a pty, beside cmatrix. All are mostly idle, so they run at once, under one load.
 */
#include "screen.h"

#include <stdio.h>

enum { ROUNDS = 3, SECONDS = 8, SLOW_SECONDS = 5, SLOW_RATE = 4000, FAIR_RATE = 100000 };

enum { CMATRIX, ECOSYSTEM, VALLEY, VALLEY_24BIT, WIDE_CMATRIX, WIDE_ECOSYSTEM, QUITTERS };
enum { AMBIENT = QUITTERS, AMBIENT_START, BREED, FOLLOWED, SCREENS };

static const Screen screens[SCREENS] = {
    [CMATRIX] = {"cmatrix", 80, 24, SECONDS, 0},
    [ECOSYSTEM] = {"termarium ecosystem.save", 80, 24, SECONDS, 0},
    [VALLEY] = {"termarium valley.save --colours 256", 80, 24, SECONDS, 0},
    [VALLEY_24BIT] = {"termarium valley.save --colours 24bit", 80, 24, SECONDS, 0},
    [WIDE_CMATRIX] = {"cmatrix", 200, 50, SECONDS, 0},
    [WIDE_ECOSYSTEM] = {"termarium ecosystem.save", 200, 50, SECONDS, 0},
    [AMBIENT] = {"termarium ambient --seed 1", 80, 24, SECONDS, 0},
    [AMBIENT_START] = {"termarium ambient --seed 1", 80, 24, 1, 0},
    [BREED] = {"termarium breed --seed 1", 120, 40, SECONDS, 0},
    [FOLLOWED] = {"termarium valley.save --script follow.script", 80, 24, SECONDS, FAIR_RATE},
};

enum { KILOBYTES, PERCENT, FRAMES, MEGABYTES, QUIT, MEASURES };

typedef double Rounds[SCREENS][MEASURES][ROUNDS];
typedef double Medians[SCREENS][MEASURES];

/* Ambient's first second is left out: making a map, once in minutes, would weigh too much. */
static void watch_all(Rounds rounds, size_t round) {
    Watch watches[SCREENS];
    Seen seen[SCREENS];
    for (size_t i = 0; i < SCREENS; i++) {
        watches[i] = watch_start(screens[i]);
    }
    for (size_t i = 0; i < SCREENS; i++) {
        seen[i] = watch_finish(watches[i]);
    }
    seen[AMBIENT].cost.cpu -= seen[AMBIENT_START].cost.cpu;
    seen[AMBIENT].cost.wall -= seen[AMBIENT_START].cost.wall;
    for (size_t i = 0; i < SCREENS; i++) {
        rounds[i][KILOBYTES][round] = seen[i].bytes / 1000;
        rounds[i][PERCENT][round] = 100 * seen[i].cost.cpu / seen[i].cost.wall;
        rounds[i][FRAMES][round] = seen[i].frames;
        rounds[i][MEGABYTES][round] = seen[i].cost.megabytes;
    }
}

/* Those on slow links are left to finish during later rounds: cmatrix takes long to quit. */
static void measure_all(Medians medians) {
    Rounds rounds = {0};
    Watch slow[QUITTERS][ROUNDS];
    for (size_t k = 0; k < (size_t)QUITTERS * ROUNDS; k++) {
        Screen screen = screens[k / ROUNDS];
        screen.seconds = SLOW_SECONDS;
        screen.rate = SLOW_RATE;
        slow[k / ROUNDS][k % ROUNDS] = watch_start(screen);
    }
    for (size_t round = 0; round < ROUNDS; round++) {
        watch_all(rounds, round);
    }
    for (size_t i = 0; i < SCREENS; i++) {
        for (size_t round = 0; i < QUITTERS && round < ROUNDS; round++) {
            rounds[i][QUIT][round] = watch_finish(slow[i][round]).quit;
        }
        for (size_t measure = 0; measure < MEASURES; measure++) {
            medians[i][measure] = median(rounds[i][measure], ROUNDS);
        }
    }
}

static void show_cmatrix(const char *title, const double *own) {
    printf(" %s\n", title);
    figure("sends", own[KILOBYTES], "kB/s");
    figure("share of a core", own[PERCENT], "%");
    figure("from q to the shell at 4 kB/s", own[QUIT], "s");
}

/* `share` is the most of cmatrix's bytes that it may send. */
static void show_scenario(const char *title, const double *own, const double *cmatrix,
                          double share) {
    printf(" %s\n", title);
    figure("sends", own[KILOBYTES], "kB/s");
    figure_at_most("the same, against cmatrix's", own[KILOBYTES] / cmatrix[KILOBYTES], "times",
                   share);
    figure_at_least("frames", own[FRAMES], "/s", 20);
    figure_at_most("resident", own[MEGABYTES], "MB", 7);
    figure_at_most("from q to the shell at 4 kB/s", own[QUIT], "s", 1);
    figure("share of a core", own[PERCENT], "%");
}

static void show_against(const double *own, const double *cmatrix, double target) {
    figure_at_most("the same, against cmatrix's", own[PERCENT] / cmatrix[PERCENT], "times", target);
}

void bench_terminal(void) {
    Medians all;
    save_text("follow.script", "follow hawk\nzoom 8\nrun 10m\n");
    await_child(start_warming("termarium", "ecosystem", "ecosystem"));
    await_child(start_warming("termarium", "valley", "valley"));
    measure_all(all);

    show_cmatrix("cmatrix at 80x24", all[CMATRIX]);
    show_scenario("ecosystem", all[ECOSYSTEM], all[CMATRIX], 0.7);
    show_against(all[ECOSYSTEM], all[CMATRIX], 1.2);
    show_scenario("valley", all[VALLEY], all[CMATRIX], 1);
    show_scenario("valley in 24 bits", all[VALLEY_24BIT], all[CMATRIX], 1.5);
    puts(" valley, following an animal at 8x on 100 kB/s");
    figure("sends", all[FOLLOWED][KILOBYTES], "kB/s");
    figure_at_least("frames", all[FOLLOWED][FRAMES], "/s", 20);
    puts(" ambient");
    figure("sends", all[AMBIENT][KILOBYTES], "kB/s");
    figure("resident", all[AMBIENT][MEGABYTES], "MB");
    figure("share of a core, after the first second", all[AMBIENT][PERCENT], "%");
    show_against(all[AMBIENT], all[CMATRIX], 1);

    show_cmatrix("cmatrix at 200x50", all[WIDE_CMATRIX]);
    show_scenario("ecosystem", all[WIDE_ECOSYSTEM], all[WIDE_CMATRIX], 0.7);
    show_against(all[WIDE_ECOSYSTEM], all[WIDE_CMATRIX], 1.2);

    puts(" breed at 120x40");
    figure_at_least("frames", all[BREED][FRAMES], "/s", 20);
    figure("share of a core", all[BREED][PERCENT], "%");
}
