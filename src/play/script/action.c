#include "grammar.h"

#include "play/setup/scenario.h"

#include <strings.h>

const Verb verbs[ACTION_TYPES] = {
#define ACTION(id, name, arguments, help, scope, ...) [id] = {name, arguments, help, scope},
#include "play/script/actions.def"
#undef ACTION
};

bool line_is_blank(const char *line) {
    Words words = {.at = line};
    return words_ended(&words);
}

static ActionType take_verb(Words *words) {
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

static bool refuse_command(Words *words, Error *error) {
    static const char *const guesses[][2] = {
        {"help", "on screen ? shows the keys, and 'man termarium-scripts' lists the commands"},
        {"q", "did you mean 'quit'?"},
        {"exit", "did you mean 'quit'?"},
        {"sleep", "did you mean 'hold'?"},
        {"pause", "did you mean 'hold' or 'wait'?"},
        {"save", "no command writes a file, but the key S and 'termarium run --save' do"},
        {"export", "no command writes a file, but the key e and 'termarium run' do"},
    };
    const Suggestion *suggestion = words_suggestion(words);
    for (size_t i = 0; i < COUNT(guesses); i++) {
        if (strcasecmp(suggestion->word, guesses[i][0]) == 0) {
            return refuse_unknown(error, "command", &(Suggestion){.word = suggestion->word},
                                  guesses[i][1]);
        }
    }
    return refuse_unknown(error, "command", suggestion, "'man termarium-scripts' lists them");
}

static bool parse_line(Parser *parser, Action *action) {
    *action = (Action){.type = take_verb(&parser->words), .species = NONE};
    if (action->type == ACTION_TYPES) {
        return refuse_command(&parser->words, parser->error);
    }
    return parse_arguments(parser, action);
}

bool action_parse(Action *action, const char *line, const Setup *setup, const char *folder,
                  Error *error) {
    Parser parser = {.words = {.at = line}, .setup = setup, .folder = folder, .error = error};
    return parse_line(&parser, action);
}

void action_complete(const char *line, const Setup *setup, Buffer *offers) {
    Error unfinished;
    Action action;
    Parser parser = {.words = {.at = line, .offers = offers},
                     .setup = setup,
                     .folder = "",
                     .error = &unfinished};
    parse_line(&parser, &action);
}

bool action_change_setup(const Action *action, Setup *setup, Error *error) {
    if (action->type == ACTION_SCENARIO) {
        scenario_switch(setup, action->scenario);
    } else if (action->type == ACTION_TITLE) {
        print_to(setup->title, sizeof setup->title, "%s", action->text);
    } else if (action->type == ACTION_SEED) {
        setup_seed(setup, action->amount);
    } else if (action->type == ACTION_SET) {
        const uint32_t index = setup_find(setup, action->setting->name, error);
        if (index == NONE) {
            return false;
        }
        setup_store(setup, index, action->value);
    }
    return true;
}

bool action_check_place(const Action *action, const double *settings, Error *error) {
    return !action->placed ||
           (action->x <= settings[WORLD_WIDTH] && action->y <= settings[WORLD_HEIGHT]) ||
           refuse(error, "%s,%s is outside the world, which runs from 0,0 to %s,%s",
                  number_text(action->x).text, number_text(action->y).text,
                  number_text(settings[WORLD_WIDTH]).text,
                  number_text(settings[WORLD_HEIGHT]).text);
}
