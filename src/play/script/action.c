#include "grammar.h"

#include "play/setup/scenario.h"
#include "play/setup/templates.h"

#include <string.h>

const Verb verbs[ACTION_TYPES] = {
#define ACTION(id, name, arguments, help, scope, ...) [id] = {name, arguments, help, scope},
#include "play/script/actions.def"
#undef ACTION
};

bool line_is_blank(const char *line) {
    Words words = {.at = line};
    return words_ended(&words);
}

ActionType take_verb(Words *words) {
    ActionType type = 0;
    while (type < ACTION_TYPES && !words_accept(words, verbs[type].name)) {
        type++;
    }
    return type;
}

ActionType action_named(const char *line) {
    Words words = {.at = line};
    return take_verb(&words);
}

static bool declare(const Action *action, Setup *setup, Error *error) {
    const char *name = action->declare.name.text;
    const Template *template = template_find(setup->model, action->declare.like.text);
    return (template ? template_declare(template, setup, name, error)
                     : setup_declare(setup, name, action->declare.like.text, error)) &&
           setup_give_values(setup, name, action->declare.values.text, error);
}

bool action_change_setup(const Action *action, Setup *setup, Error *error) {
    if (action->type == ACTION_SCENARIO) {
        scenario_switch(setup, action->scenario);
    } else if (action->type == ACTION_TITLE) {
        print_to(setup->title, sizeof setup->title, "%s", action->title.text);
    } else if (action->type == ACTION_DECLARE) {
        return declare(action, setup, error);
    } else if (action->type == ACTION_DROP) {
        template_forget_scent(setup, action->dropped.text);
        setup_drop(setup, action->dropped.text);
    } else if (action->type == ACTION_RENAME) {
        return setup_rename(setup, action->rename.from.text, action->rename.to.text, error);
    } else if (action->type == ACTION_WRITE) {
        return setup_write_statement(setup, action->write.section.text, action->write.text.text,
                                     error);
    } else if (action->type == ACTION_ERASE) {
        return setup_erase_statement(setup, action->erase.section.text, action->erase.name.text,
                                     error);
    } else if (action->type == ACTION_SEED) {
        setup_seed(setup, (double)action->seed);
    } else if (action->type == ACTION_SET) {
        const uint32_t index = setup_find(setup, action->set.setting->name, error);
        if (index == NONE) {
            return false;
        }
        setup_store(setup, index, action->set.value);
    }
    return true;
}

bool action_check_place(const Action *action, const double *settings, Error *error) {
    return !action->at.placed ||
           (action->at.x <= settings[WORLD_WIDTH] && action->at.y <= settings[WORLD_HEIGHT]) ||
           refuse(error, "%s,%s is outside the world, which runs from 0,0 to %s,%s",
                  number_text(action->at.x).text, number_text(action->at.y).text,
                  number_text(settings[WORLD_WIDTH]).text,
                  number_text(settings[WORLD_HEIGHT]).text);
}

bool action_check_host(const Setup *setup, Error *error) {
    const Model *model = setup->model;
    if (!model->host) {
        return refuse(error, "the %s model has no disease", model->name);
    }
    return setup->settings.values[model->host] != 0 ||
           refuse(error, "the disease has no host; first: set disease.host %s",
                  model->species[0].name);
}
