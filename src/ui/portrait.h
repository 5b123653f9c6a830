/* One body, turning, with its genes beside it. The inspector and the viewer both show this. */
#ifndef UI_PANELS_PORTRAIT_H
#define UI_PANELS_PORTRAIT_H

#include "gfx/body_image.h"
#include "play/creature_info.h"
#include "ui/gesture.h"

typedef struct {
    CreatureInfo creature;
    Pose pose;
    bool held;  /* it has stopped turning by itself */
    bool genes; /* their table is unfolded */
} Portrait;

/* Returns whether the picture changed. */
bool portrait_advance(Portrait *portrait, double seconds);

/* Turning, zooming and unfolding the genes. Returns whether the gesture was for that. */
bool portrait_handle(Portrait *portrait, Gesture gesture);

#define PORTRAIT_HINTS "G genes|←↑↓→ turn|z/Z zoom|e export|a spin"

/* Draws the body with `words` under it, and the name. Returns the space below the name, for facts
 * and then draw_genes().
 */
Rect draw_portrait(const Portrait *portrait, const char *words, BodyImages *images, Canvas *canvas,
                   Rect rect);
void draw_genes(const CreatureInfo *creature, Canvas *canvas, Rect rect);

static inline BodyImage creature_image(const CreatureInfo *creature, uint64_t slot, Pose pose) {
    return (BodyImage){creature->model->genetics, &creature->genome, slot, pose,
                       .colour = creature->colour};
}

/* The body over a line with its label. */
void draw_creature_tile(BodyImages *images, Canvas *canvas, Rect tile, BodyImage image,
                        const char *label, Style style);

Style creature_style(const CreatureInfo *creature, const Canvas *canvas);

/* Writes its STL and its genome, and says how that went. */
void export_and_tell(const CreatureInfo *creature, double size, char *notice, size_t notice_size);

#endif
