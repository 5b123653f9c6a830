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

/* The length of `row` without any of `blanks` at its end. */
static size_t length_before(const char *row, const char *blanks) {
    size_t length = strlen(row);
    while (length > 0 && strchr(blanks, row[length - 1])) {
        length--;
    }
    return length;
}

/* Spaces stand for ground if one comes before a tile, or if the map has no dots to do so. */
static bool is_drawn_with_spaces(const Input *input) {
    Lines lines = {.input = input, .keeps_ends = true};
    Error told_later;
    bool tiles = false;
    bool spaces = false;
    bool dots = false;
    for (const char *row; (row = lines_next(&lines, &told_later));) {
        const size_t length = length_before(row, " \t");
        if (memchr(row, ' ', length)) {
            return true;
        }
        tiles |= length > 0;
        spaces |= strchr(row, ' ') != NULL;
        dots |= strchr(row, '.') != NULL;
    }
    return tiles && spaces && !dots;
}

/* Finds the size, and fills the tiles if there are any yet. */
static bool read_rows(Terrain *terrain, const Input *input, Error *error) {
    const bool spaced = is_drawn_with_spaces(input);
    Lines lines = {.input = input, .keeps_ends = true};
    uint32_t first = 0;
    for (char *row; (row = lines_next(&lines, error));) {
        row[length_before(row, spaced ? "\t" : " \t")] = '\0';
        if (!*row && !spaced) {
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
