/* The lajfi genome, written out apart from the model's own table. */
#ifndef TESTS_MODEL_GENES_H
#define TESTS_MODEL_GENES_H

#include "stage.h"

enum { M1, M2, N1, N2, N3, N1B, N2B, N3B, SEGMENT_GENES };
enum { LEVELS = 24, CHILDREN, SCALE, SPEED, RED, GREEN, BLUE, AGGRESSION, GENES, SEGMENTS = GENES };

#define GENETICS (lajfi_model()->genetics)

typedef struct {
    double low, high;
    bool whole;
} Range;

/* In nature. */
static inline Range range_of(uint32_t gene) {
    static const Range segment[] = {{3, 14, true},     {2, 12, true},     {0.08, 0.9, false},
                                    {0.5, 3.5, false}, {0.5, 3.5, false}, {0.1, 0.95, false},
                                    {0.4, 3.2, false}, {0.4, 3.2, false}};
    static const Range rest[] = {
        {2, 3, true}, {2, 5, true}, {0.45, 0.7, false}, {0.1, 1, false}, {0, 1, false}};
    return gene < LEVELS ? segment[gene % SEGMENT_GENES] : rest[MIN(gene, RED) - LEVELS];
}

/* Every gene at this share of the way through its range. */
static inline Genome genome_at(double share) {
    Genome genome = {.genes[SEGMENTS] = 3};
    for (uint32_t i = 0; i < GENES; i++) {
        const Range range = range_of(i);
        const double value = range.low + share * (range.high - range.low);
        genome.genes[i] = range.whole ? round(value) : round(value * 1e4) / 1e4;
    }
    return genome;
}

static inline Genome random_genome(uint64_t seed) {
    return GENETICS->invent(&(Dice){.key = scramble(seed)});
}

#endif
