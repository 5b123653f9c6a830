/* What a solid and a portrait cost. */
#include "bench.h"
#include "ui/viewer.h"

#include <sys/stat.h>

enum { SEEDS = 15, FRAMES = 45, ZOOMS = 9, STL_HEADER = 84, STL_FACET = 50 };

static void bench_solids(void) {
    double thousands[SEEDS];
    double seconds[SEEDS];
    double megabytes = 0;
    for (int32_t i = 0; i < SEEDS; i++) {
        const Cost cost = run_command("termarium creature --seed %d -o body.stl", i + 1);
        struct stat file = {0};
        stat("body.stl", &file);
        thousands[i] = (double)(file.st_size - STL_HEADER) / STL_FACET / 1000;
        seconds[i] = cost.wall;
        megabytes = MAX(megabytes, cost.megabytes);
    }
    figure_at_least("a solid, median of 15 seeds: triangles", median(thousands, SEEDS), "k", 40);
    figure_at_most("a solid, median time to a written file", 1e3 * median(seconds, SEEDS), "ms",
                   130);
    figure_at_most("a solid, most resident", megabytes, "MB", 50);
}

/* The full-screen viewer's median over a whole turn, from the genome to the cells. */
static double frame_milliseconds(const CreatureInfo *creature, const Setup *setup, int32_t colours,
                                 int32_t zooms) {
    Viewer *viewer = viewer_create(creature, setup, 1, false);
    Ui *ui = viewer_ui(viewer);
    Canvas canvas = {0};
    ui->abilities = (Abilities){.repertoire = REPERTOIRE_UNICODE, .colours = colours};
    canvas_resize(&canvas, 200, 50);
    for (int32_t i = 0; i < zooms; i++) {
        ui->type->handle(ui, (Gesture){.key = 'z'});
    }
    double times[FRAMES];
    for (size_t i = 0; i < FRAMES; i++) {
        const double started = cpu_seconds();
        ui_advance(ui, 0.2, 0);
        ui_draw(ui, &canvas);
        times[i] = 1e3 * (cpu_seconds() - started);
    }
    canvas_free(&canvas);
    viewer_destroy(viewer);
    return median(times, FRAMES);
}

/* Every gene at the top of its natural range gives the most parts, and the longest and thickest. */
static void bench_portrait(void) {
    Setup setup;
    setup_reset(&setup, model_with_genomes());
    CreatureInfo creature = {.model = setup.model, .name = "Heaviest"};
    numbers_reset(&setup.model->genetics->table, creature.genome.genes);
    for (uint32_t i = 0; i < setup.model->trait_count; i++) {
        creature.genome.genes[i] = setup.model->traits[i].high;
    }
    figure_at_most("a portrait filling 200x50, heaviest genome",
                   frame_milliseconds(&creature, &setup, 256, 0), "ms", 10);
    figure_at_most("the same in braille", frame_milliseconds(&creature, &setup, 0, 0), "ms", 10);
    double slowest = 0;
    for (int32_t zooms = 1; zooms <= ZOOMS; zooms++) {
        slowest = fmax(slowest, frame_milliseconds(&creature, &setup, 256, zooms));
    }
    figure_at_most("the same in half blocks, at its slowest zoom", slowest, "ms", 25);
}

void bench_bodies(void) {
    bench_solids();
    bench_portrait();
}
