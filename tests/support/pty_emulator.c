/* The terminal at the far end: what it shows, and what it says. */
#include "pty_parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BACKGROUND_QUERY "\33]11;?\33\\"

enum { CURSOR_MODE = 25 };

static void note_said(const char *bytes, size_t size, void *context) {
    Pty *pty = context;
    memcpy(buffer_extend(&pty->said, size), bytes, size);
}

static void send_said(Pty *pty, bool lost) {
    if (pty->said.size > 0 && !lost) {
        pty_type(pty, pty->said.bytes);
    }
    buffer_drop(&pty->said, pty->said.size);
}

void pty_open_emulator(Pty *pty) {
    pty->emulator = vterm_new(24, 80);
    vterm_set_utf8(pty->emulator, true);
    vterm_output_set_callback(pty->emulator, note_said, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->emulator);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
    buffer_add(&pty->shown, "");
}

/* libvterm can garble a character that is split between two writes. */
static size_t whole_characters(const char *bytes, size_t size) {
    for (size_t back = 1; back <= MIN(size, 3); back++) {
        const uint8_t byte = (uint8_t)bytes[size - back];
        if (byte >= 0xc0) {
            return back < 2U + (byte >= 0xe0) + (byte >= 0xf0) ? size - back : size;
        }
    }
    return size;
}

/* libvterm has neither an answer to OSC 11 nor wide forms of ambiguous glyphs. */
void pty_show(Pty *pty, size_t size) {
    size = whole_characters(pty->queued.bytes, size);
    if (size == 0) {
        return;
    }
    const size_t overlap = MIN(pty->shown.size, strlen(BACKGROUND_QUERY) - 1);
    char *fresh = memcpy(buffer_extend(&pty->shown, size), pty->queued.bytes, size);
    buffer_drop(&pty->queued, size);
    if (pty->options.background && strstr(fresh - overlap, BACKGROUND_QUERY)) {
        buffer_add(&pty->said, "\33]11;rgb:");
        buffer_add(&pty->said, pty->options.background);
        buffer_add(&pty->said, "\33\\");
    }
    const char *rest = fresh;
    for (const char *glyph = NULL; pty->options.wide && (glyph = strstr(rest, "◆"));) {
        vterm_input_write(pty->emulator, rest, (size_t)(glyph - rest));
        vterm_input_write(pty->emulator, "＃", strlen("＃"));
        rest = glyph + strlen("◆");
    }
    vterm_input_write(pty->emulator, rest, (size_t)(fresh + size - rest));
    send_said(pty, pty->options.mute);
}

void pty_paste(Pty *pty, const char *text) {
    vterm_keyboard_start_paste(pty->emulator);
    buffer_add(&pty->said, text);
    vterm_keyboard_end_paste(pty->emulator);
    send_said(pty, false);
}

static void press_and_release(Pty *pty, PtyButton button, PtySpot from, PtySpot to) {
    vterm_mouse_move(pty->emulator, from.y, from.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->emulator, (int)button, true, VTERM_MOD_NONE);
    vterm_mouse_move(pty->emulator, to.y, to.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->emulator, (int)button, false, VTERM_MOD_NONE);
    send_said(pty, false);
}

void pty_click(Pty *pty, PtyButton button, int32_t x, int32_t y) {
    press_and_release(pty, button, (PtySpot){x, y}, (PtySpot){x, y});
}

void pty_drag(Pty *pty, int32_t x, int32_t y, int32_t to_x, int32_t to_y) {
    press_and_release(pty, PTY_LEFT_BUTTON, (PtySpot){x, y}, (PtySpot){to_x, to_y});
}

PtyCell pty_cell(Pty *pty, int32_t x, int32_t y) {
    VTermScreenCell cell = {0};
    assert_true(vterm_screen_get_cell(vterm_obtain_screen(pty->emulator),
                                      (VTermPos){.row = y, .col = x}, &cell));
    return (PtyCell){
        .glyph = cell.chars[0] ? cell.chars[0] : ' ',
        .colour = VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? PTY_DEFAULT_COLOUR : cell.fg.indexed.idx,
        .bold = cell.attrs.bold,
        .reverse = cell.attrs.reverse,
    };
}

/* From column `x` on. */
static const char *read_row(Pty *pty, int32_t x, int32_t y) {
    const VTermRect rect = {y, y + 1, x, pty->options.width};
    const size_t room = (size_t)pty->options.width * VTERM_MAX_CHARS_PER_CELL * 4;
    buffer_drop(&pty->line, pty->line.size);
    char *text = buffer_extend(&pty->line, room);
    size_t size = vterm_screen_get_text(vterm_obtain_screen(pty->emulator), text, room, rect);
    while (size > 0 && text[size - 1] == ' ') {
        size--;
    }
    text[size] = '\0';
    return text;
}

const char *pty_row(Pty *pty, int32_t y) {
    return read_row(pty, 0, y);
}

const char *pty_screen(Pty *pty) {
    buffer_drop(&pty->text, pty->text.size);
    for (int32_t y = 0; y < pty->options.height; y++) {
        buffer_add(&pty->text, pty_row(pty, y));
        buffer_add(&pty->text, "\n");
    }
    return pty->text.bytes;
}

bool pty_shows(Pty *pty, const char *text) {
    return strstr(pty_screen(pty), text) != NULL;
}

PtySpot pty_find(Pty *pty, const char *text) {
    for (int32_t y = 0; y < pty->options.height; y++) {
        for (int32_t x = 0; strstr(read_row(pty, x, y), text); x++) {
            if (strncmp(pty->line.bytes, text, strlen(text)) == 0) {
                return (PtySpot){x, y};
            }
        }
    }
    return (PtySpot){-1, -1};
}

bool pty_highlights(Pty *pty, const char *text) {
    for (int32_t y = 0; y < pty->options.height; y++) {
        for (int32_t x = 0; strstr(read_row(pty, x, y), text); x++) {
            if (strncmp(pty->line.bytes, text, strlen(text)) == 0 && pty_cell(pty, x, y).reverse) {
                return true;
            }
        }
    }
    return false;
}

double pty_number_after(Pty *pty, const char *text) {
    const char *found = strstr(pty_screen(pty), text);
    const char *digits = found ? strpbrk(found + strlen(text), "0123456789\n") : NULL;
    return digits && *digits != '\n' ? strtod(digits, NULL) : (double)NAN;
}

void pty_mark(Pty *pty) {
    pty->mark = pty->shown.size;
}

const char *pty_bytes(const Pty *pty) {
    return pty->shown.bytes + pty->mark;
}

size_t pty_count(const Pty *pty, const char *bytes) {
    size_t count = 0;
    for (const char *at = pty_bytes(pty); (at = strstr(at, bytes)); at += strlen(bytes)) {
        count++;
    }
    return count;
}

bool pty_mode(const Pty *pty, int number) {
    char start[16];
    print_to(start, sizeof start, "\33[?%d", number);
    bool on = number == CURSOR_MODE;
    for (const char *at = pty->shown.bytes; (at = strstr(at, start));) {
        at += strlen(start);
        on = *at == 'h' || (on && *at != 'l');
    }
    return on;
}
