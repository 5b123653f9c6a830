/* Setups from INI files: the built-in scenarios, and the files that users write. */
#ifndef PLAY_SETUP_SCENARIO_H
#define PLAY_SETUP_SCENARIO_H

#include "formats/builtin.h"
#include "play/setup/setup.h"

#define DEFAULT_SCENARIO (&builtin_scenarios[0])

/* NULL, with a message, if none has this name. */
const Input *scenario_find(const char *name, Error *error);

void scenario_open(Setup *setup, const Input *scenario);

/* What a [scenario] section says for a list of worlds. */
typedef struct {
    char title[TITLE_TEXT];
    char description[2 * TITLE_TEXT];
    char group[NAME_TEXT];
    double rank; /* the lowest is listed first, and brings its group with it */
} ScenarioCard;

ScenarioCard scenario_card(const Input *scenario);
ScenarioCard scenario_card_of(const Ini *ini);

/* Sets what the old and the new scenario name, and keeps the user's other changes. */
void scenario_switch(Setup *setup, const Input *scenario);

/* What `setup` was before the user changed anything. */
Setup scenario_baseline(const Setup *setup);

/* A user's file in two stages, so that display preferences can go between: its `base` or `model`,
 * and then its own values. */
bool scenario_read_base(Setup *setup, const Ini *ini, Error *error);
bool scenario_read_values(Setup *setup, const Ini *ini, Error *error);

/* As commented INI that loads again. */
void setup_write(const Setup *setup, FILE *file);

/* A file that may hold only [display]. */
bool scenario_read_preferences(Setup *setup, const Ini *ini, Error *error);

#endif
