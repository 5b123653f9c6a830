#include "ui/breeder.h"

#include "formats/stl.h"
#include "gfx/text.h"
#include "key_help.h"
#include "portrait.h"

#include <stdlib.h>

enum { SIDE = 3, TILES = SIDE * SIDE, PARENT = TILES / 2 };

struct Breeder {
    Ui ui;
    Breeding *breeding;
    CreatureInfo tiles[TILES];
    int32_t selected;
    CreatureInfo mate;
    bool marked, saved, released;
    Portrait turning; /* only its pose */
    Rect grid;
    BodyImages *images; /* a cache, which drawing fills */
    char notice[LINE_TEXT];
};

static void make_tiles(Breeder *breeder) {
    const Breeding *breeding = breeder->breeding;
    Genome mutants[MUTANTS];
    breeding_mutants(breeding, mutants);
    for (int32_t i = 0; i < TILES; i++) {
        Genome genome = i == PARENT ? breeding_now(breeding)->parent : mutants[i - (i > PARENT)];
        Codec hash = {.mode = CODEC_HASH};
        codec_bytes(&hash, &genome, sizeof genome); /* so that a name goes with its body */
        breeder->tiles[i] =
            genome_info(breeding->model, &genome,
                        breeding->model->genetics->name(0, hash.hash % TAXON_IDS).text);
    }
}

static void notify(void *breeder, const char *text) {
    print_to(((Breeder *)breeder)->notice, LINE_TEXT, "%s", text);
}

static void make_tiles_and_save(Breeder *breeder) {
    Error error;
    make_tiles(breeder);
    if (breeding_save(breeder->breeding, !breeder->saved, &error)) {
        breeder->saved = true;
    } else {
        error_prefix(&error, "Not saved: ");
        notify(breeder, error.text);
    }
}

/* Choosing the parent again draws other mutants. */
static void choose(Breeder *breeder) {
    const Genome *chosen = &breeder->tiles[breeder->selected].genome;
    if (breeder->selected == PARENT && !breeder->marked) {
        breeding_now(breeder->breeding)->draws++;
    } else {
        breeding_choose(breeder->breeding, chosen, breeder->marked ? &breeder->mate.genome : NULL);
    }
    breeder->marked = false;
    breeder->selected = PARENT;
    make_tiles_and_save(breeder);
}

static void go_back(Breeder *breeder) {
    if (breeder->breeding->count == 1) {
        notify(breeder, "This is as far back as the line goes");
        return;
    }
    breeder->breeding->count--;
    make_tiles_and_save(breeder);
}

static void change_strength(Breeder *breeder, int32_t change) {
    Choice *choice = breeding_now(breeder->breeding);
    choice->strength = (uint32_t)CLAMP((int32_t)choice->strength + change, 0, STRENGTHS - 1);
    make_tiles_and_save(breeder);
}

static Rect tile_of(const Breeder *breeder, int32_t index) {
    const Rect grid = breeder->grid;
    return (Rect){grid.x + index % SIDE * grid.width / SIDE,
                  grid.y + index / SIDE * (grid.height / SIDE), grid.width / SIDE,
                  grid.height / SIDE};
}

static bool point_at(Breeder *breeder, Gesture gesture) {
    for (int32_t i = 0; i < TILES; i++) {
        if (rect_holds(tile_of(breeder, i), gesture.x, gesture.y)) {
            breeder->selected = i;
            return true;
        }
    }
    return false;
}

static void mark(Breeder *breeder) {
    breeder->marked = !breeder->marked;
    breeder->mate = breeder->tiles[breeder->selected];
}

static void obey(Breeder *breeder, Gesture gesture) {
    const uint32_t key = gesture.key;
    if (key == PRESS_ENTER || (key == MOUSE_CLICK && point_at(breeder, gesture))) {
        choose(breeder);
    } else if (key == 'm' || (key == MOUSE_OTHER_CLICK && point_at(breeder, gesture))) {
        mark(breeder);
    } else if (key == PRESS_BACKSPACE) {
        go_back(breeder);
    } else if (key == '+' || key == '=' || key == '-') {
        change_strength(breeder, key == '-' ? -1 : 1);
    } else if (key == 'e') {
        export_and_tell(&breeder->tiles[breeder->selected], STL_SIZE, breeder->notice,
                        sizeof breeder->notice);
    } else if (key == ' ') {
        breeder->ui.paused = !breeder->ui.paused;
    } else if (key == 'w' || key == 'q' || key == 'Q') {
        breeder->released = key == 'w';
        breeder->ui.finished = true;
    } else {
        breeder->marked &= key != PRESS_ESCAPE;
        unbound_key_hint(key, "the arrows choose, and Enter breeds", breeder->notice,
                         sizeof breeder->notice);
    }
}

static void handle(Ui *ui, Gesture gesture) {
    Breeder *breeder = (Breeder *)ui;
    gesture.key = plain_key(gesture.key);
    const Dot move = gesture_arrow(gesture);
    if (gesture.pasted) {
        return;
    }
    *breeder->notice = '\0';
    ui->changed = true;
    if (move.x || move.y) {
        breeder->selected = CLAMP(breeder->selected / SIDE + move.y, 0, SIDE - 1) * SIDE +
                            CLAMP(breeder->selected % SIDE + move.x, 0, SIDE - 1);
    } else {
        obey(breeder, gesture);
    }
}

static void advance(Ui *ui, double seconds, double deadline UNUSED) {
    ui->changed |= portrait_advance(&((Breeder *)ui)->turning, seconds);
}

static void lay_out(Ui *ui, int32_t width, int32_t height) {
    const int32_t across = MIN(width, 4 * height);
    ((Breeder *)ui)->grid = (Rect){(width - across) / 2, 1, across, height - 2};
}

static void draw_header(const Breeder *breeder, Canvas *canvas) {
    const Breeding *breeding = breeder->breeding;
    Rect line =
        text_put(canvas, (Rect){1, 0, canvas->width - 2, 1}, "Breeding", ink(canvas, INK_STRONG));
    line =
        text_print(canvas, line, ink(canvas, INK_QUIET), " · generation %u · seed %.0f · mutation ",
                   breeding->forgotten + breeding->count - 1, (double)breeding->seed);
    for (uint32_t i = 0; i < STRENGTHS; i++) {
        const bool on = i <= breeding_now(breeding)->strength;
        line = text_put(canvas, line, on ? "●" : "·", ink(canvas, on ? INK_ACCENT : INK_FAINT));
    }
}

static void draw_tile(const Breeder *breeder, Canvas *canvas, int32_t index) {
    const CreatureInfo *creature = &breeder->tiles[index];
    const Rect tile = tile_of(breeder, index);
    const Style style = creature_style(creature, canvas);
    const char *role = breeding_now(breeder->breeding)->mated ? "a parent: " : "parent: ";
    char label[2 * NAME_TEXT];
    print_to(label, sizeof label, "%s%s", index == PARENT ? role : "", creature->name);
    draw_creature_tile(breeder->images, canvas, tile,
                       creature_image(creature, (uint64_t)index, breeder->turning.pose), label,
                       index == breeder->selected ? reversed(style) : style);
    for (int32_t i = 0; index == breeder->selected && i < 4; i++) {
        canvas_put(canvas, i % 2 ? tile.x + tile.width - 2 : tile.x,
                   i / 2 ? tile.y + tile.height - 1 : tile.y, U"╭╮╰╯"[i], ink(canvas, INK_ACCENT));
    }
}

static void draw(const Ui *ui, Canvas *canvas) {
    const Breeder *breeder = (const Breeder *)ui;
    const Rect footer = {1, canvas->height - 1, canvas->width - 2, 1};
    draw_header(breeder, canvas);
    for (int32_t i = 0; i < TILES; i++) {
        draw_tile(breeder, canvas, i);
    }
    if (*breeder->notice) {
        text_put(canvas, footer, breeder->notice, ink(canvas, INK_ALERT));
    } else if (breeder->marked) {
        text_print(canvas, footer, ink(canvas, INK_ALERT),
                   "Choose a mate for %s, and press Enter; m cancels", breeder->mate.name);
    } else {
        draw_hints(canvas, footer,
                   "←↑↓→ enter breed|bksp back|m mate|+/- vary|e export|w release|space stop",
                   "q quit");
    }
}

Breeder *breeder_create(Breeding *breeding, const Setup *setup, bool resumed) {
    static const UiType type = {handle, advance, lay_out, draw, notify};
    Breeder *breeder = allocate(1, sizeof *breeder);
    breeder->ui = (Ui){.type = &type, .setup = setup, .changed = true};
    breeder->breeding = breeding;
    breeder->selected = PARENT;
    breeder->saved = resumed;
    breeder->turning.pose = (Pose){0.95, 0.5, 1};
    breeder->images = allocate(1, sizeof(BodyImages));
    make_tiles(breeder);
    return breeder;
}

void breeder_destroy(Breeder *breeder) {
    body_images_free(breeder->images);
    free(breeder->images);
    free(breeder);
}

Ui *breeder_ui(Breeder *breeder) {
    return &breeder->ui;
}

const Genome *breeder_released(const Breeder *breeder) {
    return breeder->released ? &breeder->tiles[breeder->selected].genome : NULL;
}
