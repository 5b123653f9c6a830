/* What the world's own rules do to it, at once. */
#include "parts.h"

static uint32_t whole(double count) {
    return (uint32_t)(CLAMP(count, 0, POPULATION_MAX) + 0.5);
}

static void remove_animals(World *world, const Deed *deed, double amount, Place centre,
                           float radius) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const uint32_t count = world->populations[s].count;
        if (deed->target != NONE && deed->target != s) {
            continue;
        }
        if (deed->values[AT_X]) {
            world_remove_near(world, s, centre, radius);
        } else if (deed->values[AMOUNT]) {
            world_remove(world, s, whole(deed->percent ? amount * count / 100 : amount));
        } else {
            world_remove(world, s, count);
        }
    }
}

/* A number has three figures, or all its whole ones. The last part has none. */
static void say(Rules *rules, const Deed *deed, double value) {
    World *world = rules->world;
    append_to(rules->speech, sizeof rules->speech, "%s", deed->text);
    if (deed->values[AMOUNT]) {
        const char *form = fabs(value) >= 100 ? "%.0f" : "%.3g";
        append_to(rules->speech, sizeof rules->speech, isfinite(value) ? form : "?", value);
        return;
    }
    Speech *speech = &world->speeches[world->speech_count++ % SPEECHES_KEPT];
    speech->step = world->step;
    memcpy(speech->text, rules->speech, sizeof speech->text);
    *rules->speech = '\0';
}

void take_event(Rules *rules, const Deed *deed, const double values[DEED_VALUES]) {
    World *world = rules->world;
    if (deed->type == DEED_SAY) {
        say(rules, deed, values[AMOUNT]);
        return;
    }
    if (!isfinite(values[AMOUNT] + values[AT_X] + values[AT_Y] + values[RADIUS])) {
        return;
    }
    const Place centre = space_reach(&world->space, values[AT_X], values[AT_Y]);
    const Place *near = deed->values[AT_X] ? &centre : NULL;
    const float radius = (float)(deed->values[RADIUS] ? CLAMP(values[RADIUS], 0, 1e7)
                                                      : world->model->engine->brush_radius);
    const uint32_t count = deed->values[AMOUNT] ? whole(values[AMOUNT]) : 1;
    if (deed->type == DEED_ADD) {
        world_add(world, deed->target, count, near);
    } else if (deed->type == DEED_REMOVE) {
        remove_animals(world, deed, values[AMOUNT], centre, radius);
    } else if (deed->type == DEED_PAINT) {
        world_paint(world, deed->target, centre, radius);
    } else {
        web_infect(world, count, near);
    }
}
