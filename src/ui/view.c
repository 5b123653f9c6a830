#include "view.h"

#define FOLLOW_ZOOM 4.0
#define BODIES_WIDTH 20.0    /* world units across a field that shows bodies at 80x24 */
#define HANDOVER_SECONDS 0.6 /* from a followed animal that has died to the next */

static PanelName inspector_of(const World *world) {
    return world->model->genetics ? PANEL_PORTRAIT : PANEL_INSPECTOR;
}

static void open_panel(View *view, PanelName panel) {
    view->panel_before = panel == view->panel ? view->panel_before : view->panel;
    view->panel = panel;
    view->panel_opens++;
}

static void portray(View *view, const World *world) {
    const Animal *animal =
        view->panel == PANEL_PORTRAIT ? world_find(world, view->inspected).animal : NULL;
    if (animal) {
        view->portrait.creature = creature_info(world, animal);
    }
}

/* With nothing to go by, it is the animal already picked, or the one in the middle of the view. */
static const Animal *animal_meant(const View *view, const World *world, const Action *action) {
    const Target *target = &action->target;
    const AnimalRef picked = world_find(world, view->inspected);
    if (target->by == TARGET_NAME) {
        return creature_named(world, target->name.text);
    }
    if (target->by == TARGET_ID || target->by == TARGET_HUNTER) {
        return world_find(world, target->id ? target->id : world_next_hunter(world)).animal;
    }
    if (action->at.placed) {
        const Place place = space_place(&world->space, action->at.x, action->at.y);
        return world_nearest(world, place, target->species).animal;
    }
    return picked.animal && (target->species == NONE || target->species == picked.species)
               ? picked.animal
               : world_nearest(world, camera_centre(&view->camera), target->species).animal;
}

/* A creature that is in the portrait, or is remembered, can be inspected after its death. */
static bool inspect(View *view, const World *world, const Action *action) {
    const Animal *animal = animal_meant(view, world, action);
    const uint64_t id = action->target.id;
    const Individual dead = !animal && world->lineage ? lineage_find(world, id) : (Individual){0};
    if (dead.id) {
        view->portrait.creature = individual_info(world, &dead);
    }
    if (!animal && (id == 0 || id != view->portrait.creature.id)) {
        return false;
    }
    view->inspected = animal ? animal->item.id : view->portrait.creature.id;
    open_panel(view, inspector_of(world));
    portray(view, world);
    const Viewport viewport = camera_viewport(&view->camera, &world->space, (Rect){0, 0, 1, 1});
    Dot dot;
    if (animal && !viewport_project(&viewport, animal->item.place, &dot)) {
        view->camera.centre = animal->item.place;
    }
    return true;
}

/* Among creatures, near enough to see their bodies. */
static double follow_zoom(const World *world) {
    double zoom = FOLLOW_ZOOM;
    while (world->model->genetics && zoom < ZOOM_MAX && world->space.width / zoom > BODIES_WIDTH) {
        zoom *= 2;
    }
    return zoom;
}

static bool follow(View *view, const World *world, const Action *action) {
    const Animal *animal = animal_meant(view, world, action);
    if (animal) {
        view->following = true;
        view->inspected = animal->item.id;
        if (view->camera.zoom == 1 && view->glide.seconds == 0) {
            view->camera.zoom = follow_zoom(world);
        }
    }
    return animal != NULL;
}

static bool apply_animal(View *view, const World *world, const Action *action) {
    if (action->target.by != TARGET_OFF) {
        return (action->type == ACTION_FOLLOW ? follow : inspect)(view, world, action);
    }
    if (action->type == ACTION_FOLLOW) {
        view->following = false;
    } else if (view->panel == inspector_of(world)) {
        open_panel(view, PANEL_NONE);
    }
    view->inspected = view->following || view->panel == inspector_of(world) ? view->inspected : 0;
    return true;
}

/* A glide that comes straight after `follow` starts from where the view was before that. */
static bool apply_zoom(View *view, const World *world, const Action *action) {
    Camera to = {action->zoom.factor, view->camera.centre};
    if (action->at.placed) {
        view->cursor = to.centre = space_place(&world->space, action->at.x, action->at.y);
        view->following = false;
    }
    view->glide = (Glide){view->shown, to, view->glide.start, action->zoom.seconds};
    view->camera = view->shown = action->zoom.seconds > 0 ? view->shown : to;
    return true;
}

static bool apply_panel(View *view, const World *world, const Action *action) {
    const Action nearest = action_pick(ACTION_INSPECT, 0);
    if (action->panel == PANEL_INSPECTOR || action->panel == PANEL_PORTRAIT) {
        return inspect(view, world, &nearest);
    }
    if (action->panel == PANEL_FAMILY &&
        !(view->inspected && view->inspected == view->portrait.creature.id) &&
        !inspect(view, world, &nearest)) {
        return false;
    }
    view->inspected = view->following || action->panel == PANEL_FAMILY ? view->inspected : 0;
    open_panel(view, action->panel);
    return true;
}

static bool apply_caption(View *view, const World *world UNUSED, const Action *action) {
    print_to(view->caption, sizeof view->caption, "%s", action->caption.text);
    return true;
}

bool view_apply(View *view, const World *world, const Action *action, double now) {
    static bool (*const effects[ACTION_TYPES])(View *, const World *, const Action *) = {
#define SESSION(function) NULL
#define VIEW(function) function
#define ACTION(id, name, usage, help, scope, effect, ...) [id] = (effect),
#include "play/script/actions.def"
#undef ACTION
    };
    view_follow_world(view, world, now);
    view->glide.start = action->type == ACTION_ZOOM ? now : view->glide.start;
    return effects[action->type](view, world, action);
}

void view_enter_world(View *view, const World *world, bool other_model) {
    const Model *model = world->model;
    const bool same_animals = !other_model && world->step > 0 && view->inspected <= world->last_id;
    view->inspected = same_animals ? view->inspected : 0;
    view->following &= view->inspected != 0;
    view->portrait.creature.id = 0;
    const bool of_animals =
        view->panel == PANEL_INSPECTOR || view->panel == PANEL_GALLERY || view->panel == PANEL_TREE;
    if ((view->panel == PANEL_PORTRAIT && !world_find(world, view->inspected).animal) ||
        view->panel == PANEL_FAMILY || (of_animals && other_model)) {
        open_panel(view, PANEL_NONE);
    }
    if (view->brush >= model->brush_count || model->brushes[view->brush].type == BRUSH_NONE) {
        view->brush = 1;
    }
}

/* Its killer, or one of its children, or else whoever is nearest. */
static const Animal *successor_of(const World *world, uint64_t id, Place place) {
    for (uint64_t back = 1; back <= MIN(world->event_count, EVENTS_KEPT); back++) {
        const Event *event = &world->events[(world->event_count - back) % EVENTS_KEPT];
        const Animal *killer =
            event->flash && event->ids[0] == id ? world_find(world, event->ids[1]).animal : NULL;
        if (killer) {
            return killer;
        }
    }
    const Genetics *genetics = world->model->genetics;
    const Animal *youngest = NULL;
    for (uint32_t i = 0; genetics && i < world->populations[0].count; i++) {
        const Animal *animal = population_at(&world->populations[0], i);
        const Kin kin = genetics->kin_of(animal);
        if ((kin.parents[0] == id || kin.parents[1] == id) &&
            (!youngest || animal->item.id > youngest->item.id)) {
            youngest = animal;
        }
    }
    return youngest ? youngest : world_nearest(world, place, NONE).animal;
}

static const Animal *keep_following(View *view, const World *world, double now) {
    const Animal *followed = world_find(world, view->inspected).animal;
    if (!followed && (followed = successor_of(world, view->inspected, view->camera.centre))) {
        view->inspected = followed->item.id;
        const Glide old = view->glide;
        view->glide = (Glide){view->camera, old.seconds > 0 ? old.to : view->camera, now,
                              fmax(HANDOVER_SECONDS, old.start + old.seconds - now)};
    }
    view->following = followed != NULL;
    return followed;
}

void view_follow_world(View *view, const World *world, double now) {
    const Animal *followed = view->following ? keep_following(view, world, now) : NULL;
    Glide *glide = &view->glide;
    if (followed) {
        view->camera.centre = view->cursor = glide->to.centre = followed->item.place;
    }
    if (glide->seconds > 0) {
        const double share = (now - glide->start) / glide->seconds;
        view->camera = camera_between(glide->from, glide->to, &world->space, CLAMP(share, 0, 1));
        glide->seconds *= share < 1;
    }
    if (now != view->shown_at || view->shown.zoom == 0) {
        view->shown = view->camera;
        view->shown_at = now;
    }
    portray(view, world);
}

void view_end_glide(View *view, const World *world, double now) {
    view_follow_world(view, world, now);
    if (view->glide.seconds > 0) {
        view->camera = view->shown = view->glide.to;
        view->glide.seconds = 0;
    }
}
