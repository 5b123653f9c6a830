#include "ui/state.h"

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

static void submit(App *app) {
    const char *line = app->prompt.editor.text;
    Action action;
    Error error;
    if (line_is_blank(line)) {
        return;
    }
    const uint64_t animals = world_animals(app_world(app));
    remember(&app->prompt, line);
    if (!action_parse(&action, line, &app->session->setup, "", &error) ||
        !app_try(app, &action, &error)) {
        app_notify(app, "%s", error.text);
    } else if (*action.doubt.text) {
        app_notify(app, "%s", action.doubt.text);
    } else if (action.type == ACTION_REMOVE && world_animals(app_world(app)) == animals) {
        app_notify(app, "That removed none%s", action.percent ? "; a share is rounded" : "");
    } else if (action.type == ACTION_HOLD) {
        app_notify(app, "Holding for %s s; Esc ends it", number_text(action.time.amount).text);
    }
}

/* The caller frees it. */
static Buffer offers_for(const App *app) {
    Buffer offers = {0};
    buffer_add(&offers, "");
    action_complete(app->prompt.editor.text, &app->session->setup, &offers);
    return offers;
}

/* As far as all the offers agree. */
static void complete(App *app) {
    Editor *editor = &app->prompt.editor;
    const Buffer offers = offers_for(app);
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

void prompt_handle(App *app, Gesture gesture) {
    Prompt *prompt = &app->prompt;
    Editor *editor = &prompt->editor;
    const ActionType type = action_named(editor->text);
    const bool is_text = type == ACTION_CAPTION || type == ACTION_TITLE || type == ACTION_LOAD;
    const uint32_t key = gesture.key = is_text ? gesture.key : plain_key(gesture.key);
    if (gesture.pasted && key >= PRESS_UP) {
        return;
    }
    if (key == PRESS_ENTER || key == PRESS_ESCAPE || (key == PRESS_BACKSPACE && !*editor->text)) {
        editor->active = false;
        prompt->recalled = 0;
    }
    if (key == PRESS_ENTER) {
        submit(app);
    } else if (key == PRESS_TAB) {
        complete(app);
    } else if (key == PRESS_UP || key == PRESS_DOWN) {
        recall(prompt, key == PRESS_UP);
    } else {
        editor_handle(editor, gesture);
    }
}

/* Clears the line above `*line`, and moves up to it. */
static Rect line_above(Canvas *canvas, Rect *line) {
    line->y--;
    canvas_fill(canvas, rect_inset(*line, -1, 0), ' ', ink(canvas, INK_TEXT));
    return *line;
}

static void draw_offers(const App *app, Canvas *canvas, Rect *line) {
    const Buffer offers = offers_for(app);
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

void draw_prompt(const App *app, Canvas *canvas) {
    const Editor *editor = &app->prompt.editor;
    const ActionType type = action_named(editor->text);
    Rect line = app->layout.footer;
    editor_draw(editor, canvas, text_put(canvas, line, ":", ink(canvas, INK_ACCENT)),
                ink(canvas, INK_STRONG));
    draw_offers(app, canvas, &line);
    Rect rule = line_above(canvas, &line);
    canvas_fill(canvas, rule, U'─', ink(canvas, INK_FAINT));
    rule = rect_line(rule, 0, 1);
    if (type == ACTION_TYPES) {
        text_put(canvas, rule, " tab completes · ↑↓ history · esc cancels ",
                 ink(canvas, INK_QUIET));
        return;
    }
    const Verb *verb = &verbs[type];
    rule = text_print(canvas, rule, ink(canvas, INK_ACCENT), " %s %s%s", verb->name,
                      verb->arguments, *verb->arguments ? " " : "");
    text_print(canvas, rule, ink(canvas, INK_QUIET), "· %s ", verb->help);
}
