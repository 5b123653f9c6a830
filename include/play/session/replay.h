/* A session's past since its last restart, as a first setup and a script that needs no file. */
#ifndef PLAY_SESSION_REPLAY_H
#define PLAY_SESSION_REPLAY_H

#include "play/session/session.h"

/* A `set` that brought the contents of a file, which its line cannot hold. */
typedef struct {
    uint32_t line;
    Action action;
} Enclosure;

typedef struct {
    Buffer text;
    Enclosure *enclosures;
    uint32_t line_count, enclosure_count;
    Terrain painting; /* that the restart kept; it may have no tiles */
    uint64_t map;     /* the hash of the map under it */
} Replay;

/* Start from a zeroed replay, and call replay_free() either way. One that `waits` keeps the world
 * still at its end. */
bool replay_make(Replay *replay, Setup *first, const Session *saved, bool waits, Error *error);
void replay_free(Replay *replay);

/* action_parse() for one of its lines, counted from 1. */
bool replay_parse(const Replay *replay, uint32_t number, Action *action, const char *line,
                  const Setup *setup, Error *error);

/* session_open(), with the painting if the map is still the one under it. `replay` may be NULL. */
void replay_open(const Replay *replay, Session *session, const Setup *setup);

/* The same without the first keyframe, for a session that is never rewound, saved or plotted. */
void replay_begin(const Replay *replay, Session *session, const Setup *setup);

#endif
