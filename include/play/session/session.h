/* A run in progress. */
#ifndef PLAY_SESSION_SESSION_H
#define PLAY_SESSION_SESSION_H

#include "play/script/action.h"
#include "play/session/timeline.h"
#include "stats/census.h"
#include "stats/history.h"

typedef struct Log Log;

/* Since a session opened, across restarts and rewinds. */
typedef struct {
    uint64_t steps;
    uint64_t moments; /* 600ths of a simulated second, which any model's step fills exactly */
    uint32_t jumps;   /* how often the world has been replaced */
    uint32_t worlds;  /* how often by another scenario or a save, or after being played with */
} PlayTotals;

/* Told just before a restart, a scenario or a save replaces a world that was played with. */
typedef struct {
    void (*keep)(void *context); /* may be NULL */
    void *context;
} Keeper;

typedef struct {
    Setup setup; /* as asked for; the world holds what is in force */
    World *world;
    Genome genome; /* of the creatures that are added, if `has_genome` */
    bool has_genome;
    Census census;
    History history;
    Track previous; /* the whole of the run before the last restart; may be empty */
    Timeline timeline;
    bool skips_keyframes; /* it will not be rewound or saved, so it keeps no more keyframes */
    Log *log;             /* told of every action; may be NULL */
    Keeper keeper;
    PlayTotals totals;
    bool altered;         /* the world has been acted on, or comes from a save */
    uint32_t turned_away; /* if the last action was an `add`, those that had no room */
} Session;

/* `setup` must pass setup_check(). */
void session_open(Session *session, const Setup *setup);
void session_close(Session *session); /* also of a zeroed one */

/* Takes over `stepped`, which is its world one step on; with NULL, it takes that step itself. */
void session_step_to(Session *session, World *stepped);

static inline void session_step(Session *session) {
    session_step_to(session, NULL);
}

/* Whether an action bears on the world or its settings, so that a rewind must take it again. */
bool session_journals(const Session *session, const Action *action);

/* A refused action changes nothing. Those that only pass time or change the picture are just
 * logged. */
bool session_act(Session *session, const Action *action, Error *error);

/* Whether the terrain differs from the map that the world began with. */
static inline bool session_is_painted(const Session *session) {
    return session->world->terrain.hash != session->world->map.hash;
}

/* A world that was only watched, and for less than a minute, is not worth an older one's save. */
static inline bool session_was_played_with(const Session *session) {
    return session->altered || world_seconds(session->world) >= 60;
}

/* As far back as it can be rewound. */
Setup session_first_setup(const Session *session);

/* Whether a changed setting is waiting for a restart. */
bool session_waits(const Session *session, uint32_t setting);

/* How much simulated time it has played, in steps or in seconds. */
double session_played(const Session *session, bool in_steps);

/* The steps that going back by `time` would have to take again. */
uint64_t session_rewind_cost(const Session *session, Duration time);

/* For a rewind that costs steps. A copy of the session takes them, and is spoilt by that. What it
 * writes becomes a keyframe of the original, which must then be rewound, at no cost. */
void session_write_past(Session *copy, Duration time, Codec *codec);
void session_read_past(Session *session, Duration time, Codec *codec);

#endif
