/* Each line of the input is a formula or a rule, which its first byte puts in one of many places in
 * a small world. A refusal points into its text, and a world that is accepted runs. */
#include "fuzz.h"
#include "play/setup/scenario.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char opening[] =
    "[scenario]\nmodel = web\n[season]\nlength = 2\n"
    "[world]\nwidth = 48\nheight = 32\nslider k = 2\nown store = 3\n"
    "[heat]\nlike = layer\nstart = x\n[ice]\nlike = layer\n[grass]\nlike = food\nsites = 5\n"
    "[ant]\nlike = prey\neats = grass\nstart = 5\ncap = 20\nmaturity = 0\nbreed_energy = 0\n"
    "own v = 1\n[bee]\nlike = predator\neats = ant\nstart = 2\ncap = 20\n"
    "[disease]\nhost = ant\n";

static const char *const places[] = {
    "[world]\nrule r",    "[ant]\nrule r",   "[heat]\nrule r",    "[world]\nmeasure m",
    "[world]\nlet a",     "[ant]\nlet b",    "[ant]\nown w",      "[ant]\ninherit v",
    "[world]\nown u",     "[bee]\nrule r",   "[ant]\nspeed",      "[ant]\nbirth_rate",
    "[ant]\nmates",       "[ant]\nstart_in", "[ant]\nvisibility", "[ant]\ncolour",
    "[ice]\nstart",       "[heat]\ngrowth",  "[heat]\nspread",    "[grass]\nregrow",
    "[bee]\nhunt_radius", "[disease]\nrate"};

static void write_settings(FILE *file, const uint8_t *bytes, const uint8_t *end) {
    fputs(opening, file);
    while (end - bytes > 1) {
        const uint8_t *stop = memchr(bytes + 1, '\n', (size_t)(end - bytes - 1));
        fprintf(file, "%s = %.*s\n", places[(uint8_t)(*bytes - 'A') % COUNT(places)],
                (int)((stop ? stop : end) - bytes - 1), (const char *)bytes + 1);
        bytes = stop ? stop + 1 : end;
    }
}

static void run_world(const Setup *setup) {
    World *world = world_create(setup->model, &setup->settings);
    for (uint32_t step = 0; step < 3; step++) {
        world_step(world);
    }
    for (uint32_t i = 0; i < setup->model->column_count; i++) {
        const Column *column = &setup->model->columns[i];
        require(!isinf(column->measure(world, column)), column->name);
    }
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Sink sink;
    Setup setup;
    Ini ini = {0};
    Error error = {0};
    clear_up();
    sink_open(&sink);
    write_settings(sink.file, bytes, bytes + size);
    const Input input = sink_close(&sink);
    if (ini_read(&ini, &input, &error) && scenario_read_base(&setup, &ini, &error) &&
        scenario_read_values(&setup, &ini, &error) && setup_check(&setup, &error)) {
        run_world(&setup);
    } else {
        require(*error.text, "a refusal says why");
        require(!*error.excerpt || error.caret <= strlen(error.excerpt),
                "the caret is in the text");
    }
    ini_free(&ini);
    free(sink.bytes);
    return 0;
}
