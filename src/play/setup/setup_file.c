/* A setup, written as a settings file. */
#include "play/setup/scenario.h"

#include "statements.h"

#include <stdlib.h>
#include <string.h>

/* The lines of comment that stand right above a section in a built-in scenario. */
static void write_comment(FILE *file, const Input *scenario, const char *section) {
    char comment[TEXT_LINE_MAX] = "";
    Lines lines = {.input = scenario};
    Error never;
    for (const char *line; scenario && (line = lines_next(&lines, &never));) {
        if (*line == ';') {
            append_to(comment, sizeof comment, "%s\n", line);
        } else {
            fputs(strcmp(line, section) == 0 ? comment : "", file);
            *comment = '\0';
        }
    }
}

static void write_heading(FILE *file, const Setup *setup, const Setting *row, bool whole) {
    const Declaration *declaration = &setup->model->declaration;
    const int length = (int)(setting_key(row) - 1 - row->name);
    char section[NAME_TEXT];
    print_to(section, sizeof section, "[%.*s]", length, row->name);
    putc('\n', file);
    write_comment(file, whole ? builtin_find(builtin_scenarios, setup->scenario) : NULL, section);
    fprintf(file, "%s\n", section);
    for (const DeclaredKind *kind = declaration->kinds;
         kind < declaration->kinds + declaration->count; kind++) {
        if (strncmp(kind->name, row->name, (size_t)length) == 0 && !kind->name[length]) {
            fprintf(file, "like = %s\nplural = %s\n", likeness_names[kind->like], kind->plural);
        }
    }
}

/* Whether `like` with a standard name takes the values of a kind that has this name. */
static bool has_heirs(const Model *model) {
    bool named = false;
    for (uint32_t i = 0; i < model_all_kinds(model); i++) {
        named |= strcmp(model_kind_name(model, i), likeness_names[model_likeness(model, i)]) == 0;
    }
    return named && model_has_own_kinds(model);
}

/* A comment is left out if long names overflow it, as it could end in half a letter. */
static void write_row(FILE *file, const Setting *row, Value value, bool unset) {
    if (strlen(setting_range(row).text) + 1 < sizeof(RangeText)) {
        ini_write_row(file, row, value, unset);
    } else {
        ini_write_text(file, setting_key(row), value_text(row, value).text);
    }
}

/* A rule that `like` copied is written out, since the file has no such `like`. */
void statement_write(FILE *file, const Statement *statement, Value value) {
    char key[2 * NAME_TEXT];
    print_to(key, sizeof key, "%s %s", statement_words[statement->type], statement->name);
    if (statement->type == STATEMENT_SLIDER) {
        print_to(value.text, sizeof value.text,
                 statement->low < statement->high ? "%s, %s to %s" : "%s",
                 number_text(value.number).text, number_text(statement->low).text,
                 number_text(statement->high).text);
    }
    ini_write_text(file, key, value.text);
}

/* The file may be put in any folder, so a map that is not in this one gets its whole path. */
static Value from_anywhere(Value value) {
    char *whole = value.contents && strchr(value.text, '/') ? realpath(value.text, NULL) : NULL;
    if (whole && strlen(whole) < sizeof value.text) {
        print_to(value.text, sizeof value.text, "%s", whole);
    }
    free(whole);
    return value;
}

/* A world with kinds of its own is written whole, so that any of them can be taken out. A setting
 * that has no effect is left out, unless the file would then give another value. */
void setup_write(const Setup *setup, FILE *file) {
    const Model *model = setup->model;
    const bool whole = model_has_own_kinds(model);
    const bool based = !whole && builtin_find(builtin_scenarios, setup->scenario);
    const Setup baseline = scenario_baseline(setup);
    fputs("; Settings for termarium. Any of them can be left out.\n\n", file);
    write_comment(file, whole ? builtin_find(builtin_scenarios, setup->scenario) : NULL,
                  "[scenario]");
    fputs("[scenario]\n", file);
    ini_write_text(file, based ? "base" : "model", based ? setup->scenario : model->name);
    ini_write_text(file, "title", setup->title);
    if (setup->description && (!based || setup->description != baseline.description)) {
        ini_write_text(file, "description", setup->description);
    }
    const bool heirs = has_heirs(model);
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        const Setting *row = setup_row(setup, i);
        const Value value = from_anywhere(setup_value(setup, i));
        if (i == 0 || !setting_same_section(row, setup_row(setup, i - 1))) {
            write_heading(file, setup, row, whole);
        }
        if (row->statement) {
            statement_write(file, &model->declaration.statements[row->statement - 1], value);
        } else if (i >= model->settings.count || heirs || !model_idle(model, &setup->settings, i) ||
                   !value_equal(value, value_standard(row)) || setup_differs(setup, &baseline, i)) {
            write_row(file, row, value, i == WORLD_SEED && !setup->seeded);
        }
    }
}
