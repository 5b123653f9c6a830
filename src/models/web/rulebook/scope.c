/* What every part of the compiling needs. */
#include "models/web/rules/parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

Scope scope_of(Rulebook *book, uint32_t kind) {
    const Model *model = book->model;
    RowType type = kind < model->species_count ? ANIMALS : SITES;
    type = kind >= model_kinds(model) ? TILES : type;
    return (Scope){book,
                   kind == NONE ? THE_WORLD : type,
                   kind,
                   .relatives = {NONE, NONE, NONE},
                   .rule = NONE,
                   .own = NONE,
                   .layers = model->layer_count};
}

Program *scope_compile(Scope *scope, const Node *node) {
    Rulebook *book = scope->book;
    memset(scope->inlined, 0, book->model->settings.count * sizeof *scope->inlined);
    return node ? program_compile(node, book->binder, scope, &book->depth, &book->pool, book->error)
                : NULL;
}

Reading scope_read(Rulebook *book, uint32_t setting) {
    Origin *origin = pool_allocate(&book->pool, 1, sizeof *origin);
    *origin = (Origin){book->model->rows[setting].name, settings_text(&book->settings, setting)};
    return reading_start(origin, &book->pool, book->error);
}

const Node *scope_tree(Rulebook *book, uint32_t setting) {
    if (!book->trees[setting]) {
        Reading reading = scope_read(book, setting);
        const Node *tree = read_formula(&reading);
        book->trees[setting] = reading_finish(&reading) ? tree : NULL;
    }
    return book->trees[setting];
}

bool scope_fail(Rulebook *book, const Node *node, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    fail_in_text(book->error, node->origin, node->at, pattern, arguments);
    va_end(arguments);
    return false;
}

/* A time that multiplies a speed is a distance, so only sums are looked into. */
bool scope_refuse_time(Rulebook *book, const Node *distance) { // NOLINT(misc-no-recursion)
    if (distance->type == NODE_SECONDS || distance->type == NODE_YEARS) {
        return scope_fail(book, distance,
                          "this is a time (m is minutes), where a distance or a count belongs; "
                          "write the number alone");
    }
    const bool sum = distance->type == NODE_OPERATION &&
                     (distance->operation == OP_ADD || distance->operation == OP_SUBTRACT);
    return !sum || (scope_refuse_time(book, distance->arguments[0]) &&
                    scope_refuse_time(book, distance->arguments[1]));
}

static bool is_like(const Model *model, uint32_t kind, Likeness like) {
    return like == LIKENESSES ||
           (like == LIKE_LAYER ? kind >= model_kinds(model) : kind < model->species_count);
}

uint32_t scope_kind(Rulebook *book, const Node *name, Likeness like) {
    const Model *model = book->model;
    const char *what = like == LIKENESSES ? "kind" : (like == LIKE_LAYER ? "layer" : "species");
    if ((name->type != NODE_NAME && name->type != NODE_SET) || name->owner) {
        scope_fail(book, name, "the name of a %s belongs here%s", what,
                   name->type == NODE_OPERATION ? "; a set is KIND where CONDITION" : "");
        return NONE;
    }
    const uint32_t kind = model_find_kind(model, name->name);
    if (kind != NONE && is_like(model, kind, like)) {
        return kind;
    }
    for (uint32_t t = 0; like == LIKENESSES && terrain_names[t]; t++) {
        if (strcmp(name->name, terrain_names[t]) == 0) {
            scope_fail(book, name, "%s is a terrain; with any layer, write LAYER where on(%s)",
                       name->name, name->name);
            return NONE;
        }
    }
    Suggestion suggestion = {.word = name->name};
    char hint[NAME_TEXT * 4] = "this world has";
    uint32_t count = 0;
    for (uint32_t other = 0; other < model_all_kinds(model); other++) {
        if (is_like(model, other, like)) {
            suggestion_offer(&suggestion, model_kind_name(model, other));
            append_to(hint, sizeof hint, "%s %s", count++ ? "," : "",
                      model_kind_name(model, other));
        }
    }
    error_set_unknown(book->error, what, &suggestion, count ? hint : "this world has none");
    blame_text(book->error, name->origin, name->at);
    return NONE;
}

uint32_t scope_terrain(Rulebook *book, const Node *name) {
    Suggestion suggestion = {.word = name->type == NODE_NAME ? name->name : ""};
    for (uint32_t type = 0; type < TERRAINS; type++) {
        if (strcmp(suggestion.word, terrain_names[type]) == 0) {
            return type;
        }
        suggestion_offer(&suggestion, terrain_names[type]);
    }
    error_set_unknown(book->error, "terrain", &suggestion,
                      "there are ground, sand, thicket, water and rock");
    blame_text(book->error, name->origin, name->at);
    return NONE;
}

uint64_t text_key(const char *text) {
    uint64_t key = 0;
    for (; *text; text++) {
        key = stir(key, (uint8_t)*text);
    }
    return key;
}

uint32_t find_statement(const Model *model, uint32_t kind, const char *name) {
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const Statement *statement = &model->declaration.statements[i];
        if (model->stated[i].kind == kind && statement->type != STATEMENT_INHERIT &&
            strcasecmp(statement->name, name) == 0) {
            return i;
        }
    }
    return NONE;
}
