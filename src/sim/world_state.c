/* A world as bytes, and as a hash. */
#include "world_parts.h"

#include <stdlib.h>
#include <string.h>

#define TOTAL_MAX (UINT64_C(1) << 53)
#define ENERGY_MAX (INT64_C(1) << 42) /* a full population's sum still fits */
#define VELOCITY_MAX 1e7F

enum { ANIMAL_BYTES_MIN = 14 };

static void transfer_animal(const Model *model, Animal *animal, Codec *codec) {
    codec_u64(codec, &animal->item.id, TOTAL_MAX);
    codec_i32(codec, &animal->item.place.x, SPACE_SPAN);
    codec_i32(codec, &animal->item.place.y, SPACE_SPAN);
    codec_float(codec, &animal->velocity.x, -VELOCITY_MAX, VELOCITY_MAX);
    codec_float(codec, &animal->velocity.y, -VELOCITY_MAX, VELOCITY_MAX);
    codec_i64(codec, &animal->energy, ENERGY_MAX);
    codec_u32(codec, &animal->age, UINT32_MAX);
    uint32_t activity = animal->activity;
    codec_u32(codec, &activity, model->engine->activity_count - 1);
    animal->activity = (uint8_t)activity;
    model->engine->transfer_animal(animal, codec);
}

/* Format 1 has the common fates only. */
static void transfer_deaths(const Model *model, uint64_t *deaths, Codec *codec) {
    uint32_t count = codec->version == 1 ? FATE_MODEL : model->fate_count;
    if (codec->version > 1) {
        codec_u32(codec, &count, model->fate_count);
    }
    for (uint32_t fate = FATE_STARVED; fate < count; fate++) {
        codec_u64(codec, &deaths[fate], TOTAL_MAX);
    }
}

static void transfer_totals(World *world, Codec *codec) {
    codec_u64(codec, &world->step, TOTAL_MAX);
    codec_u64(codec, &world->last_id, TOTAL_MAX);
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        codec_u64(codec, &world->foods[f].eaten, TOTAL_MAX);
    }
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        codec_u64(codec, &world->populations[s].born, TOTAL_MAX);
        transfer_deaths(world->model, world->populations[s].deaths, codec);
    }
}

static void transfer_population(World *world, Population *population, Codec *codec) {
    const bool reading = codec->mode == CODEC_READ;
    uint32_t count = population->count;
    if (codec->mode == CODEC_HASH) {
        uint64_t sum = 0;
        for (uint32_t i = 0; i < count; i++) {
            Codec one = {.mode = CODEC_HASH, .version = codec->version};
            transfer_animal(world->model, population_at(population, i), &one);
            sum += one.hash;
        }
        codec_u64(codec, &sum, UINT64_MAX);
        return;
    }
    codec_count(codec, &count, world_crowd_limit(world->model, &world->settings), ANIMAL_BYTES_MIN);
    population_reserve(population, count);
    for (uint32_t i = 0; i < count; i++) {
        Animal *animal = reading ? population_append(population) : population_at(population, i);
        transfer_animal(world->model, animal, codec);
        codec_require(codec, animal->item.id >= 1 && animal->item.id <= world->last_id);
    }
}

static void transfer_painting(World *world, Codec *codec) {
    bool painted = world->terrain.hash != world->map.hash;
    codec_bool(codec, &painted);
    if (painted && codec->mode == CODEC_READ) {
        terrain_free(&world->terrain);
    }
    if (painted) {
        terrain_transfer(&world->terrain, codec);
    }
}

uint32_t *food_index_by_id(const Food *food) {
    uint32_t *index_of = allocate(food->count, sizeof *index_of);
    for (uint32_t i = 0; i < food->count; i++) {
        index_of[food->sites[i].id] = i;
    }
    return index_of;
}

/* Reading leaves each food placed. A hash takes in all sites, in any order. */
static void transfer_sites(World *world, uint32_t kind, Codec *codec) {
    Food *food = &world->foods[kind];
    uint32_t count = food->count;
    uint64_t sum = 0;
    for (uint32_t i = 0; codec->mode == CODEC_HASH && i < count; i++) {
        const Place place = food->sites[i].place;
        sum += stir(food->sites[i].id, (uint64_t)place.x << 32 | (uint64_t)place.y);
    }
    if (codec->mode == CODEC_HASH) {
        codec_u64(codec, &sum, UINT64_MAX);
        return;
    }
    if (codec->version >= 3) {
        codec_bool(codec, &food->listed);
    }
    if (food->listed) {
        codec_count(codec, &count, POPULATION_MAX, 2);
    }
    if (codec->mode == CODEC_READ && food->listed) {
        world_list_food(world, kind, count);
    } else if (codec->mode == CODEC_READ) {
        world_place_food(world, kind, &world->map);
    }
    uint32_t *index_of = food->listed ? food_index_by_id(food) : NULL;
    for (uint32_t id = 0; index_of && id < count; id++) {
        codec_i32(codec, &food->sites[index_of[id]].place.x, SPACE_SPAN);
        codec_i32(codec, &food->sites[index_of[id]].place.y, SPACE_SPAN);
    }
    free(index_of);
}

static void transfer(World *world, Codec *codec) {
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        transfer_sites(world, f, codec);
    }
    if (codec->mode == CODEC_READ) {
        world->model->engine->open(world);
    }
    if (codec->version > 1) {
        transfer_painting(world, codec);
    }
    transfer_totals(world, codec);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        transfer_population(world, &world->populations[s], codec);
    }
    for (uint32_t l = 0; l < world->model->layer_count; l++) {
        codec_reals(codec, world->layers[l].values, tiling_count(world->tiling), 2 * NUMBER_MAX);
    }
    world->model->engine->transfer_rest(world, codec);
}

/* A codec takes pointers because it may read; writing and hashing leave every value as it is. */
static World *for_codec(const World *world) {
    World *same = NULL;
    memcpy(&same, &world, sizeof(World *));
    return same;
}

void world_write(const World *world, const Settings *known, Codec *codec) {
    model_transfer_settings(world->model, &for_codec(world)->settings, known, codec);
    terrain_transfer(&for_codec(world)->map, codec);
    transfer(for_codec(world), codec);
}

World *world_read(const Model *model, const Settings *known, Codec *codec) {
    Settings settings;
    double sites = 0;
    model_transfer_settings(model, &settings, known, codec);
    for (uint32_t f = 0; f < model->food_count; f++) {
        sites += settings.values[model->foods[f].sites] * (codec->version < 3);
    }
    Error invalid;
    if (!codec_require(codec, sites <= (double)(codec->size - codec->at) &&
                                  (!model->engine->web ||
                                   model->engine->web->check(model, &settings, &invalid)))) {
        return NULL;
    }
    Terrain map = {0};
    if (codec->version > 1) {
        terrain_transfer(&map, codec);
    }
    World *world = world_begin(model, &settings, map);
    transfer(world, codec);
    if (codec->broken) {
        world_destroy(world);
        return NULL;
    }
    world_set_step(world, world->step);
    world->meals_since = world->step;
    world_follow_settings(world);
    return world;
}

uint64_t world_hash(const World *world) {
    Codec whole = {.mode = CODEC_HASH, .version = SAVE_VERSION, .hash = world->map.hash};
    transfer(for_codec(world), &whole);
    return whole.hash;
}
