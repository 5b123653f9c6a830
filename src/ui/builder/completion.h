/* What could come next in a declaration that is being typed. */
#ifndef UI_BUILDER_COMPLETION_H
#define UI_BUILDER_COMPLETION_H

#include "sim/model.h"
#include "ui/editor.h"

enum { COMPLETIONS_MAX = 200 };

typedef struct {
    size_t start, end; /* of the word at the cursor, in bytes */
    Term around;       /* the call, action or declaration that it is in; `form` is NULL if none */
    Term offers[COMPLETIONS_MAX];
    int32_t count;
} Completion;

/* `kind` is whose section the line is for; NONE for the world's. */
void completion_find(Completion *completion, const Model *model, uint32_t kind,
                     const Editor *editor);

/* Puts an offer in the word's place, with a function's bracket. */
void completion_take(const Completion *completion, int32_t offer, Editor *editor);

/* Where the name that goes on at `at` ends. */
size_t name_end(const char *text, size_t at);

#endif
