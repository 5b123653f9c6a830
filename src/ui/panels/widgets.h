/* What several panels are made of. */
#ifndef UI_PANELS_WIDGETS_H
#define UI_PANELS_WIDGETS_H

#include "panels.h"

typedef struct {
    int32_t selected, scroll;
    int32_t lines;
    Rect list; /* where its rows are */
} Menu;

/* Moves the selection among `count` rows. Returns whether the gesture was for that. */
bool menu_handle(Menu *menu, int32_t count, Gesture gesture);

/* Scrolls so that `line` of `lines` shows in `list`. */
void menu_scroll(Menu *menu, Rect list, int32_t line, int32_t lines);

/* Marks the frame where there is more. */
void menu_draw_marks(const Menu *menu, Canvas *canvas);

/* Writes a label, and returns where its value goes. */
Rect labelled(Canvas *canvas, Rect inside, int32_t line, const char *label);

/* A bar with `share` of it filled. */
void draw_gauge(Canvas *canvas, Rect rect, double share, Style style);

/* VITALS lines that every animal has, and then the model's facts, as far as they fit. */
enum { VITALS = 5 };
void draw_vitals(const World *world, Canvas *canvas, Rect rect, AnimalRef ref, Style colour);
int32_t fact_lines(const Fact *fact, int32_t width); /* that it takes there */

/* Only the selected tile turns. */
Pose tile_pose(const Scene *scene, bool selected);

/* Opens its portrait, whether or not it lives. */
void visit_creature(Scene *scene, const CreatureInfo *creature);

/* The keys that export a creature and put it on the brush. Returns whether it was one of them. */
bool handle_creature_keys(Scene *scene, const CreatureInfo *creature, Gesture gesture);

#endif
