/* From a genome to a body, and from a body to a solid. */
#include "body/mesh.h"
#include "genes.h"

#include <stdlib.h>

static const Body *body_of(Genome genome) {
    static Body body;
    GENETICS->express(&genome, &body);
    return &body;
}

/* One m, and one n1, n2 and n3, for all six profiles; the most and largest outgrowths. */
static Genome uniform(double m, double n1, double n2, double n3, double segments) {
    const double segment[] = {m, m, n1, n2, n3, n1, n2, n3};
    Genome genome = genome_at(1);
    for (uint32_t i = 0; i < LEVELS; i++) {
        genome.genes[i] = segment[i % SEGMENT_GENES];
    }
    genome.genes[SEGMENTS] = segments;
    return genome;
}

TEST(the_superformula_matches_sums_done_by_hand) {
    static const struct {
        double angle, m, n1, n2, n3, radius;
    } cases[] = {
        {1, 0, 0.3, 2, 3, 1},             /* 1 + 0 */
        {1, 7, 2, 2, 2, 1},               /* cos^2 + sin^2 */
        {PI / 4, 4, 1, 1, 1, 0.70710678}, /* a square: 1 / sqrt 2 */
        {PI / 3, 4, 1, 1, 2, 0.8},        /* 1 / (1/2 + 3/4) */
        {PI / 3, 8, 0.5, 1, 2, 0.64},     /* the same squared, with a negative cosine */
        {PI / 5, 5, 2, 6, 6, 2},          /* (1/8 + 1/8)^(-1/2) */
        {PI / 4, 4, 0.1, 4, 4, 5},        /* 2^10, held */
        {PI / 4, 4, 0.1, 1, 1, 0.1},      /* 2^-5, held */
        {PI / 4, 4, 0.05, 100, 100, 5},   /* 2^980 */
    };
    FOR_EACH(row, cases) {
        assert_near(superformula(row->angle, row->m, row->n1, row->n2, row->n3), row->radius, 1e-8);
    }
}

/* With these genes the greatest radii are 2 around and 1 down. */
TEST(a_lone_segment_is_the_exact_spherical_product) {
    Genome genome = uniform(5, 2, 6, 6, 1);
    memcpy(genome.genes + N1B, (double[]){1, 1, 2}, 3 * sizeof(double));
    genome.genes[M2] = 3;
    const Body *body = body_of(genome);
    assert_int_equal(body->part_count, 1);
    for (uint32_t i = 0; i < 100; i++) {
        const double around = 2 * PI * i / 100;
        const double down = PI * (i * 37 % 100) / 100;
        assert_near(shape_radius(body->shapes, (float)around, (float)down),
                    superformula(around, 5, 2, 6, 6) / 2 * superformula(down, 3, 1, 1, 2), 0.002);
    }
}

TEST(three_segments_carry_levels_of_outgrowths) {
    static const uint32_t cases[][3] = {
        {0, 5, 3}, {2, 2, 3 + 2 + 4}, {2, 5, 3 + 5 + 25}, {3, 5, 3 + 5 + 25 + 125}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Genome genome = random_genome(i);
        genome.genes[LEVELS] = cases[i][0];
        genome.genes[CHILDREN] = cases[i][1];
        const Body *body = body_of(genome);
        assert_int_equal(body->part_count, cases[i][2]);
        for (uint32_t k = 0; k < body->part_count; k++) {
            const Part *part = &body->parts[k];
            assert_int_equal(part->shape, k < 3 ? k : part->level % 3);
            assert_true(point_length(part->centre) + part_reach(part) < 1.0001F);
            if (k >= 3) {
                assert_near(part_reach(part) / part_reach(body->parts),
                            1.5 * pow(genome.genes[SCALE], part->level), 1e-5);
            }
        }
    }
}

enum { SIDE = 40, POINTS = SIDE * SIDE * SIDE };

/* Which points of a lattice are inside a body. */
typedef struct {
    bool inside[POINTS];
} Cast;

static bool holds(const Body *body, const Part *part, Point point) {
    const Point offset = point_subtract(point, part->centre);
    float own[3];
    for (size_t i = 0; i < COUNT(own); i++) {
        own[i] = point_dot(offset, part->axes[i]) / point_dot(part->axes[i], part->axes[i]);
    }
    const float out = sqrtf(own[0] * own[0] + own[1] * own[1]);
    const float length = sqrtf(out * out + own[2] * own[2]);
    return length < 1 &&
           length < shape_radius(&body->shapes[part->shape], atan2f(-own[1], -own[0]) + (float)PI,
                                 atan2f(out, own[2]));
}

static float coordinate(uint32_t index) {
    return (float)(2 * (index % SIDE) + 1) / SIDE - 1;
}

static void take_cast(Cast *cast, Genome genome) {
    const Body *body = body_of(genome);
    *cast = (Cast){{false}};
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) {
        for (uint32_t row = 0; row < SIDE * SIDE; row++) {
            Point point = {part->centre.x, coordinate(row), coordinate(row / SIDE)};
            const bool near = point_length(point_subtract(point, part->centre)) < part_reach(part);
            for (uint32_t x = 0; near && x < SIDE; x++) {
                point.x = coordinate(x);
                cast->inside[row * SIDE + x] |= holds(body, part, point);
            }
        }
    }
}

/* The share of the two bodies' union that only one of them fills. */
static double unlikeness(Genome a, Genome b) {
    static Cast casts[2];
    take_cast(&casts[0], a);
    take_cast(&casts[1], b);
    double either = 0;
    double one = 0;
    for (uint32_t i = 0; i < POINTS; i++) {
        either += casts[0].inside[i] || casts[1].inside[i];
        one += casts[0].inside[i] != casts[1].inside[i];
    }
    return one / either;
}

TEST(the_27_shape_genes_show_and_no_others) {
    for (uint32_t i = 0; i < GENES; i++) {
        Genome low = genome_at(0.4);
        Genome high = low;
        low.genes[i] = range_of(i).low;
        high.genes[i] = range_of(i).high;
        assert_between(unlikeness(low, high), i < 27 ? 0.02 : 0, i < 27 ? 1 : 0);
    }
}

TEST(children_look_more_like_their_parents_than_like_strangers) {
    enum { FAMILIES = 30 };
    World *world = lajfi_with("world.seed=1");
    uint32_t nearer = 0;
    for (uint64_t seed = 0; seed < FAMILIES; seed++) {
        const Genome parents[] = {random_genome(seed), random_genome(100 + seed)};
        const Genome child =
            GENETICS->cross(&parents[0], &parents[1], world->settings.values, &(Dice){.key = seed});
        nearer += unlikeness(child, parents[0]) + unlikeness(child, parents[1]) <
                  unlikeness(child, random_genome(200 + seed)) +
                      unlikeness(child, random_genome(300 + seed));
    }
    assert_between(nearer, 0.8 * FAMILIES, FAMILIES);
    world_destroy(world);
}

static double volume_of(const Mesh *mesh) {
    double volume = 0;
    for (uint32_t i = 0; i < mesh->count; i++) {
        const Point *corners = mesh->triangles[i].corners;
        volume += (double)point_dot(corners[0], point_cross(corners[1], corners[2])) / 6;
    }
    return volume;
}

TEST(a_lone_segment_without_lobes_meshes_to_a_sphere) {
    const Mesh mesh = mesh_body(body_of(uniform(0, 1, 1, 1, 1)), 60, false);
    assert_near(volume_of(&mesh) / (4 * PI / 3 * 30 * 30 * 30), 1, 0.02);
    free(mesh.triangles);
}

/* Edge 3t + k runs from corner k of triangle t to its next corner. */
static const Point *edge_end(const Mesh *mesh, uint32_t edge, uint32_t end) {
    return &mesh->triangles[edge / 3].corners[(edge + end) % 3];
}

static bool same_point(const Point *a, const Point *b) {
    return a->x == b->x && a->y == b->y && a->z == b->z;
}

/* In a hash table of 1 + each edge, with four slots for each triangle: its own, or an empty one. */
static uint32_t *slot_of(const Mesh *mesh, uint32_t *table, const Point *from, const Point *to) {
    uint64_t words[3];
    memcpy(words, (Point[]){*from, *to}, sizeof words);
    const uint32_t slots = 4 * MAX(mesh->count, 1);
    uint32_t at = (uint32_t)(stir(stir(scramble(words[0]), words[1]), words[2]) % slots);
    while (table[at] && !(same_point(edge_end(mesh, table[at] - 1, 0), from) &&
                          same_point(edge_end(mesh, table[at] - 1, 1), to))) {
        at = (at + 1) % slots;
    }
    return &table[at];
}

/* Each edge is run once each way, and crossing edges leads from one triangle to all. */
static void assert_one_closed_surface(const Mesh *mesh) {
    uint32_t *table = allocate(mesh->count, 4 * sizeof *table);
    for (uint32_t edge = 0; edge < 3 * mesh->count; edge++) {
        uint32_t *slot = slot_of(mesh, table, edge_end(mesh, edge, 0), edge_end(mesh, edge, 1));
        assert_int_equal(*slot, 0);
        *slot = edge + 1;
    }
    uint32_t *queue = allocate(mesh->count, sizeof *queue);
    bool *reached = allocate(mesh->count, sizeof *reached);
    uint32_t count = 1;
    reached[0] = true;
    for (uint32_t i = 0; i < 3 * count; i++) {
        const uint32_t edge = 3 * queue[i / 3] + i % 3;
        const uint32_t back =
            *slot_of(mesh, table, edge_end(mesh, edge, 1), edge_end(mesh, edge, 0));
        assert_int_not_equal(back, 0);
        if (!reached[(back - 1) / 3]) {
            reached[(back - 1) / 3] = true;
            queue[count++] = (back - 1) / 3;
        }
    }
    assert_int_equal(count, mesh->count);
    free(table);
    free(queue);
    free(reached);
}

/* A lone segment of 32 thin fins has the most surface, with some 1.2 million triangles. */
static void assert_printable(Genome genome, double size, bool based) {
    const Mesh mesh = mesh_body(body_of(genome), size, based);
    assert_in_range(mesh.count, 100, 1500000);
    Point low = *edge_end(&mesh, 0, 0);
    Point high = low;
    for (uint32_t edge = 0; edge < 3 * mesh.count; edge++) {
        const Point at = *edge_end(&mesh, edge, 0);
        assert_true(point_length(point_cross(point_subtract(*edge_end(&mesh, edge, 1), at),
                                             point_subtract(*edge_end(&mesh, edge, 2), at))) > 0);
        low = (Point){MIN(low.x, at.x), MIN(low.y, at.y), MIN(low.z, at.z)};
        high = (Point){MAX(high.x, at.x), MAX(high.y, at.y), MAX(high.z, at.z)};
    }
    const Point sides = point_subtract(high, low);
    assert_near(low.z, 0, 0);
    assert_near(fmaxf(sides.x, fmaxf(sides.y, sides.z)), size, size * 1e-6);
    assert_true(volume_of(&mesh) > 0); /* so it faces outwards */
    assert_one_closed_surface(&mesh);
    free(mesh.triangles);
}

TEST(random_and_extreme_genomes_give_printable_solids) {
    const Genome genomes[] = {
        random_genome(1),
        random_genome(2),
        genome_at(0),
        genome_at(1),
        uniform(32, 0.05, 100, 100, 1),
        uniform(31, 0.05, 0.05, 100, 2),
        uniform(32, 0.05, 0.05, 0.05, 1),
        uniform(1, 100, 100, 0.05, 3),
    };
    static const double sizes[] = {60, 1, 10000};
    for (size_t i = 0; i < COUNT(genomes); i++) {
        assert_printable(genomes[i], sizes[i % COUNT(sizes)], false);
    }
}

TEST(a_body_and_its_plinth_are_one_piece) {
    Genome star = genome_at(1);
    star.genes[SEGMENTS] = 0;
    assert_printable(star, 60, true);
    assert_printable(random_genome(1), 80, true);
    assert_printable(uniform(1, 100, 100, 0.05, 3), 60, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_superformula_matches_sums_done_by_hand),
        cmocka_unit_test(a_lone_segment_is_the_exact_spherical_product),
        cmocka_unit_test(three_segments_carry_levels_of_outgrowths),
        cmocka_unit_test(the_27_shape_genes_show_and_no_others),
        cmocka_unit_test(children_look_more_like_their_parents_than_like_strangers),
        cmocka_unit_test(a_lone_segment_without_lobes_meshes_to_a_sphere),
        cmocka_unit_test(random_and_extreme_genomes_give_printable_solids),
        cmocka_unit_test(a_body_and_its_plinth_are_one_piece),
    };
    return cmocka_run_group_tests_name("bodies", tests, NULL, NULL);
}
