/* Food webs of animals that flock, graze, hunt and flee. See termarium-models(7). */
#ifndef MODELS_FLOCK_FLOCK_H
#define MODELS_FLOCK_FLOCK_H

#include "sim/model.h"

extern const Engine flock_engine, web_engine;

#endif
