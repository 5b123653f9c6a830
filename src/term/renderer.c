#define _GNU_SOURCE /* memfd_create */
#define NCURSES_WIDECHAR 1

#include "renderer.h"

#include "colour_filter.h"
#include "palette.h"
#include "terminfo.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <termcap.h>
#include <termios.h>
#include <unistd.h>

/* ncurses draws in reading order, which on a tinted ground changes colour at nearly every animal.
 * So a few scattered changes go in several refreshes, the commonest pair of colours first. */
enum { MOST_SCATTERED = 512, EARLY_REFRESHES = 3 };

/* Pairs of colours take memory, and only a new screen frees them all. */
enum { MOST_PAIRS = 16384 };

typedef struct {
    int32_t index; /* of the cell */
    int pair;
} Change;

struct Renderer {
    const char *type;
    FILE *caught;
    SCREEN *screen;
    int32_t colours; /* that the screen was opened for */
    bool tints;      /* likewise */
    bool tinting;    /* and it can change the palette */
    Palette palette;
    bool restored[PALETTE_ENTRIES]; /* renderer_add_restoring() has seen to it */
    Cell *fitted;                   /* the frame, in the palette's entries */
    bool filtered;
    ColourFilter filter;
    Cell *drawn; /* what ncurses has been given; NULL if nothing */
    Change *changes;
    Buffer bytes;
};

static void do_nothing(int number UNUSED) {
}

/* newterm() would take over those of these signals that nothing handles. */
static SCREEN *open_screen(const char *name, FILE *file) {
    static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction old[COUNT(signals)];
    sigset_t all;
    sigset_t mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask);
    for (size_t i = 0; i < COUNT(signals); i++) {
        sigaction(signals[i], &(struct sigaction){.sa_handler = do_nothing}, &old[i]);
    }
    del_curterm(cur_term); /* newterm() loads its own */
    use_env(FALSE);
    use_tioctl(TRUE); /* or a description without a size would be refused */
    SCREEN *screen = newterm(name, file, file);
    for (size_t i = 0; i < COUNT(signals); i++) {
        sigaction(signals[i], &old[i], NULL);
    }
    sigprocmask(SIG_SETMASK, &mask, NULL);
    return screen;
}

/* Hands over what ncurses has written; with NULL, drops it. */
static void collect(Renderer *renderer, Buffer *out) {
    const int file = fileno(renderer->caught);
    const off_t written = lseek(file, 0, SEEK_CUR);
    const size_t size = (size_t)MAX(written, 0);
    renderer->bytes.size = 0;
    char *bytes = buffer_extend(&renderer->bytes, size);
    lseek(file, 0, SEEK_SET);
    if (!out || pread(file, bytes, size, 0) != written) {
        return;
    }
    if (renderer->filtered) {
        colour_filter(&renderer->filter, bytes, size, out);
    } else {
        buffer_add_bytes(out, bytes, size);
    }
}

static bool start_screen(Renderer *renderer, int32_t colours) {
    struct termios modes;
    if (renderer->screen) {
        delscreen(renderer->screen);
    }
    const char *name = renderer->tints && colours == 256 ? terminfo_choose_tints(renderer->type)
                                                         : terminfo_choose(renderer->type, colours);
    renderer->screen = name && tigetstr("cup") ? open_screen(name, renderer->caught) : NULL;
    if (!renderer->screen) {
        return false;
    }
    renderer->colours = MAX(colours, terminfo_colours());
    renderer->tinting = renderer->tints && terminfo_takes_tints();
    renderer->filtered = terminfo_is_ansi() && tigetflag("msgr") > 0;
    if (tcgetattr(STDOUT_FILENO, &modes) == 0) {
        ospeed = (short)cfgetospeed(&modes); /* which decides the padding */
    }
    start_color();
    use_default_colors();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    endwin(); /* coming back from it has ncurses write a frame at once, and not cell by cell */
    refresh();
    collect(renderer, NULL);
    renderer_forget(renderer);
    return true;
}

Renderer *renderer_open(const char *type, Error *error) {
    Renderer *renderer = allocate(1, sizeof *renderer);
    renderer->type = type;
    palette_start(&renderer->palette);
#ifdef MFD_CLOEXEC
    renderer->caught = fdopen(memfd_create("frames", MFD_CLOEXEC), "w+");
#else
    renderer->caught = tmpfile();
#endif
    if (!renderer->caught) {
        error_set_errno(error, "open", "a temporary file");
    } else if (start_screen(renderer, 0)) {
        return renderer;
    } else {
        error_set(error, "this terminal (TERM=%.60s) cannot move its cursor", type);
    }
    renderer_close(renderer);
    return NULL;
}

void renderer_close(Renderer *renderer) {
    if (renderer->screen) {
        delscreen(renderer->screen);
    }
    if (renderer->caught) {
        fclose(renderer->caught);
    }
    free(renderer->drawn);
    free(renderer->fitted);
    free(renderer->changes);
    free(renderer->bytes.bytes);
    free(renderer);
}

void renderer_forget(Renderer *renderer) {
    free(renderer->drawn);
    renderer->drawn = NULL;
    for (int32_t i = FIRST_ENTRY; i < PALETTE_ENTRIES; i++) {
        renderer->palette.entries[i].sent = false;
    }
}

/* One by one: ncurses' own way would also undo what the user has made of the first 16. */
void renderer_add_restoring(Renderer *renderer, Buffer *out) {
    for (int32_t i = FIRST_ENTRY; i < PALETTE_ENTRIES; i++) {
        if (renderer->palette.entries[i].changed && !renderer->restored[i]) {
            char text[16];
            print_to(text, sizeof text, "\33]104;%d\a", i);
            buffer_add(out, text);
            renderer->restored[i] = true;
        }
    }
}

/* ncurses counts in thousandths, and rounds down on the way back. */
static short thousandths(Rgb rgb, int32_t shift) {
    return (short)(((rgb >> shift & 0xff) * 1000 + 254) / 255);
}

/* The canvas's cells, in colours that the terminal then has. */
static const Cell *tint_cells(Renderer *renderer, const Canvas *canvas) {
    if (!renderer->tinting) {
        return canvas->cells;
    }
    Palette *palette = &renderer->palette;
    bool any = false;
    palette_fit(palette, canvas->cells, (size_t)canvas->width * (size_t)canvas->height,
                renderer->fitted);
    for (int32_t i = FIRST_ENTRY; i < PALETTE_ENTRIES; i++) {
        if (palette_owes(palette, i)) {
            const Rgb rgb = palette->entries[i].rgb;
            init_color((short)i, thousandths(rgb, 16), thousandths(rgb, 8), thousandths(rgb, 0));
            palette->entries[i].sent = any = true;
        }
    }
    if (any) {
        refresh(); /* no cell need have changed */
    }
    return renderer->fitted;
}

static void start_afresh(Renderer *renderer, const Canvas *canvas, Buffer *out) {
    const size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    renderer_forget(renderer);
    renderer->drawn = allocate(cells, sizeof(Cell));
    renderer->fitted = reallocate(renderer->fitted, cells, sizeof(Cell));
    renderer->changes = reallocate(renderer->changes, cells, sizeof(Change));
    renderer->filter = (ColourFilter){0};
    terminfo_add(out, tigetstr("sgr0"));
    resize_term(canvas->height, canvas->width);
    erase();
    clearok(curscr, TRUE);
}

typedef struct {
    int32_t count;
    bool wide;      /* halves of wide letters are among them, which must go in order */
    bool exhausted; /* the last pair of colours has been taken */
} Listing;

/* Of the cells that differ from those drawn. */
static Listing list_changes(Renderer *renderer, const Canvas *canvas) {
    Listing listing = {0};
    const Cell *cells = tint_cells(renderer, canvas);
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Cell *cell = &cells[i];
        if (memcmp(cell, &renderer->drawn[i], sizeof *cell) == 0 && !cell->marks) {
            continue;
        }
        listing.wide |=
            cell->glyph == GLYPH_CONTINUED || renderer->drawn[i].glyph == GLYPH_CONTINUED;
        renderer->drawn[i] = *cell;
        const bool plain = cell->colour == COLOUR_DEFAULT && cell->background == COLOUR_DEFAULT;
        const int pair =
            plain ? 0
                  : alloc_pair(terminfo_colour(cell->colour), terminfo_colour(cell->background));
        listing.exhausted |= pair > 0 && pair >= MIN(COLOR_PAIRS, MOST_PAIRS) - 1;
        renderer->changes[listing.count] = (Change){i, MAX(pair, 0)};
        listing.count += cell->glyph != GLYPH_CONTINUED;
    }
    return listing;
}

/* Where no locale could be loaded, ncurses takes nothing but ASCII. */
static void put_cell(const Canvas *canvas, Change change) {
    static const Look ascii = {.repertoire = REPERTOIRE_ASCII};
    const Cell *cell = &canvas->cells[change.index];
    const bool unicode = MB_CUR_MAX > 1;
    wchar_t text[MARKS_PER_CELL + 2] = {
        (wchar_t)(unicode ? cell->glyph : look_glyph(&ascii, cell->glyph))};
    for (size_t i = 0; unicode && cell->marks && i < MARKS_PER_CELL; i++) {
        text[i + 1] = (wchar_t)canvas->marks[cell->marks - 1][i];
    }
    const attr_t attributes = (cell->attributes & BOLD ? A_BOLD : 0) |
                              (cell->attributes & DIM ? A_DIM : 0) |
                              (cell->attributes & REVERSE ? A_REVERSE : 0);
    cchar_t letter;
    setcchar(&letter, text, attributes, 0, &change.pair);
    mvadd_wchnstr(change.index / canvas->width, change.index % canvas->width, &letter, 1);
}

static Change commonest(const Change *changes, int32_t count) {
    uint16_t tallies[256] = {0}; /* a clash only makes the choice a little worse */
    Change best = *changes;
    for (const Change *change = changes; change < changes + count; change++) {
        best = ++tallies[change->pair % 256] > tallies[best.pair % 256] ? *change : best;
    }
    return best;
}

/* Refreshes one pair's changes and the blanks on its background. Returns how many are left. */
static int32_t draw_commonest(Change *changes, int32_t count, const Canvas *canvas) {
    const Change chosen = commonest(changes, count);
    const int32_t background = canvas->cells[chosen.index].background;
    int32_t left = 0;
    for (const Change *change = changes; change < changes + count; change++) {
        const Cell *cell = &canvas->cells[change->index];
        if (change->pair == chosen.pair || (cell->glyph == ' ' && cell->background == background)) {
            put_cell(canvas, *change);
        } else {
            changes[left++] = *change;
        }
    }
    refresh();
    return left;
}

void renderer_draw(Renderer *renderer, const Canvas *canvas, Buffer *out) {
    const bool tints = canvas->look.colours == 256 && canvas->look.tints;
    if (canvas->look.colours > renderer->colours || (tints && !renderer->tints)) {
        renderer->tints |= tints;
        start_screen(renderer, canvas->look.colours);
    }
    if (!renderer->drawn || canvas->width != COLS || canvas->height != LINES) {
        start_afresh(renderer, canvas, out);
    }
    Listing listing = list_changes(renderer, canvas);
    if (listing.exhausted) {
        start_screen(renderer, renderer->colours);
        start_afresh(renderer, canvas, out);
        listing = list_changes(renderer, canvas);
    }
    int32_t count = listing.count;
    const bool in_order = listing.wide || count > MOST_SCATTERED;
    for (int32_t i = 0; !in_order && count > 0 && i < EARLY_REFRESHES; i++) {
        count = draw_commonest(renderer->changes, count, canvas);
    }
    for (int32_t i = 0; i < count; i++) {
        put_cell(canvas, renderer->changes[i]);
    }
    if (count > 0) {
        refresh();
    }
    collect(renderer, out);
}
