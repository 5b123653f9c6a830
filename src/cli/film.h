/* The frames of a UI on their way into a file. */
#ifndef CLI_FILM_H
#define CLI_FILM_H

#include "arguments.h"
#include "formats/cast.h"
#include "formats/output.h"
#include "gfx/pixels.h"
#include "ui/ui.h"

typedef enum { FILM_CAST, FILM_GIF, FILM_PNG /* of the last frame */ } FilmFormat;

/* Start from a zeroed one, size its canvas, prepare it, and then open its output. */
typedef struct {
    FilmFormat format;
    Output output;
    Canvas canvas;
    Cast cast;
    Cell *shown; /* by the cast so far */
    Pixels *pixels;
    Gif gif;
} Film;

FilmFormat film_format(const char *path);

/* --scale, for a picture that is `side` pixels on its longer side without it. */
bool read_scale(const Arguments *arguments, int32_t side, int32_t *scale, Error *error);

bool film_prepare(Film *film, const Arguments *arguments, Error *error);
void film_close(Film *film);

/* Times are seconds of playback. */
void film_begin(Film *film, const char *title);
void film_add(Film *film, Ui *ui, double seconds);
void film_mark(void *film, double seconds, const char *caption);
void film_end(Film *film, Ui *ui, double seconds);

#endif
