/* The models alone, so that they can be built for any processor without its libraries.
 * `termarium config | hash MODEL SECONDS` prints what `termarium run --hash` does. A map must be a
 * generated one. `hash rules` checks random rules against the plain evaluator, and prints a hash of
 * how their worlds end. */
#include "model/plain.h"
#include "models/presets.h"
#include "sim/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ENTRIES_MAX = 2 * SETTINGS_MAX };

typedef struct {
    char section[NAME_TEXT], key[NAME_TEXT], text[VALUE_TEXT];
    char name[NAME_TEXT]; /* of a statement, whose key is its first word */
} Entry;

typedef struct {
    Entry entries[ENTRIES_MAX];
    uint32_t count;
} Config;

static void read_config(Config *config) {
    Entry entry = {0};
    for (char line[2 * VALUE_TEXT];
         config->count < ENTRIES_MAX && fgets(line, sizeof line, stdin);) {
        *entry.name = '\0';
        if (*line != ';' && sscanf(line, "[%63[^]]", entry.section) != 1 &&
            (sscanf(line, "%63s = %511[^;\n]", entry.key, entry.text) == 2 ||
             sscanf(line, "%63s %63s = %511[^\n]", entry.key, entry.name, entry.text) == 3)) {
            for (size_t end = strlen(entry.text); end > 0 && entry.text[end - 1] == ' ';) {
                entry.text[--end] = '\0';
            }
            config->entries[config->count++] = entry;
        }
    }
}

/* A slider's standard is its value here, and its range is open. */
static Statement statement_of(const Entry *entry) {
    const double value = strtod(entry->text, NULL);
    Statement statement = {text_keep(entry->section), text_keep(entry->name), .standard = value,
                           -NUMBER_MAX, NUMBER_MAX};
    while (statement.type + 1 < STATEMENT_TYPES &&
           strcmp(statement_words[statement.type], entry->key) != 0) {
        statement.type++;
    }
    return statement;
}

/* `config` writes what each kind is like in the end, such as food or prey. */
static Declaration declare(const Config *config) {
    Declaration declaration = {0};
    for (const Entry *entry = config->entries; entry < config->entries + config->count; entry++) {
        if (*entry->name && declaration.statement_count < STATEMENTS_MAX) {
            declaration.statements[declaration.statement_count++] = statement_of(entry);
        }
        for (uint32_t like = 0; like < LIKENESSES && declaration.count < KINDS_MAX; like++) {
            if (strcmp(entry->key, "like") == 0 && strcmp(entry->text, likeness_names[like]) == 0) {
                DeclaredKind *kind = &declaration.kinds[declaration.count++];
                print_to(kind->name, sizeof kind->name, "%s", entry->section);
                print_to(kind->plural, sizeof kind->plural, "%s", entry->section);
                kind->like = like;
            }
        }
    }
    return declaration;
}

/* Colours, and keys that are not the model's, are passed over. */
static bool apply(const Config *config, const SettingTable *table, Settings *settings) {
    settings_reset(table, settings);
    for (const Entry *entry = config->entries; entry < config->entries + config->count; entry++) {
        char name[2 * NAME_TEXT];
        print_to(name, sizeof name, "%s.%s", entry->section, entry->key);
        const Statement statement = statement_of(entry);
        const uint32_t row =
            settings_find(table, *entry->name ? statement_setting(&statement).text : name);
        if (row == NONE || strcmp(entry->key, "colour") == 0 ||
            (*entry->name && statement.type == STATEMENT_SLIDER)) {
            continue;
        }
        Value value;
        Error error;
        if (!value_parse(&table->rows[row], entry->text, &value, &error)) {
            fprintf(stderr, "a bad %s\n", name);
            return false;
        }
        settings_put(table, settings, row, value);
    }
    return true;
}

static bool print_hash(const Preset *preset, double seconds) {
    static Config config;
    read_config(&config);
    Declaration declaration = declare(&config);
    declaration.preset = preset;
    Model *model = model_create(&declaration);
    Settings settings;
    const bool good = apply(&config, &model->settings, &settings);
    model_resolve(model, &settings, false);
    if (good) {
        World *world = world_create(model, &settings);
        while (world_seconds(world) < seconds) {
            world_step(world);
        }
        printf("%016" PRIx64 "\n", world_hash(world));
        world_destroy(world);
    }
    model_destroy(model);
    return good;
}

static bool print_hash_of_rules(void) {
    uint64_t done[ACT_TYPES] = {0};
    uint64_t hash = 0;
    bool good = true;
    for (uint64_t seed = 1; good && seed <= 16; seed++) {
        good = plain_agrees(seed, 4, done, &hash);
    }
    printf("%016" PRIx64 "\n", hash);
    return good;
}

int main(int count, char **words) {
    if (count == 2 && strcmp(words[1], "rules") == 0) {
        return print_hash_of_rules() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    for (size_t i = 0; count == 3 && presets[i]; i++) {
        if (strcmp(words[1], presets[i]->name) == 0) {
            return print_hash(presets[i], strtod(words[2], NULL)) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    return EXIT_FAILURE;
}
