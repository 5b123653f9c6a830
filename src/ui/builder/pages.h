/* The builder's pages, and how they look: the food web over a card, and those that open from it. */
#ifndef UI_BUILDER_PAGES_H
#define UI_BUILDER_PAGES_H

#include "card.h"
#include "rule_line.h"

/* Those from PAGE_RENAME on are about the chosen kind. */
typedef enum {
    PAGE_CARD,
    PAGE_TEMPLATES,
    PAGE_NEW_NAME,
    PAGE_RENAME,
    PAGE_PICKER,
    PAGE_REMOVE
} Page;

/* Kinds are known by name, as a script or a rewind may renumber them at any time. */
typedef struct {
    Page page;
    char chosen[KIND_NAME];
    Menu card, list;
    int32_t template;
    Editor name;
    RuleLine rules; /* covers the page while it is open */
    Error message;  /* about the last gesture */
    Rect web, note, keys;
} Builder;

/* NONE if there are no kinds to build with. */
uint32_t chosen_kind(const Builder *builder, const Model *model);
Entry chosen_entry(const Builder *builder, const Model *model);

/* A page about a kind that has gone gives way to the card. */
Page page_of(const Builder *builder, const Model *model);
int32_t list_length(const Builder *builder, const Model *model);

/* As in a Panel. */
void builder_lay_out(void *state, const Scene *scene, Rect inside);
void builder_draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside);
const char *builder_hints(const void *state, const Scene *scene);

#endif
