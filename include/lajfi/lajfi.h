/* Omnivores with superformula bodies that evolve. See termarium-models(7). */
#ifndef LAJFI_LAJFI_H
#define LAJFI_LAJFI_H

#include "core/model.h"

extern const Model lajfi_model;

/* Gielis's radius at an angle, held to 0.1..5. */
double superformula(double angle, double m, double n1, double n2, double n3);

#endif
