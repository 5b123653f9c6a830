#include "film.h"

#include "formats/cast.h"
#include "formats/paths.h"

#include <stdlib.h>
#include <string.h>

#define HIDE_CURSOR "\33[?25l"
/* On the last row, where a shell's prompt belongs. */
#define SHOW_CURSOR "\33[m\33[999;1H\33[?25h"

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
    film->painter = painter_open(NULL, error);
    return film->painter;
}

void film_close(Film *film) {
    output_abandon(&film->output);
    if (film->painter) {
        painter_close(film->painter);
    }
    if (film->pixels) {
        pixels_close(film->pixels);
    }
    canvas_free(&film->canvas);
    free(film->frame.bytes);
}

void film_begin(Film *film, const char *title) {
    film->gif.file = film->output.file;
    if (film->format == FILM_CAST) {
        cast_write_header(film->output.file, film->canvas.width, film->canvas.height, title);
        buffer_add(&film->frame, HIDE_CURSOR);
    }
}

static void add_to_cast(Film *film, Show *show, double seconds, const char *after) {
    if (show->changed) {
        show_draw(show, &film->canvas);
        painter_paint(film->painter, &film->canvas, &film->frame);
    }
    buffer_add(&film->frame, after);
    film->seconds = MAX(film->seconds, seconds);
    if (film->frame.size > 0) {
        cast_write_output(film->output.file, film->seconds, film->frame.bytes);
    }
    buffer_drop(&film->frame, film->frame.size);
}

void film_add(Film *film, Show *show, double seconds) {
    if (film->format == FILM_CAST) {
        add_to_cast(film, show, seconds, "");
    } else if (film->format == FILM_PNG) {
        show_lay_out(show,
                     &film->canvas); /* so that the still is the frame that a film would have */
    } else if (show->changed) {
        show_draw(show, &film->canvas);
        gif_add(&film->gif, pixels_draw(film->pixels, &film->canvas), seconds);
    }
}

void film_mark(void *film, double seconds, const char *caption) {
    Film *cast = film;
    if (cast->format == FILM_CAST) {
        cast->seconds = MAX(cast->seconds, seconds);
        cast_write_marker(cast->output.file, cast->seconds, caption);
    }
}

void film_end(Film *film, Show *show, double seconds) {
    if (film->format == FILM_CAST) {
        add_to_cast(film, show, seconds, SHOW_CURSOR);
    } else if (film->format == FILM_PNG) {
        show_draw(show, &film->canvas);
        png_write(film->output.file, pixels_draw(film->pixels, &film->canvas));
    } else {
        if (!film->gif.shown) { /* a film of no length has one frame */
            film_add(film, show, 0);
        }
        gif_end(&film->gif, seconds);
    }
}
