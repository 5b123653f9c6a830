/* What is looked at. Apart from the cursor, the brush and the portrait, it changes only by actions.
 */
#ifndef UI_FOCUS_H
#define UI_FOCUS_H

#include "play/script/action.h"
#include "portrait.h"
#include "ui/field/camera.h"

/* A camera on its way. Times are of playback. */
typedef struct {
    Camera from, to;       /* while an animal is followed, that gives the centre */
    double start, seconds; /* 0 seconds for none */
} Glide;

typedef struct {
    Camera camera;
    Camera shown; /* as it was before the actions of this moment */
    double shown_at;
    Glide glide;
    uint64_t inspected; /* an id, or 0 */
    bool following;
    Portrait portrait; /* of the inspected creature, as it was last seen */
    PanelName panel, panel_before;
    uint32_t panel_opens; /* counts, so that a panel knows when to start afresh */
    char caption[CAPTION_MAX + 1];

    Place cursor;
    bool cursor_shown;
    uint32_t brush;     /* among the model's */
    double brush_value; /* that a layer's brush paints */
} Focus;

/* For an action of SCOPE_PICTURE. False if it means an animal that is not there. */
bool focus_apply(Focus *focus, const World *world, const Action *action, double now);

/* After a restart, a rewind or a load. */
void focus_enter_world(Focus *focus, const World *world, bool other_model);

/* Keeps up with a glide, and with the animal that is followed or portrayed. */
void focus_follow_world(Focus *focus, const World *world, double now);

/* For a change during a pause, when no time passes to carry the camera there. */
void focus_end_glide(Focus *focus, const World *world, double now);

#endif
