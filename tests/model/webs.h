/* Food webs and maps for tests. Species are s0, s1 and so on, and foods f0, f1 and so on. */
#ifndef TESTS_MODEL_WEBS_H
#define TESTS_MODEL_WEBS_H

#include "stage.h"

/* The even species are like prey, and the odd ones like predators. */
const Model *web_model(uint32_t species, uint32_t foods);

/* Every type is in it, in patches of one tile and more. */
Terrain random_map(Dice *dice);

/* A small world of quick lives, with any diets, habitats and edges, and mostly a map, seasons and a
 * disease. No speed is above `top_speed`. */
World *random_web(uint64_t seed, double top_speed);

/* Something that a user might do between steps: paint, add, infect, or change the edges. */
void meddle_at_random(World *world, Dice *dice);

#endif
