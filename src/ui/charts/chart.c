#include "chart.h"

enum { NARROW_LEGEND_WIDTH = 8, NARROW_CHART = 46, WIDE_CHART = 74, TABLE_WIDTH = 17 };
enum { FEWEST_YEARS = 3, YEAR_SPACING = 10 /* cells */ };
enum { SERIES_AFTER_ANIMALS = 2 }; /* so that no measure looks like the prey or the predators */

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

bool eats_layer(const World *world, uint32_t species, uint32_t kind) {
    const uint32_t eats = model_find_key(world->model, species, "eats");
    return eats != NONE &&
           list_mask(&world->model->rows[eats], settings_text(&world->settings, eats)) >> kind & 1;
}

static bool is_eaten(const World *world, uint32_t kind) {
    bool eaten = false;
    for (uint32_t s = 0; s < world->model->species_count && !eaten; s++) {
        eaten = eats_layer(world, s, kind);
    }
    return eaten;
}

uint32_t measured_columns(const World *world, uint32_t columns[MEASURES_MAX]) {
    const Model *model = world->model;
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        if (model->declaration.statements[i].type == STATEMENT_MEASURE) {
            columns[count++] = model->stated[i].column;
        }
    }
    const bool all = count + model->species_count == 0;
    for (uint32_t kind = model_kinds(model); kind < model_all_kinds(model); kind++) {
        if (all || is_eaten(world, kind)) {
            columns[count++] = model_kind_column(model, kind);
        }
    }
    return count;
}

uint32_t chart_measures(const ChartView *view, const Look *look, Series series[MEASURES_MAX]) {
    const World *world = chart_world(view);
    const Model *model = world->model;
    uint32_t columns[MEASURES_MAX];
    const uint32_t count = measured_columns(world, columns);
    for (uint32_t i = 0; i < count; i++) {
        const Column *column = &model->columns[columns[i]];
        series[i] = (Series){column->name, columns[i], world_column(world, columns[i]),
                             .marker = series_marker(look, SERIES_AFTER_ANIMALS + i)};
        series[i].marker.glyph = U'●';
        for (uint32_t kind = model_kinds(model); kind < model_all_kinds(model); kind++) {
            if (model_kind_column(model, kind) == columns[i]) {
                series[i].marker = kind_marker(look, world, kind);
            }
        }
    }
    return count;
}

void draw_years(const ChartView *view, const Plot *plot) {
    const World *world = chart_world(view);
    const double year = world->model->year ? world->settings.values[world->model->year] : 0;
    const double span = plot->x_high - plot->x_low;
    if (year <= 0 || span < FEWEST_YEARS * year || chart_type(view) == CHART_LARGE) {
        return;
    }
    const Rect line = {plot->area.x, plot->area.y + plot->area.height, plot->area.width, 1};
    const FigureAxis years = {SCALE_COUNT, .low = 1, .high = plot->x_high / year + 1};
    const Ticks ticks =
        axis_ticks(&years, round_step(SCALE_COUNT, span / year * YEAR_SPACING / line.width));
    canvas_fill(plot->canvas, line, U'─', ink(plot->canvas, INK_FAINT));
    for (uint32_t i = 0; i < ticks.count; i++) {
        char label[NAME_TEXT];
        print_to(label, sizeof label, "%s%.0f", i == 0 ? "year " : "", ticks.values[i]);
        const int32_t end = plot_column(plot, (ticks.values[i] - 1) * year) + 1 - line.x;
        text_put(plot->canvas, rect_line(line, 0, MAX(end - text_width(label), 0)), label,
                 ink(plot->canvas, INK_QUIET));
    }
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

const char *chart_excuse(const World *world, Chart chart) {
    const Model *model = world->model;
    uint32_t columns[MEASURES_MAX];
    if ((chart_is_of_measures(model, chart) ||
         (chart == CHART_SPARKLINE && model_kinds(model) == 0)) &&
        measured_columns(world, columns) == 0) {
        return "This world measures nothing. To see one that does, press n and choose moths.";
    }
    if (chart == CHART_PHASE && (model->species_count == 0 || model_kinds(model) < 2)) {
        return "No two kinds can cycle here. To see some, press n and choose cycles.";
    }
    /* Variables come last. */
    if (chart == CHART_TRAITS &&
        (model->trait_count == 0 || !trait_is_charted(world, model->trait_count - 1))) {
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
    if (chart_type(view) == CHART_MEASURES ||
        (chart_type(view) == CHART_WHOLE && chart_model(view)->species_count == 0)) {
        span.last = whole_run_span(now);
    } else if (chart_type(view) == CHART_WHOLE) {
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
