/* Something to watch. It has no terminal, and unless it is lent a clock, the same calls always give
 * the same picture. */
#ifndef UI_SHOW_H
#define UI_SHOW_H

#include "gfx/canvas.h"
#include "play/setup/setup.h"
#include "ui/gesture.h"

typedef struct Show Show;

typedef struct {
    void (*handle)(Show *show, Gesture gesture);
    void (*advance)(Show *show, double seconds, double deadline);
    void (*lay_out)(Show *show, int32_t width, int32_t height); /* may be NULL */
    void (*draw)(const Show *show, Canvas *canvas);
    void (*notify)(void *show, const char *text);
} ShowType;

/* The first member of whatever is shown. */
struct Show {
    const ShowType *type;
    const Setup *setup; /* for its display settings */
    Abilities abilities;
    double (*clock)(void); /* in seconds, to keep keys from waiting; NULL if there are none */
    bool changed;          /* since it was last drawn */
    bool paused;           /* nothing will change before the next gesture */
    bool working;          /* it must be advanced even so */
    bool finished;
};

Look look_choose(const Setup *setup, Abilities abilities);

static inline bool show_is_late(const Show *show, double deadline) {
    return show->clock && show->clock() > deadline;
}

/* At `deadline` on its clock it has used up its time, and falls behind. */
static inline void show_advance(Show *show, double seconds, double deadline) {
    if (!show->paused || show->working) {
        show->type->advance(show, seconds, deadline);
    }
}

static inline void show_lay_out(Show *show, const Canvas *canvas) {
    if (show->type->lay_out) {
        show->type->lay_out(show, canvas->width, canvas->height);
    }
}

/* Shows a line for a few seconds. */
static inline void show_notify(Show *show, const char *text) {
    show->type->notify(show, text);
}

static inline void show_draw(Show *show, Canvas *canvas) {
    show_lay_out(show, canvas);
    canvas_begin(canvas, look_choose(show->setup, show->abilities));
    show->type->draw(show, canvas);
    show->changed = false;
}

#endif
