/* Tells from a table's first lines what separates its fields, and where its header and rows are. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLE_RECORDS = 200, SAMPLE_BYTES = 1 << 20 };

/* What kinds of cell a record holds. */
typedef struct {
    uint32_t line, width;
    uint32_t numbers, words;
    uint32_t names; /* the words that differ from those before them, and are not in brackets */
    bool comment;
    bool lone; /* it is one number, with nothing in it that could separate two */
    Field first;
} Shape;

typedef struct {
    Shape shapes[SAMPLE_RECORDS];
    uint32_t count;
} Sample;

static bool is_new_name(const Records *records, uint32_t index) {
    const Field field = records->fields[index];
    bool fresh = *field.text != '(' && *field.text != '[';
    for (uint32_t i = index - MIN(index, 8); i < index; i++) {
        fresh &= records->fields[i].size != field.size ||
                 memcmp(records->fields[i].text, field.text, field.size) != 0;
    }
    return fresh;
}

static Shape shape_of(const Records *records) {
    Shape shape = {records->line, records->count, .comment = records->comment,
                   .first = *records->fields};
    for (uint32_t i = 0; i < records->count; i++) {
        CellType type = field_read(records->fields[i], '.').type;
        type = type == CELL_WORD && field_is_date(records->fields[i]) ? CELL_NUMBER : type;
        shape.numbers += type == CELL_NUMBER;
        shape.words += type == CELL_WORD;
        shape.names += type == CELL_WORD && is_new_name(records, i);
    }
    shape.lone = shape.width == 1 && shape.words == 0 && !shape.comment &&
                 !memchr(shape.first.text, ',', shape.first.size) &&
                 !memchr(shape.first.text, ' ', shape.first.size);
    return shape;
}

/* Of comments in a row, only the last can be a header. */
static Sample sample_of(const char *text, const char *end, char separator) {
    Sample sample = {0};
    Records records = {text, text + MIN(end - text, SAMPLE_BYTES), .separator = separator};
    while (sample.count < SAMPLE_RECORDS && records_next(&records)) {
        if (records.count > 0) {
            sample.count -=
                records.comment && sample.count > 0 && sample.shapes[sample.count - 1].comment;
            sample.shapes[sample.count++] = shape_of(&records);
        }
    }
    return sample;
}

/* How well a separator cuts the text into rows of several numbers, or failing that, of several
 * words. */
static double merit_of(const Sample *sample) {
    double merit = 0;
    for (const Shape *shape = sample->shapes; shape < sample->shapes + sample->count; shape++) {
        if (!shape->comment && shape->width > 1) {
            merit += 0.001 + (double)shape->numbers / MAX(shape->numbers + shape->words, 1);
        }
    }
    return merit;
}

/* Whether a title, which may hold any separator, stands above one number on each line. */
static bool is_one_series(const Sample *sample) {
    uint32_t first = 0;
    uint32_t lone = 0;
    for (const Shape *shape = sample->shapes; shape < sample->shapes + sample->count; shape++) {
        if (shape->numbers > 1 && shape->words == 0 && !shape->comment) {
            return false;
        }
        lone += shape->lone;
        first += lone == 0;
    }
    return lone > first && 10 * lone >= 9 * (sample->count - first);
}

static bool start_alike(const Shape *a, const Shape *b) {
    return a->first.size == b->first.size &&
           memcmp(a->first.text, b->first.text, a->first.size) == 0;
}

/* How many records from `at` on have numbers. */
static uint32_t rows_from(const Sample *sample, uint32_t at) {
    uint32_t end = at;
    while (end < sample->count && sample->shapes[end].numbers > 0) {
        end++;
    }
    return end - at;
}

/* Whether all above this header is a preamble: small tables that are narrower and shorter than its
 * own, or single rows of settings under a title. */
static bool ends_preamble(const Sample *sample, uint32_t at) {
    const Shape *header = &sample->shapes[at];
    const uint32_t rows = rows_from(sample, at + 1);
    bool ends = !header->comment && header->numbers == 0 && header->words > 1 && rows > 0;
    for (uint32_t i = 0; ends && i < at; i++) {
        const Shape *shape = &sample->shapes[i];
        const uint32_t own = shape->comment ? 0 : rows_from(sample, i);
        ends = own == 0 ? shape->width != header->width || !start_alike(shape, header)
                        : (shape->width < header->width && own <= rows) ||
                              (own == 1 && sample->shapes->width == 1 && (rows > 1 || at > 5));
    }
    return ends;
}

/* Up to its last number; what has none is left for find_header(). */
static void drop_preamble(Sample *sample) {
    uint32_t start = 0;
    for (uint32_t i = 0, after_numbers = 0; i < sample->count; i++) {
        start = after_numbers > start && ends_preamble(sample, i) ? after_numbers : start;
        after_numbers = sample->shapes[i].numbers > 0 ? i + 1 : after_numbers;
    }
    sample->count -= start;
    memmove(sample->shapes, sample->shapes + start, sample->count * sizeof *sample->shapes);
}

/* The last row that is as wide as any stands for all. */
static Shape usual_row(const Sample *sample) {
    Shape usual = {0};
    for (const Shape *shape = sample->shapes; shape < sample->shapes + sample->count; shape++) {
        if (!shape->comment && (shape->numbers > usual.numbers ||
                                (shape->numbers == usual.numbers && shape->width >= usual.width))) {
            usual = *shape;
        }
    }
    return usual;
}

/* Under a header, a row is one even if it has a mistyped number. */
static uint32_t first_row(const Sample *sample, Shape usual) {
    bool headed = false;
    for (uint32_t i = 0; i < sample->count; i++) {
        const Shape shape = sample->shapes[i];
        const bool plain = shape.numbers > 0 && shape.words <= usual.words &&
                           (headed || shape.width > 1 || usual.width == 1);
        if (!shape.comment && (plain ||
                               (headed && shape.numbers > 0 && shape.width >= usual.width &&
                                2 * shape.numbers >= shape.words) ||
                               (headed && usual.numbers == 0))) {
            return i;
        }
        headed |= !shape.comment && shape.numbers == 0 && shape.width >= usual.width;
    }
    return sample->count;
}

/* It is the last full row of words, unless that gives the units of the one above. */
static void find_header(Layout *layout, const Shape *shapes, uint32_t count, Shape usual) {
    const Shape *found[2] = {NULL, NULL};
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        if (!shape->comment && shape->words > 0 &&
            (!*found || shape->width >= MIN((*found)->width, usual.width))) {
            found[1] = *found;
            *found = shape;
        }
    }
    if (!*found || (*found)->width == 1) {
        const bool commented =
            count > 0 && shapes[count - 1].comment && shapes[count - 1].words == usual.width;
        *found = commented ? &shapes[count - 1] : usual.width == 1 ? *found : NULL;
    } else if (found[1] && found[1]->width == (*found)->width &&
               found[1]->line + 1 == (*found)->line && found[1]->names != (*found)->names) {
        const bool below = found[1]->names > (*found)->names;
        layout->unit_line = found[!below]->line;
        *found = found[below];
    }
    layout->header_line = *found ? (*found)->line : 0;
}

/* Whether the rows from `line` on are each one number, if commas do not separate. */
static bool is_one_column(const char *text, const char *end, uint32_t line) {
    const Sample sample = sample_of(text, end, ';');
    bool one = true;
    for (const Shape *shape = sample.shapes; shape < sample.shapes + sample.count; shape++) {
        one &= shape->line < line || shape->comment || shape->words == 0;
    }
    return one;
}

Layout layout_find(const char *text, const char *end) {
    Layout layout = {.separator = ','};
    double best = 0;
    for (const char *separator = "\t;,| "; *separator; separator++) {
        const Sample sample = sample_of(text, end, *separator);
        const double merit = merit_of(&sample);
        /* A title has blanks in it, so they need numbers to speak for them. */
        if (merit > best + (*separator == ' ' ? 0.6 + best / 10 : 0)) {
            best = merit;
            layout.separator = *separator;
        }
    }
    Sample sample = sample_of(text, end, layout.separator);
    if (is_one_series(&sample)) {
        layout.separator = '\n';
        sample = sample_of(text, end, layout.separator);
    }
    drop_preamble(&sample);
    const Shape usual = usual_row(&sample);
    const uint32_t first = first_row(&sample, usual);
    layout.body_line = first < sample.count ? sample.shapes[first].line : NONE;
    find_header(&layout, sample.shapes, first, usual);
    const bool titled = first > 0 && !sample.shapes[first - 1].comment && !layout.header_line;
    layout.unclear = layout.separator == ',' && usual.numbers == 2 && titled &&
                     is_one_column(text, end, layout.body_line);
    return layout;
}
