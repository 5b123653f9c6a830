/* Something to watch. It has no terminal and no clock of its own, so the same calls always give
 * the same picture. */
#ifndef UI_SHOW_H
#define UI_SHOW_H

#include "gfx/canvas.h"
#include "play/setup/setup.h"
#include "ui/gesture.h"

typedef struct Show Show;

/* Tells a show that it has used up its time, and must fall behind the clock. */
typedef struct {
    double (*now)(void);
    double at;
} Deadline;

typedef struct {
    void (*handle)(Show *show, Gesture gesture);
    void (*advance)(Show *show, double seconds, const Deadline *deadline); /* which may be NULL */
    void (*lay_out)(Show *show, int32_t width, int32_t height);            /* may be NULL */
    void (*draw)(const Show *show, Canvas *canvas);
    void (*notify)(void *show, const char *text);
} ShowType;

/* The first member of whatever is shown. */
struct Show {
    const ShowType *type;
    const Setup *setup; /* for its display settings */
    Abilities abilities;
    bool changed; /* since it was last drawn */
    bool paused;  /* nothing will change before the next gesture */
    bool typing;  /* letters are text, and q does not quit */
    bool finished;
};

Look look_choose(const Setup *setup, Abilities abilities);

static inline void show_advance(Show *show, double seconds, const Deadline *deadline) {
    if (!show->paused) {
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
