/* inih splits the lines into sections, keys and values. It is spared what it gets wrong: it takes
 * an indented line as a continuation and the tail of a long one as a new line, and it knows neither
 * quotes nor a # after a value. */
#include "formats/ini.h"

#include "formats/quotes.h"
#include "formats/warning.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ENTRIES_MAX = 1024, VALUE_MAX = 199 };

typedef struct {
    Ini *ini;
    Lines lines;
    char value[TEXT_LINE_MAX + 1]; /* of the line that inih has, if that is held back */
    bool quoted, held_back;
    char section[VALUE_MAX + 1]; /* inih keeps only 49 bytes of it */
    uint32_t section_line;
    Error *error;
} Reader;

/* inih would pass over what follows a section, and take a value that has no key. */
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

static void cut_comment(char *value) {
    char *at = value;
    while (*at && !(strchr(";#", *at) && (at == value || strchr(" \t", at[-1])))) {
        at++;
    }
    *at = '\0';
}

/* In `colour = #ff8800` and `glyph = #`, the # starts no comment. Returns how much to pass over. */
static size_t leading_mark(const char *key, const char *value) {
    const size_t blanks = strspn(value, " \t");
    const bool takes_it = strncasecmp(key, "colo", 4) == 0 || strncasecmp(key, "glyph", 5) == 0;
    const size_t digits =
        value[blanks] == '#' ? strspn(value + blanks + 1, "0123456789abcdefABCDEF") : 0;
    return takes_it && value[blanks] == '#' ? blanks + 1 + digits : 0;
}

static char *next_line(char *buffer, int size, void *user) {
    Reader *reader = user;
    char *line = lines_next(&reader->lines, reader->error);
    if (!line) {
        return NULL;
    }
    char *value = line + strcspn(line, *line == '[' ? ";#" : "=:;#");
    const bool keyed = *value == '=' || *value == ':';
    value += keyed;
    reader->quoted = keyed && unquote(reader->value, value + strspn(value, " \t"), ";#", true);
    cut_comment(value + (keyed ? leading_mark(line, value) : 0));
    reader->held_back = reader->quoted || strlen(text_trim(line)) + 2 >= (size_t)size;
    if (reader->held_back) {
        if (!reader->quoted) {
            print_to(reader->value, sizeof reader->value, "%s", text_trim(value));
        }
        *value = '\0';
    }
    if (!check_line(line, (size_t)size - 2, reader->error)) {
        stop_reading(reader);
        return NULL;
    }
    if (*line == '[') {
        print_to(reader->section, sizeof reader->section, "%.*s", (int)strlen(line) - 2, line + 1);
        reader->section_line = reader->lines.number;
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

static int take_entry(void *user, const char *section UNUSED, const char *key, const char *value) {
    Reader *reader = user;
    Ini *ini = reader->ini;
    const IniEntry entry = {full_name(reader->section, key),
                            duplicate(reader->held_back ? reader->value : value),
                            reader->lines.number, reader->section_line, reader->quoted};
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
    print_to(
        text, sizeof text, "%.*s",
        (int)strcspn(entry->value,
                     entry->quoted || setting->type == SETTING_TEXT || setting->syntax ? "" : ";#"),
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

static void add_assignment(Buffer *line, const char *key, const char *text) {
    const size_t length = strlen(text);
    const bool plain = length > 0 && !strpbrk(text, ";#") && !strchr(" \t", *text) &&
                       !quote_size(text) && !strchr(" \t", text[length - 1]);
    buffer_add(line, key);
    buffer_add(line, plain ? " = " : " = \"");
    for (; *text; text++) {
        buffer_add(line, *text == '"' && !plain ? "\"\"" : (char[]){*text, '\0'});
    }
    buffer_add(line, plain ? "" : "\"");
}

void ini_write_text(FILE *file, const char *key, const char *text) {
    Buffer line = {0};
    add_assignment(&line, key, text);
    fprintf(file, "%s\n", line.bytes);
    free(line.bytes);
}

void ini_write_row(FILE *file, const Setting *row, Value value, bool unset) {
    Buffer line = {0};
    buffer_add(&line, unset ? "; " : "");
    add_assignment(&line, setting_key(row), value_text(row, value).text);
    fprintf(file, "%-22s ; %s (%s%s%s)\n", line.bytes, row->help, setting_range(row).text,
            row->unit ? " " : "", row->unit ? row->unit : "");
    free(line.bytes);
}

void ini_write_numbers(FILE *file, const SettingTable *table, const double *values) {
    for (const Setting *row = table->rows; row < table->rows + table->count; row++) {
        if (row == table->rows || !setting_same_section(row, row - 1)) {
            fprintf(file, "\n[%.*s]\n", (int)(setting_key(row) - 1 - row->name), row->name);
        }
        ini_write_row(file, row, (Value){.number = *values++}, false);
    }
}
