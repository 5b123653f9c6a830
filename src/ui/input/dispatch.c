#include "dispatch.h"

#include "screen_commands.h"
#include "ui/key_help.h"
#include "ui/playback.h"

static void obey_line(App *app, const char *line) {
    Scene *scene = &app->scene;
    const uint64_t animals = world_animals(scene_world(scene));
    Action action;
    Error error;
    maps_forget_paths();
    if (!action_parse(&action, line, &scene->session->setup, "", &error) ||
        !playback_try_by_hand(app, &action, &error)) {
        scene_tell_refusal(scene, &error);
    } else if (*action.doubt.text) {
        scene_notify(scene, "%s", action.doubt.text);
    } else if (action.type == ACTION_REMOVE && world_animals(scene_world(scene)) == animals) {
        scene_notify(scene, "That removed none%s",
                     action.remove.by_share ? "; a share is rounded" : "");
    } else if (action.type == ACTION_HOLD) {
        scene_notify(scene, "Holding for %s s; Esc ends it", number_text(action.hold_seconds).text);
    }
}

/* Any key ends a `wait`, and does nothing else, unless it quits. */
static bool end_wait(App *app, Gesture gesture) {
    if (!app->scene.playback.waiting || gesture_is_mouse(gesture) || gesture.key == 'q' ||
        gesture.key == 'Q') {
        return false;
    }
    app->scene.playback.waiting = app->ui.paused = false;
    playback_obey_script(app);
    return true;
}

static void obey_key(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    app->painted.x = gesture.key == MOUSE_CLICK ? -1 : app->painted.x;
    app->rewinds = gesture.key == ',' ? app->rewinds : (RewindPresses){0};
    const bool dragged = gesture.key == MOUSE_DRAG;
    const bool for_panel =
        dragged ? app->painted.x < 0 : !gesture_is_mouse(gesture) || is_over_panel(scene, gesture);
    if (end_wait(app, gesture) || (for_panel && panels_handle(&app->panels, scene, gesture)) ||
        gesture.pasted || bindings_perform(app, gesture)) {
        return;
    }
    char hint[LINE_TEXT];
    unbound_key_hint(gesture.key, "? shows the keys", hint, sizeof hint);
    scene_notify(scene, "%s", hint);
}

void dispatch(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    Editor *prompt = &app->prompt.editor;
    prompt->active &= !scene->layout.too_small;
    if (gesture.pasted && !panels_typing(&app->panels) && !prompt->active) {
        return;
    }
    *scene->notice.text = '\0';
    app->ui.changed = true;
    if (!prompt->active) {
        gesture.key = plain_key(gesture.key);
        obey_key(app, gesture);
    } else if (prompt_handle(&app->prompt, &scene->session->setup, gesture) &&
               !screen_command_obey(scene, prompt->text)) {
        obey_line(app, prompt->text);
    }
}
