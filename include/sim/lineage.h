/* Who descends from whom, and which species they form. It is kept by looking at a world after each
 * step, in bounded memory, and never feeds back into one. */
#ifndef SIM_LINEAGE_H
#define SIM_LINEAGE_H

#include "sim/world.h"

enum {
    ANCESTORS_MAX = 448,
    FAMOUS_EACH = 6,
    TAXA_MAX = 48,
    TAXON_SAMPLES = 128,
    TAXON_HUES = 10,
    CENSUS_SECONDS = 5
};

typedef struct {
    int32_t genes[GENES_MAX]; /* in ten-thousandths */
} PackedGenome;

/* A creature as it last was. */
typedef struct {
    uint64_t id;
    Kin kin;
    uint32_t age; /* steps */
    PackedGenome genome;
} Individual;

typedef enum { FAME_CHILDREN, FAME_KILLS, FAME_AGE, FAMES } Fame;

/* A species that has evolved. */
typedef struct {
    uint32_t number, parent; /* from 1; the first has no parent */
    uint64_t origin, end;    /* steps; the end is of use once it is extinct */
    bool extinct;
    uint32_t count, most; /* at the last census, and at any */
    uint32_t hue;
    uint32_t splitting, fading; /* censuses in a row at which it has looked so */
    Looks first_looks;
    PackedGenome typical;
    uint32_t counts[TAXON_SAMPLES]; /* through the whole run */
} Taxon;

struct Lineage {
    Individual ancestors[ANCESTORS_MAX]; /* the dead that had children, by id; thinned when full */
    Individual famous[FAMES][FAMOUS_EACH]; /* the best of the dead first; an id of 0 for none */
    Taxon taxa[TAXA_MAX]; /* by number; the least of the extinct go when it is full */
    uint32_t ancestor_count, taxon_count, last_taxon;
    uint32_t sample_count;
    uint64_t censuses_a_sample;
};

/* For the engine. The first comes before the dead are buried, and the second at the end of a step.
 */
void lineage_note_deaths(World *world);
void lineage_follow_species(World *world);
void lineage_transfer(World *world, Codec *codec);

/* Kinds of Event that it reports. The first id is of the species, and the second of its parent. */
enum { EVENT_SPECIATION, EVENT_EXTINCTION, LINEAGE_EVENTS };

Genome genome_unpack(const PackedGenome *packed);
Individual individual_of(const World *world, const Animal *animal);

/* Among the living or the remembered. Its id is 0 if there is none. */
Individual lineage_find(const World *world, uint64_t id);

uint32_t fame_of(const Individual *individual, Fame fame);

/* NULL if there is none. */
const Taxon *lineage_taxon(const Lineage *lineage, uint32_t number);

/* Lists the species so that each is followed by its descendants, the latest daughter first. Returns
 * how many there are. */
uint32_t lineage_in_order(const Lineage *lineage, const Taxon *order[TAXA_MAX]);

/* Of living species. */
uint32_t lineage_species(const World *world);

/* Whether mates are choosy, without which there is only one. */
static inline bool world_has_species(const World *world) {
    return world->lineage && world->settings.values[world->model->genetics->choosiness] > 0;
}

/* No two species of a lineage have the same: the second to draw Fukus is Fukus2. */
Name taxon_name(const World *world, uint32_t number);

Colour taxon_colour(const Taxon *taxon);

#endif
