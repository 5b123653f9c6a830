/* A map that is accepted can be written out and read again, and keeps fast animals to their own
 * terrain. */
#include "formats/map.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void write_and_read(const Terrain *map) {
    Sink sink;
    Terrain again;
    Error error;
    sink_open(&sink);
    map_write(sink.file, map);
    const Input written = sink_close(&sink);
    require(map_read(&again, &written, &error), "a written map loads");
    require(again.width == map->width && again.height == map->height, "the same size");
    require(memcmp(again.tiles, map->tiles, (size_t)map->width * (size_t)map->height) == 0,
            "the same tiles");
    terrain_free(&again);
    free(sink.bytes);
}

static void inhabit(const Terrain *map, Edges edges) {
    Error error;
    const Model *model = model_find("flock", &error);
    Settings settings;
    settings_reset(&model->settings, &settings);
    settings_put(&model->settings, &settings, model->map,
                 (Value){.text = "a.map", .contents = map});
    settings.values[WORLD_EDGES] = edges;
    settings.values[model->foods[0].sites] = settings.values[model->species[0].start] = 8;
    settings.values[settings_find(&model->settings, "prey.speed")] = 5000;
    if (!world_check(model, &settings, &error)) {
        return;
    }
    World *world = world_create(model, &settings);
    while (world->step < 4) {
        world_step(world);
        for (uint32_t s = 0; s < model->species_count; s++) {
            for (uint32_t i = 0; i < world->populations[s].count; i++) {
                const Place place = population_at(&world->populations[s], i)->item.place;
                require(terrain_allows(map, world->habitats[s], place), "an animal in its habitat");
            }
        }
    }
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Terrain map;
    Error error;
    if (map_read(&map, &(Input){.name = "fuzz.map", .bytes = bytes, .size = size}, &error)) {
        write_and_read(&map);
        inhabit(&map, size % 2 ? EDGES_WALLS : EDGES_WRAP);
        terrain_free(&map);
    }
    return 0;
}
