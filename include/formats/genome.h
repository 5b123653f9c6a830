/* Genomes as INI files. */
#ifndef FORMATS_GENOME_H
#define FORMATS_GENOME_H

#include "formats/input.h"
#include "sim/genetics.h"

#include <stdio.h>

bool genome_read(Genome *genome, const Genetics *genetics, const Input *input, Error *error);

/* `name` is that of a built-in genome, or else a path. */
bool genome_load(Genome *genome, const Genetics *genetics, const char *name, Error *error);

/* Whether the file has nothing but genes, so that a genome may replace it. */
bool holds_only_genes(const char *path, const Genetics *genetics);

/* `about` goes in a comment at the top. */
void genome_write(FILE *file, const Genetics *genetics, const Genome *genome, const char *about);

#endif
