/* What is looked at. Apart from the cursor and the brush, it changes only by actions. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "play/script/action.h"
#include "portrait.h"
#include "ui/field/camera.h"

typedef struct {
    Camera camera;
    uint64_t inspected; /* an id, or 0 */
    bool following;
    Portrait portrait; /* of the inspected creature, as it was last seen */
    PanelName panel, panel_before;
    uint32_t panel_opens; /* counts, so that a panel knows when to start afresh */
    char caption[CAPTION_MAX + 1];

    Place cursor;
    bool cursor_shown;
    uint32_t brush; /* among the model's */
} View;

/* For an action of SCOPE_PICTURE. False if it means an animal that is not there. */
bool view_apply(View *view, const World *world, const Action *action);

/* After a restart, a rewind or a load. */
void view_enter_world(View *view, const World *world, bool other_model);

/* Keeps up with the animal that is followed or portrayed. */
void view_follow_world(View *view, const World *world);

#endif
