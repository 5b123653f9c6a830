/* What the screen says about keys. A list of hints is written "key what|key what", the least
 * needed last. */
#ifndef UI_KEY_HELP_H
#define UI_KEY_HELP_H

#include "gfx/canvas.h"
#include "sim/model.h"

typedef enum { HINTS_USUAL, HINTS_CHART, HINTS_BRUSH, HINT_SETS } HintSet;

typedef struct {
    const char *label, *help, *hint;
    uint32_t ranks[HINT_SETS];
    bool needs_genetics, needs_terrain;
} KeyHelp;

extern const KeyHelp key_help[];
extern const uint32_t key_help_count;

void key_hints(HintSet set, const Model *model, char *hints, size_t size);

/* As many of `hints` as fit, and then `last`, which always does. */
void draw_hints(Canvas *canvas, Rect line, const char *hints, const char *last);

/* For a key that means nothing; empty if it prints nothing. `otherwise` is the advice if no layout
 * is to blame. */
void unbound_key_hint(uint32_t key, const char *otherwise, char *text, size_t size);

#endif
