/* From a command line to a setup. Later wins: the defaults, the base scenario, the user's display
 * preferences, the file, and the flags. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "arguments.h"
#include "play/duration.h"
#include "play/setup.h"

/* The result passes setup_check(), but may have no seed yet. */
bool source_read(Setup *setup, const Arguments *arguments, Error *error);

/* Only the preferences and the flags, for a command that takes no SOURCE. */
bool source_adjust(Setup *setup, const Arguments *arguments, Error *error);

/* Draws a seed if none was given. Returns whether it did. */
bool source_seed(Setup *setup);

/* An option's time in steps. `steps` is left as it is if the option was not given. */
bool option_steps(const Arguments *arguments, OptionId option, const Model *model, uint64_t *steps,
                  Error *error);

/* Refuses an output that would overwrite an input or another output. */
bool check_files(const Arguments *arguments, Error *error);

#endif
