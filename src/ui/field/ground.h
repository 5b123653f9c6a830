/* What lies under the animals. It is worked out seldom and in few shades, so that it costs few
 * bytes. */
#ifndef UI_FIELD_GROUND_H
#define UI_FIELD_GROUND_H

#include "gfx/ground_palette.h"
#include "relief.h"
#include "ui/scene.h"
#include "wash.h"

typedef struct {
    Cell empty;         /* with nothing on it */
    int32_t beneath;    /* the background of whatever is */
    uint8_t growth[2];  /* the shades of its upper and lower half, if it is open ground */
    uint8_t terrain[2]; /* of those halves */
} GroundCell;

/* Start from a zeroed one. */
typedef struct {
    Relief relief;
    GroundCell *cells; /* of the field */
    uint64_t view_key, world_key;
    uint64_t step;
    double grown_at; /* on the playback clock */
    GroundPalette palette;

    /* In a world with layers. */
    Wash washes[LAYERS_MAX];
    Levels *levels;     /* two for each cell */
    GroundCell *washed; /* `cells`, under them */
    uint64_t wash_key, washed_step;
    double surveyed_at, blended_at; /* on the playback clock */
} Ground;

void ground_free(Ground *ground);

/* Before drawing. */
void ground_update(Ground *ground, const Scene *scene, const Look *look);

/* After all else in the field: it fills what that has left open. */
void ground_draw(const Ground *ground, Rect field, Canvas *canvas);

/* A typical cell of a terrain, for a legend. */
Cell ground_sample(const Scene *scene, const Look *look, TerrainType type);

/* A level of a layer on open ground, likewise. */
Cell ground_wash_sample(const Wash *washes, const Scene *scene, const Look *look, uint32_t layer,
                        uint8_t level);

/* Whether the ground has colours, and not only characters. */
static inline bool ground_is_tinted(const Scene *scene, const Look *look) {
    return look->colours >= 256 && scene_display(scene, DISPLAY_GROUND) != 0;
}

#endif
