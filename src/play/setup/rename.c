/* A kind's new name, in every list and formula that has the old one. */
#include "play/setup/edit.h"

#include "base/letters.h"
#include "base/utf8.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const Model *old, *model;
    const char *from, *to;
    bool hides; /* a formula uses the new name for something else */
} Renaming;

static size_t word_size(const char *text) {
    const char *end = text;
    while (letter_is_alphabetic(utf8_letter(end).letter) || (*end && strchr("0123456789_", *end))) {
        end += utf8_letter(end).size;
    }
    return (size_t)(end - text);
}

static const char *new_word(Renaming *renaming, const char *word) {
    const Model *old = renaming->old;
    const uint32_t kind = model_kind_named(old, word);
    const uint32_t column = model_find_column(old, word);
    if (kind != NONE) {
        return strcasecmp(word, renaming->from) == 0 ? renaming->to : word;
    }
    if (strcasecmp(word, model_kind_plural(old, model_kind_named(old, renaming->from))) == 0) {
        return renaming->to;
    }
    for (uint32_t i = 0; column != NONE && i < renaming->model->column_count; i++) {
        const Column *was = &old->columns[column];
        const Column *now = &renaming->model->columns[i];
        if (was->measure == now->measure && was->variant == now->variant &&
            was->subject == now->subject) {
            return now->name;
        }
    }
    renaming->hides |= strcasecmp(word, renaming->to) == 0;
    return word;
}

/* The bytes from `at` that are not formula: a comment, or words in quotes up to a brace. */
static size_t prose_size(const char *at, bool *quoted) {
    const size_t opening = strncmp(at, "“", strlen("“")) == 0 ? strlen("“") : *at == '"';
    if (*at == ';' || *at == '#') {
        return strlen(at);
    }
    if (!opening && !(*quoted && *at == '}')) {
        return 0;
    }
    const char *end = at + MAX(opening, 1);
    while (*end && !strchr("{\"", *end) && strncmp(end, "”", strlen("”")) != 0) {
        end++;
    }
    *quoted = *end == '{';
    return (size_t)(end - at) + (*end ? utf8_letter(end).size : 0);
}

/* What follows a dot is a key, what follows `on` or `paint` a terrain, and what comes before a
 * bracket a function. False if it gets too long. */
static bool rewrite(Renaming *renaming, const char *text, size_t from, char out[2 * VALUE_TEXT]) {
    bool quoted = false;
    bool of_terrain = false;
    print_to(out, 2 * (size_t)VALUE_TEXT, "%.*s", (int)from, text);
    for (const char *at = text + from; *at;) {
        const size_t prose = prose_size(at, &quoted);
        const size_t size = prose ? prose : MAX(word_size(at), 1);
        const bool is_word = !prose && word_size(at) > 0;
        char piece[VALUE_TEXT];
        print_to(piece, sizeof piece, "%.*s", (int)size, at);
        const bool named =
            is_word && !of_terrain && at[size] != '(' && (at == text || at[-1] != '.');
        append_to(out, 2 * (size_t)VALUE_TEXT, "%s", named ? new_word(renaming, piece) : piece);
        if (is_word) {
            of_terrain = strcasecmp(piece, "on") == 0 || strcasecmp(piece, "paint") == 0;
        }
        at += size;
    }
    return strlen(out) < VALUE_TEXT;
}

/* Where the part of a value starts that may name a kind. */
static size_t first_name(const Setting *row, const char *text) {
    const char *by = strstr(text, " by ");
    if (row->formula == FORMULA_COLOUR && by) {
        return (size_t)(by - text);
    }
    const bool names_kinds = row->type == SETTING_LIST ? row->choices != terrain_names
                                                       : row->formula != FORMULA_COLOUR &&
                                                             (row->formula || row->statement);
    return names_kinds ? 0 : strlen(text);
}

bool settings_rename(Settings *settings, const Model *old, const Model *model, Error *error) {
    Renaming renaming = {old, model, "", "", false};
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        if (strcmp(model_kind_name(old, kind), model_kind_name(model, kind)) != 0) {
            renaming.from = model_kind_name(old, kind);
            renaming.to = model_kind_name(model, kind);
        }
    }
    for (uint32_t i = 0; *renaming.from && i < model->settings.count; i++) {
        const char *text = settings_text(settings, i);
        char renamed[2 * VALUE_TEXT];
        if (!rewrite(&renaming, text, first_name(&old->rows[i], text), renamed)) {
            return refuse(error, "%s would be longer than %d bytes; choose a shorter name",
                          old->rows[i].name, VALUE_TEXT - 1);
        }
        if (renaming.hides) {
            return refuse(error, "'%s' means something else in %s; choose another name",
                          renaming.to, old->rows[i].name);
        }
        settings->texts[i] = *renamed ? text_keep(renamed) : NULL;
    }
    return true;
}
