/* The lines of text around the field. */
#ifndef UI_STATUS_LINES_H
#define UI_STATUS_LINES_H

#include "ui/panels/panels.h"

void draw_header(const Scene *scene, Canvas *canvas);
void draw_caption(const Scene *scene, Canvas *canvas);
void draw_rule(const Scene *scene, Canvas *canvas);
void draw_notice(const Scene *scene, Canvas *canvas);
void draw_footer(const Scene *scene, const Panels *panels, Canvas *canvas);

#endif
