/* Keys, the mouse, the prompt and scripts all make actions, which are applied between steps. Each
 * can be written as a line of a script, and read back exactly. */
#ifndef PLAY_SCRIPT_ACTION_H
#define PLAY_SCRIPT_ACTION_H

#include "base/duration.h"
#include "play/setup/setup.h"

typedef enum {
#define ACTION(id, ...) id,
#include "play/script/actions.def"
#undef ACTION
    ACTION_TYPES
} ActionType;

/* What an action bears on. */
typedef enum { SCOPE_SETUP, SCOPE_WORLD, SCOPE_TIME, SCOPE_PAUSE, SCOPE_PICTURE } Scope;

typedef struct {
    const char *name, *arguments, *help;
    Scope scope;
} Verb;

extern const Verb verbs[ACTION_TYPES];

typedef enum {
    PANEL_NONE,
    PANEL_HELP,
    PANEL_SCENARIOS,
    PANEL_SETTINGS,
    PANEL_GALLERY,
    PANEL_INSPECTOR,
    PANEL_PORTRAIT,
    PANEL_WEB,
    PANEL_TREE,
    PANEL_FAMILY,
    PANEL_BUILDER,
    PANEL_NAMES
} PanelName;

static inline bool panel_shows_bodies(PanelName panel) {
    return panel == PANEL_GALLERY || panel == PANEL_PORTRAIT || panel == PANEL_TREE ||
           panel == PANEL_FAMILY;
}

/* Holds when a column of the CSV stands to `limit` in one of the ways that are true here. */
typedef struct {
    uint32_t column;
    bool below, equal, above;
    double limit;
    bool after_or; /* otherwise it is the first, or follows `and` */
} Comparison;

enum { COMPARISONS_MAX = 8 };

/* `and` binds tighter than `or`. With no comparisons, it never holds. */
typedef struct {
    Comparison parts[COMPARISONS_MAX];
    uint32_t count;
} Condition;

#define ZOOM_MAX 64.0

enum { CAPTION_MAX = 500, ACTION_TEXT = 1024 };

typedef struct {
    char text[ACTION_TEXT];
} ActionText;

typedef struct {
    char text[KIND_NAME];
} KindName;

/* A point, or a circle around it, in world units. */
typedef struct {
    bool placed; /* otherwise the rest means nothing */
    double x, y, radius;
} Area;

/* With a place, all those that are there go. */
typedef struct {
    uint32_t species; /* NONE for all */
    bool by_share;    /* `percent` says how many, and not `count` */
    uint32_t count;
    double percent;
} Removal;

/* What `paint` puts down: a terrain, or a value of a layer. */
typedef struct {
    bool on_layer;
    TerrainType terrain;
    uint32_t layer;
    double value;
} Coating;

/* An animal to follow or inspect. */
typedef struct {
    enum {
        TARGET_NEAREST, /* to the place; with none, the one already picked or in the middle */
        TARGET_ID,
        TARGET_NAME,
        TARGET_HUNTER, /* that will make the next capture */
        TARGET_OFF,
    } by;
    uint32_t species; /* NONE for any */
    uint64_t id;      /* also of the hunter, once that has been sought */
    Name name;
} Target;

/* The type's row in actions.def declares the one member of the union that may be read. */
typedef struct {
    ActionType type;
    Area at;
    RangeText doubt; /* about how a number in its line was read; may be empty */
    union {
#define ACTION(id, name, usage, help, scope, effect, member, ...) member
#include "play/script/actions.def"
#undef ACTION
    };
} Action;

/* `type` is ACTION_FOLLOW or ACTION_INSPECT. An id of 0 leaves the choice to the view. */
static inline Action action_pick(ActionType type, uint64_t id) {
    return (Action){.type = type,
                    .target = {.by = id ? TARGET_ID : TARGET_NEAREST, .species = NONE, .id = id}};
}

static inline Action action_set(const Setting *setting, Value value) {
    return (Action){.type = ACTION_SET, .set = {setting, value}};
}

/* Whether it brings the contents of a file, which no line can hold. */
static inline bool action_sets_map(const Action *action) {
    return action->type == ACTION_SET && action->set.value.contents;
}

static inline Scope action_scope(const Action *action) {
    return verbs[action->type].scope;
}

static inline bool action_restarts(const Action *action) {
    return action->type == ACTION_SCENARIO || action->type == ACTION_SEED ||
           action->type == ACTION_RESTART;
}

/* Or what is declared in them. */
static inline bool action_changes_kinds(const Action *action) {
    return action->type == ACTION_DECLARE || action->type == ACTION_DROP ||
           action->type == ACTION_RENAME || action->type == ACTION_WRITE ||
           action->type == ACTION_ERASE;
}

static inline bool action_needs_no_screen(const Action *action) {
    return action_scope(action) != SCOPE_PAUSE && action_scope(action) != SCOPE_PICTURE;
}

/* Whether it replaces the world. */
static inline bool action_jumps(const Action *action) {
    return action_restarts(action) || action->type == ACTION_REWIND || action->type == ACTION_LOAD;
}

static inline bool action_seeks_hunter(const Action *action) {
    return (action->type == ACTION_FOLLOW || action->type == ACTION_INSPECT) &&
           action->target.by == TARGET_HUNTER;
}

/* How many of `count` animals a `remove` without a place asks for. A share is rounded. */
static inline uint32_t removal_count(const Removal *removal, uint32_t count) {
    return removal->by_share ? (uint32_t)(removal->percent * count / 100 + 0.5) : removal->count;
}

/* Whether a line holds nothing but a comment, if that. */
bool line_is_blank(const char *line);

/* `folder` goes before a relative path, so it is empty or ends in '/'. With NULL, no file is read.
 */
bool action_parse(Action *action, const char *line, const Setup *setup, const char *folder,
                  Error *error);

/* Adds to `offers` each word that could finish the line's last one, followed by a newline. */
void action_complete(const char *line, const Setup *setup, Buffer *offers);

/* The command that a line starts with; ACTION_TYPES if there is none. */
ActionType action_named(const char *line);

typedef struct {
    char text[TEXT_LINE_MAX];
    const Model *model; /* that names its kinds */
    bool brief;         /* it leaves out the place */
} ActionLine;

ActionLine action_format(const Action *action, const Model *model);
ActionLine action_label(const Action *action, const Model *model); /* the same, without its place */

/* For an action of SCOPE_SETUP. The result may not pass setup_check(). */
bool action_change_setup(const Action *action, Setup *setup, Error *error);

/* Refuses a setup without a disease. */
bool action_check_host(const Setup *setup, Error *error);

/* Refuses a place outside a world with these settings. */
bool action_check_place(const Action *action, const double *settings, Error *error);

#endif
