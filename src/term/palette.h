/* Any tint among 256 colours: each takes the nearest entry that the picture has no other use for,
 * so that a terminal which ignores the change still shows something like it. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "gfx/canvas.h"
#include "gfx/rgb.h"

/* The entries before the first are the user's own. */
enum { FIRST_ENTRY = 16, PALETTE_ENTRIES = 256, PALETTE_HINTS = 1024 };

typedef struct {
    Rgb rgb;
    uint64_t used_in; /* the last frame that showed it; 0 for none */
    bool changed;     /* at some time, so it has to be put back */
    bool sent;        /* the terminal has this value */
} PaletteEntry;

typedef struct {
    PaletteEntry entries[PALETTE_ENTRIES];
    uint8_t hints[PALETTE_HINTS]; /* by a hash of a colour, the entry that last had it */
    uint64_t frame;
} Palette;

void palette_start(Palette *palette);

/* Copies a frame's cells, with entries for colours. If they run out, the nearest are shared. */
void palette_fit(Palette *palette, const Cell *cells, size_t count, Cell *fitted);

/* Whether the terminal has to be told of an entry before that frame is drawn. */
static inline bool palette_owes(const Palette *palette, int32_t index) {
    const PaletteEntry *entry = &palette->entries[index];
    return entry->changed && !entry->sent && entry->used_in == palette->frame;
}

#endif
