/* ncurses draws into a file in memory, and the bytes are read back from it. So it can never block
 * on a full terminal, and a frame can be paced, or recorded, as a whole. */
#define _GNU_SOURCE /* memfd_create */
#define NCURSES_WIDECHAR 1

#include "term/painter.h"

#include "formats/builtin.h"
#include "gfx/marker.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct Painter {
    SCREEN *screen;
    FILE *capture;
    Cell *painted; /* what the terminal shows; NULL if that is not known */
    int32_t width, height;
    int16_t blank_colour;
};

static FILE *open_capture(void) {
#ifdef MFD_CLOEXEC
    return fdopen(memfd_create("termarium", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

/* Moves what ncurses has written to `out`, or drops it if that is NULL. */
static void collect(const Painter *painter, Buffer *out) {
    const int file = fileno(painter->capture);
    const off_t size = lseek(file, 0, SEEK_CUR);
    if (out && size > 0 && pread(file, buffer_extend(out, (size_t)size), (size_t)size, 0) != size) {
        out->size -= (size_t)size;
    }
    lseek(file, 0, SEEK_SET);
}

/* Puts back the signal handlers that ncurses replaces with its own. */
static SCREEN *start_screen(const char *type, FILE *capture) {
    static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction handlers[COUNT(signals)];
    for (size_t i = 0; i < COUNT(signals); i++) {
        sigaction(signals[i], NULL, &handlers[i]);
    }
    use_env(FALSE);
    use_tioctl(TRUE); /* or a description without a size, such as linux, is refused */
    SCREEN *screen = type ? newterm(type, capture, capture) : NULL;
    if (!screen) {
        setenv("TERMINFO", builtin_terminfo, 1);
        screen = newterm("termarium", capture, capture);
    }
    for (size_t i = 0; i < COUNT(signals); i++) {
        sigaction(signals[i], &handlers[i], NULL);
    }
    return screen;
}

Painter *painter_open(const char *type, Error *error) {
    Painter *painter = allocate(1, sizeof *painter);
    painter->capture = open_capture();
    painter->screen = painter->capture ? start_screen(type, painter->capture) : NULL;
    if (!painter->screen) {
        error_set_errno(error, "start", "ncurses");
    } else if (!tigetstr("cup")) {
        error_set(error, "this terminal (TERM=%.60s) cannot move its cursor", type);
    } else {
        start_color();
        use_default_colors();
        typeahead(-1);
        leaveok(stdscr, TRUE);
        idcok(stdscr, FALSE);
        /* Until it has been stopped once, ncurses writes after every movement of the cursor. */
        endwin();
        refresh();
        collect(painter, NULL);
        return painter;
    }
    painter_close(painter);
    return NULL;
}

void painter_close(Painter *painter) {
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->capture) {
        fclose(painter->capture);
    }
    free(painter->painted);
    free(painter);
}

int32_t painter_colours(const Painter *painter UNUSED) {
    if (!has_colors() || COLORS < 8) {
        return 0;
    }
    /* A direct-colour description would take a palette index for a shade of blue. */
    return COLORS == 256 ? 256 : 8;
}

/* Without the delays, written $<n>, that hardware terminals once needed. */
static void add_string(Buffer *out, const char *text) {
    for (; text && *text; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>')) {
            text = strchr(text, '>');
        } else {
            *buffer_extend(out, 1) = *text;
        }
    }
}

void painter_forget(Painter *painter) {
    free(painter->painted);
    painter->painted = NULL;
}

void painter_enter(Painter *painter, Buffer *out) {
    add_string(out, tigetstr("smcup"));
    add_string(out, tigetstr("civis"));
    add_string(out, tigetstr("clear"));
    painter_forget(painter);
}

void painter_leave(const Painter *painter UNUSED, Buffer *out) {
    add_string(out, tigetstr("sgr0"));
    add_string(out, tigetstr("op"));
    add_string(out, tigetstr("clear"));
    add_string(out, tigetstr("rmcup"));
    add_string(out, tigetstr("cnorm"));
}

static cchar_t character_of(const Painter *painter, const Canvas *canvas, Cell cell) {
    wchar_t text[MARKS_PER_CELL + 2] = {(wchar_t)cell.glyph};
    for (size_t i = 0; cell.marks && i < MARKS_PER_CELL; i++) {
        text[i + 1] = (wchar_t)canvas->marks[cell.marks - 1][i];
    }
    /* Blanks take the commonest colour, so that erasing an animal needs no change of colour. */
    if (cell.glyph == ' ' && !cell.attributes) {
        cell.colour = painter->blank_colour;
    }
    const bool plain = cell.colour == COLOUR_DEFAULT && cell.background == COLOUR_DEFAULT;
    int pair = plain ? 0 : alloc_pair(cell.colour, cell.background);
    pair = MAX(pair, 0);
    const attr_t attributes = (cell.attributes & BOLD ? A_BOLD : 0) |
                              (cell.attributes & DIM ? A_DIM : 0) |
                              (cell.attributes & REVERSE ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, text, attributes, 0, &pair);
    return character;
}

static void start_afresh(Painter *painter, const Canvas *canvas, int16_t blank_colour) {
    const size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    painter_forget(painter);
    painter->painted = memset(allocate(cells, sizeof(Cell)), 0xff, cells * sizeof(Cell));
    painter->width = canvas->width;
    painter->height = canvas->height;
    painter->blank_colour = blank_colour;
    resize_term(canvas->height, canvas->width);
    clearok(curscr, TRUE);
}

static void paint_row(Painter *painter, const Canvas *canvas, int32_t y) {
    const Cell *cells = canvas_cell(canvas, 0, y);
    Cell *painted = painter->painted + (cells - canvas->cells);
    const size_t size = (size_t)canvas->width * sizeof(Cell);
    if (canvas->marked_cells == 0 && memcmp(cells, painted, size) == 0) {
        return;
    }
    /* Writing the bottom right corner would scroll some terminals. */
    const int32_t end = canvas->width - (y == canvas->height - 1);
    for (int32_t x = 0; x < end; x++) {
        if ((memcmp(&cells[x], &painted[x], sizeof(Cell)) != 0 || cells[x].marks) &&
            cells[x].glyph != GLYPH_CONTINUED) {
            const cchar_t characters[2] = {character_of(painter, canvas, cells[x])};
            mvadd_wchnstr(y, x, characters, 1);
        }
    }
    memcpy(painted, cells, size);
}

void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out) {
    const int16_t blank_colour = commonest_colour(&canvas->look);
    if (!painter->painted || canvas->width != painter->width || canvas->height != painter->height ||
        blank_colour != painter->blank_colour) {
        start_afresh(painter, canvas, blank_colour);
    }
    for (int32_t y = 0; y < canvas->height; y++) {
        paint_row(painter, canvas, y);
    }
    /* ncurses clears with the background, but would also lend its colour to plain text. */
    const cchar_t blank =
        character_of(painter, canvas, (Cell){.glyph = ' ', .background = COLOUR_DEFAULT});
    bkgrndset(&blank);
    refresh();
    bkgdset(' ');
    collect(painter, out);
}
