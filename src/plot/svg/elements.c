#include "drawing.h"

#include "base/utf8.h"
#include "gfx/text.h"

#include <string.h>

/* XML has no way to write control characters, U+FFFE or U+FFFF, or a letter that was cut short. */
void write_escaped(FILE *file, const char *text) {
    for (Utf8Letter next; *text; text += MAX(next.size, 1)) {
        next = utf8_letter(text);
        if (strchr("<>&\"", *text)) {
            fprintf(file, "&#%d;", *text);
        } else if ((next.letter < ' ' && *text != '\t') || (next.letter | 1) == 0xffff) {
            putc('?', file);
        } else {
            fwrite(text, 1, next.size, file);
        }
    }
}

void write_text(FILE *file, double x, double y, const char *attributes, const char *text) {
    fprintf(file, "<text x=\"%.1f\" y=\"%.1f\"%s%s>", x, y, *attributes ? " " : "", attributes);
    write_escaped(file, text);
    fputs("</text>\n", file);
}

void write_line(FILE *file, double x1, double y1, double x2, double y2, const char *stroke) {
    fprintf(file, "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" %s/>\n", x1, y1, x2, y2,
            stroke);
}

void write_box(FILE *file, double x, double y, double width, double height, uint32_t colour) {
    fprintf(file,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"#%06x\" "
            "shape-rendering=\"crispEdges\"/>\n",
            x, y, width, height, colour);
}

void write_upright(FILE *file, double x, double y, double room, const char *text) {
    char style[NAME_TEXT];
    print_to(style, sizeof style,
             "text-anchor=\"middle\" transform=\"rotate(-90)\" font-size=\"%.0f\"",
             CLAMP(1.85 * room / MAX(text_width(text), 1), 7, 13));
    write_text(file, -y, x, style, text);
}
