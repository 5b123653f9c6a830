/* The living, side by side. They are put in order only every few seconds, or no one could point at
 * one. In between, the tiles stay still, and each that dies gives way to another. */
#include "panel.h"

#include <stdlib.h>

#define SORT_SECONDS 6.0

enum { CREATURES_MAX = 240, TILES_WANTED = 24, LOWEST_TILE = 7 };

static bool is_alive(const App *app, const CreatureInfo *creature) {
    return world_find(app_world(app), creature->id).animal;
}

static bool is_pointed_at(const App *app, int32_t index) {
    return app->gallery.touched && index == app->menu.selected;
}

static bool holds(const CreatureInfo *creatures, int32_t count, uint64_t id) {
    for (int32_t i = 0; i < count; i++) {
        if (creatures[i].id == id) {
            return true;
        }
    }
    return false;
}

/* Gives each seat whose id is 0 to the next in order who has none. */
static void fill_tiles(const App *app, CreatureInfo *tiles, int32_t count) {
    const World *world = app_world(app);
    const Population *population = &world->populations[0];
    Ticket *order = allocate(population->count, sizeof *order);
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        const uint64_t rank =
            (uint64_t)world->model->genetics->kin_of(animal).generation << 40 ^ animal->item.id;
        order[i] = (Ticket){app->gallery.oldest_first ? rank : ~rank, i};
    }
    tickets_sort(order, population->count);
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

/* The living from seat `first` to before `end` stay where they are. So does one that has died while
 * pointed at, so that it can still be opened. */
static void arrange_creatures(App *app, int32_t first, int32_t end) {
    Gallery *gallery = &app->gallery;
    const int32_t selected = app->menu.selected;
    const CreatureInfo *chosen =
        gallery->touched && selected < gallery->count ? &gallery->creatures[selected] : NULL;
    const bool keeps_dead = chosen && !is_alive(app, chosen);
    const int32_t count =
        (int32_t)MIN(app_world(app)->populations[0].count + keeps_dead, CREATURES_MAX);
    CreatureInfo *tiles = allocate((size_t)count, sizeof *tiles);
    for (int32_t i = first; i < MIN(end, count); i++) {
        if (is_alive(app, &gallery->creatures[i])) {
            tiles[i] = gallery->creatures[i];
        }
    }
    app->menu.selected = CLAMP(selected, 0, MAX(count - 1, 0));
    if (keeps_dead) {
        tiles[app->menu.selected] = *chosen;
    }
    fill_tiles(app, tiles, count);
    for (int32_t i = 0; chosen && i < count; i++) {
        app->menu.selected = tiles[i].id == chosen->id ? i : app->menu.selected;
    }
    free(gallery->creatures);
    gallery->creatures = tiles;
    gallery->count = count;
}

static void choose_creatures(App *app) {
    arrange_creatures(app, 0, 0);
    app->gallery.chosen_at = app->clock;
    app->gallery.step = app_world(app)->step;
}

/* On the page that the selection is on. */
static void replace_the_dead(App *app) {
    const Gallery *gallery = &app->gallery;
    const int32_t page = MAX(gallery->rows * gallery->columns, 1);
    const int32_t first = app->menu.selected / page * page;
    const int32_t end = MIN(first + page, gallery->count);
    for (int32_t i = first; i < end; i++) {
        if (!is_alive(app, &gallery->creatures[i]) && !is_pointed_at(app, i)) {
            arrange_creatures(app, first, end);
            return;
        }
    }
}

static void open_panel(App *app) {
    app->gallery.count = 0;
    app->gallery.touched = false;
    choose_creatures(app);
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
    gallery->tile =
        (Rect){inside.x, inside.y, inside.width / gallery->columns, inside.height / gallery->rows};
}

static void draw_tile(App *app, Canvas *canvas, Rect tile, int32_t index) {
    const CreatureInfo *creature = &app->gallery.creatures[index];
    const bool selected = index == app->menu.selected;
    const bool alive = is_alive(app, creature);
    const Rect stage = {tile.x, tile.y, tile.width - 1, tile.height - 1};
    Sprite sprite = {creature->model->genetics, &creature->genome, (uint64_t)index, RESTING_POSE};
    sprite.pose.turn = selected ? app->portrait.pose.turn : sprite.pose.turn;
    draw_sprite(&app->sprites, canvas, sprite, stage, stage);
    char label[2 * NAME_TEXT];
    print_to(label, sizeof label, " %s %s%u ", creature->name, alive ? "g" : "†g",
             creature->kin.generation);
    const Style style = alive ? creature_style(creature, canvas) : ink(canvas, INK_QUIET);
    text_centre(canvas, (Rect){tile.x, tile.y + stage.height, stage.width, 1}, label,
                selected ? reversed(style) : style);
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    Gallery *gallery = &app->gallery;
    Menu *menu = &app->menu;
    if (gallery->step != app_world(app)->step &&
        (app->show.paused ||
         app->clock >= gallery->chosen_at + SORT_SECONDS / sqrt(app_display(app, DISPLAY_SPEED)))) {
        choose_creatures(app);
    }
    replace_the_dead(app);
    fit_tiles(gallery, inside);
    const int32_t page = gallery->rows * gallery->columns;
    menu->list = inside;
    menu->scroll = menu->selected / page * page;
    const int32_t end = MIN(menu->scroll + page, gallery->count);
    for (int32_t i = menu->scroll; i < end; i++) {
        Rect tile = gallery->tile;
        tile.x += i % gallery->columns * tile.width;
        tile.y += i % page / gallery->columns * tile.height;
        draw_tile(app, canvas, tile, i);
    }
    char title[LINE_TEXT];
    print_to(title, sizeof title, " %s first · %d-%d of %d ",
             gallery->oldest_first ? "oldest line" : "newest generation", menu->scroll + 1, end,
             gallery->count);
    text_right(canvas, (Rect){inside.x + 9, inside.y - 1, inside.width - 9, 1},
               gallery->count ? title : " no one is alive ", ink(canvas, INK_QUIET));
}

static bool move_selection(App *app, Gesture gesture) {
    const Gallery *gallery = &app->gallery;
    const uint32_t key = gesture.key;
    const int32_t across = (key == PRESS_RIGHT || key == 'l' || key == PRESS_TAB) -
                           (key == PRESS_LEFT || key == 'h' || key == PRESS_BACK_TAB);
    const int32_t down = (key == PRESS_DOWN || key == 'j' || key == WHEEL_DOWN) -
                         (key == PRESS_UP || key == 'k' || key == WHEEL_UP) +
                         gallery->rows * ((key == PRESS_PAGE_DOWN) - (key == PRESS_PAGE_UP));
    app->menu.selected =
        CLAMP(app->menu.selected + across + down * gallery->columns, 0, gallery->count - 1);
    return across || down;
}

static bool click_tile(App *app, Gesture gesture) {
    const Gallery *gallery = &app->gallery;
    if (gesture.key != MOUSE_CLICK || !rect_holds(app->menu.list, gesture.x, gesture.y)) {
        return false;
    }
    const int32_t column =
        MIN((gesture.x - gallery->tile.x) / gallery->tile.width, gallery->columns - 1);
    const int32_t row =
        MIN((gesture.y - gallery->tile.y) / gallery->tile.height, gallery->rows - 1);
    const int32_t index = app->menu.scroll + row * gallery->columns + column;
    app->menu.selected = index < gallery->count ? index : app->menu.selected;
    return index < gallery->count;
}

static bool handle(App *app, Gesture gesture) {
    Gallery *gallery = &app->gallery;
    if (gallery->count == 0) {
        return false;
    }
    if (gesture.key == 'o') {
        gallery->oldest_first = !gallery->oldest_first;
        app_open(app, &gallery_panel);
    } else if (move_selection(app, gesture)) {
        gallery->touched = true;
        gallery->chosen_at = app->clock;
    } else if (gesture.key == PRESS_ENTER || gesture.key == 'i' || click_tile(app, gesture)) {
        app->portrait.creature = gallery->creatures[app->menu.selected];
        app->inspected = app->portrait.creature.id;
        app_open(app, &portrait_panel);
    } else {
        return handle_creature_keys(app, &gallery->creatures[app->menu.selected], gesture);
    }
    return true;
}

const Panel gallery_panel = {
    .title = "Gallery",
    .key = 'v',
    .hints = "←↑↓→ choose|enter portrait|o order|e export|b brush|space pause",
    .dock = DOCK_CENTRE,
    .width = CANVAS_SIDE_MAX,
    .open = open_panel,
    .draw = draw,
    .handle = handle,
};
