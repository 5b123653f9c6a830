/* The living, side by side. They are put in order only every few seconds, or no one could point at
 * one. In between, the tiles stay still, and each that dies gives way to another. */
#include "widgets.h"

#include <stdlib.h>

#define SORT_SECONDS 6.0

enum { CREATURES_MAX = 240, TILES_WANTED = 24, LOWEST_TILE = 7 };

typedef enum { BY_NEWEST, BY_OLDEST_LINE, BY_CHILDREN, BY_KILLS, BY_AGE, BY_SPECIES, ORDERS } Order;

static const char *const order_names[ORDERS] = {
    "newest generation first", "oldest line first", "most children first",
    "most kills first",        "oldest first",      "by species"};

typedef struct {
    Menu menu;
    CreatureInfo *creatures;
    int32_t count;
    Order order;
    bool famous;      /* the hall of fame, in place of the living */
    bool touched;     /* the user has moved the selection, so it follows its creature */
    double chosen_at; /* on the playback clock */
    uint64_t step;
    int32_t rows, columns;
    Rect tile; /* the first */
} Gallery;

static bool is_alive(const Scene *scene, const CreatureInfo *creature) {
    return world_find(scene_world(scene), creature->id).animal;
}

static bool is_pointed_at(const Gallery *gallery, int32_t index) {
    return gallery->touched && index == gallery->menu.selected;
}

static bool holds(const CreatureInfo *creatures, int32_t count, uint64_t id) {
    for (int32_t i = 0; i < count; i++) {
        if (creatures[i].id == id) {
            return true;
        }
    }
    return false;
}

static uint64_t rank_of(Order order, Kin kin, const Animal *animal) {
    const uint64_t keys[ORDERS] = {kin.generation, kin.generation, kin.children,
                                   kin.kills,      animal->age,    kin.taxon};
    const uint64_t rank = keys[order] << 40 ^ animal->item.id;
    return order == BY_OLDEST_LINE || order == BY_SPECIES ? rank : ~rank;
}

/* Deals the sorted creatures out by turns: the first of each species, then the second of each. */
static void take_turns(const World *world, SortKey *order, uint32_t count) {
    uint32_t dealt[TAXA_MAX] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Animal *animal = population_at(world_creatures(world), order[i].index);
        const Taxon *taxon =
            lineage_taxon(world->lineage, world->model->genetics->kin_of(animal).taxon);
        order[i].value = (uint64_t)dealt[taxon ? taxon - world->lineage->taxa : 0]++ << 32 | i;
    }
    sort_by_key(order, count);
}

/* Gives each tile whose id is 0 to the next in order who has none. */
static void fill_tiles(const Gallery *gallery, const Scene *scene, CreatureInfo *tiles,
                       int32_t count) {
    const World *world = scene_world(scene);
    const Population *population = world_creatures(world);
    SortKey *order = allocate(population->count, sizeof *order);
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        order[i] =
            (SortKey){rank_of(gallery->order, world->model->genetics->kin_of(animal), animal), i};
    }
    sort_by_key(order, population->count);
    if (world_has_species(world) && (gallery->order == BY_NEWEST || gallery->order == BY_SPECIES)) {
        take_turns(world, order, population->count);
    }
    uint32_t next = 0;
    for (int32_t i = 0; i < count; i++) {
        while (tiles[i].id == 0) {
            const Animal *animal = population_at(population, order[next++].index);
            if (!holds(tiles, count, animal->item.id)) {
                tiles[i] = creature_info(world, animal);
            }
        }
    }
    free(order);
}

/* The living from tile `first` to before `end` stay where they are. So does one that has died while
 * pointed at, so that it can still be opened. */
static void arrange_creatures(Gallery *gallery, const Scene *scene, int32_t first, int32_t end) {
    const int32_t selected = gallery->menu.selected;
    const CreatureInfo *chosen =
        gallery->touched && selected < gallery->count ? &gallery->creatures[selected] : NULL;
    const bool keeps_dead = chosen && !is_alive(scene, chosen);
    const int32_t count =
        (int32_t)MIN(world_creatures(scene_world(scene))->count + keeps_dead, CREATURES_MAX);
    CreatureInfo *tiles = allocate((size_t)count, sizeof *tiles);
    for (int32_t i = first; i < MIN(end, count); i++) {
        if (is_alive(scene, &gallery->creatures[i])) {
            tiles[i] = gallery->creatures[i];
        }
    }
    gallery->menu.selected = CLAMP(selected, 0, MAX(count - 1, 0));
    if (keeps_dead) {
        tiles[gallery->menu.selected] = *chosen;
    }
    fill_tiles(gallery, scene, tiles, count);
    for (int32_t i = 0; chosen && i < count; i++) {
        gallery->menu.selected = tiles[i].id == chosen->id ? i : gallery->menu.selected;
    }
    free(gallery->creatures);
    gallery->creatures = tiles;
    gallery->count = count;
}

/* A row for each kind of fame. A place that no one has yet has the id 0. */
static void list_famous(Gallery *gallery, const World *world) {
    gallery->count = FAMES * FAMOUS_EACH;
    gallery->creatures =
        reallocate(gallery->creatures, (size_t)gallery->count, sizeof *gallery->creatures);
    for (int32_t i = 0; i < gallery->count; i++) {
        gallery->creatures[i] =
            individual_info(world, &world->lineage->famous[i / FAMOUS_EACH][i % FAMOUS_EACH]);
    }
}

static void choose_creatures(Gallery *gallery, const Scene *scene) {
    if (gallery->famous) {
        list_famous(gallery, scene_world(scene));
    } else {
        arrange_creatures(gallery, scene, 0, 0);
    }
    gallery->chosen_at = scene->playback.clock;
    gallery->step = scene_world(scene)->step;
}

/* On the page that the selection is on. */
static void replace_the_dead(Gallery *gallery, const Scene *scene) {
    const int32_t page = MAX(gallery->rows * gallery->columns, 1);
    const int32_t first = gallery->menu.selected / page * page;
    const int32_t end = MIN(first + page, gallery->count);
    for (int32_t i = first; i < end && !gallery->famous; i++) {
        if (!is_alive(scene, &gallery->creatures[i]) && !is_pointed_at(gallery, i)) {
            arrange_creatures(gallery, scene, first, end);
            return;
        }
    }
}

static void refresh(void *state, const Scene *scene) {
    Gallery *gallery = state;
    gallery->count = 0;
    gallery->touched = false;
    choose_creatures(gallery, scene);
}

/* The largest tiles of which TILES_WANTED fit, or failing that the smallest that can be made out.
 */
static void fit_tiles(Gallery *gallery, Rect inside) {
    const int32_t wanted = CLAMP(gallery->count, 1, TILES_WANTED);
    int32_t height = inside.height;
    while (height > LOWEST_TILE &&
           (inside.height / height) * (inside.width / (2 * height)) < wanted) {
        height--;
    }
    gallery->rows = MAX(inside.height / height, 1);
    gallery->columns = MAX(inside.width / (2 * height), 1);
    if (gallery->famous) {
        gallery->rows = CLAMP(inside.height / 5, 1, FAMES);
        gallery->columns = inside.width >= 12 * FAMOUS_EACH ? FAMOUS_EACH : FAMOUS_EACH / 2;
    }
    gallery->tile =
        (Rect){inside.x, inside.y, inside.width / gallery->columns, inside.height / gallery->rows};
}

static Name feat_of(const CreatureInfo *creature, Order order, bool with_verb) {
    Name feat;
    if (order == BY_CHILDREN) {
        print_to(feat.text, sizeof feat.text, with_verb ? "had %u" : "%u", creature->kin.children);
    } else if (order == BY_KILLS) {
        print_to(feat.text, sizeof feat.text, with_verb ? "ate %u" : "%u", creature->kin.kills);
    } else if (order == BY_AGE) {
        print_to(feat.text, sizeof feat.text, "%u s",
                 creature->age / creature->model->steps_per_second);
    } else {
        print_to(feat.text, sizeof feat.text, "g%u", creature->kin.generation);
    }
    return feat;
}

static void draw_tile(const Gallery *gallery, const Scene *scene, Canvas *canvas, Rect tile,
                      int32_t index) {
    static const Order of_fame[FAMES] = {BY_CHILDREN, BY_KILLS, BY_AGE};
    const CreatureInfo *creature = &gallery->creatures[index];
    const Order order = gallery->famous ? of_fame[index / FAMOUS_EACH] : gallery->order;
    const bool selected = index == gallery->menu.selected;
    const bool plain = gallery->famous || is_alive(scene, creature);
    const Style style = plain ? creature_style(creature, canvas) : ink(canvas, INK_QUIET);
    if (creature->id == 0) {
        text_centre(canvas, rect_line(tile, tile.height - 1, 0), "no one yet",
                    selected ? reversed(ink(canvas, INK_QUIET)) : ink(canvas, INK_FAINT));
        return;
    }
    const char *name = order == BY_SPECIES ? creature->species.text : creature->name;
    const int32_t room = tile.width - 2 - !plain;
    Name feat = feat_of(creature, order, true);
    if (text_width(name) + text_width(feat.text) > room) {
        feat = feat_of(creature, order, false);
    }
    char label[2 * NAME_TEXT]; /* the verb gives way to the name, and that to the number */
    print_to(label, sizeof label, "%.*s %s%s", MAX(room - text_width(feat.text), 2), name,
             plain ? "" : "†", feat.text);
    draw_creature_tile(scene->images, canvas, tile,
                       creature_image(creature, (uint64_t)index, tile_pose(scene, selected)), label,
                       selected ? reversed(style) : style);
}

static void lay_out(void *state, const Scene *scene, Rect inside) {
    Gallery *gallery = state;
    Menu *menu = &gallery->menu;
    if (gallery->step != scene_world(scene)->step &&
        (scene->ui->paused ||
         scene->playback.clock >=
             gallery->chosen_at + SORT_SECONDS / sqrt(scene_display(scene, DISPLAY_SPEED)))) {
        choose_creatures(gallery, scene);
    }
    replace_the_dead(gallery, scene);
    fit_tiles(gallery, inside);
    const int32_t page = gallery->rows * gallery->columns;
    menu->list = inside;
    menu->scroll = menu->selected / page * page;
}

static void draw(const void *state, const Scene *scene, Canvas *canvas, Rect inside) {
    const Gallery *gallery = state;
    const Menu *menu = &gallery->menu;
    const int32_t page = gallery->rows * gallery->columns;
    const int32_t end = MIN(menu->scroll + page, gallery->count);
    for (int32_t i = menu->scroll; i < end; i++) {
        Rect tile = gallery->tile;
        tile.x += i % gallery->columns * tile.width;
        tile.y += i % page / gallery->columns * tile.height;
        draw_tile(gallery, scene, canvas, tile, i);
    }
    const char *hall =
        page >= gallery->count ? "hall of fame · by children, kills and age" : "hall of fame";
    const char *order = gallery->order == BY_NEWEST && world_has_species(scene_world(scene))
                            ? "the newest of each species"
                            : order_names[gallery->order];
    char title[LINE_TEXT];
    print_to(title, sizeof title, " %s · %d-%d of %d ", gallery->famous ? hall : order,
             menu->scroll + 1, end, gallery->count);
    text_right(canvas, (Rect){inside.x + 9, inside.y - 1, inside.width - 9, 1},
               gallery->count ? title : " no one is alive ", ink(canvas, INK_QUIET));
}

static bool move_selection(Gallery *gallery, Gesture gesture) {
    const uint32_t key = gesture.key;
    const Dot arrow = gesture_arrow(gesture);
    const int32_t across = arrow.x + (key == PRESS_TAB) - (key == PRESS_BACK_TAB);
    const int32_t down = arrow.y + (key == WHEEL_DOWN) - (key == WHEEL_UP) +
                         gallery->rows * ((key == PRESS_PAGE_DOWN) - (key == PRESS_PAGE_UP));
    gallery->menu.selected =
        CLAMP(gallery->menu.selected + across + down * gallery->columns, 0, gallery->count - 1);
    return across || down;
}

static bool click_tile(Gallery *gallery, Gesture gesture) {
    if (gesture.key != MOUSE_CLICK || !rect_holds(gallery->menu.list, gesture.x, gesture.y)) {
        return false;
    }
    const int32_t column =
        MIN((gesture.x - gallery->tile.x) / gallery->tile.width, gallery->columns - 1);
    const int32_t row =
        MIN((gesture.y - gallery->tile.y) / gallery->tile.height, gallery->rows - 1);
    const int32_t index = gallery->menu.scroll + row * gallery->columns + column;
    gallery->menu.selected = index < gallery->count ? index : gallery->menu.selected;
    return index < gallery->count;
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    Gallery *gallery = state;
    if (gallery->count == 0 && gesture.key != 'd') {
        return false;
    }
    if (gesture.key == 'o' || gesture.key == 'd') {
        gallery->order = (gallery->order + (gesture.key == 'o' && !gallery->famous)) %
                         (world_has_species(scene_world(scene)) ? ORDERS : BY_SPECIES);
        gallery->famous = gesture.key == 'd' && !gallery->famous;
        gallery->menu.selected = 0;
        refresh(gallery, scene);
    } else if (move_selection(gallery, gesture)) {
        gallery->touched = true;
        gallery->chosen_at = scene->playback.clock;
    } else if (gesture.key == PRESS_ENTER || gesture.key == 'i' || click_tile(gallery, gesture)) {
        visit_creature(scene, &gallery->creatures[gallery->menu.selected]);
    } else {
        return gallery->creatures[gallery->menu.selected].id &&
               handle_creature_keys(scene, &gallery->creatures[gallery->menu.selected], gesture);
    }
    return true;
}

static void close_panel(void *state) {
    free(((Gallery *)state)->creatures);
}

const Panel gallery_panel = {
    .title = "Gallery",
    .key = 'v',
    .hints = "←↑↓→ choose|enter portrait|o order|d hall of fame|e export|b brush|space pause",
    .dock = DOCK_CENTRE,
    .width = CANVAS_SIDE_MAX,
    .refresh = refresh,
    .state_size = sizeof(Gallery),
    .lay_out = lay_out,
    .close = close_panel,
    .draw = draw,
    .handle = handle,
};
