/* Chooses the form of the small chart. */
#include "recent.h"

int32_t strips_wanted(const World *world) {
    uint32_t columns[MEASURES_MAX];
    const uint32_t measures = measured_columns(world, columns);
    return measures > 0 || chart_is_crowded(world->model)
               ? (int32_t)(measures + model_kinds(world->model))
               : 0;
}

/* Measures come first, as they are what a world is about. */
void draw_sparkline(const ChartView *view, Canvas *canvas) {
    const Window window = recent_window(view);
    Series series[MEASURES_MAX + KINDS_MAX];
    const int32_t measures = (int32_t)chart_measures(view, &canvas->look, series);
    const int32_t species = (int32_t)chart_series(view, &canvas->look, series + measures);
    const int32_t count = measures + (int32_t)model_kinds(chart_model(view));
    if (view->area.height == 1) {
        draw_strips_in_a_row(&window, canvas, series, count, measures + species);
    } else if (measures > 0 || chart_is_crowded(chart_model(view))) {
        draw_strips(&window, canvas, series, count);
    } else {
        draw_lines(&window, canvas, series,
                   view->session->setup.display[DISPLAY_FOOD] != 0 ? count : species, count);
    }
}
