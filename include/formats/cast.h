/* asciicast v2: a terminal's output, with its times, as lines of JSON. */
#ifndef FORMATS_CAST_H
#define FORMATS_CAST_H

#include "base/base.h"

#include <stdio.h>

/* It holds no date, so that the same recording is the same bytes. Text must be UTF-8. */
void cast_write_header(FILE *file, int32_t width, int32_t height, const char *title);

/* Times are seconds from the start, and never go back. */
void cast_write_output(FILE *file, double seconds, const char *text);
void cast_write_marker(FILE *file, double seconds, const char *label);

#endif
