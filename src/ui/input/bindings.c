#include "dispatch.h"

#include "brush.h"
#include "palette.h"
#include "play/export.h"
#include "screen_commands.h"
#include "ui/field/colouring.h"
#include "ui/key_help.h"
#include "ui/long_work.h"
#include "ui/panels/widgets.h"
#include "ui/playback.h"
#include "world_file.h"

enum { REPLAY_WORK_MAX = 200000 }; /* animal-steps; about a fifth of a second */

static void set_display(Scene *scene, uint32_t setting, double value) {
    scene_set(scene, &display_table.rows[setting], value);
}

static void toggle_pause(App *app, Gesture gesture UNUSED) {
    app->ui.paused = !app->ui.paused;
    app->commands.in_prompt_run = false;
}

/* Presses that have queued up are obeyed together, for as long as other keys can wait. */
static void step_once(App *app, Gesture gesture) {
    app->ui.paused = true;
    app->scene.work.steps_due++;
    if (!gesture.repeats) {
        playback_work(app, work_deadline(&app->scene));
    }
}

/* Exactly a second for each press, unless that is slow and a keyframe lies only a little further
 * back. So a key that is held down goes back ever faster, and the picture keeps moving. */
static uint64_t steps_to_go_back(const App *app) {
    const Scene *scene = &app->scene;
    const World *world = scene_world(scene);
    const uint64_t steps = (uint64_t)app->rewinds.waiting * world->model->steps_per_second;
    const uint64_t replayed = session_rewind_cost(scene->session, (Duration){(double)steps, true});
    const bool slow = replayed * world_animals(scene_world(scene)) > REPLAY_WORK_MAX;
    return slow && replayed <= app->rewinds.steps ? steps + replayed : steps;
}

static void step_back(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    app->rewinds.waiting++;
    if (gesture.repeats) {
        return;
    }
    const Action rewind = {.type = ACTION_REWIND, .rewind = {(double)steps_to_go_back(app), true}};
    const uint64_t step = scene_world(scene)->step;
    app->ui.paused = true;
    Error error;
    if (!playback_try_by_hand(app, &rewind, &error)) {
        scene_notify(scene, "%s", error.text);
    } else if (!scene->work.waiting &&
               (double)(step - scene_world(scene)->step) < rewind.rewind.amount) {
        scene_notify(scene, "This is as far back as the run goes");
    }
    app->rewinds = (RewindPresses){
        .steps = app->rewinds.steps + (scene->work.waiting ? (uint64_t)rewind.rewind.amount
                                                           : step - scene_world(scene)->step)};
}

static void open_prompt(App *app, Gesture gesture UNUSED) {
    editor_start(&app->prompt.editor, "");
}

static void save(App *app, Gesture gesture UNUSED) {
    save_and_tell(&app->scene, "");
}

/* To the next power of two. */
static void change_speed(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const Setting *row = &display_table.rows[DISPLAY_SPEED];
    const double octave = log2(scene_display(scene, DISPLAY_SPEED));
    const bool slower = gesture.key == '-' || gesture.key == '_';
    const double speed = exp2(slower ? ceil(octave) - 1 : floor(octave) + 1);
    set_display(scene, DISPLAY_SPEED, CLAMP(speed, row->min, row->max));
    scene->playback.pace = (Pace){0};
    if (app->ui.paused) {
        scene_notify(scene, "Speed %s×", number_text(scene_display(scene, DISPLAY_SPEED)).text);
    }
}

static void edit_world(App *app, Gesture gesture UNUSED) {
    world_file_edit(&app->scene);
}

static void restart(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    if (gesture.key == 'r' && world_file_reread(scene)) {
        return;
    }
    const bool painted = session_is_painted(scene->session);
    const Action action = gesture.key == 'R'
                              ? (Action){.type = ACTION_SEED, .seed = (uint64_t)fresh_seed()}
                              : (Action){.type = ACTION_RESTART, .keeps_painting = painted};
    if (scene_act(scene, action) && session_is_painted(scene->session)) {
        scene_notify(scene, "The painting is kept; :restart clears it");
    }
}

static void toggle_edges(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    scene_set(scene, &scene_model(scene)->settings.rows[WORLD_EDGES],
              scene_world(scene)->space.edges == EDGES_WRAP ? EDGES_WALLS : EDGES_WRAP);
}

static void toggle_panel(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const PanelName panel = panel_for_key(gesture.key);
    scene_show_panel(scene, app->scene.focus.panel == panel ? PANEL_NONE : panel);
}

static void toggle_builder(App *app, Gesture gesture) {
    if (!scene_model(&app->scene)->engine->web && app->scene.focus.panel != PANEL_BUILDER) {
        scene_notify(&app->scene, NOTHING_TO_BUILD);
        return;
    }
    brush_put_away(&app->scene);
    toggle_panel(app, gesture);
}

static bool field_is_hidden(const Scene *scene) {
    return scene->layout.panel.width == scene->layout.width;
}

static void choose_brush(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const Model *model = scene_model(scene);
    const Focus *focus = &scene->focus;
    const uint32_t brush =
        gesture.key == '0' ? brush_after(model, focus->brush) : gesture.key - '1';
    if (brush >= model->brush_count || model->brushes[brush].type == BRUSH_NONE) {
        scene_notify(scene, brush == 2 ? "This model has no second species"
                                       : "This world has no such brush; p shows them all");
        return;
    }
    if (model->brushes[brush].type == BRUSH_ADD && focus->brush == brush && focus->cursor_shown &&
        scene->session->has_genome) {
        scene_act(scene, (Action){.type = ACTION_GENOME, .genome.random = true});
        scene_notify(scene, "The creature brush paints random creatures again");
    }
    brush_choose(scene, brush);
}

/* It starts with a layer, or else water, or in a world without terrain with its animals. */
static void next_brush(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    const Model *model = scene_model(scene);
    uint32_t first = model->map ? model->brush_count - TERRAINS : 1;
    for (uint32_t i = model->brush_count; i-- > 0;) {
        first = model->brushes[i].type == BRUSH_LAYER ? i : first;
    }
    brush_choose(scene, scene_is_painting(scene) ? brush_after(model, scene->focus.brush) : first);
}

static void move_cursor(App *app, Gesture gesture) {
    cursor_move(&app->scene, gesture_arrow(gesture).x, gesture_arrow(gesture).y);
}

/* `type` is ACTION_INSPECT or ACTION_FOLLOW. */
static void pick(Scene *scene, ActionType type, const Animal *animal) {
    if (scene_act(scene, action_pick(type, animal ? animal->item.id : 0)) &&
        type == ACTION_FOLLOW) {
        brush_put_away(scene); /* its cursor would be hidden */
    }
}

static void stop(Scene *scene, ActionType type) {
    scene_act(scene, (Action){.type = type, .target = {.by = TARGET_OFF, .species = NONE}});
}

static void inspect_here(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    if (!gesture_is_mouse(gesture) || cursor_follow_mouse(scene, gesture)) {
        pick(scene, ACTION_INSPECT,
             world_nearest(scene_world(scene), scene->focus.cursor, NONE).animal);
    }
}

static void inspect_next(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const bool only_following =
        scene->focus.following && scene->focus.panel == PANEL_NONE && !scene_model(scene)->genetics;
    pick(scene, only_following ? ACTION_FOLLOW : ACTION_INSPECT,
         next_young_adult(scene_world(scene), scene->focus.inspected,
                          gesture.key == PRESS_BACK_TAB));
}

static void click_in_field(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const bool inspects = gesture.key == MOUSE_CLICK && !scene_is_painting(scene) &&
                          cursor_follow_mouse(scene, gesture);
    const Animal *animal = inspects ? sightings_pick(&app->sightings, scene, gesture) : NULL;
    if (animal) {
        pick(scene, ACTION_INSPECT, animal);
    } else {
        brush_paint(scene, &app->painted, gesture);
    }
}

static void use_brush(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const ChartView charts = app_chart_view(app);
    const bool free_mouse =
        gesture_is_mouse(gesture) && !is_over_panel(scene, gesture) && app->painted.x < 0;
    const uint32_t swatch = free_mouse ? palette_brush_at(scene, gesture.x, gesture.y) : NONE;
    if (swatch != NONE) {
        brush_choose(scene, swatch);
    } else if (field_is_hidden(scene) ||
               (free_mouse && charts_point_at(&app->charts, &charts, gesture.x, gesture.y))) {
        return;
    } else if (gesture.key != PRESS_ENTER) {
        click_in_field(app, gesture);
    } else if (scene->focus.cursor_shown && !scene->focus.following) {
        brush_use(scene);
    } else {
        scene_notify(scene, "Press p for a brush, and Enter paints with it");
    }
}

/* The inspector gives way to a line, and the portrait is closed if it would hide the creature. */
static void toggle_follow(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    if (scene->focus.following) {
        stop(scene, ACTION_FOLLOW);
        return;
    }
    const AnimalRef chosen = world_find(scene_world(scene), scene->focus.inspected);
    pick(scene, ACTION_FOLLOW,
         chosen.animal ? chosen.animal
                       : world_nearest(scene_world(scene), scene->focus.cursor, NONE).animal);
    if (scene->focus.panel == PANEL_INSPECTOR ||
        (scene->focus.panel == PANEL_PORTRAIT &&
         (!chosen.animal || scene->layout.stage.width > scene->layout.panel.x))) {
        stop(scene, ACTION_INSPECT);
    }
}

static void change_zoom(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    static const double levels[] = {1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, ZOOM_MAX};
    if (gesture_is_mouse(gesture) && !cursor_follow_mouse(scene, gesture)) {
        return;
    }
    const bool closer = gesture.key == 'z' || gesture.key == WHEEL_UP;
    double zoom = closer ? ZOOM_MAX : 1;
    for (size_t i = 0; i < COUNT(levels); i++) {
        if (closer && levels[i] > scene->focus.camera.zoom) {
            zoom = MIN(zoom, levels[i]);
        } else if (!closer && levels[i] < scene->focus.camera.zoom) {
            zoom = levels[i];
        }
    }
    const Viewport viewport = scene_viewport(scene);
    Camera camera = scene->focus.camera;
    camera_zoom(&camera, &viewport, zoom, scene->focus.cursor);
    move_camera(scene, camera, !scene->focus.following && zoom > 1);
}

static void next_chart(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    set_display(scene, DISPLAY_CHART,
                charts_next(scene_world(scene), (Chart)scene_display(scene, DISPLAY_CHART)));
}

static void show_large_chart(Scene *scene) {
    if (scene_display(scene, DISPLAY_CHART) == CHART_SPARKLINE) {
        set_display(scene, DISPLAY_CHART, CHART_LARGE);
    }
}

static void move_along_chart(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    show_large_chart(scene);
    const ChartView charts = app_chart_view(app);
    charts_move(&app->charts, &charts, gesture.key == ']' || gesture.key == '}' ? 1 : -1,
                gesture.key == '{' || gesture.key == '}');
}

static void toggle_food(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    const bool on = scene_display(scene, DISPLAY_FOOD) == 0;
    show_large_chart(scene);
    set_display(scene, DISPLAY_FOOD, on);
    scene_notify(scene, "The large charts %s the %s", on ? "show" : "hide",
                 scene_model(scene)->food_count == 1 ? scene_model(scene)->foods[0].plural
                                                     : "food");
}

/* The creature that is picked, or else the run. */
static void export_files(App *app, Gesture gesture) {
    Scene *scene = &app->scene;
    const Animal *animal = world_find(scene_world(scene), scene->focus.inspected).animal;
    Exported names;
    Error error;
    if (animal && scene_model(scene)->genetics) {
        const CreatureInfo creature = creature_info(scene_world(scene), animal);
        handle_creature_keys(scene, &creature, gesture);
    } else if (export_run(scene->session, &names, &error)) {
        scene_notify(scene, "Wrote %s", names.text);
    } else {
        scene_notify(scene, "%s", error.text);
    }
}

static void next_glyphs(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    static const Glyphs showing[] = {
        [REPERTOIRE_UNICODE] = GLYPHS_UNICODE,
        [REPERTOIRE_NARROW] = GLYPHS_NARROW,
        [REPERTOIRE_CONSOLE] = GLYPHS_AUTO, /* no set that can be chosen is the console's own */
        [REPERTOIRE_ASCII] = GLYPHS_ASCII,
    };
    const Look look = look_choose(&scene->session->setup, app->ui.abilities);
    const Glyphs now = look.dots ? GLYPHS_BRAILLE : showing[look.repertoire];
    const Glyphs next = now == GLYPHS_ASCII ? GLYPHS_UNICODE : now + 1;
    set_display(scene, DISPLAY_GLYPHS, next);
    scene_notify(scene, "Glyphs: %s", display_table.rows[DISPLAY_GLYPHS].choices[next]);
}

static void toggle_trails(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    const bool on = scene_display(scene, DISPLAY_TRAILS) == 0;
    set_display(scene, DISPLAY_TRAILS, on);
    scene_notify(scene, "Trails %s", switch_names[on]);
}

static void next_colouring(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    const Setting *row = &display_table.rows[DISPLAY_COLOUR_BY];
    uint32_t by = (uint32_t)scene_display(scene, DISPLAY_COLOUR_BY);
    scene->variable = by == COLOUR_BY_VARIABLE ? variable_shown(scene) + 1 : 0;
    if (by != COLOUR_BY_VARIABLE || !variable_name(scene_model(scene), scene->variable)) {
        scene->variable = 0;
        do {
            by = by < row->max ? by + 1 : COLOUR_BY_SPECIES;
        } while (!colouring_applies(scene_world(scene), by));
    }
    set_display(scene, DISPLAY_COLOUR_BY, by);
    scene_notify(scene, "Coloured by %s", colouring_of(scene).name);
}

static void toggle_bare(App *app, Gesture gesture UNUSED) {
    const bool bare = scene_display(&app->scene, DISPLAY_BARE) == 0;
    set_display(&app->scene, DISPLAY_BARE, bare);
    scene_notify(&app->scene, "%s", bare ? "H shows all" : "");
}

/* One layer at a time: the panel, long work, a hold, the cursor and the chosen animal, then the
 * zoom. */
static void back_out(App *app, Gesture gesture UNUSED) {
    Scene *scene = &app->scene;
    Focus *focus = &scene->focus;
    if (focus->panel != PANEL_NONE) {
        const bool from_list =
            focus->panel_before == PANEL_GALLERY || focus->panel_before == PANEL_TREE;
        const bool back = focus->panel == PANEL_PORTRAIT && from_list;
        scene_show_panel(scene, back ? focus->panel_before : PANEL_NONE);
    } else if (scene->work.waiting || scene->work.steps_due > 0) {
        scene_drop_work(scene);
        scene->work.steps_due = 0;
    } else if (scene->playback.hold > 0) {
        scene_end_hold(scene);
    } else if (focus->cursor_shown || focus->inspected || app->charts.cursor_shown) {
        brush_put_away(scene);
        app->charts.cursor_shown = false;
        if (focus->inspected) {
            stop(scene, ACTION_FOLLOW);
        }
    } else if (focus->camera.zoom > 1) {
        move_camera(scene, (Camera){.zoom = 1}, false);
    }
}

static void quit(App *app, Gesture gesture UNUSED) {
    app->ui.finished = true;
}

#define LIST(...)                                                                                  \
    { __VA_ARGS__ }

static const struct {
    void (*perform)(App *app, Gesture gesture);
    uint32_t keys[10];
} bindings[] = {
#define KEY(label, help, function, gestures, ...) {function, LIST gestures},
#include "ui/keys.def"
#undef KEY
};

bool bindings_perform(App *app, Gesture gesture) {
    for (size_t i = 0; i < COUNT(bindings); i++) {
        for (size_t k = 0; k < COUNT(bindings->keys); k++) {
            if (bindings[i].keys[k] != gesture.key) {
                continue;
            }
            if (key_help[i].needs == NEEDS_GENETICS && !scene_model(&app->scene)->genetics) {
                scene_notify(&app->scene, "These animals have no bodies to show; n, then lajfi, "
                                          "has creatures that do");
            } else {
                bindings[i].perform(app, gesture);
            }
            return true;
        }
    }
    return false;
}
