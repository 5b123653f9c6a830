/* A declaration on its way into the world, and the ready ones that it may start from. */
#ifndef UI_BUILDER_DRAFT_H
#define UI_BUILDER_DRAFT_H

#include "ui/editor.h"
#include "ui/scene.h"

/* In its texts, @ stands for a species. */
typedef struct {
    const char *title, *help;
    const char *section, *text;
    /* These lines of a script go first if the text still holds the word `cue`, and the world has no
     * setting `lacking`, or that is a year of no length. */
    const char *cue, *lacking, *needs[3];
} ReadyRule;

enum { READY_MEASURE = 4, READY_RULES = 6 };
extern const ReadyRule ready_rules[READY_RULES];

typedef struct {
    char section[KIND_NAME];
    const ReadyRule *ready;  /* that it started from; may be NULL */
    char species[KIND_NAME]; /* for that one's @ */
} Draft;

typedef struct {
    char text[EDITOR_TEXT];
} DraftText;

DraftText ready_text(const char *pattern, const char *species);

/* One that the world has, as a settings file would say it. */
DraftText declared_text(const Setup *setup, uint32_t statement);

/* The section that it goes to: a measure is always the world's. */
const char *draft_section(const Draft *draft, const char *text);

bool draft_check(const Draft *draft, const char *text, const Setup *setup, Error *error);

/* By actions, with all that it needs. After a mistake in it, nothing has changed. */
bool draft_apply(const Draft *draft, const char *text, Scene *scene, Error *error);

bool declared_erase(Scene *scene, uint32_t statement, Error *error);

#endif
