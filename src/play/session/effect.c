/* What the actions do that keep the world. */
#include "session_parts.h"

static bool change_setup(Session *session, const Action *action, Error *error) {
    Setup setup = session->setup;
    if (!action_change_setup(action, &setup, error)) {
        return false;
    }
    setup_follow_cap(&setup, action->setting);
    if (sets_model(session, action) &&
        !(setup_check(&setup, error) && world_configure(session->world, &setup.settings, error))) {
        return false;
    }
    session->setup = setup;
    return true;
}

static Place place_of(const Session *session, const Action *action) {
    return space_place(&session->world->space, action->x, action->y);
}

static bool add(Session *session, const Action *action, Error *error) {
    const World *world = session->world;
    const Place place = place_of(session, action);
    if (!(world->habitats[action->species] & terrain_present(&world->terrain))) {
        return refuse(error, "the map has nowhere that %s can live",
                      world->model->species[action->species].plural);
    }
    const uint32_t added = world_add(session->world, action->species, (uint32_t)action->amount,
                                     action->placed ? &place : NULL);
    const Population *population = &session->world->populations[action->species];
    for (uint32_t i = population->count - added; session->has_genome && i < population->count;
         i++) {
        session->setup.model->genetics->implant(population_at(population, i), &session->genome);
    }
    return true;
}

static bool choose_genome(Session *session, const Action *action, Error *error UNUSED) {
    session->has_genome = !action->off;
    session->genome = action->genome;
    return true;
}

static bool feed(Session *session, const Action *action, Error *error UNUSED) {
    World *world = session->world;
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        if (action->species == NONE || action->species == f) {
            world->model->engine->feed(world, f, place_of(session, action),
                                       action->placed ? (float)action->radius : INFINITY);
        }
    }
    return true;
}

static bool remove_animals(Session *session, const Action *action, Error *error UNUSED) {
    World *world = session->world;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        if (action->species != NONE && action->species != s) {
            continue;
        }
        if (action->placed) {
            world_remove_near(world, s, place_of(session, action), (float)action->radius);
        } else {
            world_remove(world, s, action_removes(action, world->populations[s].count));
        }
    }
    return true;
}

static bool paint(Session *session, const Action *action, Error *error UNUSED) {
    world_paint(session->world, (TerrainType)action->species, place_of(session, action),
                (float)action->radius);
    return true;
}

static bool infect(Session *session, const Action *action, Error *error) {
    const Place place = place_of(session, action);
    if (!action_check_host(&session->setup, error)) {
        return false;
    }
    session->setup.model->engine->infect(session->world, (uint32_t)action->amount,
                                         action->placed ? &place : NULL);
    return true;
}

bool take_effect(Session *session, const Action *action, Error *error) {
    static bool (*const effects[ACTION_TYPES])(Session *, const Action *, Error *) = {
#define ACTION(id, name, arguments, help, scope, parse, format, effect) [id] = (effect),
#include "play/script/actions.def"
#undef ACTION
    };
    if (effects[action->type] && !effects[action->type](session, action, error)) {
        return false;
    }
    census_observe(&session->census, session->world);
    return true;
}
