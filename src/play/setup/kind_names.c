/* What a declared kind may be called. Its names go into settings, scripts and the headers of
 * tables. */
#include "play/setup/catalogue.h"

#include "base/letters.h"
#include "base/utf8.h"
#include "formula/machine.h"
#include "play/setup/statistics.h"

#include <string.h>
#include <strings.h>

/* Each list has a blank before and after every word. */
static const char sections[] = " scenario world display season disease ";
static const char stand_ins[] = " all at hunt none off "; /* can stand where a kind does */
static const char columns[] = " step time run runs ";     /* that say which row it is */

static bool is_among(const char *list, const char *word) {
    for (size_t length = strlen(word); (list = strchr(list, ' ')) && *++list;) {
        if (strncasecmp(list, word, length) == 0 && list[length] == ' ') {
            return true;
        }
    }
    return false;
}

/* Whether the engine or a sweep makes the word of `stem`, which is empty for the world. */
static bool is_column_of(const Model *model, const char *word, const char *stem) {
    char name[2 * KIND_NAME];
    bool found = false;
    for (const Column *row = model->engine->columns; row->name; row++) {
        print_to(name, sizeof name, row->name, stem);
        found |= (row->scope == OF_WORLD) == !*stem && strcasecmp(word, name) == 0;
    }
    for (const Statistic *row = statistics; row < statistics + STATISTICS; row++) {
        print_to(name, sizeof name, "%s%s", stem, row->ending + (!*stem && row->of_cycle));
        found |= strcasecmp(word, name) == 0;
    }
    return found;
}

static bool check_letters(const char *name, Error *error) {
    bool valid = letter_is_alphabetic(utf8_letter(name).letter);
    uint32_t count = 0;
    for (const char *at = name; valid && *at; at += utf8_letter(at).size) {
        valid = ++count <= KIND_LETTERS_MAX &&
                (letter_is_alphabetic(utf8_letter(at).letter) || strchr("0123456789_", *at));
    }
    return valid ||
           refuse(
               error,
               "'%s' cannot be a name: use up to %d letters, digits and _, and start with a letter",
               name, KIND_LETTERS_MAX);
}

/* For a name or a plural, either of which a script may use. */
static bool check_word(const Model *model, const char *word, Error *error) {
    if (is_among(stand_ins, word)) {
        return refuse(error,
                      "'%s' cannot name a kind: all, at, hunt, none and off have their own meaning "
                      "where a script or a list takes one",
                      word);
    }
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        const char *other = model_kind_name(model, kind);
        if (strcasecmp(word, other) == 0) {
            return refuse(error, "there is a kind called '%s' already", other);
        }
        if (strcasecmp(word, model_kind_plural(model, kind)) == 0) {
            return refuse(error, "'%s' is the plural of %s already", word, other);
        }
    }
    return check_letters(word, error);
}

/* A kind's columns start with its name, or with that of the column that counts it. */
static bool shares_column(const Model *model, const char *name, const char *other) {
    return is_column_of(model, name, other) || is_column_of(model, other, name);
}

static bool check_columns(const Model *model, const char *name, Error *error) {
    const char *own = model_column_name(name);
    if (is_among(columns, name) || is_column_of(model, name, "")) {
        return refuse(error, "'%s' cannot name a kind: tables have a column of that name already",
                      name);
    }
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        const char *other = model_kind_name(model, kind);
        const uint32_t column = model_kind_column(model, kind);
        if (shares_column(model, name, other) ||
            shares_column(model, own, model->columns[column].name)) {
            return refuse(error,
                          "'%s' cannot name a kind: its columns would be mixed up with those of %s",
                          name, other);
        }
    }
    return true;
}

bool catalogue_check_kind(const Model *model, const DeclaredKind *kind, Error *error) {
    static const char *const sorts[] = {"species", "foods", "layers"};
    static const uint32_t limits[] = {SPECIES_MAX, FOODS_MAX, LAYERS_MAX};
    const uint32_t counts[] = {model->species_count, model->food_count, model->layer_count};
    const uint32_t sort = (kind->like == LIKE_FOOD) + 2U * (kind->like == LIKE_LAYER);
    if (!model->engine->web) {
        return refuse(error, "the %s model takes no more kinds; use 'model = web'", model->name);
    }
    if (counts[sort] == limits[sort]) {
        return refuse(error, "no room for '%s': a world has at most %u %s", kind->name,
                      limits[sort], sorts[sort]);
    }
    for (uint32_t like = 0; like <= LIKE_PREDATOR; like++) {
        if (like != kind->like && strcasecmp(kind->name, likeness_names[like]) == 0) {
            return refuse(error, "a kind that is called '%s' must be like %s; choose another name",
                          kind->name, likeness_names[like]);
        }
    }
    if (is_among(sections, kind->name)) {
        return refuse(error, "'%s' cannot name a kind: that section holds other settings",
                      kind->name);
    }
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const uint32_t column = model->stated[i].column;
        if (strcasecmp(model->declaration.statements[i].name, kind->name) == 0 ||
            (column != NONE && shares_column(model, kind->name, model->columns[column].name))) {
            return refuse(error, "'%s' cannot name a kind: it clashes with %s", kind->name,
                          model->rows[model->stated[i].setting].name);
        }
    }
    return check_word(model, kind->name, error) && check_columns(model, kind->name, error) &&
           check_word(model, kind->plural, error);
}

/* Empty if it has none. */
static RangeText column_of(const Model *model, const Statement *statement) {
    const bool of_kind = model_kind_named(model, statement->section) != NONE;
    RangeText name = {""};
    if (statement->type == STATEMENT_OWN || statement->type >= STATEMENT_RULE) {
        print_to(name.text, sizeof name.text, "%s%s%s", of_kind ? statement->section : "",
                 of_kind ? "_" : "", statement->name);
    }
    return name;
}

static bool check_section(const Model *model, const Statement *statement, Error *error) {
    enum { WORLD = 1, SPECIES = 2, LAYER = 4, OTHER = 8 };
    static const struct {
        uint32_t sections;
        const char *words;
    } places[STATEMENT_TYPES] = {
        [STATEMENT_SLIDER] = {WORLD | SPECIES | LAYER | OTHER, "[world] or a kind's section"},
        [STATEMENT_LET] = {WORLD | SPECIES | LAYER | OTHER, "[world] or a kind's section"},
        [STATEMENT_OWN] = {WORLD | SPECIES, "[world] or a species' section"},
        [STATEMENT_INHERIT] = {SPECIES, "a species' section"},
        [STATEMENT_RULE] = {WORLD | SPECIES | LAYER,
                            "[world], or the section of a species or a layer"},
        [STATEMENT_MEASURE] = {WORLD, "[world]"}};
    const uint32_t kind = model_kind_named(model, statement->section);
    uint32_t section = strcmp(statement->section, "world") == 0 ? WORLD : 0;
    section |= is_among(" season disease ", statement->section) ? OTHER : 0;
    if (kind != NONE) {
        section =
            kind < model->species_count ? SPECIES : (kind < model_kinds(model) ? OTHER : LAYER);
    }
    return (places[statement->type].sections & section) ||
           refuse(error, "'%s' belongs in %s%s", statement_words[statement->type],
                  places[statement->type].words,
                  section || is_among(sections, statement->section) ? ""
                                                                    : "; this one has no 'like'");
}

static bool check_own_column(const Model *model, const char *name, Error *error) {
    const uint32_t column = model_find_column(model, name);
    bool taken = is_among(columns, name) || strcmp(name, "seed") == 0 ||
                 (column != NONE && !model->columns[column].stated);
    for (uint32_t kind = 0; kind < model_all_kinds(model); kind++) {
        taken |= is_column_of(model, name, model->columns[model_kind_column(model, kind)].name);
    }
    return !taken || refuse(error, "tables have a column %s already; choose another name", name);
}

bool catalogue_check_statement(const Model *model, const Statement *others, uint32_t count,
                               const Statement *statement, Error *error) {
    const RangeText setting = statement_setting(statement);
    const RangeText column = column_of(model, statement);
    const uint32_t key = settings_find(&model->settings, setting.text);
    const bool ranged = statement->low < statement->high;
    bool has_own = statement->type != STATEMENT_INHERIT;
    if (!model->engine->rules) {
        return refuse(error, "the %s model takes no rules; use 'model = web'", model->name);
    }
    if (count == STATEMENTS_MAX) {
        return refuse(error, "a world has at most %d declarations, with those that like copies",
                      STATEMENTS_MAX);
    }
    if (!check_letters(statement->name, error) || !check_section(model, statement, error) ||
        (*column.text && !check_own_column(model, column.text, error))) {
        return false;
    }
    if ((key != NONE && !model->rows[key].statement) ||
        is_among(" like plural ", statement->name)) {
        return refuse(
            error,
            "%s is a setting already; give it a value with '%s = ...', or choose another name",
            setting.text, statement->name);
    }
    if (model_kind_named(model, statement->name) != NONE || strlen(setting.text) >= NAME_TEXT) {
        return refuse(error, "'%s' is a kind's name, or too long; choose another", statement->name);
    }
    if (fabs(statement->standard) + fabs(statement->low) + fabs(statement->high) > NUMBER_MAX ||
        (ranged &&
         (statement->standard < statement->low || statement->standard > statement->high))) {
        return refuse(error, "%s must be within its range, and that within 1e12", statement->name);
    }
    for (const Statement *other = others; other < others + count; other++) {
        const bool both_of_world = model_kind_named(model, other->section) == NONE &&
                                   model_kind_named(model, statement->section) == NONE;
        has_own |= other->type == STATEMENT_OWN && other->section == statement->section &&
                   other->name == statement->name;
        if (strcmp(statement_setting(other).text, setting.text) == 0 ||
            (both_of_world && other->name == statement->name) ||
            (*column.text && strcmp(column_of(model, other).text, column.text) == 0)) {
            return refuse(error, "%s clashes with the %s %s; choose another name", statement->name,
                          statement_words[other->type], statement_setting(other).text);
        }
    }
    return has_own || refuse(error, "there is nothing to inherit; put 'own %s = ...' above this",
                             statement->name);
}
