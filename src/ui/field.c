/* The world, seen from above. Later layers cover earlier ones. */
#include "state.h"

#define FLASH_SECONDS 0.6

static uint32_t arrow(Vec velocity) {
    if (fabsf(velocity.x) >= fabsf(velocity.y)) {
        return velocity.x < 0 ? U'◂' : U'▸';
    }
    return velocity.y < 0 ? U'▴' : U'▾';
}

static void draw_food(const Food *food, const Lens *lens, Canvas *canvas) {
    const Style style = ink(canvas, INK_FOOD);
    /* Without colour, a dot of food would pass for a braille animal. */
    const uint32_t glyph = canvas->look.dots && canvas->look.colours == 0 ? '+' : U'·';
    for (uint32_t i = 0; i < food->count; i++) {
        Dot dot;
        if (food->growth[i] == 0 && lens_project(lens, food->sites[i].place, &dot)) {
            canvas_put(canvas, dot.x / 2, dot.y / 4, glyph, style);
        }
    }
}

static void draw_species(const World *world, uint32_t species, const Lens *lens, Canvas *canvas) {
    const Population *population = &world->populations[species];
    const Species *kind = &world->model->species[species];
    const Style style = ink(canvas, species_ink(kind));
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        Dot dot;
        if (!lens_project(lens, animal->item.place, &dot)) {
            continue;
        }
        if (canvas->look.dots && !kind->hunter) {
            canvas_dot(canvas, dot.x, dot.y, style);
        } else {
            const uint32_t glyph = kind->hunter ? species_glyph(kind) : arrow(animal->velocity);
            canvas_put(canvas, dot.x / 2, dot.y / 4, glyph, style);
        }
    }
}

/* A spark that opens out on both sides, since the hunter still covers the spot itself. */
static void draw_flashes(const App *app, const Lens *lens, Canvas *canvas) {
    const World *world = app_world(app);
    const double speed = MIN(app_display(app, DISPLAY_SPEED), 4);
    const double lifetime = FLASH_SECONDS * world->model->steps_per_second * speed;
    const Style style = ink(canvas, INK_STRONG);
    for (uint64_t back = 1; back <= MIN(world->event_count, EVENTS_KEPT); back++) {
        const Event *event = &world->events[(world->event_count - back) % EVENTS_KEPT];
        const double age = (double)(world->step - event->step) / lifetime;
        Dot dot;
        if (age >= 1 || !lens_project(lens, event->place, &dot)) {
            continue;
        }
        for (int32_t x = dot.x / 2 - 1; x <= dot.x / 2 + 1; x++) {
            if ((x == dot.x / 2 || age < 0.5) && rect_holds(lens->field, x, dot.y / 4)) {
                canvas_put(canvas, x, dot.y / 4, U'✶', style);
            }
        }
    }
}

/* When zoomed in, only the walls that are in view. */
static void draw_walls(Rect stage, const Lens *lens, Canvas *canvas) {
    static const uint32_t heavy[] = {U'┏', U'┓', U'┗', U'┛', U'━', U'┃'};
    const Rect field = lens->field;
    const int64_t last = SPACE_SPAN - lens->span;
    const bool hidden[] = {lens->top != 0, lens->top != last, lens->left != 0, lens->left != last};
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

static void draw_cursor(const App *app, const Lens *lens, Canvas *canvas) {
    Dot dot;
    if (app->cursor_shown && !app->following && lens_project(lens, app->cursor, &dot)) {
        const Cell *cell = canvas_cell(canvas, dot.x / 2, dot.y / 4);
        if (cell && cell->glyph == ' ') {
            canvas_put(canvas, dot.x / 2, dot.y / 4, '+', ink(canvas, INK_ACCENT));
        }
        canvas_highlight(canvas, dot.x / 2, dot.y / 4);
    }
}

static void draw_brackets(const App *app, const Lens *lens, Canvas *canvas) {
    const Animal *animal = world_find(app_world(app), app->inspected).animal;
    Dot dot;
    if (!animal || !lens_project(lens, animal->item.place, &dot)) {
        return;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (rect_holds(lens->field, dot.x / 2 + side, dot.y / 4)) {
            canvas_put(canvas, dot.x / 2 + side, dot.y / 4, side < 0 ? '[' : ']',
                       ink(canvas, INK_STRONG));
        }
    }
}

void draw_field(const App *app, Canvas *canvas) {
    const World *world = app_world(app);
    const Lens lens = app_lens(app);
    if (app->layout.stage.height > lens.field.height) {
        draw_walls(app->layout.stage, &lens, canvas);
    }
    if (app_display(app, DISPLAY_TRAILS) != 0) {
        trails_draw(&app->trails, world, &lens, canvas);
    }
    draw_food(&world->food, &lens, canvas);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        if (s + 1 == world->model->species_count) {
            draw_flashes(app, &lens, canvas);
        }
        draw_species(world, s, &lens, canvas);
    }
    draw_brackets(app, &lens, canvas);
    draw_cursor(app, &lens, canvas);
}
