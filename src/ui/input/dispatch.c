/* Who gets a gesture: the prompt, a script that waits, the open panel, or else a binding. */
#include "bindings.h"
#include "ui/panels/panel.h"
#include "ui/view_actions.h"
#include "unbound_key.h"
#include "view_log.h"

static const Binding *binding_for(uint32_t key) {
    for (size_t i = 0; i < binding_count; i++) {
        for (size_t k = 0; k < BINDING_KEYS && bindings[i].keys[k]; k++) {
            if (bindings[i].keys[k] == key) {
                return &bindings[i];
            }
        }
    }
    return NULL;
}

/* Any key ends a `wait`, and does nothing else, unless it quits. */
static bool end_wait(App *app, Gesture gesture) {
    const Binding *binding = binding_for(gesture.key);
    if (!app->waiting || gesture_is_mouse(gesture) || (binding && binding->keys[0] == 'q')) {
        return false;
    }
    app->waiting = app->show.paused = false;
    direct(app);
    return true;
}

static void dispatch(App *app, Gesture gesture) {
    if (gesture.key == MOUSE_CLICK) {
        app->painted_x = -1;
    }
    const Panel *panel = app->layout.too_small ? NULL : app->panel;
    const bool for_panel =
        !gesture_is_mouse(gesture) || gesture.key == MOUSE_DRAG || is_over_panel(app, gesture);
    if (panel && panel->handle && for_panel && panel->handle(app, gesture)) {
        return;
    }
    const Binding *binding = gesture.pasted ? NULL : binding_for(gesture.key);
    if (binding && !binding_applies(binding, app)) {
        app_notify(app,
                   "These animals have no bodies to show; n, then lajfi, has creatures that do");
    } else if (binding) {
        binding->perform(app, gesture);
    } else if (!gesture.pasted) {
        char hint[LINE_TEXT];
        unbound_key_hint(gesture.key, "? shows the keys", hint, sizeof hint);
        app_notify(app, "%s", hint);
    }
}

void app_handle(App *app, Gesture gesture) {
    Editor *prompt = &app->prompt.editor;
    prompt->active &= !app->layout.too_small;
    if (gesture.pasted && !app->editor.active && !prompt->active) {
        return;
    }
    *app->notice = '\0';
    app->show.changed = true;
    if (prompt->active) {
        prompt_handle(app, gesture);
        return;
    }
    gesture.key = plain_key(gesture.key);
    if (gesture.key != ',') {
        app->scrub = (Scrub){0};
    }
    if (!end_wait(app, gesture)) {
        const View before = view_of(app);
        dispatch(app, gesture);
        log_view(app, before);
    }
}
