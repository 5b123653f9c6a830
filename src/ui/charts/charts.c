#include "charts.h"

#include "chart_cursor.h"
#include "recent.h"
#include "sim/lineage.h"

enum { LOWEST_LARGE_CHART = 9, CLOSE_UP_ZOOM = 4 };

int32_t charts_height(const Session *session, double zoom, int32_t width, int32_t height,
                      int32_t room) {
    const int32_t kinds = strips_wanted(session->world);
    const Chart chart = (Chart)session->setup.display[DISPLAY_CHART];
    const bool small = chart == CHART_SPARKLINE;
    if (chart_excuse(session->world, chart) || (small && zoom >= CLOSE_UP_ZOOM)) {
        return 1;
    }
    if (!small) {
        return room < LOWEST_LARGE_CHART + 5 ? room : MAX(room * 9 / 20, LOWEST_LARGE_CHART);
    }
    if (kinds == 0) {
        return CLAMP(height / 6, 2, 10);
    }
    return MIN(strips_height(kinds, width - 2, height), room / 2);
}

/* Finding a cycle takes milliseconds, so it is kept for as long as it cannot change. */
static void find_cycle(Charts *charts, const Session *session) {
    const World *world = session->world;
    FoodLink links[SPECIES_MAX];
    const bool linked = model_links(world->model, &world->settings, links) > 0;
    const uint64_t key = stir(linked ? history_cycle_span(&session->history, world, *links) : 0,
                              session->totals.jumps);
    if (key != charts->cycle_key) {
        charts->cycle = linked ? history_cycle(&session->history, world, *links)
                               : (Cycle){(double)NAN, (double)NAN};
        charts->cycle_key = key;
    }
}

/* The world's own come first. */
static uint32_t first_trait(const Model *model) {
    for (uint32_t i = 0; i < model->trait_count; i++) {
        if (model->traits[i].variable) {
            return i;
        }
    }
    return model->leading_trait;
}

static void pass_hidden_traits(Charts *charts, const World *world, uint32_t stride) {
    const uint32_t count = world->model->trait_count;
    for (uint32_t i = 0; i < count && !trait_is_charted(world, charts->trait); i++) {
        charts->trait = (charts->trait + stride) % count;
    }
}

Chart charts_next(const World *world, Chart chart) {
    static const Chart order[CHARTS] = {CHART_SPARKLINE, CHART_MEASURES, CHART_LARGE,
                                        CHART_WHOLE,     CHART_PHASE,    CHART_TRAITS,
                                        CHART_DISEASE,   CHART_SPECIES};
    const bool animals = world->model->species_count > 0;
    uint32_t at = 0;
    while (order[at] != chart) {
        at++;
    }
    while (++at < CHARTS) {
        const Chart next = order[at];
        const bool repeats = next == CHART_WHOLE && !animals;
        const bool invites = next == CHART_TRAITS && animals; /* its excuse tells of evolution */
        if (next == CHART_SPECIES ? world_has_species(world)
                                  : invites || (!repeats && !chart_excuse(world, next))) {
            return next;
        }
    }
    return CHART_SPARKLINE;
}

void charts_update(Charts *charts, const ChartView *view) {
    const Model *model = chart_model(view);
    if (charts->model != model) {
        charts->trait = first_trait(model);
        charts->measure = 0;
        charts->model = model;
    }
    if (chart_type(view) == CHART_TRAITS) {
        pass_hidden_traits(charts, chart_world(view), 1);
    }
    if (is_count_chart(chart_type(view))) {
        find_cycle(charts, view->session);
    }
}

void charts_draw(const ChartView *view, Canvas *canvas) {
    static void (*const draw[CHARTS])(const ChartView *, Canvas *) = {
        [CHART_SPARKLINE] = draw_sparkline,   [CHART_LARGE] = draw_time_chart,
        [CHART_WHOLE] = draw_time_chart,      [CHART_PHASE] = draw_phase_chart,
        [CHART_TRAITS] = draw_traits_chart,   [CHART_DISEASE] = draw_disease_chart,
        [CHART_SPECIES] = draw_species_chart,
    };
    const char *excuse = chart_excuse(chart_world(view), chart_type(view));
    if (excuse) {
        text_put(canvas, view->area, excuse, ink(canvas, INK_QUIET));
    } else if (view->area.height > 0 && chart_is_of_measures(chart_model(view), chart_type(view))) {
        draw_measures_chart(view, canvas);
    } else if (view->area.height > 0) {
        draw[chart_type(view)](view, canvas);
    }
}

void charts_move(Charts *charts, const ChartView *view, int32_t distance, bool finely) {
    const uint32_t traits = MAX(chart_model(view)->trait_count, 1);
    if (chart_type(view) == CHART_TRAITS) {
        charts->trait = (charts->trait + (distance > 0 ? 1 : traits - 1)) % traits;
        pass_hidden_traits(charts, chart_world(view), distance > 0 ? 1 : traits - 1);
    } else if (chart_is_of_measures(chart_model(view), chart_type(view))) {
        uint32_t columns[MEASURES_MAX];
        const uint32_t count = measured_columns(chart_world(view), columns);
        charts->measure = count ? (charts->measure + (distance > 0 ? 1 : count - 1)) % count : 0;
    } else {
        cursor_shift(charts, view, distance, finely);
    }
}

bool charts_point_at(Charts *charts, const ChartView *view, int32_t x, int32_t y) {
    const ChartSpan span = chart_span(view);
    if ((chart_type(view) != CHART_LARGE && chart_type(view) != CHART_WHOLE) ||
        !rect_holds(span.area, x, y)) {
        return false;
    }
    charts->cursor_step = span.first * chart_model(view)->steps_per_second +
                          (x - span.area.x + 0.5) * steps_a_column(view);
    charts->cursor_shown = true;
    return true;
}
