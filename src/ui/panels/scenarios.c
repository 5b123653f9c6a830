/* The menu of worlds: a list that is filtered by typing, and beside it the chosen one, running. */
#include "ui/editor.h"
#include "ui/menu/preview.h"
#include "ui/menu/reader.h"
#include "widgets.h"

#include <stdlib.h>
#include <string.h>

enum {
    PANEL_WIDTH = 156,
    PANEL_LINES = 38,
    NARROWEST_LIST = 22,
    WIDEST_LIST = 35,
    NARROWEST_PREVIEW = 28,
    GAP = 3,
    CARD_LINES = 5, /* the title, two of description, and two of species */
    NO_OFFER = -1,
};

/* An offer, or the heading of its group, or with NO_OFFER a blank line. */
typedef struct {
    int32_t offer;
    bool heading;
} Line;

typedef struct {
    Offers offers;
    int32_t chosen; /* among the offers; NO_OFFER if none fits the filter */
    Editor filter;
    Line *lines;
    int32_t line_count;
    bool spaced; /* with a blank line between groups */
    Menu menu;   /* `selected` is a line */
    Rect field, card;
    Reader reader;
    Preview preview;
} Chooser;

static Offer *chosen_offer(const Chooser *chooser) {
    return chooser->chosen == NO_OFFER ? NULL : &chooser->offers.list[chooser->chosen];
}

static bool is_choice(Line line) {
    return line.offer != NO_OFFER && !line.heading;
}

/* The choice stays if it is still listed, and otherwise goes to the first that fits best. */
static void list_offers(Chooser *chooser) {
    const char *group = NULL;
    const int32_t wanted = chooser->chosen;
    const bool filtered = *chooser->filter.text;
    Fit best = FIT_NONE;
    chooser->chosen = NO_OFFER;
    chooser->line_count = chooser->menu.selected = 0;
    for (int32_t i = 0; i < chooser->offers.count; i++) {
        const Offer *offer = &chooser->offers.list[i];
        const Fit fit = filtered ? offer_fit(offer, chooser->filter.text) : FIT_WORDS;
        if (fit == FIT_NONE) {
            continue;
        }
        if (!group || strcmp(group, offer->card.group) != 0) {
            if (group && chooser->spaced) {
                chooser->lines[chooser->line_count++] = (Line){NO_OFFER, false};
            }
            chooser->lines[chooser->line_count++] = (Line){i, true};
            group = offer->card.group;
        }
        if (i == wanted || fit > best) {
            best = i == wanted ? FIT_NAME : fit;
            chooser->chosen = i;
            chooser->menu.selected = chooser->line_count;
        }
        chooser->lines[chooser->line_count++] = (Line){i, false};
    }
}

static int32_t height(const void *state UNUSED, const Scene *scene UNUSED, int32_t width UNUSED) {
    return PANEL_LINES;
}

static void close_panel(void *state) {
    Chooser *chooser = state;
    reader_stop(&chooser->reader);
    preview_close(&chooser->preview);
    offers_free(&chooser->offers);
    free(chooser->lines);
}

/* A recording shows nothing of the machine that it is made on. */
static void refresh(void *state, const Scene *scene) {
    Chooser *chooser = state;
    if (!chooser->lines) {
        chooser->offers = offers_gather(scene->options.sequel, !scene->options.recording);
        chooser->lines = allocate(3 * (size_t)chooser->offers.count, sizeof(Line));
        list_offers(chooser);
    }
}

static bool advance(void *state, const Scene *scene) {
    Chooser *chooser = state;
    const bool read = scene->ui->clock && reader_work(&chooser->reader, &chooser->offers,
                                                      chosen_offer(chooser), scene->ui->clock());
    return preview_advance(&chooser->preview, scene) || read;
}

/* Without room for a preview, the list has a line of description under it. */
static void lay_out(void *state, const Scene *scene, Rect inside) {
    Chooser *chooser = state;
    Rect list = rect_below(inside, inside.height > 12 ? 2 : 1);
    if (inside.width >= NARROWEST_LIST + GAP + NARROWEST_PREVIEW) {
        list.width = CLAMP(inside.width / 3 + 2, NARROWEST_LIST, WIDEST_LIST);
        const Rect side = {list.x + list.width + GAP, inside.y, inside.width - list.width - GAP,
                           inside.height};
        const int32_t rows = MAX(side.height - CARD_LINES - (side.height > 24), 0);
        chooser->field = (Rect){side.x, side.y, side.width, rows};
        chooser->card = rect_below(side, side.height - MIN(CARD_LINES, side.height));
    } else {
        list.height--;
        chooser->field = (Rect){0};
        chooser->card = rect_line(inside, inside.height - 1, 0);
    }
    chooser->spaced = list.height > 12;
    list_offers(chooser);
    menu_scroll(&chooser->menu, list, chooser->menu.selected, chooser->line_count);
    preview_show(&chooser->preview, chosen_offer(chooser), scene, chooser->field);
    scene->ui->working |= reader_next(&chooser->offers, chosen_offer(chooser)) != NULL;
    scene->ui->working |= chooser->preview.session.world && !chooser->preview.stopped;
}

static void draw_line(const Chooser *chooser, Canvas *canvas, Rect rect, Line line) {
    const Offer *offer = &chooser->offers.list[line.offer];
    if (line.heading) {
        rect = text_print(canvas, rect, ink(canvas, INK_QUIET), "%s ", offer->card.group);
        canvas_fill(canvas, rect, U'─', ink(canvas, INK_FAINT));
        return;
    }
    const Style plain = ink(canvas, offer->state == FILE_BROKEN ? INK_QUIET : INK_TEXT);
    const Style style = line.offer == chooser->chosen ? reversed(ink(canvas, INK_ACCENT)) : plain;
    canvas_fill(canvas, rect, ' ', style);
    text_put(canvas, rect_line(rect, 0, 1), offer->card.title, style);
}

static void draw_list(const Chooser *chooser, Canvas *canvas, Rect inside) {
    const Menu *menu = &chooser->menu;
    const Rect list = menu->list;
    const Rect filter =
        text_put(canvas, (Rect){list.x, inside.y, list.width, 1}, "Find ", ink(canvas, INK_ACCENT));
    editor_draw(&chooser->filter, canvas, filter, ink(canvas, INK_STRONG));
    if (!*chooser->filter.text) {
        text_put(canvas, rect_line(filter, 0, 2), "type a name", ink(canvas, INK_QUIET));
    }
    for (int32_t i = menu->scroll; i < MIN(chooser->line_count, menu->scroll + list.height); i++) {
        if (chooser->lines[i].offer != NO_OFFER) {
            draw_line(chooser, canvas, rect_line(list, i - menu->scroll, 0), chooser->lines[i]);
        }
    }
    if (chooser->line_count == 0) {
        text_put(canvas, rect_line(list, 0, 0), "Nothing matches", ink(canvas, INK_QUIET));
    }
    menu_draw_marks(menu, canvas);
}

/* With nothing to preview, the words take the picture's place. */
static void draw_card(const Chooser *chooser, const Offer *offer, Canvas *canvas) {
    const bool pictured = chooser->preview.session.world;
    const Style text = ink(canvas, offer->state == FILE_BROKEN ? INK_ALERT : INK_TEXT);
    const char *description = offer->state == FILE_UNREAD ? "Reading…" : offer->card.description;
    if (chooser->field.width == 0) {
        text_put(canvas, chooser->card, description, text);
        return;
    }
    Rect card = chooser->card;
    if (pictured) {
        preview_draw(&chooser->preview, canvas);
    } else {
        card = rect_below(chooser->field, chooser->field.height / 3);
        card.height += chooser->card.height;
    }
    const Rect rest = text_put(canvas, card, offer->card.title, ink(canvas, INK_STRONG));
    char note[2 * NAME_TEXT];
    print_to(note, sizeof note, offer->scenario ? "termarium %s" : "%s",
             offer->scenario ? offer->name : offer->date);
    if (text_width(note) + 2 <= rest.width) {
        text_right(canvas, rest, note, ink(canvas, INK_QUIET));
    }
    card = rect_below(card, 1);
    card = rect_below(card, text_paragraph(canvas, card, description, text));
    if (pictured && offer->type != OFFER_COMMAND) {
        preview_draw_cast(&chooser->preview, canvas, card);
    }
}

static void draw(const void *state, const Scene *scene UNUSED, Canvas *canvas, Rect inside) {
    const Chooser *chooser = state;
    draw_list(chooser, canvas, inside);
    if (chosen_offer(chooser)) {
        draw_card(chooser, chosen_offer(chooser), canvas);
    }
}

/* The menu stays open if it is refused. */
static void open_offer(const Offer *offer, Scene *scene) {
    Action action = {.type = offer->type == OFFER_SCENARIO ? ACTION_SCENARIO : ACTION_LOAD};
    if (offer->type == OFFER_COMMAND) {
        print_to(scene->options.sequel, NAME_TEXT, "%s", offer->name);
        scene->ui->finished = true;
        return;
    }
    if (offer->type == OFFER_SCENARIO) {
        action.scenario = offer->scenario;
    } else {
        print_to(action.path.text, sizeof action.path.text, "%s", offer->name);
    }
    if (scene_act(scene, action)) {
        scene_show_panel(scene, PANEL_NONE);
    }
}

/* Chooses the first offer from `line` on in `direction`, if there is one. */
static void choose_from(Chooser *chooser, int32_t line, int32_t direction) {
    for (; line >= 0 && line < chooser->line_count; line += direction) {
        if (is_choice(chooser->lines[line])) {
            chooser->chosen = chooser->lines[line].offer;
            return;
        }
    }
}

/* To the start of the next group or the one before, round the ends. */
static void choose_group(Chooser *chooser, int32_t direction) {
    const int32_t count = chooser->line_count;
    int32_t line = chooser->menu.selected;
    for (int32_t headings = direction > 0 ? 1 : 2; count > 0 && headings > 0;) {
        line = (line + direction + count) % count;
        headings -= chooser->lines[line].heading;
    }
    choose_from(chooser, line, 1);
}

/* The first click on a world shows it. Another, or one on its picture, opens it. */
static void click(Chooser *chooser, Scene *scene, Gesture mouse) {
    const Menu *menu = &chooser->menu;
    const int32_t line = mouse.y - menu->list.y + menu->scroll;
    const bool on_list = rect_holds(menu->list, mouse.x, mouse.y) && line < chooser->line_count &&
                         is_choice(chooser->lines[line]);
    if (on_list && line != menu->selected) {
        choose_from(chooser, line, 1);
    } else if (on_list || (rect_holds(chooser->field, mouse.x, mouse.y) && chosen_offer(chooser))) {
        open_offer(chosen_offer(chooser), scene);
    }
}

/* A colon with nothing before it opens the prompt, as anywhere else. */
static bool edits_text(const Editor *filter, uint32_t key) {
    if (key == ':') {
        return *filter->text;
    }
    return (key >= ' ' && key < PRESS_UP) || key == PRESS_BACKSPACE || key == PRESS_DELETE ||
           key == PRESS_ERASE_LINE || key == PRESS_LEFT || key == PRESS_RIGHT;
}

static bool handle(void *state, Scene *scene, Gesture gesture) {
    Chooser *chooser = state;
    const uint32_t key = gesture.key;
    const int32_t from = chooser->menu.selected;
    if (key == PRESS_ENTER) {
        if (chosen_offer(chooser)) {
            open_offer(chosen_offer(chooser), scene);
        }
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
        choose_group(chooser, key == PRESS_TAB ? 1 : -1);
    } else if (key == MOUSE_CLICK) {
        click(chooser, scene, gesture);
    } else if (edits_text(&chooser->filter, key)) {
        const size_t length = strlen(chooser->filter.text);
        editor_handle(&chooser->filter, gesture);
        chooser->chosen = strlen(chooser->filter.text) == length ? chooser->chosen : NO_OFFER;
    } else if (menu_handle(&chooser->menu, chooser->line_count, gesture)) {
        const int32_t to = MAX(chooser->menu.selected, 1); /* the first line is a heading */
        choose_from(chooser, to, to < from ? -1 : 1);
    } else {
        return false;
    }
    list_offers(chooser);
    return true;
}

const Panel scenario_panel = {
    .title = "Worlds",
    .key = 'n',
    .hints = "↑↓ choose|enter open|a-z find|tab next group",
    .dock = DOCK_CENTRE,
    .width = PANEL_WIDTH,
    .height = height,
    .refresh = refresh,
    .state_size = sizeof(Chooser),
    .advance = advance,
    .lay_out = lay_out,
    .close = close_panel,
    .draw = draw,
    .handle = handle,
};
