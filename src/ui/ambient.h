/* A UI that directs itself, for a side pane or a screensaver. */
#ifndef UI_AMBIENT_H
#define UI_AMBIENT_H

#include "scene.h"

/* Start from a zeroed one. Times are of playback. */
typedef struct {
    int32_t width, height; /* of the pane that the world was shaped for */
    uint32_t worlds, shots;
    double next_world, next_shot;
} Ambient;

/* Starts a world in the pane's shape, unless the present one nearly has it. */
void ambient_fit(Ambient *ambient, Scene *scene, int32_t width, int32_t height);

/* Moves the camera, or on to a fresh world, when it is time. */
void ambient_advance(Ambient *ambient, Scene *scene);

#endif
