/* inih finds the sections and keys. It is fed lines without indentation, values or comments,
 * because it takes an indented line as a continuation and the tail of a long one as a new line, and
 * knows nothing of quotes. */
#include "formats/ini.h"

#include "formats/quotes.h"
#include "formats/warning.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ENTRIES_MAX = 512, VALUE_MAX = 199 };

typedef struct {
    Ini *ini;
    Lines lines;
    char value[TEXT_LINE_MAX + 1]; /* of the line that inih has */
    bool quoted;
    Error *error;
} Reader;

static bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

/* The quote that ends a quoted value: the first with nothing but a comment after it, and that is
 * not one of a doubled pair. */
static const char *closing_quote(const char *opening) {
    for (const char *at = opening + 1; *at; at++) {
        if (*at == *opening && at[1] == *opening) {
            at++;
        } else if (*at == *opening && strchr(";#", at[1 + strspn(at + 1, " \t")])) {
            return at;
        }
    }
    return NULL;
}

/* `text` is all that follows a key's separator. Returns whether the value was quoted. */
static bool copy_value(char *value, const char *text) {
    text += strspn(text, " \t");
    const char *closing = is_quote(*text) ? closing_quote(text) : NULL;
    size_t length = 0;
    if (closing) {
        for (const char *at = text + 1; at < closing; at++) {
            at += *at == *text && at[1] == *text;
            value[length++] = *at;
        }
        value[length] = '\0';
        return true;
    }
    if (unquote_curly(value, text, ";#")) {
        return true;
    }
    while (text[length] &&
           !(strchr(";#", text[length]) && (length == 0 || strchr(" \t", text[length - 1])))) {
        length++;
    }
    print_to(value, length + 1, "%s", text);
    text_trim(value);
    return false;
}

/* Leaves "[section]" or "key =" in `line`. */
static void split_line(char *line, Reader *reader) {
    char *end = line + strcspn(line, *line == '[' ? ";#" : "=:;#");
    if (*end == '=' || *end == ':') {
        reader->quoted = copy_value(reader->value, ++end);
    }
    *end = '\0';
}

static bool check_line(const char *line, size_t limit, Error *error) {
    const char *bracket = strchr(line, ']');
    if (*line == '[' && (!bracket || bracket[1])) {
        return refuse(error, "expected a section such as [prey], alone on its line");
    }
    if (*line && *line != '[' && (!strpbrk(line, "=:") || strchr("=:", *line))) {
        return refuse(error, "expected 'key = value' or '[section]', not '%.60s'", line);
    }
    return strlen(line) < limit || refuse(error, "the name is longer than any that exists");
}

static void stop_reading(Reader *reader) {
    reader->lines.failed = !blame_line(reader->error, reader->ini->name, reader->lines.number);
}

static char *next_line(char *buffer, int size, void *user) {
    Reader *reader = user;
    char *line = lines_next(&reader->lines, reader->error);
    if (!line) {
        return NULL;
    }
    split_line(line, reader);
    if (!check_line(text_trim(line), (size_t)size - 2, reader->error)) {
        stop_reading(reader);
        return NULL;
    }
    print_to(buffer, (size_t)size, "%s\n", line);
    return buffer;
}

static char *full_name(const char *section, const char *key) {
    char padded[TEXT_LINE_MAX];
    char name[TEXT_LINE_MAX];
    print_to(padded, sizeof padded, "%s", section);
    section = text_trim(padded);
    print_to(name, sizeof name, "%s%s%s", section, *section ? "." : "", key);
    for (char *at = name; *at; at++) {
        *at = (char)(*at & 0x80 ? *at : tolower(*at));
    }
    return duplicate(name);
}

static int take_entry(void *user, const char *section, const char *key, const char *empty) {
    (void)empty;
    Reader *reader = user;
    Ini *ini = reader->ini;
    const IniEntry entry = {full_name(section, key), duplicate(reader->value), reader->lines.number,
                            reader->quoted};
    const IniEntry *earlier = ini_find(ini, entry.name);
    if (earlier) {
        error_set(reader->error, "%s is repeated; it was set on line %u", entry.name,
                  earlier->line);
        stop_reading(reader);
    } else if (strlen(entry.value) > VALUE_MAX) {
        error_set(reader->error, "the value of %s is longer than %d bytes", entry.name, VALUE_MAX);
        stop_reading(reader);
    } else if (ini->count == ENTRIES_MAX) {
        error_set(reader->error, "more than %d keys, which is more than exist", ENTRIES_MAX);
        stop_reading(reader);
    }
    ini->entries = reallocate(ini->entries, ini->count + 1, sizeof entry);
    ini->entries[ini->count++] = entry;
    return 1;
}

bool ini_read(Ini *ini, const Input *input, Error *error) {
    *ini = (Ini){.name = input->name};
    Reader reader = {.ini = ini, .lines = {.input = input}, .error = error};
    const int bad_line = ini_parse_stream(next_line, &reader, take_entry, &reader);
    if (bad_line != 0) {
        return refuse(error, "%s:%d: expected 'key = value' or '[section]'", ini->name, bad_line);
    }
    return !reader.lines.failed;
}

void ini_free(Ini *ini) {
    for (uint32_t i = 0; i < ini->count; i++) {
        free(ini->entries[i].name);
        free(ini->entries[i].value);
    }
    free(ini->entries);
    *ini = (Ini){0};
}

const IniEntry *ini_find(const Ini *ini, const char *name) {
    for (uint32_t i = 0; i < ini->count; i++) {
        if (strcasecmp(ini->entries[i].name, name) == 0) {
            return &ini->entries[i];
        }
    }
    return NULL;
}

bool ini_value(const Ini *ini, const IniEntry *entry, const Setting *setting, Value *value,
               Error *error) {
    /* No number or choice holds a comment mark, so here a comment needs no blank before it. */
    char text[TEXT_LINE_MAX];
    print_to(text, sizeof text, "%.*s",
             (int)strcspn(entry->value, entry->quoted || setting->type == SETTING_TEXT ? "" : ";#"),
             entry->value);
    const char *number = text_trim(text);
    if (!value_parse(setting, number, value, error)) {
        return blame_line(error, ini->name, entry->line);
    }
    char source[TEXT_LINE_MAX];
    print_to(source, sizeof source, "%s:%u", ini->name, entry->line);
    warn_of_thousands(source, setting, number);
    return true;
}

void ini_write_text(FILE *file, const char *key, const char *text) {
    const size_t length = strlen(text);
    if (length > 0 && !strpbrk(text, ";#") && !strchr(" \t", *text) && !quote_size(text) &&
        !strchr(" \t", text[length - 1])) {
        fprintf(file, "%s = %s\n", key, text);
        return;
    }
    fprintf(file, "%s = \"", key);
    for (; *text; text++) {
        fprintf(file, *text == '"' ? "%c\"" : "%c", *text);
    }
    fputs("\"\n", file);
}

void ini_write_table(FILE *file, const SettingTable *table, const Settings *settings,
                     uint32_t unset) {
    for (uint32_t i = 0; i < table->count; i++) {
        const Setting *row = &table->rows[i];
        const char *key = setting_key(row);
        if (i == 0 || !setting_same_section(row, row - 1)) {
            fprintf(file, "\n[%.*s]\n", (int)(key - 1 - row->name), row->name);
        }
        char line[NAME_TEXT + VALUE_TEXT];
        print_to(line, sizeof line, "%s%s = %s", i == unset ? "; " : "", key,
                 value_text(row, settings_get(table, settings, i)).text);
        fprintf(file, "%-22s ; %s (%s%s%s)\n", line, row->help, setting_range(row).text,
                row->unit ? " " : "", row->unit ? row->unit : "");
    }
}

void ini_write_numbers(FILE *file, const SettingTable *table, const double *values) {
    Settings settings;
    memcpy(settings.values, values, table->count * sizeof *values);
    ini_write_table(file, table, &settings, NONE);
}
