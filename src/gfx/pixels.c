#include "glyph_shape.h"

#include "formats/warning.h"
#include "gfx/rgb.h"
#include "gfx/tint.h"

#include <stdlib.h>
#include <string.h>

enum { BITMAP_SLOTS = 512 };

/* A glyph at the scale of the picture: a byte for each pixel, which is 1 under ink. */
typedef struct {
    uint32_t key;
    uint8_t *ink;
} Bitmap;

struct Pixels {
    Image image;
    int32_t scale;
    Font font;
    Bitmap bitmaps[BITMAP_SLOTS];
    Cell *drawn;
    bool light, warned;
};

Pixels *pixels_open(int32_t columns, int32_t rows, int32_t scale) {
    Pixels *pixels = allocate(1, sizeof *pixels);
    pixels->image =
        (Image){columns * CELL_PIXELS_ACROSS * scale, rows * CELL_PIXELS_DOWN * scale, NULL};
    pixels->image.pixels =
        allocate((size_t)pixels->image.width * (size_t)pixels->image.height, sizeof(uint32_t));
    pixels->scale = scale;
    pixels->font = font_load();
    pixels->drawn = allocate((size_t)columns * (size_t)rows, sizeof(Cell));
    return pixels;
}

void pixels_close(Pixels *pixels) {
    for (size_t i = 0; i < BITMAP_SLOTS; i++) {
        free(pixels->bitmaps[i].ink);
    }
    free(pixels->image.pixels);
    free(pixels->font.glyphs);
    free(pixels->drawn);
    free(pixels);
}

static FontGlyph letter_for(Pixels *pixels, uint32_t glyph) {
    static const FontGlyph box = {
        0, {0, 0, 0, 0x7e, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x7e}};
    const FontGlyph *letter = font_find(&pixels->font, glyph);
    if (!letter && !pixels->warned) {
        warn("the font of pictures has only Latin letters, so U+%04X and any like it are boxes",
             glyph);
        pixels->warned = true;
    }
    return letter ? *letter : box;
}

static const uint8_t *bitmap_of(Pixels *pixels, uint32_t glyph, bool bold) {
    const uint32_t key = 2 * glyph + bold;
    Bitmap *bitmap = &pixels->bitmaps[key * 2654435761U >> 23];
    if (bitmap->ink && bitmap->key == key) {
        return bitmap->ink;
    }
    const int32_t scale = pixels->scale;
    const int32_t width = CELL_PIXELS_ACROSS * scale;
    const bool computed = shape_covers(glyph, 0.5, 0.5) >= 0;
    const FontGlyph letter = computed ? (FontGlyph){0} : letter_for(pixels, glyph);
    *bitmap = (Bitmap){
        key, reallocate(bitmap->ink, (size_t)width, (size_t)CELL_PIXELS_DOWN * (size_t)scale)};
    for (int32_t i = 0; i < width * CELL_PIXELS_DOWN * scale; i++) {
        const int32_t x = i % width;
        const int32_t y = i / width;
        const uint32_t row = letter.rows[y / scale];
        const uint32_t inked =
            row >> x / scale | (bold ? row >> MIN(x + (scale + 1) / 2, width - 1) / scale : 0);
        bitmap->ink[i] = computed
                             ? (uint8_t)shape_covers(glyph, (x + 0.5) / scale, (y + 0.5) / scale)
                             : inked & 1;
    }
    return bitmap->ink;
}

static void draw_cell(Pixels *pixels, const Canvas *canvas, int32_t index) {
    const Cell *cell = &canvas->cells[index];
    const bool flipped = cell->attributes & REVERSE;
    const Rgb text = rgb_text(&canvas->look);
    Rgb colours[2];
    colours[flipped] = cell->background == COLOUR_DEFAULT ? rgb_background(&canvas->look)
                                                          : rgb_of(cell->background);
    colours[!flipped] = cell->colour == COLOUR_DEFAULT ? text : rgb_of(cell->colour);
    colours[1] = cell->attributes & DIM ? rgb_mix(colours[1], colours[0], 0.45) : colours[1];
    const uint8_t *ink =
        bitmap_of(pixels, cell->glyph == GLYPH_CONTINUED || cell->glyph == 0xa0 ? ' ' : cell->glyph,
                  cell->attributes & BOLD);
    const int32_t width = CELL_PIXELS_ACROSS * pixels->scale;
    const int32_t height = CELL_PIXELS_DOWN * pixels->scale;
    uint32_t *row = pixels->image.pixels +
                    (ptrdiff_t)(index / canvas->width) * height * pixels->image.width +
                    (ptrdiff_t)(index % canvas->width) * width;
    for (int32_t y = 0; y < height; y++, row += pixels->image.width) {
        for (int32_t x = 0; x < width; x++) {
            row[x] = colours[*ink++];
        }
    }
}

const Image *pixels_draw(Pixels *pixels, const Canvas *canvas) {
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        if (pixels->light != canvas->look.light ||
            memcmp(&pixels->drawn[i], &canvas->cells[i], sizeof(Cell)) != 0) {
            pixels->drawn[i] = canvas->cells[i];
            draw_cell(pixels, canvas, i);
        }
    }
    pixels->light = canvas->look.light;
    return &pixels->image;
}

/* Four samples to a pixel smooth the outline. */
void pixels_draw_body(const Image *image, const Look *look, const Body *body, Colour colour,
                      Pose pose) {
    const Picture fine = {2 * image->width, 2 * image->height,
                          allocate(4 * (size_t)image->width, (size_t)image->height)};
    int32_t shades[256];
    tint_shades(&(Look){.colours = DIRECT_COLOURS}, colour, shades);
    render_body(body, pose, &fine);
    for (int32_t i = 0; i < image->width * image->height; i++) {
        const uint8_t *corner =
            fine.shades + (ptrdiff_t)2 * (i / image->width * fine.width + i % image->width);
        const uint8_t samples[] = {corner[0], corner[1], corner[fine.width],
                                   corner[fine.width + 1]};
        const int32_t covered = !!samples[0] + !!samples[1] + !!samples[2] + !!samples[3];
        const int32_t shade = (samples[0] + samples[1] + samples[2] + samples[3]) / MAX(covered, 1);
        image->pixels[i] = rgb_mix(rgb_background(look), rgb_of(shades[shade]), covered / 4.0);
    }
    free(fine.shades);
}
