/* The settings file of the world on screen: editing it, and reading it again. */
#ifndef UI_INPUT_WORLD_FILE_H
#define UI_INPUT_WORLD_FILE_H

#include "ui/scene.h"

/* Asks the terminal for the user's editor. A world without a file is first given one. */
void world_file_edit(Scene *scene);

/* Plays the file if it has changed, or tells of its mistake. False if it has not changed. */
bool world_file_reread(Scene *scene);

#endif
