#include "terminfo.h"

#include "formats/builtin.h"
#include "gfx/rgb.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

/* `source` goes in $TERMINFO; NULL brings back the user's. Some builds ignore it for root. */
static bool load(const char *type, const char *source) {
    static const char *users;
    if (!users) {
        const char *set = getenv("TERMINFO");
        users = set ? duplicate(set) : "";
    }
    setenv("TERMINFO", source ? source : users, 1);
    del_curterm(cur_term); /* or the next would leak it */
    return setupterm(type, -1, &(int){0}) == OK;
}

/* ncurses can read a description from $TERMINFO itself. */
static bool load_own(const char *name) {
    const Input *own = builtin_find(builtin_terminals, name);
    Buffer text = {0};
    buffer_add(&text, "hex:");
    for (size_t i = 0; i < own->size; i++) {
        print_to(buffer_extend(&text, 2), 3, "%02x", own->bytes[i]);
    }
    const bool loaded = load(name, text.bytes);
    free(text.bytes);
    return loaded;
}

const char *terminfo_choose(const char *type, int32_t colours) {
    const bool known = load(type, NULL);
    if (known && (terminfo_colours() >= colours || !terminfo_is_ansi())) {
        return type;
    }
    const char *own = colours > 256 ? "direct" : "common";
    if (load_own(own)) {
        return own;
    }
    type = known ? type : "xterm-256color";
    return load(type, NULL) ? type : NULL;
}

const char *terminfo_choose_tints(const char *type) {
    const char *name = terminfo_choose(type, 256);
    if (!name || terminfo_takes_tints() || terminfo_colours() > 256) {
        return name;
    }
    return load_own("common") ? "common" : terminfo_choose(type, 256);
}

/* Only in xterm's way, since that is how they are put back. */
bool terminfo_takes_tints(void) {
    return terminfo_colours() == 256 && can_change && initialize_color &&
           strncmp(initialize_color, "\33]4;", 4) == 0;
}

bool terminfo_is_ansi(void) {
    return cursor_address && strncmp(cursor_address, "\33[", 2) == 0;
}

int32_t terminfo_colours(void) {
    const int count = set_a_foreground ? tigetnum("colors") : 0;
    if (count >= DIRECT_COLOURS) {
        return DIRECT_COLOURS;
    }
    return count >= 256 ? 256 : 8 * (count >= 8);
}

/* In 24 bits the first few numbers stand for the palette, and not for the darkest blues. */
int32_t terminfo_colour(int32_t colour) {
    const Look look = {.colours = terminfo_colours()};
    if (look.colours < DIRECT_COLOURS) {
        return colour < look.colours ? colour : look_rgb(&look, rgb_of(colour));
    }
    const int32_t indexed = MAX(tigetnum("CO"), 8);
    const int32_t rgb = (int32_t)rgb_of(colour);
    return colour < indexed ? colour : rgb + (rgb < indexed ? 0x100 : 0);
}

static Buffer *destination; /* tputs() hands its function nothing but the byte */

static int add_byte(int byte) {
    *buffer_extend(destination, 1) = (char)byte;
    return byte;
}

void terminfo_add(Buffer *out, const char *capability) {
    destination = out;
    tputs(capability, 1, add_byte);
}

void terminfo_add_named(Buffer *out, const char *const *names) {
    for (; *names; names++) {
        terminfo_add(out, tigetstr(*names));
    }
}
