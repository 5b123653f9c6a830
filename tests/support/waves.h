/* A script whose counts go round in a known cycle, for worlds that cost next to nothing to run. */
#ifndef SUPPORT_WAVES_H
#define SUPPORT_WAVES_H

/* Its animals neither breed, starve nor eat. */
#define WAVE_WORLD                                                                                 \
    "set food.sites 0\nset prey.start 2\nset prey.burn 0\nset prey.birth_rate 0\n"                 \
    "set predator.start 1\nset predator.burn 0\nset predator.birth_rate 0\n"                       \
    "set predator.reach 0\n"

/* Square waves of 12 s, in which the predators lag by 3 s. Prey go from 8 to 2, and predators from
 * 1 to 3. */
#define WAVE                                                                                       \
    "add prey 6\nrun 3\nadd predator 2\nrun 3\nremove prey 6\nrun 3\nremove predator 2\nrun 3\n"

#define WAVES WAVE_WORLD WAVE WAVE WAVE WAVE WAVE WAVE WAVE WAVE

#endif
