/* Creatures drawn as their bodies, with their names. */
#include "layers.h"

#include <stdlib.h>

#define SWAY 0.4    /* radians from the pose that shows a body best */
#define CROWDED 0.5 /* the share of the field that enlarged bodies' rectangles may take */

enum { SMALLEST_BODY = 4 /* rows */, LARGEST_ENLARGED = 6, MOST_SPINNING = 12, MOST_NAMED = 24 };

static double rows_to_scale(const Scene *scene, const Viewport *viewport) {
    const World *world = scene_world(scene);
    const double dots_a_unit =
        sqrt(viewport->scale_x * world->space.ticks_x * viewport->scale_y * world->space.ticks_y);
    return world->model->genetics->body_radius * scene_display(scene, DISPLAY_BODY_SIZE) *
           dots_a_unit / 2;
}

/* Bodies too small to make out are enlarged, unless they would hide what the colours show. */
int32_t body_rows(const Scene *scene, const Viewport *viewport) {
    if (!scene_model(scene)->genetics) {
        return 0;
    }
    const int32_t height = viewport->field.height;
    const int32_t rows = (int32_t)MIN(rows_to_scale(scene, viewport) + 0.5, height);
    const bool enlarges = scene_display(scene, DISPLAY_BODY_SIZE) >= 1 &&
                          scene_display(scene, DISPLAY_COLOUR_BY) == COLOUR_BY_SPECIES &&
                          height >= 2 * SMALLEST_BODY;
    if (enlarges) {
        return MAX(rows, MIN(SMALLEST_BODY + height / 12, LARGEST_ENLARGED));
    }
    return rows > SMALLEST_BODY ? rows : 0;
}

/* Enlarged bodies would bury the field, and without colour they run together sooner. */
static uint32_t most_bodies(const Scene *scene, const Viewport *viewport, int32_t rows,
                            const Look *look) {
    if (rows > SMALLEST_BODY && rows_to_scale(scene, viewport) + 0.5 >= rows) {
        return BODY_IMAGE_SLOTS;
    }
    const double room = CROWDED * viewport->field.width * viewport->field.height /
                        (2 * rows * rows) / (look->colours < 256 ? 2 : 1);
    return look->slow ? 1 : (uint32_t)CLAMP(room, 1, BODY_IMAGE_SLOTS);
}

static Rect body_rect(Dot dot, int32_t rows) {
    return (Rect){dot.x / 2 - rows, dot.y / 4 - rows / 2, 2 * rows + 1, rows};
}

static bool touches_any(Rect label, const Rect *others, uint32_t count) {
    for (const Rect *other = others; other < others + count; other++) {
        if (other->y == label.y && other->x <= label.x + label.width &&
            label.x <= other->x + other->width) {
            return true;
        }
    }
    return false;
}

/* A name that would touch an earlier one is left out. */
static void draw_names(const Scene *scene, const Viewport *viewport, int32_t rows,
                       const SortKey *shown, uint32_t count, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Rect field = viewport->field;
    Rect labels[BODY_IMAGE_SLOTS];
    uint32_t placed = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = population_at(world_creatures(world), shown[i].index);
        const CreatureInfo creature = creature_info(world, animal);
        Dot dot = {0};
        viewport_project(viewport, animal->item.place, &dot);
        const int32_t width = text_width(creature.name);
        const Rect label = {CLAMP(dot.x / 2 - width / 2, field.x, field.x + field.width - width),
                            MIN(body_rect(dot, rows).y + rows, field.y + field.height - 1), width,
                            1};
        if (!touches_any(label, labels, placed)) {
            const Style style = creature_style(&creature, canvas);
            text_put(canvas, label, creature.name,
                     creature.id == scene->focus.inspected ? reversed(style) : style);
            labels[placed++] = label;
        }
    }
}

/* The eldest in view get the bodies, so that the choice changes seldom, and they lie on top. The
 * inspected counts as eldest. Only a few at a time turn. */
void draw_bodies(const Scene *scene, const Viewport *viewport, int32_t rows, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Population *population = world_creatures(world);
    SortKey *shown = allocate(population->count, sizeof *shown);
    uint32_t in_view = 0;
    Dot dot = {0};
    for (uint32_t i = 0; i < population->count; i++) {
        const Item *item = &population_at(population, i)->item;
        if (viewport_project(viewport, item->place, &dot)) {
            shown[in_view++] = (SortKey){item->id == scene->focus.inspected ? 0 : item->id, i};
        }
    }
    sort_by_key(shown, in_view);
    const uint32_t most = most_bodies(scene, viewport, rows, &canvas->look);
    const uint32_t count = MIN(in_view, most);
    for (uint32_t i = count; i-- > 0;) {
        const Animal *animal = population_at(population, shown[i].index);
        const CreatureInfo creature = creature_info(world, animal);
        BodyImage image = creature_image(&creature, creature.id, RESTING_POSE);
        image.pose.turn +=
            SWAY * sin((double)creature.id) + (in_view <= MOST_SPINNING ? 0.08 * animal->age : 0);
        image.on_ground = true;
        viewport_project(viewport, animal->item.place, &dot);
        draw_body_image(scene->images, canvas, image, body_rect(dot, rows), viewport->field);
    }
    const bool all_named = in_view <= MIN(most, MOST_NAMED) || most == BODY_IMAGE_SLOTS;
    draw_names(scene, viewport, rows, shown, all_named ? count : shown[0].value == 0, canvas);
    free(shown);
}
