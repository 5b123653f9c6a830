#include "food_web.h"

#include "chart.h"

#include <math.h>
#include <stdlib.h>

enum {
    NO_LEVEL = -1, /* of a layer that nothing eats */
    ROWS_A_LEVEL = 5,
    THICKEST = 4 /* dots */,
    NARROWEST_MARKED = 5 /* a label with less room has only the name */
};

/* A species stands one above the highest that it eats. In a ring, the link that closes it is not
 * counted. */
static void raise_eater(Web *web, const bool reaches[KINDS_MAX][KINDS_MAX], Arrow link) {
    if (!reaches[link.eaten][link.eater] || link.eaten < link.eater) {
        web->levels[link.eater] = MAX(web->levels[link.eater], web->levels[link.eaten] + 1);
        web->top = MAX(web->top, web->levels[link.eater]);
    }
}

Web web_of(const World *world) {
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
        for (uint32_t other = 0; other < model->species_count; other++) { /* by a rule's `catch` */
            double seconds = 0;
            if (other != s && !reaches[s][other] && world_meals(world, s, other, &seconds) > 0) {
                web.links[web.link_count++] = (Arrow){s, other};
                reaches[s][other] = true;
            }
        }
    }
    for (uint32_t kind = model_kinds(model); kind < model_all_kinds(model); kind++) {
        web.levels[kind] = NO_LEVEL;
        for (uint32_t s = 0; s < model->species_count; s++) {
            if (eats_layer(world, s, kind)) {
                web.links[web.link_count++] = (Arrow){s, kind};
                web.levels[kind] = 0;
            }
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

int32_t food_web_height(const Web *web) {
    return web->top * ROWS_A_LEVEL + 1;
}

/* Where each kind's label is. */
typedef struct {
    const Web *web;
    Rect area;
    Rect labels[KINDS_MAX];
} Diagram;

static int32_t middle_of(Rect label) {
    return label.x + label.width / 2;
}

/* The mean column of what it eats. Foods keep their order. */
static double pull_on(const Diagram *diagram, uint32_t kind) {
    double sum = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < diagram->web->link_count; i++) {
        const Arrow link = diagram->web->links[i];
        if (link.eater == kind && diagram->web->levels[link.eaten] < diagram->web->levels[kind]) {
            sum += middle_of(diagram->labels[link.eaten]);
            count++;
        }
    }
    return count ? sum / count : 0;
}

/* Each stands near what it eats, so that few arrows cross. */
static void place_label(Diagram *diagram, const Model *model, uint32_t kind) {
    const Web *web = diagram->web;
    const Rect area = diagram->area;
    const int32_t level = web->levels[kind];
    const double pull = pull_on(diagram, kind);
    int32_t before = 0;
    int32_t peers = 1;
    for (uint32_t other = 0; other < model_all_kinds(model); other++) {
        if (other != kind && web->levels[other] == level) {
            const double others = pull_on(diagram, other);
            peers++;
            before += others < pull || (others == pull && other < kind);
        }
    }
    const int32_t aside = peers == 1 && web->top > 2 ? (level % 2 * 2 - 1) * area.width / 8 : 0;
    const int32_t width =
        MIN(text_width(model_kind_plural(model, kind)) + 2, MAX(area.width / peers - 1, 1));
    const int32_t x = area.width * (2 * before + 1) / (2 * peers) + aside - width / 2;
    diagram->labels[kind] =
        (Rect){area.x + CLAMP(x, 0, area.width - width),
               area.y + (area.height - 1) * (web->top - level) / web->top, width, 1};
}

/* Arrows arrive under the eater side by side, in the order of where they come from. */
static Dot head_of(const Diagram *diagram, Arrow link) {
    const Rect eater = diagram->labels[link.eater];
    const int32_t source = middle_of(diagram->labels[link.eaten]);
    int32_t before = 0;
    int32_t count = 1;
    for (int32_t i = 0; i < diagram->web->link_count; i++) {
        const Arrow other = diagram->web->links[i];
        if (other.eater == link.eater && other.eaten != link.eaten) {
            const int32_t others = middle_of(diagram->labels[other.eaten]);
            count++;
            before += others < source || (others == source && other.eaten < link.eaten);
        }
    }
    const bool from_above = diagram->labels[link.eaten].y < eater.y;
    return (Dot){eater.x + eater.width * (2 * before + 1) / (2 * count),
                 eater.y + (from_above ? -1 : 1)};
}

/* For want of braille. */
static uint32_t stroke_of(double across, double down, int32_t thickness) {
    if (thickness == 0 || thickness > THICKEST / 2) {
        return thickness ? '#' : '.';
    }
    if (fabs(across) > 3 * fabs(down)) {
        return '-';
    }
    return 4 * fabs(across) < fabs(down) ? '|' : across * down < 0 ? '/' : '\\';
}

/* A curve that leaves and arrives upright. A thickness of 0 is dotted. */
static void draw_shaft(const Diagram *diagram, Canvas *canvas, Arrow link, Style style,
                       int32_t thickness) {
    const Rect eaten = diagram->labels[link.eaten];
    const Dot head = head_of(diagram, link);
    const bool braille = look_has_braille(&canvas->look);
    const bool rises = eaten.y > diagram->labels[link.eater].y;
    const int32_t lean = CLAMP((head.x - middle_of(eaten)) / 4, -eaten.width / 3, eaten.width / 3);
    const Dot from = {2 * (middle_of(eaten) + lean) + 1, 4 * eaten.y + (rises ? -1 : 4)};
    const Dot to = {2 * head.x + 1, 4 * head.y + 3};
    const int32_t sag = eaten.y == diagram->labels[link.eater].y ? 4 : 0;
    const int32_t steps = MAX(2 * abs(to.x - from.x), abs(to.y - from.y)) + 1;
    const int32_t brush = braille ? MAX(thickness, 1) : 1;
    const bool steep = abs(to.x - from.x) < 2 * abs(to.y - from.y);
    const uint32_t stroke = stroke_of(to.x - from.x, to.y - from.y, thickness);
    for (int32_t i = 0; i <= steps; i += thickness ? 1 : 4) {
        const double share = (double)i / steps;
        const double eased = (share + share * share * (3 - 2 * share)) / 2;
        for (int32_t k = 0; k < brush; k++) {
            const int32_t aside = k - brush / 2;
            const Dot dot = {
                (int32_t)lround(from.x + eased * (to.x - from.x)) + (steep ? aside : 0),
                (int32_t)lround(from.y + share * (to.y - from.y) + sag * sin(PI * share)) +
                    (steep ? 0 : aside)};
            if (dot.x >= 0 && dot.y >= 0 && rect_holds(diagram->area, dot.x / 2, dot.y / 4)) {
                canvas_dot_or(canvas, dot, stroke, style);
            }
        }
    }
}

/* By the logarithm, as grazers eat hundreds for each kill. */
static int32_t thickness_of(uint32_t meals, uint32_t most) {
    const int32_t thinner = meals ? (int32_t)(log((double)most / meals) / log(3)) : 0;
    return meals ? MAX(THICKEST - thinner, 1) : 0;
}

static bool is_muted(Arrow link, uint32_t chosen) {
    return chosen != NONE && link.eater != chosen && link.eaten != chosen;
}

static Style link_style(const Canvas *canvas, const World *world, Arrow link, uint32_t chosen) {
    return is_muted(link, chosen) ? ink(canvas, INK_FAINT)
                                  : kind_marker(&canvas->look, world, link.eaten).style;
}

static void draw_arrows(const Diagram *diagram, const World *world, Canvas *canvas,
                        uint32_t chosen) {
    const Web *web = diagram->web;
    uint32_t meals[COUNT(web->links)] = {0};
    uint32_t most = 1;
    double seconds = 0;
    for (int32_t i = 0; i < web->link_count; i++) {
        meals[i] = world_meals(world, web->links[i].eater, web->links[i].eaten, &seconds);
        most = MAX(most, meals[i]);
    }
    for (int32_t layer = 0; layer < 2; layer++) { /* the muted ones lie behind */
        for (int32_t i = 0; i < web->link_count; i++) {
            if (is_muted(web->links[i], chosen) == (layer == 0)) {
                draw_shaft(diagram, canvas, web->links[i],
                           link_style(canvas, world, web->links[i], chosen),
                           thickness_of(meals[i], most));
            }
        }
    }
    for (const Arrow *link = web->links; link < web->links + web->link_count; link++) {
        const Dot head = head_of(diagram, *link);
        if (rect_holds(diagram->area, head.x, head.y)) {
            canvas_put(canvas, head.x, head.y,
                       head.y > diagram->labels[link->eater].y ? U'▲' : U'▼',
                       link_style(canvas, world, *link, chosen));
        }
    }
}

void draw_food_web(const Web *web, const World *world, Canvas *canvas, Rect area, uint32_t chosen) {
    const Model *model = world->model;
    Diagram diagram = {web, area, {{0}}};
    if (area.width < 1 || area.height < 1) {
        return;
    }
    for (int32_t level = 0; level <= web->top; level++) {
        for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
            if (web->levels[kind] == level) {
                place_label(&diagram, model, kind);
            }
        }
    }
    draw_arrows(&diagram, world, canvas, chosen);
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        if (web->levels[kind] == NO_LEVEL) {
            continue;
        }
        const Marker marker = kind_marker(&canvas->look, world, kind);
        const Style style = kind == chosen ? reversed(marker.style) : marker.style;
        const Rect label = diagram.labels[kind];
        canvas_fill(canvas, label, ' ', style);
        canvas_put(canvas, label.x, label.y, marker.glyph, style);
        text_put(canvas, rect_line(label, 0, label.width < NARROWEST_MARKED ? 0 : 2),
                 model_kind_plural(model, kind), style);
    }
}
