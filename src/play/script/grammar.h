/* How the arguments of each command are read and written. */
#ifndef PLAY_SCRIPT_GRAMMAR_H
#define PLAY_SCRIPT_GRAMMAR_H

#include "play/script/action.h"
#include "words.h"

typedef struct {
    Words words;
    const Verb *verb; /* as written, also for a short form */
    const Setup *setup;
    const char *folder; /* as for action_parse() */
    Error *error;
    RangeText doubt;
} Parser;

extern const char *const panel_names[PANEL_NAMES + 1];

/* ACTION_TYPES if the next word is no command. */
ActionType take_verb(Words *words);

/* From after the command's name to the end of the line. */
bool parse_arguments(Parser *parser, Action *action);

#endif
