/* Since a run is determined, a copy of the world tells its future. */
#include "sim/foresight.h"

#include <stdlib.h>

#define CHASE_SECONDS 2.5 /* that are worth watching before a capture */
#define HORIZON_SECONDS 30.0
#define MOST_WORK 3e6 /* steps of animals */

static bool is_of(const World *world, uint64_t id, uint32_t species) {
    const AnimalRef ref = world_find(world, id);
    return ref.animal && (species == NONE || ref.species == species);
}

uint64_t world_next_hunter(const World *world, uint32_t species) {
    Codec writer = codec_writer();
    world_write(world, NULL, &writer);
    Codec reader = codec_reader(writer.output, writer.at, writer.version);
    World *copy = world_read(world->model, NULL, &reader);
    const double steps =
        fmin(world_steps(world, HORIZON_SECONDS), MOST_WORK / (double)(world_animals(world) + 1));
    uint64_t hunter = 0;
    bool late_enough = false;
    while (copy && !late_enough && (double)(copy->step - world->step) < steps) {
        const uint64_t seen = copy->event_count;
        world_step(copy);
        for (uint64_t i = seen; i < copy->event_count && !late_enough; i++) {
            const Event *event = &copy->events[i % EVENTS_KEPT];
            if (event->flash && is_of(world, event->ids[1], species)) {
                hunter = event->ids[1];
                late_enough = copy->step - world->step >= world_steps(world, CHASE_SECONDS);
            }
        }
    }
    world_destroy(copy);
    free(writer.output);
    return hunter;
}

void world_transfer_news(World *world, Codec *codec) {
    codec_bytes(codec, world->events, sizeof world->events);
    codec_u64(codec, &world->event_count, UINT64_MAX);
    codec_bytes(codec, world->speeches, sizeof world->speeches);
    codec_u64(codec, &world->speech_count, UINT64_MAX);
    codec_bytes(codec, world->faults, sizeof world->faults);
    codec_u32(codec, &world->fault_count, FAULTS_KEPT);
    codec_bytes(codec, world->meals, sizeof world->meals);
    codec_u64(codec, &world->meals_since, world->step);
}
