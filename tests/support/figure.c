#include "figure.h"

#include <stdlib.h>

const char *svg_of(const char *csv, const char *options) {
    scratch_write("a.csv", csv);
    program_output("plot a.csv -o a.svg %s", options);
    const char *svg = scratch_read("a.svg");
    words_of(svg);
    return svg;
}

const char *find_nth(const char *text, const char *part, uint32_t index) {
    for (uint32_t i = 0; i <= index; i++) {
        assert_contains(text, part);
        text = strstr(text, part) + strlen(part);
    }
    return text;
}

uint32_t count_of(const char *text, const char *part) {
    uint32_t count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static Axis axis_in(const char *text, const char *anchor, const char *coordinate, double drop) {
    Axis axis = {0};
    size_t found = 0;
    for (int32_t i = 0; i < line_total(text); i++) {
        const char *line = line_at(text, i);
        const char *label = strstr(line, anchor);
        if (label && strchr("-0123456789", label[strlen(anchor)])) {
            axis.values[found] = number_after(line, anchor);
            axis.places[found] = number_after(line, coordinate) - drop;
            found = 1;
        }
    }
    return axis;
}

Panel panel_of(const char *svg, uint32_t index) {
    static const char upright[] = "\"middle\" transform=\"rotate(-90)\"";
    const char *start = index ? find_nth(svg, upright, index - 1) : svg;
    const char *end = find_nth(svg, upright, index);
    const char *labels = scratch_print("%.*s", (int)(end - start), start);
    return (Panel){end, axis_in(labels, "\"middle\">", " x=\"", 0),
                   axis_in(labels, "\"end\">", " y=\"", LABEL_DROP)};
}

double place_of(Axis axis, double value) {
    const double share = axis.log ? log(value / *axis.values) / log(axis.values[1] / *axis.values)
                                  : (value - *axis.values) / (axis.values[1] - *axis.values);
    return *axis.places + share * (axis.places[1] - *axis.places);
}

Point take_point(const char **at) {
    char *end = NULL;
    const double x = strtod(*at, &end);
    const double y = strtod(end + 1, &end);
    *at = end;
    return (Point){x, y};
}

void assert_place(Panel panel, Point place, Point value) {
    assert_near(place.x, place_of(panel.x, value.x), 0.3);
    assert_near(place.y, place_of(panel.y, value.y), 0.3);
}

void assert_shape(Panel panel, const char *tag, uint32_t index, const Point *points, size_t count) {
    const char *at = find_nth(find_nth(panel.text, tag, index), "points=\"", 0);
    for (size_t i = 0; i < count; i++) {
        assert_place(panel, take_point(&at), points[i]);
    }
    assert_int_equal(*at, '"');
}

void assert_curve(Panel panel, uint32_t index, const Point *points, size_t count) {
    assert_shape(panel, "<polyline", index, points, count);
}

void assert_bar(Panel panel, uint32_t index, double x, double low, double high) {
    const char *at = find_nth(panel.text, "<path d=\"M", index);
    const Point start = take_point(&at);
    assert_place(panel, (Point){start.x + 4, start.y}, (Point){x, low});
    assert_near(number_after(at, "V"), place_of(panel.y, high), 0.3);
}

const char *text_from(Buffer buffer) {
    const char *text = scratch_print("%s", buffer.bytes);
    free(buffer.bytes);
    return text;
}

const char *element(const char *svg, const char *ending) {
    const char *at = find_nth(svg, ending, 0);
    while (at[-1] != '\n') {
        at--;
    }
    return line_at(at, 0);
}

const char *waves(void) {
    Buffer csv = {0};
    buffer_add(&csv, "day,algae,rotifers\n");
    for (int32_t i = 0; i < 120; i++) {
        const double t = 100 + 0.5 * i + 0.1 * (i % 3);
        buffer_add(&csv, scratch_print("%.1f,%.2f,%.2f\n", t, 50 + 30 * cos(t * M_PI / 4),
                                       20 + 9 * cos((t - 2) * M_PI / 4)));
    }
    return text_from(csv);
}
