/* One creature's line back to a founder, and under it its parents and children. */
#include "widgets.h"

enum {
    LINE,
    RELATIVES,
    ROWS,
    ACROSS_MAX = 16,
    LONGEST_LINE = 2 * ANCESTORS_MAX,
    NARROWEST_TILE = 12
};

typedef struct {
    CreatureInfo tiles[ROWS][ACROSS_MAX];
    int32_t counts[ROWS];
    int32_t parents; /* the first of the relatives */
    int32_t row, column, columns;
    Rect inside;
} Family;

/* Those that are shown lie as evenly as they can among the generations. */
static void find_line(Family *family, const World *world, const CreatureInfo *creature) {
    uint64_t ids[LONGEST_LINE];
    uint32_t generations[LONGEST_LINE];
    int32_t count = 0;
    for (Individual one = lineage_find(world, creature->kin.forebear);
         one.id && count < LONGEST_LINE; one = lineage_find(world, one.kin.forebear)) {
        ids[count] = one.id;
        generations[count++] = one.kin.generation;
    }
    const int32_t shown = MIN(count, family->columns - 1);
    for (int32_t i = 0, next = count - 1; i < shown; i++, next--) {
        const double wanted =
            generations[count - 1] +
            ((double)creature->kin.generation - generations[count - 1]) * i / shown;
        while (next > shown - 1 - i &&
               fabs(generations[next - 1] - wanted) < fabs(generations[next] - wanted)) {
            next--;
        }
        const Individual one = lineage_find(world, ids[next]);
        family->tiles[LINE][i] = individual_info(world, &one);
    }
    family->tiles[LINE][shown] = *creature;
    family->counts[LINE] = shown + 1;
}

static void add_relative(Family *family, const World *world, Individual one) {
    if (one.id && family->counts[RELATIVES] < family->columns) {
        family->tiles[RELATIVES][family->counts[RELATIVES]++] = individual_info(world, &one);
    }
}

static void find_relatives(Family *family, const World *world, const CreatureInfo *creature) {
    const Population *living = world_creatures(world);
    family->counts[RELATIVES] = 0;
    for (size_t i = 0; i < COUNT(creature->kin.parents); i++) {
        add_relative(family, world, lineage_find(world, creature->kin.parents[i]));
    }
    family->parents = family->counts[RELATIVES];
    for (uint32_t i = 0; i < living->count + world->lineage->ancestor_count; i++) {
        const Individual one = i < living->count ? individual_of(world, population_at(living, i))
                                                 : world->lineage->ancestors[i - living->count];
        if (one.kin.parents[0] == creature->id || one.kin.parents[1] == creature->id) {
            add_relative(family, world, one);
        }
    }
}

/* It is gathered once, so that no tile moves away while it is being chosen. */
static void lay_out(void *state, const Scene *scene, Rect inside) {
    Family *family = state;
    const int32_t columns =
        CLAMP(inside.width / MAX(inside.height * 2 / 3, NARROWEST_TILE), 2, ACROSS_MAX);
    family->inside = inside;
    if (columns != family->columns) {
        family->columns = columns;
        find_line(family, scene_world(scene), &scene->focus.portrait.creature);
        find_relatives(family, scene_world(scene), &scene->focus.portrait.creature);
        family->row = LINE;
        family->column = family->counts[LINE] - 1;
    }
}

/* Each row has a heading. */
static Rect tile_of(const Family *family, int32_t row, int32_t column) {
    const Rect inside = family->inside;
    const int32_t width = inside.width / family->columns;
    const int32_t height = MIN(inside.height / ROWS - 1, width / 2 + 2);
    return (Rect){inside.x + column * width, inside.y + row * (inside.height / ROWS) + 1, width,
                  height};
}

static void draw_heading(const Family *family, Canvas *canvas, int32_t row, int32_t column,
                         const char *text) {
    const Rect tile = tile_of(family, row, column);
    text_put(canvas, (Rect){tile.x, tile.y - 1, (family->columns - column) * tile.width, 1}, text,
             ink(canvas, INK_QUIET));
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside UNUSED) {
    const Family *family = state;
    char text[LINE_TEXT];
    print_to(text, sizeof text, "From %s to %s, through first parents",
             family->tiles[LINE][0].kin.generation ? "the earliest remembered" : "a founder",
             scene->focus.portrait.creature.name);
    draw_heading(family, canvas, LINE, 0, text);
    draw_heading(family, canvas, RELATIVES, 0,
                 family->counts[RELATIVES] == 0 ? "No parent or child is known"
                                                : (family->parents ? "Parents" : ""));
    if (family->counts[RELATIVES] > family->parents) {
        draw_heading(family, canvas, RELATIVES, family->parents, "Children");
    }
    for (int32_t i = 0; i < ROWS * ACROSS_MAX; i++) {
        const int32_t row = i / ACROSS_MAX;
        const int32_t column = i % ACROSS_MAX;
        const CreatureInfo *creature = &family->tiles[row][column];
        const bool selected = row == family->row && column == family->column;
        if (column < family->counts[row]) {
            const Style style = creature_style(creature, canvas);
            print_to(text, sizeof text, "%s %sg%u", creature->name,
                     world_find(scene_world(scene), creature->id).animal ? "" : "†",
                     creature->kin.generation);
            draw_creature_tile(scene->images, canvas, tile_of(family, row, column),
                               creature_image(creature, (uint64_t)i, tile_pose(scene, selected)),
                               text, selected ? reversed(style) : style);
        }
    }
}

static bool click_tile(Family *family, Gesture gesture) {
    for (int32_t i = 0; gesture.key == MOUSE_CLICK && i < ROWS * ACROSS_MAX; i++) {
        if (i % ACROSS_MAX < family->counts[i / ACROSS_MAX] &&
            rect_holds(tile_of(family, i / ACROSS_MAX, i % ACROSS_MAX), gesture.x, gesture.y)) {
            family->row = i / ACROSS_MAX;
            family->column = i % ACROSS_MAX;
            return true;
        }
    }
    return false;
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    Family *family = state;
    const Dot move = gesture_arrow(gesture);
    if (move.x || move.y) {
        family->row =
            CLAMP(family->row + move.y, LINE, family->counts[RELATIVES] > 0 ? RELATIVES : LINE);
        family->column = CLAMP(family->column + move.x, 0, family->counts[family->row] - 1);
    } else if (gesture.key == PRESS_ENTER || click_tile(family, gesture)) {
        visit_creature(scene, &family->tiles[family->row][family->column]);
    } else {
        return handle_creature_keys(scene, &family->tiles[family->row][family->column], gesture);
    }
    return true;
}

const Panel family_panel = {
    .title = "Family",
    .key = 'A',
    .hints = "←↑↓→ choose|enter portrait|e export|b brush|space pause",
    .dock = DOCK_CENTRE,
    .width = CANVAS_SIDE_MAX,
    .state_size = sizeof(Family),
    .lay_out = lay_out,
    .draw = draw,
    .handle = handle,
};
