#include "base/value.h"

#include "base/appearance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BETWEEN_ITEMS ", \t"

bool list_next(const Setting *setting, const char **text, ListItem *item) {
    const char *name = *text + strspn(*text, BETWEEN_ITEMS);
    const size_t length = strcspn(name, BETWEEN_ITEMS ":");
    *text = name + strcspn(name, BETWEEN_ITEMS);
    item->amount = name[length] == ':' ? strtod(name + length + 1, NULL) : (double)NAN;
    for (item->choice = 0; length > 0 && setting->choices[item->choice]; item->choice++) {
        const char *choice = setting->choices[item->choice];
        if (strncmp(choice, name, length) == 0 && choice[length] == '\0') {
            return true;
        }
    }
    return false;
}

uint32_t list_mask(const Setting *setting, const char *text) {
    uint32_t mask = 0;
    for (ListItem item; list_next(setting, &text, &item);) {
        mask |= 1U << item.choice;
    }
    return mask;
}

Value list_without(const Setting *list, const char *text, const char *name) {
    Value rest = {0};
    while (*(text += strspn(text, BETWEEN_ITEMS))) {
        const char *start = text;
        ListItem item;
        if (list_next(list, &text, &item) && strcmp(list->choices[item.choice], name) != 0) {
            append_to(rest.text, VALUE_TEXT, "%s%.*s", *rest.text ? ", " : "", (int)(text - start),
                      start);
        }
    }
    return rest;
}

static bool take_amount(const Setting *list, const char **text, char item[VALUE_TEXT],
                        Error *error) {
    const Setting amount = {.name = list->name, .max = list->max};
    const char *start = *text + strspn(*text, " \t");
    char word[VALUE_TEXT];
    double value = 0;
    if (*start != ':') {
        return true;
    }
    start += 1 + strspn(start + 1, " \t");
    *text = start + strcspn(start, BETWEEN_ITEMS);
    print_to(word, sizeof word, "%.*s", (int)(*text - start), start);
    if (list->max == 0) {
        return refuse(error, "%s takes names without amounts, not '%s:%s'", list->name, item, word);
    }
    const bool valid = setting_parse(&amount, word, &value, error);
    append_to(item, VALUE_TEXT, ":%s", number_text(value).text);
    return valid;
}

/* Commas or blanks part the names. */
static bool parse_list(const Setting *list, const char *text, Value *value, Error *error) {
    Setting one = *list;
    uint64_t seen = 0;
    one.type = SETTING_CHOICE;
    text = strcasecmp(text, "none") == 0 ? "" : text;
    while (*(text += strspn(text, BETWEEN_ITEMS))) {
        char item[VALUE_TEXT];
        const size_t length = strcspn(text, BETWEEN_ITEMS ":");
        double choice = 0;
        print_to(item, sizeof item, "%.*s", (int)MAX(length, 1), text);
        text += length;
        if (!setting_parse(&one, item, &choice, error)) {
            return false;
        }
        if (seen >> (uint32_t)choice & 1) {
            return refuse(error, "%s names %s twice", list->name, item);
        }
        seen |= UINT64_C(1) << (uint32_t)choice;
        print_to(item, sizeof item, "%s", list->choices[(uint32_t)choice]);
        if (!take_amount(list, &text, item, error)) {
            return false;
        }
        if (strlen(value->text) + strlen(item) + 2 >= VALUE_TEXT) {
            return refuse(error, "%s is longer than %d bytes", list->name, VALUE_TEXT - 1);
        }
        append_to(value->text, VALUE_TEXT, "%s%s", *value->text ? ", " : "", item);
    }
    return true;
}

/* What is nearly a number is a mistake in one. The rest is checked with the world's other settings.
 */
static bool is_formula(const Setting *setting, const char *text) {
    const char *digits = text + (*text == '-' || *text == '+');
    return setting->formula && setting->formula != FORMULA_COLOUR &&
           digits[strspn(digits, "0123456789.,eE ")] &&
           !(setting->is_limit && strcasecmp(text, "none") == 0);
}

bool value_parse(const Setting *setting, const char *text, Value *value, Error *error) {
    *value = (Value){0};
    if (!setting_is_text(setting)) {
        const ColourRamp ramp =
            setting->formula == FORMULA_COLOUR ? colour_ramp(text) : (ColourRamp){0};
        if (ramp.count < 2 && setting_parse(setting, text, &value->number, error)) {
            return true;
        }
        if (setting->takes_name && *text && strlen(text) < NAME_TEXT) {
            *value = (Value){.number = setting->max};
            print_to(value->text, VALUE_TEXT, "%s", text);
            return true;
        }
        char *end = NULL;
        strtod(text, &end);
        if (ramp.count < 2 && (!*end || !is_formula(setting, text))) {
            return false;
        }
        value->number = ramp.count > 0 ? ramp.colours[ramp.blends] : setting->standard;
    }
    if (!*text) {
        return refuse(error, "%s needs a value, or none", setting->name);
    }
    if (setting->type == SETTING_LIST) {
        return parse_list(setting, text, value, error);
    }
    for (const char *const *choice = setting->choices; choice && *choice; choice++) {
        text = strcasecmp(text, *choice) == 0 ? *choice : text;
    }
    print_to(value->text, VALUE_TEXT, "%s", text);
    return strlen(text) < VALUE_TEXT ||
           refuse(error, "%s is longer than %d bytes", setting->name, VALUE_TEXT - 1);
}

ValueText value_text(const Setting *setting, Value value) {
    ValueText shown;
    const char *text = *value.text ? value.text : "none";
    print_to(shown.text, sizeof shown.text, "%s",
             setting_is_text(setting) || *value.text ? text
                                                     : setting_text(setting, value.number).text);
    return shown;
}

static Value text_value(const char *text) {
    Value value = {0};
    memcpy(value.text, text, strnlen(text, VALUE_TEXT - 1));
    return value;
}

Value value_standard(const Setting *setting) {
    return setting_is_text(setting) ? text_value(setting->standard_text)
                                    : (Value){.number = setting->standard};
}

bool value_equal(Value a, Value b) {
    return a.number == b.number && strcmp(a.text, b.text) == 0;
}

void settings_reset(const SettingTable *table, Settings *settings) {
    *settings = (Settings){0};
    for (uint32_t i = 0; i < table->count; i++) {
        settings_put(table, settings, i, value_standard(&table->rows[i]));
    }
}

Value settings_get(const SettingTable *table, const Settings *settings, uint32_t index) {
    const Setting *row = &table->rows[index];
    Value value = text_value(settings_text(settings, index));
    value.number = settings->values[index];
    if (row->names_file) {
        value.contents = row->grid ? settings->grids[row->grid - 1] : settings->contents;
    }
    return value;
}

bool settings_agree(const Settings *a, const Settings *b, uint32_t index) {
    return a->values[index] == b->values[index] && a->texts[index] == b->texts[index];
}

void settings_put(const SettingTable *table, Settings *settings, uint32_t index, Value value) {
    settings->values[index] = value.number;
    settings->texts[index] = *value.text ? text_keep(value.text) : NULL;
    if (table->rows[index].grid) {
        settings->grids[table->rows[index].grid - 1] = value.contents;
    } else if (table->rows[index].names_file) {
        settings->contents = value.contents;
    }
}

void settings_carry(const SettingTable *table, Settings *to, const SettingTable *old_table,
                    const Settings *from) {
    for (uint32_t i = 0; i < old_table->count; i++) {
        const uint32_t index = settings_find(table, old_table->rows[i].name);
        Value value = settings_get(old_table, from, i);
        Error gone;
        if (index == NONE) {
            continue;
        }
        const Setting *row = &table->rows[index];
        value = row->type == SETTING_LIST ? list_without(row, value.text, "") : value;
        if (row->type != SETTING_CHOICE ||
            value_parse(row, value_text(&old_table->rows[i], value).text, &value, &gone)) {
            settings_put(table, to, index, value);
        }
    }
}

/* Since format 3, a name leaves out as much as it shares with the `last` one. */
static void transfer_name(char last[NAME_TEXT], const char *name, Codec *codec) {
    uint32_t shared = 0;
    while (last[shared] && last[shared] == name[shared]) {
        shared++;
    }
    if (codec->version < 3) {
        shared = 0;
    } else {
        codec_u32(codec, &shared, (uint32_t)strlen(last));
    }
    if (codec->mode != CODEC_READ) {
        print_to(last, NAME_TEXT, "%s", name);
    }
    codec_text(codec, last + shared, NAME_TEXT - shared);
}

/* What a formula of sliders came to, which may be older than the sliders' values. */
static void transfer_result(const Setting *row, Value *value, Codec *codec) {
    if (row->formula == FORMULA_FIXED && *value->text) {
        codec_double(codec, &value->number, row->min, row->is_limit ? HUGE_VAL : row->max);
    }
}

/* As text, which reading checks as it does a user's. The row that is read is mostly the `usual`. */
static void read_value(const SettingTable *table, Settings *settings, uint32_t usual,
                       const char *name, Codec *codec) {
    const uint32_t index =
        strcmp(name, table->rows[usual].name) == 0 ? usual : settings_find(table, name);
    ValueText shown;
    Value value;
    Error invalid;
    codec_text(codec, shown.text, sizeof shown.text);
    if (index != NONE && value_parse(&table->rows[index], shown.text, &value, &invalid)) {
        transfer_result(&table->rows[index], &value, codec);
        settings_put(table, settings, index, value);
    } else {
        codec_require(codec, false);
    }
}

void settings_transfer(const SettingTable *table, Settings *settings, const Settings *known,
                       Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    if (codec->version == 1) {
        numbers_transfer(table, settings->values, codec);
        return;
    }
    char name[NAME_TEXT] = "";
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->count; i++) {
        count += !known || !settings_agree(settings, known, i);
    }
    codec_u32(codec, &count, table->count);
    for (uint32_t i = 0; i < (reading ? count : table->count); i++) {
        if (reading) {
            transfer_name(name, "", codec);
            read_value(table, settings, i, name, codec);
        } else if (!known || !settings_agree(settings, known, i)) {
            Value value = settings_get(table, settings, i);
            ValueText shown = value_text(&table->rows[i], value);
            transfer_name(name, table->rows[i].name, codec);
            codec_text(codec, shown.text, sizeof shown.text);
            transfer_result(&table->rows[i], &value, codec);
        }
    }
}
