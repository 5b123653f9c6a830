/* Recording, and the memory that rewinding and saving take on screen. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static void write_script(const char *path, const char *start, const char *repeated, uint32_t times,
                         const char *end) {
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fputs(start, file);
    for (uint32_t i = 0; i < times; i++) {
        fputs(repeated, file);
    }
    fputs(end, file);
    fclose(file);
}

static void record_a_minute(const char *size) {
    double seconds[3];
    for (size_t i = 0; i < COUNT(seconds); i++) {
        seconds[i] = run_program("record minute.script -o minute.cast --size %s", size).wall;
    }
    figure_at_most("to record a minute", median(seconds, COUNT(seconds)), "s", 3);
}

/* Twelve minutes fill the keyframes, and the feeding all but fills the journal. At 64 times they
 * last long enough for an automatic save, and the chooser then opens each earlier one. */
void bench_record(void) {
    static const uint16_t sizes[][2] = {{80, 24}, {200, 50}};
    write_script("minute.script", "seed 1\nrun 1m\n", "", 0, "");
    write_script("full.script", "seed 1\nspeed 64\n", "feed at 1,1 radius 1\nrun 10steps\n", 2150,
                 "rewind 3m\nrun 3m\nshow scenarios\nhold 1s\nquit\n");
    for (size_t i = 0; i < COUNT(sizes); i++) {
        char size[16];
        print_to(size, sizeof size, "%ux%u", sizes[i][0], sizes[i][1]);
        printf(" %s\n", size);
        record_a_minute(size);
        const Cost cost = run_on_screen("termarium --script full.script", sizes[i][0], sizes[i][1]);
        figure_at_most("resident on screen, with the rewind budget full", cost.megabytes, "MB", 6);
    }
}

void bench_pictures(void) {
    const Cost brief = run_program("record valley --seed 1 --for 30s -o valley.gif");
    struct stat file = {0};
    stat("valley.gif", &file);
    figure_at_most("a GIF of 30 s of valley at 80x24", (double)file.st_size / 1e6, "MB", 5);
    figure_at_least("recording it, against playing it", 30 / brief.wall, "times", 5);
    figure("resident", brief.megabytes, "MB");
    figure_at_most("resident for a GIF of 2 minutes",
                   run_program("record valley --seed 1 --for 2m -o valley.gif").megabytes, "MB",
                   1.1 * brief.megabytes);
}
