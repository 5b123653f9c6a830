#include "prompt.h"

#include "gfx/text.h"
#include "play/script/action.h"
#include "screen_commands.h"

#include <stdlib.h>
#include <string.h>

enum { OFFER_LINES = 3 };

static void remember(Prompt *prompt, const char *line) {
    if (prompt->count > 0 && strcmp(prompt->history[1], line) == 0) {
        return;
    }
    prompt->count = MIN(prompt->count + 1, PROMPT_HISTORY);
    memmove(prompt->history[2], prompt->history[1], (size_t)(prompt->count - 1) * EDITOR_TEXT);
    print_to(prompt->history[1], EDITOR_TEXT, "%s", line);
}

static void recall(Prompt *prompt, bool older) {
    if (prompt->recalled == 0) {
        print_to(prompt->history[0], EDITOR_TEXT, "%s", prompt->editor.text);
    }
    if (older ? prompt->recalled < prompt->count : prompt->recalled > 0) {
        prompt->recalled = older ? prompt->recalled + 1 : prompt->recalled - 1;
    }
    editor_start(&prompt->editor, prompt->history[prompt->recalled]);
}

/* The caller frees it. */
static Buffer offers_for(const Prompt *prompt, const Setup *setup) {
    Buffer offers = {0};
    buffer_add(&offers, "");
    action_complete(prompt->editor.text, setup, &offers);
    screen_command_complete(prompt->editor.text, &offers);
    return offers;
}

/* As far as all the offers agree. */
static void complete(Prompt *prompt, const Setup *setup) {
    Editor *editor = &prompt->editor;
    const Buffer offers = offers_for(prompt, setup);
    const char *first = offers.bytes;
    size_t agreed = strcspn(first, "\n");
    for (const char *other = first; *other; other = strchr(other, '\n') + 1) {
        size_t same = 0;
        while (same < agreed && other[same] == first[same]) {
            same++;
        }
        agreed = same;
    }
    while (agreed > 0 && (first[agreed] & 0xc0) == 0x80) {
        agreed--;
    }
    size_t start = strlen(editor->text);
    while (start > 0 && !strchr(" =\"'", editor->text[start - 1])) {
        start--;
    }
    if (agreed > 0 && agreed >= strlen(editor->text + start) && start + agreed + 1 < EDITOR_TEXT) {
        const bool finished = offers.size == agreed + 1 && first[agreed - 1] != '/';
        print_to(editor->text + start, EDITOR_TEXT - start, "%.*s%s", (int)agreed, first,
                 finished ? " " : "");
        editor->cursor = strlen(editor->text);
    }
    free(offers.bytes);
}

bool prompt_handle(Prompt *prompt, const Setup *setup, Gesture gesture) {
    Editor *editor = &prompt->editor;
    const ActionType type = action_named(editor->text);
    const bool is_text = type == ACTION_CAPTION || type == ACTION_TITLE || type == ACTION_LOAD ||
                         screen_command_named(editor->text);
    const uint32_t key = gesture.key = is_text ? gesture.key : plain_key(gesture.key);
    if (gesture.pasted && key >= PRESS_UP) {
        return false;
    }
    if (key == PRESS_ENTER || key == PRESS_ESCAPE || (key == PRESS_BACKSPACE && !*editor->text)) {
        editor->active = false;
        prompt->recalled = 0;
    }
    if (key == PRESS_ENTER && !line_is_blank(editor->text)) {
        remember(prompt, editor->text);
        return true;
    }
    if (key == PRESS_TAB) {
        complete(prompt, setup);
    } else if (key == PRESS_UP || key == PRESS_DOWN) {
        recall(prompt, key == PRESS_UP);
    } else {
        editor_handle(editor, gesture);
    }
    return false;
}

/* Clears the line above `*line`, and moves up to it. */
static Rect line_above(Canvas *canvas, Rect *line) {
    line->y--;
    canvas_fill(canvas, rect_inset(*line, -1, 0), ' ', ink(canvas, INK_TEXT));
    return *line;
}

static void draw_offers(const Prompt *prompt, const Setup *setup, Canvas *canvas, Rect *line) {
    const Buffer offers = offers_for(prompt, setup);
    for (char *end = strchr(offers.bytes, '\n'); end; end = strchr(end, '\n')) {
        *end = ' ';
    }
    const int32_t count = text_lines(offers.bytes, line->width, OFFER_LINES);
    for (int32_t i = 0; i < count; i++) {
        line_above(canvas, line);
    }
    text_paragraph(canvas, (Rect){line->x, line->y, line->width, count}, offers.bytes,
                   ink(canvas, INK_QUIET));
    free(offers.bytes);
}

static void draw_usage(Canvas *canvas, Rect rule, const char *name, const char *arguments,
                       const char *help) {
    rule = text_print(canvas, rule, ink(canvas, INK_ACCENT), " %s %s%s", name, arguments,
                      *arguments ? " " : "");
    text_print(canvas, rule, ink(canvas, INK_QUIET), "· %s ", help);
}

void prompt_draw(const Prompt *prompt, const Setup *setup, Canvas *canvas, Rect line) {
    const Editor *editor = &prompt->editor;
    const ActionType type = action_named(editor->text);
    editor_draw(editor, canvas, text_put(canvas, line, ":", ink(canvas, INK_ACCENT)),
                ink(canvas, INK_STRONG));
    draw_offers(prompt, setup, canvas, &line);
    Rect rule = line_above(canvas, &line);
    canvas_fill(canvas, rule, U'─', ink(canvas, INK_FAINT));
    rule = rect_line(rule, 0, 1);
    const ScreenCommand *own = screen_command_named(editor->text);
    if (own) {
        draw_usage(canvas, rule, own->name, own->arguments, own->help);
    } else if (type != ACTION_TYPES) {
        draw_usage(canvas, rule, verbs[type].name, verbs[type].arguments, verbs[type].help);
    } else {
        text_put(canvas, rule, " tab completes · ↑↓ history · esc cancels ",
                 ink(canvas, INK_QUIET));
    }
}
