/* Prey that flock, feed and flee, and predators that hunt them. See termarium-models(7). */
#ifndef FLOCK_FLOCK_H
#define FLOCK_FLOCK_H

#include "core/model.h"

extern const Model flock_model;

#endif
