/* Everything that a user asks for: a model, its settings, and how to show it. */
#ifndef PLAY_SETUP_SETUP_H
#define PLAY_SETUP_SETUP_H

#include "formats/ini.h"
#include "gfx/look.h"
#include "play/setup/catalogue.h"
#include "play/setup/maps.h"

typedef enum {
    CHART_SPARKLINE,
    CHART_LARGE,
    CHART_WHOLE,
    CHART_PHASE,
    CHART_TRAITS,
    CHART_DISEASE,
    CHART_SPECIES,
    CHART_MEASURES,
    CHARTS
} Chart;

/* One of the large charts of the populations' counts. */
static inline bool is_count_chart(Chart chart) {
    return chart == CHART_LARGE || chart == CHART_WHOLE || chart == CHART_PHASE;
}

/* Those from COLOUR_BY_TRAIT name traits, up to the last. */
enum {
    COLOUR_BY_SPECIES,
    COLOUR_BY_ENERGY,
    COLOUR_BY_AGE,
    COLOUR_BY_ALLELE,
    COLOUR_BY_TRAIT,
    COLOUR_BY_VARIABLE = COLOUR_BY_TRAIT + 4
};

typedef enum { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_NARROW, GLYPHS_BRAILLE, GLYPHS_ASCII } Glyphs;

enum {
#define SETTING SETTING_ID
#include "play/setup/display.def"
#undef SETTING
    DISPLAY_SETTINGS
};

/* From this one on, display settings suit a terminal, and do not tell of a run. */
enum { DISPLAY_OF_TERMINAL = DISPLAY_GLYPHS };

extern const SettingTable display_table;

enum { TITLE_TEXT = 200, BASES_MAX = 8 };

typedef struct {
    const Model *model;
    char scenario[NAME_TEXT]; /* the built-in one that it started from, or else the model's name */
    char title[TITLE_TEXT];
    char name[NAME_TEXT];    /* of its file, without folder or ending; may be empty */
    const char *description; /* from text_keep(); may be NULL */
    Settings settings;
    double display[DISPLAY_SETTINGS];
    const char *colour_variable;  /* that display.colour_by names, from text_keep(); or NULL */
    const char *file;             /* from text_keep(); NULL if no settings file was read */
    const char *bases[BASES_MAX]; /* the files that it builds on, from text_keep(); then NULLs */
    uint64_t stamp;               /* setup_stamp() when they were read */
    uint16_t lines[SETTINGS_MAX]; /* of that file, for each value that is still its; or else 0 */
    bool unsaved;       /* the world was changed on screen since that file was read or written */
    bool seeded;        /* world.seed was given, and need not be drawn */
    bool glyphs_chosen; /* by the user, which outranks a scenario and what the terminal claims */
} Setup;

/* A model's standard settings. */
void setup_reset(Setup *setup, const Model *model);

/* What its exports and saves are named after. */
static inline const char *setup_name(const Setup *setup) {
    return *setup->name ? setup->name : setup->scenario;
}

/* Notes that it is what the file at `path` now holds. */
void setup_take_file(Setup *setup, const char *path);

/* Changes when its file or a base is written. 0 if it has no file that can be read again. */
uint64_t setup_stamp(const Setup *setup);

/* In seconds; 0 without seasons. */
static inline double setup_year(const Setup *setup) {
    return setup->model->year ? setup->settings.values[setup->model->year] : 0;
}

/* "lab.ini:12: ", to go before a message about a setting; empty if no file gave its value. */
RangeText setup_origin(const Setup *setup, uint32_t index);

/* Takes up a model that has the same kinds and more, which get their standard settings. */
void setup_extend(Setup *setup, const Model *model);

/* From "KEY = VALUE" in a section, where the key is two words such as "slider smoke". */
bool statement_parse(Statement *statement, const char *section, const char *key, const char *value,
                     Error *error);

/* The line of a file that gives a setting its value, or declares it; NULL if none does. */
const IniEntry *setup_find_entry(const Setup *setup, const Ini *ini, const char *setting);

/* Makes this terrain its map. */
void setup_take_painting(Setup *setup, const Terrain *terrain);

/* These give it another model, with one kind more or less. `like` is as in a file. */
bool setup_declare(Setup *setup, const char *name, const char *like, Error *error);
void setup_drop(Setup *setup, const char *name);

/* The model's settings and then the display's, as one list. */
uint32_t setup_size(const Setup *setup);
const Setting *setup_row(const Setup *setup, uint32_t index);
Value setup_value(const Setup *setup, uint32_t index);
void setup_store(Setup *setup, uint32_t index, Value value);
bool setup_differs(const Setup *a, const Setup *b, uint32_t index); /* of one model */
void setup_seed(Setup *setup, double seed);

/* An index in that list; NONE, with a message, if there is no such setting. */
uint32_t setup_find(const Setup *setup, const char *name, Error *error);

/* Refuses a display.colour_by that names no variable of the animals. It may be NULL. */
bool check_colouring(const Model *model, const char *name, Error *error);
bool setup_check(const Setup *setup, Error *error);

/* Refuses a difference that only a restart could bring about. */
bool setup_check_resumes(const Setup *wanted, const Setup *saved, Error *error);

/* In a running world, a cap that is lowered below its start takes the start down with it. */
void setup_follow_cap(Setup *setup, const Setting *changed);

/* Takes over from `old` the display settings that suit the terminal. */
void setup_keep_terminal(Setup *setup, const Setup *old);

/* A setting from the command line. It stays text, as a script may yet choose the model. */
typedef struct {
    const char *option; /* without its dashes */
    char name[2 * NAME_TEXT];
    char text[VALUE_TEXT];
} Override;

typedef struct {
    Override *list;
    uint32_t count;
    bool partial; /* more are to come, so the settings cannot be checked together yet */
} Overrides;

bool overrides_apply(const Overrides *overrides, Setup *setup, Error *error);

/* Flags win over all else that makes a setup, and over a script until its first `run`. Those that
 * are for another model are passed over. */
void overrides_win(const Overrides *overrides, bool script_has_run, Setup *setup);

/* A seed from the system, short enough to read out and type. */
double fresh_seed(void);

#endif
