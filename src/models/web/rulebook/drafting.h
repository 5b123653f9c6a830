/* A rule while it is being read. */
#ifndef MODELS_WEB_RULEBOOK_DRAFTING_H
#define MODELS_WEB_RULEBOOK_DRAFTING_H

#include "models/web/rules/parts.h"

typedef struct {
    Reading reading;
    Scope scope;
    Rulebook *book;
    RuleList *list;
    Deed deed; /* the one being read */
    uint32_t variant;
    uint32_t deed_count;
} Drafting;

static inline bool compile_value(Drafting *draft, uint32_t which, const Node *node) {
    return (draft->deed.values[which] = scope_compile(&draft->scope, node)) != NULL;
}

/* assignment.c */
bool assigns(Reading reading); /* whether NAME =, += or -= comes next */
bool read_assignment(Drafting *draft);
bool find_holder(Drafting *draft, const Node *name); /* makes it the deed's target */

#endif
