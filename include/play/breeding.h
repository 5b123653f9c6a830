/* Breeding by hand: a line of chosen parents, each among its mutants. */
#ifndef PLAY_BREEDING_H
#define PLAY_BREEDING_H

#include "sim/model.h"

enum { MUTANTS = 8, CHOICES_MAX = 1000, STRENGTHS = 7 };

typedef struct {
    Genome parent, mate;
    bool mated;        /* the mutants are children of both */
    uint32_t strength; /* of mutation, below STRENGTHS */
    uint32_t draws;    /* how often the mutants have been drawn again */
} Choice;

typedef struct {
    const Model *model;
    uint64_t seed;
    uint32_t forgotten; /* the oldest choices, beyond the most that are kept */
    uint32_t count;
    Choice *choices; /* the last is the present one */
} Breeding;

void breeding_start(Breeding *breeding, const Model *model, const Genome *first, uint64_t seed);
void breeding_free(Breeding *breeding);

/* `mate` may be NULL. */
void breeding_choose(Breeding *breeding, const Genome *parent, const Genome *mate);

static inline Choice *breeding_now(const Breeding *breeding) {
    return &breeding->choices[breeding->count - 1];
}

/* The same choice always has the same mutants, and they differ visibly. Those of a line's first
 * parent range far, and round the colour wheel, unless the mutation has been turned down. */
void breeding_mutants(const Breeding *breeding, Genome mutants[MUTANTS]);

/* These use the one file in the user's state folder. A `fresh` line moves an earlier one aside. */
bool breeding_save(Breeding *breeding, bool fresh, Error *error);
bool breeding_resume(Breeding *breeding, const Model *model, Error *error);

#endif
