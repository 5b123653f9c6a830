/* What a name means: the section's own, then the world's, a kind, a setting, what is built in, and
 * last a column. */
#include "models/web/rules/parts.h"

#include <strings.h>

// NOLINTBEGIN(misc-no-recursion): through compile_node(), which bounds the depth

/* Another section's formula is the world's, whoever reads it. */
static Operand inline_formula(Compiler *compiler, const Node *use, Scope *scope, uint32_t setting,
                              bool of_world) {
    Rulebook *book = scope->book;
    if (scope->inlined[setting]) {
        return scope->inlined[setting] - 1U;
    }
    if (book->busy[setting]) {
        return compile_fail(compiler, use,
                            "%s depends on itself; keep what must carry over in an 'own' variable",
                            use->name);
    }
    const Node *tree = scope_tree(book, setting);
    const RowType type = scope->type;
    const uint32_t kind = scope->kind;
    Scope *asker = scope->asker;
    scope->type = of_world ? THE_WORLD : type;
    scope->kind = of_world ? NONE : kind;
    scope->asker = NULL;
    book->busy[setting] = true;
    const Operand operand = tree ? compile_node(compiler, tree) : NONE;
    book->busy[setting] = false;
    scope->type = type;
    scope->kind = kind;
    scope->asker = asker;
    scope->inlined[setting] = (uint16_t)(operand + 1);
    return operand;
}

/* One that is worked out from the sliders has its value in force already. */
static Operand bind_setting(Compiler *compiler, const Node *node, Scope *scope, uint32_t setting) {
    const Rulebook *book = scope->book;
    const Setting *row = &book->model->rows[setting];
    if (row->type > SETTING_WHOLE || row->syntax) {
        return compile_fail(compiler, node, "%s is no number", row->name);
    }
    if (!book->settings.texts[setting] || (row->formula == FORMULA_FIXED && !scope->fixed)) {
        return compile_constant(compiler, fmin(book->settings.values[setting], SEED_MAX));
    }
    if (row->owner ? row->owner - 1 != scope->kind : row->formula == FORMULA_EACH) {
        return compile_fail(compiler, node, "%s is a formula, which only its own kind can read",
                            row->name);
    }
    const Operand value = inline_formula(compiler, node, scope, setting, !row->owner);
    return compile_operation(compiler, OP_CLAMP, value, compile_constant(compiler, row->min),
                             compile_constant(compiler, row->max));
}

static Operand bind_column(Compiler *compiler, Scope *scope, uint32_t column) {
    scope->eventful = true;
    return compile_supply(compiler, (Supply){supply_column, NULL, column, true}, 0, 0);
}

static Operand bind_statement(Compiler *compiler, const Node *node, Scope *scope, uint32_t index) {
    const Model *model = scope->book->model;
    const Stated *stated = &model->stated[index];
    const StatementType type = model->declaration.statements[index].type;
    if (type == STATEMENT_SLIDER) {
        return bind_setting(compiler, node, scope, stated->setting);
    }
    if (stated->kind != NONE && stated->kind != scope->kind) {
        return compile_fail(compiler, node, "each %s has its own %s; write mean(%s of %s)",
                            node->owner, node->name, node->name, node->owner);
    }
    if (type == STATEMENT_LET || type == STATEMENT_MEASURE) {
        return inline_formula(compiler, node, scope, stated->setting, stated->kind == NONE);
    }
    if (scope->fixed) {
        return compile_fail(compiler, node, "only numbers and sliders can stand here, not %s",
                            node->name);
    }
    if (type == STATEMENT_OWN && stated->kind != NONE && scope->type != ANIMALS) {
        return compile_fail(compiler, node, "%s has no value yet when this is worked out",
                            node->name);
    }
    if (type == STATEMENT_OWN && scope->own != NONE && index >= scope->own &&
        model->stated[scope->own].kind == stated->kind) {
        return compile_fail(compiler, node,
                            "%s has no value yet; an own gives the first value, from those above "
                            "it, and a rule changes it",
                            node->name);
    }
    if (type == STATEMENT_RULE) {
        return bind_column(compiler, scope, stated->column);
    }
    const bool of_world = stated->kind == NONE;
    scope->eventful = true;
    return compile_supply(
        compiler,
        (Supply){of_world ? supply_world_variable : supply_variable, NULL, index, of_world}, 0, 0);
}

static Operand bind_kind(Compiler *compiler, const Node *node, Scope *scope, uint32_t kind) {
    const Model *model = scope->book->model;
    const uint32_t layer = kind - model_kinds(model);
    if (kind < model_kinds(model)) {
        return bind_column(compiler, scope, model_kind_column(model, kind));
    }
    if (layer >= scope->layers) {
        return compile_fail(compiler, node, "a layer's start can read only the layers above it");
    }
    return scope->type == THE_WORLD
               ? bind_column(compiler, scope, model_kind_column(model, kind))
               : compile_supply(compiler, (Supply){supply_layer, NULL, layer, false}, 0, 0);
}

static Operand bind_other(Compiler *compiler, const Node *node, Scope *other, Supply supply) {
    Node *plain = pool_allocate(&other->book->pool, 1, sizeof *plain);
    *plain = *node;
    plain->owner = NULL;
    supply.subject = scope_compile(other, plain);
    return supply.subject ? compile_supply(compiler, supply, 0, 0) : NONE;
}

/* my.NAME, parent.NAME and the like, or a name in another section. */
static Operand bind_owned(Compiler *compiler, const Node *node, Scope *scope) {
    static const char *const relatives[RELATIVES][2] = {[PARENT] = {"parent", "in an inherit"},
                                                        [MATE] = {"mate", "in an inherit"},
                                                        [VICTIM] = {"it", "after a catch"}};
    const Model *model = scope->book->model;
    char name[2 * NAME_TEXT];
    print_to(name, sizeof name, "%s.%s", node->owner, node->name);
    if (strcmp(node->owner, "my") == 0 && scope->asker) {
        Scope asker = *scope->asker;
        asker.in_search = true;
        scope->asks = true;
        return bind_other(compiler, node, &asker, (Supply){.fetch = supply_asker});
    }
    const uint32_t setting = settings_find(&model->settings, name);
    for (uint32_t i = 0; i < RELATIVES; i++) {
        const uint32_t species = scope->type == ANIMALS ? scope->relatives[i] : NONE;
        if (strcmp(node->owner, relatives[i][0]) == 0 && species != NONE) {
            Scope other = scope_of(scope->book, species);
            return bind_other(compiler, node, &other,
                              (Supply){supply_relative, .detail = species * RELATIVES + i});
        }
        if (strcmp(node->owner, relatives[i][0]) == 0 && setting == NONE) {
            return compile_fail(compiler, node, "%s can be read only %s", name, relatives[i][1]);
        }
    }
    if (setting != NONE) {
        const uint32_t index = find_statement(model, model->rows[setting].owner - 1, node->name);
        return index != NONE ? bind_statement(compiler, node, scope, index)
                             : bind_setting(compiler, node, scope, setting);
    }
    if (strcmp(node->owner, "my") == 0) {
        return compile_fail(compiler, node, "my. is needed only inside a set; write %s",
                            node->name);
    }
    const uint32_t kind = model_find_kind(model, node->owner);
    if (kind < model->species_count && is_word_of_animals(node->name)) {
        return compile_fail(compiler, node, "each %s has its own %s; write mean(%s of %s)",
                            node->owner, node->name, node->name, node->owner);
    }
    Suggestion suggestion = {.word = name};
    settings_offer(&model->settings, &suggestion);
    error_set_unknown(scope->book->error, "setting", &suggestion, "'termarium config' lists them");
    blame_text(scope->book->error, node->origin, node->at);
    return NONE;
}

static uint32_t find_key(const Scope *scope, const char *name) {
    const Model *model = scope->book->model;
    char full[2 * NAME_TEXT];
    print_to(full, sizeof full, "world.%s", name);
    const uint32_t own = scope->kind == NONE ? NONE : model_find_key(model, scope->kind, name);
    return own != NONE ? own : settings_find(&model->settings, full);
}

static Operand refuse_name(Compiler *compiler, const Node *node, const Scope *scope) {
    const Model *model = scope->book->model;
    Suggestion suggestion = {.word = node->name};
    for (uint32_t i = 0; node->type == NODE_NAME && i < model->settings.count; i++) {
        const Setting *row = &model->rows[i];
        const char *kind = row->owner ? model_kind_name(model, row->owner - 1) : NULL;
        if (!kind || strcasecmp(setting_key(row), node->name) != 0) {
            suggestion_offer(&suggestion,
                             !kind || row->owner - 1 == scope->kind ? setting_key(row) : kind);
        } else if (scope->asker && scope->asker->kind == row->owner - 1) {
            return compile_fail(compiler, node, "names in a set are each member's; write my.%s",
                                node->name);
        } else if (row->formula == FORMULA_NONE && row->type != SETTING_TEXT) {
            return compile_fail(compiler, node, "%s belongs to another section; write %s",
                                node->name, row->name);
        } else {
            return compile_fail(compiler, node, "each %s has its own %s; write mean(%s of %s)",
                                kind, node->name, node->name, kind);
        }
    }
    for (uint32_t i = 0; node->type == NODE_NAME && i < model->column_count; i++) {
        suggestion_offer(&suggestion, model->columns[i].name);
    }
    offer_words(&suggestion, node->type == NODE_CALL);
    if (suggestion.best && suggestion.distance >= strlen(node->name)) {
        suggestion.best = NULL; /* it has no letter in common */
    }
    if (advice_on_name(node->name)) {
        return compile_fail(compiler, node, "unknown name '%s'; %s", node->name,
                            advice_on_name(node->name));
    }
    error_set_unknown(
        scope->book->error, node->type == NODE_CALL ? "function" : "name", &suggestion,
        node->type == NODE_CALL ? "termarium-rules(7) lists them"
                                : "write a number, or declare it with slider, let or own");
    blame_text(scope->book->error, node->origin, node->at);
    return NONE;
}

Operand bind_node(Compiler *compiler, const Node *node, void *context) {
    Scope *scope = context;
    const Model *model = scope->book->model;
    Operand result = NONE;
    if (node->owner) {
        return bind_owned(compiler, node, scope);
    }
    if (node->type != NODE_NAME) {
        return bind_word(compiler, node, scope, &result) ? result
                                                         : refuse_name(compiler, node, scope);
    }
    uint32_t index = find_statement(model, scope->kind, node->name);
    index = index == NONE ? find_statement(model, NONE, node->name) : index;
    if (index != NONE) {
        return bind_statement(compiler, node, scope, index);
    }
    const uint32_t kind = model_kind_named(model, node->name);
    const uint32_t key = find_key(scope, node->name);
    const uint32_t column = model_find_column(model, node->name);
    const uint32_t plural = model_find_kind(model, node->name);
    if (kind == NONE && key != NONE) {
        return bind_setting(compiler, node, scope, key);
    }
    if (kind == NONE && bind_word(compiler, node, scope, &result)) {
        return result;
    }
    if (column == NONE && plural == NONE) {
        return refuse_name(compiler, node, scope);
    }
    if (scope->fixed) {
        return compile_fail(compiler, node, "only numbers and sliders can stand here, not %s",
                            node->name);
    }
    return kind != NONE || column == NONE ? bind_kind(compiler, node, scope, plural)
                                          : bind_column(compiler, scope, column);
}

// NOLINTEND(misc-no-recursion)
