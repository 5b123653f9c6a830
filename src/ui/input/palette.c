#include "palette.h"

#include "brush.h"
#include "ui/field/ground.h"

enum { NUMBERED = 9, LOWEST_FIELD = 2 /* rows */, NAME_WIDTH = 13 /* cells, at most */ };

typedef struct {
    Rect of[BRUSHES_MAX]; /* from the palette's corner; no width for a key that has no brush */
    int32_t rows;
} Swatches;

static const char *brush_name(const Scene *scene, uint32_t index) {
    const Brush *brush = &scene_model(scene)->brushes[index];
    return brush->type == BRUSH_ADD && scene->session->has_genome ? "chosen genome" : brush->name;
}

/* Each is its key, a sample and its name, which has a blank on either side. */
static Swatches swatches_of(const Scene *scene, int32_t width) {
    const Model *model = scene_model(scene);
    Swatches swatches = {.rows = 1};
    int32_t x = 0;
    for (uint32_t i = 0; i < model->brush_count; i++) {
        if (model->brushes[i].type == BRUSH_NONE) {
            continue;
        }
        const int32_t name = MIN(text_width(brush_name(scene, i)), NAME_WIDTH);
        const int32_t own = (i < NUMBERED ? 2 : 0) + 1 + name + 2;
        if (x > 0 && x + own > width) {
            x = 0;
            swatches.rows++;
        }
        swatches.of[i] = (Rect){x, swatches.rows - 1, own, 1};
        x += own + 1;
    }
    return swatches;
}

/* On the screen, below the title. A palette that has too few rows scrolls to the chosen brush. */
static Swatches placed_swatches(const Scene *scene) {
    const Rect palette = rect_below(scene->layout.palette, 1);
    Swatches swatches = swatches_of(scene, palette.width);
    const int32_t scroll = MAX(swatches.of[scene->focus.brush].y + 1 - palette.height, 0);
    for (Rect *rect = swatches.of; rect < swatches.of + BRUSHES_MAX; rect++) {
        rect->x += palette.x;
        rect->y += palette.y - scroll;
        rect->width *= rect_holds(palette, rect->x, rect->y);
    }
    return swatches;
}

void palette_lay_out(Scene *scene) {
    Layout *layout = &scene->layout;
    if (!scene_is_painting(scene) || layout->too_small || layout->bare || layout->panel.width > 0) {
        return;
    }
    const int32_t rows =
        MIN(1 + swatches_of(scene, layout->footer.width).rows, layout->field.height - LOWEST_FIELD);
    if (rows < 2) {
        return;
    }
    layout->palette = (Rect){layout->footer.x, layout->footer.y - rows, layout->footer.width, rows};
    layout->stage.height -= rows;
    layout->field.height -= rows;
    layout->rule.y -= rows;
    layout->chart.y -= rows;
    layout->feed.y -= rows;
}

/* In the colour of the value that it would paint. */
static Cell layer_sample(const Scene *scene, const Brush *brush, const Look *look) {
    Wash washes[LAYERS_MAX] = {0};
    Wash *wash = &washes[brush->kind];
    wash_survey(wash, scene_world(scene), brush->kind);
    const bool held = brush == &scene_model(scene)->brushes[scene->focus.brush];
    wash->high = brush_usual_value(wash);
    const double level = wash_level(wash, held ? scene->focus.brush_value : wash->high);
    return ground_wash_sample(washes, scene, look, brush->kind, (uint8_t)(level + 0.5));
}

static void draw_sample(const Scene *scene, const Brush *brush, Canvas *canvas, Rect at) {
    if (brush->type == BRUSH_PAINT || brush->type == BRUSH_LAYER) {
        const Cell cell = brush->type == BRUSH_LAYER
                              ? layer_sample(scene, brush, &canvas->look)
                              : ground_sample(scene, &canvas->look, (TerrainType)brush->kind);
        canvas_put(canvas, at.x, at.y, cell.glyph,
                   (Style){cell.colour, cell.background, cell.attributes});
    } else if (brush->type == BRUSH_REMOVE) {
        canvas_put(canvas, at.x, at.y, U'×', ink(canvas, INK_ALERT));
    } else {
        const Marker marker = (brush->type == BRUSH_ADD ? species_marker : food_marker)(
            &canvas->look, scene_world(scene), brush->kind);
        canvas_put(canvas, at.x, at.y, marker.glyph, marker.style);
    }
}

void palette_draw(const Scene *scene, Canvas *canvas) {
    if (scene->layout.palette.height == 0) {
        return;
    }
    const Rect title = rect_line(scene->layout.palette, 0, 0);
    canvas_fill(canvas, title, U'─', ink(canvas, INK_FAINT));
    text_put(canvas, title, "Brushes ", ink(canvas, INK_STRONG));
    const Swatches swatches = placed_swatches(scene);
    for (uint32_t i = 0; i < scene_model(scene)->brush_count; i++) {
        Rect rect = swatches.of[i];
        if (rect.width == 0) {
            continue;
        }
        if (i < NUMBERED) {
            rect = text_print(canvas, rect, ink(canvas, INK_ACCENT), "%u ", i + 1);
        }
        draw_sample(scene, &scene_model(scene)->brushes[i], canvas, rect);
        rect = rect_line(rect, 0, 1);
        const Style style =
            i == scene->focus.brush ? reversed(ink(canvas, INK_STRONG)) : ink(canvas, INK_TEXT);
        canvas_fill(canvas, rect, ' ', style);
        text_put(canvas, rect_inset(rect, 1, 0), brush_name(scene, i), style);
    }
}

uint32_t palette_brush_at(const Scene *scene, int32_t x, int32_t y) {
    const Swatches swatches = placed_swatches(scene);
    for (uint32_t i = 0; i < scene_model(scene)->brush_count; i++) {
        if (rect_holds(swatches.of[i], x, y)) {
            return i;
        }
    }
    return NONE;
}
