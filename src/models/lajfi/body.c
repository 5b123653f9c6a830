/* From a genome to a body. Parts are placed by a fixed rule, so a small mutation makes a small
 * change. No step depends on this, so it may use any mathematics. */
#include "models/lajfi/lajfi.h"
#include "state.h"

/* The widest ratio of radii in one profile of a triad, as a logarithm. The genes' own ranges give
 * ratios of up to 50, which are needles: too thin to see or to print. */
#define CONTRAST_AROUND 0.9
#define CONTRAST_DOWN 0.6

#define RADIAL_TILT 0.75F
#define TRIAD_SIZE 1.5F /* to its middle segment; the first outgrowths are scaled from this */

double superformula(double angle, double m, double n1, double n2, double n3) {
    const double sum = pow(fabs(cos(m * angle / 4)), n2) + pow(fabs(sin(m * angle / 4)), n3);
    const double radius = pow(sum, -1 / n1);
    return CLAMP(radius, 0.1, 5);
}

/* `contrast` is INFINITY for the formula as it is. Easing raises it to a power, as a larger n1
 * does. */
static Profile profile_of(double m, const double n[3], double contrast) {
    double logs[PROFILE_STEPS + 1];
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (int32_t i = 0; i <= PROFILE_STEPS; i++) {
        logs[i] = log(superformula(2 * PI * i / PROFILE_STEPS, MIN(m, 1), n[0], n[1], n[2]));
        low = MIN(low, logs[i]);
        high = MAX(high, logs[i]);
    }
    const double power = 1 / (1 + (high - low) / contrast);
    Profile profile = {.sweeps = (float)m, .least = (float)exp(power * (low - high))};
    for (int32_t i = 0; i <= PROFILE_STEPS + 1; i++) {
        profile.samples[i] = (float)exp(power * (logs[MIN(i, PROFILE_STEPS)] - high));
    }
    return profile;
}

static Shape shape_of(const double *segment, bool exact) {
    return (Shape){profile_of(segment[M1_1], segment + N1_1, exact ? HUGE_VAL : CONTRAST_AROUND),
                   profile_of(segment[M2_1], segment + N1B_1, exact ? HUGE_VAL : CONTRAST_DOWN)};
}

/* A value from `from` to `to`, as a gene goes through its range. Besides shaping their segments,
 * some genes set the body's posture this way, which is what tells bodies apart from afar. */
static float posture(const double *genes, uint32_t which, float from, float to) {
    return from + (to - from) * (float)gene_share(which, genes[which]);
}

typedef struct {
    uint32_t shape, level;
    float around, down; /* where on its parent it is rooted */
    float rise;         /* how far it bends upwards from there */
    float length, girth;
} Bud;

static Point direction_from(const Part *part, Point own) {
    const Part frame = {
        .axes = {point_unit(part->axes[0]), point_unit(part->axes[1]), point_unit(part->axes[2])}};
    return part_direction(&frame, own);
}

/* Its stem starts inside its parent, so the two always overlap. */
static void sprout(Body *body, const Part *parent, Bud bud) {
    const Point outwards = point_towards(bud.around, bud.down);
    const float surface = shape_radius(&body->shapes[parent->shape], bud.around, bud.down);
    const Point root =
        point_add(parent->centre, part_direction(parent, point_scale(outwards, 0.85F * surface)));
    const Point along =
        point_unit(point_add(direction_from(parent, outwards), (Point){0, 0, bud.rise}));
    const Point sideways =
        direction_from(parent, point_towards(bud.around + (float)PI / 2, (float)PI / 2));
    const Point across = point_unit(point_cross(along, sideways));
    const Shape *shape = &body->shapes[bud.shape];
    const float stem = shape->around.least * profile_at(&shape->down, (float)PI) * bud.length;
    body->parts[body->part_count++] = (Part){
        .centre = point_add(root, point_scale(along, (bud.level > 0 ? 0.92F : 0.7F) * stem)),
        .axes = {point_scale(across, bud.length * bud.girth),
                 point_scale(point_cross(along, across), bud.length * bud.girth),
                 point_scale(along, bud.length)},
        .shape = bud.shape,
        .level = bud.level,
    };
}

/* The first level stands round the middle segment; each later one fans out from a tip. */
static void branch(Body *body, const Part *parent, const double *genes) {
    const uint32_t level = parent->level + 1;
    const uint32_t children = (uint32_t)genes[CHILDREN];
    for (uint32_t i = 0; i < children; i++) {
        const Bud bud = {
            .shape = (parent->shape + 1) % (uint32_t)genes[SEGMENTS],
            .level = level,
            .around = (float)(2 * PI) * ((float)i + 0.5F) / (float)children +
                      (children == 2 && level > 1 ? (float)PI / 2 : 0),
            .down =
                level == 1 ? posture(genes, N2B_1, 0.95F, 2.3F) : posture(genes, N3_2, 0.3F, 0.75F),
            .rise = level == 1 ? 0 : posture(genes, N3B_1, -0.7F, 0.7F),
            .length = (level == 1 ? TRIAD_SIZE : part_reach(parent)) * (float)genes[SCALE],
            .girth = posture(genes, N1B_2, 0.24F, 0.46F),
        };
        sprout(body, parent, bud);
    }
}

static void fit_in_unit_ball(Body *body) {
    float low = 0;
    float high = 0;
    for (const Part *part = body->parts; part < body->parts + body->part_count; part++) {
        low = MIN(low, part->centre.z - part_reach(part));
        high = MAX(high, part->centre.z + part_reach(part));
    }
    float radius = 0;
    for (Part *part = body->parts; part < body->parts + body->part_count; part++) {
        part->centre.z -= (low + high) / 2;
        radius = MAX(radius, point_length(part->centre) + part_reach(part));
    }
    for (Part *part = body->parts; part < body->parts + body->part_count; part++) {
        part->centre = point_scale(part->centre, 1 / radius);
        for (size_t i = 0; i < COUNT(part->axes); i++) {
            part->axes[i] = point_scale(part->axes[i], 1 / radius);
        }
    }
}

/* Raised to the power that makes its longest radius `ratio` times its shortest. */
static Profile star_profile(double lobes, double power, double ratio) {
    Profile profile = profile_of(lobes, (const double[]){4, power, power}, HUGE_VAL);
    const double exponent = lobes > 0 ? -log(ratio) / log((double)profile.least) : 1;
    for (size_t i = 0; i < COUNT(profile.samples); i++) {
        profile.samples[i] = (float)pow((double)profile.samples[i], exponent);
    }
    profile.least = (float)pow((double)profile.least, exponent);
    return profile;
}

/* The plan in which form can be seen at a glance: spikes sharpen the arms, bulk thickens the disc,
 * and reach lengthens the feeler on each arm. The second segment is a crown. */
static void express_radial(const Genome *genome, Body *body) {
    const double *genes = genome->genes;
    const Form form = form_of(genome);
    const bool sharp = form.spikes > 0.4;
    const double lobes = genes[M1_1];
    body->shapes[0] = (Shape){star_profile(lobes, sharp ? 2.3 - 1.6 * form.spikes : 6,
                                           1.7 + 2.2 / sqrt(fmax(lobes, 3)) + 0.7 * form.spikes),
                              star_profile(2, 3, 2.8 - 1.7 * form.bulk)};
    body->shapes[1] = shape_of(genes + SEGMENT_GENES, false);
    body->shapes[2] =
        (Shape){star_profile(0, 1, 1), sharp ? star_profile(2, 1.1, 1.6) : star_profile(0, 1, 1)};
    body->parts[0] = (Part){.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    body->part_count = 1;
    body->tilt = RADIAL_TILT;
    sprout(body, body->parts, (Bud){.shape = 1, .length = 0.2F, .girth = 1});
    for (int32_t arm = 0; arm < lobes && form.reach > 0; arm++) {
        const float length = (float)(0.05 + 0.2 * form.reach);
        sprout(body, body->parts,
               (Bud){2, 1, (float)(2 * PI * (arm + (sharp ? 0 : 0.5)) / lobes), (float)PI / 2,
                     0.25F, length, fminf((sharp ? 0.08F : 0.055F) / length, 1)});
    }
    fit_in_unit_ball(body);
}

void lajfi_express(const Genome *genome, Body *body) {
    const double *genes = genome->genes;
    body->tilt = 0;
    if (genes[SEGMENTS] == RADIAL) {
        express_radial(genome, body);
        return;
    }
    const size_t segments = (size_t)genes[SEGMENTS];
    for (size_t i = 0; i < segments; i++) {
        body->shapes[i] = shape_of(genes + i * SEGMENT_GENES, segments == 1);
    }
    body->parts[0] = (Part){.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    body->part_count = 1;
    if (segments == 1) {
        return;
    }
    sprout(body, body->parts,
           (Bud){.shape = 1,
                 .down = posture(genes, N2_2, 0, 1.2F),
                 .length = posture(genes, N1_2, 0.5F, 0.95F),
                 .girth = 1});
    if (segments > 2) {
        sprout(body, body->parts,
               (Bud){.shape = 2,
                     .around = (float)PI,
                     .down = posture(genes, N2_3, 1.7F, 3.1F),
                     .length = posture(genes, N1_3, 0.55F, 1.35F),
                     .girth = posture(genes, N3B_3, 0.4F, 0.85F)});
    }
    for (uint32_t i = 0; i < body->part_count; i++) {
        if ((i == 0 || body->parts[i].level > 0) && body->parts[i].level < genes[LEVELS]) {
            branch(body, &body->parts[i], genes);
        }
    }
    fit_in_unit_ball(body);
}
