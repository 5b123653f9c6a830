/* What each row of keys.def does. */
#ifndef UI_INPUT_BINDINGS_H
#define UI_INPUT_BINDINGS_H

#include "ui/state.h"

/* False if the gesture means nothing. */
bool bindings_perform(App *app, Gesture gesture);

#endif
