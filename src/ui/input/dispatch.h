/* Who gets a gesture: the prompt, a script that waits, the open panel, or else a binding. */
#ifndef UI_INPUT_DISPATCH_H
#define UI_INPUT_DISPATCH_H

#include "ui/state.h"

void dispatch(App *app, Gesture gesture);

/* What the gesture's row of keys.def does. False if it has none. */
bool bindings_perform(App *app, Gesture gesture);

#endif
