#include "view_log.h"

#include "ui/panels/panel.h"

View view_of(const App *app) {
    return (View){app->camera, app->inspected, app->following, app->panel};
}

static void log_command(App *app, Action action) {
    Error never;
    action.species = NONE;
    session_act(app->session, &action, &never);
}

void log_view(App *app, View before) {
    const Space *space = &app_world(app)->space;
    const Camera *camera = &app->camera;
    const bool picked = app->inspected != before.inspected;
    const double id = (double)app->inspected;
    if (!app->session->log) {
        return;
    }
    if (app->following != before.following || (picked && app->following)) {
        log_command(app, (Action){.type = ACTION_FOLLOW,
                                  .off = !app->following,
                                  .amount = app->following ? id : 0});
    }
    const bool roaming = !app->following && camera->zoom > 1;
    const bool moved =
        camera->centre.x != before.camera.centre.x || camera->centre.y != before.camera.centre.y;
    if (camera->zoom != before.camera.zoom || (roaming && moved)) {
        log_command(app, (Action){.type = ACTION_ZOOM,
                                  .amount = camera->zoom,
                                  .placed = roaming,
                                  .x = floor(space_x(space, camera->centre) * 100) / 100,
                                  .y = floor(space_y(space, camera->centre) * 100) / 100});
    }
    PanelName name = PANEL_NONE;
    while (name < PANEL_INSPECTOR && panel_named(app, name) != app->panel) {
        name++;
    }
    if (name == PANEL_INSPECTOR && (picked || app->panel != before.panel)) {
        log_command(app, (Action){.type = ACTION_INSPECT, .amount = id});
    } else if (app->panel != before.panel) {
        log_command(app, (Action){.type = ACTION_SHOW, .amount = name});
    }
}
