#include "chart.h"

enum { NARROW_LEGEND_WIDTH = 8, NARROW_CHART = 46, WIDE_CHART = 74, TABLE_WIDTH = 17 };

uint32_t chart_series(const ChartView *view, const Look *look, Series series[KINDS_MAX]) {
    const World *world = chart_world(view);
    const Model *model = world->model;
    for (uint32_t s = 0; s < model->species_count; s++) {
        const Species *species = &model->species[s];
        const Population *population = &world->populations[s];
        series[s] = (Series){
            .name = species->plural,
            .column = species->column,
            .now = population->count,
            .marker = species_marker(look, world, s),
            .capped = population->count > 0 && population_room(population) == 0,
            .extinct = population->count == 0 && population_deaths(population) > 0,
        };
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        series[model->species_count + f] = (Series){.name = model->foods[f].plural,
                                                    .column = model->foods[f].column,
                                                    .now = world->foods[f].ripe,
                                                    .marker = food_marker(look, world, f)};
    }
    return model->species_count;
}

Rect chart_legend(Rect chart) {
    chart.width = chart.width < NARROW_CHART ? NARROW_LEGEND_WIDTH : LEGEND_WIDTH;
    return chart;
}

bool chart_is_crowded(const Model *model) {
    return model->species_count > 2 || model->food_count > 1;
}

Rect chart_beside_legend(const ChartView *view) {
    const Rect chart = view->area;
    const bool tabled = chart_is_crowded(chart_model(view)) && chart.width >= WIDE_CHART &&
                        chart_type(view) < CHART_TRAITS;
    const int32_t legend = chart_legend(chart).width + (tabled ? TABLE_WIDTH : 0);
    return (Rect){chart.x + legend, chart.y, chart.width - legend, chart.height};
}

double whole_run_span(double seconds) {
    const double tick = round_step(SCALE_TIME, MAX(seconds, 60) / 8);
    return ceil(MAX(seconds, 60) / tick) * tick;
}

void draw_legend_line(Canvas *canvas, Rect line, const Series *series, double count) {
    if (line.width < 2) {
        return;
    }
    const bool now = count == series->now;
    const bool roomy = line.width >= LEGEND_WIDTH;
    char text[NAME_TEXT];
    if (count == floor(count) && fabs(count) < (roomy ? 1e6 : 1e4)) {
        print_to(text, sizeof text, now && series->capped && roomy ? "cap %lld" : "%lld",
                 llrint(count));
    } else {
        print_to(text, sizeof text, "%s", isnan(count) ? "-" : compact_number(count).text);
    }
    if (now && series->extinct) {
        print_to(text, sizeof text, "gone");
    }
    const bool notable = now && (series->capped || series->extinct);
    const Rect rest = text_right(canvas, line, text, ink(canvas, notable ? INK_ALERT : INK_STRONG));
    canvas_put(canvas, line.x, line.y, series->marker.glyph, series->marker.style);
    if (line.width > NARROW_LEGEND_WIDTH) {
        text_put(canvas, (Rect){rest.x + 2, rest.y, rest.width - 3, 1}, series->name,
                 series->marker.style);
    }
}

const char *chart_excuse(const Session *session) {
    const World *world = session->world;
    const Model *model = world->model;
    const Chart chart = (Chart)session->setup.display[DISPLAY_CHART];
    if (chart == CHART_TRAITS && (model->trait_count == 0 || !world_has_traits(world))) {
        return "These animals are all alike. To see them evolve, press n and choose arms-race.";
    }
    if (chart == CHART_DISEASE && (!model->host || world->settings.values[model->host] == 0)) {
        return "There is no disease. To see one, press n and choose outbreak.";
    }
    if (chart == CHART_SPECIES && !world->lineage) {
        return "No species evolve here. To see some, press n and choose radiation.";
    }
    return NULL;
}

void draw_chart_title(const ChartView *view, Canvas *canvas, const char *title) {
    char padded[LINE_TEXT];
    print_to(padded, sizeof padded, " %s ", title);
    const Rect above = {view->area.x, view->rule.y, view->area.width - 1, 1};
    const int32_t start = above.x + above.width - text_width(padded);
    if (!notice_covers(view->notice_width, view->rule, MAX(start, view->rule.width / 2))) {
        text_right(canvas, above, padded, ink(canvas, INK_QUIET));
    }
}

ChartSpan chart_span(const ChartView *view) {
    const double now = world_seconds(chart_world(view));
    const Track *previous = &view->session->previous;
    ChartSpan span = {plot_area(chart_beside_legend(view)), 0, now};
    if (chart_type(view) == CHART_WHOLE) {
        const double before = previous->count ? (double)track_step(previous, previous->count - 1) /
                                                    chart_model(view)->steps_per_second
                                              : 0;
        span.last = whole_run_span(fmax(now, fmin(before, 4 * fmax(now, 300))));
    } else if (chart_type(view) != CHART_PHASE) {
        span.last = MAX(ceil(now), RECENT_SECONDS);
        span.first = span.last - RECENT_SECONDS;
    }
    return span;
}
