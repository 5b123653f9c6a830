#include "film.h"

#include "formats/paths.h"

#include <stdlib.h>
#include <string.h>

FilmFormat film_format(const char *path) {
    if (path_ends_in(path, ".gif")) {
        return FILM_GIF;
    }
    return path_ends_in(path, ".png") ? FILM_PNG : FILM_CAST;
}

bool read_scale(const Arguments *arguments, int32_t side, int32_t *scale, Error *error) {
    static const Setting row = {.name = "--scale", WHOLE(1, 1, 8, 0, NULL)};
    double value = 1;
    if (arguments->last[OPTION_SCALE] &&
        !setting_parse(&row, arguments->last[OPTION_SCALE], &value, error)) {
        return false;
    }
    *scale = (int32_t)value;
    return side * *scale <= IMAGE_SIDE_MAX || refuse(error,
                                                     "a picture may be %d pixels on a side, and "
                                                     "this would be %d; lower --scale or --size",
                                                     IMAGE_SIDE_MAX, side * *scale);
}

/* A name without an ending gets a cast, as does a pipe or a device. */
bool film_prepare(Film *film, const Arguments *arguments, Error *error) {
    const char *path = arguments->last[OPTION_OUTPUT];
    const Canvas *canvas = &film->canvas;
    int32_t scale = 1;
    film->format = film_format(path);
    if (film->format != FILM_CAST) {
        const bool fits = read_scale(
            arguments, MAX(canvas->width * CELL_PIXELS_ACROSS, canvas->height * CELL_PIXELS_DOWN),
            &scale, error);
        film->pixels = fits ? pixels_open(canvas->width, canvas->height, scale) : NULL;
        return fits;
    }
    if (arguments->last[OPTION_SCALE] || arguments->last[OPTION_AT]) {
        return refuse(error, "a picture's name must end in .gif or .png, not '%s'", path);
    }
    if (strchr(path_name(path), '.') && !path_ends_in(path, ".cast") && !path_is_stream(path)) {
        return refuse(error, "the output must end in .cast, .gif or .png, not '%s'", path);
    }
    film->shown = allocate((size_t)canvas->width * (size_t)canvas->height, sizeof(Cell));
    return true;
}

void film_close(Film *film) {
    output_abandon(&film->output);
    if (film->pixels) {
        pixels_close(film->pixels);
    }
    canvas_free(&film->canvas);
    free(film->shown);
    free(film->cast.frame.bytes);
}

void film_begin(Film *film, const char *title) {
    film->gif.file = film->output.file;
    if (film->format == FILM_CAST) {
        cast_begin(&film->cast, film->output.file, film->canvas.width, film->canvas.height, title);
    }
}

static void put_changes(Film *film, Ui *ui) {
    const Canvas *canvas = &film->canvas;
    Buffer text = {0};
    if (ui->changed) {
        ui_draw(ui, &film->canvas);
    }
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Cell *cell = &canvas->cells[i];
        if ((cell->marks || memcmp(cell, &film->shown[i], sizeof *cell) != 0) &&
            cell->glyph != GLYPH_CONTINUED) {
            text.size = 0;
            canvas_add_text(canvas, cell, &text);
            cast_put(&film->cast, i % canvas->width, i / canvas->width,
                     (CastPen){cell->colour, cell->background, cell->attributes & BOLD,
                               cell->attributes & DIM, cell->attributes & REVERSE},
                     text.bytes);
        }
        film->shown[i] = *cell;
    }
    free(text.bytes);
}

void film_add(Film *film, Ui *ui, double seconds) {
    if (film->format == FILM_CAST && ui->changed) {
        put_changes(film, ui);
        cast_end_frame(&film->cast, seconds);
    } else if (film->format == FILM_PNG) {
        ui_lay_out(ui, &film->canvas); /* so that the still is the frame that a film would have */
    } else if (ui->changed) {
        ui_draw(ui, &film->canvas);
        gif_add(&film->gif, pixels_draw(film->pixels, &film->canvas), seconds);
    }
}

void film_mark(void *film, double seconds, const char *caption) {
    Film *own = film;
    if (own->format == FILM_CAST) {
        cast_mark(&own->cast, seconds, caption);
    }
}

void film_end(Film *film, Ui *ui, double seconds) {
    if (film->format == FILM_CAST) {
        put_changes(film, ui);
        cast_end(&film->cast, seconds);
    } else if (film->format == FILM_PNG) {
        ui_draw(ui, &film->canvas);
        png_write(film->output.file, pixels_draw(film->pixels, &film->canvas));
    } else {
        if (!film->gif.shown) { /* a film of no length has one frame */
            film_add(film, ui, 0);
        }
        gif_end(&film->gif, seconds);
    }
}
