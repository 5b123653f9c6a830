/* What the files that make up a session share. */
#ifndef PLAY_SESSION_SESSION_PARTS_H
#define PLAY_SESSION_SESSION_PARTS_H

#include "play/session/session.h"

enum { MANY_ANIMALS = 1000, SMALL_WORLD_MEMORY = 768 << 10 };

/* session_open() without the first keyframe. */
void begin_session(Session *session, const Setup *setup);

/* An action and a step, without the journal, the history, the log or the totals. A rewind takes
 * them again, so they change nothing that a keyframe lacks, and tell no one. */
bool take_effect(Session *session, const Action *action, Error *error);
void take_step(Session *session, World *stepped); /* as for session_step_to() */

/* For a setup with another model than the session's, which differs only in a name if `renamed`. */
bool change_kinds(Session *session, const Setup *setup, bool renamed, Error *error);

const Model *transfer_model(const Model *model, Codec *codec);

/* The model and its settings as asked for, with the tiles of a map. */
void transfer_settings(Setup *setup, Codec *codec);

/* All that later steps depend on, and the census. `fresh` says that the world is as its settings
 * made it, and need not be written. Reading needs a session with only its setup's model. */
void transfer_state(Session *session, bool fresh, Codec *codec);

/* `fresh` as above. */
void keep_keyframe(Session *session, bool fresh);

/* After an action at `step` that a rewind must take again. */
void note_in_journal(Session *session, const Action *action, uint64_t step);

bool rewind_session(Session *session, const Action *action, Error *error);

#endif
