/* Time passing on screen, under a script or by itself. */
#ifndef UI_PLAYBACK_H
#define UI_PLAYBACK_H

#include "state.h"

/* Any action of the viewer's, also one that holds, runs or quits. After a rewind, a script's next
 * command still comes at its time. */
bool playback_try_by_hand(App *app, const Action *action, Error *error);

/* Tells the panel, the trails and the feed what actions have done. */
void playback_catch_up(App *app);

void playback_step(App *app);

/* Obeys the script until a step or a hold is due. False if it broke off early, to let keys in. */
bool playback_obey_script(App *app);

void playback_advance(App *app, double seconds, double deadline);

/* Goes on with an action that waits, and with steps that keys have asked for. */
void playback_work(App *app, double deadline);

#endif
