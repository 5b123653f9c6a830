#include "focus.h"

#define FOLLOW_ZOOM 4.0
#define BODIES_WIDTH 20.0    /* world units across a field that shows bodies at 80x24 */
#define HANDOVER_SECONDS 0.6 /* from a followed animal that has died to the next */

static PanelName inspector_of(const World *world) {
    return world->model->genetics ? PANEL_PORTRAIT : PANEL_INSPECTOR;
}

static void open_panel(Focus *focus, PanelName panel) {
    focus->panel_before = panel == focus->panel ? focus->panel_before : focus->panel;
    focus->panel = panel;
    focus->panel_opens++;
}

static void portray(Focus *focus, const World *world) {
    const Animal *animal =
        focus->panel == PANEL_PORTRAIT ? world_find(world, focus->inspected).animal : NULL;
    if (animal) {
        focus->portrait.creature = creature_info(world, animal);
    }
}

/* With nothing to go by, it is the animal already picked, or the one in the middle of the view. */
static const Animal *animal_meant(const Focus *focus, const World *world, const Action *action) {
    const Target *target = &action->target;
    const AnimalRef picked = world_find(world, focus->inspected);
    if (target->by == TARGET_NAME) {
        return creature_named(world, target->name.text);
    }
    if (target->by == TARGET_ID || target->by == TARGET_HUNTER) {
        return world_find(world,
                          target->id ? target->id : world_next_hunter(world, target->species))
            .animal;
    }
    if (action->at.placed) {
        const Place place = space_place(&world->space, action->at.x, action->at.y);
        return world_nearest(world, place, target->species).animal;
    }
    return picked.animal && (target->species == NONE || target->species == picked.species)
               ? picked.animal
               : world_nearest(world, camera_centre(&focus->camera), target->species).animal;
}

/* A creature that is in the portrait, or is remembered, can be inspected after its death. */
static bool inspect(Focus *focus, const World *world, const Action *action) {
    const Animal *animal = animal_meant(focus, world, action);
    const uint64_t id = action->target.id;
    const Individual dead = !animal && world->lineage ? lineage_find(world, id) : (Individual){0};
    if (dead.id) {
        focus->portrait.creature = individual_info(world, &dead);
    }
    if (!animal && (id == 0 || id != focus->portrait.creature.id)) {
        return false;
    }
    focus->inspected = animal ? animal->item.id : focus->portrait.creature.id;
    open_panel(focus, inspector_of(world));
    portray(focus, world);
    const Viewport viewport = camera_viewport(&focus->camera, &world->space, (Rect){0, 0, 1, 1});
    Dot dot;
    if (animal && !viewport_project(&viewport, animal->item.place, &dot)) {
        focus->camera.centre = animal->item.place;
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

static bool follow(Focus *focus, const World *world, const Action *action) {
    const Animal *animal = animal_meant(focus, world, action);
    if (animal) {
        focus->following = true;
        focus->inspected = animal->item.id;
        if (focus->camera.zoom == 1 && focus->glide.seconds == 0) {
            focus->camera.zoom = follow_zoom(world);
        }
    }
    return animal != NULL;
}

static bool apply_animal(Focus *focus, const World *world, const Action *action) {
    if (action->target.by != TARGET_OFF) {
        return (action->type == ACTION_FOLLOW ? follow : inspect)(focus, world, action);
    }
    if (action->type == ACTION_FOLLOW) {
        focus->following = false;
    } else if (focus->panel == inspector_of(world)) {
        open_panel(focus, PANEL_NONE);
    }
    focus->inspected =
        focus->following || focus->panel == inspector_of(world) ? focus->inspected : 0;
    return true;
}

/* A glide that comes straight after `follow` starts from where the view was before that. */
static bool apply_zoom(Focus *focus, const World *world, const Action *action) {
    Camera to = {action->zoom.factor, focus->camera.centre};
    if (action->at.placed) {
        focus->cursor = to.centre = space_place(&world->space, action->at.x, action->at.y);
        focus->following = false;
    }
    focus->glide = (Glide){focus->shown, to, focus->glide.start, action->zoom.seconds};
    focus->camera = focus->shown = action->zoom.seconds > 0 ? focus->shown : to;
    return true;
}

static bool apply_panel(Focus *focus, const World *world, const Action *action) {
    const Action nearest = action_pick(ACTION_INSPECT, 0);
    if (action->panel == PANEL_INSPECTOR || action->panel == PANEL_PORTRAIT) {
        return inspect(focus, world, &nearest);
    }
    if (action->panel == PANEL_FAMILY &&
        !(focus->inspected && focus->inspected == focus->portrait.creature.id) &&
        !inspect(focus, world, &nearest)) {
        return false;
    }
    focus->inspected = focus->following || action->panel == PANEL_FAMILY ? focus->inspected : 0;
    open_panel(focus, action->panel);
    return true;
}

static bool apply_caption(Focus *focus, const World *world UNUSED, const Action *action) {
    print_to(focus->caption, sizeof focus->caption, "%s", action->caption.text);
    return true;
}

bool focus_apply(Focus *focus, const World *world, const Action *action, double now) {
    static bool (*const effects[ACTION_TYPES])(Focus *, const World *, const Action *) = {
#define SESSION(function) NULL
#define FOCUS(function) function
#define ACTION(id, name, usage, help, scope, effect, ...) [id] = (effect),
#include "play/script/actions.def"
#undef ACTION
    };
    focus_follow_world(focus, world, now);
    focus->glide.start = action->type == ACTION_ZOOM ? now : focus->glide.start;
    return effects[action->type](focus, world, action);
}

void focus_enter_world(Focus *focus, const World *world, bool other_model) {
    const Model *model = world->model;
    const bool same_animals = !other_model && world->step > 0 && focus->inspected <= world->last_id;
    focus->inspected = same_animals ? focus->inspected : 0;
    focus->following &= focus->inspected != 0;
    focus->portrait.creature.id = 0;
    const bool of_animals = focus->panel == PANEL_INSPECTOR || focus->panel == PANEL_GALLERY ||
                            focus->panel == PANEL_TREE;
    if ((focus->panel == PANEL_PORTRAIT && !world_find(world, focus->inspected).animal) ||
        focus->panel == PANEL_FAMILY || (of_animals && other_model)) {
        open_panel(focus, PANEL_NONE);
    }
    if (focus->brush >= model->brush_count || model->brushes[focus->brush].type == BRUSH_NONE) {
        focus->brush = 1;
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
    for (uint32_t i = 0; genetics && i < world_creatures(world)->count; i++) {
        const Animal *animal = population_at(world_creatures(world), i);
        const Kin kin = genetics->kin_of(animal);
        if ((kin.parents[0] == id || kin.parents[1] == id) &&
            (!youngest || animal->item.id > youngest->item.id)) {
            youngest = animal;
        }
    }
    return youngest ? youngest : world_nearest(world, place, NONE).animal;
}

static const Animal *keep_following(Focus *focus, const World *world, double now) {
    const Animal *followed = world_find(world, focus->inspected).animal;
    if (!followed && (followed = successor_of(world, focus->inspected, focus->camera.centre))) {
        focus->inspected = followed->item.id;
        const Glide old = focus->glide;
        focus->glide = (Glide){focus->camera, old.seconds > 0 ? old.to : focus->camera, now,
                               fmax(HANDOVER_SECONDS, old.start + old.seconds - now)};
    }
    focus->following = followed != NULL;
    return followed;
}

void focus_follow_world(Focus *focus, const World *world, double now) {
    const Animal *followed = focus->following ? keep_following(focus, world, now) : NULL;
    Glide *glide = &focus->glide;
    if (followed) {
        focus->camera.centre = focus->cursor = glide->to.centre = followed->item.place;
    }
    if (glide->seconds > 0) {
        const double share = (now - glide->start) / glide->seconds;
        focus->camera = camera_between(glide->from, glide->to, &world->space, CLAMP(share, 0, 1));
        glide->seconds *= share < 1;
    }
    if (now != focus->shown_at || focus->shown.zoom == 0) {
        focus->shown = focus->camera;
        focus->shown_at = now;
    }
    portray(focus, world);
}

void focus_end_glide(Focus *focus, const World *world, double now) {
    focus_follow_world(focus, world, now);
    if (focus->glide.seconds > 0) {
        focus->camera = focus->shown = focus->glide.to;
        focus->glide.seconds = 0;
    }
}
