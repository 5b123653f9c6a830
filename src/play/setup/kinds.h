/* The kinds that a settings file declares: each section that has `like`. */
#ifndef PLAY_SETUP_KINDS_H
#define PLAY_SETUP_KINDS_H

#include "play/setup/setup.h"

/* Adds them to the setup's model. */
bool kinds_declare(Setup *setup, const Ini *ini, Error *error);

/* The `like` of an entry's section; NULL if that declares no kind. */
const IniEntry *kinds_like_of(const Ini *ini, const IniEntry *entry);

/* Gives the kind the values that the one it is like has now, except for its looks. */
void kinds_inherit(Setup *setup, const IniEntry *like);

#endif
