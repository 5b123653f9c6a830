#include "portrait.h"

#include "gfx/text.h"
#include "gfx/tint.h"
#include "play/export.h"

#include <string.h>

#define SPIN 0.7 /* radians a second */
#define NUDGE (PI / 12)
#define ZOOM_STEP 1.25

enum { FACTS_WIDTH = 26, NARROW_FACTS_WIDTH = 20, CELL_WIDTH = 6 };

bool portrait_advance(Portrait *portrait, double seconds) {
    portrait->pose.turn = fmod(portrait->pose.turn + (portrait->held ? 0 : SPIN * seconds), 2 * PI);
    return !portrait->held;
}

bool portrait_handle(Portrait *portrait, Gesture gesture) {
    const uint32_t key = gesture.key;
    const int32_t across = -gesture_arrow(gesture).x;
    const int32_t down = gesture_arrow(gesture).y;
    const int32_t closer = (key == 'z' || key == WHEEL_UP) - (key == 'Z' || key == WHEEL_DOWN);
    Pose *pose = &portrait->pose;
    pose->turn += across * NUDGE;
    pose->tilt = CLAMP(pose->tilt + down * NUDGE, -PI / 2, PI / 2);
    pose->zoom = fmax(fmin(pose->zoom * pow(ZOOM_STEP, closer), 6), 0.5);
    portrait->held = key == 'a' ? !portrait->held : portrait->held || across != 0;
    portrait->genes ^= key == 'G';
    return across || down || closer || key == 'a' || key == 'G';
}

Style creature_style(const CreatureInfo *creature, const Canvas *canvas) {
    Style style = tint_style(&canvas->look, creature->colour);
    style.attributes = BOLD;
    return style;
}

void draw_creature_tile(BodyImages *images, Canvas *canvas, Rect tile, BodyImage image,
                        const char *label, Style style) {
    const Rect stage = {tile.x, tile.y, tile.width - 1, tile.height - 1};
    char padded[LINE_TEXT];
    print_to(padded, sizeof padded, text_width(label) + 2 <= stage.width ? " %s " : "%s", label);
    draw_body_image(images, canvas, image, stage, stage);
    text_centre(canvas, (Rect){tile.x, tile.y + stage.height, stage.width, 1}, padded, style);
}

Rect draw_portrait(const Portrait *portrait, const char *words, BodyImages *images, Canvas *canvas,
                   Rect rect) {
    const CreatureInfo *creature = &portrait->creature;
    const int32_t side = rect.width >= 2 * FACTS_WIDTH ? FACTS_WIDTH : NARROW_FACTS_WIDTH;
    const int32_t lines = text_lines(words, rect.width - side - 1, rect.height / 6);
    const Rect stage = {rect.x, rect.y, rect.width - side - 1, rect.height - lines};
    text_paragraph(canvas, (Rect){rect.x, rect.y + stage.height, stage.width, lines}, words,
                   ink(canvas, INK_QUIET));
    const Rect facts = {rect.x + rect.width - side, rect.y, side, rect.height};
    draw_body_image(images, canvas, creature_image(creature, 0, portrait->pose), stage, stage);
    text_put(canvas, facts, creature->name, creature_style(creature, canvas));
    return rect_below(facts, 1);
}

/* The first sections, for as long as they repeat the same keys, are shown side by side. */
static uint32_t table_columns(const SettingTable *table, uint32_t *rows) {
    *rows = 1;
    while (*rows < table->count && setting_same_section(&table->rows[*rows], table->rows)) {
        ++*rows;
    }
    uint32_t columns = 1;
    while ((columns + 1) * *rows <= table->count &&
           strcmp(setting_key(&table->rows[(size_t)columns * *rows]), setting_key(table->rows)) ==
               0) {
        columns++;
    }
    return columns;
}

static void put_gene(Canvas *canvas, Rect line, const Setting *row, double value) {
    char text[NUMBER_TEXT];
    print_to(text, sizeof text, " %.*f", row->type == SETTING_WHOLE || value >= 10 ? 0 : 2, value);
    text_right(canvas, line, text, ink(canvas, INK_TEXT));
}

/* Where the line is too short for both, 0.25 becomes .25 and 1.00 becomes 1. */
static void put_labelled_gene(Canvas *canvas, Rect line, const char *label, const Setting *row,
                              double value) {
    const Rect rest = text_put(canvas, line, label, ink(canvas, INK_QUIET));
    if (rest.width >= text_width(" 0.00") || row->type == SETTING_WHOLE) {
        put_gene(canvas, rest, row, value);
        return;
    }
    char text[NUMBER_TEXT];
    print_to(text, sizeof text, "%.*f", value < 0.995 ? 2 : 0, value);
    text_right(canvas, rest, text + (*text == '0'), ink(canvas, INK_TEXT));
}

/* The single genes come first, two to a line where that fits; a low screen cuts off the table. */
void draw_genes(const CreatureInfo *creature, Canvas *canvas, Rect rect) {
    const Genetics *genetics = creature->model->genetics;
    const Setting *rows = genetics->table.rows;
    const double *genes = creature->genome.genes;
    uint32_t depth = 0;
    const uint32_t columns = table_columns(&genetics->table, &depth);
    const bool roomy = rect.height > (int32_t)(genetics->required - (columns - 1) * depth);
    Rect line = {0};
    for (uint32_t i = columns * depth; i < genetics->required; i++) {
        const int32_t half = rect.width / 2;
        const bool second = !roomy && line.width > 0 && line.x == rect.x;
        line = second ? (Rect){rect.x + half + 1, line.y, rect.width - half - 1, 1}
                      : rect_line(rect, 0, 0);
        line.width = roomy || second ? line.width : MIN(line.width, half - 1);
        rect = rect_below(rect, !second);
        const char *label =
            roomy || !genetics->labels[i] ? setting_key(&rows[i]) : genetics->labels[i];
        put_labelled_gene(canvas, line, label, &rows[i], genes[i]);
    }
    rect = rect_below(rect, rect.height > (int32_t)depth);
    for (uint32_t i = 0; i < depth; i++) {
        line = rect_line(rect, (int32_t)i, 0);
        text_put(canvas, line, setting_key(&rows[i]), ink(canvas, INK_QUIET));
        for (uint32_t k = columns; k-- > 0 && line.width > 0;
             line.width -= MIN(CELL_WIDTH, (rect.width - 3) / (int32_t)columns)) {
            put_gene(canvas, line, &rows[i], genes[k * depth + i]);
        }
    }
}

void export_and_tell(const CreatureInfo *creature, double size, char *notice, size_t notice_size) {
    Exported exported;
    Error error;
    if (export_creature(creature, size, &exported, &error)) {
        print_to(notice, notice_size, "Wrote %s", exported.text);
    } else {
        print_to(notice, notice_size, "%s", error.text);
    }
}
