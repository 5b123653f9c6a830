/* GIF and PNG of made-up images, read back. */
#include "sim/dice.h"
#include "support/pictures.h"
#include "support/scratch.h"

#include <stdlib.h>

static Image noise(Dice *dice, int32_t width, int32_t height, uint32_t colours) {
    const Image image = {width, height, allocate((size_t)width * (size_t)height, sizeof(uint32_t))};
    for (int32_t i = 0; i < width * height; i++) {
        image.pixels[i] = (uint32_t)stir(1, dice_below(dice, colours)) & 0xffffff;
    }
    return image;
}

static Gif open_gif(void) {
    const Gif gif = {.file = fopen(scratch_path("a.gif"), "wb")};
    assert_non_null(gif.file);
    return gif;
}

static void close_gif(Gif *gif, double seconds) {
    gif_end(gif, seconds);
    assert_int_equal(fclose(gif->file), 0);
}

static Animation through_gif(Image image) {
    Gif gif = open_gif();
    gif_add(&gif, &image, 0);
    close_gif(&gif, 1);
    return gif_read("a.gif", 0);
}

/* The short ones end at each point where codes widen; the long ones fill the table many times. */
static void a_gif_keeps_every_pixel(void **state) {
    (void)state;
    static const uint32_t colours[] = {1, 2, 3, 4, 16, 127, 128, 255};
    Dice dice = {.key = 1};
    for (int32_t i = 0; i < 600; i++) {
        const Image image = noise(&dice, 1 + i, i % 75 ? 1 : 200, colours[i % 8]);
        const Animation read = through_gif(image);
        assert_same_image(read.image, image);
        free(read.image.pixels);
        free(image.pixels);
    }
}

static void too_many_colours_become_near_ones(void **state) {
    (void)state;
    uint32_t pixels[1024];
    for (uint32_t i = 0; i < COUNT(pixels); i++) {
        pixels[i] = i / 32 << 16 | i % 32 << 8;
    }
    const Animation read = through_gif((Image){32, 32, pixels});
    for (uint32_t i = 0; i < COUNT(pixels); i++) {
        assert_int_equal((read.image.pixels[i] ^ pixels[i]) & 0xfcfcff, 0);
    }
    free(read.image.pixels);
}

static void a_gif_stores_only_changes_and_keeps_time(void **state) {
    (void)state;
    Dice dice = {.key = 2};
    const Image image = noise(&dice, 40, 30, 9);
    Gif gif = open_gif();
    for (uint32_t frame = 0; frame < 300; frame++) {
        image.pixels[dice_below(&dice, 1200)] ^= frame % 2 == 0;
        gif_add(&gif, &image, frame / 30.0);
    }
    close_gif(&gif, 10);
    const Animation read = gif_read("a.gif", 1000);
    assert_same_image(read.image, image);
    assert_int_equal(read.frames, 150);
    assert_int_equal(read.painted, 1200 + 149);
    assert_int_equal(read.hundredths, 1000);
    assert_int_equal(read.shortest, 6);
    free(read.image.pixels);
    free(image.pixels);
}

static void a_png_keeps_every_pixel(void **state) {
    (void)state;
    static const int32_t sizes[][2] = {{1, 1}, {7, 300}, {IMAGE_SIDE_MAX, 9}};
    Dice dice = {.key = 3};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const Image image = noise(&dice, sizes[i][0], sizes[i][1], 1000000);
        FILE *file = fopen(scratch_path("a.png"), "wb");
        png_write(file, &image);
        assert_int_equal(fclose(file), 0);
        const Image read = png_read("a.png");
        assert_same_image(read, image);
        free(read.pixels);
        free(image.pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_gif_keeps_every_pixel),
        scratch_test(too_many_colours_become_near_ones),
        scratch_test(a_gif_stores_only_changes_and_keeps_time),
        scratch_test(a_png_keeps_every_pixel),
    };
    return cmocka_run_group_tests_name("images", tests, NULL, NULL);
}
