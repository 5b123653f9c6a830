#include "terminfo.h"

#include "gfx/look.h"

#include <curses.h>
#include <string.h>
#include <term.h>

#define STANDARD_MOVE "\33[%i%p1%d;%p2%dH"

static const Terminfo common = {.colours = 256,
                                .standard = true,
                                .enter = "\33[?1049h\33[?25l",
                                .leave = "\33[m\33[H\33[2J\33[?1049l\33[?25h",
                                .clear = "\33[m\33[H\33[2J"};

/* Without the delays, written $<n>, that hardware terminals once needed. */
static void add_capability(char sequence[SEQUENCE_TEXT], const char *name) {
    for (const char *at = tigetstr(name); at && *at; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>')) {
            at = strchr(at, '>');
        } else {
            append_to(sequence, SEQUENCE_TEXT, "%c", *at);
        }
    }
}

static int32_t count_colours(void) {
    const int count = tigetnum("colors");
    if (count >= DIRECT_COLOURS ||
        (count >= 256 && (tigetflag("RGB") > 0 || tigetflag("Tc") > 0))) {
        return DIRECT_COLOURS;
    }
    return count >= 256 ? 256 : 8 * (count >= 8);
}

bool terminfo_read(Terminfo *terminfo, const char *type) {
    int cause = 0;
    *terminfo = common;
    if (cur_term) {
        del_curterm(cur_term); /* or the next would leak it */
    }
    if (!type || setupterm(type, -1, &cause) != OK) {
        return true;
    }
    *terminfo = (Terminfo){0};
    const struct {
        char *sequence;
        const char *names[4];
    } parts[] = {{terminfo->enter, {"smcup", "civis"}},
                 {terminfo->leave, {"sgr0", "clear", "rmcup", "cnorm"}},
                 {terminfo->clear, {"sgr0", "clear"}},
                 {terminfo->move, {"cup"}},
                 {terminfo->plain, {"sgr0"}},
                 {terminfo->bold, {"bold"}},
                 {terminfo->reverse, {"rev"}}};
    for (size_t i = 0; i < COUNT(parts); i++) {
        for (size_t k = 0; k < COUNT(parts->names) && parts[i].names[k]; k++) {
            add_capability(parts[i].sequence, parts[i].names[k]);
        }
    }
    terminfo->standard = strcmp(terminfo->move, STANDARD_MOVE) == 0;
    terminfo->colours = terminfo->standard ? count_colours() : 0;
    return *terminfo->move;
}

void terminfo_move(const Terminfo *terminfo, int32_t x, int32_t y, Buffer *out) {
    /* Not tiparm(), which Apple's ncurses 5.7 lacks. */
    const char *sequence = tparm(terminfo->move, (long)y, (long)x, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
    buffer_add(out, sequence ? sequence : "");
}
