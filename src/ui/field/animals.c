/* Animals as glyphs or, close up, as sprites; and what shows that they hunt. */
#include "layers.h"

#include "gfx/tint.h"

#include <stdlib.h>

#define RING_SECONDS 0.6
#define FASTEST_ORNAMENT 8.0 /* from this speed on, streaks and rings would only flicker */

#define STRIDE_SECONDS 0.2 /* for each frame of a sprite; half as long in a chase */

enum { STREAK_DOTS = 4, RING_POINTS = 28 };

/* Of length 1 on the screen, which may stretch the world. */
static Vec heading_on_screen(const World *world, const Viewport *viewport, Vec velocity) {
    const Vec heading =
        vec_unit((Vec){velocity.x * (float)(viewport->scale_x * world->space.ticks_x),
                       velocity.y * (float)(viewport->scale_y * world->space.ticks_y)});
    return vec_square(heading) > 0 ? heading : (Vec){0, -1};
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

/* It keeps to the cell and to eight headings, so that it seldom has to be resent. */
static void draw_streak(Dot middle, Vec heading, Rect field, Style style, Canvas *canvas) {
    heading = vec_unit((Vec){roundf(1.3F * heading.x), roundf(1.3F * heading.y)});
    middle = (Dot){middle.x / 2 * 2 + (heading.x < 0), middle.y / 4 * 4 + 1 + (heading.y < 0)};
    for (int32_t i = 0; i < STREAK_DOTS; i += 2) {
        const Vec behind = vec_scale(heading, -2 - (float)i);
        put_ornament(
            canvas, field,
            (Dot){middle.x + (int32_t)lroundf(behind.x), middle.y + (int32_t)lroundf(behind.y)},
            style);
    }
}

/* What the animals of one species look like. */
typedef struct {
    Marker marker;
    ColourRamp ramp;
    double *shades; /* as species_shades() gives them */
} Coat;

static Coat coat_of(const Look *look, const World *world, uint32_t species) {
    Coat coat = {.marker = species_marker(look, world, species)};
    coat.shades = species_shades(world, species, &coat.ramp);
    return coat;
}

static Appearance appearance_of(const Coat *coat, const Colouring *colouring, const Look *look,
                                AnimalRef ref, uint32_t index, Mood mood) {
    const Genetics *genetics = colouring->world->model->genetics;
    Appearance appearance =
        ref.animal->health == INFECTED ? sick_appearance(look) : coat->marker.moods[mood];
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
    } else if (coat->shades && ref.animal->health != INFECTED) {
        appearance.style = shade_style(look, &coat->ramp, coat->shades[index]);
    }
    return appearance;
}

static void draw_glyphs(const Scene *scene, uint32_t species, const Viewport *viewport,
                        const Colouring *colouring, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Look *look = &canvas->look;
    const Population *population = &world->populations[species];
    const Mood *moods = world->model->engine->moods;
    const Coat coat = coat_of(look, world, species);
    const bool hunter = world->model->species[species].diet == HUNTER;
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        Dot dot;
        if (!viewport_project(viewport, animal->item.place, &dot)) {
            continue;
        }
        const bool dotted = look->dots && !hunter;
        const Mood mood = moods && !look->slow && !dotted ? moods[animal->activity] : MOOD_CALM;
        const Appearance appearance =
            appearance_of(&coat, colouring, look, (AnimalRef){animal, species}, i, mood);
        if (mood == MOOD_CHASING && look_has_braille(look) &&
            scene_display(scene, DISPLAY_SPEED) < FASTEST_ORNAMENT) {
            draw_streak(dot, heading_on_screen(world, viewport, animal->velocity), viewport->field,
                        coat.marker.faint, canvas);
        }
        if (dotted) {
            canvas_dot(canvas, dot.x, dot.y, appearance.style);
        } else {
            canvas_put(canvas, dot.x / 2, dot.y / 4,
                       appearance_glyph(&appearance, animal->velocity), appearance.style);
        }
    }
    free(coat.shades);
}

/* Each animal keeps its own time, so that a flock does not march. */
static uint32_t frame_of(const Scene *scene, const Look *look, const Animal *animal) {
    const World *world = scene_world(scene);
    const Mood *moods = world->model->engine->moods;
    const Mood mood = moods ? moods[animal->activity] : MOOD_CALM;
    if (look->slow || vec_square(animal->velocity) < 1) {
        return 0;
    }
    const bool hurried = mood == MOOD_CHASING || mood == MOOD_FLEEING;
    const uint32_t steps = MAX(world_steps(world, STRIDE_SECONDS / (1 + hurried)), 1);
    return (uint32_t)((world->step + animal->item.id) / steps % 2);
}

/* Above a sprite, or below one that is at the top of the field. */
static void draw_pointer(HalfCell middle, const Sprite *sprite, Rect field, Canvas *canvas) {
    const int32_t above = (middle.y - sprite->height / 2) / 2 - 1;
    const int32_t y = above >= field.y ? above : (middle.y + sprite->height / 2) / 2 + 1;
    if (rect_holds(field, middle.x, y)) {
        Style style = ink(canvas, INK_STRONG);
        style.background = canvas_cell(canvas, middle.x, y)->background;
        canvas_put(canvas, middle.x, y, y == above ? U'▼' : U'▲', style);
    }
}

/* All of a species, or else only the `chosen` one, with a pointer. */
static void draw_sprites(const Scene *scene, uint32_t species, const Animal *chosen,
                         const Viewport *viewport, const Colouring *colouring, Canvas *canvas) {
    const World *world = scene_world(scene);
    const Population *population = &world->populations[species];
    const Coat coat = coat_of(&canvas->look, world, species);
    const Sprite sprite = sprite_named(species_sprite_name(world, species), close_up_size(scene));
    for (uint32_t i = 0; i < population->count; i++) {
        const AnimalRef ref = {population_at(population, i), species};
        HalfCell middle;
        if ((chosen && ref.animal != chosen) ||
            !viewport_near(viewport, ref.animal->item.place, &middle)) {
            continue;
        }
        const SpritePaint paint = sprite_paint(
            &canvas->look, appearance_of(&coat, colouring, &canvas->look, ref, i, MOOD_CALM).style);
        const Stance stance = {middle, frame_of(scene, &canvas->look, ref.animal),
                               ref.animal->velocity.x < 0};
        draw_sprite(canvas, viewport->field, &sprite, stance, &paint);
        if (chosen && !scene->options.ambient) {
            draw_pointer(middle, &sprite, viewport->field, canvas);
        }
    }
    free(coat.shades);
}

/* Hunters cover the others, and a sprite that is inspected covers all. */
void draw_animals(const Scene *scene, const Viewport *viewport, const Colouring *colouring,
                  Canvas *canvas) {
    const Model *model = scene_model(scene);
    const bool close = is_close_up(scene);
    for (int32_t hunters = 0; hunters < 2; hunters++) {
        for (uint32_t species = 0; species < model->species_count; species++) {
            if ((model->species[species].diet == HUNTER) != hunters) {
                continue;
            }
            if (close) {
                draw_sprites(scene, species, NULL, viewport, colouring, canvas);
            } else {
                draw_glyphs(scene, species, viewport, colouring, canvas);
            }
        }
    }
    const AnimalRef chosen = world_find(scene_world(scene), close ? scene->focus.inspected : 0);
    if (chosen.animal) {
        draw_sprites(scene, chosen.species, chosen.animal, viewport, colouring, canvas);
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
                      (3 + 1.5 * age) * (!is_close_up(scene)                    ? 1
                                         : close_up_size(scene) == SPRITE_LARGE ? 5
                                                                                : 3),
                      ink(canvas, age < 2 ? INK_VIOLENT : INK_FAINT));
        }
        for (int32_t x = dot.x / 2 - 1; !rings && x <= dot.x / 2 + 1; x += 2) {
            if (rect_holds(viewport->field, x, dot.y / 4)) {
                canvas_put(canvas, x, dot.y / 4, U'✶', ink(canvas, INK_STRONG));
            }
        }
    }
}
