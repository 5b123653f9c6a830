/* What statements add to a model: a setting each, and columns, traits and facts. */
#include "parts.h"

static Setting setting_for(Model *model, const Statement *statement) {
    static const char *const helps[] = {[STATEMENT_LET] = "A name for a formula",
                                        [STATEMENT_OWN] = "Its value at the start",
                                        [STATEMENT_INHERIT] = "Its value in a child",
                                        [STATEMENT_RULE] = "A rule, or off",
                                        [STATEMENT_MEASURE] = "A measure"};
    const char *name = model_text(model, "%s", statement_setting(statement).text);
    if (statement->type != STATEMENT_SLIDER) {
        return (Setting){name, helps[statement->type], .type = SETTING_TEXT,
                         .standard_text = statement->type == STATEMENT_RULE ? "off" : "0"};
    }
    const double size = statement->standard != 0 ? fabs(statement->standard) : 0.25;
    const bool open = statement->low > statement->high;
    return (Setting){
        name, statement->name,
        REAL(statement->standard, open ? (statement->standard < 0 ? -4 * size : 0) : statement->low,
             open ? NUMBER_MAX : statement->high, open ? 4 * size : statement->high, NULL),
        .featured = true};
}

void rules_add_settings(Model *model, uint32_t kind) {
    const Declaration *declaration = &model->declaration;
    uint32_t rules = 0;
    model->stated = model->stated
                        ? model->stated
                        : model_allocate(model, declaration->statement_count, sizeof(Stated));
    for (uint32_t i = 0; i < declaration->statement_count; i++) {
        const Statement *statement = &declaration->statements[i];
        if (model_kind_named(model, statement->section) == kind) {
            Setting row = setting_for(model, statement);
            row.owner = kind + 1;
            row.statement = i + 1;
            row.at_restart = kind == NONE && statement->type == STATEMENT_OWN;
            model->stated[i] = (Stated){kind, model_add_setting(model, row), NONE, NONE, rules};
            rules += statement->type == STATEMENT_RULE;
        }
    }
}

static Rules *rules_of(const World *world) {
    return ((const Web *)world)->rules;
}

static double variable_of(const World *world, const Animal *animal, const Trait *trait) {
    return rules_of(world)->stores[trait->kind].values[((const Boid *)animal)->slot];
}

static double variable_mean(const World *world, const Column *column) {
    const uint32_t kind = world->model->stated[column->variant].kind;
    const double *values = rules_of(world)->stores[column->variant].values;
    FixedSum sum = {0};
    if (kind == NONE) {
        return *values;
    }
    for (uint32_t i = 0; i < world->populations[kind].count; i++) {
        fixed_add(&sum, values[boid_at((const Web *)world, kind, i)->slot]);
    }
    return world->populations[kind].count ? fixed_total(sum) / world->populations[kind].count
                                          : (double)NAN;
}

static double times_acted(const World *world, const Column *column) {
    return (double)rules_of(world)->stores[column->variant].acted;
}

static double measure(const World *world, const Column *column) {
    Rules *rules = rules_of(world);
    const uint32_t setting = world->model->stated[column->variant].setting;
    const Rows rows = one_row(rules, THE_WORLD, 0, 0);
    rules->epoch++;
    const double value = *run(rules->book->programs[setting], &rows);
    if (!isfinite(value)) {
        note_fault(rules, setting, value);
    }
    return isfinite(value) ? CLAMP(value, -NUMBER_MAX, NUMBER_MAX) + 0 : (double)NAN;
}

void rules_add_columns(Model *model) {
    static const Column columns[] = {
        [STATEMENT_OWN] = {.decimals = 6,
                           .unit = "",
                           .measure = variable_mean,
                           .help = "A variable's mean"},
        [STATEMENT_RULE] = {.unit = "total so far",
                            .measure = times_acted,
                            .help = "Times that a rule has acted",
                            .accumulates = true},
        [STATEMENT_MEASURE] = {.decimals = 6, .unit = "", .measure = measure, .help = "A measure"}};
    const Declaration *declaration = &model->declaration;
    for (uint32_t i = 0; i < declaration->statement_count; i++) {
        const Statement *statement = &declaration->statements[i];
        Stated *stated = &model->stated[i];
        Column column = columns[statement->type];
        column.name = column.kind =
            stated->kind == NONE ? statement->name
                                 : model_text(model, "%s_%s", statement->section, statement->name);
        column.variant = i;
        column.stated = true;
        stated->column = column.measure ? model_add_column(model, column) : NONE;
        if (statement->type == STATEMENT_INHERIT) {
            stated->twin = find_statement(model, stated->kind, statement->name);
            model->stated[stated->twin].twin = i;
        } else if (statement->type == STATEMENT_OWN && stated->kind != NONE) {
            model->traits[model->trait_count++] = (Trait){column.name,
                                                          (double)NAN,
                                                          (double)NAN,
                                                          stated->kind,
                                                          i,
                                                          .of = variable_of,
                                                          .variable = statement->name};
        }
    }
}

uint32_t rules_facts(const Web *web, uint32_t species, const Animal *animal, Fact *facts,
                     uint32_t room) {
    const Model *model = web->world.model;
    const uint32_t slot = ((const Boid *)animal)->slot;
    const uint64_t acting = (uint64_t)web->rules->herds[species].acting[slot];
    Fact rules = {.label = "rules"};
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const Statement *statement = &model->declaration.statements[i];
        const Stated *stated = &model->stated[i];
        if (stated->kind == species && statement->type == STATEMENT_OWN && count + 1 < room) {
            facts[count].label = statement->name;
            print_to(facts[count++].text, sizeof facts->text, "%.4g",
                     web->rules->stores[i].values[slot]);
        } else if (stated->kind == species && statement->type == STATEMENT_RULE &&
                   stated->place < RULES_SHOWN && (acting >> stated->place & 1)) {
            append_to(rules.text, sizeof rules.text, "%s%s", *rules.text ? ", " : "",
                      statement->name);
        }
    }
    if (*rules.text && count < room) {
        facts[count++] = rules;
    }
    return count;
}
