/* The inspector of a model whose animals have bodies. */
#include "formats/stl.h"
#include "panel.h"

static const Animal *living(const App *app) {
    return world_find(app_world(app), app->portrait.creature.id).animal;
}

static void open_panel(App *app) {
    const Animal *animal = world_find(app_world(app), app->inspected).animal;
    if (animal) {
        app->portrait.creature = creature_info(app_world(app), animal);
    }
}

static Rect draw_facts(const App *app, Canvas *canvas, Rect rect) {
    const CreatureInfo *creature = &app->portrait.creature;
    const Animal *animal = living(app);
    const Style text = ink(canvas, INK_TEXT);
    const Rect title = {rect.x, rect.y - 1, rect.width, 1};
    char words[NAME_TEXT];
    print_to(words, sizeof words, "%s %u", rect.width > 22 ? "generation" : "gen",
             creature->kin.generation);
    text_right(canvas, title, words, ink(canvas, INK_QUIET));
    print_to(words, sizeof words, "%s, %s", creature->parents[0].text, creature->parents[1].text);
    text_put(canvas, labelled(canvas, rect, 0, "parents"),
             creature->kin.parents[0] ? words : "none", text);
    text_print(canvas, labelled(canvas, rect, 1, "children"), text, "%u", creature->kin.children);
    if (!animal) {
        text_put(canvas, rect_line(rect, 2, 0), "It has died.", ink(canvas, INK_ALERT));
        text_put(canvas, rect_line(rect, 3, 0), "Tab picks another.", ink(canvas, INK_QUIET));
    }
    const int32_t lines = rect.height >= 32 ? VITALS + FACTS_MAX : 3;
    if (animal) {
        draw_vitals(app, canvas,
                    (Rect){rect.x, rect.y + 2, rect.width, MIN(lines, rect.height - 2)},
                    (AnimalRef){animal, 0}, creature_style(creature, canvas));
    }
    return rect_below(rect, 2 + MIN(lines, VITALS + 2) + (rect.height > 17));
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    open_panel(app);
    const Rect facts = draw_portrait(&app->portrait, &app->sprites, canvas, inside);
    draw_genes(&app->portrait.creature, canvas, draw_facts(app, canvas, facts));
}

bool handle_creature_keys(App *app, const CreatureInfo *creature, Gesture gesture) {
    if (gesture.key == 'e') {
        char notice[LINE_TEXT];
        export_and_tell(creature, STL_SIZE, notice, sizeof notice);
        app_notify(app, "%s", notice);
    } else if (gesture.key == 'b') {
        app_act(app, (Action){.type = ACTION_GENOME, .genome = creature->genome});
        app_notify(app, "The creature brush now paints copies of %s", creature->name);
        app->brush = BRUSH_FIRST;
        app->cursor_shown = true;
        app_open(app, NULL);
    }
    return gesture.key == 'e' || gesture.key == 'b';
}

static bool handle(App *app, Gesture gesture) {
    if (gesture.key == 'f' && app->layout.stage.width > app->layout.panel.x) {
        app_open(app, NULL); /* it would hide what is being followed */
    }
    return portrait_handle(&app->portrait, gesture) ||
           handle_creature_keys(app, &app->portrait.creature, gesture);
}

const Panel portrait_panel = {
    .title = "Portrait",
    .hints = "tab next|" PORTRAIT_HINTS "|f follow|b brush|v gallery",
    .dock = DOCK_HALF,
    .width = 76,
    .open = open_panel,
    .draw = draw,
    .handle = handle,
};
