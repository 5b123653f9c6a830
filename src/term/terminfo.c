/* ncurses takes a compiled description, in the format of term(5), from TERMINFO=hex:... */
#include "terminfo.h"

#include "base/base.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

static const char name[] = "termarium"; /* an even number of bytes, so nothing needs aligning */

static const char *const flags[] = {"am", "xenl", "msgr", NULL};

static const struct {
    const char *name;
    int32_t value;
} numbers[] = {{"cols", 80}, {"lines", 24}, {"colors", 256}, {"pairs", 32767}};

static const struct {
    const char *name, *value;
} strings[] = {
    {"clear", "\33[H\33[2J"},
    {"el", "\33[K"},
    {"cr", "\r"},
    {"home", "\33[H"},
    {"cup", "\33[%i%p1%d;%p2%dH"},
    {"hpa", "\33[%i%p1%dG"},
    {"cub1", "\b"},
    {"cuf1", "\33[C"},
    {"cuu1", "\33[A"},
    {"cud1", "\33[B"},
    {"cub", "\33[%p1%dD"},
    {"cuf", "\33[%p1%dC"},
    {"sgr0", "\33[m"},
    {"bold", "\33[1m"},
    {"dim", "\33[2m"},
    {"rev", "\33[7m"},
    {"op", "\33[39;49m"},
    {"setaf", "\33[38;5;%p1%dm"},
    {"setab", "\33[48;5;%p1%dm"},
    {"smcup", "\33[?1049h"},
    {"rmcup", "\33[?1049l"},
    {"civis", "\33[?25l"},
    {"cnorm", "\33[?25h"},
};

enum { MAGIC = 0432, ABSENT = -1, FLAG_SLOTS = 16, NUMBER_SLOTS = 15, STRING_SLOTS = 361 };

static void add_byte(Buffer *hex, uint32_t byte) {
    print_to(buffer_extend(hex, 2), 3, "%02x", byte & 0xffU);
}

static void add_short(Buffer *hex, int32_t value) {
    add_byte(hex, (uint32_t)value);
    add_byte(hex, (uint32_t)value >> 8);
}

static void add_string(Buffer *hex, const char *text) {
    do {
        add_byte(hex, (uint8_t)*text);
    } while (*text++);
}

static bool has_flag(const char *wanted) {
    for (const char *const *flag = flags; *flag; flag++) {
        if (strcmp(*flag, wanted) == 0) {
            return true;
        }
    }
    return false;
}

static int32_t number_of(const char *wanted) {
    for (size_t i = 0; i < COUNT(numbers); i++) {
        if (strcmp(numbers[i].name, wanted) == 0) {
            return numbers[i].value;
        }
    }
    return ABSENT;
}

/* Where a string starts in the table. For NULL, where the table ends. */
static int32_t offset_of(const char *wanted) {
    int32_t offset = 0;
    for (size_t i = 0; i < COUNT(strings); i++) {
        if (wanted && strcmp(strings[i].name, wanted) == 0) {
            return offset;
        }
        offset += (int32_t)strlen(strings[i].value) + 1;
    }
    return wanted ? ABSENT : offset;
}

bool terminfo_knows(const char *type) {
    int cause = 0;
    if (setupterm(type, -1, &cause) != OK) {
        return false;
    }
    del_curterm(cur_term);
    return true;
}

const char *terminfo_provide(void) {
    const int32_t header[] = {MAGIC,        sizeof name,  FLAG_SLOTS,
                              NUMBER_SLOTS, STRING_SLOTS, offset_of(NULL)};
    Buffer hex = {0};
    buffer_add(&hex, "hex:");
    for (size_t i = 0; i < COUNT(header); i++) {
        add_short(&hex, header[i]);
    }
    add_string(&hex, name);
    for (size_t i = 0; i < FLAG_SLOTS; i++) {
        add_byte(&hex, has_flag(boolnames[i]));
    }
    for (size_t i = 0; i < NUMBER_SLOTS; i++) {
        add_short(&hex, number_of(numnames[i]));
    }
    for (size_t i = 0; i < STRING_SLOTS; i++) {
        add_short(&hex, offset_of(strnames[i]));
    }
    for (size_t i = 0; i < COUNT(strings); i++) {
        add_string(&hex, strings[i].value);
    }
    setenv("TERMINFO", hex.bytes, 1);
    free(hex.bytes);
    return name;
}
