/* The builder's line for adding, changing and erasing a slider, a measure or a rule. */
#ifndef UI_BUILDER_RULE_LINE_H
#define UI_BUILDER_RULE_LINE_H

#include "draft.h"
#include "ui/panels/widgets.h"

/* A zeroed one is closed. It owns no memory. */
typedef struct {
    Editor editor;
    char subject[KIND_NAME]; /* the kind that ready rules are about */
    char section[KIND_NAME]; /* that it was opened for */
    Draft draft;
    Menu choices;  /* under an empty line: what is declared, and then the ready rules */
    Menu offers;   /* under any other: completions */
    Error mistake; /* its text is empty if there is none */
    bool refused;  /* by the last key, so the mistake is more than unfinished typing */
} RuleLine;

/* `section` is a kind's name, or "world". */
void rule_line_open(RuleLine *line, const Scene *scene, const char *section);

/* Opens the world's rules at the ready measure. The ready rules are about this kind. */
void rule_line_open_measures(RuleLine *line, const Scene *scene, const char *kind);

static inline bool rule_line_is_open(const RuleLine *line) {
    return line->editor.active;
}

/* While it is open it takes every gesture, pasted ones too. Escape closes it in the end. */
void rule_line_handle(RuleLine *line, Scene *scene, Gesture gesture);

/* Before drawing, so that the lists scroll and can be clicked. */
void rule_line_lay_out(RuleLine *line, const Scene *scene, Rect rect);

/* Fills `rect`, from about 40 by 12 cells. Its last line tells the keys. */
void rule_line_draw(const RuleLine *line, const Scene *scene, Canvas *canvas, Rect rect);

#endif
