/* Founders, crossover, mutation and names. */
#include "genes.h"

enum { BIRTHS = 4000 };

static Genome child_of(const World *world, Genome a, Genome b, uint64_t seed) {
    return GENETICS->cross(&a, &b, world->settings.values, &(Dice){.key = scramble(seed)});
}

static void widen(Range *range, double value) {
    range->low = fmin(range->low, value);
    range->high = fmax(range->high, value);
}

/* It lies within the bounds, and comes close to both. */
static void assert_fills(Range seen, double low, double high) {
    const double margin = (high - low) / 50;
    assert_between(seen.low, low - 1e-4, low + margin);
    assert_between(seen.high, high - margin, high + 1e-4);
}

TEST(founders_fill_the_ranges_of_32_genes) {
    assert_int_equal(GENETICS->required, 32);
    assert_int_equal(lajfi_model()->trait_count, 32);
    for (uint32_t i = 0; i < GENES; i++) {
        const Range range = i == SPEED ? (Range){0.2, 0.5, false} : range_of(i);
        Range seen = {HUGE_VAL, -HUGE_VAL, true};
        for (uint32_t seed = 0; seed < 1000; seed++) {
            const double value = random_genome(seed).genes[i];
            widen(&seen, value);
            seen.whole &= value == floor(value);
        }
        assert_fills(seen, range.low, range.high);
        assert_int_equal(seen.whole, range.whole);
    }
}

TEST(segments_and_counts_come_whole_from_one_parent) {
    World *world = lajfi_with("genes.mutation_rate=0");
    const Genome parents[] = {genome_at(0), genome_at(1)};
    static const uint32_t starts[] = {0, 8, 16, LEVELS, CHILDREN, SCALE};
    uint32_t mixes[32] = {0};
    for (uint32_t birth = 0; birth < BIRTHS; birth++) {
        const Genome child = child_of(world, parents[0], parents[1], birth);
        uint32_t mix = 0;
        for (uint32_t k = 0; k + 1 < COUNT(starts); k++) {
            const uint32_t first = starts[k];
            const bool giver = child.genes[first] == parents[1].genes[first];
            assert_memory_equal(child.genes + first, parents[giver].genes + first,
                                (starts[k + 1] - first) * sizeof(double));
            mix = 2 * mix + giver;
        }
        mixes[mix]++;
    }
    FOR_EACH(count, mixes) {
        assert_chance(*count, BIRTHS, 1.0 / 32);
    }
    world_destroy(world);
}

TEST(a_child_has_as_many_segments_as_the_parent_with_more) {
    World *world = lajfi_with("genes.mutation_rate=1");
    for (uint32_t birth = 0; birth < 90; birth++) {
        Genome parents[] = {genome_at(0), genome_at(1)};
        const uint32_t segments[] = {1 + birth % 3, 1 + birth / 3 % 3};
        parents[0].genes[SEGMENTS] = segments[0];
        parents[1].genes[SEGMENTS] = segments[1];
        assert_near(child_of(world, parents[0], parents[1], birth).genes[SEGMENTS],
                    MAX(segments[0], segments[1]), 0);
    }
    world_destroy(world);
}

TEST(other_genes_are_blends_of_30_to_70_percent) {
    World *world = lajfi_with("genes.mutation_rate=0");
    for (uint32_t i = SCALE; i < GENES; i++) {
        const Range range = range_of(i);
        Range seen = {HUGE_VAL, -HUGE_VAL, false};
        for (uint32_t birth = 0; birth < 1000; birth++) {
            widen(&seen, child_of(world, genome_at(0), genome_at(1), birth).genes[i]);
        }
        assert_fills(seen, 0.7 * range.low + 0.3 * range.high, 0.3 * range.low + 0.7 * range.high);
    }
    world_destroy(world);
}

static double longest_leap(uint32_t gene, double value) {
    if (range_of(gene).whole) {
        return gene < LEVELS ? 2 : 1;
    }
    return gene >= RED ? 0.25 : value / 4;
}

/* fractal_levels is always at an end of its range, so half of its mutations come to nothing. */
TEST(one_gene_in_five_mutates_by_a_bounded_leap) {
    World *world = lajfi_with("world.seed=1");
    const Genome parent = genome_at(0.5);
    uint32_t total = 0;
    for (uint32_t i = 0; i < GENES; i++) {
        const double value = parent.genes[i];
        const double leap = longest_leap(i, value);
        Range seen = {value, value, false};
        uint32_t mutants = 0;
        for (uint32_t birth = 0; birth < BIRTHS; birth++) {
            const double inherited = child_of(world, parent, parent, birth).genes[i];
            widen(&seen, inherited);
            mutants += inherited != value;
        }
        assert_chance(mutants, BIRTHS, i == LEVELS ? 0.1 : 0.2);
        assert_fills(seen, fmax(value - leap, range_of(i).low),
                     fmin(value + leap, range_of(i).high));
        total += i == LEVELS ? 0 : mutants;
    }
    assert_chance(total, 31 * BIRTHS, 0.2);
    world_destroy(world);
}

TEST(a_line_stays_in_range_and_a_hand_written_gene_strays_no_further) {
    World *world = lajfi_with("genes.mutation_rate=1");
    Genome genome = genome_at(1);
    genome.genes[M1] = 32;
    genome.genes[N1] = 0.05;
    genome.genes[LEVELS] = 0;
    for (uint32_t birth = 0; birth < BIRTHS; birth++) {
        const Genome child = child_of(world, genome, genome, birth);
        for (uint32_t i = 0; i < GENES; i++) {
            assert_between(child.genes[i], fmin(range_of(i).low, genome.genes[i]),
                           fmax(range_of(i).high, genome.genes[i]));
        }
        assert_near(child.genes[SEGMENTS], 3, 0);
        genome = child;
    }
    assert_between(genome.genes[M1], 3, 14);
    world_destroy(world);
}

TEST(names_alternate_consonants_and_vowels_and_seldom_clash) {
    uint32_t clashes = 0;
    for (uint64_t id = 1; id <= BIRTHS; id++) {
        Name name = GENETICS->name(7, id);
        clashes += strcmp(name.text, GENETICS->name(7, id + 1).text) == 0;
        clashes += strcmp(name.text, GENETICS->name(8, id).text) == 0;
        assert_in_range(strlen(name.text), 4, 6);
        assert_in_range(name.text[0], 'A', 'Z');
        name.text[0] += 'a' - 'A';
        for (size_t i = 0; name.text[i]; i++) {
            assert_in_range(name.text[i], 'a', 'z');
            assert_int_equal(strchr("aeiou", name.text[i]) != NULL, i % 2);
            assert_true(i < 2 || name.text[i] != name.text[i - 2]);
        }
    }
    assert_in_range(clashes, 0, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(founders_fill_the_ranges_of_32_genes),
        cmocka_unit_test(segments_and_counts_come_whole_from_one_parent),
        cmocka_unit_test(a_child_has_as_many_segments_as_the_parent_with_more),
        cmocka_unit_test(other_genes_are_blends_of_30_to_70_percent),
        cmocka_unit_test(one_gene_in_five_mutates_by_a_bounded_leap),
        cmocka_unit_test(a_line_stays_in_range_and_a_hand_written_gene_strays_no_further),
        cmocka_unit_test(names_alternate_consonants_and_vowels_and_seldom_clash),
    };
    return cmocka_run_group_tests_name("genomes", tests, NULL, NULL);
}
