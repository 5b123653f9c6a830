/* What lies under the animals. It is worked out seldom and in few shades, so that it costs few
 * bytes. */
#ifndef UI_FIELD_GROUND_H
#define UI_FIELD_GROUND_H

#include "relief.h"
#include "ui/scene.h"

typedef struct {
    Cell empty;        /* with nothing on it */
    int32_t beneath;   /* the background of whatever is */
    uint8_t growth[2]; /* the shades of its upper and lower half, if it is open ground */
} GroundCell;

/* Start from a zeroed one. */
typedef struct {
    Relief relief;
    GroundCell *cells; /* of the field */
    uint64_t view_key, world_key;
    uint64_t step;
    double grown_at; /* on the playback clock */
} Ground;

void ground_free(Ground *ground);

/* Before drawing. */
void ground_update(Ground *ground, const Scene *scene, const Look *look);

/* After all else in the field: it fills what that has left open. */
void ground_draw(const Ground *ground, Rect field, Canvas *canvas);

/* A typical cell of a terrain, for a legend. */
Cell ground_sample(const Scene *scene, const Look *look, TerrainType type);

#endif
