/* The world, seen from above. */
#ifndef UI_FIELD_FIELD_H
#define UI_FIELD_FIELD_H

#include "trails.h"
#include "ui/scene.h"

void draw_field(const Scene *scene, const Trails *trails, Canvas *canvas);

#endif
