/* Strict readers of GIF and of PNG, written from their specifications. A file that
 * breaks a rule fails the test. */
#ifndef SUPPORT_PICTURES_H
#define SUPPORT_PICTURES_H

#include "formats/image.h"

typedef struct {
    Image image; /* the caller frees its pixels */
    uint32_t frames;
    uint32_t hundredths, shortest; /* of a second: the whole, and the briefest frame */
    uint64_t painted;              /* pixels that are not transparent, in all frames */
    bool loops;
} Animation;

/* Of a file in the scratch folder. The image is what a player shows at `moment`, in hundredths. */
Animation gif_read(const char *name, uint32_t moment);

/* The caller frees its pixels. */
Image png_read(const char *name);

void assert_same_image(Image a, Image b);

#endif
