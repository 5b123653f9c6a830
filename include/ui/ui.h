/* Something to watch. It has no terminal, and unless it is lent a clock, the same calls always give
 * the same picture. */
#ifndef UI_UI_H
#define UI_UI_H

#include "gfx/canvas.h"
#include "play/setup/setup.h"
#include "ui/gesture.h"

typedef struct Ui Ui;

typedef struct {
    void (*handle)(Ui *ui, Gesture gesture);
    void (*advance)(Ui *ui, double seconds, double deadline);
    void (*lay_out)(Ui *ui, int32_t width, int32_t height); /* may be NULL */
    void (*draw)(const Ui *ui, Canvas *canvas);
    void (*notify)(void *ui, const char *text);
} UiType;

/* A request for the user's editor, which the terminal meets. `problem` is NULL if that ran well. */
typedef struct {
    const char *path; /* NULL if there is no request */
    void (*done)(void *context, const char *problem);
    void *context;
} Editing;

/* The first member of whatever is shown. */
struct Ui {
    const UiType *type;
    const Setup *setup; /* for its display settings */
    Abilities abilities;
    double (*clock)(void); /* in seconds, to keep keys from waiting; NULL if there are none */
    bool changed;          /* since it was last drawn */
    bool paused;           /* nothing will change before the next gesture */
    bool working;          /* it must be advanced even so */
    bool finished;
    Editing editing;
};

Look look_choose(const Setup *setup, Abilities abilities);

static inline bool ui_is_late(const Ui *ui, double deadline) {
    return ui->clock && ui->clock() > deadline;
}

/* At `deadline` on its clock it has used up its time, and falls behind. */
static inline void ui_advance(Ui *ui, double seconds, double deadline) {
    if (!ui->paused || ui->working) {
        ui->type->advance(ui, seconds, deadline);
    }
}

static inline void ui_lay_out(Ui *ui, const Canvas *canvas) {
    if (ui->type->lay_out) {
        ui->type->lay_out(ui, canvas->width, canvas->height);
    }
}

/* Shows a line for a few seconds. */
static inline void ui_notify(Ui *ui, const char *text) {
    ui->type->notify(ui, text);
}

static inline void ui_draw(Ui *ui, Canvas *canvas) {
    ui_lay_out(ui, canvas);
    canvas_begin(canvas, look_choose(ui->setup, ui->abilities));
    ui->type->draw(ui, canvas);
    if (canvas->look.colours >= 256 && ui->setup->display[DISPLAY_GROUND] != 0) {
        canvas_paint_backdrop(canvas); /* so that a wrong guess at light or dark is harmless */
    }
    ui->changed = false;
}

#endif
