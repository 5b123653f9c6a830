/* What the files of the user interface share. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "feed.h"
#include "gfx/text.h"
#include "play/session/autosave.h"
#include "ui/app.h"
#include "ui/field/camera.h"
#include "ui/field/trails.h"
#include "ui/input/editor.h"
#include "ui/input/prompt.h"
#include "ui/panels/portrait.h"

typedef struct Panel Panel;

typedef enum { BRUSH_FOOD, BRUSH_FIRST, BRUSH_SECOND, BRUSH_ERASE } BrushKey;

typedef struct {
    Rect header;
    Rect caption; /* has no height if there is none */
    Rect stage;   /* the field and its walls */
    Rect field;
    Rect rule; /* between field and chart; notices appear on it */
    Rect chart;
    Rect feed;  /* empty if there is no news to show */
    Rect panel; /* with its frame */
    Rect footer;
    bool too_small;
} Layout;

/* The state of whichever panel is open. */
typedef struct {
    int32_t selected, scroll;
    Rect list; /* where its rows were last drawn */
} Menu;

/* How fast the world really runs. */
typedef struct {
    double seconds, simulated; /* in the current measurement */
    bool behind;
    double speed; /* 0 while it keeps up */
} Pace;

/* An unbroken series of presses of the key that goes back. */
typedef struct {
    uint32_t waiting; /* presses that have not been obeyed yet */
    uint64_t steps;   /* gone back so far */
} Scrub;

typedef struct {
    CreatureInfo *creatures;
    int32_t count;
    bool oldest_first;
    bool touched;     /* the user has moved the selection, so it follows its creature */
    double chosen_at; /* on the app's clock */
    uint64_t step;
    int32_t rows, columns;
    Rect tile; /* the first, as last drawn */
} Gallery;

/* The cursor on the large charts. */
typedef struct {
    bool shown;
    double step;
    Rect area;          /* of the chart, as last drawn */
    double first, last; /* the seconds at its ends */
    Cycle cycle;
    uint64_t cycle_key; /* of the history that the cycle was found in */
} Reading;

/* The automatic saves, as they were when the chooser opened. */
typedef struct {
    AutosaveFiles list;
    AutosaveLabel *labels;
    int32_t count;
} AutosaveList;

struct App {
    Show show;
    Session *session;
    AppOptions options;
    Layout layout; /* as last drawn */

    /* Seconds of playback, without pauses. */
    double clock;
    double played; /* used by steps and holds: unlike the clock, the same at any frame rate */
    double owed;   /* not used yet */
    double hold;   /* left of a `hold` */
    Pace pace;
    Scrub scrub;

    Player *player;
    RunLimit prompt_run; /* a `run` from the prompt, after which the world pauses */
    bool in_prompt_run;
    bool waiting; /* for a key */
    Error failure;
    char caption[CAPTION_MAX + 1];
    Prompt prompt;

    Camera camera;
    Place cursor;
    bool cursor_shown;
    BrushKey brush;
    int32_t painted_x, painted_y; /* the cell where a drag last used the brush; -1 outside a drag */
    Trails trails;

    uint64_t inspected; /* an id, or 0 */
    bool following;
    Portrait portrait;
    Gallery gallery;
    Sprites sprites;
    Feed feed;
    Reading reading;
    uint32_t trait; /* the one that is charted */

    const Panel *panel; /* NULL when none is open */
    const Panel *panel_before;
    Menu menu;
    Editor editor;
    AutosaveList autosaves;
    Setup baseline; /* what the settings panel compares with */

    char notice[LINE_TEXT];
    double notice_until;

    /* What the session was last seen to be, to tell when it changes. */
    const Model *seen_model;
    uint32_t seen_jumps;
    uint32_t seen_counts[SPECIES_MAX];
    bool cap_told[SPECIES_MAX];
};

static inline const World *app_world(const App *app) {
    return app->session->world;
}

static inline const Model *app_model(const App *app) {
    return app->session->world->model;
}

static inline double app_display(const App *app, uint32_t setting) {
    return app->session->setup.display[setting];
}

static inline Viewport app_viewport(const App *app) {
    return camera_viewport(&app->camera, &app_world(app)->space, app->layout.field);
}

static inline bool is_over_panel(const App *app, Gesture mouse) {
    return app->panel && rect_holds(app->layout.panel, mouse.x, mouse.y);
}

static inline Ink species_ink(const Species *species) {
    return species->diet == HUNTER ? INK_HUNTER : INK_GRAZER;
}

static inline Ink species_faint_ink(const Species *species) {
    return species->diet == HUNTER ? INK_HUNTER_FAINT : INK_GRAZER_FAINT;
}

static inline uint32_t species_glyph(const Species *species) {
    static const uint32_t glyphs[] = {[GRAZER] = U'▴', [HUNTER] = U'◆', [OMNIVORE] = U'●'};
    return glyphs[species->diet];
}

/* Both apply an action. The second tells the user if it was refused. */
bool app_try(App *app, const Action *action, Error *error);
bool app_act(App *app, Action action);
bool app_set(App *app, const Setting *setting, double value);
void app_step(App *app);
void app_handle(App *app, Gesture gesture);
void app_open(App *app, const Panel *panel); /* NULL closes */

Layout layout_make(const App *app, int32_t width, int32_t height);

void draw_field(App *app, Canvas *canvas);
void draw_chart(App *app, Canvas *canvas);
void draw_header(const App *app, Canvas *canvas);
void draw_caption(const App *app, Canvas *canvas);
void draw_rule(const App *app, Canvas *canvas);
void draw_notice(const App *app, Canvas *canvas);
bool notice_covers(const App *app, int32_t column); /* of the rule, or the one beside it */
void draw_footer(const App *app, Canvas *canvas);

#endif
