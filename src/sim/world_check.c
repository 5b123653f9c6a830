/* What settings make of a world before it exists, and whether they can. */
#include "world_parts.h"

#include <string.h>

Space world_space(const Settings *settings) {
    return space_make(settings->values[WORLD_WIDTH], settings->values[WORLD_HEIGHT],
                      (Edges)settings->values[WORLD_EDGES]);
}

uint32_t world_crowd_limit(const Model *model, const Settings *settings) {
    const Space space = world_space(settings);
    const double limit = model->engine->crowd_limit(model, &space, settings);
    return (uint32_t)MIN(limit, POPULATION_MAX);
}

bool world_check_crowd(const Model *model, const Settings *settings, uint32_t species,
                       uint32_t count, Error *error) {
    const uint32_t limit = world_crowd_limit(model, settings);
    return count <= limit ||
           refuse(error,
                  "too crowded: %u %s, where the limit for this world and these radii is %u; "
                  "enlarge the world or shorten the radii",
                  count, model->species[species].plural, limit);
}

/* An index into map_names; NONE for a file. */
static uint32_t map_chosen(const Model *model, const Settings *settings) {
    const char *name = model->map ? settings_text(settings, model->map) : "none";
    for (uint32_t i = 0; map_names[i]; i++) {
        if (strcmp(name, map_names[i]) == 0) {
            return i;
        }
    }
    return NONE;
}

bool world_map_is_file(const Model *model, const Settings *settings) {
    return map_chosen(model, settings) == NONE;
}

Terrain world_first_map(const Model *model, const Settings *settings) {
    const uint32_t map = map_chosen(model, settings);
    return map == NONE ? terrain_copy(settings->contents)
                       : terrain_generate(map, (uint64_t)settings->values[WORLD_SEED]);
}

bool world_check_habitat(const Model *model, const Settings *settings, uint32_t kind,
                         Habitat present, Error *error) {
    if (model_habitat(model, settings, kind) & present) {
        return true;
    }
    const uint32_t row = model_kind_settings(model, kind)->habitat;
    error_set(error, "%s is %s, but the terrain of this world is", model->rows[row].name,
              value_text(&model->rows[row], settings_get(&model->settings, settings, row)).text);
    for (uint32_t type = 0, listed = 0; type < TERRAINS; type++) {
        if (present >> type & 1) {
            append_to(error->text, sizeof error->text, "%s %s", listed++ ? "," : "",
                      terrain_names[type]);
        }
    }
    append_to(error->text, sizeof error->text, "; change it or world.map");
    error->setting = model->rows[row].name;
    return false;
}

uint32_t world_start_row(const Model *model, uint32_t kind) {
    return kind < model->species_count ? model->species[kind].start
                                       : model->foods[kind - model->species_count].sites;
}

static bool check_habitats(const Model *model, const Settings *settings, Error *error) {
    const uint32_t map = map_chosen(model, settings);
    if (map == NONE && !settings->contents) {
        return refuse(error, "the map has not been read");
    }
    const Habitat present =
        map == NONE ? terrain_present(settings->contents) : terrain_generated_types(map);
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        if (settings->values[world_start_row(model, kind)] > 0 &&
            !world_check_habitat(model, settings, kind, present, error)) {
            return false;
        }
    }
    return true;
}

bool world_check(const Model *model, const Settings *settings, Error *error) {
    if (model->engine->web && !model->engine->web->check(model, settings, error)) {
        return false;
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        const uint32_t start = model->species[s].start;
        const uint32_t cap = model->species[s].cap;
        const bool fits = settings->values[start] <= settings->values[cap] ||
                          refuse(error, "%s (%.0f) cannot be more than %s (%.0f); raise that too",
                                 model->settings.rows[start].name, settings->values[start],
                                 model->settings.rows[cap].name, settings->values[cap]);
        if (!fits ||
            !world_check_crowd(model, settings, s, (uint32_t)settings->values[start], error)) {
            error->setting = model->settings.rows[start].name;
            return false;
        }
    }
    return check_habitats(model, settings, error);
}
