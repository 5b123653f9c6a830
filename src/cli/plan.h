/* From a command line to a run that is ready to start, with all its input checked. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "arguments.h"
#include "play/director.h"
#include "play/session/autosave.h"

/* Start from a zeroed one. */
typedef struct {
    Setup source;
    Setup opening; /* the same, with the script's opening */
    Setup setup;   /* the same, with the overrides; it may have no seed yet */
    Overrides overrides;
    Script script;
    Replay replay;   /* that the script is, with --replay */
    Session session; /* open from the start if the run goes on from a save */
    bool resumed;
    Autosave autosave;
    Director director;
    bool tells_seed;        /* a seed that is drawn is reported, as no screen will show it */
    bool kept;              /* the world, as it was left, is in an automatic save */
    char sequel[NAME_TEXT]; /* a command that the menu has asked for next; may be empty */
} Plan;

/* Call plan_close() either way. */
bool plan_read(Plan *plan, const Arguments *arguments, Error *error);
void plan_close(Plan *plan);

/* For a command that writes a table: the run must end, and keep to one model. */
bool plan_check_table(const Plan *plan, const Arguments *arguments, Error *error);

Session *plan_start(Plan *plan);

/* An option's time. `time` is left as it is if the option was not given. */
bool option_time(const Plan *plan, const Arguments *arguments, OptionId option, Duration *time,
                 Error *error);

#endif
