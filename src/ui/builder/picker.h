/* A list from which a kind's sprite, colour, diet or habitat is picked. */
#ifndef UI_BUILDER_PICKER_H
#define UI_BUILDER_PICKER_H

#include "ui/panels/widgets.h"

/* Each takes a kind and one of its settings, which is a choice, a list or a colour. */

int32_t picker_count(const Setting *row);

/* The first line that is ticked, or else 0. */
int32_t picker_start(const Scene *scene, uint32_t setting);

/* Takes that choice, or in a list switches it. */
bool picker_choose(Scene *scene, uint32_t setting, int32_t line, Error *error);

void picker_draw(const Menu *menu, const Scene *scene, uint32_t setting, Canvas *canvas);

/* In the middle of `area`, and as large as fits. */
void draw_likeness(Canvas *canvas, Rect area, const char *sprite, Style tint);

#endif
