/* Later layers cover earlier ones. */
#include "field.h"
#include "gfx/tint.h"

#define FLASH_SECONDS 0.6

enum { SMALLEST_BODY = 5 /* rows */, MOST_SPINNING = 12 };

static void draw_food(const World *world, uint32_t kind, const Viewport *viewport, Canvas *canvas) {
    const Food *food = &world->foods[kind];
    const Marker marker = food_marker(&canvas->look, world, kind);
    const Style style = marker.style;
    /* Without colour, a dot of food would pass for a braille animal. */
    const uint32_t glyph =
        canvas->look.dots && canvas->look.colours == 0 && marker.glyph == U'·' ? '+' : marker.glyph;
    for (uint32_t i = 0; i < food->count; i++) {
        Dot dot;
        if (food->growth[i] == 0 && viewport_project(viewport, food->sites[i].place, &dot)) {
            canvas_put(canvas, dot.x / 2, dot.y / 4, glyph, style);
        }
    }
}

static void draw_species(const World *world, uint32_t species, const Viewport *viewport,
                         Canvas *canvas) {
    const Population *population = &world->populations[species];
    const Species *kind = &world->model->species[species];
    const Genetics *genetics = world->model->genetics;
    const Marker marker = species_marker(&canvas->look, world, species);
    Style style = marker.style;
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        Dot dot;
        if (!viewport_project(viewport, animal->item.place, &dot)) {
            continue;
        }
        if (genetics) {
            const Genome genome = genetics->genome_of(animal);
            style = tint_style(&canvas->look, genetics->colour(&genome));
        }
        if (canvas->look.dots && kind->diet != HUNTER) {
            canvas_dot(canvas, dot.x, dot.y, style);
        } else {
            canvas_put(canvas, dot.x / 2, dot.y / 4, marker_glyph(&marker, animal->velocity),
                       style);
        }
    }
}

/* How many rows a body would take; 0 if that is too few to make one out. */
static int32_t body_rows(const Scene *scene, const Viewport *viewport) {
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
static void draw_names(const Scene *scene, const Viewport *viewport, int32_t rows, Ticket *shown,
                       uint32_t count, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Rect field = viewport->field;
    for (uint32_t i = 0; i < count; i++) {
        shown[i].lot = shown[i].lot == scene->view.inspected ? 0 : shown[i].lot;
    }
    tickets_sort(shown, count);
    Rect labels[SPRITE_SLOTS];
    uint32_t placed = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = population_at(&world->populations[0], shown[i].index);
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
                     creature.id == scene->view.inspected ? reversed(style) : style);
            labels[placed++] = label;
        }
    }
}

/* In the order of their ids, so that two that overlap do not flicker. Only a few at a time turn. */
static void draw_bodies(const Scene *scene, const Viewport *viewport, int32_t rows,
                        Canvas *canvas) {
    const World *world = scene_world(scene);
    const Population *population = &world->populations[0];
    Ticket shown[SPRITE_SLOTS];
    uint32_t count = 0;
    Dot dot = {0};
    for (uint32_t i = 0; i < population->count && count < COUNT(shown); i++) {
        if (viewport_project(viewport, population_at(population, i)->item.place, &dot)) {
            shown[count++] = (Ticket){population_at(population, i)->item.id, i};
        }
    }
    tickets_sort(shown, count);
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = population_at(population, shown[i].index);
        const CreatureInfo creature = creature_info(world, animal);
        Sprite sprite = {world->model->genetics, &creature.genome, creature.id, RESTING_POSE};
        sprite.pose.turn = (double)creature.id + (count <= MOST_SPINNING ? 0.08 * animal->age : 0);
        viewport_project(viewport, animal->item.place, &dot);
        draw_sprite(scene->sprites, canvas, sprite, body_rect(dot, rows), viewport->field);
    }
    draw_names(scene, viewport, rows, shown, count, canvas);
}

/* A spark that opens out on both sides, since the hunter still covers the spot itself. */
static void draw_flashes(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    const World *world = scene_world(scene);
    const double speed = MIN(scene_display(scene, DISPLAY_SPEED), 4);
    const double lifetime = FLASH_SECONDS * world->model->steps_per_second * speed;
    const Style style = ink(canvas, INK_STRONG);
    for (uint64_t back = 1; back <= MIN(world->event_count, EVENTS_KEPT); back++) {
        const Event *event = &world->events[(world->event_count - back) % EVENTS_KEPT];
        const double age = (double)(world->step - event->step) / lifetime;
        Dot dot;
        if (age >= 1 || !event->flash || !viewport_project(viewport, event->place, &dot)) {
            continue;
        }
        for (int32_t x = dot.x / 2 - 1; x <= dot.x / 2 + 1; x++) {
            if ((x == dot.x / 2 || age < 0.5) && rect_holds(viewport->field, x, dot.y / 4)) {
                canvas_put(canvas, x, dot.y / 4, U'✶', style);
            }
        }
    }
}

/* When zoomed in, only the walls that are in view. */
static void draw_walls(Rect stage, const Viewport *viewport, Canvas *canvas) {
    static const uint32_t heavy[] = {U'┏', U'┓', U'┗', U'┛', U'━', U'┃'};
    const Rect field = viewport->field;
    const int64_t last = SPACE_SPAN - viewport->span;
    const bool hidden[] = {viewport->top != 0, viewport->top != last, viewport->left != 0,
                           viewport->left != last};
    const Rect sides[] = {
        {stage.x, stage.y, stage.width, 1},
        {stage.x, field.y + field.height, stage.width, 1},
        {stage.x, stage.y, 1, stage.height},
        {field.x + field.width, stage.y, 1, stage.height},
    };
    canvas_frame(canvas, stage, heavy, ink(canvas, INK_QUIET));
    for (size_t i = 0; i < COUNT(sides); i++) {
        if (hidden[i]) {
            canvas_fill(canvas, sides[i], ' ', ink(canvas, INK_TEXT));
        }
    }
}

static void draw_cursor(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    Dot dot;
    if (scene->view.cursor_shown && !scene->view.following &&
        viewport_project(viewport, scene->view.cursor, &dot)) {
        const Cell *cell = canvas_cell(canvas, dot.x / 2, dot.y / 4);
        if (cell && cell->glyph == ' ') {
            canvas_put(canvas, dot.x / 2, dot.y / 4, '+', ink(canvas, INK_ACCENT));
        }
        canvas_highlight(canvas, dot.x / 2, dot.y / 4);
    }
}

static void draw_brackets(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    const Animal *animal = world_find(scene_world(scene), scene->view.inspected).animal;
    Dot dot;
    if (!animal || !viewport_project(viewport, animal->item.place, &dot)) {
        return;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (rect_holds(viewport->field, dot.x / 2 + side, dot.y / 4)) {
            canvas_put(canvas, dot.x / 2 + side, dot.y / 4, side < 0 ? '[' : ']',
                       ink(canvas, INK_STRONG));
        }
    }
}

void draw_field(const Scene *scene, const Trails *trails, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Viewport viewport = scene_viewport(scene);
    if (scene->layout.stage.height > viewport.field.height) {
        draw_walls(scene->layout.stage, &viewport, canvas);
    }
    if (scene_display(scene, DISPLAY_TRAILS) != 0) {
        trails_draw(trails, world, &viewport, canvas);
    }
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        draw_food(world, f, &viewport, canvas);
    }
    const int32_t rows = body_rows(scene, &viewport);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        if (s + 1 == world->model->species_count) {
            draw_flashes(scene, &viewport, canvas);
        }
        draw_species(world, s, &viewport, canvas);
    }
    if (rows > 0) {
        draw_bodies(scene, &viewport, rows, canvas);
    } else {
        draw_brackets(scene, &viewport, canvas);
    }
    draw_cursor(scene, &viewport, canvas);
}
