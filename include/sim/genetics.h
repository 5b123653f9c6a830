/* What a model adds if its animals have genomes, names and bodies. A genome is an array of doubles
 * in the order of a table, like settings. */
#ifndef SIM_GENETICS_H
#define SIM_GENETICS_H

#include "base/setting.h"
#include "body/body.h"
#include "sim/dice.h"
#include "sim/population.h"

enum { GENES_MAX = 33 };

typedef struct {
    double genes[GENES_MAX];
} Genome;

typedef struct {
    uint64_t parents[2]; /* ids; 0 for a founder */
    uint32_t generation; /* 0 for a founder */
    uint32_t children;
} Kin;

typedef struct {
    char text[24];
} Name;

/* Each from 0 to 1. */
typedef struct {
    double red, green, blue;
} Colour;

typedef struct {
    SettingTable table;        /* with the ranges that a hand-written genome may use */
    uint32_t required;         /* the rows after these may be left out of a file */
    const char *const *labels; /* five letters at most, for each row; NULL where its key will do */
    double body_radius;        /* world units */

    Genome (*invent)(Dice *dice);
    /* `settings` are the model's. */
    Genome (*cross)(const Genome *a, const Genome *b, const double *settings, Dice *dice);
    void (*express)(const Genome *genome, Body *body);
    Colour (*colour)(const Genome *genome);

    /* Names follow from the id, so those of the dead are known too. */
    Name (*name)(double seed, uint64_t id);
    Genome (*genome_of)(const Animal *animal);
    Kin (*kin_of)(const Animal *animal);
    void (*implant)(Animal *animal, const Genome *genome);
} Genetics;

#endif
