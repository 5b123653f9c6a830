/* The commands that the prompt has and scripts do not. */
#ifndef UI_INPUT_SCREEN_COMMANDS_H
#define UI_INPUT_SCREEN_COMMANDS_H

#include "ui/scene.h"

typedef struct {
    const char *name, *arguments, *help;
    void (*obey)(Scene *scene, const char *argument); /* which may be empty */
} ScreenCommand;

/* The one that a line starts with, or NULL. */
const ScreenCommand *screen_command_named(const char *line);

/* False if the line is none of them. */
bool screen_command_obey(Scene *scene, const char *line);

/* Adds the names that start as `line` does, each with a newline. */
void screen_command_complete(const char *line, Buffer *offers);

/* Writes a save, or the settings if `name` ends in .ini. An empty name is chosen for it. */
void save_and_tell(Scene *scene, const char *name);

#endif
