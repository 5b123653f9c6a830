#include "base/appearance.h"

#include "base/letters.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    int32_t value;
} colours[] = {
    {"auto", -1},          {"red", 0xff5f5f},    {"salmon", 0xff8787}, {"orange", 0xffaf5f},
    {"gold", 0xffd75f},    {"yellow", 0xffff5f}, {"olive", 0xafaf5f},  {"lime", 0xafff00},
    {"green", 0x5fd75f},   {"mint", 0x5fd7af},   {"teal", 0x5fafaf},   {"cyan", 0x5fffff},
    {"sky", 0x87d7ff},     {"blue", 0x5f87ff},   {"violet", 0xd7afff}, {"purple", 0xaf5fff},
    {"magenta", 0xff5fff}, {"pink", 0xffafd7},   {"brown", 0xaf875f},  {"tan", 0xd7af87},
    {"white", 0xeeeeee},   {"silver", 0xc6c6c6}, {"grey", 0x9e9e9e},   {"gray", 0x9e9e9e},
    {"black", 0x303030},
};

const char *colour_name(uint32_t index) {
    for (size_t i = 0; i < COUNT(colours); i++) {
        if ((i == 0 || colours[i].value != colours[i - 1].value) && index-- == 0) {
            return colours[i].name;
        }
    }
    return NULL;
}

static bool parse_colour(const char *text, double *value, Suggestion *suggestion) {
    for (size_t i = 0; i < COUNT(colours); i++) {
        if (strcasecmp(text, colours[i].name) == 0) {
            *value = colours[i].value;
            return true;
        }
        suggestion_offer(suggestion, colours[i].name);
    }
    const bool hex = *text == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7];
    *value = hex ? (double)strtol(text + 1, NULL, 16) : *value;
    return hex;
}

static NumberText colour_text(double value) {
    NumberText text;
    print_to(text.text, sizeof text.text, "#%06x", (uint32_t)MAX(value, 0));
    for (size_t i = COUNT(colours); i-- > 0;) {
        if (colours[i].value == value) {
            print_to(text.text, sizeof text.text, "%s", colours[i].name);
        }
    }
    return text;
}

const Syntax colour_syntax = {"auto, a name such as gold, or #rrggbb", parse_colour, colour_text};

static bool take_word(const char **text, const char *word) {
    const size_t length = strlen(word);
    const bool found =
        strncasecmp(*text, word, length) == 0 && (*word == ',' || (*text)[length] == ' ');
    *text += found ? length + strspn(*text + length, " ") : 0;
    return found;
}

ColourRamp colour_ramp(const char *text) {
    ColourRamp ramp = {0};
    for (bool more = true; more && ramp.count < RAMP_COLOURS_MAX;) {
        char word[NAME_TEXT];
        double colour = -1;
        const size_t length = strcspn(text, ", ");
        print_to(word, sizeof word, "%.*s", (int)length, text);
        if (!parse_colour(word, &colour, &(Suggestion){.word = word}) || colour < 0) {
            return (ColourRamp){0};
        }
        ramp.colours[ramp.count++] = (int32_t)colour;
        text += length + strspn(text + length, " ");
        more = !ramp.blends && (take_word(&text, ",") ||
                                (ramp.count == 1 && (ramp.blends = take_word(&text, "to"))));
    }
    ramp.by = ramp.blends && take_word(&text, "by") ? text : NULL;
    return ramp.by || !*text ? ramp : (ColourRamp){0};
}

static bool parse_glyph(const char *text, double *value, Suggestion *suggestion) {
    (void)suggestion;
    const Utf8Letter first = utf8_letter(text);
    const bool automatic = strcasecmp(text, "auto") == 0;
    const bool narrow = !text[first.size] && letter_is_narrow(first.letter);
    *value = narrow ? first.letter : 0;
    return automatic || narrow;
}

static NumberText glyph_text(double value) {
    NumberText text = {"auto"};
    if (value != 0) {
        print_to(text.text, sizeof text.text, "%s", utf8_text((uint32_t)value).text);
    }
    return text;
}

const Syntax glyph_syntax = {"auto or one narrow character", parse_glyph, glyph_text};

const char *const sprite_names[SPRITES + 1] = {
    [SPRITE_AUTO] = "auto",
#define SPRITE(id, file, others) [id] = (file),
#include "base/sprites.def"
#undef SPRITE
};
