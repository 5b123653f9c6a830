/* A line of a script, read as an action or completed. */
#include "grammar.h"

#include <string.h>
#include <strings.h>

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
    memset(action, 0, sizeof *action); /* all of the union */
    action->type = take_verb(&parser->words);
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
