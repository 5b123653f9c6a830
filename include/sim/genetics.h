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
    uint32_t children, kills;
    /* These two are the lineage's, and no step reads them. */
    uint32_t taxon;    /* its species' number; 0 until it is known */
    uint64_t forebear; /* the nearest ancestor through first parents that lives or is remembered */
} Kin;

enum { LOOKS = 4 };

/* What mates judge by, in ten-thousandths. */
typedef struct {
    int32_t along[LOOKS];
} Looks;

static inline int64_t looks_apart_squared(Looks a, Looks b) {
    int64_t sum = 0;
    for (size_t i = 0; i < LOOKS; i++) {
        sum += (int64_t)(a.along[i] - b.along[i]) * (a.along[i] - b.along[i]);
    }
    return sum;
}

/* Ids from this one on are not of animals but of species. */
#define TAXON_IDS (UINT64_C(1) << 60)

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
    uint32_t choosiness;       /* a setting: how far apart the looks of mates may be; 0 for any */
    uint32_t species;          /* the one that has genomes */
    /* For each kind of Event; a digit stands for the name of one of its ids. */
    const char *const *event_texts;
    double body_radius; /* world units */

    Genome (*invent)(Dice *dice);
    /* `settings` are the model's. */
    Genome (*cross)(const Genome *a, const Genome *b, const double *settings, Dice *dice);
    /* For breeding by hand: it may roam the allowed ranges. `strength` is about 1. */
    Genome (*vary)(const Genome *genome, double strength, Dice *dice);
    /* What its body is good and bad at, as sentences. */
    RangeText (*appraise)(const Genome *genome, const double *settings);
    uint32_t (*glyph)(const Animal *animal); /* that shows its shape; 0 for none */
    bool (*is_young_adult)(const Animal *animal, const double *settings);
    Looks (*looks)(const Animal *animal);
    Kin *(*kin_in)(Animal *animal);
    void (*express)(const Genome *genome, Body *body);
    Colour (*colour)(const Genome *genome);

    /* Names follow from the id, so those of the dead are known too. */
    Name (*name)(double seed, uint64_t id);
    Genome (*genome_of)(const Animal *animal);
    Kin (*kin_of)(const Animal *animal);
    void (*implant)(Animal *animal, const Genome *genome);
} Genetics;

#endif
