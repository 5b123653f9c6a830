/* What a command line says about the world. Later wins: the defaults, the base scenario, the user's
 * display preferences, the file, and the flags. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "arguments.h"
#include "play/session/autosave.h"

/* All but the flags. If the source is a save, `saved` is opened too, and --resume takes its `slot`.
 */
bool source_read(Setup *setup, Session *saved, Autosave *slot, const Arguments *arguments,
                 Error *error);

/* Only the preferences and the flags, for a command that takes no SOURCE. */
bool source_adjust(Setup *setup, const Arguments *arguments, Error *error);

/* Draws a seed if none was given. Returns whether it did. */
bool source_seed(Setup *setup);

#endif
