#include "sightings.h"

#include "ui/field/layers.h"

#include <stdlib.h>
#include <string.h>

#define MEMORY_SECONDS 0.6

/* In columns from an animal's middle. A row is two columns high. */
enum { SMALL_RADIUS = 2, LARGE_RADIUS = 6, SLACK = 2, MARGIN = LARGE_RADIUS };

static double time_now(const Scene *scene) {
    return scene->ui->clock ? scene->ui->clock() : scene->playback.clock;
}

/* NULL outside the area. */
static Sighting *sighting_at(const Sightings *sightings, int32_t x, int32_t y) {
    const Rect area = sightings->area;
    return rect_holds(area, x, y) ? &sightings->cells[(y - area.y) * area.width + x - area.x]
                                  : NULL;
}

static Sighting *sighting_of(const Sightings *sightings, const Viewport *viewport, Place place,
                             bool sprite) {
    if (sprite) {
        HalfCell middle;
        return viewport_near(viewport, place, &middle)
                   ? sighting_at(sightings, middle.x, middle.y / 2)
                   : NULL;
    }
    Dot dot;
    return viewport_project(viewport, place, &dot) ? sighting_at(sightings, dot.x / 2, dot.y / 4)
                                                   : NULL;
}

void sightings_forget(Sightings *sightings) {
    free(sightings->cells);
    *sightings = (Sightings){0};
}

void sightings_record(Sightings *sightings, const Scene *scene) {
    const World *world = scene_world(scene);
    const Viewport viewport = scene_viewport(scene);
    const Rect field = viewport.field;
    const Rect area = {field.x - MARGIN, field.y - MARGIN / 2, field.width + 2 * MARGIN,
                       field.height + MARGIN};
    if (!sightings->cells || memcmp(&area, &sightings->area, sizeof area) != 0) {
        free(sightings->cells);
        *sightings =
            (Sightings){area, allocate((size_t)area.width * (size_t)area.height, sizeof(Sighting))};
    }
    const double now = time_now(scene);
    const bool sprites = is_close_up(scene);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        for (uint32_t i = 0; i < world->populations[s].count; i++) {
            const Animal *animal = population_at(&world->populations[s], i);
            Sighting *cell = sighting_of(sightings, &viewport, animal->item.place, sprites);
            if (cell) {
                *cell = (Sighting){animal->item.id, now};
            }
        }
    }
}

const Animal *sightings_pick(Sightings *sightings, const Scene *scene, Gesture mouse) {
    const Viewport viewport = scene_viewport(scene);
    const int32_t sprite = close_up_size(scene) == SPRITE_LARGE ? LARGE_RADIUS : SMALL_RADIUS;
    const int32_t reach = SLACK + (is_close_up(scene) ? sprite : body_rows(scene, &viewport));
    const double now = time_now(scene);
    const Animal *nearest = NULL;
    double least = HUGE_VAL;
    sightings_record(sightings, scene); /* a pause draws no frames */
    for (int32_t down = -reach / 2; down <= reach / 2; down++) {
        for (int32_t across = -reach; across <= reach; across++) {
            const Sighting *seen = sighting_at(sightings, mouse.x + across, mouse.y + down);
            if (!seen || !seen->id || now - seen->time > MEMORY_SECONDS) {
                continue;
            }
            const Animal *animal = world_find(scene_world(scene), seen->id).animal;
            const double age = now - seen->time; /* under 1, so it only settles ties */
            const double miss = across * across + 4 * down * down + age;
            if (animal && miss < least) {
                least = miss;
                nearest = animal;
            }
        }
    }
    return nearest;
}
