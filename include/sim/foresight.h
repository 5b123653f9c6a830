/* Handing over a world that was stepped elsewhere. */
#ifndef SIM_FORESIGHT_H
#define SIM_FORESIGHT_H

#include "sim/world.h"

/* What world_write() leaves out: the events and meals. The bytes suit only this same program. */
void world_transfer_news(World *world, Codec *codec);

#endif
