/* Where animals have just been on the screen, since a hand aims at what the eye saw a moment ago.
 */
#ifndef UI_INPUT_SIGHTINGS_H
#define UI_INPUT_SIGHTINGS_H

#include "ui/scene.h"

typedef struct {
    uint64_t id; /* 0 for none */
    double time; /* on the UI's clock */
} Sighting;

typedef struct {
    Rect area;       /* the field, and a margin from which sprites reach into it */
    Sighting *cells; /* the last animal in each */
} Sightings;

/* Notes where the animals are now. */
void sightings_record(Sightings *sightings, const Scene *scene);

/* Also frees their memory. */
void sightings_forget(Sightings *sightings);

/* The living animal that is, or just was, drawn nearest the mouse, if on or next to it; or NULL. */
const Animal *sightings_pick(Sightings *sightings, const Scene *scene, Gesture mouse);

#endif
