/* libtermkey gets one byte at a time, so that it is always known what it has not yet decoded. An
 * unfinished sequence is dropped whole: forcing it out would turn its digits into keys. */
#include "keys.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termkey.h>

#define ESCAPE_SECONDS 0.08
#define SEQUENCE_SECONDS 1.0

enum { ESCAPE = 0x1b, BELL = 0x07, SEQUENCE_MAX = 200, PASTE_START = 200, PASTE_END = 201 };

struct Keys {
    TermKey *decoder;
    Buffer known; /* the sequences that it has from terminfo, each with its NUL */
    Listener *listener;
    void *context;
    char pending[16]; /* the start of the unfinished sequence, as a string */
    size_t pending_size;
    double last_byte_at;
    bool escape_expired; /* the last byte was taken for the Esc key */
    bool pasting;
};

static const struct {
    TermKeySym symbol;
    uint32_t key;
} symbols[] = {
    {TERMKEY_SYM_UP, PRESS_UP},
    {TERMKEY_SYM_DOWN, PRESS_DOWN},
    {TERMKEY_SYM_LEFT, PRESS_LEFT},
    {TERMKEY_SYM_RIGHT, PRESS_RIGHT},
    {TERMKEY_SYM_PAGEUP, PRESS_PAGE_UP},
    {TERMKEY_SYM_PAGEDOWN, PRESS_PAGE_DOWN},
    {TERMKEY_SYM_HOME, PRESS_HOME},
    {TERMKEY_SYM_FIND, PRESS_HOME},
    {TERMKEY_SYM_END, PRESS_END},
    {TERMKEY_SYM_SELECT, PRESS_END},
    {TERMKEY_SYM_ENTER, PRESS_ENTER},
    {TERMKEY_SYM_TAB, PRESS_TAB},
    {TERMKEY_SYM_ESCAPE, PRESS_ESCAPE},
    {TERMKEY_SYM_BACKSPACE, PRESS_BACKSPACE},
    {TERMKEY_SYM_DEL, PRESS_BACKSPACE},
    {TERMKEY_SYM_DELETE, PRESS_DELETE},
    {TERMKEY_SYM_SPACE, ' '},
};

static const struct {
    char letter;
    TerminalEventType type;
    uint32_t key;
} controls[] = {
    {'c', EVENT_INTERRUPT, 0},
    {'\\', EVENT_INTERRUPT, 0},
    {'z', EVENT_SUSPEND, 0},
    {'l', EVENT_REDRAW, 0},
    {'a', EVENT_GESTURE, PRESS_HOME},
    {'e', EVENT_GESTURE, PRESS_END},
    {'h', EVENT_GESTURE, PRESS_BACKSPACE},
    {'j', EVENT_GESTURE, PRESS_ENTER},
    {'u', EVENT_GESTURE, PRESS_ERASE_LINE},
};

static bool starts_another(const char *start, const char *sequence) {
    return strlen(start) < strlen(sequence) && strncmp(start, sequence, strlen(start)) == 0;
}

/* With terminfo's idea of the mouse, libtermkey misreads SGR reports. The Linux console's suspend
 * key would hide Ctrl-Z. And it aborts if one key's sequence is the start of another's. */
static const char *filter_sequence(const char *name, const char *value, void *context) {
    Keys *keys = context;
    if (!value || !*value || !starts_another("key_", name)) {
        return value;
    }
    bool fit = strcmp(name, "key_mouse") != 0 && strcmp(name, "key_suspend") != 0;
    for (size_t at = 0; fit && at < keys->known.size; at += strlen(keys->known.bytes + at) + 1) {
        const char *other = keys->known.bytes + at;
        fit = !starts_another(other, value) && !starts_another(value, other);
    }
    if (fit) {
        memcpy(buffer_extend(&keys->known, strlen(value) + 1), value, strlen(value) + 1);
    }
    return fit ? value : NULL;
}

Keys *keys_open(const char *type, Listener *listener, void *context) {
    Keys *keys = allocate(1, sizeof *keys);
    keys->listener = listener;
    keys->context = context;
    keys->decoder = termkey_new_abstract(type, TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP |
                                                   TERMKEY_FLAG_NOTERMIOS | TERMKEY_FLAG_NOSTART);
    termkey_hook_terminfo_getstr(keys->decoder, filter_sequence, keys);
    termkey_start(keys->decoder);
    return keys;
}

void keys_close(Keys *keys) {
    termkey_destroy(keys->decoder);
    free(keys->known.bytes);
    free(keys);
}

static void tell(const Keys *keys, TerminalEventType type, Gesture gesture) {
    keys->listener(keys->context, (TerminalEvent){type, gesture});
}

/* Of pasted text, only what can be printed gets through. */
static void press(const Keys *keys, TerminalEventType type, uint32_t key) {
    if (!keys->pasting || (type == EVENT_GESTURE && key < PRESS_UP)) {
        tell(keys, type, (Gesture){.key = key, .pasted = keys->pasting});
    }
}

static void hear_letter(const Keys *keys, const TermKeyKey *key) {
    if (!(key->modifiers & TERMKEY_KEYMOD_CTRL)) {
        if (key->code.codepoint < PRESS_UP && key->code.codepoint != 0xfffd) {
            press(keys, EVENT_GESTURE, (uint32_t)key->code.codepoint);
        }
        return;
    }
    for (size_t i = 0; i < COUNT(controls); i++) {
        if (controls[i].letter == key->code.codepoint) {
            press(keys, controls[i].type, controls[i].key);
            return;
        }
    }
    press(keys, EVENT_GESTURE, PRESS_OTHER);
}

static void hear_symbol(const Keys *keys, const TermKeyKey *key) {
    const bool back = key->code.sym == TERMKEY_SYM_TAB && (key->modifiers & TERMKEY_KEYMOD_SHIFT);
    const bool nul = key->code.sym == TERMKEY_SYM_SPACE && (key->modifiers & TERMKEY_KEYMOD_CTRL);
    for (size_t i = 0; i < COUNT(symbols) && !nul; i++) {
        if (symbols[i].symbol == key->code.sym) {
            press(keys, EVENT_GESTURE, back ? PRESS_BACK_TAB : symbols[i].key);
            return;
        }
    }
    press(keys, EVENT_GESTURE, PRESS_OTHER);
}

static void hear_mouse(const Keys *keys, const TermKeyKey *key) {
    static const uint32_t presses[] = {0,        MOUSE_CLICK, PRESS_OTHER, MOUSE_OTHER_CLICK,
                                       WHEEL_UP, WHEEL_DOWN};
    TermKeyMouseEvent event = TERMKEY_MOUSE_UNKNOWN;
    int button = 0;
    int row = 0;
    int column = 0;
    termkey_interpret_mouse(keys->decoder, key, &event, &button, &row, &column);
    uint32_t gesture = event == TERMKEY_MOUSE_DRAG && button == 1 ? MOUSE_DRAG : 0;
    if (event == TERMKEY_MOUSE_PRESS && (size_t)button < COUNT(presses)) {
        gesture = presses[button];
    }
    if (gesture && !keys->pasting) {
        tell(keys, EVENT_GESTURE, (Gesture){.key = gesture, .x = column - 1, .y = row - 1});
    }
}

/* libtermkey takes every answer to CSI 6n for F3, so nothing in that form counts as a key. */
static void hear_function_key(const Keys *keys) {
    int row = 0;
    int column = 0;
    char last = 0;
    if (sscanf(keys->pending, "\33[%4d;%4d%c", &row, &column, &last) != 3 || last != 'R') {
        press(keys, EVENT_GESTURE, PRESS_OTHER);
    } else if (row > 1) {
        tell(keys, EVENT_POSITION, (Gesture){.x = column - 1, .y = row - 1});
    }
}

static void hear_other_sequence(Keys *keys, const TermKeyKey *key) {
    long arguments[32] = {0}; /* libtermkey ignores the size that it is told */
    size_t count = COUNT(arguments);
    unsigned long command = 0;
    termkey_interpret_csi(keys->decoder, key, arguments, &count, &command);
    if (command == 'n') {
        tell(keys, EVENT_STATUS, (Gesture){0});
    } else if (command == '~' && (arguments[0] == PASTE_START || arguments[0] == PASTE_END)) {
        keys->pasting = arguments[0] == PASTE_START;
    } else if (command == '~') {
        press(keys, EVENT_GESTURE, PRESS_OTHER);
    }
}

/* "11;rgb:ffff/ffff/ffff", or with two digits each, or as rgba. */
static void hear_colour(const Keys *keys, const TermKeyKey *key) {
    const char *text = NULL;
    unsigned red = 0;
    unsigned green = 0;
    unsigned blue = 0;
    if (termkey_interpret_string(keys->decoder, key, &text) == TERMKEY_RES_KEY &&
        sscanf(text, "11;%*[rgba]:%1x%*x/%1x%*x/%1x", &red, &green, &blue) == 3 &&
        3 * red + 6 * green + blue >= 10 * 8) {
        tell(keys, EVENT_LIGHT, (Gesture){0});
    }
}

static void hear(Keys *keys, const TermKeyKey *key) {
    /* Esc with a key hard behind it reads as Alt and that key. */
    const bool letter = key->type == TERMKEY_TYPE_UNICODE;
    if (letter && (key->modifiers & TERMKEY_KEYMOD_ALT)) {
        if (key->code.codepoint == '\\') {
            return; /* the end of an answer */
        }
        press(keys, EVENT_GESTURE, PRESS_ESCAPE);
    }
    if (letter) {
        hear_letter(keys, key);
    } else if (key->type == TERMKEY_TYPE_KEYSYM) {
        hear_symbol(keys, key);
    } else if (key->type == TERMKEY_TYPE_MOUSE) {
        hear_mouse(keys, key);
    } else if (key->type == TERMKEY_TYPE_FUNCTION) {
        hear_function_key(keys);
    } else if (key->type == TERMKEY_TYPE_UNKNOWN_CSI) {
        hear_other_sequence(keys, key);
    } else if (key->type == TERMKEY_TYPE_OSC) {
        hear_colour(keys, key);
    }
}

static void push(Keys *keys, char byte) {
    TermKeyKey key;
    if (keys->pending_size + 1 < sizeof keys->pending) {
        keys->pending[keys->pending_size] = byte;
        keys->pending[keys->pending_size + 1] = '\0';
    }
    keys->pending_size++;
    termkey_push_bytes(keys->decoder, &byte, 1);
    while (termkey_getkey(keys->decoder, &key) == TERMKEY_RES_KEY) {
        keys->pending_size = 0;
        hear(keys, &key);
    }
}

static bool holds_lone_escape(const Keys *keys) {
    return keys->pending_size == 1 && keys->pending[0] == ESCAPE;
}

static void drop_pending(Keys *keys) {
    TermKeyKey key;
    const bool escape = holds_lone_escape(keys);
    while (termkey_getkey_force(keys->decoder, &key) == TERMKEY_RES_KEY) {
    }
    keys->pending_size = 0;
    if (escape) {
        press(keys, EVENT_GESTURE, PRESS_ESCAPE);
    }
}

void keys_feed(Keys *keys, const char *bytes, size_t size, double now) {
    /* An Esc that turns out to have been the start of a sequence must not leave the rest as keys.
     * A bracket that comes alone was typed. */
    if (keys->escape_expired && size > 1 && bytes[0] == '[' &&
        now < keys->last_byte_at + SEQUENCE_SECONDS) {
        push(keys, ESCAPE);
    }
    keys->escape_expired = false;
    keys->last_byte_at = now;
    for (size_t i = 0; i < size; i++) {
        const bool in_string = keys->pending_size >= 2 && keys->pending[0] == ESCAPE &&
                               (keys->pending[1] == ']' || keys->pending[1] == 'P');
        if (in_string && (bytes[i] == ESCAPE || bytes[i] == BELL)) {
            push(keys, ESCAPE);
            push(keys, '\\');
        }
        if (in_string && bytes[i] == BELL) { /* it has ended an answer, and is no Ctrl-G */
            continue;
        }
        if (bytes[i] == ESCAPE || keys->pending_size == SEQUENCE_MAX) {
            drop_pending(keys);
        }
        push(keys, bytes[i]);
    }
}

double keys_deadline(const Keys *keys) {
    if (holds_lone_escape(keys) && !keys->pasting) {
        return keys->last_byte_at + ESCAPE_SECONDS;
    }
    return keys->pending_size > 0 || keys->pasting ? keys->last_byte_at + SEQUENCE_SECONDS
                                                   : (double)INFINITY;
}

void keys_expire(Keys *keys) {
    keys->escape_expired = holds_lone_escape(keys);
    drop_pending(keys);
    keys->pasting = false;
}
