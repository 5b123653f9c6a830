/* The engines that this program has. */
#ifndef MODELS_ENGINES_H
#define MODELS_ENGINES_H

#include "sim/model.h"

/* Ends in NULL. */
extern const Engine *const engines[];

#endif
