#include "base/setting.h"

#include "base/letters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const switch_names[3] = {"off", "on", NULL};

void numbers_reset(const SettingTable *table, double *values) {
    for (uint32_t i = 0; i < table->count; i++) {
        values[i] = table->rows[i].standard;
    }
}

uint32_t settings_find(const SettingTable *table, const char *name) {
    const char *american = strrchr(name, '.');
    char respelt[NAME_TEXT];
    if (american && strncasecmp(american, ".color", 6) == 0) {
        print_to(respelt, sizeof respelt, "%.*s.colour%s", (int)(american - name), name,
                 american + 6);
        name = respelt;
    }
    for (uint32_t i = 0; i < table->count; i++) {
        if (same_name(table->rows[i].name, name)) {
            return i;
        }
    }
    return NONE;
}

void settings_offer(const SettingTable *table, Suggestion *suggestion) {
    for (uint32_t i = 0; i < table->count; i++) {
        suggestion_offer(suggestion, table->rows[i].name);
    }
}

void numbers_transfer(const SettingTable *table, double *values, Codec *codec) {
    uint32_t count = table->count;
    codec_u32(codec, &count, table->count);
    for (uint32_t i = 0; i < count; i++) {
        char name[NAME_TEXT];
        print_to(name, sizeof name, "%s", table->rows[i].name);
        codec_text(codec, name, sizeof name);
        const uint32_t row =
            strcmp(name, table->rows[i].name) == 0 ? i : settings_find(table, name);
        if (!codec_require(codec, row != NONE) || row == NONE) {
            return;
        }
        codec_double(codec, &values[row], table->rows[row].min, table->rows[row].max);
        codec_require(codec, setting_allows(&table->rows[row], values[row]));
    }
}

const char *setting_key(const Setting *setting) {
    return setting->name + strcspn(setting->name, ".") + 1;
}

bool setting_same_section(const Setting *a, const Setting *b) {
    return strncmp(a->name, b->name, (size_t)(setting_key(a) - a->name)) == 0;
}

bool setting_allows(const Setting *setting, double value) {
    return value >= setting->min && value <= setting->max &&
           (setting->type == SETTING_REAL || value == floor(value));
}

static bool parse_choice(const Setting *setting, const char *text, double *value, Error *error) {
    static const char *const switch_synonyms[] = {"no", "yes", "false", "true", "0", "1"};
    Suggestion suggestion = {.word = text};
    if (setting->syntax && setting->syntax->parse(text, value, &suggestion)) {
        return true;
    }
    for (uint32_t i = 0; setting->choices && setting->choices[i]; i++) {
        if (strcasecmp(text, setting->choices[i]) == 0) {
            *value = i;
            return true;
        }
        suggestion_offer(&suggestion, setting->choices[i]);
    }
    for (uint32_t i = 0; setting->choices == switch_names && i < COUNT(switch_synonyms); i++) {
        if (strcasecmp(text, switch_synonyms[i]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    error_set(error, "%s must be %s, not '%.60s'", setting->name, setting_range(setting).text,
              text);
    if (suggestion.best) {
        append_to(error->text, sizeof error->text, "; did you mean '%s'?", suggestion.best);
    }
    return false;
}

bool setting_parse(const Setting *setting, const char *text, double *value, Error *error) {
    if (*text == '\0') {
        return refuse(error, "%s needs a value: %s", setting->name, setting_range(setting).text);
    }
    if (setting->type == SETTING_CHOICE || setting->syntax) {
        return parse_choice(setting, text, value, error);
    }
    if (setting->is_limit && strcasecmp(text, "none") == 0) {
        *value = (double)INFINITY;
        return true;
    }
    double number = 0;
    if (!number_parse(text, setting->name, &number, error)) {
        return false;
    }
    if (!setting_allows(setting, number)) {
        return refuse(error, "%s must be %sfrom %s, not %.60s", setting->name,
                      setting->type == SETTING_WHOLE ? "a whole number " : "",
                      setting_range(setting).text, text);
    }
    *value = number;
    return true;
}

NumberText setting_text(const Setting *setting, double value) {
    if (setting->syntax) {
        return setting->syntax->text(value);
    }
    if (isinf(value)) {
        return (NumberText){"none"};
    }
    if (setting->type != SETTING_CHOICE) {
        return number_text(value);
    }
    NumberText choice;
    print_to(choice.text, sizeof choice.text, "%s", setting->choices[(uint32_t)value]);
    return choice;
}

RangeText setting_range(const Setting *setting) {
    RangeText range = {""};
    if (setting->syntax) {
        print_to(range.text, sizeof range.text, "%s", setting->syntax->range);
        return range;
    }
    if (!setting->choices) {
        print_to(range.text, sizeof range.text, "%s to %s%s", number_text(setting->min).text,
                 number_text(setting->max).text, setting->is_limit ? ", or none" : "");
        return range;
    }
    for (const char *const *choice = setting->choices; *choice; choice++) {
        const char *joint = choice[1] || setting->names_file ? ", " : " or ";
        append_to(range.text, sizeof range.text, "%s%s", choice == setting->choices ? "" : joint,
                  *choice);
    }
    append_to(range.text, sizeof range.text, setting->names_file ? " or a file" : "");
    return range;
}

/* A decimal seldom has a needless last zero, or is a thousandth of a usual value. */
RangeText thousands_doubt(const Setting *setting, const char *text) {
    RangeText doubt = {""};
    const size_t whole = strspn(text, "0123456789");
    if (whole < 1 || whole > 3 || *text == '0' || text[whole] != '.' ||
        strspn(text + whole + 1, "0123456789eE") != 3) {
        return doubt;
    }
    const double value = strtod(text, NULL);
    const double meant = round(1000 * value);
    if (meant <= (text[whole + 3] == '0' ? setting->max : setting->slider)) {
        print_to(doubt.text, sizeof doubt.text,
                 "%.*s is read as %s for %s; if the point marks thousands, write %.0f",
                 (int)whole + 4, text, number_text(value).text, setting->name, meant);
    }
    return doubt;
}

RangeText ceiling_doubt(const SettingTable *table, const double *values, uint32_t row) {
    RangeText doubt = {""};
    const Setting *setting = &table->rows[row];
    const uint32_t ceiling = setting->ceiling ? settings_find(table, setting->ceiling) : NONE;
    if (ceiling != NONE && values[row] > values[ceiling]) {
        print_to(doubt.text, sizeof doubt.text, "%s (%s) is above %s (%s)", setting->name,
                 number_text(values[row]).text, setting->ceiling,
                 number_text(values[ceiling]).text);
    }
    return doubt;
}

bool number_parse(const char *text, const char *what, double *value, Error *error) {
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end != text && *end == ',') {
        return refuse(error, "%s has a comma in '%.60s'; write numbers like 0.3 or 1200", what,
                      text);
    }
    if (end == text || *end || text[strspn(text, "0123456789+-.eE")] || !isfinite(number)) {
        return refuse(error, "%s must be a number, not '%.60s'", what, text);
    }
    *value = number == 0 ? 0 : number; /* never -0 */
    return true;
}

NumberText number_text(double value) {
    NumberText number;
    if (value >= 1 && value < 1e9 && value == floor(value)) { /* as below, but far sooner */
        print_to(number.text, sizeof number.text, "%d", (int)value);
        return number;
    }
    for (int32_t decimals = 0; decimals <= 12 && fabs(value) < 1e17; decimals++) {
        print_to(number.text, sizeof number.text, "%.*f", decimals, value);
        if (strtod(number.text, NULL) == value) {
            return number;
        }
    }
    print_to(number.text, sizeof number.text, "%.17g", value);
    return number;
}
