/* Maps as text: a line for each row, and a character for each tile. */
#ifndef FORMATS_MAP_H
#define FORMATS_MAP_H

#include "formats/input.h"
#include "sim/terrain.h"

#include <stdio.h>

/* If spaces stand for ground, all lines and spaces count. Otherwise empty lines before and after
 * the map, and blanks at the end of a line, are no part of it. */
bool map_read(Terrain *terrain, const Input *input, Error *error);

void map_write(FILE *file, const Terrain *terrain);

enum { GRID_SIDE_MAX = 1024 };

/* A layer's map: a digit for each tile, side by side, or parted as a spreadsheet does it. Gives
 * rows of digits of one length, each with its newline, from text_keep(); or NULL. */
const char *grid_read(const Input *input, Error *error);

#endif
