#include "scene.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define NOTICE_SECONDS 5.0

void scene_notify(Scene *scene, const char *pattern, ...) {
    const Playback *playback = &scene->playback;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(scene->notice.text, sizeof scene->notice.text, pattern, arguments);
    va_end(arguments);
    scene->notice.until =
        playback->played + (playback->hold > 0 ? playback->owed : 0) + NOTICE_SECONDS;
    scene->notice.asked = scene->notice.news = false;
    scene->ui->changed = true;
}

void scene_tell_refusal(Scene *scene, const Error *error) {
    static const char *const signs[] = {
        "unknown kind",       "unknown species",    "unknown layer",
        ".eats must be",      ".host must be",      "write: drop KIND",
        "write: rename KIND", "write: feed [FOOD]", " [KIND |"};
    bool lacks_kind = false;
    for (size_t i = 0; i < COUNT(signs); i++) {
        lacks_kind |= scene_model(scene)->engine->web && strstr(error->text, signs[i]);
    }
    scene_notify(scene, "%s%s", error->text, lacks_kind ? " · b adds a kind" : "");
}

static void tell_cap(Scene *scene, uint32_t species) {
    const Species *kind = &scene_model(scene)->species[species];
    const uint32_t limit = scene_world(scene)->populations[species].limit;
    const bool crowded = limit < scene_world(scene)->settings.values[kind->cap];
    scene_notify(scene, "The %s are at their %s of %u: no births or additions", kind->plural,
                 crowded ? "crowding limit" : "cap", limit);
    scene->notice.news = scene->told.cap_told[species] = true;
}

static void tell_extinction(Scene *scene, uint32_t species) {
    const Model *model = scene_model(scene);
    const Summary summary = census_summary(&scene->session->census, scene_world(scene), species);
    char advice[NAME_TEXT] = ". Press r to restart";
    for (uint32_t i = 0; i < MIN(model->brush_count, 9); i++) {
        if (model->brushes[i].type == BRUSH_ADD && model->brushes[i].kind == species) {
            append_to(advice, sizeof advice, ", or %u and Enter to add some", i + 1);
        }
    }
    scene_notify(scene, "The %s %s%s", model->species[species].plural,
                 extinction_text(&summary).text, scene->options.recording ? "" : advice);
    scene->notice.news = true;
}

/* True the first time. */
static bool is_fresh(Warned *warned, const char *subject) {
    for (uint32_t i = 0; i < warned->count; i++) {
        if (strcmp(warned->subjects[i], subject) == 0) {
            return false;
        }
    }
    if (warned->count == WARNINGS_KEPT) {
        return false;
    }
    warned->subjects[warned->count++] = text_keep(subject);
    return true;
}

/* Returns whether there was one to tell. */
static bool tell_doubt(Scene *scene) {
    const Setup *setup = &scene->session->setup;
    Buffer errors = {0};
    bool told = false;
    setup->model->engine->rules->doubts(setup->model, &setup->settings, &errors);
    for (size_t at = 0; at < errors.size && !told; at += sizeof(Error)) {
        Error doubt;
        memcpy(&doubt, errors.bytes + at, sizeof doubt);
        told = is_fresh(&scene->warned, doubt.text);
        if (told) {
            scene_notify(scene, "%s", doubt.text);
        }
    }
    free(errors.bytes);
    return told;
}

/* One at a time, and each waits until no other notice is shown. */
static void tell_of_formulas(Scene *scene) {
    const World *world = scene_world(scene);
    for (uint32_t i = 0; i < world->fault_count && !*scene->notice.text; i++) {
        const char *name = world->model->settings.rows[world->faults[i].setting].name;
        const double seconds = (double)world->faults[i].step / world->model->steps_per_second;
        if (is_fresh(&scene->warned, name)) {
            scene_notify(scene, "%s gave no number at %s, as when dividing by 0", name,
                         clock_text(seconds).text);
        }
    }
    if (!scene->told.doubts_told && !*scene->notice.text) {
        scene->told.doubts_told = !tell_doubt(scene);
    }
}

void scene_tell_news(Scene *scene) {
    const World *world = scene_world(scene);
    Told *told = &scene->told;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Population *population = &world->populations[s];
        const bool same_world = told->model != NULL;
        if (same_world && population->count == 0 && told->counts[s] > 0) {
            tell_extinction(scene, s);
        } else if (same_world && population->count > told->counts[s] &&
                   population_room(population) == 0 && !told->cap_told[s]) {
            tell_cap(scene, s);
        }
        /* A population that hovers at its cap is told of once. */
        told->cap_told[s] &= population->count >= population->limit * 0.9;
        told->counts[s] = population->count;
    }
    told->model = world->model;
    if (world->model->engine->rules && !scene->options.recording && !scene->options.ambient) {
        tell_of_formulas(scene);
    }
    scene->ui->changed = true;
}

void scene_end_hold(Scene *scene) {
    Playback *playback = &scene->playback;
    if (playback->hold > 0) {
        playback->played += playback->owed;
        playback->hold = playback->owed = 0;
    }
}

static void enter_world(Scene *scene) {
    *scene->notice.text = '\0'; /* it told of another world */
    scene_end_hold(scene);
    focus_enter_world(&scene->focus, scene_world(scene), scene->told.model != scene_model(scene));
    if (scene->told.model != scene_model(scene)) {
        scene->variable = scene->warned.count = 0;
    }
    scene->told = (Told){0};
}

void scene_drop_work(Scene *scene) {
    job_cancel(&scene->work.job);
    scene->work = (Work){.steps_due = scene->work.steps_due};
}

/* Whether it changes what a settings file holds. */
static bool builds(const Scene *scene, const Action *action) {
    return action_changes_kinds(action) || action->type == ACTION_PAINT ||
           (action->type == ACTION_SET && session_journals(scene->session, action));
}

bool scene_try(Scene *scene, const Action *action, Error *error) {
    const bool changes = action_jumps(action) || session_journals(scene->session, action);
    if (scene->work.waiting && (changes || action_seeks_hunter(action))) {
        return refuse(error, "Still working on '%s'; Esc gives that up",
                      action_label(&scene->work.action, scene_model(scene)).text);
    }
    if (!session_act(scene->session, action, error)) {
        return false;
    }
    scene->session->setup.unsaved |= builds(scene, action);
    if (changes) {
        scene_drop_work(scene);
    }
    if (action_jumps(action) || action_changes_kinds(action)) {
        enter_world(scene);
    }
    scene->told.doubts_told &= !changes;
    scene_tell_news(scene);
    scene->sudden_changes += action_jumps(action) || action->type == ACTION_FEED;
    if (scene->session->turned_away > 0) {
        tell_cap(scene, action->add.species);
    }
    return action_scope(action) != SCOPE_PICTURE ||
           focus_apply(&scene->focus, scene_world(scene), action, scene->playback.played) ||
           refuse(error, action_seeks_hunter(action) ? "No capture is about to happen"
                                                     : "There is no such animal");
}

bool scene_act(Scene *scene, Action action) {
    Error error;
    const bool done = scene_try(scene, &action, &error);
    if (!done) {
        scene_notify(scene, "%s", error.text);
    }
    return done;
}

bool scene_set(Scene *scene, const Setting *setting, double value) {
    return scene_act(scene, action_set(setting, (Value){.number = value}));
}

void scene_show_panel(Scene *scene, PanelName panel) {
    scene_act(scene, (Action){.type = ACTION_SHOW, .panel = panel});
}
