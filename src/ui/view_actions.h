/* The screen under direction: of a script, or of a command at the prompt. */
#ifndef UI_VIEW_ACTIONS_H
#define UI_VIEW_ACTIONS_H

#include "state.h"

/* Obeys the script until a step or a hold is due. False if it broke off early, to let keys in. */
bool direct(App *app);

/* The part of an action that is on screen. The session has had it already. */
void direct_picture(App *app, const Action *action);

/* Shows an animal in the inspector, or says that there is none. */
void inspect(App *app, AnimalRef ref);
void follow(App *app, AnimalRef ref);

#endif
