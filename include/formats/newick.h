/* The tree of species in Newick, with branch lengths in seconds. */
#ifndef FORMATS_NEWICK_H
#define FORMATS_NEWICK_H

#include "sim/lineage.h"

#include <stdio.h>

void newick_write(FILE *file, const World *world);

#endif
