/* A world whose every figure can be worked out by hand: 50 tiles, 4 ants and 2 bees, all standing
 * still. It ends in [world]. */
#ifndef SUPPORT_SMALL_WORLD_H
#define SUPPORT_SMALL_WORLD_H

#define SMALL_WORLD                                                                                \
    "[scenario]\nmodel = web\n"                                                                    \
    "[heat]\nlike = layer\nstart = 2\n"                                                            \
    "[ramp]\nlike = layer\nstart = x\n"                                                            \
    "[ant]\nlike = animal\nstart = 4\nspeed = 0\nenergy_min = 50\nenergy_max = 50\nown v = 3\n"    \
    "[bee]\nlike = animal\nstart = 2\nspeed = 0\nenergy_min = 20\nenergy_max = 20\n"               \
    "[world]\nwidth = 80\nheight = 40\nslider k = 2, 0 to 5\nown store = 10\n"

#endif
