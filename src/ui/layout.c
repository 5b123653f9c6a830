#include "layout.h"

#include "ui/charts/charts.h"

enum {
    SMALLEST_WIDTH = 40,
    SMALLEST_HEIGHT = 12,
    NARROWEST_FIELD = 46, /* beside a panel */
    NARROWEST_STRIP = 30, /* of field, beside a column */
    WIDEST_COLUMN = 68,
    BARE_WIDTH = 10,
    BARE_HEIGHT = 4,
    FEED_WIDTH = 29,
    NARROWEST_CHART = 46, /* beside the feed */
};

static int32_t panel_height(const Scene *scene, const Panels *panels, int32_t width, int32_t most) {
    const int32_t wanted =
        panels->open->height ? panels->open->height(panels->state, scene, width - 4) + 2 : most;
    return MIN(wanted, most);
}

static void place_column(Layout *layout, Rect screen, int32_t least) {
    const int32_t wanted = CLAMP(screen.width * 2 / 5, least, WIDEST_COLUMN);
    const int32_t width = screen.width - wanted >= NARROWEST_STRIP ? wanted : screen.width;
    layout->panel = (Rect){screen.width - width, screen.y, width, screen.height};
    if (width < screen.width) {
        layout->stage.width -= width;
        layout->chart.width = MAX(layout->chart.width - width, 0);
    }
}

static void place_panel(const Scene *scene, const Panels *panels, Layout *layout) {
    const int32_t top = layout->stage.y;
    const Rect screen = {0, top, layout->header.width, layout->footer.y - top};
    const int32_t above_chart = layout->rule.y - top;
    int32_t width = MIN(panels->open->width, screen.width);
    if (panels->open->dock == DOCK_COLUMN) {
        place_column(layout, screen, width);
        return;
    }
    if (panels->open->dock == DOCK_HALF && screen.width - width < NARROWEST_FIELD) {
        layout->panel = screen;
        return;
    }
    width = panels->open->dock == DOCK_HALF ? MAX(width, screen.width * 11 / 20) : width;
    if (panels->open->dock == DOCK_CENTRE) {
        const int32_t height = panel_height(scene, panels, width, screen.height);
        const int32_t room = height <= above_chart + 1 ? above_chart + 1 : screen.height;
        layout->panel =
            (Rect){(screen.width - width) / 2, top + (room - height) / 2, width, height};
        return;
    }
    /* It leaves the chart in view, unless that would leave the panel too low to use. */
    const int32_t most =
        above_chart >= (panels->open->dock == DOCK_HALF ? 24 : 14) ? above_chart : screen.height;
    layout->panel =
        (Rect){screen.width - width, top, width, panel_height(scene, panels, width, most)};
    if (screen.width - width >= NARROWEST_FIELD) {
        layout->stage.width -= width;
        layout->panel.height = MAX(layout->panel.height, above_chart);
    }
}

/* Beside the chart where there is room. On a narrow screen, its last line covers the field's. */
static void place_feed(const Scene *scene, Layout *layout) {
    const bool sparkline = scene_display(scene, DISPLAY_CHART) == CHART_SPARKLINE;
    Rect *chart = &layout->chart;
    if (chart->width - FEED_WIDTH - 2 >= (sparkline ? 1 : 2) * NARROWEST_CHART) {
        chart->width -= FEED_WIDTH + 2;
        layout->feed = (Rect){chart->x + chart->width + 2, chart->y, FEED_WIDTH, chart->height};
    } else if (sparkline) {
        layout->feed =
            (Rect){chart->x, layout->field.y + layout->field.height - 1, chart->width, 1};
    }
}

/* Notices and the prompt cover the field's last line. */
static Layout bare_layout(const Scene *scene, const Panels *panels, int32_t width, int32_t height) {
    const int32_t caption = text_lines(scene->focus.caption, width - 2, MAX(height / 6, 1));
    Layout layout = {.header = {0, 0, width, 0},
                     .caption = {0, 0, width, caption},
                     .stage = {0, caption, width, height - caption},
                     .rule = {0, height - 1, width, 0},
                     .footer = {1, height - 1, width - 2, 1},
                     .width = width,
                     .height = height,
                     .bare = true};
    if (panels->open && width >= SMALLEST_WIDTH && height >= SMALLEST_HEIGHT) {
        place_panel(scene, panels, &layout);
    }
    layout.field = layout.stage;
    return layout;
}

Layout layout_make(const Scene *scene, const Panels *panels, int32_t width, int32_t height) {
    const bool bare = scene_display(scene, DISPLAY_BARE) != 0;
    if (width < (bare ? BARE_WIDTH : SMALLEST_WIDTH) ||
        height < (bare ? BARE_HEIGHT : SMALLEST_HEIGHT)) {
        return (Layout){.width = width, .height = height, .too_small = true};
    }
    if (bare) {
        return bare_layout(scene, panels, width, height);
    }
    const int32_t hints = !scene->options.picture;
    const int32_t caption = text_lines(scene->focus.caption, width - 4, height / 6);
    const int32_t chart = charts_height(scene->session, scene->focus.camera.zoom, width, height,
                                        height - 2 - hints - caption);
    const int32_t rule = height - chart - 1 - hints;
    Layout layout = {
        .header = {0, 0, width, 1},
        .caption = {1, 1, width - 2, caption},
        .stage = {0, 1 + caption, width, rule - 1 - caption},
        .rule = {0, rule, width, 1},
        .chart = {1, rule + 1, width - 2, chart},
        .footer = {1, height - hints, width - 2, hints},
        .width = width,
        .height = height,
    };
    if (panels->open) {
        place_panel(scene, panels, &layout);
    }
    layout.field = layout.stage;
    if (scene_world(scene)->space.edges == EDGES_WALLS && layout.stage.height > 1) {
        /* The rule serves as the bottom wall. */
        layout.stage.height++;
        layout.field = rect_inset(layout.stage, 1, 1);
    }
    if (scene_model(scene)->genetics) {
        place_feed(scene, &layout);
    }
    return layout;
}
