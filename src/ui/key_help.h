/* What the help panel and the footer say of each row of keys.def. */
#ifndef UI_KEY_HELP_H
#define UI_KEY_HELP_H

#include "sim/model.h"

typedef enum { HINTS_USUAL, HINTS_CHART, HINTS_BRUSH, HINT_SETS } HintSet;

typedef struct {
    const char *label, *help, *hint;
    uint32_t ranks[HINT_SETS];
    bool needs_genetics;
} KeyHelp;

extern const KeyHelp key_help[];
extern const uint32_t key_help_count;

/* As a list for draw_hints(). */
void key_hints(HintSet set, const Model *model, char *hints, size_t size);

#endif
