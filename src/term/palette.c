#include "palette.h"

/* A change of entry has many terminals repaint, so a tint that comes and goes keeps its entry for
 * some frames. Only one that is nearly the same, as when a season turns, takes over at once. */
enum { KEPT_FRAMES = 150, NEARLY_THE_SAME = 400, KEPT_PENALTY = 1 << 24 };

void palette_start(Palette *palette) {
    *palette = (Palette){.frame = KEPT_FRAMES};
    for (int32_t i = FIRST_ENTRY; i < PALETTE_ENTRIES; i++) {
        palette->entries[i].rgb = rgb_of(i);
    }
}

/* A wrong hue shows more than a wrong brightness, so it counts for more. */
static int32_t mismatch(Rgb a, Rgb b) {
    const int32_t red = (int32_t)(a >> 16) - (int32_t)(b >> 16);
    const int32_t green = (int32_t)(a >> 8 & 0xff) - (int32_t)(b >> 8 & 0xff);
    const int32_t blue = (int32_t)(a & 0xff) - (int32_t)(b & 0xff);
    return red * red + green * green + blue * blue + (red - green) * (red - green) +
           (green - blue) * (green - blue) + (blue - red) * (blue - red);
}

/* 0 if no entry has it. */
static int32_t find(Palette *palette, Rgb rgb) {
    uint8_t *hint = &palette->hints[(rgb * 0x9e3779b1U >> 16) % PALETTE_HINTS];
    if (*hint && palette->entries[*hint].rgb == rgb) {
        return *hint;
    }
    for (int32_t i = FIRST_ENTRY; i < PALETTE_ENTRIES; i++) {
        if (palette->entries[i].rgb == rgb) {
            return *hint = (uint8_t)i;
        }
    }
    return 0;
}

static int32_t cost_of(const Palette *palette, int32_t index, Rgb rgb) {
    const PaletteEntry *entry = &palette->entries[index];
    if (entry->used_in == palette->frame) {
        return 2 * KEPT_PENALTY + mismatch(rgb, entry->rgb);
    }
    const bool kept = palette->frame - entry->used_in < KEPT_FRAMES &&
                      mismatch(rgb, entry->rgb) > NEARLY_THE_SAME;
    return kept * KEPT_PENALTY + mismatch(rgb, rgb_of(index));
}

static int32_t take(Palette *palette, Rgb rgb) {
    int32_t best = FIRST_ENTRY;
    int32_t least = INT32_MAX;
    for (int32_t i = FIRST_ENTRY; i < PALETTE_ENTRIES; i++) {
        const int32_t cost = cost_of(palette, i, rgb);
        best = cost < least ? i : best;
        least = MIN(cost, least);
    }
    if (palette->entries[best].used_in != palette->frame) {
        palette->entries[best] = (PaletteEntry){.rgb = rgb, .changed = true};
    }
    return best;
}

/* Unless `taking`, a colour without an entry comes back in 24 bits. */
static int32_t entry_for(Palette *palette, int32_t colour, bool taking) {
    if (colour < FIRST_ENTRY || (taking && colour < PALETTE_ENTRIES)) {
        return colour;
    }
    const Rgb rgb = rgb_of(colour);
    int32_t index = find(palette, rgb);
    if (!index && !taking) {
        return DIRECT_COLOURS + (int32_t)rgb;
    }
    index = index ? index : take(palette, rgb);
    palette->entries[index].used_in = palette->frame;
    return index;
}

typedef struct {
    int32_t colour, entry;
} Answer;

static inline int32_t recall(Answer *answers, Palette *palette, int32_t colour, bool taking) {
    Answer *answer = &answers[(uint32_t)colour * 0x9e3779b1U >> 24];
    if (answer->colour != colour) {
        *answer = (Answer){colour, entry_for(palette, colour, taking)};
    }
    return answer->entry;
}

/* Returns whether any colour is left without an entry. A frame has few colours, so the answers are
 * kept; they start as colour 0's, which is its own entry. */
static bool fit_cells(Palette *palette, const Cell *cells, size_t count, Cell *fitted,
                      bool taking) {
    Answer answers[UINT8_MAX + 1] = {0};
    bool wanting = false;
    for (size_t i = 0; i < count; i++) {
        const int32_t background = recall(answers, palette, cells[i].background, taking);
        const int32_t colour = recall(answers, palette, cells[i].colour, taking);
        wanting |= MAX(colour, background) >= DIRECT_COLOURS;
        fitted[i] = cells[i];
        fitted[i].background = background;
        fitted[i].colour = colour;
    }
    return wanting;
}

/* The first pass finds out which entries are in use. */
void palette_fit(Palette *palette, const Cell *cells, size_t count, Cell *fitted) {
    palette->frame++;
    if (fit_cells(palette, cells, count, fitted, false)) {
        fit_cells(palette, fitted, count, fitted, true);
    }
}
