/* Where everything goes, for a screen of a given size. */
#ifndef UI_LAYOUT_H
#define UI_LAYOUT_H

#include "ui/panels/panels.h"

Layout layout_make(const Scene *scene, const Panels *panels, int32_t width, int32_t height);

#endif
