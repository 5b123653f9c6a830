/* Where animals have lately been. The more there are, the shorter their trails. */
#ifndef UI_FIELD_TRAILS_H
#define UI_FIELD_TRAILS_H

#include "camera.h"
#include "sim/world.h"

enum { FOOTPRINTS_MAX = 4096 };

typedef struct {
    Place place;
    uint32_t step; /* its low bits */
    uint32_t species;
} Footprint;

typedef struct {
    Footprint prints[FOOTPRINTS_MAX];
    uint64_t count; /* ever left; the oldest are overwritten */
} Trails;

void trails_record(Trails *trails, const World *world);
void trails_draw(const Trails *trails, const World *world, const Viewport *viewport,
                 Canvas *canvas);

#endif
