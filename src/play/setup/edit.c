#include "play/setup/edit.h"

#include <string.h>
#include <strings.h>

void setup_change_model(Setup *setup, const Model *model) {
    const Setup old = *setup;
    setup->model = model;
    memset(setup->lines, 0, sizeof setup->lines);
    settings_reset(&model->settings, &setup->settings);
    settings_carry(&model->settings, &setup->settings, &old.model->settings, &old.settings);
    if (!check_colouring(model, setup->colour_variable, &(Error){0})) {
        setup->colour_variable = NULL;
        setup->display[DISPLAY_COLOUR_BY] = COLOUR_BY_SPECIES;
    }
}

/* That of the one that it replaces, or else the end. */
static uint32_t place_for(const Declaration *all, const Statement *statement) {
    for (uint32_t i = 0; i < all->statement_count; i++) {
        const Statement *old = &all->statements[i];
        if (old->section == statement->section && old->name == statement->name &&
            old->type == statement->type) {
            return i;
        }
    }
    return all->statement_count;
}

bool setup_write_statement(Setup *setup, const char *section, const char *text, Error *error) {
    char line[TEXT_LINE_MAX];
    print_to(line, sizeof line, "%s", text);
    char *formula = strchr(line, '=');
    if (formula) {
        *formula++ = '\0';
    }
    char *key = text_trim(line);
    if (!formula || !strpbrk(key, " \t")) {
        return refuse(error, "write slider, let, own, inherit, rule or measure, a name, = and its "
                             "value, as in 'rule shy = turn 5'");
    }
    text_lower(key);
    formula = text_trim(formula);
    Declaration all = setup->model->declaration;
    Statement statement;
    if (!statement_parse(&statement, section, key, formula, error)) {
        return false;
    }
    const uint32_t place = place_for(&all, &statement);
    if (!catalogue_check_statement(setup->model, all.statements, place, &statement, error)) {
        return false;
    }
    all.statements[place] = statement;
    all.statement_count = MAX(all.statement_count, place + 1);
    const Model *model = catalogue_restate(setup->model, all.statements, all.statement_count);
    const uint32_t index = settings_find(&model->settings, statement_setting(&statement).text);
    Value value = {.number = statement.standard};
    if (statement.type != STATEMENT_SLIDER &&
        !value_parse(&model->rows[index], formula, &value, error)) {
        return false;
    }
    setup_change_model(setup, model);
    setup_store(setup, index, value);
    return true;
}

bool setup_erase_statement(Setup *setup, const char *section, const char *name, Error *error) {
    const Model *model = setup->model;
    Suggestion suggestion = {.word = name};
    Statement rest[STATEMENTS_MAX];
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const Statement *statement = &model->declaration.statements[i];
        const char *key = setting_key(&model->rows[model->stated[i].setting]);
        const bool here = strcasecmp(statement->section, section) == 0;
        if (here) {
            suggestion_offer(&suggestion, key);
        }
        if (!here || (strcasecmp(name, key) != 0 && strcasecmp(name, statement->name) != 0)) {
            rest[count++] = *statement;
        }
    }
    if (count == model->declaration.statement_count) {
        return refuse_unknown(error, "declaration", &suggestion,
                              "only what that section declares can be erased");
    }
    setup_change_model(setup, catalogue_restate(model, rest, count));
    return true;
}
