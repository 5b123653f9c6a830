#include "view.h"

#define FOLLOW_ZOOM 3.0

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
    const AnimalRef picked = world_find(world, view->inspected);
    if (action->amount > 0) {
        return world_find(world, (uint64_t)action->amount).animal;
    }
    if (action->placed) {
        const Place place = space_place(&world->space, action->x, action->y);
        return world_nearest(world, place, action->species).animal;
    }
    return picked.animal && (action->species == NONE || action->species == picked.species)
               ? picked.animal
               : world_nearest(world, view->camera.centre, action->species).animal;
}

/* A creature that is in the portrait can be inspected after its death. */
static bool inspect(View *view, const World *world, const Action *action) {
    const Animal *animal = animal_meant(view, world, action);
    if (!animal &&
        (action->amount == 0 || (uint64_t)action->amount != view->portrait.creature.id)) {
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

static bool follow(View *view, const World *world, const Action *action) {
    const Animal *animal = animal_meant(view, world, action);
    view->following = animal != NULL;
    if (animal) {
        view->inspected = animal->item.id;
        view->camera.zoom = view->camera.zoom == 1 ? FOLLOW_ZOOM : view->camera.zoom;
    }
    return view->following;
}

static bool apply_animal(View *view, const World *world, const Action *action) {
    if (!action->off) {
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

static bool apply_zoom(View *view, const World *world, const Action *action) {
    view->camera.zoom = action->amount;
    if (action->placed) {
        view->cursor = view->camera.centre = space_place(&world->space, action->x, action->y);
        view->following = false;
    }
    return true;
}

static bool apply_panel(View *view, const World *world, const Action *action) {
    if (action->amount == PANEL_INSPECTOR || action->amount == PANEL_PORTRAIT) {
        return inspect(view, world, &(Action){.species = NONE});
    }
    view->inspected = view->following ? view->inspected : 0;
    open_panel(view, (PanelName)action->amount);
    return true;
}

static bool apply_caption(View *view, const World *world UNUSED, const Action *action) {
    print_to(view->caption, sizeof view->caption, "%s", action->text);
    return true;
}

bool view_apply(View *view, const World *world, const Action *action) {
    static bool (*const effects[ACTION_TYPES])(View *, const World *, const Action *) = {
        [ACTION_CAPTION] = apply_caption, [ACTION_ZOOM] = apply_zoom,
        [ACTION_FOLLOW] = apply_animal,   [ACTION_INSPECT] = apply_animal,
        [ACTION_SHOW] = apply_panel,
    };
    return effects[action->type](view, world, action);
}

void view_enter_world(View *view, const World *world, bool other_model) {
    const Model *model = world->model;
    const bool of_animals = view->panel == PANEL_INSPECTOR || view->panel == PANEL_GALLERY;
    if (view->panel == PANEL_PORTRAIT || (of_animals && other_model)) {
        open_panel(view, PANEL_NONE);
    }
    view->portrait.creature.id = 0;
    view->inspected = world->step > 0 ? view->inspected : 0;
    view->following &= view->inspected != 0;
    if (view->brush >= model->brush_count || model->brushes[view->brush].type == BRUSH_NONE) {
        view->brush = 1;
    }
}

void view_follow_world(View *view, const World *world) {
    const Animal *followed = view->following ? world_find(world, view->inspected).animal : NULL;
    if (followed) {
        view->camera.centre = view->cursor = followed->item.place;
    }
    view->following = followed != NULL;
    portray(view, world);
}
