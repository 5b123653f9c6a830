/* Changes to what a setup declares, one at a time. One that is refused may be left half made. */
#ifndef PLAY_SETUP_EDIT_H
#define PLAY_SETUP_EDIT_H

#include "play/setup/setup.h"

/* Names are kept in small letters, as a file's are. */
static inline void text_lower(char *text) {
    for (; *text; text++) {
        *text = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
    }
}

/* Every setting that the new model has too keeps its value. */
void setup_change_model(Setup *setup, const Model *model);

/* With standard values, even if a kind is named after that likeness. */
bool setup_declare_plain(Setup *setup, const char *name, Likeness like, Error *error);

/* "KEY=VALUE KEY=VALUE". They are parted by blanks, so a list has none after its commas. */
bool setup_give_values(Setup *setup, const char *kind, const char *values, Error *error);

/* Kinds and settings keep their numbers. The second rewrites the values for such a pair of models.
 */
bool setup_rename(Setup *setup, const char *from, const char *to, Error *error);
bool settings_rename(Settings *settings, const Model *old, const Model *model, Error *error);

/* Adds or replaces one such as "rule shy = turn 5". Its formula is left to setup_check(). */
bool setup_write_statement(Setup *setup, const char *section, const char *text, Error *error);

/* `name` is the key of its setting. A variable takes its `inherit` with it. */
bool setup_erase_statement(Setup *setup, const char *section, const char *name, Error *error);

#endif
