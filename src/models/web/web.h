/* Food webs of animals that flock, graze, hunt and flee. See termarium-models(7). */
#ifndef MODELS_WEB_WEB_H
#define MODELS_WEB_WEB_H

#include "sim/model.h"

extern const Engine web_engine;
extern const Preset web_preset, flock_preset;

#endif
