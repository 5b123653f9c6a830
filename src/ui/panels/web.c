/* The food web: kinds on their trophic levels, and beside them who ate how many of whom lately. */
#include "plot/scale.h"
#include "widgets.h"

#include <stdlib.h>

enum { LIST_WIDTH = 31, ROWS_A_LEVEL = 4, NARROWEST_DIAGRAM = 30 };

typedef struct {
    uint32_t eater, eaten;
} Arrow;

typedef struct {
    Arrow links[SPECIES_MAX * KINDS_MAX];
    int32_t link_count;
    int32_t levels[KINDS_MAX]; /* food is on 0 */
    int32_t top;
} Web;

/* A species stands one above the highest that it eats. In a ring, the link that closes it is not
 * counted. */
static void raise_eater(Web *web, const bool reaches[KINDS_MAX][KINDS_MAX], Arrow link) {
    if (!reaches[link.eaten][link.eater] || link.eaten < link.eater) {
        web->levels[link.eater] = MAX(web->levels[link.eater], web->levels[link.eaten] + 1);
        web->top = MAX(web->top, web->levels[link.eater]);
    }
}

static Web web_of(const World *world) {
    const Model *model = world->model;
    Web web = {.top = 1};
    bool reaches[KINDS_MAX][KINDS_MAX] = {{0}};
    for (uint32_t s = 0; s < model->species_count; s++) {
        uint32_t kinds[KINDS_MAX];
        web.levels[s] = 1;
        for (uint32_t i = 0, count = model_diet(model, &world->settings, s, kinds); i < count;
             i++) {
            web.links[web.link_count++] = (Arrow){s, kinds[i]};
            reaches[s][kinds[i]] = true;
        }
    }
    for (uint32_t i = 0; i < KINDS_MAX * KINDS_MAX * KINDS_MAX; i++) {
        const uint32_t via = i / KINDS_MAX / KINDS_MAX;
        const uint32_t from = i / KINDS_MAX % KINDS_MAX;
        reaches[from][i % KINDS_MAX] |= reaches[from][via] && reaches[via][i % KINDS_MAX];
    }
    for (int32_t i = 0; i < SPECIES_MAX * web.link_count; i++) {
        raise_eater(&web, (const bool(*)[KINDS_MAX])reaches, web.links[i % web.link_count]);
    }
    return web;
}

static int32_t height(const void *state UNUSED, const Scene *scene, int32_t width UNUSED) {
    const Web web = web_of(scene_world(scene));
    return MAX(web.top * ROWS_A_LEVEL + 1, web.link_count + 1);
}

/* The middle of its label, in cells. */
static Dot node_of(const Web *web, const Model *model, uint32_t kind, Rect area) {
    int32_t before = 0;
    int32_t peers = 0;
    for (uint32_t other = 0; other < model_kinds(model); other++) {
        peers += web->levels[other] == web->levels[kind];
        before += web->levels[other] == web->levels[kind] && other < kind;
    }
    const int32_t aside =
        peers == 1 && web->top > 2 ? (web->levels[kind] % 2 * 2 - 1) * area.width / 8 : 0;
    return (Dot){area.x + area.width * (2 * before + 1) / (2 * MAX(peers, 1)) + aside,
                 area.y + (area.height - 1) * (web->top - web->levels[kind]) / web->top};
}

/* A link that has fed no one lately is dotted. */
static void draw_link(Canvas *canvas, Dot from, Dot to, Style style, bool idle) {
    const int32_t sag = from.y == to.y ? 6 : 0;
    const int32_t dots = MAX(MAX(2 * abs(to.x - from.x), 4 * abs(to.y - from.y)), 1);
    for (int32_t i = 0; i <= dots; i += idle ? 3 : 1) {
        const double share = (double)i / dots;
        const int32_t x = (int32_t)(2 * (from.x + share * (to.x - from.x)) + 1);
        const int32_t y =
            (int32_t)(4 * (from.y + share * (to.y - from.y)) + 2 + sag * sin(PI * share));
        canvas_dot_or(canvas, (Dot){x, y}, '.', style);
    }
}

static void draw_diagram(const Web *web, const World *world, Canvas *canvas, Rect area) {
    const Model *model = world->model;
    double seconds = 0;
    for (const Arrow *link = web->links; link < web->links + web->link_count; link++) {
        draw_link(canvas, node_of(web, model, link->eaten, area),
                  node_of(web, model, link->eater, area),
                  kind_marker(&canvas->look, world, link->eaten).faint,
                  world_meals(world, link->eater, link->eaten, &seconds) == 0);
    }
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        const Marker marker = kind_marker(&canvas->look, world, kind);
        const Dot node = node_of(web, model, kind, area);
        const int32_t width = MIN(text_width(model_kind_plural(model, kind)) + 4, area.width / 2);
        const Rect label = {CLAMP(node.x - width / 2, area.x, area.x + area.width - width), node.y,
                            width, 1};
        canvas_fill(canvas, label, ' ', marker.style);
        canvas_put(canvas, label.x + 1, label.y, marker.glyph, marker.style);
        text_put(canvas, rect_line(label, 0, 3), model_kind_plural(model, kind), marker.style);
    }
}

static void draw_meals(const Web *web, const World *world, Canvas *canvas, Rect area) {
    const Model *model = world->model;
    double seconds = 0;
    for (int32_t i = 0; i < web->link_count; i++) {
        const Arrow link = web->links[web->link_count - 1 - i];
        const uint32_t meals = world_meals(world, link.eater, link.eaten, &seconds);
        const Rect line = rect_line(area, i + 1, 0);
        if (i == 0 || web->links[web->link_count - i].eater != link.eater) {
            text_put(canvas, (Rect){line.x, line.y, MIN(line.width, 10), 1},
                     model->species[link.eater].plural,
                     kind_marker(&canvas->look, world, link.eater).style);
        }
        const Rect count = text_put(canvas, rect_line(line, 0, 11), "ate", ink(canvas, INK_QUIET));
        text_put(
            canvas,
            text_print(canvas, count, ink(canvas, INK_STRONG), "%6s ", compact_number(meals).text),
            model_kind_plural(model, link.eaten),
            kind_marker(&canvas->look, world, link.eaten).style);
    }
    text_print(canvas, rect_line(area, 0, 0), ink(canvas, INK_QUIET),
               web->link_count ? "In the last %.0f s" : "Nothing eats another kind", seconds);
}

static void draw(const void *state UNUSED, const Scene *scene, Canvas *canvas, Rect inside) {
    const Web web = web_of(scene_world(scene));
    const int32_t diagram =
        inside.width - LIST_WIDTH >= NARROWEST_DIAGRAM ? inside.width - LIST_WIDTH : 0;
    if (diagram > 0) {
        draw_diagram(&web, scene_world(scene), canvas,
                     (Rect){inside.x, inside.y, diagram - 2, inside.height});
    }
    draw_meals(&web, scene_world(scene), canvas,
               (Rect){inside.x + diagram, inside.y, inside.width - diagram, inside.height});
}

const Panel web_panel = {
    .title = "Food web",
    .key = 'W',
    .hints = "space pause|+/- speed|s settings",
    .dock = DOCK_CENTRE,
    .width = 78,
    .height = height,
    .draw = draw,
};
