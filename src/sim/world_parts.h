/* The stages of making a world, which reading one from bytes goes through as well. */
#ifndef SIM_WORLD_PARTS_H
#define SIM_WORLD_PARTS_H

#include "sim/world.h"

/* At step 0, without food or room for animals. It takes over `map`. The engine's `open` is due once
 * each food has had one of the next two. */
World *world_begin(const Model *model, const Settings *settings, Terrain map);
void world_place_food(World *world, uint32_t food, const Terrain *terrain);
void world_list_food(World *world, uint32_t food,
                     uint32_t count); /* the caller fills in the sites */

/* Sets each population's limit, and sizes the scratch that steps need. */
void world_follow_settings(World *world);

void world_set_step(World *world, uint64_t step);

Space world_space(const Settings *settings);
Terrain world_first_map(const Model *model, const Settings *settings);
uint32_t world_crowd_limit(const Model *model, const Settings *settings);
bool world_check_crowd(const Model *model, const Settings *settings, uint32_t species,
                       uint32_t count, Error *error);
uint32_t world_start_row(const Model *model, uint32_t kind); /* its founders, or its sites */
bool world_check_habitat(const Model *model, const Settings *settings, uint32_t kind,
                         Habitat present, Error *error);

#endif
