#include "trouble.h"

#include <string.h>

enum { LOOK_BACK = 60 }; /* seconds */

/* By the fate's name. Those that a species lacks, or that have no effect on it, are left out. */
static const struct {
    const char *fate, *keys[3];
} remedies[] = {
    {"starved", {"burn", "meal", "food_radius"}},   {"eaten", {"flee_speed", "birth_rate"}},
    {"aged", {"lifespan", "birth_rate"}},           {"died", {"death_rate", "birth_rate"}},
    {"sickened", {"personal_space", "birth_rate"}},
};

/* Down to half of the most that there were lately. */
static bool is_dwindling(const Session *session, uint32_t species) {
    const Track *track = &session->history.recent;
    const uint32_t column = session->world->model->species[species].column;
    double most = 0;
    for (uint32_t i = track->count - MIN(track->count, LOOK_BACK); i < track->count; i++) {
        most = fmax(most, track_row(track, i)[column]);
    }
    return 2.0 * session->world->populations[species].count <= most;
}

static void add_remedies(RangeText *text, const World *world, uint32_t species, const Fate *cause) {
    const char *before = " Press s, and try: ";
    for (size_t i = 0; i < COUNT(remedies); i++) {
        const char *const *keys = remedies[i].keys;
        const bool fits = strcmp(remedies[i].fate, cause->name) == 0;
        for (size_t k = 0; fits && k < COUNT(remedies->keys) && keys[k]; k++) {
            const uint32_t row = model_find_key(world->model, species, keys[k]);
            if (row != NONE && !model_idle(world->model, &world->settings, row)) {
                const Setting *setting = &world->model->rows[row];
                append_to(text->text, sizeof text->text, "%s%s", before,
                          setting->label ? setting->label : setting->help);
                before = "; ";
            }
        }
    }
}

RangeText trouble_of(const Session *session, uint32_t species) {
    const World *world = session->world;
    const Fate *cause = census_summary(&session->census, world, species).cause;
    RangeText text = {""};
    if (!cause || !is_dwindling(session, species)) {
        return text;
    }
    uint32_t deaths = 0;
    uint32_t alike = 0;
    for (uint32_t i = 0; i < LAST_DEATHS; i++) {
        const uint32_t fate = session->census.tallies[species].last_fates[i];
        deaths += fate != FATE_ALIVE;
        alike += &world->model->fates[fate] == cause;
    }
    print_to(text.text, sizeof text.text, "%s out: %u of %u %s.",
             world->populations[species].count ? "Dying" : "Died", alike, deaths, cause->phrase);
    add_remedies(&text, world, species, cause);
    return text;
}
