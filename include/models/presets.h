/* The models that a settings file can name. */
#ifndef MODELS_PRESETS_H
#define MODELS_PRESETS_H

#include "sim/model.h"

/* Ends in NULL. */
extern const Preset *const presets[];

#endif
