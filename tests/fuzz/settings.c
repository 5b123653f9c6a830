/* Settings that are accepted can be written out and read again, and their world runs. */
#include "fuzz.h"
#include "play/setup/scenario.h"

#include <stdlib.h>
#include <string.h>

/* A map may come only from the working folder. */
static bool stays_here(const Ini *ini) {
    const IniEntry *map = ini_find(ini, "world.map");
    return !map || !strchr(map->value, '/');
}

static bool read_settings(Setup *setup, const Input *input) {
    Ini ini = {0};
    Error error;
    const bool read = ini_read(&ini, input, &error) && stays_here(&ini) &&
                      scenario_read_base(setup, &ini, &error) &&
                      scenario_read_values(setup, &ini, &error) && setup_check(setup, &error);
    ini_free(&ini);
    return read;
}

static void write_and_read(const Setup *setup) {
    Sink sink;
    Setup again;
    sink_open(&sink);
    setup_write(setup, sink.file);
    const Input written = sink_close(&sink);
    require(read_settings(&again, &written), "written settings load");
    require(setup_size(&again) == setup_size(setup), "the same kinds");
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        require(!setup_differs(&again, setup, i), setup_row(setup, i)->name);
    }
    free(sink.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Setup setup;
    clear_up();
    if (!read_settings(&setup, &(Input){.name = "fuzz.ini", .bytes = bytes, .size = size})) {
        return 0;
    }
    write_and_read(&setup);
    if (is_small(setup.model, setup.settings.values)) {
        World *world = world_create(setup.model, &setup.settings);
        world_step(world);
        world_step(world);
        world_destroy(world);
    }
    return 0;
}
