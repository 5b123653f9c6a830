/* How the world's layers look: each is a wash of colour over the ground, in a few levels. */
#ifndef UI_FIELD_WASH_H
#define UI_FIELD_WASH_H

#include "base/appearance.h"
#include "camera.h"
#include "gfx/rgb.h"

/* A tile is clear, or has a level from 1 to this. */
enum { WASH_CLEAR, WASH_LEVELS = 13 };

typedef struct {
    uint8_t of[LAYERS_MAX];
} Levels;

typedef enum {
    WASH_FADING, /* one colour, from nothing at 0 */
    WASH_SIGNED, /* the same, with the opposite colour below 0 */
    WASH_RAMP,   /* A to B */
    WASH_LIST    /* a level for each of 1, 2, 3 */
} WashType;

/* Start from a zeroed one. */
typedef struct {
    ColourRamp ramp;
    double low, high; /* round, and slow to change */
    WashType type;
    bool whole;   /* it has only been seen to hold whole numbers */
    bool peaked;  /* most of it is faint, so faint values get more levels */
    bool smooth;  /* it spreads, so its tiles are blended */
    bool gradual; /* it spreads or grows, so it need not be looked at in every frame */
    bool covers;  /* its lowest value has a colour too */
    bool rare[WASH_LEVELS + 1]; /* levels that win a cell which holds several tiles */
} Wash;

/* Follows the layer's settings and the range of its values. */
void wash_survey(Wash *wash, const World *world, uint32_t layer);

/* From 0 to WASH_LEVELS, with a fraction unless it is a list. */
double wash_level(const Wash *wash, double value);

static inline uint8_t wash_nearest_level(const Wash *wash, double value) {
    return (uint8_t)lround(wash_level(wash, value));
}

/* With all of the world's washes laid over it, the first lowest. */
Rgb wash_over(const Wash *washes, const World *world, const Look *look, Levels levels, Rgb ground,
              TerrainType type);

/* Among 256 fixed colours, mixing turns a faint colour grey, so the uppermost is stippled on the
 * ground instead. `density` is from 0 to 3, which is solid. False if mixing will do. */
bool wash_stipple(const Wash *washes, const World *world, const Look *look, Levels levels,
                  int32_t *colour, uint32_t *density);

/* Where the ground has no colours: the character for the two halves of a cell. Blank if both are
 * clear. */
Cell wash_character(const Wash *washes, const World *world, const Look *look,
                    const Levels halves[2]);

/* The levels of one layer in each half of each cell of a viewport, upper before lower. If `sticky`,
 * one that is nearly right stays. */
void wash_sample(const Wash *wash, const World *world, uint32_t layer, const Viewport *viewport,
                 bool sticky, Levels *halves);

#endif
