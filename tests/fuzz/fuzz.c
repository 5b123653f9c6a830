#include "fuzz.h"

#include <stdlib.h>

void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "expected: %s\n", what);
        abort();
    }
}

void clear_up(void) {
    static uint32_t inputs;
    if (++inputs % 128 == 0) {
        catalogue_clear();
        maps_clear();
    }
}

bool is_small(const Model *model, const double *settings) {
    bool small = true;
    for (uint32_t f = 0; f < model->food_count; f++) {
        small &= settings[model->foods[f].sites] <= 1000;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        small &= settings[model->species[s].cap] <= 500;
    }
    return small;
}

void sink_open(Sink *sink) {
    sink->file = open_memstream(&sink->bytes, &sink->size);
    require(sink->file, "a stream in memory");
}

Input sink_close(Sink *sink) {
    fclose(sink->file);
    return (Input){.name = "written", .bytes = (const uint8_t *)sink->bytes, .size = sink->size};
}

App *open_screen(Session *session) {
    static const Script no_script;
    static const Overrides no_overrides;
    static Director director;
    director_start(&director, &no_script, &no_overrides, NO_LIMIT, true);
    App *app = app_create(session, &director, (AppOptions){0});
    app_ui(app)->abilities = (Abilities){.repertoire = REPERTOIRE_UNICODE, .colours = 256};
    return app;
}

void require_printable(const Canvas *canvas) {
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const uint32_t glyph = canvas->cells[i].glyph;
        require(glyph == GLYPH_CONTINUED || (glyph >= ' ' && glyph < 0x7f) || glyph >= 0xa0,
                "no control character on the screen");
    }
}

void draw_screen(App *app, int32_t width, int32_t height) {
    Canvas canvas = {0};
    canvas_resize(&canvas, width, height);
    ui_draw(app_ui(app), &canvas);
    require_printable(&canvas);
    canvas_free(&canvas);
}
