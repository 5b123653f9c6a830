#include "kinds.h"

#include "base/plural.h"
#include "formats/paths.h"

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

static uint32_t kind_named(const Model *model, const char *name) {
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        if (strcasecmp(model_kind_name(model, kind), name) == 0) {
            return kind;
        }
    }
    return NONE;
}

static bool read_like(const Model *model, const char *name, uint32_t *like, Error *error) {
    const uint32_t kind = kind_named(model, name);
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
    for (uint32_t i = 0; i < model_kinds(model); i++) {
        suggestion_offer(&suggestion, model_kind_name(model, i));
    }
    return refuse_unknown(error, "kind", &suggestion,
                          "like takes food, prey, predator or a kind declared above");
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
 * plural is taken. */
static bool declare(const Model **model, const Ini *ini, const IniEntry *like, Error *error) {
    const IniEntry *plural = sibling(ini, like, "plural");
    DeclaredKind kind = {0};
    print_to(kind.name, sizeof kind.name, "%.*s", (int)(strrchr(like->name, '.') - like->name),
             like->name);
    if (!read_like(*model, word_of(like).text, &kind.like, error)) {
        return blame_line(error, ini->name, like->line);
    }
    DeclaredKind named = kind;
    memcpy(kind.plural, kind.name, sizeof kind.plural);
    if (!catalogue_check_kind(*model, &kind, error)) {
        return blame_line(error, ini->name, like->section_line);
    }
    if (plural) {
        print_to(named.plural, sizeof named.plural, "%s", word_of(plural).text);
        if (!catalogue_check_kind(*model, &named, error)) {
            return blame_line(error, ini->name, plural->line);
        }
        kind = named;
    } else if (kind.like != LIKE_FOOD) {
        plural_guess(kind.name, named.plural, sizeof named.plural);
        if (!is_given(ini, named.plural) && catalogue_check_kind(*model, &named, error)) {
            kind = named;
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

/* A species that is like its own hunter does not hunt itself. */
static Value without_item(const Setting *list, Value value, const char *name) {
    Value rest = {0};
    const char *text = value.text;
    for (ListItem item; list_next(list, &text, &item);) {
        if (strcmp(list->choices[item.choice], name) != 0) {
            append_to(rest.text, VALUE_TEXT, "%s%s", *rest.text ? ", " : "",
                      list->choices[item.choice]);
            if (!isnan(item.amount)) {
                append_to(rest.text, VALUE_TEXT, ":%s", number_text(item.amount).text);
            }
        }
    }
    return rest;
}

void kinds_inherit(Setup *setup, const IniEntry *like) {
    const SettingTable *table = &setup->model->settings;
    char own[KIND_NAME];
    print_to(own, sizeof own, "%.*s", (int)(strrchr(like->name, '.') - like->name), like->name);
    const uint32_t kind = kind_named(setup->model, own);
    const uint32_t parent = kind_named(setup->model, word_of(like).text);
    if (parent == NONE || parent == kind ||
        model_likeness(setup->model, parent) != model_likeness(setup->model, kind)) {
        return;
    }
    for (uint32_t i = 0; i < table->count; i++) {
        const Setting *row = &table->rows[i];
        char name[2 * NAME_TEXT];
        if (!row->syntax && setting_same_section(row, &(Setting){.name = like->name})) {
            print_to(name, sizeof name, "%s.%s", model_kind_name(setup->model, parent),
                     setting_key(row));
            const uint32_t source = settings_find(table, name);
            const Value value = setup_value(setup, source);
            if (row->is_limit && value.number == table->rows[source].standard) {
                continue; /* a limit passes on only if it was asked for */
            }
            setup_store(setup, i,
                        row->type == SETTING_LIST ? without_item(row, value, own) : value);
        }
    }
}
