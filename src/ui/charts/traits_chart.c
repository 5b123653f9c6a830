/* One trait's mean and spread over the whole run, and on the same axis its histogram now. */
#include "chart.h"
enum { BINS_MAX = CANVAS_SIDE_MAX };

static void add_history(Figure *figure, const ChartView *view, const Marker *marker) {
    const Track *track = &view->session->history.traits;
    const World *world = chart_world(view);
    const Spread now = world_trait(world, view->charts->trait);
    static const int32_t sides[] = {-1, 1, 0};
    for (size_t k = 0; k < COUNT(sides); k++) {
        Curve *curve = figure_add_curve(figure, marker, sides[k] ? CURVE_DOTTED : CURVE_PLAIN);
        for (uint32_t i = 0; i < track->count; i++) {
            const double *row = track_row(track, i) + 2 * (size_t)view->charts->trait;
            curve_add(curve, (double)track_step(track, i) / world->model->steps_per_second,
                      row[0] + sides[k] * row[1]);
        }
        curve_add(curve, world_seconds(world), now.mean + sides[k] * now.deviation);
    }
}

static void draw_histogram(const Plot *plot, const ChartView *view, Rect bars, Style style) {
    const World *world = chart_world(view);
    const Trait *trait = &world->model->traits[view->charts->trait];
    const Population *population = &world->populations[trait->species];
    uint32_t counts[BINS_MAX] = {0};
    uint32_t most = 1;
    for (uint32_t i = 0; i < population->count; i++) {
        uint32_t *count =
            &counts[plot_row(plot, trait->of(world, population_at(population, i), trait)) - bars.y];
        ++*count;
        most = MAX(most, *count);
    }
    Canvas *canvas = plot->canvas;
    canvas_fill(canvas, (Rect){bars.x - 1, bars.y, 1, bars.height}, U'│', ink(canvas, INK_FAINT));
    for (int32_t y = 0; y < bars.height; y++) {
        const int32_t length = (int32_t)ceil((double)counts[y] / most * (bars.width - 4));
        canvas_fill(canvas, (Rect){bars.x, bars.y + y, length, 1}, U'▆', style);
        if (counts[y] > 0) {
            text_put(canvas, rect_line(bars, y, length + (counts[y] < 1000)),
                     compact_number(counts[y]).text, ink(canvas, INK_QUIET));
        }
    }
    text_put(canvas, (Rect){bars.x, bars.y + bars.height, bars.width, 1}, "now",
             ink(canvas, INK_QUIET));
}

static void draw_figures(const ChartView *view, Canvas *canvas, Rect legend) {
    const Spread now = world_trait(chart_world(view), view->charts->trait);
    const char *const labels[] = {"mean", "spread"};
    const double values[] = {now.mean, now.deviation};
    for (int32_t i = 0; i < 2 && !isnan(now.mean); i++) {
        char text[NUMBER_TEXT];
        print_to(text, sizeof text, i ? "±%.2f" : "%.2f", values[i]);
        const Rect rest =
            text_right(canvas, rect_line(legend, i, 0), text, ink(canvas, INK_STRONG));
        text_put(canvas, rest, rest.width > 7 ? labels[i] : "", ink(canvas, INK_QUIET));
    }
    text_put(canvas, rect_line(legend, 3, 0), legend.width > 12 ? "[ ] other traits" : "[ ]",
             ink(canvas, INK_ACCENT));
}

/* A trait that has barely varied gets an axis around its values, and not its whole range. */
static FigureAxis trait_axis(const ChartView *view) {
    const Trait *trait = &chart_model(view)->traits[view->charts->trait];
    const Track *track = &view->session->history.traits;
    const Spread now = world_trait(chart_world(view), view->charts->trait);
    const double margin = (trait->high - trait->low) / 16;
    const double reach = trait->variable ? now.deviation : 3 * now.deviation;
    double low = fmin(now.mean - reach, now.mean - margin);
    double high = fmax(now.mean + reach, now.mean + margin);
    for (uint32_t i = 0; i < track->count; i++) {
        const double *row = track_row(track, i) + 2 * (size_t)view->charts->trait;
        low = fmin(low, row[0] - row[1]);
        high = fmax(high, row[0] + row[1]);
    }
    if (trait->variable) {
        const Population *population = &chart_world(view)->populations[trait->species];
        for (uint32_t i = 0; i < population->count; i++) {
            const double value = trait->of(chart_world(view), population_at(population, i), trait);
            low = fmin(low, value);
            high = fmax(high, value);
        }
        low = isnan(low) ? 0 : low;
        high = high - low > 1e-6 * fabs(low) ? high : low + fmax(fabs(low), 1);
    } else {
        low = fmax(low, fmin(trait->low, now.mean));
        high = fmin(high, fmax(trait->high, now.mean));
    }
    return (FigureAxis){trait->whole ? SCALE_COUNT : SCALE_PLAIN, trait->name, low, .high = high};
}

void draw_traits_chart(const ChartView *view, Canvas *canvas) {
    const Model *model = chart_model(view);
    Series series[KINDS_MAX];
    const uint32_t species = chart_series(view, &canvas->look, series);
    const Rect legend = chart_legend(view->area);
    const uint32_t first =
        species > 2 && model->trait_count ? model->traits[view->charts->trait].species : 0;
    for (uint32_t s = 0; s < (species > 2 ? 1 : MIN(species + 1, model_kinds(model))); s++) {
        draw_legend_line(canvas, rect_line(legend, (int32_t)s, 0), &series[first + s],
                         series[first + s].now);
    }
    const Trait *trait = &model->traits[view->charts->trait];
    const Series *bearer = &series[trait->species];
    Rect area = plot_area(chart_beside_legend(view));
    const int32_t bars = CLAMP(area.width / 4, 7, 30);
    area.width -= bars + 1;
    Figure figure = {.x = {SCALE_TIME, .high = whole_run_span(world_seconds(chart_world(view)))},
                     .y = trait_axis(view)};
    figure_add_moments(&figure, view->session);
    add_history(&figure, view, &bearer->marker);
    const Plot plot = figure_draw(&figure, canvas, area);
    figure_free(&figure);
    draw_years(view, &plot);
    draw_histogram(&plot, view,
                   (Rect){plot.area.x + plot.area.width + 1, plot.area.y, bars, plot.area.height},
                   bearer->marker.style);
    draw_figures(view, canvas, rect_below(legend, (int32_t)MIN(species, 2) + 2));
    draw_chart_title(view, canvas, trait->name);
}
