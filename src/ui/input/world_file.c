#include "world_file.h"

#include "play/setup/tidy.h"

bool world_file_reread(Scene *scene) {
    const Setup *setup = &scene->session->setup;
    const uint64_t stamp = setup_stamp(setup);
    Action load = {.type = ACTION_LOAD};
    Error error;
    if (stamp == 0 || stamp == setup->stamp) {
        return false;
    }
    print_to(load.path.text, sizeof load.path.text, "%s", setup->file);
    maps_forget_paths();
    if (scene_try(scene, &load, &error)) {
        scene_notify(scene, "Read %s again", load.path.text);
    } else {
        scene_notify(scene, "%s (E to mend it)", error.text);
        scene->notice.until += 15; /* seconds more, to note the line */
    }
    return true;
}

static void take_up(void *context, const char *problem) {
    Scene *scene = context;
    const char *file = scene->session->setup.file;
    if (world_file_reread(scene)) {
        return;
    }
    if (problem) {
        scene_notify(scene, "%s. Or edit %s elsewhere, and press r", problem, file);
    } else {
        scene_notify(scene, "%s is unchanged", file);
    }
}

void world_file_edit(Scene *scene) {
    Session *session = scene->session;
    Setup *setup = &session->setup;
    const Terrain *painted = session_is_painted(session) ? &session->world->terrain : NULL;
    Error error;
    if ((setup_stamp(setup) == 0 || tidy_owns(setup)) && !tidy_save(setup, painted, &error)) {
        scene_notify(scene, "%s", error.text);
    } else {
        scene->ui->editing = (Editing){setup->file, take_up, scene};
    }
}
