#include "statements.h"

#include "base/duration.h"

#include <string.h>
#include <strings.h>

static const char *key_of(const IniEntry *entry) {
    return entry->name + strcspn(entry->name, ".") + (strchr(entry->name, '.') != NULL);
}

bool is_statement(const IniEntry *entry) {
    return strpbrk(key_of(entry), " \t");
}

static const char *section_of(const IniEntry *entry) {
    char section[2 * NAME_TEXT];
    print_to(section, sizeof section, "%.*s", (int)strcspn(entry->name, "."), entry->name);
    return text_keep(section);
}

/* A time is worth its seconds, as in a formula. */
static bool figure_parse(const char *text, const char *what, double *figure, Error *error) {
    Duration time;
    if (duration_parse(text, what, &time, error) && !time.in_steps) {
        *figure = time.amount;
        return true;
    }
    return number_parse(text, what, figure, error);
}

/* "1" or "1, 0 to 2". */
static bool read_slider(Statement *slider, const char *text, Error *error) {
    char parts[3][NUMBER_TEXT] = {""};
    int end = 0;
    const int count = sscanf(text, " %99[^, ;#] %n, %99s to %99[^ ;#] %n", parts[0], &end, parts[1],
                             parts[2], &end);
    slider->low = 1;
    if ((count != 1 && count != 3) || !strchr(";#", text[end])) {
        return refuse(error, "write 'slider %s = VALUE', or 'slider %s = VALUE, LOW to HIGH'",
                      slider->name, slider->name);
    }
    return figure_parse(parts[0], slider->name, &slider->standard, error) &&
           (count == 1 ||
            (figure_parse(parts[1], "the low end", &slider->low, error) &&
             figure_parse(parts[2], "the high end", &slider->high, error) &&
             (slider->low < slider->high ||
              refuse(error, "the low end of %s must be below its high end", slider->name))));
}

bool statement_parse(Statement *statement, const char *section, const char *key, const char *value,
                     Error *error) {
    char word[NAME_TEXT];
    const size_t length = strcspn(key, " \t");
    print_to(word, sizeof word, "%.*s", (int)length, key);
    Suggestion suggestion = {.word = word};
    *statement = (Statement){text_keep(section),
                             .name = text_keep(key + length + strspn(key + length, " \t"))};
    for (; statement_words[statement->type]; statement->type++) {
        if (strcasecmp(word, statement_words[statement->type]) == 0) {
            return statement->type != STATEMENT_SLIDER || read_slider(statement, value, error);
        }
        suggestion_offer(&suggestion, statement_words[statement->type]);
    }
    return refuse_unknown(
        error, "declaration", &suggestion,
        "a key is one word, unless it starts with slider, let, own, inherit, rule or measure");
}

/* One that is there already, from a base or a like, is replaced where it stands. */
static bool put(const Model *model, Statement *list, uint32_t *count, Statement statement,
                Error *error) {
    for (uint32_t i = 0; i < *count; i++) {
        if (list[i].section == statement.section && list[i].name == statement.name &&
            list[i].type == statement.type) {
            list[i] = statement;
            return catalogue_check_statement(model, list, i, &statement, error);
        }
    }
    if (!catalogue_check_statement(model, list, *count, &statement, error)) {
        return false;
    }
    list[(*count)++] = statement;
    return true;
}

bool statements_copy(const Model *model, Statement *list, uint32_t *count, const char *from,
                     const char *to, Error *error) {
    bool fits = true;
    for (uint32_t i = 0, before = *count; fits && i < before; i++) {
        Statement copy = list[i];
        copy.section = text_keep(to);
        fits = strcasecmp(list[i].section, from) != 0 || put(model, list, count, copy, error);
    }
    return fits;
}

static bool copy_from_like(const Model *model, Statement *list, uint32_t *count, const Ini *ini,
                           const char *section, Error *error) {
    char name[4 * NAME_TEXT];
    print_to(name, sizeof name, "%s.like", section);
    const IniEntry *like = ini_find(ini, name);
    print_to(name, sizeof name, "%.*s", like ? (int)strcspn(like->value, ";#") : 0,
             like ? like->value : "");
    return !like || strcasecmp(name, section) == 0 ||
           statements_copy(model, list, count, name, section, error);
}

bool statements_declare(Setup *setup, const Ini *ini, Error *error) {
    const Model *model = setup->model;
    Declaration all = model->declaration;
    for (const IniEntry *entry = ini->entries; entry < ini->entries + ini->count; entry++) {
        const bool opens = entry == ini->entries || entry[-1].section_line != entry->section_line;
        Statement statement;
        if ((opens && !copy_from_like(model, all.statements, &all.statement_count, ini,
                                      section_of(entry), error)) ||
            (is_statement(entry) &&
             !(statement_parse(&statement, section_of(entry), key_of(entry), entry->value, error) &&
               put(model, all.statements, &all.statement_count, statement, error)))) {
            return blame_line(error, ini->name, entry->line);
        }
    }
    setup_extend(setup, catalogue_restate(model, all.statements, all.statement_count));
    return true;
}

void setup_store_entry(Setup *setup, uint32_t index, Value value, const IniEntry *entry) {
    setup_store(setup, index, value);
    if (index < setup->model->settings.count && entry->line <= UINT16_MAX) {
        setup->lines[index] = (uint16_t)entry->line;
    }
}

bool statement_read(Setup *setup, const Ini *ini, const IniEntry *entry, Error *error) {
    Statement statement;
    statement_parse(&statement, section_of(entry), key_of(entry), entry->value, error);
    const uint32_t index =
        settings_find(&setup->model->settings, statement_setting(&statement).text);
    Value value = {.number = statement.standard};
    if (statement.type != STATEMENT_SLIDER &&
        !ini_value(ini, entry, setup_row(setup, index), &value, error)) {
        return false;
    }
    setup_store_entry(setup, index, value, entry);
    return true;
}

const IniEntry *setup_find_entry(const Setup *setup, const Ini *ini, const char *setting) {
    const uint32_t index = settings_find(&setup->model->settings, setting);
    const IniEntry *plain = ini_find(ini, setting);
    for (const IniEntry *entry = ini->entries;
         !plain && index != NONE && entry < ini->entries + ini->count; entry++) {
        Statement statement;
        Error ignored;
        if (is_statement(entry) &&
            statement_parse(&statement, section_of(entry), key_of(entry), entry->value, &ignored) &&
            strcasecmp(statement_setting(&statement).text, setting) == 0) {
            return entry;
        }
    }
    return plain;
}
