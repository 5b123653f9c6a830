/* Animals as glyphs or, close up, as figures; and what shows that they hunt. */
#include "layers.h"

#include "gfx/tint.h"

#define RING_SECONDS 0.6
#define FASTEST_ORNAMENT 8.0 /* from this speed on, streaks and rings would only flicker */

enum { STREAK_DOTS = 4, RING_POINTS = 28, LARGEST_FIGURE = 12, SMALLEST_SOLID = 8 };

int32_t figure_reach(const Scene *scene) {
    const double zoom = scene->focus.camera.zoom;
    const double dots = pow(zoom * scene->layout.field.width / 60, 0.7);
    return zoom < FIGURE_ZOOM || scene_model(scene)->genetics
               ? 0
               : (int32_t)CLAMP(dots + 0.5, 4, LARGEST_FIGURE);
}

/* Of length 1 on the screen, which may stretch the world. */
static Vec heading_on_screen(const World *world, const Viewport *viewport, Vec velocity) {
    const Vec heading =
        vec_unit((Vec){velocity.x * (float)(viewport->scale_x * world->space.ticks_x),
                       velocity.y * (float)(viewport->scale_y * world->space.ticks_y)});
    return vec_square(heading) > 0 ? heading : (Vec){0, -1};
}

typedef struct {
    const char *outline;
    Dot middle;
    Vec heading;
    float reach;
    bool solid; /* large enough to keep its shape in quarter blocks */
} Silhouette;

static bool covers(const Silhouette *shape, float x, float y) {
    x = (x - (float)shape->middle.x - 0.5F) / shape->reach;
    y = (y - (float)shape->middle.y - 0.5F) / shape->reach;
    const float along =
        (x * shape->heading.x + y * shape->heading.y + 1) / 2 * (OUTLINE_POINTS - 1);
    if (along < 0 || along >= OUTLINE_POINTS - 1) {
        return false;
    }
    const char *digits = shape->outline + (int32_t)along;
    const float width =
        (float)(digits[0] - '0') + (float)(digits[1] - digits[0]) * (along - floorf(along));
    return fabsf(x * shape->heading.y - y * shape->heading.x) <= width / 9 + 0.25F / shape->reach;
}

/* In quarter blocks, braille dots, or else whole cells. 0 for none. */
static uint32_t silhouette_glyph(const Silhouette *shape, const Look *look, int32_t x, int32_t y,
                                 uint32_t filler) {
    static const uint32_t quarters[] = U"\0▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    uint32_t bits = 0;
    if (look->repertoire == REPERTOIRE_UNICODE && !look->dots && shape->solid) {
        for (int32_t i = 0; i < 4; i++) {
            const Dot corner = {2 * x + i % 2, 4 * y + i / 2 * 2};
            bits |= (uint32_t)covers(shape, (float)corner.x + 0.5F, (float)corner.y + 1) << i;
        }
        return quarters[bits];
    }
    for (int32_t i = 0; i < 8; i++) {
        const Dot dot = {2 * x + i % 2, 4 * y + i / 2};
        bits |=
            covers(shape, (float)dot.x + 0.5F, (float)dot.y + 0.5F) ? braille_bit(dot.x, dot.y) : 0;
    }
    if (look_has_braille(look)) {
        return bits ? BRAILLE_BLANK | bits : 0;
    }
    return __builtin_popcount(bits) >= 3 ? filler : 0;
}

static void draw_silhouette(const Silhouette *shape, Rect field, uint32_t filler, Style style,
                            Canvas *canvas) {
    const int32_t reach = (int32_t)(shape->reach * 1.3F) + 1;
    for (int32_t y = (shape->middle.y - reach) / 4; y <= (shape->middle.y + reach) / 4; y++) {
        for (int32_t x = (shape->middle.x - reach) / 2; x <= (shape->middle.x + reach) / 2; x++) {
            const uint32_t glyph =
                rect_holds(field, x, y) ? silhouette_glyph(shape, &canvas->look, x, y, filler) : 0;
            if (glyph) {
                const Cell *old = canvas_cell(canvas, x, y);
                const bool joins =
                    (glyph & old->glyph & ~0xffU) == BRAILLE_BLANK && old->colour == style.colour;
                canvas_put(canvas, x, y, glyph | (joins ? old->glyph : 0), style);
            }
        }
    }
}

/* Only where nothing else is. */
static void put_ornament(Canvas *canvas, Rect field, Dot dot, Style style) {
    const Cell *cell = dot.x >= 0 && dot.y >= 0 && rect_holds(field, dot.x / 2, dot.y / 4)
                           ? canvas_cell(canvas, dot.x / 2, dot.y / 4)
                           : NULL;
    if (cell && (cell->glyph == ' ' ||
                 ((cell->glyph & ~0xffU) == BRAILLE_BLANK && cell->colour == style.colour))) {
        canvas_dot(canvas, dot.x, dot.y, style);
    }
}

/* Behind a glyph it keeps to the cell and to eight headings, so that it seldom has to be resent. */
static void draw_streak(Silhouette shape, Rect field, Style style, Canvas *canvas) {
    if (shape.reach == 0) {
        shape.heading =
            vec_unit((Vec){roundf(1.3F * shape.heading.x), roundf(1.3F * shape.heading.y)});
        shape.middle = (Dot){shape.middle.x / 2 * 2 + (shape.heading.x < 0),
                             shape.middle.y / 4 * 4 + 1 + (shape.heading.y < 0)};
    }
    for (int32_t i = 0; i < STREAK_DOTS + (int32_t)shape.reach; i += 2) {
        const Vec behind = vec_scale(shape.heading, -shape.reach - 2 - (float)i);
        put_ornament(canvas, field,
                     (Dot){shape.middle.x + (int32_t)lroundf(behind.x),
                           shape.middle.y + (int32_t)lroundf(behind.y)},
                     style);
    }
}

static Appearance appearance_of(const Marker *marker, const Colouring *colouring, const Look *look,
                                AnimalRef ref, Mood mood) {
    const Genetics *genetics = colouring->world->model->genetics;
    Appearance appearance =
        ref.animal->health == INFECTED ? sick_appearance(look) : marker->moods[mood];
    const uint32_t shape = genetics ? genetics->glyph(ref.animal) : 0;
    if (shape) {
        appearance = (Appearance){{shape, shape, shape, shape}, appearance.style};
    }
    if (colouring->by != COLOUR_BY_SPECIES &&
        colouring_style(colouring, look, ref, &appearance.style)) {
        return appearance;
    }
    if (genetics) {
        appearance.style = tint_style(look, creature_colour(colouring->world, ref.animal));
    } else if (ref.animal->health == RECOVERED) {
        appearance.style = recovered_style(look);
    }
    return appearance;
}

static void draw_species(const Scene *scene, uint32_t species, const Viewport *viewport,
                         const Colouring *colouring, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Look *look = &canvas->look;
    const Population *population = &world->populations[species];
    const Mood *moods = world->model->engine->moods;
    const Marker marker = species_marker(look, world, species);
    const bool hunter = world->model->species[species].diet == HUNTER;
    const int32_t reach = figure_reach(scene);
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        Silhouette shape = {marker.outline, .reach = (float)reach * (hunter ? 1.4F : 1),
                            .solid = reach >= SMALLEST_SOLID};
        if (!viewport_project(viewport, animal->item.place, &shape.middle)) {
            continue;
        }
        const bool dotted = look->dots && !hunter && reach == 0;
        const Mood mood = moods && !look->slow && !dotted ? moods[animal->activity] : MOOD_CALM;
        const Appearance appearance =
            appearance_of(&marker, colouring, look, (AnimalRef){animal, species}, mood);
        const uint32_t glyph = appearance_glyph(&appearance, animal->velocity);
        if (reach > 0 || mood == MOOD_CHASING) {
            shape.heading = heading_on_screen(world, viewport, animal->velocity);
        }
        if (mood == MOOD_CHASING && look_has_braille(look) &&
            scene_display(scene, DISPLAY_SPEED) < FASTEST_ORNAMENT) {
            draw_streak(shape, viewport->field, marker.faint, canvas);
        }
        if (reach > 0) {
            draw_silhouette(&shape, viewport->field, glyph, appearance.style, canvas);
        } else if (dotted) {
            canvas_dot(canvas, shape.middle.x, shape.middle.y, appearance.style);
        } else {
            canvas_put(canvas, shape.middle.x / 2, shape.middle.y / 4, glyph, appearance.style);
        }
    }
}

/* Hunters cover the others. */
void draw_animals(const Scene *scene, const Viewport *viewport, const Colouring *colouring,
                  Canvas *canvas) {
    const Model *model = scene_model(scene);
    for (int32_t hunters = 0; hunters < 2; hunters++) {
        for (uint32_t species = 0; species < model->species_count; species++) {
            if ((model->species[species].diet == HUNTER) == hunters) {
                draw_species(scene, species, viewport, colouring, canvas);
            }
        }
    }
}

static void draw_ring(Canvas *canvas, Rect field, Dot middle, double radius, Style style) {
    for (int32_t i = 0; i < RING_POINTS; i++) {
        const double angle = 2 * PI * i / RING_POINTS;
        put_ornament(canvas, field,
                     (Dot){middle.x + (int32_t)lround(radius * cos(angle)),
                           middle.y + (int32_t)lround(radius * sin(angle))},
                     style);
    }
}

/* A ring that opens out. Without braille or without room on the link, it is a spark on each side.
 */
void draw_captures(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    const World *world = scene_world(scene);
    const double lifetime =
        RING_SECONDS * world->model->steps_per_second * MIN(scene_display(scene, DISPLAY_SPEED), 4);
    const bool rings = look_has_braille(&canvas->look) && !canvas->look.slow;
    if (scene_display(scene, DISPLAY_SPEED) >= FASTEST_ORNAMENT) {
        return;
    }
    for (uint64_t back = 1; back <= MIN(world->event_count, EVENTS_KEPT); back++) {
        const Event *event = &world->events[(world->event_count - back) % EVENTS_KEPT];
        const double age = floor((double)(world->step - event->step) / lifetime * 3);
        Dot dot;
        if (age >= 3 || !event->flash || !viewport_project(viewport, event->place, &dot)) {
            continue;
        }
        if (rings) {
            draw_ring(canvas, viewport->field, dot,
                      (3 + 1.5 * age) * (1 + figure_reach(scene) / 3.0),
                      ink(canvas, age < 2 ? INK_VIOLENT : INK_FAINT));
        }
        for (int32_t x = dot.x / 2 - 1; !rings && x <= dot.x / 2 + 1; x += 2) {
            if (rect_holds(viewport->field, x, dot.y / 4)) {
                canvas_put(canvas, x, dot.y / 4, U'✶', ink(canvas, INK_STRONG));
            }
        }
    }
}
