/* One line, on the rule, that says what the followed animal is doing. */
#ifndef UI_FIELD_FOLLOWED_LINE_H
#define UI_FIELD_FOLLOWED_LINE_H

#include "ui/scene.h"

void draw_followed_line(const Scene *scene, Canvas *canvas);

#endif
