/* Recording, and the memory that rewinding and saving take on screen. */
#include "screen.h"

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

/* Twelve minutes fill the keyframes, and the feeding all but fills the journal. At 64 times they
 * last long enough for an automatic save, and the chooser then opens each earlier one. */
void bench_record(void) {
    static const uint16_t sizes[][2] = {{80, 24}, {200, 50}};
    write_script("minute.script", "seed 1\nrun 1m\n", "", 0, "");
    write_script("full.script", "seed 1\nspeed 64\n", "feed at 1,1 radius 1\nrun 10steps\n", 2150,
                 "rewind 3m\nrun 3m\nshow scenarios\nhold 1s\nquit\n");
    Watch full[COUNT(sizes)];
    for (size_t i = 0; i < COUNT(sizes); i++) {
        full[i] =
            watch_start((Screen){"termarium --script full.script", sizes[i][0], sizes[i][1], 0, 0});
    }
    double megabytes[COUNT(sizes)];
    for (size_t i = 0; i < COUNT(sizes); i++) {
        megabytes[i] = watch_finish(full[i]).cost.megabytes;
    }
    for (size_t i = 0; i < COUNT(sizes); i++) {
        char command[96];
        print_to(command, sizeof command,
                 "termarium record minute.script -o minute.cast --size %ux%u", sizes[i][0],
                 sizes[i][1]);
        printf(" %ux%u\n", sizes[i][0], sizes[i][1]);
        figure_at_most("to record a minute", median_cost(command, 3).wall, "s", 3);
        figure_at_most("resident on screen, with the rewind budget full", megabytes[i], "MB", 6);
    }
}

void bench_pictures(void) {
    const Cost brief = median_cost("termarium record valley --seed 1 --for 30s -o valley.gif", 3);
    struct stat file = {0};
    stat("valley.gif", &file);
    figure_at_most("a GIF of 30 s of valley at 80x24", (double)file.st_size / 1e6, "MB", 5);
    figure_at_least("recording it, against playing it", 30 / brief.wall, "times", 5);
    figure("resident", brief.megabytes, "MB");
    figure_at_most("resident for a GIF of 2 minutes",
                   run_command("termarium record valley --seed 1 --for 2m -o valley.gif").megabytes,
                   "MB", 1.1 * brief.megabytes);
}

/* With --save, a run keeps its past for rewinding, as one on screen does. */
void bench_day(void) {
    const Child shorter =
        start_command("termarium run radiation --seed 1 --for 6h --hash --save 6.save");
    const Cost late =
        run_command("termarium run radiation --seed 1 --for 24h --hash --save 24.save");
    const Cost early = await_child(shorter);
    figure("radiation, resident after 6 simulated hours", early.megabytes, "MB");
    figure_at_most("after 24", late.megabytes, "MB", MIN(10, 1.1 * early.megabytes));
}
