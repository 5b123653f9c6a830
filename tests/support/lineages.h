/* Compares what no hash holds. Include cmocka first. */
#ifndef SUPPORT_LINEAGES_H
#define SUPPORT_LINEAGES_H

#include "sim/lineage.h"

/* Leaves out the padding after `extinct`. */
static inline void assert_same_taxon(const Taxon *a, const Taxon *b) {
    assert_memory_equal(a, b, offsetof(Taxon, extinct) + sizeof(bool));
    assert_memory_equal(&a->count, &b->count,
                        offsetof(Taxon, counts) + sizeof a->counts - offsetof(Taxon, count));
}

static inline void assert_same_lineage(const World *world, const World *other) {
    const Lineage *a = world->lineage;
    const Lineage *b = other->lineage;
    assert_int_equal(a->ancestor_count, b->ancestor_count);
    assert_memory_equal(a->ancestors, b->ancestors, a->ancestor_count * sizeof(Individual));
    assert_memory_equal(a->famous, b->famous, sizeof a->famous);
    assert_int_equal(a->taxon_count, b->taxon_count);
    assert_int_equal(a->last_taxon, b->last_taxon);
    assert_int_equal(a->sample_count, b->sample_count);
    assert_int_equal(a->censuses_a_sample, b->censuses_a_sample);
    for (uint32_t i = 0; i < a->taxon_count; i++) {
        assert_same_taxon(&a->taxa[i], &b->taxa[i]);
    }
    for (uint32_t i = 0; i < world->populations[0].count; i++) {
        const Individual one = individual_of(world, population_at(&world->populations[0], i));
        const Individual twin = lineage_find(other, one.id);
        assert_memory_equal(&one, &twin, sizeof one);
    }
}

#endif
