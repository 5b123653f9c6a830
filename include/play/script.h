/* A script, checked whole before it is played. */
#ifndef PLAY_SCRIPT_H
#define PLAY_SCRIPT_H

#include "formats/output.h"
#include "play/session/replay.h"

/* A zeroed script is an empty one. */
typedef struct {
    Input input;
    char folder[PATH_TEXT]; /* for the files that it names */
    const Replay *replay;   /* if it is one; otherwise NULL */

    /* What script_check() found. */
    uint32_t opening;      /* the number of lines that have gone into the first setup */
    const Model *model;    /* that of its first `run`, or of its end */
    uint32_t model_change; /* the first later line to choose another model; 0 if there is none */
    double seconds;        /* the most simulated time that it can take */
    double playback;       /* and the most time on screen, in seconds */
    double last_speed;
    Buffer files;      /* the paths that it reads, each followed by a NUL */
    ColumnSet columns; /* that any `run` calls for */
    bool runs, rewinds;
    bool takes_time;  /* a `run` has at least one step */
    bool reseeds;     /* once time has passed, also by loading a save */
    bool loads_first; /* before time has passed */
    Settings last_settings;
} Script;

/* `name` is that of a built-in script, or else a path. */
bool script_open(Script *script, const char *name, Error *error);
void script_of_replay(Script *script, const Replay *replay, const char *name); /* borrows both */
void script_close(Script *script);
void script_note_file(Script *script, const char *path); /* among its `files` */

/* action_parse() for the line of that number. */
bool script_parse(const Script *script, uint32_t number, Action *action, const char *line,
                  const Setup *setup, Error *error);

/* Puts the place of a line before a message. It is false, like refuse(). */
bool script_blame(const Script *script, uint32_t line, Error *error);

/* `setup` is what the script starts from. Unless a `world` is running already, the script's opening
 * goes into it: the settings that it makes before anything happens. `overrides` are checked along
 * with the script, but left out of `setup`. */
bool script_check(Script *script, Setup *setup, const World *world, const Overrides *overrides,
                  Error *error);

#endif
