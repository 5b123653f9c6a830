/* Chooses the form of the small chart. */
#include "recent.h"

void draw_sparkline(const ChartView *view, Canvas *canvas) {
    const Model *model = chart_model(view);
    const Window window = recent_window(view);
    const int32_t kinds = (int32_t)model_kinds(model);
    Series series[KINDS_MAX];
    const int32_t species = (int32_t)chart_series(view, &canvas->look, series);
    if (view->area.height == 1) {
        draw_strips_in_a_row(&window, canvas, series, kinds);
    } else if (chart_is_crowded(model)) {
        draw_strips(&window, canvas, series, kinds);
    } else {
        draw_lines(&window, canvas, series,
                   view->session->setup.display[DISPLAY_FOOD] != 0 ? kinds : species, kinds);
    }
}
