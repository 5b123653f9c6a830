/* Creatures that are large enough to be drawn as their bodies, with their names. */
#include "layers.h"

enum { SMALLEST_BODY = 5 /* rows */, MOST_SPINNING = 12 };

int32_t body_rows(const Scene *scene, const Viewport *viewport) {
    const World *world = scene_world(scene);
    if (!world->model->genetics) {
        return 0;
    }
    const double dots_a_unit =
        sqrt(viewport->scale_x * world->space.ticks_x * viewport->scale_y * world->space.ticks_y);
    const double rows = world->model->genetics->body_radius *
                        scene_display(scene, DISPLAY_BODY_SIZE) * dots_a_unit / 2;
    return rows < SMALLEST_BODY - 0.5 ? 0 : (int32_t)MIN(rows + 0.5, viewport->field.height);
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

/* A name that would touch an earlier one is left out. That of the inspected comes first. */
static void draw_names(const Scene *scene, const Viewport *viewport, int32_t rows, SortKey *shown,
                       uint32_t count, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Rect field = viewport->field;
    for (uint32_t i = 0; i < count; i++) {
        shown[i].value = shown[i].value == scene->focus.inspected ? 0 : shown[i].value;
    }
    sort_by_key(shown, count);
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

/* In the order of their ids, so that two that overlap do not flicker. Only a few at a time turn. */
void draw_bodies(const Scene *scene, const Viewport *viewport, int32_t rows, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Population *population = world_creatures(world);
    SortKey shown[BODY_IMAGE_SLOTS];
    uint32_t count = 0;
    Dot dot = {0};
    for (uint32_t i = 0; i < population->count && count < COUNT(shown); i++) {
        if (viewport_project(viewport, population_at(population, i)->item.place, &dot)) {
            shown[count++] = (SortKey){population_at(population, i)->item.id, i};
        }
    }
    sort_by_key(shown, count);
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = population_at(population, shown[i].index);
        const CreatureInfo creature = creature_info(world, animal);
        BodyImage image = creature_image(&creature, creature.id, RESTING_POSE);
        image.pose.turn = (double)creature.id + (count <= MOST_SPINNING ? 0.08 * animal->age : 0);
        viewport_project(viewport, animal->item.place, &dot);
        draw_body_image(scene->images, canvas, image, body_rect(dot, rows), viewport->field);
    }
    draw_names(scene, viewport, rows, shown, count, canvas);
}
