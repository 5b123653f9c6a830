/* A step of a crowd, a rewind and the search for a hunter can each take long. Each is then a job,
 * while the world stands as it is and keys are obeyed. Without a clock, as in a recording, nothing
 * is put off. */
#ifndef UI_LONG_WORK_H
#define UI_LONG_WORK_H

#include "scene.h"

#define QUICK_SECONDS 0.1 /* that keys may wait */

/* For work that begins now. */
static inline double work_deadline(const Scene *scene) {
    return scene->ui->clock ? scene->ui->clock() + QUICK_SECONDS : 0;
}

/* Whether work_step() will be quick. Until then, it has to be asked again. */
bool work_step_ready(Scene *scene);
void work_step(Scene *scene);

/* True if the action has to wait, until work_resume() gives it back. Either may fill in its target.
 */
bool work_defers(Scene *scene, Action *action);
bool work_resume(Scene *scene, Action *action);

#endif
