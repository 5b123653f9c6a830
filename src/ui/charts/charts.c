#include "charts.h"

#include "chart_cursor.h"
#include "recent.h"

enum { LOWEST_LARGE_CHART = 9, CLOSE_UP_ZOOM = 4 };

int32_t charts_height(const Session *session, double zoom, int32_t width, int32_t height,
                      int32_t room) {
    const Model *model = session->setup.model;
    const int32_t kinds = chart_is_crowded(model) ? (int32_t)model_kinds(model) : 0;
    const bool small = session->setup.display[DISPLAY_CHART] == CHART_SPARKLINE;
    if (chart_excuse(session) || (small && zoom >= CLOSE_UP_ZOOM)) {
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

void charts_update(Charts *charts, const ChartView *view) {
    const Model *model = chart_model(view);
    charts->trait = charts->model == model ? charts->trait : model->leading_trait;
    charts->model = model;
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
    const char *excuse = chart_excuse(view->session);
    if (excuse) {
        text_put(canvas, view->area, excuse, ink(canvas, INK_QUIET));
    } else if (view->area.height > 0) {
        draw[chart_type(view)](view, canvas);
    }
}

void charts_move(Charts *charts, const ChartView *view, int32_t distance, bool finely) {
    const uint32_t traits = MAX(chart_model(view)->trait_count, 1);
    if (chart_type(view) == CHART_TRAITS) {
        charts->trait = (charts->trait + (distance > 0 ? 1 : traits - 1)) % traits;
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
