/* The lines of a settings file that declare a name: "slider smoke = 1", "rule burn = ...". */
#ifndef PLAY_SETUP_STATEMENTS_H
#define PLAY_SETUP_STATEMENTS_H

#include "play/setup/setup.h"

/* Whether its key is two words. */
bool is_statement(const IniEntry *entry);

/* Gives the setup a model that has the file's statements, and the copies that `like` makes. */
bool statements_declare(Setup *setup, const Ini *ini, Error *error);

/* Gives a declared statement its value. */
bool statement_read(Setup *setup, const Ini *ini, const IniEntry *entry, Error *error);

/* Adds to the `count` in `list` a copy of each of one kind's, for another. */
bool statements_copy(const Model *model, Statement *list, uint32_t *count, const char *from,
                     const char *to, Error *error);

/* As setup_store(), of what an entry gives. */
void setup_store_entry(Setup *setup, uint32_t index, Value value, const IniEntry *entry);

/* As it was typed. */
void statement_write(FILE *file, const Statement *statement, Value value);

#endif
