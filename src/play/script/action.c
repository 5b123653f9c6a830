#include "grammar.h"

#include "play/setup/scenario.h"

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

/* Its values are parted by blanks, so a list has none after its commas. */
static bool declare(const Action *action, Setup *setup, Error *error) {
    ActionText values = action->declare.values;
    char *rest = NULL;
    bool valid = setup_declare(setup, action->declare.name.text, action->declare.like.text, error);
    for (char *word = strtok_r(values.text, " \t", &rest); valid && word;
         word = strtok_r(NULL, " \t", &rest)) {
        const char *equals = strchr(word, '=');
        char name[2 * NAME_TEXT];
        Value value;
        if (!equals) {
            return refuse(error, "'%.60s' should be KEY=VALUE, without blanks", word);
        }
        print_to(name, sizeof name, "%s.%.*s", action->declare.name.text, (int)(equals - word),
                 word);
        const uint32_t index = setup_find(setup, name, error);
        valid = index != NONE && value_parse(setup_row(setup, index), equals + 1, &value, error);
        if (valid) {
            setup_store(setup, index, value);
        }
    }
    return valid;
}

bool action_change_setup(const Action *action, Setup *setup, Error *error) {
    if (action->type == ACTION_SCENARIO) {
        scenario_switch(setup, action->scenario);
    } else if (action->type == ACTION_TITLE) {
        print_to(setup->title, sizeof setup->title, "%s", action->title.text);
    } else if (action->type == ACTION_DECLARE) {
        return declare(action, setup, error);
    } else if (action->type == ACTION_DROP) {
        setup_drop(setup, action->dropped.text);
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
