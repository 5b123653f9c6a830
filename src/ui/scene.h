/* A session as it is shown. The field, the panels and the status lines draw from a const one, and
 * change it only by actions. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "focus.h"
#include "gfx/marker.h"
#include "gfx/text.h"
#include "play/job.h"
#include "ui/app.h"

typedef struct {
    Rect header;
    Rect caption; /* has no height if there is none */
    Rect stage;   /* the field and its walls */
    Rect field;
    Rect rule; /* between field and chart; notices appear on it */
    Rect chart;
    Rect feed;    /* empty if there is no news to show */
    Rect panel;   /* with its frame; empty if none is open */
    Rect palette; /* of brushes; empty unless one is chosen */
    Rect footer;
    int32_t width, height;
    bool too_small, bare;
} Layout;

/* How fast the world really runs. */
typedef struct {
    double seconds, simulated; /* in the current measurement */
    bool behind;
    double speed; /* 0 while it keeps up */
} Pace;

/* In seconds of playback, without pauses. */
typedef struct {
    double clock;
    double played; /* used by steps and holds: unlike the clock, the same at any frame rate */
    double owed;   /* not used yet */
    double hold;   /* left of a `hold` */
    bool waiting;  /* for a key */
    bool skipping; /* and it takes long enough to be seen */
    Pace pace;
} Playback;

typedef struct {
    char text[LINE_TEXT];
    double until; /* in playback time */
    bool asked;   /* it answers a key, so a bare screen shows it too */
    bool news;    /* of the world, and no warning, so a skip outdates it */
} Notice;

/* What the session was last seen to be, to tell when it changes. */
typedef struct {
    const Model *model;
    uint32_t counts[SPECIES_MAX];
    bool cap_told[SPECIES_MAX];
    bool doubts_told; /* about the settings as they are */
} Told;

enum { WARNINGS_KEPT = 64 };

/* What has been said of a world's formulas. It outlasts a rewind and a restart. */
typedef struct {
    const char *subjects[WARNINGS_KEPT]; /* from text_keep() */
    uint32_t count;
} Warned;

/* See long_work.h. */
typedef struct {
    Job job;          /* for `action` if that is waiting, and otherwise for the next step */
    double started;   /* on the UI's clock */
    uint32_t seconds; /* since then; 0 without a job */
    Action action;
    bool waiting, by_hand;
    uint32_t steps_due; /* that keys have asked for */
    bool quick_steps;   /* the last was, and no action has changed the world since */
    World *stepped;     /* the job's result, until the step is taken */
} Work;

typedef struct {
    Ui *ui;
    Session *session;
    AppOptions options;
    Focus focus;
    Layout layout;
    Playback playback;
    Work work;
    Notice notice;
    Told told;
    Warned warned;
    char built[KIND_NAME];   /* the kind that the builder last showed */
    uint32_t variable;       /* which one the colours show, if they show one */
    bool brush_chosen;       /* by a key or in the palette */
    uint64_t sudden_changes; /* of the food: counts jumps, feeds and skipped steps */
    BodyImages *images;      /* a cache, which drawing fills */
} Scene;

static inline const World *scene_world(const Scene *scene) {
    return scene->session->world;
}

static inline const Model *scene_model(const Scene *scene) {
    return scene->session->world->model;
}

static inline double scene_display(const Scene *scene, uint32_t setting) {
    return scene->session->setup.display[setting];
}

/* In seconds of playback. */
static inline double scene_time(const Scene *scene) {
    return scene->playback.played + scene->playback.owed;
}

static inline Viewport scene_viewport(const Scene *scene) {
    const World *world = scene_world(scene);
    const Viewport whole =
        camera_viewport(&scene->focus.camera, &world->space, scene->layout.field);
    return scene->options.ambient && world->terrain.tiles ? viewport_cropped(whole, &world->space)
                                                          : whole;
}

/* A cursor alone has the first brush, which feeds, and leaves clicks to inspect. */
static inline bool scene_is_painting(const Scene *scene) {
    return scene->focus.cursor_shown && (scene->brush_chosen || scene->focus.brush != 0);
}

static inline bool is_over_panel(const Scene *scene, Gesture mouse) {
    return rect_holds(scene->layout.panel, mouse.x, mouse.y);
}

/* Applies an action to the session, and then to the view. */
bool scene_try(Scene *scene, const Action *action, Error *error);

/* These tell the user if the action was refused. */
bool scene_act(Scene *scene, Action action);
bool scene_set(Scene *scene, const Setting *setting, double value);
void scene_show_panel(Scene *scene, PanelName panel);

/* Gives up the job, and any action that waits for it. */
void scene_drop_work(Scene *scene);

/* Cuts a `hold` short, if there is one. */
void scene_end_hold(Scene *scene);

/* After a step or an action: tells of extinctions, caps and formulas that go wrong. */
void scene_tell_news(Scene *scene);

/* Shows why something typed was refused. If it names a kind that is not there, adds how to get one.
 */
void scene_tell_refusal(Scene *scene, const Error *error);

/* Shows a line for a few seconds. */
void scene_notify(Scene *scene, const char *pattern, ...) PRINTF_LIKE(2, 3);

#endif
