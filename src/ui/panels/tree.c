/* The tree of species: time runs to the right, and each branch ends in a portrait. */
#include "gfx/tint.h"
#include "widgets.h"

enum { FACTS_WIDTH = 25, LOWEST_ROW = 4, HIGHEST_ROW = 10 };

typedef struct {
    Menu menu; /* its lines are species */
    int32_t row_height;
} Tree;

static void lay_out(void *state, const Scene *scene, Rect inside) {
    Tree *tree = state;
    const int32_t count = (int32_t)scene_world(scene)->lineage->taxon_count;
    tree->row_height =
        CLAMP((inside.height - 1) / MAX(count, 1), MIN(LOWEST_ROW, inside.height - 1), HIGHEST_ROW);
    tree->menu.selected = CLAMP(tree->menu.selected, 0, MAX(count - 1, 0));
    menu_scroll(&tree->menu,
                (Rect){inside.x, inside.y, inside.width, (inside.height - 1) / tree->row_height},
                tree->menu.selected, count);
}

static int32_t column_of(const World *world, Rect branches, uint64_t step) {
    return branches.x +
           (int32_t)((double)step / (double)MAX(world->step, 1) * (branches.width - 1));
}

static void put_branch(Canvas *canvas, Rect branches, Rect part, uint32_t glyph, Style style) {
    for (int32_t i = 0; i < part.width * part.height; i++) {
        if (rect_holds(branches, part.x + i % part.width, part.y + i / part.width)) {
            canvas_put(canvas, part.x + i % part.width, part.y + i / part.width, glyph, style);
        }
    }
}

static void draw_branch(const Tree *tree, const World *world, Canvas *canvas, Rect branches,
                        const Taxon **order, int32_t row) {
    const Taxon *taxon = order[row];
    const Style style = tint_style(&canvas->look, taxon_colour(taxon));
    const int32_t y =
        branches.y + (row - tree->menu.scroll) * tree->row_height + (tree->row_height - 1) / 2;
    const int32_t from = column_of(world, branches, taxon->origin);
    const int32_t to = column_of(world, branches, taxon->extinct ? taxon->end : world->step);
    put_branch(canvas, branches, (Rect){to, y, branches.x + branches.width - to, 1}, U'·',
               ink(canvas, INK_FAINT));
    put_branch(canvas, branches, (Rect){from, y, to - from + 1, 1}, U'━', style);
    put_branch(canvas, branches, (Rect){to, y, taxon->extinct, 1}, U'†', style);
    for (int32_t parent = 0; parent < row; parent++) {
        if (order[parent]->number == taxon->parent) {
            const int32_t drop = (row - parent) * tree->row_height;
            put_branch(canvas, branches, (Rect){from, y - drop, 1, drop}, U'┃', style);
            put_branch(canvas, branches, (Rect){from, y - drop, 1, 1}, U'┳',
                       tint_style(&canvas->look, taxon_colour(order[parent])));
            put_branch(canvas, branches, (Rect){from, y, 1, 1}, U'┗', style);
        }
    }
}

static void draw_facts(const World *world, const Taxon *taxon, Canvas *canvas, Rect rect,
                       Style style) {
    const double second = world->model->steps_per_second;
    const Genome genome = genome_unpack(&taxon->typical);
    const Style quiet = ink(canvas, INK_QUIET);
    const Rect rest = text_print(canvas, rect_line(rect, 0, 0), style, " %s ",
                                 taxon_name(world, taxon->number).text);
    text_print(canvas, rest, ink(canvas, INK_TEXT), taxon->extinct ? " at most %u" : " %u alive",
               taxon->extinct ? taxon->most : taxon->count);
    text_print(canvas, rect_line(rect, 1, 1), quiet, "from %s%s%s",
               clock_text((double)taxon->origin / second).text, taxon->extinct ? " to " : "",
               taxon->extinct ? clock_text((double)taxon->end / second).text : "");
    text_paragraph(canvas, rect_inset(rect_below(rect, 2), 1, 0),
                   world->model->genetics->appraise(&genome, world->settings.values).text, quiet);
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
    const Tree *tree = state;
    const World *world = scene_world(scene);
    const Taxon *order[TAXA_MAX];
    const int32_t count = (int32_t)lineage_in_order(world->lineage, order);
    const int32_t facts = CLAMP(inside.width / 3, 14, 2 * FACTS_WIDTH);
    const int32_t body = 2 * tree->row_height + 2;
    const Rect branches = {inside.x, inside.y, MAX(inside.width - facts - body, 2),
                           tree->menu.list.height * tree->row_height};
    for (int32_t row = 0; row < count; row++) {
        draw_branch(tree, world, canvas, branches, order, row);
    }
    for (int32_t row = tree->menu.scroll;
         row < MIN(count, tree->menu.scroll + tree->menu.list.height); row++) {
        const CreatureInfo typical = taxon_info(world, order[row]);
        const bool selected = row == tree->menu.selected;
        const Rect stage = {branches.x + branches.width + 1,
                            inside.y + (row - tree->menu.scroll) * tree->row_height, body - 1,
                            tree->row_height};
        const Style style = creature_style(&typical, canvas);
        draw_body_image(scene->images, canvas,
                        creature_image(&typical, (uint64_t)row, tile_pose(scene, selected)), stage,
                        stage);
        const int32_t lines = MAX(stage.height - (stage.height > LOWEST_ROW), 3);
        draw_facts(world, order[row], canvas, (Rect){stage.x + stage.width, stage.y, facts, lines},
                   selected ? reversed(style) : style);
    }
    const Rect axis = {branches.x, inside.y + inside.height - 1, branches.width, 1};
    text_put(
        canvas,
        text_right(canvas, axis, clock_text(world_seconds(world)).text, ink(canvas, INK_QUIET)),
        "0:00", ink(canvas, INK_QUIET));
    char title[NAME_TEXT];
    print_to(title, sizeof title, " %u of %d living ", lineage_species(world), count);
    text_right(canvas, (Rect){inside.x + 10, inside.y - 1, inside.width - 10, 1},
               world_has_species(world) ? title : " only choosy mates form more: see radiation ",
               ink(canvas, INK_QUIET));
    Menu marks = tree->menu; /* in rows of the screen */
    marks.lines += branches.height - marks.list.height;
    marks.list.height = branches.height;
    menu_draw_marks(&marks, canvas);
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    Tree *tree = state;
    const Taxon *order[TAXA_MAX];
    const int32_t count = (int32_t)lineage_in_order(scene_world(scene)->lineage, order);
    const int32_t clicked = tree->menu.scroll + (gesture.y - tree->menu.list.y) / tree->row_height;
    if (tree->menu.selected >= count) {
        return false;
    }
    const CreatureInfo typical = taxon_info(scene_world(scene), order[tree->menu.selected]);
    if (gesture.key == MOUSE_CLICK) {
        tree->menu.selected = CLAMP(clicked, 0, count - 1);
    } else if (gesture.key == PRESS_ENTER && order[tree->menu.selected]->extinct) {
        scene_notify(scene, "%s is extinct; b puts its typical genome on the brush", typical.name);
    } else if (gesture.key == PRESS_ENTER) {
        Action inspect = {.type = ACTION_INSPECT, .target.by = TARGET_NAME};
        print_to(inspect.target.name.text, sizeof inspect.target.name.text, "%s", typical.name);
        scene_act(scene, inspect);
    } else {
        return menu_handle(&tree->menu, count, gesture) ||
               handle_creature_keys(scene, &typical, gesture);
    }
    return true;
}

const Panel tree_panel = {
    .title = "Species",
    .key = 'T',
    .hints = "↑↓ choose|enter meet one|e export|b brush|space pause",
    .dock = DOCK_CENTRE,
    .width = CANVAS_SIDE_MAX,
    .state_size = sizeof(Tree),
    .lay_out = lay_out,
    .draw = draw,
    .handle = handle,
};
