/* Says what a session is to do next: by a script, if there is one, and within a limit of time. */
#ifndef PLAY_DIRECTOR_H
#define PLAY_DIRECTOR_H

#include "play/doubts.h"
#include "play/script.h"
#include "play/session/session.h"

/* The time that one `run` command takes. */
typedef struct {
    uint64_t end; /* in the session's totals */
    Condition until;
    double nearest[COMPARISONS_MAX]; /* to each limit so far; NAN if there has been no value */
    bool met[COMPARISONS_MAX];       /* at any step so far */
    bool held;
    bool skips; /* it takes no playback time */
} RunLimit;

RunLimit run_limit_begin(const Session *session, const Action *action);

/* Before each step. */
bool run_limit_goes_on(RunLimit *run_limit, const Session *session);

/* "'until prey < 9' never held; the nearest value was 12". Empty if it did, or there is none. */
RangeText run_limit_shortfall(const RunLimit *run_limit, const Model *model);

#define NO_LIMIT ((Duration){.amount = (double)INFINITY})

typedef struct {
    const Script *script;
    const Overrides *overrides;
    Duration limit;
    bool outlasts_script; /* steps go on after its last line, up to the limit */
    Lines lines;
    RunLimit run_limit;
    bool has_run, has_quit;
    bool time_passed;        /* in a `run`; until then the overrides win */
    uint32_t overrides_left; /* the most that the script's last action can have undone */
    bool restarted, restart_due;
    bool touched;          /* the script has changed the world since its last restart */
    bool settings_checked; /* since the last action */
    uint32_t faults_told;  /* of the world's, since then */
    Doubts doubts;
    bool quiet;    /* doubts are only gathered; otherwise each is also warned of as it arises */
    CapCount caps; /* kept by director_play() */
} Director;

/* The script must have passed script_check(). */
void director_start(Director *director, const Script *script, const Overrides *overrides,
                    Duration limit, bool outlasts_script);

typedef enum { CUE_STEP, CUE_ACTION, CUE_END, CUE_FAILED } Cue;

/* CUE_STEP is given again until the step has been taken. After CUE_FAILED comes the next line. */
Cue director_next(Director *director, const Session *session, Action *action, Error *error);

/* Puts the place of the last action before a message. It is false, like refuse(). */
bool director_blame(const Director *director, Error *error);

/* From 0 to 1. */
double director_progress(const Director *director, const Session *session);

/* Told of each step and each action before it is taken; `action` is NULL for a step. */
typedef struct {
    bool (*before)(void *context, const Action *action, Error *error);
    void *context;
} Observer;

/* For an observer that writes rows: whether the present step is about to be left. Its row is taken
 * then, so that it shows the step's actions. `stepped` starts false, and is kept by this. */
bool leaves_step(const Action *action, bool *stepped);

/* Plays to the end with no picture, as fast as it can, or until the observer fails. It also doubts
 * a cap that was reached, and a setting that never came into force. */
bool director_play(Director *director, Session *session, Observer observer, Error *error);

#endif
