/* INI files, as people type them and as the program writes them. */
#ifndef FORMATS_INI_H
#define FORMATS_INI_H

#include "base/value.h"
#include "formats/input.h"

#include <stdio.h>

typedef struct {
    char *name;  /* "section.key", in lower case */
    char *value; /* without quotes or comment */
    uint32_t line, section_line;
    bool quoted;
} IniEntry;

typedef struct {
    const char *name; /* the input's */
    IniEntry *entries;
    uint32_t count;
} Ini;

/* Refuses a repeated key and any line that means nothing. Call ini_free() either way. */
bool ini_read(Ini *ini, const Input *input, Error *error);
void ini_free(Ini *ini);

const IniEntry *ini_find(const Ini *ini, const char *name);

/* value_parse(), with the file and line in any message. */
bool ini_value(const Ini *ini, const IniEntry *entry, const Setting *setting, Value *value,
               Error *error);

/* `key = text`, quoted if it has to be. */
void ini_write_text(FILE *file, const char *key, const char *text);

/* With its help and range; if `unset`, as a comment. */
void ini_write_row(FILE *file, const Setting *row, Value value, bool unset);

/* Every row under its section. */
void ini_write_numbers(FILE *file, const SettingTable *table, const double *values);

#endif
