/* The builder's card for one kind: what can be changed about it. */
#ifndef UI_BUILDER_CARD_H
#define UI_BUILDER_CARD_H

#include "ui/panels/widgets.h"

typedef enum { ENTRY_NAME, ENTRY_PICKED, ENTRY_RULES } EntryType;

typedef struct {
    EntryType type;
    const char *label;
    uint32_t setting; /* that is picked */
} Entry;

enum { ENTRIES_MAX = 6 };

typedef struct {
    Entry entries[ENTRIES_MAX];
    int32_t count;
} Card;

Card card_of(const Model *model, uint32_t kind);

/* The entries go in the menu's list, with a heading above them. */
void card_draw(const Menu *menu, const Scene *scene, uint32_t kind, Canvas *canvas);

#endif
