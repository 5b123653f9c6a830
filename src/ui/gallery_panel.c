/* The living, side by side. Lives are short, so the sitters are chosen afresh only every few
 * seconds; otherwise no one could point at one. */
#include "panel.h"

#include <stdlib.h>

#define SITTING_SECONDS 6.0

enum { SITTERS_MAX = 240, TILES_WANTED = 24, LOWEST_TILE = 7 };

static void choose_sitters(App *app) {
    Gallery *gallery = &app->gallery;
    const World *world = app_world(app);
    const Population *population = &world->populations[0];
    const uint64_t chosen =
        app->menu.selected < gallery->count ? gallery->sitters[app->menu.selected].id : 0;
    Ticket *order = allocate(population->count, sizeof *order);
    for (uint32_t i = 0; i < population->count; i++) {
        const Animal *animal = population_at(population, i);
        const uint64_t rank =
            (uint64_t)world->model->genetics->kin_of(animal).generation << 40 ^ animal->item.id;
        order[i] = (Ticket){gallery->oldest_first ? rank : ~rank, i};
    }
    tickets_sort(order, population->count);
    gallery->count = (int32_t)MIN(population->count, SITTERS_MAX);
    gallery->sitters = reallocate(gallery->sitters, (size_t)gallery->count, sizeof(Sitter));
    app->menu.selected = CLAMP(app->menu.selected, 0, MAX(gallery->count - 1, 0));
    for (int32_t i = 0; i < gallery->count; i++) {
        gallery->sitters[i] = sitter_of(world, population_at(population, order[i].index));
        app->menu.selected =
            gallery->sitters[i].id == chosen && gallery->touched ? i : app->menu.selected;
    }
    gallery->chosen_at = app->clock;
    gallery->step = world->step;
    free(order);
}

static void open_panel(App *app) {
    app->gallery.count = 0;
    app->gallery.touched = false;
    choose_sitters(app);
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
    const Sitter *sitter = &app->gallery.sitters[index];
    const bool selected = index == app->menu.selected;
    const bool alive = world_find(app_world(app), sitter->id).animal;
    const Rect stage = {tile.x, tile.y, tile.width - 1, tile.height - 1};
    Sprite sprite = {sitter->model->genetics, &sitter->genome, (uint64_t)index, RESTING_POSE};
    sprite.pose.turn = selected ? app->portrait.pose.turn : sprite.pose.turn;
    draw_sprite(&app->sprites, canvas, sprite, stage, stage);
    char label[2 * NAME_TEXT];
    print_to(label, sizeof label, " %s %s%u ", sitter->name, alive ? "g" : "†g",
             sitter->kin.generation);
    const Style style = alive ? sitter_style(sitter, canvas) : ink(canvas, INK_QUIET);
    text_centre(canvas, (Rect){tile.x, tile.y + stage.height, stage.width, 1}, label,
                selected ? reversed(style) : style);
}

static void draw(App *app, Canvas *canvas, Rect inside) {
    Gallery *gallery = &app->gallery;
    Menu *menu = &app->menu;
    if (gallery->step != app_world(app)->step &&
        (app->show.paused ||
         app->clock >=
             gallery->chosen_at + SITTING_SECONDS / sqrt(app_display(app, DISPLAY_SPEED)))) {
        choose_sitters(app);
    }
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
        app->portrait.sitter = gallery->sitters[app->menu.selected];
        app->inspected = app->portrait.sitter.id;
        app_open(app, &portrait_panel);
    } else {
        return handle_sitter(app, &gallery->sitters[app->menu.selected], gesture);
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
