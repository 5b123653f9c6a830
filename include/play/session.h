/* A run in progress. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/action.h"
#include "play/history.h"

typedef struct {
    Setup setup; /* as asked for; the world holds what is in force */
    World *world;
    History history;
    Genome genome; /* of the creatures that are added, if `has_genome` */
    bool has_genome;
    Track previous;       /* the whole of the run before the last restart; may be empty */
    uint64_t steps_taken; /* since the session opened, across restarts */
    uint32_t jumps;       /* how often the world has been replaced */
    uint32_t turned_away; /* animals of the last action for which there was no room */
} Session;

/* `setup` must pass setup_check(). */
void session_open(Session *session, const Setup *setup);
void session_close(Session *session);

void session_step(Session *session);

/* A refused action changes nothing. */
bool session_act(Session *session, const Action *action, Error *error);

/* Whether a changed setting is waiting for a restart. */
bool session_waits(const Session *session, uint32_t setting);

#endif
