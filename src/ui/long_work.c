#include "long_work.h"

#include "sim/foresight.h"

#include <stdlib.h>

enum { QUICK_ANIMALS_MAX = 5000 }; /* whose step is quick even if each sees all the others */

/* Starts the job unless it is under way. True once it is over, with `bytes` for the caller to free.
 */
static bool finish_job(Scene *scene, Task *task, Buffer *bytes) {
    Work *work = &scene->work;
    const bool starts = !work->job.child;
    if (starts) {
        work->started = scene->ui->clock();
        job_start(&work->job, task, scene);
    }
    const bool over = job_wait(&work->job, starts ? (int32_t)(1000 * QUICK_SECONDS) : 0, bytes);
    const uint32_t seconds = over ? 0 : (uint32_t)(scene->ui->clock() - work->started);
    scene->ui->changed |= seconds != work->seconds;
    work->seconds = seconds;
    return over;
}

static Codec reader_of(Buffer bytes) {
    return codec_reader((const uint8_t *)bytes.bytes, bytes.size, SAVE_VERSION);
}

static void step_ahead(void *context, Codec *result) {
    const Scene *scene = context;
    World *world = scene->session->world;
    const double deadline = work_deadline(scene);
    world_step(world);
    bool quick = !ui_is_late(scene->ui, deadline);
    codec_bool(result, &quick);
    world_write(world, &world->settings, result);
    world_transfer_news(world, result);
}

/* Only an action can make a step far slower than the last. */
bool work_step_ready(Scene *scene) {
    Work *work = &scene->work;
    Buffer bytes = {0};
    if (!scene->ui->clock || work->quick_steps ||
        world_animals(scene_world(scene)) <= QUICK_ANIMALS_MAX) {
        return true;
    }
    if (!finish_job(scene, step_ahead, &bytes)) {
        return false;
    }
    Codec result = reader_of(bytes);
    codec_bool(&result, &work->quick_steps);
    work->stepped = world_read(scene_model(scene), &scene_world(scene)->settings, &result);
    if (work->stepped) {
        world_transfer_news(work->stepped, &result);
    }
    free(bytes.bytes);
    return true;
}

void work_step(Scene *scene) {
    Work *work = &scene->work;
    const double deadline = work_deadline(scene);
    session_step_to(scene->session, work->stepped);
    work->quick_steps = work->stepped ? work->quick_steps : !ui_is_late(scene->ui, deadline);
    work->stepped = NULL;
}

static void prepare_action(void *context, Codec *result) {
    const Scene *scene = context;
    if (scene->work.action.type == ACTION_REWIND) {
        session_write_past(scene->session, scene->work.action.rewind, result);
    } else {
        const uint64_t hunter =
            world_next_hunter(scene_world(scene), scene->work.action.target.species);
        codec_u64(result, &(uint64_t){hunter ? hunter : UINT64_MAX}, UINT64_MAX); /* no one's id */
    }
}

/* The past may have held a crowd that is gone, so any rewind that takes steps again may be slow. */
bool work_defers(Scene *scene, Action *action) {
    Work *work = &scene->work;
    const bool slow = action->type == ACTION_REWIND
                          ? session_rewind_cost(scene->session, action->rewind) > 0
                          : action_seeks_hunter(action);
    if (!slow || !scene->ui->clock || work->waiting) {
        return false;
    }
    scene_drop_work(scene);
    work->action = *action;
    work->waiting = true;
    return !work_resume(scene, action);
}

bool work_resume(Scene *scene, Action *action) {
    Work *work = &scene->work;
    Buffer bytes = {0};
    if (!work->waiting || !finish_job(scene, prepare_action, &bytes)) {
        return false;
    }
    work->waiting = false;
    *action = work->action;
    Codec result = reader_of(bytes);
    if (action->type == ACTION_REWIND) {
        session_read_past(scene->session, action->rewind, &result);
    } else {
        codec_u64(&result, &action->target.id, UINT64_MAX);
    }
    free(bytes.bytes);
    return true;
}
