/* The stages of making a world, which reading one from bytes goes through as well. */
#ifndef SIM_WORLD_PARTS_H
#define SIM_WORLD_PARTS_H

#include "sim/world.h"

/* At step 0, with its food but without room for animals. */
World *world_open(const Model *model, const Settings *settings);

/* Sets each population's limit, and allocates all that steps will need. */
void world_follow_settings(World *world);

void world_set_step(World *world, uint64_t step);
uint32_t world_crowd_limit(const Model *model, const Settings *settings);

#endif
