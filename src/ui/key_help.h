/* What the screen says about keys. A list of hints is written "key what|key what", the least
 * needed last. */
#ifndef UI_KEY_HELP_H
#define UI_KEY_HELP_H

#include "gfx/canvas.h"
#include "sim/model.h"

/* What the footer is for: an animal is one that is followed, and close is zoomed in. */
typedef enum {
    HINTS_USUAL,
    HINTS_CHART,
    HINTS_BRUSH,
    HINTS_CURSOR,
    HINTS_ANIMAL,
    HINTS_CLOSE,
    HINT_SETS
} HintSet;

typedef enum {
    KEYS_TIME,
    KEYS_ANIMALS,
    KEYS_WORLD,
    KEYS_PAINT,
    KEYS_VIEW,
    KEYS_OTHER,
    KEY_GROUPS
} KeyGroup;

typedef enum { NEEDS_NOTHING, NEEDS_GENETICS, NEEDS_FOOD, NEEDS_WEB } KeyNeed;

#define NOTHING_TO_BUILD                                                                           \
    "Creatures evolve, and are not built; n, then ecosystem, has kinds that are"

typedef struct {
    const char *label, *help;
    KeyGroup group;
    KeyNeed needs;
    struct {
        uint32_t rank; /* from 1, or 0 for no hint; a narrow footer keeps the lowest */
        const char *text;
    } hints[HINT_SETS];
} KeyHelp;

extern const KeyHelp key_help[];
extern const uint32_t key_help_count;

bool key_applies(const KeyHelp *key, const Model *model);
void key_hints(HintSet set, const Model *model, char *hints, size_t size);

/* As many of `hints` as fit, and then `last`, which always does. */
void draw_hints(Canvas *canvas, Rect line, const char *hints, const char *last);

/* For a key that means nothing; empty if it prints nothing. `otherwise` is the advice if no layout
 * is to blame. */
void unbound_key_hint(uint32_t key, const char *otherwise, char *text, size_t size);

#endif
