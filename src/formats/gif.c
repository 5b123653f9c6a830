/* Each frame has a palette of its own, in which 0 is transparent: it stands for no change. */
#include "formats/image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOURS = 256,
    COLOUR_SLOTS = 1024,
    CODES = 4096,
    CODE_SLOTS = 16384,
    BLOCK = 255,
    SHORTEST_DELAY = 2
};

typedef struct {
    int32_t left, top, right, bottom; /* the last two are outside */
} Box;

typedef struct {
    uint32_t colours[COLOURS];
    uint32_t count;
    uint32_t mask; /* the bits that tell colours apart */
    uint8_t slots[COLOUR_SLOTS];
} Palette;

static void add_byte(Buffer *out, uint32_t byte) {
    *buffer_extend(out, 1) = (char)byte;
}

static void add_short(Buffer *out, int32_t value) {
    add_byte(out, (uint32_t)value & 0xff);
    add_byte(out, (uint32_t)value >> 8);
}

static Box changed_box(const Gif *gif, const Image *image) {
    Box box = {image->width, image->height, 0, 0};
    for (int32_t y = 0; y < image->height; y++) {
        const uint32_t *now = image->pixels + (ptrdiff_t)y * image->width;
        const uint32_t *before = gif->shown + (ptrdiff_t)y * image->width;
        if (memcmp(now, before, (size_t)image->width * sizeof *now) == 0) {
            continue;
        }
        Box row = {0, y, image->width, y + 1};
        while (now[row.left] == before[row.left]) {
            row.left++;
        }
        while (now[row.right - 1] == before[row.right - 1]) {
            row.right--;
        }
        box =
            (Box){MIN(box.left, row.left), MIN(box.top, y), MAX(box.right, row.right), row.bottom};
    }
    return box;
}

/* 0 if the palette is full. */
static uint8_t index_of(Palette *palette, uint32_t colour) {
    uint32_t slot = (colour & palette->mask) * 2654435761U >> 22;
    while (palette->slots[slot] &&
           ((palette->colours[palette->slots[slot]] ^ colour) & palette->mask)) {
        slot = (slot + 1) % COLOUR_SLOTS;
    }
    if (!palette->slots[slot] && palette->count < COLOURS) {
        palette->colours[palette->count] = colour;
        palette->slots[slot] = (uint8_t)palette->count++;
    }
    return palette->slots[slot];
}

static bool index_pixels(const Gif *gif, const Image *image, Box box, Palette *palette) {
    uint8_t *index = gif->indices;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (ptrdiff_t i = (ptrdiff_t)y * image->width + box.left, end = i + box.right - box.left;
             i < end; i++) {
            const bool same = image->pixels[i] == gif->shown[i];
            *index = same ? 0 : index_of(palette, image->pixels[i]);
            if (*index++ == 0 && !same) {
                return false;
            }
        }
    }
    return true;
}

typedef struct {
    Buffer bytes;
    uint32_t bits, bit_count, code_size;
    uint32_t next;              /* code */
    uint32_t slots[CODE_SLOTS]; /* a prefix's code, an index and their code: 12, 8 and 12 bits */
} Lzw;

static void put_code(Lzw *lzw, uint32_t code) {
    lzw->bits |= code << lzw->bit_count;
    for (lzw->bit_count += lzw->code_size; lzw->bit_count >= 8;
         lzw->bit_count -= 8, lzw->bits >>= 8) {
        add_byte(&lzw->bytes, lzw->bits & 0xff);
    }
}

static void clear_codes(Lzw *lzw, uint32_t depth) {
    put_code(lzw, 1U << depth);
    memset(lzw->slots, 0, sizeof lzw->slots);
    lzw->next = (1U << depth) + 2;
    lzw->code_size = depth + 1;
}

/* The decoder adds a code for each that it reads, and widens them when it runs out. */
static void put_prefix(Lzw *lzw, uint32_t prefix) {
    put_code(lzw, prefix);
    lzw->code_size += lzw->next++ == 1U << lzw->code_size && lzw->code_size < 12;
}

static void compress(const uint8_t *indices, size_t count, uint32_t depth, Buffer *out) {
    Lzw lzw = {.code_size = depth + 1};
    uint32_t prefix = *indices;
    clear_codes(&lzw, depth);
    for (size_t i = 1; i < count; i++) {
        const uint32_t key = prefix << 8 | indices[i];
        uint32_t slot = key * 2654435761U >> 18;
        while (lzw.slots[slot] && lzw.slots[slot] >> 12 != key) {
            slot = (slot + 1) % CODE_SLOTS;
        }
        if (lzw.slots[slot]) {
            prefix = lzw.slots[slot] % CODES;
            continue;
        }
        lzw.slots[slot] = key << 12 | lzw.next;
        put_prefix(&lzw, prefix);
        if (lzw.next == CODES) {
            clear_codes(&lzw, depth);
        }
        prefix = indices[i];
    }
    put_prefix(&lzw, prefix);
    put_code(&lzw, (1U << depth) + 1);
    if (lzw.bit_count > 0) {
        add_byte(&lzw.bytes, lzw.bits);
    }
    add_byte(out, depth);
    for (size_t at = 0; at < lzw.bytes.size; at += BLOCK) {
        const size_t size = MIN(lzw.bytes.size - at, BLOCK);
        add_byte(out, (uint32_t)size);
        memcpy(buffer_extend(out, size), lzw.bytes.bytes + at, size);
    }
    add_byte(out, 0);
    free(lzw.bytes.bytes);
}

/* Where there are too many colours, ever more of the nearest are taken as one. */
static void encode(Gif *gif, const Image *image, Box box) {
    Palette palette = {.count = 1, .mask = 0xffffff};
    for (uint32_t dropped = 0; !index_pixels(gif, image, box, &palette); dropped++) {
        palette =
            (Palette){.count = 1, .mask = palette.mask & ~(1U << (dropped % 3 * 8 + dropped / 3))};
    }
    uint32_t depth = 2;
    while (1U << depth < palette.count) {
        depth++;
    }
    Buffer *out = &gif->frame;
    add_byte(out, ',');
    add_short(out, box.left);
    add_short(out, box.top);
    add_short(out, box.right - box.left);
    add_short(out, box.bottom - box.top);
    add_byte(out, 0x80 | (depth - 1));
    for (uint32_t i = 0; i < 3U << depth; i++) {
        add_byte(out, palette.colours[i / 3] >> (16 - 8 * (i % 3)) & 0xff);
    }
    compress(gif->indices, (size_t)(box.right - box.left) * (size_t)(box.bottom - box.top), depth,
             out);
}

/* Each delay makes up for the rounding of those before it. Players slow down any shorter one. */
static void write_frame(Gif *gif, double until) {
    const int64_t delay = CLAMP(llround(100 * until) - gif->written, SHORTEST_DELAY, UINT16_MAX);
    const uint8_t keep_and_see_through = 0x05;
    const uint8_t control[] = {
        '!', 0xf9, 4, keep_and_see_through, (uint8_t)delay, (uint8_t)(delay >> 8), 0, 0};
    if (gif->frame.size > 0) {
        fwrite(control, 1, sizeof control, gif->file);
        fwrite(gif->frame.bytes, 1, gif->frame.size, gif->file);
        buffer_drop(&gif->frame, gif->frame.size);
        gif->written += delay;
    }
}

static void write_header(const Gif *gif, const Image *image) {
    static const char loop[] = "!\xff\x0bNETSCAPE2.0\x03\x01\0\0";
    const uint8_t screen[] = {(uint8_t)image->width,
                              (uint8_t)(image->width >> 8),
                              (uint8_t)image->height,
                              (uint8_t)(image->height >> 8),
                              0x70,
                              0,
                              0};
    fputs("GIF89a", gif->file);
    fwrite(screen, 1, sizeof screen, gif->file);
    fwrite(loop, 1, sizeof loop, gif->file);
}

void gif_add(Gif *gif, const Image *image, double seconds) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    if (!gif->shown) {
        write_header(gif, image);
        gif->shown = memset(allocate(count, sizeof *gif->shown), 0xff, count * sizeof *gif->shown);
        gif->indices = allocate(count, 1);
    }
    const Box box = changed_box(gif, image);
    if (box.bottom > 0) {
        write_frame(gif, seconds);
        encode(gif, image, box);
        memcpy(gif->shown, image->pixels, count * sizeof *gif->shown);
    }
}

void gif_end(Gif *gif, double seconds) {
    write_frame(gif, seconds);
    putc(';', gif->file);
    free(gif->shown);
    free(gif->indices);
    free(gif->frame.bytes);
}
