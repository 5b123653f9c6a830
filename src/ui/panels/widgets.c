#include "widgets.h"

#include "formats/stl.h"

enum { LABEL_WIDTH = 10, FACT_LINES_MAX = 4 };

Rect labelled(Canvas *canvas, Rect inside, int32_t line, const char *label) {
    text_put(canvas, rect_line(inside, line, 0), label, ink(canvas, INK_QUIET));
    return rect_line(inside, line, LABEL_WIDTH);
}

bool menu_handle(Menu *menu, int32_t count, Gesture gesture) {
    const int32_t page = MAX(menu->list.height - 1, 1);
    const struct {
        uint32_t key;
        int32_t rows;
    } moves[] = {
        {PRESS_UP, -1},
        {'k', -1},
        {WHEEL_UP, -1},
        {PRESS_DOWN, 1},
        {'j', 1},
        {WHEEL_DOWN, 1},
        {PRESS_PAGE_UP, -page},
        {PRESS_PAGE_DOWN, page},
        {PRESS_HOME, -count},
        {PRESS_END, count},
    };
    for (size_t i = 0; i < COUNT(moves); i++) {
        if (moves[i].key == gesture.key) {
            menu->selected = CLAMP(menu->selected + moves[i].rows, 0, MAX(count - 1, 0));
            return true;
        }
    }
    return false;
}

void menu_scroll(Menu *menu, Rect list, int32_t line, int32_t lines) {
    const int32_t margin = list.height > 4 ? 1 : 0;
    menu->list = list;
    menu->scroll = CLAMP(menu->scroll, line + margin - list.height + 1, line - margin);
    menu->scroll = CLAMP(menu->scroll, 0, MAX(lines - list.height, 0));
    menu->lines = lines;
}

void menu_draw_marks(const Menu *menu, Canvas *canvas) {
    const Rect list = menu->list;
    const int32_t frame = list.x + list.width + 1;
    if (menu->scroll > 0) {
        canvas_put(canvas, frame, list.y, U'▴', ink(canvas, INK_ACCENT));
    }
    if (menu->scroll + list.height < menu->lines) {
        canvas_put(canvas, frame, list.y + list.height - 1, U'▾', ink(canvas, INK_ACCENT));
    }
}

void draw_gauge(Canvas *canvas, Rect rect, double share, Style style) {
    canvas_fill(canvas, rect, U'─', ink(canvas, INK_FAINT));
    rect.width = (int32_t)lround(CLAMP(share, 0, 1) * rect.width);
    canvas_fill(canvas, rect, U'━', style);
}

/* A variable's name may be longer than the other labels. */
static int32_t fact_indent(const Fact *fact, int32_t width) {
    return MAX(MIN(text_width(fact->label) + 1, width - LABEL_WIDTH), LABEL_WIDTH);
}

int32_t fact_lines(const Fact *fact, int32_t width) {
    return MAX(text_lines(fact->text, width - fact_indent(fact, width), FACT_LINES_MAX), 1);
}

void draw_vitals(const World *world, Canvas *canvas, Rect rect, AnimalRef ref, Style colour) {
    const Model *model = world->model;
    const Animal *animal = ref.animal;
    const Style text = ink(canvas, INK_TEXT);
    const double energy = energy_amount(animal->energy);
    text_put(canvas, labelled(canvas, rect, 0, "doing"),
             model->engine->activities[animal->activity], ink(canvas, INK_STRONG));
    draw_gauge(canvas,
               text_print(canvas, labelled(canvas, rect, 1, "energy"), text, "%-5.0f", energy),
               energy / MAX(world->settings.values[model->species[ref.species].full], 1), colour);
    text_print(canvas, labelled(canvas, rect, 2, "age"), text, "%.1f s",
               (double)animal->age / model->steps_per_second);
    text_print(canvas, labelled(canvas, rect, 3, "heading"), text, "%d°",
               heading_degrees(animal->velocity));
    text_print(canvas, labelled(canvas, rect, 4, "moving"), text, "%.1f units/s",
               sqrt((double)vec_square(animal->velocity)));

    Fact facts[FACTS_MAX];
    const uint32_t count = model->engine->facts(world, ref.species, animal, facts);
    rect = rect_below(rect, VITALS);
    for (const Fact *fact = facts; fact < facts + count; fact++) {
        const int32_t left = fact_indent(fact, rect.width);
        const int32_t lines = fact_lines(fact, rect.width);
        text_put(canvas, rect_line((Rect){rect.x, rect.y, left - 1, rect.height}, 0, 0),
                 fact->label, ink(canvas, INK_QUIET));
        text_paragraph(canvas,
                       (Rect){rect.x + left, rect.y, rect.width - left, MIN(lines, rect.height)},
                       fact->text, text);
        rect = rect_below(rect, lines);
    }
}

Pose tile_pose(const Scene *scene, bool selected) {
    Pose pose = RESTING_POSE;
    pose.turn = selected ? scene->focus.portrait.pose.turn : pose.turn;
    return pose;
}

void visit_creature(Scene *scene, const CreatureInfo *creature) {
    if (creature->id) {
        scene->focus.portrait.creature = *creature;
        scene_act(scene, action_pick(ACTION_INSPECT, creature->id));
    }
}

bool handle_creature_keys(Scene *scene, const CreatureInfo *creature, Gesture gesture) {
    if (gesture.key == 'e') {
        char notice[LINE_TEXT];
        export_and_tell(creature, STL_SIZE, notice, sizeof notice);
        scene_notify(scene, "%s", notice);
    } else if (gesture.key == 'b') {
        scene_act(scene, (Action){.type = ACTION_GENOME, .genome.chosen = creature->genome});
        scene_notify(scene, "The creature brush now paints copies of %s", creature->name);
        scene->focus.brush = 1;
        scene->focus.cursor_shown = true;
        scene_show_panel(scene, PANEL_NONE);
    }
    return gesture.key == 'e' || gesture.key == 'b';
}
