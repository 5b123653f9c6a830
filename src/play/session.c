#include "play/session.h"

#include "play/scenario.h"

void session_open(Session *session, const Setup *setup) {
    *session = (Session){.setup = *setup, .world = world_create(setup->model, setup->settings)};
    history_open(&session->history, session->world);
}

void session_close(Session *session) {
    world_destroy(session->world);
    history_close(&session->history);
    track_free(&session->previous);
    *session = (Session){0};
}

void session_step(Session *session) {
    world_step(session->world);
    history_record(&session->history, session->world);
    session->steps_taken++;
}

bool session_waits(const Session *session, uint32_t setting) {
    return setting < session->setup.model->settings.count &&
           session->setup.settings[setting] != session->world->settings[setting];
}

static bool restart(Session *session, const Action *action, Error *error) {
    Setup setup = session->setup;
    if (action->type == ACTION_SCENARIO) {
        scenario_switch(&setup, action->scenario);
    } else if (action->type == ACTION_SEED) {
        setup_store(&setup, WORLD_SEED, action->amount);
    }
    if (!setup_check(&setup, error)) {
        return false;
    }
    if (setup.model != session->setup.model) {
        session->has_genome = false;
        track_free(&session->previous);
    } else if (session->history.whole.count > 1) {
        track_free(&session->previous);
        session->previous = session->history.whole;
        session->history.whole = (Track){0};
    }
    world_destroy(session->world);
    history_close(&session->history);
    session->setup = setup;
    session->world = world_create(setup.model, setup.settings);
    history_open(&session->history, session->world);
    session->jumps++;
    return true;
}

static bool set(Session *session, const Action *action, Error *error) {
    Setup setup = session->setup;
    const uint32_t index = setup_find(&setup, action->setting->name, error);
    if (index == NONE) {
        return false;
    }
    setup_store(&setup, index, action->amount);
    if (index < setup.model->settings.count &&
        !(setup_check(&setup, error) && world_configure(session->world, setup.settings, error))) {
        return false;
    }
    session->setup = setup;
    return true;
}

static Place place_of(const Session *session, const Action *action) {
    return space_place(&session->world->space, action->x, action->y);
}

static bool add(Session *session, const Action *action, Error *error) {
    (void)error;
    const Place place = place_of(session, action);
    const uint32_t count = (uint32_t)action->amount;
    const uint32_t added =
        world_add(session->world, action->species, count, action->placed ? &place : NULL);
    const Population *population = &session->world->populations[action->species];
    for (uint32_t i = population->count - added; session->has_genome && i < population->count;
         i++) {
        session->setup.model->genetics->implant(population_at(population, i), &session->genome);
    }
    session->turned_away = count - added;
    return true;
}

static bool choose_genome(Session *session, const Action *action, Error *error) {
    if (!session->setup.model->genetics) {
        return refuse(error, "the animals of the %s model have no genomes",
                      session->setup.model->name);
    }
    session->has_genome = action->genome != NULL;
    session->genome = action->genome ? *action->genome : (Genome){0};
    return true;
}

static bool feed(Session *session, const Action *action, Error *error) {
    (void)error;
    World *world = session->world;
    world->model->feed(world, place_of(session, action),
                       action->placed ? (float)action->radius : INFINITY);
    return true;
}

static bool remove_animals(Session *session, const Action *action, Error *error) {
    (void)error;
    World *world = session->world;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        if (action->species != NONE && action->species != s) {
            continue;
        }
        const double share = action->amount * world->populations[s].count / 100 + 0.5;
        if (action->placed) {
            world_remove_near(world, s, place_of(session, action), (float)action->radius);
        } else {
            world_remove(world, s, (uint32_t)(action->percent ? share : action->amount));
        }
    }
    return true;
}

static bool (*const effects[ACTION_TYPES])(Session *, const Action *, Error *) = {
    [ACTION_SCENARIO] = restart,
    [ACTION_SEED] = restart,
    [ACTION_RESTART] = restart,
    [ACTION_SET] = set,
    [ACTION_ADD] = add,
    [ACTION_FEED] = feed,
    [ACTION_REMOVE] = remove_animals,
    [ACTION_GENOME] = choose_genome,
};

bool session_act(Session *session, const Action *action, Error *error) {
    session->turned_away = 0;
    if (!effects[action->type](session, action, error)) {
        return false;
    }
    history_record(&session->history, session->world);
    return true;
}
