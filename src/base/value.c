#include "base/value.h"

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

bool value_parse(const Setting *setting, const char *text, Value *value, Error *error) {
    *value = (Value){0};
    if (!setting_is_text(setting)) {
        return setting_parse(setting, text, &value->number, error);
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
             setting_is_text(setting) ? text : setting_text(setting, value.number).text);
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
    Value value = text_value(setting_is_text(row) ? settings->texts[row->slot] : "");
    value.number = settings->values[index];
    value.contents = row->names_file ? settings->contents : NULL;
    return value;
}

bool settings_agree(const SettingTable *table, const Settings *a, const Settings *b,
                    uint32_t index) {
    return a->values[index] == b->values[index] &&
           (!setting_is_text(&table->rows[index]) ||
            strcmp(settings_text(table, a, index), settings_text(table, b, index)) == 0);
}

void settings_put(const SettingTable *table, Settings *settings, uint32_t index, Value value) {
    const Setting *row = &table->rows[index];
    settings->values[index] = value.number;
    settings->contents = row->names_file ? value.contents : settings->contents;
    if (setting_is_text(row)) {
        memcpy(settings->texts[row->slot], value.text, VALUE_TEXT);
    }
}

static bool is_changed(const SettingTable *table, const Settings *settings, uint32_t index) {
    return !value_equal(settings_get(table, settings, index), value_standard(&table->rows[index]));
}

/* As text, which reading checks as it does a user's. */
static void transfer_row(const SettingTable *table, Settings *settings, uint32_t index,
                         Codec *codec) {
    const Setting *row = &table->rows[index];
    char name[NAME_TEXT];
    ValueText shown = value_text(row, settings_get(table, settings, index));
    print_to(name, sizeof name, "%s", row->name);
    codec_text(codec, name, sizeof name);
    codec_text(codec, shown.text, sizeof shown.text);
    if (codec->mode == CODEC_READ) {
        Value value;
        Error invalid;
        index = settings_find(table, name);
        if (index != NONE && value_parse(&table->rows[index], shown.text, &value, &invalid)) {
            settings_put(table, settings, index, value);
        } else {
            codec_require(codec, false);
        }
    }
}

void settings_transfer(const SettingTable *table, Settings *settings, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    if (reading) {
        settings_reset(table, settings);
    }
    for (uint32_t i = 0; reading && codec->version < 3 && i < table->count; i++) {
        if (table->rows[i].old_standard != 0) {
            settings->values[i] = table->rows[i].old_standard;
        }
    }
    if (codec->version == 1) {
        numbers_transfer(table, settings->values, codec);
        return;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->count; i++) {
        count += is_changed(table, settings, i);
    }
    codec_u32(codec, &count, table->count);
    for (uint32_t i = 0; i < (reading ? count : table->count); i++) {
        if (reading || is_changed(table, settings, i)) {
            transfer_row(table, settings, i, codec);
        }
    }
}
