/* Prey that flock, feed and flee, and predators that hunt them. See termarium-models(7). */
#ifndef MODELS_FLOCK_FLOCK_H
#define MODELS_FLOCK_FLOCK_H

#include "sim/model.h"

extern const Engine flock_engine;

#endif
