#include "gfx/body_image.h"

#include "gfx/tint.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_BYTES = 256 << 10, SMALL_IMAGE = 16 /* rows */ };

void body_images_free(BodyImages *images) {
    for (size_t i = 0; i < BODY_IMAGE_SLOTS; i++) {
        free(images->pictures[i].shades);
    }
    *images = (BodyImages){0};
}

static bool in_halves(const Look *look) {
    return look->colours >= 256 && look->repertoire == REPERTOIRE_UNICODE && !look->dots;
}

/* Dots across a cell. Only braille can show two, but a small body keeps its thin limbs with them.
 */
static int32_t fineness_for(const Look *look, Rect rect) {
    return rect.height <= SMALL_IMAGE || (look_has_braille(look) && !in_halves(look)) ? 2 : 1;
}

static const Picture *picture_of(BodyImages *images, BodyImage image, int32_t width,
                                 int32_t height) {
    Genome genome = *image.genome;
    Codec key = {.mode = CODEC_HASH, .hash = (uint64_t)width << 32 | (uint64_t)height};
    codec_bytes(&key, &image.pose, sizeof image.pose);
    codec_bytes(&key, &genome, sizeof genome);
    const size_t slot = image.id % BODY_IMAGE_SLOTS;
    Picture *picture = &images->pictures[slot];
    if (images->keys[slot] == key.hash && picture->shades) {
        return picture;
    }
    images->bytes -= (size_t)picture->width * (size_t)picture->height;
    if (images->bytes > KEPT_BYTES) {
        body_images_free(images);
    }
    const size_t dots = (size_t)width * (size_t)height;
    *picture = (Picture){width, height, reallocate(picture->shades, dots, 1)};
    images->bytes += dots;
    images->keys[slot] = key.hash;
    Body body;
    image.genetics->express(&genome, &body);
    render_body(&body, image.pose, picture);
    return picture;
}

/* The dots of one cell, row after row. */
typedef struct {
    uint8_t shades[8];
} Patch;

static Patch patch_at(const Picture *picture, int32_t fineness, int32_t x, int32_t y) {
    Patch patch;
    for (int32_t i = 0; i < 8; i++) {
        const int32_t row = (4 * y + i / 2) * fineness / 2;
        const int32_t column = (2 * x + i % 2) * fineness / 2;
        patch.shades[i] = picture->shades[row * picture->width + column];
    }
    return patch;
}

/* The mean over the dots that the body covers, or 0 if it covers under half. */
static int32_t mean_shade(const uint8_t *shades, int32_t count) {
    int32_t sum = 0;
    int32_t covered = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += shades[i];
        covered += shades[i] != 0;
    }
    return covered > 0 && 2 * covered >= count ? sum / covered : 0;
}

static void put_halves(Canvas *canvas, int32_t x, int32_t y, const Patch *patch,
                       const int32_t *shades) {
    const int32_t top = mean_shade(patch->shades, 4);
    const int32_t bottom = mean_shade(patch->shades + 4, 4);
    const int32_t upper = shades[top];
    const int32_t lower = shades[bottom];
    if (top && bottom) {
        canvas_put(canvas, x, y, upper == lower ? ' ' : U'▄', (Style){lower, upper, 0});
    } else if (top || bottom) {
        canvas_put(canvas, x, y, top ? U'▀' : U'▄',
                   (Style){top ? upper : lower, COLOUR_DEFAULT, 0});
    }
}

/* Ink stands for light on a dark background, and for shadow on a light one. */
static int32_t ink_for(const Look *look, int32_t shade) {
    return look->light ? 255 - shade * 9 / 10 : MIN(20 + shade * 6 / 5, 255);
}

static void put_dots(Canvas *canvas, int32_t x, int32_t y, const Patch *patch, Style style,
                     bool dithered) {
    static const uint8_t thresholds[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (int32_t i = 0; i < 8; i++) {
        const int32_t shade = patch->shades[i];
        const int32_t threshold = 16 * thresholds[i / 2][2 * (x % 2) + i % 2];
        if (shade && ink_for(&canvas->look, shade) * (dithered ? 1 : 2) > threshold) {
            canvas_dot(canvas, 2 * x + i % 2, 4 * y + i / 2, style);
        }
    }
}

static void put_patch(Canvas *canvas, int32_t x, int32_t y, const Patch *patch, Style style,
                      const int32_t *shades) {
    static const uint32_t blocks[] = {U'░', U'░', U'▒', U'▒', U'█'};
    static const char letters[] = ".:-=+*#%@";
    const Look *look = &canvas->look;
    const bool rich = look->colours >= 256;
    if (in_halves(look)) {
        put_halves(canvas, x, y, patch, shades);
        return;
    }
    const int32_t shade = mean_shade(patch->shades, 8);
    if (rich && shade) {
        style.colour = shades[look->light ? shade * 3 / 4 : 88 + shade * 5 / 8];
    }
    const size_t amount = (size_t)ink_for(look, shade);
    if (look_has_braille(look)) {
        put_dots(canvas, x, y, patch, style, !rich);
    } else if (shade && look->repertoire == REPERTOIRE_CONSOLE) {
        canvas_put(canvas, x, y, blocks[amount * COUNT(blocks) / 256], style);
    } else if (shade) {
        canvas_put(canvas, x, y, (uint32_t)letters[amount * strlen(letters) / 256], style);
    }
}

/* Leaves out the shadows on a dark ground, and the highlights on a light one. */
static void keep_bold_shades(const Look *look, int32_t shades[256]) {
    int32_t all[256];
    memcpy(all, shades, sizeof all);
    for (int32_t i = 0; i < 256; i++) {
        shades[i] = all[look->light ? i / 2 : 104 + i * 19 / 32];
    }
}

void draw_body_image(BodyImages *images, Canvas *canvas, BodyImage image, Rect rect, Rect clip) {
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    const int32_t fineness = fineness_for(&canvas->look, rect);
    const Picture *picture =
        picture_of(images, image, fineness * rect.width, 2 * fineness * rect.height);
    const Colour colour = image.colour;
    const Style style = tint_style(&canvas->look, colour);
    int32_t shades[256];
    tint_shades(&canvas->look, colour, shades);
    if (image.on_ground) {
        keep_bold_shades(&canvas->look, shades);
    }
    for (int32_t y = 0; y < rect.height; y++) {
        for (int32_t x = 0; x < rect.width; x++) {
            if (rect_holds(clip, rect.x + x, rect.y + y)) {
                const Patch patch = patch_at(picture, fineness, x, y);
                put_patch(canvas, rect.x + x, rect.y + y, &patch, style, shades);
            }
        }
    }
}
