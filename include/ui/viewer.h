/* One creature's portrait, with no world around it. */
#ifndef UI_VIEWER_H
#define UI_VIEWER_H

#include "play/creature_info.h"
#include "ui/ui.h"

typedef struct Viewer Viewer;

/* `size` is for exported solids. A `still` has no footer. */
Viewer *viewer_create(const CreatureInfo *creature, const Setup *setup, double size, bool still);
void viewer_destroy(Viewer *viewer);

Ui *viewer_ui(Viewer *viewer);

#endif
