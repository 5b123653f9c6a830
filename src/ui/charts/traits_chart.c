/* One trait's mean and spread over the whole run, and on the same axis its histogram now. */
#include "chart.h"
#include "plot/cells.h"

enum { BINS_MAX = CANVAS_SIDE_MAX };

static void draw_history(const Plot *plot, const App *app, Ink line, Ink faint, uint32_t glyph) {
    const Track *track = &app->session->history.traits;
    const World *world = app_world(app);
    const Spread now = world_trait(world, app->trait);
    static const int32_t sides[] = {-1, 1, 0};
    for (size_t k = 0; k < COUNT(sides); k++) {
        Pen pen = {.style = ink(plot->canvas, sides[k] ? faint : line),
                   .glyph = sides[k] ? U'·' : glyph,
                   .dotted = sides[k] != 0};
        for (uint32_t i = 0; i <= track->count; i++) {
            const bool past = i < track->count;
            const double *row = past ? track_row(track, i) + 2 * (size_t)app->trait : NULL;
            const double value =
                row ? row[0] + sides[k] * row[1] : now.mean + sides[k] * now.deviation;
            const uint64_t step = past ? track_step(track, i) : world->step;
            if (isnan(value)) {
                pen.down = false;
            } else {
                plot_line_to(plot, &pen, (double)step / world->model->steps_per_second, value);
            }
        }
    }
}

static void draw_histogram(const Plot *plot, const App *app, Rect bars, Ink which) {
    const Model *model = app_model(app);
    const Population *population = &app_world(app)->populations[model->traits[app->trait].species];
    uint32_t counts[BINS_MAX] = {0};
    uint32_t most = 1;
    for (uint32_t i = 0; i < population->count; i++) {
        uint32_t *count = &counts[plot_row(plot, model->engine->trait(population_at(population, i),
                                                                      &model->traits[app->trait])) -
                                  bars.y];
        ++*count;
        most = MAX(most, *count);
    }
    Canvas *canvas = plot->canvas;
    canvas_fill(canvas, (Rect){bars.x - 1, bars.y, 1, bars.height}, U'│', ink(canvas, INK_FAINT));
    for (int32_t y = 0; y < bars.height; y++) {
        const int32_t length = (int32_t)ceil((double)counts[y] / most * (bars.width - 4));
        canvas_fill(canvas, (Rect){bars.x, bars.y + y, length, 1}, U'▆', ink(canvas, which));
        if (counts[y] > 0) {
            text_put(canvas, rect_line(bars, y, length + (counts[y] < 1000)),
                     compact_number(counts[y]).text, ink(canvas, INK_QUIET));
        }
    }
    text_put(canvas, (Rect){bars.x, bars.y + bars.height, bars.width, 1}, "now",
             ink(canvas, INK_QUIET));
}

static void draw_figures(const App *app, Canvas *canvas, Rect legend) {
    const Spread now = world_trait(app_world(app), app->trait);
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
static double fit_trait(Plot *plot, const App *app) {
    const Trait *trait = &app_model(app)->traits[app->trait];
    const Track *track = &app->session->history.traits;
    const Spread now = world_trait(app_world(app), app->trait);
    const double margin = (trait->high - trait->low) / 16;
    double low = fmin(now.mean - 3 * now.deviation, now.mean - margin);
    double high = fmax(now.mean + 3 * now.deviation, now.mean + margin);
    for (uint32_t i = 0; i < track->count; i++) {
        const double *row = track_row(track, i) + 2 * (size_t)app->trait;
        low = fmin(low, row[0] - row[1]);
        high = fmax(high, row[0] + row[1]);
    }
    low = fmax(low, fmin(trait->low, now.mean));
    high = fmin(high, fmax(trait->high, now.mean));
    return plot_fit(plot, low, high, trait->whole);
}

void draw_traits_chart(App *app, Canvas *canvas) {
    const Model *model = app_model(app);
    Series series[SPECIES_MAX + 1];
    const uint32_t lines = chart_series(app, series);
    const Rect legend = chart_legend(app->layout.chart);
    for (uint32_t s = 0; s <= lines; s++) {
        draw_legend_line(canvas, rect_line(legend, (int32_t)s, 0), &series[s], series[s].now);
    }
    if (!world_has_traits(app_world(app))) {
        draw_chart_title(app, canvas, "traits");
        text_paragraph(canvas, rect_inset(chart_beside_legend(app->layout.chart), 4, 1),
                       "These animals are all alike. To see them evolve, press n and choose "
                       "arms-race, or press s and raise a mutation.",
                       ink(canvas, INK_QUIET));
        return;
    }
    const Trait *trait = &model->traits[app->trait];
    const Series *bearer = &series[trait->species];
    Plot plot = {.canvas = canvas, .area = plot_area(chart_beside_legend(app->layout.chart))};
    const int32_t bars = CLAMP(plot.area.width / 4, 7, 30);
    plot.area.width -= bars + 1;
    plot_y_axis(&plot, fit_trait(&plot, app));
    plot.x_high = whole_run_span(world_seconds(app_world(app)));
    plot_time_axis(&plot);
    draw_interventions(app, canvas, plot.area, 0, plot.x_high * model->steps_per_second);
    draw_history(&plot, app, bearer->ink, bearer->faint_ink, bearer->glyph);
    draw_histogram(&plot, app,
                   (Rect){plot.area.x + plot.area.width + 1, plot.area.y, bars, plot.area.height},
                   bearer->ink);
    draw_figures(app, canvas, rect_below(legend, (int32_t)lines + 2));
    draw_chart_title(app, canvas, trait->name);
}
