/* The values of settings of any type, one at a time and for a whole table. */
#ifndef BASE_VALUE_H
#define BASE_VALUE_H

#include "base/setting.h"

enum { SETTINGS_MAX = 1280, GRIDS_MAX = 8, VALUE_TEXT = 512 };

/* A list is held as text, in one spelling. A number has a text only if that is a formula for it. */
typedef struct {
    double number;
    char text[VALUE_TEXT];
    const void *contents; /* of the file that the text names, once it has been read */
} Value;

typedef struct {
    char text[VALUE_TEXT];
} ValueText;

bool value_parse(const Setting *setting, const char *text, Value *value, Error *error);
ValueText value_text(const Setting *setting, Value value);
Value value_standard(const Setting *setting);
bool value_equal(Value a, Value b);

typedef struct {
    uint32_t choice;
    double amount; /* NAN if none is given */
} ListItem;

/* for (ListItem item; list_next(setting, &text, &item);) */
bool list_next(const Setting *setting, const char **text, ListItem *item);

/* Less those names that are no choices of `list`, and `name`, which may be empty. */
Value list_without(const Setting *list, const char *text, const char *name);

/* A bit for each choice in it. */
uint32_t list_mask(const Setting *setting, const char *text);

/* In the table's order. It can be copied freely. */
typedef struct {
    double values[SETTINGS_MAX];
    const char *texts[SETTINGS_MAX]; /* from text_keep(); NULL for an empty one */
    const void *contents;            /* as in a Value, of the map */
    const char *grids[GRIDS_MAX];    /* of the layers: rows of digits, each with its newline */
} Settings;

void settings_reset(const SettingTable *table, Settings *settings);
Value settings_get(const SettingTable *table, const Settings *settings, uint32_t index);
bool settings_agree(const Settings *a, const Settings *b, uint32_t index);
void settings_put(const SettingTable *table, Settings *settings, uint32_t index, Value value);

static inline const char *settings_text(const Settings *settings, uint32_t index) {
    return settings->texts[index] ? settings->texts[index] : "";
}

/* Gives `to` the values that `from` has under the same names. What a list or a choice names that
 * the new table lacks is left out. */
void settings_carry(const SettingTable *table, Settings *to, const SettingTable *old_table,
                    const Settings *from);

/* By name: those that differ from `known`, or all if that is NULL. Reading sets only those. */
void settings_transfer(const SettingTable *table, Settings *settings, const Settings *known,
                       Codec *codec);

#endif
