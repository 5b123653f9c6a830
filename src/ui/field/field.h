/* The world, seen from above. */
#ifndef UI_FIELD_FIELD_H
#define UI_FIELD_FIELD_H

#include "ground.h"
#include "trails.h"

void draw_field(const Scene *scene, const Ground *ground, const Trails *trails, Canvas *canvas);

#endif
