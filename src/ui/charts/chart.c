#include "chart.h"

#include "plot/scale.h"

enum { LEGEND_WIDTH = 17, NARROW_LEGEND_WIDTH = 8, NARROW_CHART = 46 };

uint32_t chart_series(const App *app, Series series[SPECIES_MAX + 1]) {
    const World *world = app_world(app);
    const Model *model = world->model;
    for (uint32_t s = 0; s < model->species_count; s++) {
        const Species *species = &model->species[s];
        const Population *population = &world->populations[s];
        const bool once_lived = population->deaths[FATE_STARVED] ||
                                population->deaths[FATE_EATEN] || population->deaths[FATE_AGED] ||
                                population->deaths[FATE_REMOVED];
        series[s] = (Series){
            .name = species->plural,
            .column = species->column,
            .now = population->count,
            .glyph = species_glyph(species),
            .ink = species_ink(species),
            .faint_ink = species_faint_ink(species),
            .capped = population->count > 0 && population_room(population) == 0,
            .extinct = population->count == 0 && once_lived,
        };
    }
    series[model->species_count] = (Series){.name = model->foods[0].plural,
                                            .column = model->foods[0].column,
                                            .now = world->foods[0].ripe,
                                            .glyph = U'·',
                                            .ink = INK_FOOD,
                                            .faint_ink = INK_FAINT};
    return model->species_count;
}

Rect chart_legend(Rect chart) {
    chart.width = chart.width < NARROW_CHART ? NARROW_LEGEND_WIDTH : LEGEND_WIDTH;
    return chart;
}

Rect chart_beside_legend(Rect chart) {
    const int32_t legend = chart_legend(chart).width;
    return (Rect){chart.x + legend, chart.y, chart.width - legend, chart.height};
}

double whole_run_span(double seconds) {
    const double tick = round_time_step(MAX(seconds, 60) / 8);
    return ceil(MAX(seconds, 60) / tick) * tick;
}

void draw_legend_line(Canvas *canvas, Rect line, const Series *series, double count) {
    if (line.width < 2) {
        return;
    }
    const bool now = count == series->now;
    const bool roomy = line.width >= LEGEND_WIDTH;
    char text[NAME_TEXT];
    print_to(text, sizeof text, now && series->capped && roomy ? "cap %.0f" : "%.0f", count);
    if (now && series->extinct) {
        print_to(text, sizeof text, "gone");
    }
    const bool notable = now && (series->capped || series->extinct);
    const Rect rest = text_right(canvas, line, text, ink(canvas, notable ? INK_ALERT : INK_STRONG));
    canvas_put(canvas, line.x, line.y, series->glyph, ink(canvas, series->ink));
    if (roomy) {
        text_put(canvas, (Rect){rest.x + 2, rest.y, rest.width - 3, 1}, series->name,
                 ink(canvas, series->ink));
    }
}

void draw_chart_title(const App *app, Canvas *canvas, const char *title) {
    char padded[LINE_TEXT];
    print_to(padded, sizeof padded, " %s ", title);
    const Rect above = {app->layout.chart.x, app->layout.rule.y, app->layout.chart.width - 1, 1};
    const int32_t start = above.x + above.width - text_width(padded);
    if (!notice_covers(app, MAX(start, app->layout.rule.width / 2))) {
        text_right(canvas, above, padded, ink(canvas, INK_QUIET));
    }
}

void draw_interventions(const App *app, Canvas *canvas, Rect area, double first, double last) {
    const TimelineEntries *journal = &app->session->timeline.journal;
    int32_t marked = -1;
    for (uint32_t i = 0; i < journal->count; i++) {
        const double share = ((double)journal->entries[i].step - first) / (last - first);
        const int32_t x = area.x + (int32_t)CLAMP(share * area.width, 0, area.width - 1);
        if (share > 0 && share <= 1.01 && x != marked) {
            canvas_put(canvas, x, app->layout.rule.y, U'▾', ink(canvas, INK_ACCENT));
            canvas_fill(canvas, (Rect){x, area.y, 1, area.height}, U'┊', ink(canvas, INK_FAINT));
            marked = x;
        }
    }
}

void draw_chart(App *app, Canvas *canvas) {
    static void (*const charts[CHARTS])(App *, Canvas *) = {
        [CHART_SPARKLINE] = draw_sparkline, [CHART_LARGE] = draw_time_chart,
        [CHART_WHOLE] = draw_time_chart,    [CHART_PHASE] = draw_phase_chart,
        [CHART_TRAITS] = draw_traits_chart,
    };
    charts[(Chart)app_display(app, DISPLAY_CHART)](app, canvas);
}
