#include "bindings.h"

#include "brush.h"
#include "play/export.h"
#include "ui/charts/chart_cursor.h"
#include "ui/panels/panel.h"
#include "ui/view_actions.h"

enum { SCRUB_WORK_MAX = 200000 }; /* animal-steps; about a fifth of a second */

static void set_display(App *app, uint32_t setting, double value) {
    app_set(app, &display_table.rows[setting], value);
}

static void toggle_pause(App *app, Gesture gesture) {
    (void)gesture;
    app->show.paused = !app->show.paused;
    app->in_prompt_run = false;
}

static void step_once(App *app, Gesture gesture) {
    (void)gesture;
    app->show.paused = true;
    app_step(app);
    direct(app);
}

/* Exactly a second for each press, unless that is slow and a keyframe lies only a little further
 * back. So a key that is held down goes back ever faster, and the picture keeps moving. */
static uint64_t steps_to_go_back(const App *app) {
    const World *world = app_world(app);
    const uint64_t steps = (uint64_t)app->scrub.waiting * world->model->steps_per_second;
    const uint64_t replayed = session_rewind_cost(app->session, (Duration){(double)steps, true});
    const bool slow = replayed * world_animals(app_world(app)) > SCRUB_WORK_MAX;
    return slow && replayed <= app->scrub.steps ? steps + replayed : steps;
}

static void step_back(App *app, Gesture gesture) {
    app->scrub.waiting++;
    if (gesture.repeats) {
        return;
    }
    const Action rewind = {.type = ACTION_REWIND, .time = {(double)steps_to_go_back(app), true}};
    const uint64_t step = app_world(app)->step;
    app->show.paused = true;
    if (app_act(app, rewind) && (double)(step - app_world(app)->step) < rewind.time.amount) {
        app_notify(app, "This is as far back as the run goes");
    }
    app->scrub = (Scrub){.steps = app->scrub.steps + step - app_world(app)->step};
    /* A script's next command still comes at its time. */
    RunLimit *run_limit = &app->player->run_limit;
    run_limit->end += run_limit->end > 0 ? step - app_world(app)->step : 0;
}

static void open_prompt(App *app, Gesture gesture) {
    (void)gesture;
    editor_start(&app->prompt.editor, "");
}

static void save(App *app, Gesture gesture) {
    (void)gesture;
    Exported name;
    Error error;
    if (export_save(app->session, &name, &error)) {
        app_notify(app, "Saved as %s; 'termarium %s' opens it", name.text, name.text);
    } else {
        app_notify(app, "%s", error.text);
    }
}

/* To the next power of two. */
static void change_speed(App *app, Gesture gesture) {
    const Setting *row = &display_table.rows[DISPLAY_SPEED];
    const double octave = log2(app_display(app, DISPLAY_SPEED));
    const bool slower = gesture.key == '-' || gesture.key == '_';
    const double speed = exp2(slower ? ceil(octave) - 1 : floor(octave) + 1);
    set_display(app, DISPLAY_SPEED, CLAMP(speed, row->min, row->max));
    app->pace = (Pace){0};
    if (app->show.paused) {
        app_notify(app, "Speed %s×", number_text(app_display(app, DISPLAY_SPEED)).text);
    }
}

static void restart(App *app, Gesture gesture) {
    app_act(app, gesture.key == 'R' ? (Action){.type = ACTION_SEED, .amount = fresh_seed()}
                                    : (Action){.type = ACTION_RESTART});
}

static void toggle_edges(App *app, Gesture gesture) {
    (void)gesture;
    app_set(app, &app_model(app)->settings.rows[WORLD_EDGES],
            app_world(app)->space.edges == EDGES_WRAP ? EDGES_WALLS : EDGES_WRAP);
}

static void toggle_panel(App *app, Gesture gesture) {
    for (const Panel *const *panel = panels; *panel; panel++) {
        if ((*panel)->key == gesture.key) {
            app_open(app, app->panel == *panel ? NULL : *panel);
        }
    }
}

static bool field_is_hidden(const App *app) {
    return app->panel && app->layout.panel.width == app->layout.header.width;
}

static void choose_brush(App *app, Gesture gesture) {
    const BrushKey brush = (BrushKey)(gesture.key - '1');
    if (brush_name(app, brush)) {
        if (brush == BRUSH_FIRST && app->brush == brush && app->cursor_shown &&
            app->session->has_genome) {
            app_act(app, (Action){.type = ACTION_GENOME, .off = true});
            app_notify(app, "The creature brush paints random creatures again");
        }
        if (field_is_hidden(app)) {
            app_open(app, NULL);
        }
        app->brush = brush;
        app->cursor_shown = true;
    } else {
        app_notify(app, "This model has no second species");
    }
}

static void move_cursor(App *app, Gesture gesture) {
    const uint32_t key = gesture.key;
    cursor_move(app, (key == PRESS_RIGHT || key == 'l') - (key == PRESS_LEFT || key == 'h'),
                (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k'));
}

static void inspect_here(App *app, Gesture gesture) {
    if (!gesture_is_mouse(gesture) || cursor_follow_mouse(app, gesture)) {
        inspect(app, world_nearest(app_world(app), app->cursor, NONE));
    }
}

static void inspect_next(App *app, Gesture gesture) {
    inspect(app, world_next(app_world(app), app->inspected, gesture.key == PRESS_BACK_TAB));
}

static void use_brush(App *app, Gesture gesture) {
    if (field_is_hidden(app) || (gesture_is_mouse(gesture) && reading_follow_mouse(app, gesture))) {
        return;
    }
    if (gesture.key == PRESS_ENTER) {
        brush_use(app);
    } else if (app->panel == inspector_for(app)) {
        inspect_here(app, gesture);
    } else {
        brush_paint(app, gesture);
    }
}

static void toggle_follow(App *app, Gesture gesture) {
    if (!world_find(app_world(app), app->inspected).animal) {
        inspect_here(app, gesture);
        app_open(app, app->panel == &portrait_panel ? NULL : app->panel);
    }
    if (app->following) {
        app->following = false;
    } else {
        follow(app, world_find(app_world(app), app->inspected));
    }
}

static void change_zoom(App *app, Gesture gesture) {
    static const double levels[] = {1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, ZOOM_MAX};
    if (gesture_is_mouse(gesture) && !cursor_follow_mouse(app, gesture)) {
        return;
    }
    const bool closer = gesture.key == 'z' || gesture.key == WHEEL_UP;
    double zoom = closer ? ZOOM_MAX : 1;
    for (size_t i = 0; i < COUNT(levels); i++) {
        if (closer && levels[i] > app->camera.zoom) {
            zoom = MIN(zoom, levels[i]);
        } else if (!closer && levels[i] < app->camera.zoom) {
            zoom = levels[i];
        }
    }
    const Viewport viewport = app_viewport(app);
    camera_zoom(&app->camera, &viewport, zoom, app->cursor);
}

static void next_chart(App *app, Gesture gesture) {
    (void)gesture;
    set_display(app, DISPLAY_CHART, fmod(app_display(app, DISPLAY_CHART) + 1, CHARTS));
}

static void show_large_chart(App *app) {
    if (app_display(app, DISPLAY_CHART) == CHART_SPARKLINE) {
        set_display(app, DISPLAY_CHART, CHART_LARGE);
    }
}

static void move_along_chart(App *app, Gesture gesture) {
    const uint32_t traits = app_model(app)->trait_count;
    const bool onwards = gesture.key == ']' || gesture.key == '}';
    if (app_display(app, DISPLAY_CHART) == CHART_TRAITS) {
        app->trait = (app->trait + (onwards ? 1 : traits - 1)) % traits;
    } else {
        show_large_chart(app);
        reading_move(app, onwards ? 1 : -1, gesture.key == '{' || gesture.key == '}');
    }
}

static void toggle_food(App *app, Gesture gesture) {
    (void)gesture;
    const bool on = app_display(app, DISPLAY_FOOD) == 0;
    show_large_chart(app);
    set_display(app, DISPLAY_FOOD, on);
    app_notify(app, "The large charts %s the %s", on ? "show" : "hide",
               app_model(app)->foods[0].plural);
}

/* The creature that is picked, or else the run. */
static void export_files(App *app, Gesture gesture) {
    const Animal *animal = world_find(app_world(app), app->inspected).animal;
    Exported names;
    Error error;
    if (animal && app_model(app)->genetics) {
        const CreatureInfo creature = creature_info(app_world(app), animal);
        handle_creature_keys(app, &creature, gesture);
    } else if (export_run(app->session, &names, &error)) {
        app_notify(app, "Wrote %s", names.text);
    } else {
        app_notify(app, "%s", error.text);
    }
}

static void next_glyphs(App *app, Gesture gesture) {
    (void)gesture;
    static const Glyphs showing[] = {
        [REPERTOIRE_UNICODE] = GLYPHS_UNICODE,
        [REPERTOIRE_NARROW] = GLYPHS_NARROW,
        [REPERTOIRE_CONSOLE] = GLYPHS_AUTO, /* no set that can be chosen is the console's own */
        [REPERTOIRE_ASCII] = GLYPHS_ASCII,
    };
    const Look look = look_choose(&app->session->setup, app->show.abilities);
    const Glyphs now = look.dots ? GLYPHS_BRAILLE : showing[look.repertoire];
    const Glyphs next = now == GLYPHS_ASCII ? GLYPHS_UNICODE : now + 1;
    set_display(app, DISPLAY_GLYPHS, next);
    app_notify(app, "Glyphs: %s", display_table.rows[DISPLAY_GLYPHS].choices[next]);
}

static void toggle_trails(App *app, Gesture gesture) {
    (void)gesture;
    const bool on = app_display(app, DISPLAY_TRAILS) == 0;
    set_display(app, DISPLAY_TRAILS, on);
    app_notify(app, "Trails %s", switch_names[on]);
}

/* One layer at a time: the panel, a hold, the cursor and the chosen animal, then the zoom. */
static void back_out(App *app, Gesture gesture) {
    (void)gesture;
    if (app->panel) {
        const Panel *behind = app->panel == &portrait_panel ? app->panel_before : NULL;
        app->inspected = app->following ? app->inspected : 0;
        app_open(app, behind == &gallery_panel ? behind : NULL);
    } else if (app->hold > 0) {
        app->hold = app->owed = 0;
    } else if (app->cursor_shown || app->inspected || app->reading.shown) {
        app->cursor_shown = app->following = app->reading.shown = false;
        app->inspected = 0;
    } else {
        app->camera.zoom = 1;
    }
}

static void quit(App *app, Gesture gesture) {
    (void)gesture;
    app->show.finished = true;
}

// clang-format off
#define KEYS(...) .keys = {__VA_ARGS__}
#define HINT(rank, text) .hint_rank = (rank), .hint = (text)

const Binding bindings[] = {
    {"Space", "pause or go on", toggle_pause, KEYS(' '), HINT(1, "space pause")},
    {".", "take one step", step_once, KEYS('.')},
    {",", "go back one second", step_back, KEYS(','), HINT(13, ", rewind")},
    {"+ -", "faster, slower", change_speed, KEYS('+', '=', '-', '_'), HINT(2, "+/- speed")},
    {"r R", "restart; with a new seed", restart, KEYS('r', 'R'), HINT(4, "r restart")},
    {"n", "choose a scenario", toggle_panel, KEYS('n'), HINT(5, "n scenario")},
    {"w", "wrap or walls", toggle_edges, KEYS('w'), HINT(8, "w walls")},
    {"s", "settings", toggle_panel, KEYS('s'), HINT(6, "s settings")},
    {"c", "next chart", next_chart, KEYS('c'), HINT(7, "c chart")},
    {"[ ] { }", "chart cursor; next trait", move_along_chart, KEYS('[', ']', '{', '}')},
    {"F", "food on the chart", toggle_food, KEYS('F')},
    {"g", "next glyph set", next_glyphs, KEYS('g')},
    {"t", "trails", toggle_trails, KEYS('t'), HINT(12, "t trails")},
    {"1 2 3 4", "choose the brush", choose_brush, KEYS('1', '2', '3', '4'),
     HINT(9, "1-4 brush")},
    {"←↑↓→ hjkl", "move the cursor", move_cursor,
     KEYS(PRESS_LEFT, PRESS_UP, PRESS_DOWN, PRESS_RIGHT, 'h', 'j', 'k', 'l')},
    {"Enter", "use the brush (click, drag)", use_brush, KEYS(PRESS_ENTER, MOUSE_CLICK, MOUSE_DRAG)},
    {"i", "inspect (right click)", inspect_here, KEYS('i', MOUSE_OTHER_CLICK),
     HINT(10, "i inspect")},
    {"Tab", "inspect the next animal", inspect_next, KEYS(PRESS_TAB, PRESS_BACK_TAB)},
    {"f", "follow it", toggle_follow, KEYS('f')},
    {"z Z", "zoom in, out (wheel)", change_zoom, KEYS('z', 'Z', WHEEL_UP, WHEEL_DOWN),
     HINT(11, "z/Z zoom")},
    {"v", "gallery (lajfi)", toggle_panel, KEYS('v'), HINT(3, "v gallery"),
     .needs_genetics = true},
    {"S", "save", save, KEYS('S')},
    {":", "type a command", open_prompt, KEYS(':'), HINT(14, ": command")},
    {"e", "export run or creature", export_files, KEYS('e')},
    {"?", "this help", toggle_panel, KEYS('?')},
    {"Esc", "close, or zoom right out", back_out, KEYS(PRESS_ESCAPE)},
    {"q", "quit", quit, KEYS('q', 'Q')},
};
// clang-format on

const uint32_t binding_count = COUNT(bindings);
