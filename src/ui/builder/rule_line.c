#include "rule_line.h"

#include "completion.h"

#include <string.h>
#include <strings.h>

enum { TEXT_LINES_MAX = 4, NOTE_LINES_MAX = 4, HELP_LINES = 2 };

/* The rows under an empty line. */
typedef struct {
    uint32_t statements[STATEMENTS_MAX]; /* the section's, and then the others' */
    int32_t declared, count;             /* ready rules make up the rest */
    const char *species;                 /* that those are about */
} Choices;

static Choices choices_of(const RuleLine *line, const Model *model) {
    const uint32_t kind = model_kind_named(model, line->section);
    Choices choices = {0};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
            if ((model->stated[i].kind == kind) == (pass == 0)) {
                choices.statements[choices.declared++] = i;
            }
        }
    }
    const bool has_ready = model->species_count > 0 && model->engine->rules;
    const uint32_t about = model_kind_named(model, line->subject);
    choices.species =
        has_ready ? model->species[about < model->species_count ? about : 0].name : "";
    choices.count = choices.declared + (has_ready ? READY_RULES : 0);
    return choices;
}

static void start_afresh(RuleLine *line) {
    editor_start(&line->editor, "");
    line->draft = (Draft){0};
    print_to(line->draft.section, KIND_NAME, "%s", line->section);
    line->mistake = (Error){0};
}

void rule_line_open(RuleLine *line, const Scene *scene, const char *section) {
    const bool of_kind = model_kind_named(scene_model(scene), section) != NONE;
    *line = (RuleLine){0};
    print_to(line->section, KIND_NAME, "%s", of_kind ? section : "world");
    print_to(line->subject, KIND_NAME, "%s", line->section);
    start_afresh(line);
}

void rule_line_open_measures(RuleLine *line, const Scene *scene, const char *kind) {
    rule_line_open(line, scene, "world");
    print_to(line->subject, KIND_NAME, "%s", kind);
    line->choices.selected = choices_of(line, scene_model(scene)).declared + READY_MEASURE;
}

static void find_completion(const RuleLine *line, const Model *model, Completion *completion) {
    completion_find(completion, model, model_kind_named(model, line->draft.section), &line->editor);
}

/* The byte of the line that the mistake points at; past its end if there is none. */
static size_t mistake_place(const RuleLine *line) {
    const Error *error = &line->mistake;
    const char *text = line->editor.text;
    const char *sign = strchr(text, '=');
    const char *found = sign && *error->excerpt ? strstr(sign + 1, error->excerpt) : NULL;
    return found ? (size_t)(found - text) + MIN(error->caret, strlen(error->excerpt)) : EDITOR_TEXT;
}

/* Nothing is wrong before a formula has been begun. */
static void check(RuleLine *line, const Setup *setup) {
    const char *sign = strchr(line->editor.text, '=');
    line->mistake = (Error){0};
    line->offers.selected = 0;
    if (!*line->editor.text) {
        start_afresh(line);
    } else if (!sign || !sign[1 + strspn(sign + 1, " ")] ||
               draft_check(&line->draft, line->editor.text, setup, &line->mistake)) {
        line->mistake = (Error){0};
    }
}

static void pick(RuleLine *line, const Setup *setup, const Choices *choices) {
    const int32_t row = line->choices.selected;
    Draft *draft = &line->draft;
    if (row < choices->declared) {
        const uint32_t statement = choices->statements[row];
        print_to(draft->section, KIND_NAME, "%s",
                 setup->model->declaration.statements[statement].section);
        editor_start(&line->editor, declared_text(setup, statement).text);
    } else if (row < choices->count) {
        draft->ready = &ready_rules[row - choices->declared];
        print_to(draft->species, KIND_NAME, "%s", choices->species);
        print_to(draft->section, KIND_NAME, "%s",
                 ready_text(draft->ready->section, draft->species).text);
        editor_start(&line->editor, ready_text(draft->ready->text, draft->species).text);
    }
    check(line, setup);
}

static void erase(RuleLine *line, Scene *scene, uint32_t statement) {
    const Statement erased = scene->session->setup.model->declaration.statements[statement];
    line->refused = !declared_erase(scene, statement, &line->mistake);
    if (!line->refused) {
        scene_notify(scene, "Erased %s %s", statement_words[erased.type], erased.name);
    }
}

static void apply(RuleLine *line, Scene *scene) {
    line->mistake = (Error){0};
    line->refused = !draft_apply(&line->draft, line->editor.text, scene, &line->mistake);
    if (!line->refused) {
        scene_notify(scene, "In force: %.*s", (int)strcspn(line->editor.text, "="),
                     line->editor.text);
        start_afresh(line);
        line->choices.selected = 0;
    } else if (mistake_place(line) < EDITOR_TEXT) {
        line->editor.cursor = mistake_place(line);
    }
}

/* Letters are for typing, so j and k do not move. True if a row was clicked. */
static bool steer(Menu *menu, int32_t count, Gesture gesture) {
    const int32_t row = menu->scroll + gesture.y - menu->list.y;
    if (gesture.key == MOUSE_CLICK && rect_holds(menu->list, gesture.x, gesture.y) && row < count) {
        menu->selected = row;
        return true;
    }
    if (gesture.key >= PRESS_UP && gesture.key != PRESS_HOME && gesture.key != PRESS_END) {
        menu_handle(menu, count, gesture);
    }
    return false;
}

static void handle_choices(RuleLine *line, Scene *scene, Gesture gesture) {
    const Choices choices = choices_of(line, scene->session->setup.model);
    if (steer(&line->choices, choices.count, gesture) || gesture.key == PRESS_ENTER ||
        gesture.key == PRESS_TAB) {
        pick(line, &scene->session->setup, &choices);
    } else if (gesture.key == PRESS_DELETE && line->choices.selected < choices.declared) {
        erase(line, scene, choices.statements[line->choices.selected]);
    } else if (gesture.key == PRESS_ESCAPE) {
        line->editor.active = false;
    }
}

static void handle_typing(RuleLine *line, Scene *scene, Gesture gesture) {
    const Setup *setup = &scene->session->setup;
    const Editor before = line->editor;
    Completion completion;
    find_completion(line, setup->model, &completion);
    if (steer(&line->offers, completion.count, gesture) || gesture.key == PRESS_TAB) {
        if (line->offers.selected < completion.count) {
            completion_take(&completion, line->offers.selected, &line->editor);
        }
    } else if (gesture.key == PRESS_ENTER) {
        apply(line, scene);
        return;
    } else if (gesture.key == PRESS_ESCAPE) {
        start_afresh(line);
    } else {
        editor_handle(&line->editor, gesture);
    }
    if (strcmp(before.text, line->editor.text) != 0) {
        check(line, setup);
    } else if (before.cursor != line->editor.cursor) {
        line->offers.selected = 0;
    }
}

void rule_line_handle(RuleLine *line, Scene *scene, Gesture gesture) {
    const bool is_gap = gesture.key == PRESS_ENTER || gesture.key == PRESS_TAB;
    if (gesture.pasted && gesture.key >= PRESS_UP) {
        gesture.key = is_gap ? ' ' : PRESS_OTHER;
    }
    if (!strchr(line->editor.text, '"')) {
        gesture.key = plain_key(gesture.key);
    }
    line->refused = false;
    if (*line->editor.text || (gesture.key < PRESS_UP && gesture.key != ' ')) {
        handle_typing(line, scene, gesture);
    } else {
        handle_choices(line, scene, gesture);
    }
}

/* Drawing */

static int32_t span_width(const char *text, size_t from, size_t to) {
    char part[EDITOR_TEXT];
    print_to(part, sizeof part, "%.*s", (int)(to - from), text + from);
    return text_width(part);
}

/* Wrapped, around the cursor, with ^ under the word at `marked`. Returns the lines used. */
static int32_t draw_text(const Editor *editor, size_t marked, Canvas *canvas, Rect rect) {
    const char *text = editor->text;
    const size_t length = strlen(text);
    size_t starts[EDITOR_TEXT + 1] = {0};
    int32_t count = 0;
    int32_t cursor_row = 0;
    char wrapped[LINE_TEXT];
    for (const char *rest = text; text_wrap(&rest, MAX(rect.width - 1, 2), wrapped);) {
        starts[++count] = (size_t)(rest - text) + strspn(rest, " ");
        cursor_row = starts[count - 1] <= editor->cursor ? count - 1 : cursor_row;
    }
    count = MAX(count, 1);
    starts[count] = length + 1;
    const int32_t first = MAX(cursor_row + 1 - TEXT_LINES_MAX, 0);
    int32_t used = 0;
    for (int32_t i = first; i < MIN(count, first + TEXT_LINES_MAX); i++) {
        const size_t from = starts[i];
        const size_t to = MIN(starts[i + 1], length);
        const Rect row = rect_line(rect, used++, 0);
        text_print(canvas, row, ink(canvas, INK_STRONG), "%.*s", (int)(to - from), text + from);
        if (i == cursor_row && row.width > 0) {
            const int32_t column = span_width(text, from, editor->cursor);
            canvas_highlight(canvas, row.x + MIN(column, row.width - 1), row.y);
        }
        if (marked >= from && marked < starts[i + 1]) {
            Rect marks = rect_line(rect, used++, span_width(text, from, marked));
            marks.width =
                MIN(marks.width, MAX(span_width(text, marked, name_end(text, marked)), 1));
            canvas_fill(canvas, marks, '^', ink(canvas, INK_ALERT));
        }
    }
    return used;
}

/* Without the setting's name, if that is the one on the line. */
static const char *mistake_text(const RuleLine *line) {
    const Error *error = &line->mistake;
    const size_t named = error->setting ? strlen(error->setting) : 0;
    const bool is_own = named > 0 && mistake_place(line) < EDITOR_TEXT &&
                        strncmp(error->text, error->setting, named) == 0 &&
                        strncmp(error->text + named, ": ", 2) == 0;
    return error->text + (is_own ? named + 2 : 0);
}

/* Takes up to `most` lines off the top of `*rect`. */
static void draw_note(Canvas *canvas, Rect *rect, int32_t most, const char *text, Ink which) {
    const Rect top = {rect->x, rect->y, rect->width, MIN(rect->height, most)};
    *rect = rect_below(*rect, text_paragraph(canvas, top, text, ink(canvas, which)));
}

static void draw_row(const Menu *menu, int32_t row, Canvas *canvas, const char *text,
                     const char *aside) {
    const bool selected = row == menu->selected;
    const int32_t place = row - menu->scroll;
    Rect rest = rect_line(menu->list, place, 0);
    const bool more_above = place == 0 && row > 0;
    const bool more_below = place == menu->list.height - 1 && row < menu->lines - 1;
    const char *more = more_above ? "▴ " : more_below ? "▾ " : "  ";
    rest = text_put(canvas, rest, selected ? "▸ " : more,
                    ink(canvas, selected ? INK_ACCENT : INK_QUIET));
    rest = text_put(canvas, rest, text, ink(canvas, selected ? INK_ACCENT : INK_TEXT));
    if (rest.width > 6) {
        text_print(canvas, rest, ink(canvas, INK_QUIET), "  %s", aside);
    }
}

/* Each of these two returns the keys to tell. */
static const char *draw_choices(RuleLine *line, const Setup *setup, Canvas *canvas, Rect rect) {
    const Choices choices = choices_of(line, setup->model);
    Menu *menu = &line->choices;
    text_put(canvas, rect_line(rect, 0, 2), "type your own, or pick one", ink(canvas, INK_QUIET));
    draw_text(&line->editor, EDITOR_TEXT, canvas, rect);
    rect = rect_below(rect, 1);
    if (line->refused) {
        draw_note(canvas, &rect, NOTE_LINES_MAX, line->mistake.text, INK_ALERT);
    }
    Rect list = rect_below(rect, rect.height > choices.count + HELP_LINES + 1);
    list.height = CLAMP(list.height - HELP_LINES, 0, choices.count);
    menu->selected = CLAMP(menu->selected, 0, MAX(choices.count - 1, 0));
    menu_scroll(menu, list, menu->selected, choices.count);
    for (int32_t row = 0; row < choices.count; row++) {
        if (row < choices.declared) {
            const uint32_t statement = choices.statements[row];
            const char *section = setup->model->declaration.statements[statement].section;
            const bool own = strcasecmp(section, line->section) == 0;
            char text[EDITOR_TEXT];
            print_to(text, sizeof text, "%s%s%s", own ? "" : section, own ? "" : ": ",
                     declared_text(setup, statement).text);
            draw_row(menu, row, canvas, text, "");
        } else {
            const ReadyRule *ready = &ready_rules[row - choices.declared];
            char title[NAME_TEXT];
            print_to(title, sizeof title, "+ %s", ready->title);
            draw_row(menu, row, canvas, title,
                     strchr(ready->text, '@') || *ready->section == '@' ? choices.species : "");
        }
    }
    rect = rect_below(rect, list.y + list.height - rect.y);
    rect = rect_below(rect, rect.height > HELP_LINES);
    if (menu->selected < choices.declared) {
        draw_note(canvas, &rect, rect.height,
                  declared_text(setup, choices.statements[menu->selected]).text, INK_QUIET);
        return "enter changes · del erases · esc back";
    }
    if (menu->selected < choices.count) {
        draw_note(canvas, &rect, rect.height, ready_rules[menu->selected - choices.declared].help,
                  INK_QUIET);
    }
    return "↑↓ choose · enter picks · esc back";
}

/* A mistake at the end, or in a word that can be completed, is only unfinished typing. */
static bool is_mistaken(const RuleLine *line, const Completion *completion) {
    const char *text = line->editor.text;
    const size_t place = mistake_place(line);
    const bool at_end = place < EDITOR_TEXT && !text[place + strspn(text + place, " ")];
    const bool in_word = place == completion->start && completion->count > 0;
    const bool in_figures = place == EDITOR_TEXT && completion->around.word &&
                            strcmp(completion->around.word, "slider") == 0;
    return line->refused || (*line->mistake.text && !at_end && !in_word && !in_figures);
}

static const char *draw_typing(RuleLine *line, const Model *model, Canvas *canvas, Rect rect) {
    Completion completion;
    find_completion(line, model, &completion);
    const bool mistaken = is_mistaken(line, &completion);
    const size_t marked = mistaken ? mistake_place(line) : EDITOR_TEXT;
    rect = rect_below(rect, draw_text(&line->editor, marked, canvas, rect));
    rect = rect_below(rect, marked == EDITOR_TEXT);
    if (mistaken) {
        draw_note(canvas, &rect, NOTE_LINES_MAX, mistake_text(line), INK_ALERT);
    }
    if (completion.around.form) {
        draw_note(canvas, &rect, HELP_LINES, completion.around.form, INK_TEXT);
        draw_note(canvas, &rect, mistaken ? 0 : HELP_LINES, completion.around.help, INK_QUIET);
    }
    rect = rect_below(rect, completion.around.form && rect.height > 3);
    menu_scroll(&line->offers, rect, line->offers.selected, completion.count);
    for (int32_t row = 0; row < completion.count; row++) {
        draw_row(&line->offers, row, canvas, completion.offers[row].form,
                 completion.offers[row].help);
    }
    return completion.count > 0 ? "enter applies · tab completes · esc back"
                                : "enter applies · esc back";
}

static void draw(RuleLine *line, const Scene *scene, Canvas *canvas, Rect rect) {
    const Setup *setup = &scene->session->setup;
    const char *section = draft_section(&line->draft, line->editor.text);
    canvas_fill(canvas, rect, ' ', ink(canvas, INK_TEXT));
    text_print(canvas, rect_line(rect, 0, 0), ink(canvas, INK_ACCENT), "Rules of %s",
               strcasecmp(section, "world") == 0 ? "the world" : section);
    Rect body = rect_below(rect, 1);
    body.height = MAX(body.height - 1, 0);
    const char *keys = *line->editor.text ? draw_typing(line, setup->model, canvas, body)
                                          : draw_choices(line, setup, canvas, body);
    text_put(canvas, rect_line(rect, rect.height - 1, 0), keys, ink(canvas, INK_QUIET));
}

/* Where the lists lie depends on all that is drawn above them, so this draws on no cells. */
void rule_line_lay_out(RuleLine *line, const Scene *scene, Rect rect) {
    Canvas nowhere = {0};
    draw(line, scene, &nowhere, rect);
}

void rule_line_draw(const RuleLine *line, const Scene *scene, Canvas *canvas, Rect rect) {
    RuleLine copy = *line;
    draw(&copy, scene, canvas, rect);
}
