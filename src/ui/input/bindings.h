/* One table says what each key does, and feeds the help panel and the footer. */
#ifndef UI_INPUT_BINDINGS_H
#define UI_INPUT_BINDINGS_H

#include "ui/state.h"

enum { BINDING_KEYS = 8 };

typedef struct {
    const char *label, *help; /* in the help panel */
    void (*perform)(App *app, Gesture gesture);
    uint32_t keys[BINDING_KEYS];
    const char *hint;   /* in the footer */
    uint32_t hint_rank; /* from 1: a narrow footer keeps the lowest */
    bool needs_genetics;
} Binding;

static inline bool binding_applies(const Binding *binding, const App *app) {
    return !binding->needs_genetics || app_model(app)->genetics;
}

extern const Binding bindings[];
extern const uint32_t binding_count;

#endif
