/* Compiles all the formulas and rules among some settings. */
#include "models/web/rules/parts.h"

#include "base/appearance.h"

#include <stdlib.h>

static bool is_formula(const Model *model, const Settings *settings, uint32_t setting) {
    const Setting *row = &model->rows[setting];
    return row->formula && settings->texts[setting] &&
           (row->type != SETTING_TEXT || strcmp(settings->texts[setting], "none") != 0);
}

bool rules_needed(const Model *model, const Settings *settings) {
    bool needed = model->declaration.statement_count > 0 || model->layer_count > 0;
    for (uint32_t i = 0; !needed && i < model->settings.count; i++) {
        needed = is_formula(model, settings, i);
    }
    return needed;
}

Rulebook *rulebook_open(const Model *model, const Settings *settings, Error *error) {
    Rulebook *book = allocate(1, sizeof *book);
    book->model = model;
    book->settings = *settings;
    book->binder = bind_node;
    book->error = error;
    book->crowd = HUGE_VAL;
    book->inherited =
        pool_allocate(&book->pool, model->declaration.statement_count, sizeof *book->inherited);
    return book;
}

void rulebook_free(Rulebook *book) {
    if (!book) {
        return;
    }
    for (Set *set = book->sets; set; set = set->next) {
        set_free(set);
    }
    for (size_t i = 0; i < COUNT(book->lists); i++) {
        free(book->lists[i].deeds.bytes);
    }
    free(book->doubts.bytes);
    pool_free(&book->pool);
    free(book);
}

static bool compile_in(Scope *scope, uint32_t setting) {
    Rulebook *book = scope->book;
    book->busy[setting] = true;
    book->programs[setting] = scope_compile(scope, scope_tree(book, setting));
    book->busy[setting] = false;
    return book->programs[setting];
}

static bool compile_fixed(Rulebook *book, uint32_t setting, double *value) {
    const Setting *row = &book->model->rows[setting];
    Scope scope = scope_of(book, row->owner - 1);
    scope.fixed = true;
    if (!compile_in(&scope, setting)) {
        return false;
    }
    program_is_constant(book->programs[setting], value);
    *value = row->type == SETTING_WHOLE ? round(*value) : *value;
    return setting_allows(row, *value) ||
           scope_fail(book, book->trees[setting], "this comes to %s, and must be from %s",
                      isnan(*value) ? "no number" : number_text(*value).text,
                      setting_range(row).text);
}

static void resolve(const Model *model, Settings *settings, bool running) {
    Rulebook *book = NULL;
    Error for_the_check;
    for (uint32_t i = 0; i < model->settings.count; i++) {
        const Setting *row = &model->rows[i];
        double value = 0;
        if (settings->texts[i] && row->formula == FORMULA_FIXED && !(running && row->at_restart)) {
            book = book ? book : rulebook_open(model, settings, &for_the_check);
            settings->values[i] = compile_fixed(book, i, &value) ? value : settings->values[i];
        }
    }
    rulebook_free(book);
}

/* What follows `by`, if anything does. */
static bool compile_shade(Scope *scope, uint32_t setting) {
    Rulebook *book = scope->book;
    const ColourRamp ramp = colour_ramp(settings_text(&book->settings, setting));
    if (!ramp.by) {
        return scope->type == TILES ||
               (error_set(book->error, "%s must be one colour, or A to B by FORMULA",
                          book->model->rows[setting].name),
                book->error->setting = book->model->rows[setting].name, false);
    }
    Origin *origin = pool_allocate(&book->pool, 1, sizeof *origin);
    *origin = (Origin){book->model->rows[setting].name, ramp.by};
    Reading reading = reading_start(origin, &book->pool, book->error);
    const Node *tree = read_formula(&reading);
    book->programs[setting] = reading_finish(&reading) ? scope_compile(scope, tree) : NULL;
    return book->programs[setting];
}

static bool compile_mates(Scope *scope, uint32_t setting) {
    Rulebook *book = scope->book;
    const Node *condition = scope_tree(book, setting);
    if (!condition) {
        return false;
    }
    Node *nodes = pool_allocate(&book->pool, 2, sizeof *nodes);
    nodes[0] =
        (Node){NODE_NUMBER, condition->origin,
               .number = species_values(book->model, &book->settings, scope->kind)[FLOCK_RADIUS]};
    nodes[1] =
        (Node){NODE_SET, condition->origin, .name = model_kind_name(book->model, scope->kind),
               .arguments = {condition, &nodes[0]}};
    return (book->mates[scope->kind] = set_compile(scope, &nodes[1], &nodes[1], NULL, FOLD_LOT)) !=
           NULL;
}

/* A key of the engine's, which a formula stands for. */
static bool compile_key(Rulebook *book, uint32_t setting) {
    const Model *model = book->model;
    const Setting *row = &model->rows[setting];
    const uint32_t host = (uint32_t)book->settings.values[model->host] - 1;
    Scope scope = scope_of(book, row->owner ? row->owner - 1 : host);
    const bool timed = row->unit && strcmp(row->unit, "s") == 0;
    if (row->formula == FORMULA_COLOUR) {
        return compile_shade(&scope, setting);
    }
    if (!scope_tree(book, setting) || (!timed && !scope_refuse_time(book, book->trees[setting]))) {
        return false;
    }
    scope.happens_once = row->formula == FORMULA_START || row->formula == FORMULA_PLACE;
    switch (row->formula) {
    case FORMULA_FIXED:
        return compile_fixed(book, setting, &(double){0});
    case FORMULA_PARTNER:
        return compile_mates(&scope, setting);
    case FORMULA_WORLD:
        scope.type = THE_WORLD;
        break;
    case FORMULA_PLACE:
        scope.type = PLACES;
        break;
    case FORMULA_START:
        scope.layers = scope.kind - model_kinds(model);
        break;
    default:
        break;
    }
    return (!row->owner && host == NONE) || compile_in(&scope, setting);
}

static bool breeds(const Rulebook *book, uint32_t species) {
    const uint32_t rate = book->model->species[species].keys + BIRTH_RATE;
    return book->settings.values[rate] > 0 || book->settings.texts[rate] ||
           (book->lists[species].hatches >> species & 1);
}

static bool compile_own(Rulebook *book, uint32_t index) {
    const Stated *stated = &book->model->stated[index];
    Scope scope = scope_of(book, stated->kind);
    scope.happens_once = true;
    scope.own = index;
    if (!compile_in(&scope, stated->setting)) {
        return false;
    }
    if (scope.dicey && stated->kind != NONE && stated->twin == NONE && breeds(book, stated->kind)) {
        const char *name = book->model->declaration.statements[index].name;
        Error doubt;
        error_set(&doubt,
                  "each child draws this afresh; to pass it on add 'inherit %s = parent.%s', "
                  "or else say so with an inherit of the same formula",
                  name, name);
        blame_text(&doubt, book->trees[stated->setting]->origin, 0);
        buffer_add_bytes(&book->doubts, (const char *)&doubt, sizeof doubt);
    }
    return true;
}

/* For a parent of another kind, a formula that reads what that lacks is passed over. */
static bool compile_inherit(Rulebook *book, uint32_t index) {
    const Stated *stated = &book->model->stated[index];
    Error *error = book->error;
    Error passed_over;
    for (uint32_t parent = 0; parent < book->model->species_count; parent++) {
        if (parent == stated->kind || (book->lists[parent].hatches >> stated->kind & 1)) {
            Scope scope = scope_of(book, stated->kind);
            scope.happens_once = true;
            scope.relatives[PARENT] = scope.relatives[MATE] = parent;
            book->error = parent == stated->kind ? error : &passed_over;
            book->inherited[index][parent] =
                scope_compile(&scope, scope_tree(book, stated->setting));
        }
    }
    book->error = error;
    return book->inherited[index][stated->kind];
}

static bool compile_statement(Rulebook *book, uint32_t index) {
    const Stated *stated = &book->model->stated[index];
    Scope scope = scope_of(book, stated->kind);
    switch (book->model->declaration.statements[index].type) {
    case STATEMENT_OWN:
        return compile_own(book, index);
    case STATEMENT_INHERIT:
        return compile_inherit(book, index);
    case STATEMENT_LET:
    case STATEMENT_MEASURE:
        return compile_in(&scope, stated->setting);
    default:
        return true;
    }
}

/* Rules go first, since they say who hatches whom. */
Rulebook *rulebook_compile(const Model *model, const Settings *settings, Error *error) {
    const Declaration *declaration = &model->declaration;
    Rulebook *book = rulebook_open(model, settings, error);
    bool valid = model->layer_count == 0 || tiling_check(model, settings, error);
    for (uint32_t i = 0; valid && i < declaration->statement_count; i++) {
        valid = declaration->statements[i].type != STATEMENT_RULE || rule_compile(book, i);
    }
    for (uint32_t i = 0; valid && i < declaration->statement_count; i++) {
        valid = compile_statement(book, i);
    }
    for (uint32_t i = 0; valid && i < model->settings.count; i++) {
        valid = !is_formula(model, settings, i) || compile_key(book, i);
    }
    book->error = NULL;
    if (!valid) {
        rulebook_free(book);
    }
    return valid ? book : NULL;
}

bool rules_check(const Model *model, const Settings *settings, double *crowd, Error *error) {
    const bool needed = rules_needed(model, settings);
    Rulebook *book = needed ? rulebook_compile(model, settings, error) : NULL;
    *crowd = book ? book->crowd : HUGE_VAL;
    const bool valid = book || !needed;
    rulebook_free(book);
    return valid;
}

static void list_doubts(const Model *model, const Settings *settings, Buffer *errors) {
    Error for_the_check;
    Rulebook *book =
        rules_needed(model, settings) ? rulebook_compile(model, settings, &for_the_check) : NULL;
    if (book && book->doubts.size > 0) {
        buffer_add_bytes(errors, book->doubts.bytes, book->doubts.size);
    }
    rulebook_free(book);
}

static bool is_current(const Rulebook *book, const Settings *settings) {
    bool same = book;
    for (uint32_t i = 0; same && i < book->model->settings.count; i++) {
        same = settings_agree(&book->settings, settings, i);
    }
    return same;
}

void rules_close(Web *web) {
    if (web->rules) {
        store_close(web->rules);
        rulebook_free(web->rules->book);
        free(web->rules);
        web->rules = NULL;
    }
}

void rules_configure(Web *web) {
    World *world = &web->world;
    Error checked_before;
    if (web->rules && is_current(web->rules->book, &world->settings)) {
        return;
    }
    if (!rules_needed(world->model, &world->settings)) {
        rules_close(web);
        return;
    }
    if (!web->rules) {
        web->rules = allocate(1, sizeof(Rules));
        *web->rules = (Rules){web, world, .epoch = 1};
        store_open(web->rules);
    }
    rulebook_free(web->rules->book);
    web->rules->book = rulebook_compile(world->model, &world->settings, &checked_before);
    store_follow_book(web->rules);
}

static void begin(World *world) {
    rules_configure((Web *)world);
}

static bool shade(const World *world, uint32_t kind, double *shades) {
    Rules *rules = ((const Web *)world)->rules;
    const Model *model = world->model;
    Program *program =
        rules ? rules->book->programs[model_kind_settings(model, kind)->colour] : NULL;
    if (!program) {
        return false;
    }
    const bool animals = kind < model->species_count;
    const uint32_t total = animals ? world->populations[kind].count : tiling_count(world->tiling);
    rules->epoch++;
    for (Rows rows =
             no_rows(rules, animals ? ANIMALS : TILES, animals ? kind : kind - model_kinds(model));
         next_batch(&rows, total);) {
        const double *values = run(program, &rows);
        for (uint32_t i = 0; i < rows.count; i++) {
            shades[rows.first + i] = values[i] > 0 ? fmin(values[i], 1) : 0;
        }
    }
    return true;
}

const RuleHooks rule_hooks = {.resolve = resolve,
                              .terms = list_terms,
                              .doubts = list_doubts,
                              .begin = begin,
                              .sow = rules_sow,
                              .place = rules_place,
                              .shade = shade};
