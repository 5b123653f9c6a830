/* Who may change what, with =, += and -=. */
#include "drafting.h"

bool assigns(Reading reading) {
    const bool word = reading.next++->type == TOKEN_WORD;
    return word &&
           (reading_is(&reading, "=") || reading_is(&reading, "+=") || reading_is(&reading, "-="));
}

/* `name` with `change` added or taken away. */
static const Node *changed(Drafting *draft, const Node *name, Opcode code, const Node *change) {
    Node *node = pool_allocate(&draft->book->pool, 1, sizeof *node);
    *node = (Node){NODE_OPERATION, name->origin,      name->at,
                   name->end,      .operation = code, .arguments = {name, change},
                   .count = 2};
    return change ? node : NULL;
}

static bool refuse_change(Drafting *draft, const Node *name) {
    Rulebook *book = draft->book;
    const char *word = name->name;
    const uint32_t kind = draft->scope.kind;
    if (!scope_compile(&draft->scope, name)) {
        return false;
    }
    if (kind != NONE && find_statement(book->model, kind, word) == NONE &&
        model_find_key(book->model, kind, word) != NONE) {
        return scope_fail(book, name,
                          "a rule cannot change a setting; declare 'own my_%s = 0', change that, "
                          "and write '%s = my_%s'",
                          word, word, word);
    }
    const char *advice = "declare a variable with 'own NAME = 0', and use that";
    if (draft->scope.type == ANIMALS) {
        advice = strcmp(word, "heading") == 0 ? "write turn or face" : advice;
        advice = strcmp(word, "x") == 0 || strcmp(word, "y") == 0 ? "write jump to (X, Y)" : advice;
    }
    return scope_fail(book, name, "a rule cannot change %s; %s", word, advice);
}

bool find_holder(Drafting *draft, const Node *name) {
    const Model *model = draft->book->model;
    Deed *deed = &draft->deed;
    const uint32_t own = find_statement(model, draft->scope.kind, name->name);
    const uint32_t index = own != NONE ? own : find_statement(model, NONE, name->name);
    const uint32_t kind = model_kind_named(model, name->name);
    if (index != NONE && model->declaration.statements[index].type == STATEMENT_OWN) {
        deed->holder = model->stated[index].kind == NONE ? TO_WORLD : TO_VARIABLE;
        deed->target = index;
    } else if (kind != NONE && kind >= model_kinds(model)) {
        deed->holder = TO_LAYER;
        deed->target = kind - model_kinds(model);
    } else if (index == NONE && draft->scope.type == ANIMALS && strcmp(name->name, "energy") == 0) {
        deed->holder = TO_ENERGY;
    } else {
        return refuse_change(draft, name);
    }
    return true;
}

bool read_assignment(Drafting *draft) {
    Reading *reading = &draft->reading;
    Deed *deed = &draft->deed;
    const Node *name = read_name(reading, "an action");
    const bool sets = reading_is(reading, "=");
    deed->sign = reading_is(reading, "-=") ? -1 : 1;
    reading->next++;
    if (!name || !find_holder(draft, name)) {
        return false;
    }
    const RowType type = draft->scope.type;
    const bool shared = deed->holder == TO_WORLD || deed->holder == TO_LAYER;
    const bool own = type == TILES
                         ? deed->holder == TO_LAYER &&
                               deed->target + model_kinds(draft->book->model) == draft->scope.kind
                         : !shared || (type == THE_WORLD && deed->holder == TO_WORLD);
    if (!own && (type != ANIMALS || sets)) {
        return scope_fail(draft->book, name,
                          type == ANIMALS
                              ? "many animals share %s, so they can only add to it with += or -="
                              : "only animals, and its own section's rules, can change %s",
                          name->name);
    }
    if (reading->next->type == TOKEN_NUMBER && strcmp(reading->next[1].text, "and") == 0) {
        reading->next++;
        reading_fail(reading, "commas part the actions, and 'and' only joins conditions");
    }
    const Node *value = read_formula(reading);
    deed->type = own ? DEED_ASSIGN : DEED_GIVE;
    return compile_value(
        draft, AMOUNT,
        sets || !own ? value : changed(draft, name, deed->sign < 0 ? OP_SUBTRACT : OP_ADD, value));
}
