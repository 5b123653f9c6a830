/* The parts of the field that have files of their own. */
#ifndef UI_FIELD_LAYERS_H
#define UI_FIELD_LAYERS_H

#include "colouring.h"
#include "ground.h"

/* Whether animals are sprites. Creatures have their own bodies. */
static inline bool is_close_up(const Scene *scene) {
    return scene->focus.camera.zoom >= CLOSE_UP_ZOOM && !scene_model(scene)->genetics;
}

/* Large from 8x at 80x24, and sooner on a larger screen. */
static inline SpriteSize close_up_size(const Scene *scene) {
    const Rect field = scene->layout.field;
    const bool roomy = scene->focus.camera.zoom * scene->layout.width >= 600 && field.height >= 12;
    return roomy ? SPRITE_LARGE : SPRITE_SMALL;
}

/* animals.c. Glyphs go on before the ground, and sprites after it. */
void draw_animals(const Scene *scene, const Viewport *viewport, const Colouring *colouring,
                  Canvas *canvas);
void draw_captures(const Scene *scene, const Viewport *viewport, Canvas *canvas);

/* scenery.c */
bool scenery_is_drawn(const Scene *scene,
                      const Look *look); /* if not, food and thickets are glyphs */
void draw_scenery(const Scene *scene, const Viewport *viewport, Canvas *canvas);

/* bodies.c */
/* How many rows a body would take; 0 if that is too few to make one out. */
int32_t body_rows(const Scene *scene, const Viewport *viewport);
void draw_bodies(const Scene *scene, const Viewport *viewport, int32_t rows, Canvas *canvas);

/* washed_ground.c. `shaded` says that the ground's own cells have changed. */
void wash_ground(Ground *ground, const Scene *scene, const Look *look, bool shaded);
GroundCell washed_cell(const Wash *washes, const Scene *scene, const Look *look, GroundCell bare,
                       const Levels halves[2]);

/* legend.c. Of layers and shaded animals, from the left of `line`. */
void draw_legend(const Scene *scene, const Wash *washes, Canvas *canvas, Rect line);

/* minimap.c */
void draw_minimap(const Scene *scene, const Ground *ground, const Viewport *viewport,
                  Canvas *canvas);

#endif
