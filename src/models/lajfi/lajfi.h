/* Omnivores with superformula bodies that evolve. See termarium-models(7). */
#ifndef MODELS_LAJFI_LAJFI_H
#define MODELS_LAJFI_LAJFI_H

#include "sim/model.h"

extern const Engine lajfi_engine;
extern const Preset lajfi_preset;

/* Gielis's radius at an angle, held to 0.1..5. */
double superformula(double angle, double m, double n1, double n2, double n3);

#endif
