/* A Muller plot: the species' numbers stacked over time, each growing out of the middle of its
 * parent. */
#include "chart.h"

#include "gfx/tint.h"
#include "sim/lineage.h"
#include "ui/portrait.h"

#include <string.h>

enum { SMALLEST_BODY = 3 /* rows */, BAND_SHADE = 112 /* of 255 */ };

/* From the bottom up. Each species has two, and its daughters lie between them. */
typedef struct {
    const Taxon *halves[2 * TAXA_MAX];
    uint32_t count;
} Bands;

/* How each species looks, by its place in the lineage. */
typedef struct {
    Style styles[TAXA_MAX];
    int32_t bands[TAXA_MAX]; /* quieter colours, for areas */
    char letters[TAXA_MAX];
    bool lettered; /* for want of rich colour or half blocks */
} Marks;

/* A letter is the initial or, if taken, the small one or a later one. The living choose first. */
static Marks marks_of(const World *world, const Look *look) {
    Marks marks = {.lettered = look->colours < 256 || look->repertoire != REPERTOIRE_UNICODE};
    const Lineage *lineage = world->lineage;
    for (uint32_t turn = 0, count = lineage->taxon_count; turn < 2 * count; turn++) {
        const uint32_t i = turn < count ? turn : turn - count;
        if (lineage->taxa[i].extinct != (turn >= count)) {
            continue;
        }
        char wishes[LINE_TEXT];
        const Name name = taxon_name(world, lineage->taxa[i].number);
        print_to(wishes, sizeof wishes, "%c%c%s%s", *name.text, *name.text - 'A' + 'a', name.text,
                 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        const char *wish = wishes;
        while (*wish && memchr(marks.letters, *wish, TAXA_MAX)) {
            wish++;
        }
        marks.letters[i] = *wish;
        marks.styles[i] = tint_style(look, taxon_colour(&lineage->taxa[i]));
        int32_t shades[256];
        tint_shades(look, taxon_colour(&lineage->taxa[i]), shades);
        marks.bands[i] = shades[BAND_SHADE];
    }
    return marks;
}

static Bands bands_of(const Lineage *lineage) {
    const Taxon *order[TAXA_MAX];
    const Taxon *open[TAXA_MAX];
    const uint32_t taxa = lineage_in_order(lineage, order);
    Bands bands = {0};
    for (uint32_t i = 0, depth = 0; i <= taxa; i++) {
        while (depth > 0 && (i == taxa || open[depth - 1]->number != order[i]->parent)) {
            bands.halves[bands.count++] = open[--depth];
        }
        if (i < taxa) {
            bands.halves[bands.count++] = open[depth++] = order[i];
        }
    }
    return bands;
}

static double count_at(const World *world, const Taxon *taxon, double seconds) {
    const Lineage *lineage = world->lineage;
    const double sample = seconds / CENSUS_SECONDS / (double)MAX(lineage->censuses_a_sample, 1);
    const uint32_t before = (uint32_t)MIN(sample, MAX(lineage->sample_count, 1) - 1);
    const double after =
        before + 1 < lineage->sample_count ? taxon->counts[before + 1] : taxon->count;
    return taxon->counts[before] + (after - taxon->counts[before]) * fmin(sample - before, 1);
}

/* NULL above them all. */
static const Taxon *taxon_at(const Bands *bands, const double *tops, double height) {
    for (uint32_t i = 0; i < bands->count; i++) {
        if (height < tops[i]) {
            return bands->halves[i];
        }
    }
    return NULL;
}

static void draw_column(const Plot *plot, const World *world, const Bands *bands,
                        const Marks *marks, int32_t x) {
    const Rect area = plot->area;
    const Taxon *taxa = world->lineage->taxa;
    const double seconds = plot->x_high * (x + 0.5) / area.width;
    double tops[2 * TAXA_MAX];
    for (uint32_t i = 0; i < bands->count; i++) {
        tops[i] = (i ? tops[i - 1] : 0) + count_at(world, bands->halves[i], seconds) / 2;
    }
    for (int32_t row = 0;
         row < area.height && seconds <= fmax(world_seconds(world), plot->x_high / area.width);
         row++) {
        const Taxon *lower =
            taxon_at(bands, tops, plot->y_high * (row + 0.125) / (area.height - 0.5));
        const Taxon *upper =
            taxon_at(bands, tops, plot->y_high * (row + 0.5) / (area.height - 0.5));
        if (!lower) {
            return;
        }
        Style style = marks->styles[lower - taxa];
        uint32_t glyph = (uint8_t)marks->letters[lower - taxa];
        if (!marks->lettered) {
            style.colour = marks->bands[lower - taxa];
            style.background = upper ? marks->bands[upper - taxa] : COLOUR_DEFAULT;
            glyph = upper == lower ? ' ' : U'▄';
        }
        canvas_put(plot->canvas, area.x + x, area.y + area.height - 1 - row, glyph, style);
    }
}

static double highest_total(const World *world) {
    const Lineage *lineage = world->lineage;
    double highest = world_creatures(world)->count;
    for (uint32_t i = 0; i < lineage->sample_count; i++) {
        double total = 0;
        for (uint32_t t = 0; t < lineage->taxon_count; t++) {
            total += lineage->taxa[t].counts[i];
        }
        highest = fmax(highest, total);
    }
    return fmax(highest, 1);
}

/* Side by side, each in an equal share of the width. */
static void draw_in_row(const CreatureInfo *creature, int32_t index, int32_t count, Canvas *canvas,
                        Rect row) {
    const Rect tile = {row.x + index * row.width / count, row.y, row.width / count, row.height};
    if (MIN(tile.height, tile.width / 2) >= SMALLEST_BODY) {
        BodyImages images = {0};
        BodyImage image = creature_image(creature, 0, RESTING_POSE);
        image.pose.turn += (double)(creature->id % 7); /* relatives show different sides */
        draw_body_image(&images, canvas, image, tile, tile);
        body_images_free(&images);
    }
}

/* The plot of one species would be a slab, so its eldest members stand in for it. */
static void draw_members(const World *world, Canvas *canvas, Rect area) {
    const Population *population = world_creatures(world);
    SortKey *order = allocate(population->count, sizeof *order);
    for (uint32_t i = 0; i < population->count; i++) {
        order[i] = (SortKey){population_at(population, i)->item.id, i};
    }
    sort_by_key(order, population->count);
    const int32_t count = MIN(area.width / MAX(2 * area.height - 3, 1), (int32_t)population->count);
    for (int32_t i = 0; i < count; i++) {
        const CreatureInfo creature =
            creature_info(world, population_at(population, order[i].index));
        draw_in_row(&creature, i, count, canvas, area);
    }
    free(order);
}

static void draw_bands(const World *world, const Marks *marks, Canvas *canvas, Rect area) {
    const Figure axes = {.x = {SCALE_TIME, .high = whole_run_span(world_seconds(world))},
                         .y = {SCALE_COUNT, .high = highest_total(world)}};
    const Plot plot = figure_draw(&axes, canvas, plot_area(area));
    const Bands bands = bands_of(world->lineage);
    for (int32_t x = 0; x < plot.area.width; x++) {
        draw_column(&plot, world, &bands, marks, x);
    }
}

/* A line for each living species. Returns how many there are. */
static int32_t draw_legend(const World *world, const Marks *marks, Canvas *canvas, Rect legend) {
    int32_t line = 0;
    for (uint32_t i = 0; i < world->lineage->taxon_count; i++) {
        const Taxon *taxon = &world->lineage->taxa[i];
        const Name name = taxon_name(world, taxon->number);
        const Series series = {name.text, .now = taxon->count,
                               .marker = {marks->lettered ? (uint8_t)marks->letters[i] : U'■',
                                          .style = marks->styles[i]}};
        if (!taxon->extinct) {
            draw_legend_line(canvas, rect_line(legend, line++, 0), &series, series.now);
        }
    }
    return line;
}

void draw_species_chart(const ChartView *view, Canvas *canvas) {
    const World *world = chart_world(view);
    draw_chart_title(view, canvas, "species · T shows their tree");
    const Marks marks = marks_of(world, &canvas->look);
    const Rect legend = chart_legend(view->area);
    const int32_t living = draw_legend(world, &marks, canvas, legend);
    if (world->lineage->taxon_count == 1) {
        text_paragraph(canvas, rect_below(legend, 2), "All are of one species so far.",
                       ink(canvas, INK_QUIET));
        draw_members(world, canvas, chart_beside_legend(view));
        return;
    }
    draw_bands(world, &marks, canvas, chart_beside_legend(view));
    for (int32_t i = 0, shown = 0; shown < living; i++) {
        if (!world->lineage->taxa[i].extinct) {
            const CreatureInfo typical = taxon_info(world, &world->lineage->taxa[i]);
            draw_in_row(&typical, shown++, living, canvas, rect_below(legend, living));
        }
    }
}
