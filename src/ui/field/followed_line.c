#include "followed_line.h"

#include "ui/panels/widgets.h"

#include <inttypes.h>

enum { WIDEST_GAUGE = 20, NARROWEST_GAUGE = 5, ROOM_FOR_WORDS = 44 };

static Rect put_name(const World *world, AnimalRef ref, Canvas *canvas, Rect line) {
    const Marker marker = species_marker(&canvas->look, world, ref.species);
    if (line.width > 0) {
        canvas_put(canvas, line.x, line.y, marker.glyph, marker.style);
    }
    line = rect_line(line, 0, 2);
    if (world->model->genetics) {
        const CreatureInfo creature = creature_info(world, ref.animal);
        return text_put(canvas, line, creature.name, creature_style(&creature, canvas));
    }
    return text_print(canvas, line, marker.style, "%s %" PRIu64,
                      world->model->species[ref.species].name, ref.animal->item.id);
}

static void put_doing(const World *world, AnimalRef ref, Canvas *canvas, Rect line) {
    const Engine *engine = world->model->engine;
    const AnimalRef other =
        world_find(world, engine->web ? engine->web->opponent(world, ref.species, ref.animal) : 0);
    line = put_name(world, ref, canvas, line);
    if (!other.animal) {
        text_print(canvas, line, ink(canvas, INK_TEXT), " is %s",
                   engine->activities[ref.animal->activity]);
        return;
    }
    const bool chasing = engine->moods[ref.animal->activity] == MOOD_CHASING;
    line = text_put(canvas, line, chasing ? " is chasing " : " is fleeing from ",
                    ink(canvas, INK_TEXT));
    put_name(world, other, canvas, line);
}

void draw_followed_line(const Scene *scene, Canvas *canvas) {
    const World *world = scene_world(scene);
    const AnimalRef ref = world_find(world, scene->focus.following ? scene->focus.inspected : 0);
    if (!ref.animal || scene->focus.cursor_shown) { /* then the rule is the brush's */
        return;
    }
    Rect line = rect_inset(scene->layout.rule, 1, 0);
    canvas_fill(canvas, scene->layout.rule, ' ', ink(canvas, INK_TEXT));
    const int32_t width = MIN(line.width - ROOM_FOR_WORDS - text_width(" energy "), WIDEST_GAUGE);
    if (width >= NARROWEST_GAUGE) {
        const double full = world->settings.values[world->model->species[ref.species].full];
        line.width -= width;
        draw_gauge(canvas, (Rect){line.x + line.width, line.y, width, line.height},
                   energy_amount(ref.animal->energy) / MAX(full, 1),
                   species_marker(&canvas->look, world, ref.species).style);
        line = text_right(canvas, line, " energy ", ink(canvas, INK_QUIET));
    }
    put_doing(world, ref, canvas, line);
}
