/* How a body's shape bears on its life. A step uses this, so it keeps to the four operations. */
#include "state.h"

#define SHORTEST_OUTGROWTHS                                                                        \
    0.65 /* the sum of their levels' sizes, at either end of nature's range */
#define LONGEST_OUTGROWTHS 1.53

static Form form_from(double n1, double n1b, double scale, double levels, double segments) {
    double length = 0;
    for (int32_t level = 0; segments != 1 && level < levels; level++) {
        length = (length + 1) * scale;
    }
    return (Form){
        1 - gene_share(N1_1, n1),
        CLAMP((length - SHORTEST_OUTGROWTHS) / (LONGEST_OUTGROWTHS - SHORTEST_OUTGROWTHS), 0, 1),
        gene_share(N1B_1, n1b)};
}

Form form_of(const Genome *genome) {
    const double *genes = genome->genes;
    return form_from(genes[N1_1], genes[N1B_1], genes[SCALE], genes[LEVELS], genes[SEGMENTS]);
}

Form form_in_force(const World *world, const Creature *creature) {
    if (world->settings.values[CREATURE_FORM] == 0) {
        return (Form){0};
    }
    return form_from(gene(creature, N1_1), gene(creature, N1B_1), gene(creature, SCALE),
                     gene(creature, LEVELS), gene(creature, SEGMENTS));
}

Faculties form_faculties(Form form, const double *settings) {
    const double upkeep = SPIKES_UPKEEP * form.spikes * form.spikes +
                          REACH_UPKEEP * form.reach * form.reach +
                          BULK_UPKEEP * form.bulk * form.bulk;
    return (Faculties){(float)settings[CREATURE_REACH] * (float)(1 + REACH_GAIN * form.reach),
                       1 - BULK_DRAG * form.bulk,
                       energy_from(settings[CREATURE_SATED] * (1 + BULK_STORE * form.bulk)),
                       energy_from(settings[CREATURE_IDLE_COST] * (1 + upkeep))};
}

uint32_t plant_petals(const double *settings, uint32_t kind) {
    static const uint8_t petals[PLANT_KINDS_MAX + 1][PLANT_KINDS_MAX] = {
        {0}, {8}, {5, 11}, {3, 8, 13}, {3, 6, 10, 13}};
    return petals[(size_t)settings[PLANTS_KINDS]][kind];
}

double plant_worth(const double *settings, uint32_t kind, double lobes) {
    const double mismatch = (lobes - plant_petals(settings, kind)) / settings[PLANTS_TOLERANCE];
    return 1 / (1 + mismatch * mismatch);
}

static void add_quality(RangeText *lists, double share, const char *good, const char *bad) {
    RangeText *list = &lists[share < 0.5];
    if (fabs(share - 0.5) > 0.15 && *(share < 0.5 ? bad : good)) {
        append_to(list->text, sizeof list->text, "%s%s", *list->text ? ", " : "",
                  share < 0.5 ? bad : good);
    }
}

RangeText lajfi_appraise(const Genome *genome, const double *settings) {
    RangeText lists[2] = {{""}, {""}}; /* good, bad */
    double best = 0;
    for (uint32_t kind = 0; kind < settings[PLANTS_KINDS]; kind++) {
        const double worth = plant_worth(settings, kind, genome->genes[M1_1]);
        if (worth > fmax(best, 0.5)) {
            print_to(lists[0].text, sizeof lists->text, "eating %u-petal plants",
                     plant_petals(settings, kind));
        }
        best = fmax(best, worth);
    }
    add_quality(lists, settings[PLANTS_KINDS] > 0 && best <= 0.5 ? 0 : 0.5, "", "eating any plant");
    if (settings[CREATURE_FORM] != 0) {
        const Form form = form_of(genome);
        add_quality(lists, form.spikes, "defence", "defence");
        add_quality(lists, form.reach, "reaching", "reaching");
        add_quality(lists, form.bulk, "storing energy", "storing energy");
        add_quality(lists, 1 - (form.spikes + form.reach + form.bulk) / 3, "living on little",
                    "living on little");
    }
    add_quality(lists, gene_share(SPEED, genome->genes[SPEED]), "speed", "speed");
    RangeText text = {""};
    for (size_t i = 0; i < COUNT(lists); i++) {
        if (*lists[i].text) {
            append_to(text.text, sizeof text.text, "%s%s at %s.", *text.text ? " " : "",
                      i ? "Bad" : "Good", lists[i].text);
        }
    }
    return text;
}
