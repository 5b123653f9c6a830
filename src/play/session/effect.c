/* What the actions do that keep the world. */
#include "session_parts.h"

#include "play/setup/templates.h"

static bool check_water(const Session *session, const Action *action, Error *error) {
    const Template *template = action->type == ACTION_DECLARE
                                   ? template_find(session->setup.model, action->declare.like.text)
                                   : NULL;
    return !template || !template->needs_water ||
           (terrain_present(&session->world->terrain) >> WATER & 1) ||
           refuse(error, "a %s needs water; paint a lake first", template->name);
}

/* Of a setup that has been refused. */
static void blame_use(const Action *action, Error *error) {
    if (*error->excerpt && (action->type == ACTION_DROP || action->type == ACTION_ERASE)) {
        error_prefix(error, "%s is still used by ",
                     action->type == ACTION_DROP ? action->dropped.text : action->erase.name.text);
    }
}

static bool change_setup(Session *session, const Action *action, Error *error) {
    Setup setup = session->setup;
    if (!check_water(session, action, error) || !action_change_setup(action, &setup, error)) {
        return false;
    }
    if (action->type == ACTION_SET) {
        setup_follow_cap(&setup, action->set.setting);
    }
    if (session_is_painted(session) && !setup_check(&setup, error)) {
        setup_take_painting(&setup, &session->world->terrain); /* a kind may live only there */
    }
    if (session_journals(session, action) &&
        !(setup_check(&setup, error) &&
          (setup.model != session->setup.model
               ? change_kinds(session, &setup, action->type == ACTION_RENAME, error)
               : world_configure(session->world, &setup.settings, error)))) {
        blame_use(action, error);
        return false;
    }
    session->setup = setup;
    return true;
}

static Place place_of(const Session *session, const Action *action) {
    return space_place(&session->world->space, action->at.x, action->at.y);
}

static bool add(Session *session, const Action *action, Error *error) {
    const World *world = session->world;
    const Place place = place_of(session, action);
    if (!(world->habitats[action->add.species] & terrain_present(&world->terrain))) {
        return refuse(error, "the map has nowhere that %s can live",
                      world->model->species[action->add.species].plural);
    }
    const uint32_t added = world_add(session->world, action->add.species, action->add.count,
                                     action->at.placed ? &place : NULL);
    const Population *population = &session->world->populations[action->add.species];
    for (uint32_t i = population->count - added; session->has_genome && i < population->count;
         i++) {
        session->setup.model->genetics->implant(population_at(population, i), &session->genome);
    }
    return true;
}

static bool choose_genome(Session *session, const Action *action, Error *error UNUSED) {
    session->has_genome = !action->genome.random;
    session->genome = action->genome.chosen;
    return true;
}

static bool feed(Session *session, const Action *action, Error *error UNUSED) {
    World *world = session->world;
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        if (action->food == NONE || action->food == f) {
            world->model->engine->feed(world, f, place_of(session, action),
                                       action->at.placed ? (float)action->at.radius : INFINITY);
        }
    }
    return true;
}

static bool remove_animals(Session *session, const Action *action, Error *error UNUSED) {
    World *world = session->world;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        if (action->remove.species != NONE && action->remove.species != s) {
            continue;
        }
        if (action->at.placed) {
            world_remove_near(world, s, place_of(session, action), (float)action->at.radius);
        } else {
            world_remove(world, s, removal_count(&action->remove, world->populations[s].count));
        }
    }
    return true;
}

static bool paint(Session *session, const Action *action, Error *error UNUSED) {
    const Coating *coating = &action->coating;
    const Place place = place_of(session, action);
    if (coating->on_layer) {
        layer_paint(session->world, coating->layer, coating->value, place,
                    (float)action->at.radius);
    } else {
        world_paint(session->world, coating->terrain, place, (float)action->at.radius);
    }
    return true;
}

static bool infect(Session *session, const Action *action, Error *error) {
    const Place place = place_of(session, action);
    if (!action_check_host(&session->setup, error)) {
        return false;
    }
    session->setup.model->engine->web->infect(session->world, action->cases,
                                              action->at.placed ? &place : NULL);
    return true;
}

bool take_effect(Session *session, const Action *action, Error *error) {
    static bool (*const effects[ACTION_TYPES])(Session *, const Action *, Error *) = {
#define SESSION(function) function
#define FOCUS(function) NULL
#define ACTION(id, name, usage, help, scope, effect, ...) [id] = (effect),
#include "play/script/actions.def"
#undef ACTION
    };
    if (effects[action->type] && !effects[action->type](session, action, error)) {
        return false;
    }
    census_observe(&session->census, session->world);
    return true;
}
