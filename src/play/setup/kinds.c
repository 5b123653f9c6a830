#include "kinds.h"

#include "statements.h"

#include "base/plural.h"
#include "formats/paths.h"
#include "play/setup/edit.h"

#include <string.h>
#include <strings.h>

static const IniEntry *sibling(const Ini *ini, const IniEntry *entry, const char *key) {
    const char *dot = strrchr(entry->name, '.');
    const size_t length = dot ? (size_t)(dot - entry->name) + 1 : 0;
    for (const IniEntry *other = ini->entries; dot && other < ini->entries + ini->count; other++) {
        if (strncmp(other->name, entry->name, length) == 0 &&
            strcmp(other->name + length, key) == 0) {
            return other;
        }
    }
    return NULL;
}

const IniEntry *kinds_like_of(const Ini *ini, const IniEntry *entry) {
    return sibling(ini, entry, "like");
}

/* Without a comment that has no blank before it. */
static ValueText word_of(const IniEntry *entry) {
    ValueText word;
    print_to(word.text, sizeof word.text, "%.*s", (int)strcspn(entry->value, ";#"), entry->value);
    return word;
}

static bool read_like(const Model *model, const char *name, uint32_t *like, Error *error) {
    const uint32_t kind = model_kind_named(model, name);
    Suggestion suggestion = {.word = name};
    if (kind != NONE) {
        *like = model_likeness(model, kind);
        return true;
    }
    for (*like = 0; *like < LIKENESSES; ++*like) {
        if (strcasecmp(name, likeness_names[*like]) == 0) {
            return true;
        }
        suggestion_offer(&suggestion, likeness_names[*like]);
    }
    for (uint32_t i = 0; i < model_all_kinds(model); i++) {
        suggestion_offer(&suggestion, model_kind_name(model, i));
    }
    return refuse_unknown(
        error, "kind", &suggestion,
        "like takes food, prey, predator, animal, layer or a kind declared above");
}

/* Whether the file gives this word to a kind, as its name or its plural. */
static bool is_given(const Ini *ini, const char *word) {
    const size_t length = strlen(word);
    for (const IniEntry *like = ini->entries; like < ini->entries + ini->count; like++) {
        if (!path_ends_in(like->name, ".like")) {
            continue;
        }
        const IniEntry *plural = sibling(ini, like, "plural");
        if ((strncasecmp(like->name, word, length) == 0 && like->name[length] == '.') ||
            (plural && strcasecmp(word_of(plural).text, word) == 0)) {
            return true;
        }
    }
    return false;
}

/* A food is a mass, like grass, so its name serves as its plural. So does any name whose guessed
 * plural is taken. Refuses a name that cannot be. */
static bool give_plural(const Model *model, DeclaredKind *kind, const Ini *ini, Error *error) {
    DeclaredKind guessed = *kind;
    memcpy(kind->plural, kind->name, sizeof kind->plural);
    if (!catalogue_check_kind(model, kind, error)) {
        return false;
    }
    plural_guess(kind->name, guessed.plural, sizeof guessed.plural);
    if (kind->like != LIKE_FOOD && kind->like != LIKE_LAYER && !is_given(ini, guessed.plural) &&
        catalogue_check_kind(model, &guessed, error)) {
        *kind = guessed;
    }
    return true;
}

static bool declare(const Model **model, const Ini *ini, const IniEntry *like, Error *error) {
    const IniEntry *plural = sibling(ini, like, "plural");
    DeclaredKind kind = {0};
    print_to(kind.name, sizeof kind.name, "%.*s", (int)(strrchr(like->name, '.') - like->name),
             like->name);
    if (!read_like(*model, word_of(like).text, &kind.like, error)) {
        return blame_line(error, ini->name, like->line);
    }
    if (!give_plural(*model, &kind, ini, error)) {
        return blame_line(error, ini->name, like->section_line);
    }
    if (plural) {
        memset(kind.plural, 0, sizeof kind.plural);
        print_to(kind.plural, sizeof kind.plural, "%s", word_of(plural).text);
        if (!catalogue_check_kind(*model, &kind, error)) {
            return blame_line(error, ini->name, plural->line);
        }
    }
    *model = catalogue_add_kind(*model, &kind);
    return true;
}

bool kinds_declare(Setup *setup, const Ini *ini, Error *error) {
    const Model *model = setup->model;
    for (uint32_t i = 0; i < ini->count; i++) {
        const IniEntry *entry = &ini->entries[i];
        if (kinds_like_of(ini, entry) == entry && !declare(&model, ini, entry, error)) {
            return false;
        }
    }
    setup_extend(setup, model);
    return true;
}

/* A species that is like its own hunter does not hunt itself. Looks are its own, and a limit passes
 * on only if it was asked for. */
static void inherit(Setup *setup, const char *name, const char *like) {
    const Model *model = setup->model;
    const uint32_t kind = model_kind_named(model, name);
    const uint32_t parent = model_kind_named(model, like);
    if (parent == NONE || parent == kind ||
        model_likeness(model, parent) != model_likeness(model, kind)) {
        return;
    }
    for (uint32_t i = 0; i < model->settings.count; i++) {
        const Setting *row = &model->rows[i];
        if (row->owner == kind + 1 && !row->syntax) {
            const uint32_t source = model_find_key(model, parent, setting_key(row));
            if (source == NONE) { /* a statement of its own */
                continue;
            }
            const Value value = setup_value(setup, source);
            if (!row->is_limit || value.number != model->rows[source].standard) {
                setup_store(setup, i,
                            row->type == SETTING_LIST
                                ? list_without(row, value.text, model_kind_name(model, kind))
                                : value);
            }
        }
    }
}

void kinds_inherit(Setup *setup, const IniEntry *like) {
    char own[KIND_NAME];
    print_to(own, sizeof own, "%.*s", (int)(strrchr(like->name, '.') - like->name), like->name);
    inherit(setup, own, word_of(like).text);
}

bool setup_declare_plain(Setup *setup, const char *name, Likeness like, Error *error) {
    DeclaredKind kind = {.like = like};
    print_to(kind.name, sizeof kind.name, "%s", name);
    if (!give_plural(setup->model, &kind, &(Ini){0}, error)) {
        return false;
    }
    setup_change_model(setup, catalogue_add_kind(setup->model, &kind));
    return true;
}

bool setup_declare(Setup *setup, const char *name, const char *like, Error *error) {
    DeclaredKind kind = {0};
    print_to(kind.name, sizeof kind.name, "%s", name);
    if (!read_like(setup->model, like, &kind.like, error) ||
        !give_plural(setup->model, &kind, &(Ini){0}, error)) {
        return false;
    }
    const Model *model = catalogue_add_kind(setup->model, &kind);
    Declaration all = model->declaration;
    if (!statements_copy(model, all.statements, &all.statement_count, like, name, error)) {
        return false;
    }
    setup_change_model(setup, catalogue_restate(model, all.statements, all.statement_count));
    inherit(setup, name, like);
    return true;
}

void setup_drop(Setup *setup, const char *name) {
    setup_change_model(setup, catalogue_drop_kind(setup->model, name));
}

bool setup_give_values(Setup *setup, const char *kind, const char *values, Error *error) {
    char words[TEXT_LINE_MAX];
    char *rest = NULL;
    print_to(words, sizeof words, "%s", values);
    for (char *word = strtok_r(words, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest)) {
        const char *equals = strchr(word, '=');
        char name[2 * NAME_TEXT];
        Value value;
        if (!equals) {
            return refuse(error, "'%.60s' should be KEY=VALUE, without blanks", word);
        }
        print_to(name, sizeof name, "%s.%.*s", kind, (int)(equals - word), word);
        const uint32_t index = setup_find(setup, name, error);
        if (index == NONE || !value_parse(setup_row(setup, index), equals + 1, &value, error)) {
            return false;
        }
        setup_store(setup, index, value);
    }
    return true;
}

bool setup_rename(Setup *setup, const char *from, const char *to, Error *error) {
    const Model *old = setup->model;
    const uint32_t index = model_kind_named(old, from);
    if (index == NONE) {
        return refuse(error, "there is no kind called '%s'", from);
    }
    if (strcmp(from, to) == 0) {
        return true;
    }
    DeclaredKind kind = {.like = model_likeness(old, index)};
    print_to(kind.name, sizeof kind.name, "%s", to);
    const Model *model = give_plural(catalogue_drop_kind(old, from), &kind, &(Ini){0}, error)
                             ? catalogue_rename_kind(old, from, &kind, error)
                             : NULL;
    if (!model || !settings_rename(&setup->settings, old, model, error)) {
        return false;
    }
    setup->model = model;
    return true;
}
