#include "formats/map.h"

#include "base/setting.h"
#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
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

#define BETWEEN_DIGITS " \t,;"

/* Of a cell such as 3, "3" or 3.0. It is 0 if that is no whole number from 0 to 9. */
static char digit_in(const char *cell, size_t length) {
    const size_t quotes = length > 2 && *cell == '"' && cell[length - 1] == '"';
    char text[NUMBER_TEXT] = "";
    char *end = NULL;
    memcpy(text, cell + quotes, MIN(length - 2 * quotes, sizeof text - 1));
    const double value = strtod(text, &end);
    const bool plain = isdigit((unsigned char)*text) && strchr(".eE", text[1]); /* not 007 */
    return (char)(plain && !*end && value <= 9 && value == floor(value) ? '0' + (int)value : 0);
}

/* Adds the digits of a row to `grid`. Where they are `parted`, each is a cell of its own. */
static bool read_digits(Buffer *grid, const char *row, bool parted, const Lines *lines,
                        Error *error) {
    const char *name = lines->input->name;
    for (const char *at = row;;) {
        const size_t length = parted ? strcspn(at, BETWEEN_DIGITS) : MAX(utf8_letter(at).size, 1);
        const char digit = digit_in(at, length);
        if (length == 0) {
            return refuse(error, "%s:%u:%td: this cell is empty; write 0", name, lines->number,
                          at - row + 1);
        }
        if (!digit) {
            return refuse(error,
                          "%s:%u:%td: '%.*s' is no digit; a layer's map has one from 0 to 9 for "
                          "each tile",
                          name, lines->number, at - row + 1, (int)MIN(length, 40), at);
        }
        buffer_add_bytes(grid, &digit, 1);
        at += length + strspn(at + length, " ");
        if (!*at) {
            break;
        }
        at += strchr(BETWEEN_DIGITS, *at) ? 1 + strspn(at + 1, " ") : 0;
    }
    return true;
}

static bool read_grid(Buffer *grid, const Input *input, Error *error) {
    Lines lines = {.input = input, .keeps_ends = true};
    size_t width = 0;
    uint32_t height = 0;
    for (char *row; (row = lines_next(&lines, error));) {
        const size_t before = grid->size;
        row += strspn(row, " ");
        /* A tab at the end is an empty cell only where tabs part the cells. */
        row[length_before(row, strcspn(row, "\t") < length_before(row, " \t") ? " " : " \t")] =
            '\0';
        if (!*row) {
            continue;
        }
        if (!read_digits(grid, row, strpbrk(row, BETWEEN_DIGITS), &lines, error)) {
            return false;
        }
        const size_t count = grid->size - before;
        width = width ? width : count;
        if (count != width) {
            return refuse(error, "%s:%u: this row has %zu digits, and the first has %zu",
                          input->name, lines.number, count, width);
        }
        if (width > GRID_SIDE_MAX || ++height > GRID_SIDE_MAX) {
            return refuse(error, "%s:%u: a layer's map may be at most %d digits wide and high",
                          input->name, lines.number, GRID_SIDE_MAX);
        }
        buffer_add(grid, "\n");
    }
    return !lines.failed && (height > 0 || refuse(error, "%s holds no digits", input->name));
}

const char *grid_read(const Input *input, Error *error) {
    Buffer grid = {0};
    const char *kept = read_grid(&grid, input, error) ? text_keep(grid.bytes) : NULL;
    free(grid.bytes);
    return kept;
}
