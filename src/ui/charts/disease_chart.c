/* The susceptible, the infected and the recovered over the whole run. */
#include "chart.h"

void draw_disease_chart(const ChartView *view, Canvas *canvas) {
    const World *world = chart_world(view);
    const Model *model = world->model;
    const uint32_t host = (uint32_t)world->settings.values[model->host];
    static const char *const names[HEALTHS] = {
        [SUSCEPTIBLE] = "susceptible", [INFECTED] = "infected", [RECOVERED] = "recovered"};
    Series groups[HEALTHS];
    Figure figure = {.x = {SCALE_TIME, .high = whole_run_span(world_seconds(world))},
                     .y = {SCALE_COUNT, .high = 1}};
    for (uint32_t health = 0; health < HEALTHS; health++) {
        const uint32_t column = model_find_column(model, names[health]);
        groups[health] = (Series){names[health], column, world_column(world, column),
                                  .marker = species_marker(&canvas->look, world, host - 1)};
    }
    groups[INFECTED].marker.glyph = *sick_appearance(&canvas->look).glyphs;
    groups[INFECTED].marker.style = sick_appearance(&canvas->look).style;
    groups[RECOVERED].marker.style = recovered_style(&canvas->look);
    groups[RECOVERED].marker.glyph =
        canvas->look.colours < 256 ? U'○' : groups[RECOVERED].marker.glyph;
    for (int32_t health = 0; health < HEALTHS; health++) {
        Curve *curve = figure_add_curve(&figure, &groups[health].marker, CURVE_TAGGED);
        curve_add_track(curve, &figure, &view->session->history.whole, groups[health].column,
                        model);
        curve_add(curve, world_seconds(world), groups[health].now);
        draw_legend_line(canvas, rect_line(chart_legend(view->area), health, 0), &groups[health],
                         groups[health].now);
    }
    const Rect totals = rect_line(chart_legend(view->area), HEALTHS + 1, 0);
    const double cases = world_column(world, model_find_column(model, "infections"));
    text_put(canvas, text_right(canvas, totals, compact_number(cases).text, ink(canvas, INK_TEXT)),
             "cases", ink(canvas, INK_QUIET));
    figure_add_moments(&figure, view->session);
    figure_fit(&figure);
    const Plot plot = figure_draw(&figure, canvas, plot_area(chart_beside_legend(view)));
    draw_years(view, &plot);
    figure_free(&figure);
    char title[LINE_TEXT];
    print_to(title, sizeof title, "the disease among the %s", model->species[host - 1].plural);
    draw_chart_title(view, canvas, title);
}
