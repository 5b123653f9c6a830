#include "world_file.h"

#include "play/setup/tidy.h"

enum { TIME_TO_NOTE = 15 }; /* more seconds for a notice that names a file or a line */

/* No rewind reaches back past a reading, so what was built goes into a file of its own. */
static void set_aside(Scene *scene, Setup *built, const Terrain *painting) {
    const char *read = built->file;
    char name[NAME_TEXT];
    Error error;
    print_to(name, sizeof name, "%.*s-unsaved", NAME_TEXT - (int)sizeof "-unsaved",
             setup_name(built));
    print_to(built->name, sizeof built->name, "%s", name);
    if (tidy_save(built, painting->tiles ? painting : NULL, &error)) {
        scene_notify(scene, "Read %s again; what you built is in %s", read, built->file);
    } else {
        scene_notify(scene, "Read %s again; what you built is lost: %s", read, error.text);
    }
    scene->notice.until += TIME_TO_NOTE;
}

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
    Setup before = *setup;
    Terrain painting = session_is_painted(scene->session)
                           ? terrain_copy(&scene->session->world->terrain)
                           : (Terrain){0};
    if (!scene_try(scene, &load, &error)) {
        scene_notify(scene, "%s (E to mend it)", error.text);
        scene->notice.until += TIME_TO_NOTE;
    } else if (before.unsaved) {
        set_aside(scene, &before, &painting);
    } else {
        scene_notify(scene, "Read %s again", load.path.text);
    }
    terrain_free(&painting);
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
