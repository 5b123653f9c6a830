/* `termarium creature`, genome files, and what `termarium run` writes of creatures. */
#include "body/body.h"
#include "formats/builtin.h"
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE "tests/samples/genome.ini"

enum { STL_HEADER = 84, STL_FACET = 50, GENES = 32 };

static void assert_close(double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance)) {
        fail_msg("%g is not within %g of %g", value, tolerance, expected);
    }
}

static void assert_same_files(const char *a, const char *b) {
    assert_int_equal(scratch_size(a), scratch_size(b));
    assert_true(memcmp(scratch_read(a), scratch_read(b), scratch_size(a)) == 0);
}

/* The text of the genome that these arguments give. */
static const char *genome_from(const char *arguments) {
    program_output("creature %s -o written.ini", arguments);
    return scratch_read("written.ini");
}

static double gene(const char *genome, const char *name) {
    const char *text = config_value(genome, name);
    assert_non_null(text);
    return strtod(text, NULL);
}

static const char *sample_with(const char *old, const char *replacement) {
    const char *sample = project_read(SAMPLE);
    const char *at = strstr(sample, old);
    assert_non_null(at);
    return scratch_print("%.*s%s%s", (int)(at - sample), sample, replacement, at + strlen(old));
}

static uint32_t little_endian(const char *at) {
    const uint8_t *bytes = (const uint8_t *)at;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static Point point_at(const char *at) {
    const uint32_t bits[] = {little_endian(at), little_endian(at + 4), little_endian(at + 8)};
    Point point;
    memcpy(&point, bits, sizeof point);
    return point;
}

/* A sphere of diameter d that stands on the origin has its centre d/2 above it. */
static void a_solid_is_binary_stl_of_the_size_asked_for(void **state) {
    (void)state;
    static const struct {
        const char *option;
        float radius;
    } cases[] = {{"", 30}, {"--size 25", 12.5F}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_string_equal(program_output("creature sphere %s -o ball.STL", cases[i].option), "");
        const char *stl = scratch_read("ball.STL");
        const size_t facets = little_endian(stl + STL_HEADER - 4);
        assert_true(strncmp(stl, "solid", 5) != 0 && facets > 40000);
        assert_int_equal(scratch_size("ball.STL"), STL_HEADER + STL_FACET * facets);
        for (size_t k = 0; k < facets; k++) {
            const char *facet = stl + STL_HEADER + STL_FACET * k;
            const Point out = point_subtract(point_at(facet + 12), (Point){0, 0, cases[i].radius});
            assert_close((double)(point_length(out) / cases[i].radius), 1, 0.005);
            assert_close((double)point_length(point_at(facet)), 1, 1e-5);
            assert_true(point_dot(point_at(facet), out) > 0);
        }
    }
}

typedef struct {
    double volume, x, y; /* the centre of mass, once divided by the volume */
    double foot_area, foot_x, foot_y;
} Moments;

/* Each facet makes a tetrahedron with the origin. Those at z = 0 are the foot. */
static Moments moments_of(const char *stl) {
    Moments sums = {0};
    for (size_t k = 0; k < little_endian(stl + STL_HEADER - 4); k++) {
        const char *facet = stl + STL_HEADER + STL_FACET * k;
        const Point a = point_at(facet + 12);
        const Point b = point_at(facet + 24);
        const Point c = point_at(facet + 36);
        const Point sum = point_add(a, point_add(b, c));
        const double volume = (double)point_dot(a, point_cross(b, c)) / 6;
        const double area =
            sum.z == 0 ? (double)-point_cross(point_subtract(b, a), point_subtract(c, a)).z / 2 : 0;
        assert_true(a.z >= 0);
        sums.volume += volume;
        sums.x += volume * (double)sum.x / 4;
        sums.y += volume * (double)sum.y / 4;
        sums.foot_area += area;
        sums.foot_x += area * (double)sum.x / 3;
        sums.foot_y += area * (double)sum.y / 3;
    }
    return sums;
}

/* The foot is a disc, so its area gives its radius. */
static void a_plinth_is_flat_wide_and_under_the_centre_of_mass(void **state) {
    (void)state;
    static const char *const genomes[] = {
        "sphere",   "starfish", "urchin", "coral", "coral --mate urchin --seed 3",
        "--seed 1", "--seed 2"};
    for (size_t i = 0; i < COUNT(genomes); i++) {
        assert_string_equal(program_run("creature %s --base -o a.stl", genomes[i]).err, "");
        const Moments sums = moments_of(scratch_read("a.stl"));
        assert_in_range(sums.foot_area, 400, 60 * 60);
        assert_close(hypot(sums.x / sums.volume - sums.foot_x / sums.foot_area,
                           sums.y / sums.volume - sums.foot_y / sums.foot_area),
                     0, sqrt(sums.foot_area / PI) / 10);
    }
    program_output("creature coral -o a.stl");
    assert_close(moments_of(scratch_read("a.stl")).foot_area, 0, 1);
}

static void a_written_genome_gives_the_same_solid_again(void **state) {
    (void)state;
    assert_contains(program_run("creature --seed 7 -o a.stl -o a.ini").err, "--base adds a plinth");
    program_output("creature a.ini -o - -o b.ini >b.stl");
    assert_same_files("a.stl", "b.stl");
    assert_string_equal(strchr(scratch_read("a.ini"), '\n'), strchr(scratch_read("b.ini"), '\n'));
    assert_string_equal(scratch_list(), "a.ini a.stl b.ini b.stl");
}

static void a_drawn_seed_is_told_and_repeats_the_creature(void **state) {
    (void)state;
    const Outcome outcome = program_run("creature -o drawn.ini");
    assert_contains(outcome.err, "seed ");
    const char *option = scratch_print("--%s", line_at(strstr(outcome.err, "seed "), 0));
    assert_string_equal(genome_from(option), scratch_read("drawn.ini"));
    assert_string_not_equal(genome_from("--seed 1"), genome_from("--seed 2"));
}

static void the_sample_keeps_loading(void **state) {
    (void)state;
    scratch_write("sample.ini", project_read(SAMPLE));
    const char *genome = genome_from("sample.ini");
    assert_close(gene(genome, "lajfi_1.m1"), 4, 0);
    assert_close(gene(genome, "lajfi_2.n3b"), 1.7178, 0);
    assert_close(gene(genome, "lajfi_3.n1"), 0.588, 0);
    assert_close(gene(genome, "fractal.scale_factor"), 0.4869, 0);
    assert_close(gene(genome, "behaviour.aggression"), 0.636, 0);
}

static void a_genome_as_typed_reads_like_the_clean_one(void **state) {
    (void)state;
    scratch_write("clean/g.ini", project_read(SAMPLE));
    scratch_write("typed/g.ini",
                  scratch_print("\xEF\xBB\xBF%s",
                                sample_with("[lajfi_1]\nm1 = 4", "[LAJFI_1]\r\n\tM1: \"4\" # å")));
    assert_string_equal(genome_from("typed/g.ini"), genome_from("clean/g.ini"));
}

static void built_in_genomes_are_listed_and_load_by_name(void **state) {
    (void)state;
    const char *help = program_output("creature --help");
    for (const Input *builtin = builtin_genomes; builtin->name; builtin++) {
        const char *file = scratch_print("%s.ini", builtin->name);
        scratch_write(file, project_read(scratch_print("conf/genomes/%s", file)));
        assert_string_equal(genome_from(builtin->name), genome_from(file));
        assert_contains(strstr(help, "one of:"), builtin->name);
    }
    assert_close(gene(genome_from("starfish"), "lajfi_1.m1"), 5, 0);
    assert_close(gene(genome_from("flower"), "lajfi_1.m1"), 8, 0);
    assert_close(gene(genome_from("flower"), "body.segments"), 1, 0);
}

/* The sphere's m1 of 0 can mutate up to 2, and the flower's 8 down to 6. */
static void a_child_takes_after_both_mates(void **state) {
    (void)state;
    enum { CHILDREN = 12 };
    uint32_t flowers = 0;
    for (int32_t seed = 1; seed <= CHILDREN; seed++) {
        const double lobes =
            gene(genome_from(scratch_print("sphere --mate flower --seed %d", seed)), "lajfi_1.m1");
        assert_true(lobes <= 2 || (lobes >= 6 && lobes <= 10));
        flowers += lobes >= 6;
    }
    assert_in_range(flowers, 1, CHILDREN - 1);
    const char *picture = program_output("creature coral --mate urchin --seed 1");
    assert_contains(picture, "child of coral, urchin");
    assert_string_equal(program_output("creature coral --mate urchin --seed 1"), picture);
}

/* A cell is twice as high as wide, so a sphere on 24 rows is about 48 columns across. */
static void a_pipe_gets_one_still_in_plain_text(void **state) {
    (void)state;
    const Outcome outcome = program_run("creature sphere");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_int_equal(line_total(outcome.out), 24);
    assert_contains(line_at(outcome.out, 0), "sphere");
    assert_contains(outcome.out, "aggression");
    for (const char *at = outcome.out; *at; at++) {
        assert_true(*at == '\n' || (*at >= ' ' && *at <= '~'));
    }
    const char *waist = line_at(outcome.out, 11);
    assert_in_range(strcspn(waist + strspn(waist, " "), " "), 46, 50);
}

static void a_bad_genome_names_file_line_and_range(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"n2 = 1.4345", ";",
         "g.ini:21: the gene lajfi_2.n2 is missing; it must be from 0.05 to 100"},
        {"speed =", "sped =",
         "g.ini:39: unknown gene 'behaviour.sped'; did you mean 'behaviour.speed'?"},
        {"m1 = 8", "m1 = 33", "g.ini:14: lajfi_2.m1 must be a whole number from 0 to 32, not 33"},
        {"m1 = 8", "m1 = 2.5", "g.ini:14: lajfi_2.m1 must be a whole number from 0 to 32"},
        {"n1 = 0.588", "n1 = 0", "g.ini:26: lajfi_3.n1 must be from 0.05 to 100, not 0"},
        {"levels = 3", "levels = 4", "g.ini:34: fractal.fractal_levels must be a whole number"},
        {"red = 0.284", "red = 0,3", "g.ini:40: behaviour.red has a comma"},
        {"green =", "red =", "g.ini:41: behaviour.red is repeated"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scratch_write("g.ini", sample_with(cases[i][0], cases[i][1]));
        assert_failure(program_run("creature g.ini -o x.stl"), 2, cases[i][2]);
        assert_failure(program_run("creature coral --mate g.ini -o x.ini"), 2, cases[i][2]);
        assert_failure(program_run("lajfi --genome g.ini"), 2, cases[i][2]);
    }
    assert_string_equal(scratch_list(), "g.ini");
}

static void wrong_arguments_write_nothing(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"creature starfsh -o x.stl", "did you mean 'starfish'?"},
        {"creature absent.ini -o x.stl", "cannot read absent.ini"},
        {"creature empty.ini -o x.stl", "empty.ini:1: the gene lajfi_1.m1 is missing"},
        {"creature coral --size 0 -o x.stl", "--size must be from 1 to 10000, not 0"},
        {"creature coral -o x.stl -o x.tiff", "must end in .stl for a solid, .ini"},
        {"creature g.ini -o g.ini", "would overwrite the input g.ini"},
        {"creature coral --mate g.ini -o g.ini", "would overwrite the input g.ini"},
        {"ecosystem --genome coral", "--genome needs a world of creatures"},
    };
    scratch_write("g.ini", project_read(SAMPLE));
    scratch_write("empty.ini", "");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failure(program_run("%s", cases[i][0]), 2, cases[i][1]);
    }
    assert_failure(program_run("creature coral -o absent/x.stl"), 1, "cannot write absent/x.stl");
    assert_string_equal(scratch_list(), "empty.ini g.ini");
    assert_string_equal(scratch_read("g.ini"), project_read(SAMPLE));
}

/* With no plants, a founder's 40 energy last 80 steps at 0.5 each. */
static void rows_count_creatures_and_leave_the_means_of_none_empty(void **state) {
    (void)state;
    const char *csv = program_output(
        "run lajfi --seed 7 --for 8 --every 7.9 --set creature.start=1 --set plants.count=0");
    assert_string_equal(csv, "step,time,creatures,plants,born,starved,killed,aged,generation,"
                             "mean_speed,mean_aggression,species\n"
                             "0,0,1,0,0,0,0,0,0,0.3383,0.636,1\n"
                             "79,7.9,1,0,0,0,0,0,0,0.3383,0.636,1\n"
                             "80,8,0,0,0,1,0,0,0,,,0\n");
}

static void animals_agree_with_the_last_row(void **state) {
    (void)state;
    const char *csv = program_output("run lajfi --seed 3 --for 90 --animals a.csv");
    const char *animals = scratch_read("a.csv");
    const int32_t count = line_total(animals) - 1;
    double speed = 0;
    double aggression = 0;
    for (int32_t row = 1; row <= count; row++) {
        assert_string_equal(csv_text(animals, row, "kind"), "creature");
        speed += csv_value(animals, row, "speed") / count;
        aggression += csv_value(animals, row, "aggression") / count;
    }
    assert_int_equal(count, csv_value(csv, -1, "creatures"));
    assert_int_equal(count, 40 + csv_value(csv, -1, "born") - csv_value(csv, -1, "starved") -
                                csv_value(csv, -1, "killed") - csv_value(csv, -1, "aged"));
    assert_close(speed, csv_value(csv, -1, "mean_speed"), 1e-4);
    assert_close(aggression, csv_value(csv, -1, "mean_aggression"), 1e-4);
}

/* So early, no one has died, and every parent is in the table. */
static void animals_tell_of_their_kin(void **state) {
    (void)state;
    const char *csv =
        program_output("run lajfi --seed 7 --for 12 --set creature.start=12 --set "
                       "creature.start_energy=150 --set creature.fights=off --animals a.csv");
    const char *animals = scratch_read("a.csv");
    const int32_t count = line_total(animals) - 1;
    double children[256] = {0};
    assert_in_range(count, 20, COUNT(children) - 1);
    assert_int_equal(count, 12 + csv_value(csv, -1, "born"));
    assert_string_equal(csv_text(animals, 1, "name"), "Suvel");
    for (int32_t id = count; id > 0; id--) {
        double generation = 0;
        for (int32_t i = 1; i <= 2; i++) {
            const char *text = csv_text(animals, id, scratch_print("parent_%d", i));
            const int32_t parent = (int32_t)strtol(text, NULL, 10);
            assert_true(id > 12 ? parent > 0 && parent < id : !*text);
            children[parent]++;
            generation =
                parent ? fmax(generation, 1 + csv_value(animals, parent, "generation")) : 0;
        }
        assert_int_equal(csv_value(animals, id, "id"), id);
        assert_int_equal(csv_value(animals, id, "generation"), generation);
        assert_int_equal(csv_value(animals, id, "children"), children[id]);
        assert_string_equal(csv_text(animals, id, "kills"), "0");
    }
}

static void the_tree_the_animals_and_the_rows_agree_on_species(void **state) {
    (void)state;
    const char *csv =
        program_output("run radiation --seed 1 --for 5m --animals a.csv --tree a.nwk");
    const char *animals = scratch_read("a.csv");
    const char *names = "";
    double species = 0;
    double kills = 0;
    for (int32_t row = 1; row < line_total(animals); row++) {
        const char *name = scratch_print("%s:", csv_text(animals, row, "species"));
        assert_contains(scratch_read("a.nwk"), name);
        kills += csv_value(animals, row, "kills");
        if (!strstr(names, name)) {
            names = scratch_print("%s%s", names, name);
            species++;
        }
    }
    assert_true(species > 1 && species == csv_value(csv, -1, "species"));
    assert_in_range(kills, 1, csv_value(csv, -1, "killed"));
    assert_failure(program_run("run ecosystem --tree b.nwk"), 2,
                   "--tree needs a world of creatures");
    assert_string_equal(scratch_list(), "a.csv a.nwk");
}

/* A gene's column is its key, after its section where three sections share that key. */
static void a_seed_gives_the_first_founder_of_its_world(void **state) {
    (void)state;
    const char *genome = genome_from("--seed 5");
    program_output("run lajfi --seed 5 --for 0 --animals a.csv");
    const char *animals = scratch_read("a.csv");
    static const char first[] = "id,kind,x,y,vx,vy,energy,age,";
    assert_memory_equal(animals, first, strlen(first));
    char *columns = scratch_print("%s", line_at(animals, 0) + strlen(first));
    char *rest = strstr(columns, ",name,");
    assert_string_equal(rest, ",name,generation,parent_1,parent_2,children,kills,species");
    *rest = '\0';
    int32_t count = 0;
    for (char *key = strtok_r(columns, ",", &rest); key; key = strtok_r(NULL, ",", &rest)) {
        const char *name = count < 24
                               ? scratch_print("%.7s.%s", key, key + strlen("lajfi_1_"))
                               : scratch_print(count < 27 ? "fractal.%s" : "behaviour.%s", key);
        assert_close(csv_value(animals, 1, key), gene(genome, name), 0);
        count++;
    }
    assert_int_equal(count, GENES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_solid_is_binary_stl_of_the_size_asked_for),
        scratch_test(a_plinth_is_flat_wide_and_under_the_centre_of_mass),
        scratch_test(a_written_genome_gives_the_same_solid_again),
        scratch_test(a_drawn_seed_is_told_and_repeats_the_creature),
        scratch_test(the_sample_keeps_loading),
        scratch_test(a_genome_as_typed_reads_like_the_clean_one),
        scratch_test(built_in_genomes_are_listed_and_load_by_name),
        scratch_test(a_child_takes_after_both_mates),
        scratch_test(a_pipe_gets_one_still_in_plain_text),
        scratch_test(a_bad_genome_names_file_line_and_range),
        scratch_test(wrong_arguments_write_nothing),
        scratch_test(rows_count_creatures_and_leave_the_means_of_none_empty),
        scratch_test(animals_agree_with_the_last_row),
        scratch_test(animals_tell_of_their_kin),
        scratch_test(the_tree_the_animals_and_the_rows_agree_on_species),
        scratch_test(a_seed_gives_the_first_founder_of_its_world),
    };
    return cmocka_run_group_tests_name("creature", tests, NULL, NULL);
}
