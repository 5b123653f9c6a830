/* inih tells sections, keys and comments apart. It holds only 199 bytes of a line and 49 of a
 * section, and cuts a value at a ; even in quotes, so their text is taken from the whole line. */
#include "formats/ini.h"

#include "formats/quotes.h"
#include "formats/warning.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ENTRIES_MAX = 2048, VALUE_MAX = VALUE_TEXT - 1, TITLE_MAX = 199 };

typedef struct {
    Ini *ini;
    Lines lines;
    char *line; /* the one that inih has */
    char section[VALUE_MAX + 1];
    uint32_t section_line;
    Error *error;
} Reader;

static void stop_reading(Reader *reader) {
    reader->lines.failed = !blame_line(reader->error, reader->ini->name, reader->lines.number);
}

/* Lines come without indentation, which inih would take to continue the value above. */
static char *next_line(char *buffer, int size, void *user) {
    Reader *reader = user;
    const char *line = reader->line = lines_next(&reader->lines, reader->error);
    if (!line) {
        return NULL;
    }
    if (*line == '[') { /* inih reports neither a section nor what it passes over behind one */
        const char *end = line + strcspn(line, "];#");
        if (*end != ']' || !strchr(";#", end[1 + strspn(end + 1, " \t")])) {
            error_set(reader->error, "expected a section such as [prey], alone on its line");
            stop_reading(reader);
            return NULL;
        }
        print_to(reader->section, sizeof reader->section, "%.*s", (int)(end - line) - 1, line + 1);
        reader->section_line = reader->lines.number;
    }
    print_to(buffer, (size_t)size, "%.*s\n", size - 2, line);
    return buffer;
}

/* The # of `glyph = #` or of a colour such as #ff8800 starts no comment, nor does a mark within the
 * quotes of a rule. */
static char *without_comment(const char *key, char *value) {
    const bool colour = strncasecmp(key, "colo", 4) == 0;
    const bool rule = strpbrk(key, " \t");
    const bool takes_mark = *value == '#' && (colour || strncasecmp(key, "glyph", 5) == 0);
    const char *start = value + (takes_mark ? 1 + strspn(value + 1, "0123456789abcdefABCDEF") : 0);
    bool quoted = false;
    char *at = value + (start - value);
    for (; *at; at++) {
        const bool is_colour =
            colour && *at == '#' && strspn(at + 1, "0123456789abcdefABCDEF") == 6;
        quoted ^= rule && *at == '"';
        if (strchr(";#", *at) && (at == start || strchr(" \t", at[-1])) && !quoted && !is_colour) {
            break;
        }
    }
    *at = '\0';
    return text_trim(value);
}

static char *full_name(const char *section, const char *key) {
    char name[TEXT_LINE_MAX];
    print_to(name, sizeof name, "%s%s%s", section, *section ? "." : "", key);
    for (char *at = name; *at; at++) {
        *at = (char)(*at & 0x80 ? *at : tolower(*at));
    }
    return duplicate(name);
}

static int take_entry(void *user, const char *section UNUSED, const char *key,
                      const char *cut_value UNUSED) {
    if (!*key) {
        return 0;
    }
    Reader *reader = user;
    Ini *ini = reader->ini;
    char *text = text_trim(reader->line + strcspn(reader->line, "=:") + 1);
    char unquoted[TEXT_LINE_MAX + 1];
    const bool quoted = unquote(unquoted, text, ";#", true);
    const IniEntry entry = {full_name(text_trim(reader->section), key),
                            duplicate(quoted ? unquoted : without_comment(key, text)),
                            reader->lines.number, reader->section_line, quoted};
    const IniEntry *earlier = ini_find(ini, entry.name);
    const int most = strcasecmp(key, "title") == 0 ? TITLE_MAX : VALUE_MAX;
    if (earlier) {
        error_set(reader->error, "%s is repeated; it was set on line %u", entry.name,
                  earlier->line);
        stop_reading(reader);
    } else if (strlen(entry.value) > (size_t)most) {
        error_set(reader->error, "the value of %s is longer than %d bytes", entry.name, most);
        stop_reading(reader);
    } else if (ini->count == ENTRIES_MAX) {
        error_set(reader->error, "more than %d keys, which is more than exist", ENTRIES_MAX);
        stop_reading(reader);
    }
    ini->entries = reallocate(ini->entries, ini->count + 1, sizeof entry);
    ini->entries[ini->count++] = entry;
    return 1;
}

static bool refuse_line(const Input *input, uint32_t number, Error *error) {
    Lines lines = {.input = input};
    const char *line = "";
    while (lines.number < number) {
        line = lines_next(&lines, error);
    }
    if (strpbrk(line, "=:]") && strcspn(line, "=:]") >= INI_MAX_LINE - 2) {
        error_set(error, "the name is longer than any that exists");
    } else {
        error_set(error, "expected 'key = value' or '[section]', not '%.60s'", line);
    }
    return blame_line(error, input->name, number);
}

bool ini_read(Ini *ini, const Input *input, Error *error) {
    *ini = (Ini){.name = input->name};
    Reader reader = {.ini = ini, .lines = {.input = input}, .error = error};
    const int bad_line = ini_parse_stream(next_line, &reader, take_entry, &reader);
    return bad_line > 0 ? refuse_line(input, (uint32_t)bad_line, error) : !reader.lines.failed;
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

/* Whether reading would take a part of it for a comment. */
static bool would_be_cut(const char *key, const char *text) {
    if (!strpbrk(key, " \t")) {
        return strpbrk(text, ";#");
    }
    char *copy = duplicate(text);
    const bool cut = strcmp(without_comment(key, copy), text) != 0;
    free(copy);
    return cut;
}

static void add_assignment(Buffer *line, const char *key, const char *text) {
    const size_t length = strlen(text);
    const bool plain = length > 0 && !would_be_cut(key, text) && !strchr(" \t", *text) &&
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
