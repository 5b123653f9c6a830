#include "formats/map.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static bool check_row(const char *row, const Lines *lines, int32_t y, Error *error) {
    const size_t length = strspn(row, " .:*~#");
    const char *name = lines->input->name;
    if (row[length]) {
        const bool tab = row[length] == '\t';
        return refuse(error,
                      "%s:%u:%zu: %s%.*s%s is no tile; they are . or a space for ground, * "
                      "thicket, : sand, ~ water and # rock",
                      name, lines->number, length + 1, tab ? "a tab" : "'",
                      tab ? 0 : (int)MAX(utf8_letter(row + length).size, 1), row + length,
                      tab ? "" : "'");
    }
    if (length > MAP_WIDTH_MAX || y >= MAP_HEIGHT_MAX) {
        return refuse(error, "%s:%u: a map may be at most %d tiles wide and %d high", name,
                      lines->number, MAP_WIDTH_MAX, MAP_HEIGHT_MAX);
    }
    return true;
}

/* Finds the size, and fills the tiles if there are any yet. */
static bool read_rows(Terrain *terrain, const Input *input, Error *error) {
    Lines lines = {.input = input, .keeps_indent = true};
    uint32_t first = 0;
    for (const char *row; (row = lines_next(&lines, error));) {
        if (!*row) {
            continue;
        }
        first = first ? first : lines.number;
        const int32_t y = (int32_t)(lines.number - first);
        if (!check_row(row, &lines, y, error)) {
            return false;
        }
        terrain->width = MAX(terrain->width, (int32_t)strlen(row));
        terrain->height = MAX(terrain->height, y + 1);
        for (int32_t x = 0; terrain->tiles && row[x]; x++) {
            terrain->tiles[y * terrain->width + x] =
                row[x] == ' ' ? GROUND
                              : (uint8_t)(strchr(terrain_letters, row[x]) - terrain_letters);
        }
    }
    return !lines.failed && (first > 0 || refuse(error, "%s: the map is empty", input->name));
}

bool map_read(Terrain *terrain, const Input *input, Error *error) {
    *terrain = (Terrain){0};
    if (!read_rows(terrain, input, error)) {
        return false;
    }
    *terrain = terrain_make(terrain->width, terrain->height);
    read_rows(terrain, input, error);
    terrain_recount(terrain);
    return true;
}

void map_write(FILE *file, const Terrain *terrain) {
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            putc(terrain_letters[terrain->tiles[y * terrain->width + x]], file);
        }
        putc('\n', file);
    }
}
