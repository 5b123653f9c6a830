#include "trails.h"

#include "gfx/marker.h"

enum { TRAIL_SECONDS = 8, FOOTPRINTS_A_SECOND = 15, SHORTEST_TRAIL = 8 };

void trails_record(Trails *trails, const World *world) {
    const Model *model = world->model;
    if (world->step % MAX(model->steps_per_second / FOOTPRINTS_A_SECOND, 1) != 0) {
        return;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const Population *population = &world->populations[s];
        /* In a crowd, only some animals leave a trail, and always the same ones. */
        const uint32_t one_in = population->count * SHORTEST_TRAIL / FOOTPRINTS_MAX + 1;
        for (uint32_t i = 0; i < population->count; i++) {
            const Item *item = &population_at(population, i)->item;
            if (item->id % one_in == 0) {
                trails->prints[trails->count++ % FOOTPRINTS_MAX] =
                    (Footprint){item->place, (uint32_t)world->step, s};
            }
        }
    }
}

void trails_draw(const Trails *trails, const World *world, const Viewport *viewport,
                 Canvas *canvas) {
    const uint32_t lifetime = TRAIL_SECONDS * world->model->steps_per_second;
    Style styles[SPECIES_MAX];
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        styles[s] = species_marker(&canvas->look, world, s).faint;
    }
    for (uint64_t i = trails->count - MIN(trails->count, FOOTPRINTS_MAX); i < trails->count; i++) {
        const Footprint *print = &trails->prints[i % FOOTPRINTS_MAX];
        Dot dot;
        if ((uint32_t)world->step - print->step > lifetime ||
            !viewport_project(viewport, print->place, &dot)) {
            continue;
        }
        canvas_dot_or(canvas, dot, '\'', styles[print->species]);
    }
}
