/* A table of settings feeds INI files, --set, scripts, the panel and the manual. Values are kept
 * apart from it: as Settings, or as an array of doubles if the table has only numbers and choices.
 */
#ifndef BASE_SETTING_H
#define BASE_SETTING_H

#include "base/codec.h"
#include "base/spelling.h"

enum { NUMBER_TEXT = 100, NAME_TEXT = 128 };

typedef enum {
    SETTING_REAL,
    SETTING_WHOLE,
    SETTING_CHOICE,
    SETTING_LIST, /* of choices; if `max` is above 0, each may have an amount: "hare, fox:80" */
    SETTING_TEXT,
} SettingType;

/* What a formula that stands for a setting is worked out for. */
typedef enum {
    FORMULA_NONE,
    FORMULA_FIXED,   /* once, from sliders alone; the setting then has that number too */
    FORMULA_WORLD,   /* the world, in each step */
    FORMULA_EACH,    /* each animal, site or tile, in each step */
    FORMULA_START,   /* each tile, at the start */
    FORMULA_PLACE,   /* a place where one might land */
    FORMULA_PARTNER, /* each possible mate */
    FORMULA_COLOUR,  /* see ColourRamp */
} FormulaUse;

typedef struct {
    char text[NUMBER_TEXT];
} NumberText;

/* For a whole number that stands for something else, and is not written in digits. */
typedef struct {
    const char *range; /* in words */
    bool (*parse)(const char *text, double *value, Suggestion *suggestion);
    NumberText (*text)(double value);
} Syntax;

typedef struct {
    const char *name; /* "section.key" */
    const char *help;
    const char *label;          /* for the panel, if `help` is over 24 columns; may be NULL */
    const char *unit;           /* NULL for a plain number */
    const char *const *choices; /* ends in NULL; the value is an index */
    double standard, min, max;
    double slider;        /* the top of the range that is worth exploring */
    const char *ceiling;  /* a setting that this one is not meant to exceed; may be NULL */
    const Syntax *syntax; /* may be NULL */
    const char *standard_text;
    const char *needs;  /* a setting that must not be 0 for this to have an effect; may be NULL */
    const char *idle;   /* what to say when it is: "there is no host" */
    uint32_t owner;     /* 1 + the kind whose section it is in; 0 for none */
    uint32_t roles;     /* for an engine's own use */
    uint32_t statement; /* 1 + the statement that declares it; 0 for an engine's key */
    uint32_t grid;      /* 1 + the layer, if the file that it names is that layer's */
    FormulaUse formula;
    SettingType type;
    bool at_restart; /* a change waits for the next restart */
    bool featured;   /* fun to move */
    bool is_limit;   /* it also takes "none", which is INFINITY */
    bool takes_name; /* a word that is none of the choices; it counts as the last of them */
    bool names_file; /* a text that is none of the choices */
} Setting;

/* For the rows of a table. */
#define REAL(value, low, high, top, in)                                                            \
    .type = SETTING_REAL, .standard = (value), .min = (low), .max = (high), .slider = (top),       \
    .unit = (in)
#define WHOLE(value, low, high, top, in)                                                           \
    .type = SETTING_WHOLE, .standard = (value), .min = (low), .max = (high), .slider = (top),      \
    .unit = (in)
#define CHOICE(value, names)                                                                       \
    .type = SETTING_CHOICE, .standard = (value), .choices = (names), .max = LAST_CHOICE(names),    \
    .slider = LAST_CHOICE(names)
#define LAST_CHOICE(names) ((double)sizeof(names) / sizeof(*(names)) - 2)

/* For including a .def file as an enumeration, and as the table that it indexes. */
#define SETTING_ID(id, ...) id,
#define SETTING_ROW(id, key, text, ...) [id] = {.name = (key), .help = (text), __VA_ARGS__},

typedef struct {
    const Setting *rows;
    uint32_t count;
} SettingTable;

extern const char *const switch_names[3]; /* off, on */

static inline bool setting_is_text(const Setting *setting) {
    return setting->type >= SETTING_LIST;
}

void numbers_reset(const SettingTable *table, double *values);

/* Any letter case, and "color" for "colour". NONE if there is no such setting. */
uint32_t settings_find(const SettingTable *table, const char *name);
void settings_offer(const SettingTable *table, Suggestion *suggestion);

/* By name, so that rows can be added and moved. A setting absent from the input keeps its value. */
void numbers_transfer(const SettingTable *table, double *values, Codec *codec);

/* The part of the name after the section. */
const char *setting_key(const Setting *setting);
bool setting_same_section(const Setting *a, const Setting *b);

/* These three are for numbers and choices; base/value.h has those for any setting. */
bool setting_allows(const Setting *setting, double value);
bool setting_parse(const Setting *setting, const char *text, double *value, Error *error);

typedef struct {
    char text[256];
} RangeText;

NumberText setting_text(const Setting *setting, double value);
RangeText setting_range(const Setting *setting); /* "0 to 30", "wrap or walls" */

/* Doubts about what is allowed but seldom meant. The text is empty if there is none. */
RangeText thousands_doubt(const Setting *setting, const char *text); /* "2.000", which is 2 */
RangeText ceiling_doubt(const SettingTable *table, const double *values, uint32_t row);

/* A finite decimal number and nothing else. `what` names it in the message. */
bool number_parse(const char *text, const char *what, double *value, Error *error);

/* The shortest text that number_parse() turns back into the same value. */
NumberText number_text(double value);

#endif
