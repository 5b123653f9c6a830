/* Compiling a SET. */
#include "models/web/rules/parts.h"

/* The same words in the same section mean the same, unless they throw dice or depend on their rule.
 */
static bool is_same(const Set *set, const Scope *asker, const Node *node) {
    static const char *const particular[] = {"random", "normal", "chance", "once", "my."};
    const Node *other = set->node;
    const size_t length = node->end - node->at;
    char text[VALUE_TEXT];
    if (set->asker_type != asker->type || set->asker_kind != asker->kind) {
        return false;
    }
    print_to(text, sizeof text, "%.*s", (int)length, node->origin->text + node->at);
    bool same = other->end - other->at == length &&
                strncmp(other->origin->text + other->at, text, length) == 0;
    for (size_t i = 0; i < COUNT(particular); i++) {
        same &= !strstr(text, particular[i]);
    }
    return same || other == node;
}

static Set *known_set(const Scope *asker, const Node *whole, Fold fold) {
    Set *set = asker->book->sets;
    while (set && !(set->fold == fold && is_same(set, asker, whole))) {
        set = set->next;
    }
    return set;
}

static Set *keep(const Scope *asker, const Node *whole, Set set) {
    Rulebook *book = asker->book;
    set.node = whole;
    set.asker_type = asker->type;
    set.asker_kind = asker->kind;
    set.key = text_key(whole->origin->name);
    set.next = book->sets;
    book->sets = pool_allocate(&book->pool, 1, sizeof set);
    *book->sets = set;
    return book->sets;
}

static bool read_radius(const Scope *asker, const Node *within, float *radius) {
    Scope scope = scope_of(asker->book, asker->kind);
    double value = 0;
    scope.fixed = true;
    if (within->type == NODE_OPERATION && within->operation == OP_AND) {
        return scope_fail(asker->book, within, "write KIND where CONDITION within RADIUS");
    }
    const Program *program =
        scope_refuse_time(asker->book, within) ? scope_compile(&scope, within) : NULL;
    if (program && !(program_is_constant(program, &value) && value >= 0 && value <= 1e6)) {
        return scope_fail(asker->book, within, "a radius must be from 0 to 1000000");
    }
    *radius = (float)value;
    return program;
}

/* 0 for a species, whose number is the one that is sought. */
static double rows_of(const Rulebook *book, RowType type, uint32_t kind) {
    return type == ANIMALS ? 0 : rows_at_most(book, type == SITES ? SITES : TILES, kind);
}

/* A search is made anew for each formula that has it. */
static Set *use(Rulebook *book, const Node *whole, Set *set) {
    book->pairs += set->pairs;
    return check_work(book, whole->origin, whole->at) ? set : NULL;
}

static bool limit_crowd(const Scope *asker, const Node *whole, Set *set, uint32_t kind) {
    Rulebook *book = asker->book;
    const double *values = book->settings.values;
    const Space space = space_make(values[WORLD_WIDTH], values[WORLD_HEIGHT], EDGES_WRAP);
    const double pairs = PAIR_LIMIT / MAX(space_share(&space, (double)set->radius), 1e-9);
    const double askers = rows_of(book, asker->type, asker->kind);
    const double members = rows_of(book, set->type, kind);
    if (askers * members > pairs) {
        return scope_fail(book, whole,
                          "this would compare over 100 million pairs in each step; give it a "
                          "shorter 'within', or enlarge world.tile");
    }
    set->pairs = PAIR_LIMIT * fmin(rows_at_most(book, asker->type, asker->kind) *
                                       rows_at_most(book, set->type, kind) / pairs,
                                   1);
    if (askers * members == 0) {
        book->crowd =
            fmin(book->crowd, askers + members > 0 ? pairs / (askers + members) : sqrt(pairs));
    }
    return true;
}

static Set *admit(const Scope *asker, const Node *whole, Set set, uint32_t kind) {
    Rulebook *book = asker->book;
    if (set.searches && !limit_crowd(asker, whole, &set, kind)) {
        return NULL;
    }
    if (set.searches || set.fold == FOLD_DISTINCT) {
        book->notes += rows_at_most(book, set.type, kind);
    }
    return use(book, whole, keep(asker, whole, set));
}

Set *set_compile(Scope *asker, const Node *whole, const Node *node, const Node *value, Fold fold) {
    Rulebook *book = asker->book;
    const Model *model = book->model;
    const uint32_t kind = scope_kind(book, node, LIKENESSES);
    const Node *where = node->type == NODE_SET ? node->arguments[0] : NULL;
    const Node *within = node->type == NODE_SET ? node->arguments[1] : NULL;
    Set *known = known_set(asker, whole, fold);
    if (kind == NONE || (known && !(known->searches && asker->in_search))) {
        return kind == NONE ? NULL : use(book, whole, known);
    }
    Scope scope = scope_of(book, kind);
    scope.layers = asker->layers;
    Set set = {scope.type, kind - (scope.type == ANIMALS ? 0 : model->species_count), fold,
               .leaves_asker = within || fold >= FOLD_NEAREST,
               .radius = (float)(book->settings.values[WORLD_WIDTH] +
                                 book->settings.values[WORLD_HEIGHT])};
    set.index -= scope.type == TILES ? model->food_count : 0;
    scope.asker = asker;
    scope.in_search = set.leaves_asker;
    scope.happens_once = asker->happens_once;
    if ((within && !read_radius(asker, within, &set.radius)) ||
        (where && !(set.where = scope_compile(&scope, where)))) {
        return NULL;
    }
    set.where_asks = scope.asks;
    scope.asks = false;
    if (value && !(set.value = scope_compile(&scope, value))) {
        return NULL;
    }
    set.value_asks = scope.asks;
    set.searches = set.leaves_asker || set.where_asks || set.value_asks;
    if (set.searches && asker->type == THE_WORLD) {
        scope_fail(book, whole, "the world is in no one place; write %s where distance(X, Y) < R",
                   node->name);
        return NULL;
    }
    if (set.searches && (asker->in_search || asker->asker)) {
        scope_fail(book, whole,
                   "one search cannot stand inside another; keep this one's result in an "
                   "'own' variable, with a rule");
        return NULL;
    }
    return admit(asker, whole, set, kind);
}

Set *set_compile_neighbours(Scope *asker, const Node *call, bool corners) {
    Set *known = known_set(asker, call, FOLD_SUM);
    Scope scope = scope_of(asker->book, asker->kind);
    scope.layers = asker->layers;
    scope.happens_once = asker->happens_once;
    const Set set = {TILES, asker->kind - model_kinds(asker->book->model), FOLD_SUM,
                     .value = known ? NULL : scope_compile(&scope, call->arguments[0]),
                     .corners = corners};
    asker->book->notes += set.value ? rows_at_most(asker->book, TILES, asker->kind) : 0;
    return set.value ? use(asker->book, call, keep(asker, call, set)) : known;
}
