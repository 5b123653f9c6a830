/* The models alone, so that they can be built for any processor without its libraries.
 * `termarium config | hash MODEL SECONDS` prints what `termarium run --hash` does. */
#include "models/engines.h"
#include "sim/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void read_settings(const Model *model, Settings *settings) {
    char section[NAME_TEXT] = "";
    for (char line[512]; fgets(line, sizeof line, stdin);) {
        char key[NAME_TEXT];
        char text[NAME_TEXT];
        char name[2 * NAME_TEXT];
        Error error;
        if (sscanf(line, "[%63[^]]", section) != 1 && sscanf(line, "%63s = %63s", key, text) == 2) {
            print_to(name, sizeof name, "%s.%s", section, key);
            const uint32_t row = settings_find(&model->settings, name);
            if (row != NONE) {
                setting_parse(&model->settings.rows[row], text, &settings->values[row], &error);
            }
        }
    }
}

int main(int count, char **words) {
    for (size_t i = 0; count == 3 && engines[i]; i++) {
        if (strcmp(words[1], engines[i]->name) == 0) {
            Model *model = model_create(engines[i], &(Declaration){0});
            Settings settings;
            settings_reset(&model->settings, &settings);
            read_settings(model, &settings);
            World *world = world_create(model, &settings);
            while (world_seconds(world) < strtod(words[2], NULL)) {
                world_step(world);
            }
            printf("%016" PRIx64 "\n", world_hash(world));
            world_destroy(world);
            model_destroy(model);
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
