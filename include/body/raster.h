/* A lit picture of a body, in square dots: those of braille, or halves of cells. */
#ifndef BODY_RASTER_H
#define BODY_RASTER_H

#include "body/body.h"

typedef struct {
    double turn; /* radians about its upright axis */
    double tilt; /* radians from which it is seen above */
    double zoom; /* at 1 it fits the picture, however it turns */
} Pose;

typedef struct {
    int32_t width, height;
    uint8_t *shades; /* 0 where there is no body, and from 1, the darkest, to 255 */
} Picture;

void render_body(const Body *body, Pose pose, const Picture *picture);

#endif
