/* The food web as a diagram: kinds on their trophic levels, and arrows from eaten to eater. */
#ifndef UI_CHARTS_FOOD_WEB_H
#define UI_CHARTS_FOOD_WEB_H

#include "gfx/canvas.h"
#include "sim/world.h"

typedef struct {
    uint32_t eater, eaten;
} Arrow;

typedef struct {
    Arrow links[SPECIES_MAX * KINDS_MAX];
    int32_t link_count;
    int32_t levels[KINDS_MAX]; /* food is on 0 */
    int32_t top;
} Web;

Web web_of(const World *world);

/* The rows in which it looks best. It can be drawn in fewer. */
int32_t food_web_height(const Web *web);

/* The kind `chosen` and its arrows stand out, unless it is NONE. */
void draw_food_web(const Web *web, const World *world, Canvas *canvas, Rect area, uint32_t chosen);

#endif
