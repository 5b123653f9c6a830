#include "ui/key_help.h"

#include "base/letters.h"
#include "base/utf8.h"
#include "ui/gesture.h"

static const struct {
    uint32_t first, last;
    const char *name;
} layouts[] = {
    {0x370, 0x3ff, "Greek"},    {0x400, 0x52f, "Cyrillic"},   {0x530, 0x58f, "Armenian"},
    {0x590, 0x5ff, "Hebrew"},   {0x600, 0x6ff, "Arabic"},     {0x900, 0xdff, "Indic"},
    {0xe00, 0xe7f, "Thai"},     {0x10a0, 0x10ff, "Georgian"}, {0x3040, 0x30ff, "Japanese"},
    {0x3130, 0x318f, "Korean"}, {0x4e00, 0x9fff, "Chinese"},  {0xac00, 0xd7af, "Korean"},
};

void unbound_key_hint(uint32_t key, const char *otherwise, char *text, size_t size) {
    *text = '\0';
    if (key >= PRESS_UP || letter_width(key) < 0) {
        return;
    }
    for (size_t i = 0; i < COUNT(layouts); i++) {
        if (key >= layouts[i].first && key <= layouts[i].last) {
            print_to(text, size, "'%s' does nothing: switch the keyboard from %s to Latin letters",
                     utf8_text(key).text, layouts[i].name);
            return;
        }
    }
    print_to(text, size, "'%s' does nothing here; %s", utf8_text(key).text, otherwise);
}
