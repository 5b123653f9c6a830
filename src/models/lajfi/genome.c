/* Genomes: their ranges, and how they are drawn, crossed and mutated. */
#include "state.h"

#include <string.h>

#define FOUNDER_SPEED_MIN 0.2
#define FOUNDER_SPEED_MAX 0.5

static const GeneKind kinds[GENES] = {
#define GENE(id, section, key, column, text, kind, ...) [id] = (kind),
#include "genes.def"
#undef GENE
};

static const char *const labels[GENES_MAX] = {
    [LEVELS] = "depth", [CHILDREN] = "limbs", [SCALE] = "scale", [AGGRESSION] = "fight"};

static int32_t in_units(double value) {
    return (int32_t)(value * GENE_UNIT + 0.5);
}

static bool toss(Dice *dice) {
    return dice_below(dice, 2) == 1;
}

static Genome invent(Dice *dice) {
    Genome genome = {.genes[SEGMENTS] = gene_rows[SEGMENTS].standard};
    for (uint32_t i = 0; i < GENES; i++) {
        const double low = i == SPEED ? FOUNDER_SPEED_MIN : gene_traits[i].low;
        const double high = i == SPEED ? FOUNDER_SPEED_MAX : gene_traits[i].high;
        genome.genes[i] = gene_traits[i].whole
                              ? low + dice_below(dice, (uint32_t)(high - low) + 1)
                              : in_units(dice_between(dice, low, high)) / GENE_UNIT;
    }
    return genome;
}

/* A star of middling form, whose lobes show. Only its colour and its hidden genes are drawn. */
Genome lajfi_ancestor(Dice *dice) {
    static const struct {
        uint32_t gene;
        double value;
    } given[] = {{M1_1, 8},    {N1_1, 0.55}, {N1B_1, 0.45},     {LEVELS, 2},
                 {SCALE, 0.6}, {SPEED, 0.6}, {AGGRESSION, 0.3}, {SEGMENTS, RADIAL}};
    Genome genome = invent(dice);
    for (size_t i = 0; i < COUNT(given); i++) {
        genome.genes[given[i].gene] = given[i].value;
    }
    return genome;
}

/* A hand-written value outside nature's range can move towards it, but no further away. */
static double mutated(uint32_t which, double value, Dice *dice) {
    double change = 0;
    if (gene_traits[which].whole) {
        change = 1 + (kinds[which] == LOBES && toss(dice));
        change = toss(dice) ? change : -change;
    } else {
        change = dice_between(dice, -0.25, 0.25) * (kinds[which] == SIZE ? value : 1);
    }
    const double low = MIN(gene_traits[which].low, value);
    const double high = MAX(gene_traits[which].high, value);
    return CLAMP(value + change, low, high);
}

static Genome cross(const Genome *a, const Genome *b, const double *settings, Dice *dice) {
    Genome child = {0};
    const Genome *giver = a;
    for (uint32_t i = 0; i < GENES_MAX; i++) {
        if (i >= LEVELS || i % SEGMENT_GENES == 0) {
            giver = toss(dice) ? a : b;
        }
        const bool blended = i >= LEVELS && gene_rows[i].type == SETTING_REAL;
        child.genes[i] =
            blended ? a->genes[i] + (b->genes[i] - a->genes[i]) * dice_between(dice, 0.3, 0.7)
                    : giver->genes[i];
        if (i < GENES && dice_unit(dice) < settings[GENES_MUTATION_RATE]) {
            child.genes[i] = mutated(i, child.genes[i], dice);
        }
        child.genes[i] = in_units(child.genes[i]) / GENE_UNIT;
    }
    /* With fewer, what it has from one parent might not show at all. */
    child.genes[SEGMENTS] = MAX(a->genes[SEGMENTS], b->genes[SEGMENTS]);
    return child;
}

static Colour colour(const Genome *genome) {
    return (Colour){genome->genes[RED], genome->genes[GREEN], genome->genes[BLUE]};
}

/* Few rude words can be made of these letters, if none is the same as the last but one. */
static Name name(double seed, uint64_t id) {
    static const char consonants[] = "bdfhjklmrstvz";
    static const char vowels[] = "aeiou";
    Dice dice = {.key = stir((uint64_t)seed, id)};
    Name result = {""};
    const uint32_t length = 4 + dice_below(&dice, 3);
    for (uint32_t i = 0; i < length; i++) {
        const char *letters = i % 2 ? vowels : consonants;
        do {
            result.text[i] = letters[dice_below(&dice, (uint32_t)strlen(letters))];
        } while (i >= 2 && result.text[i] == result.text[i - 2]);
    }
    result.text[0] += 'A' - 'a';
    if (id >= TAXON_IDS) {
        print_to(result.text + length - 1 + length % 2, sizeof "ides", "%s",
                 (const char *[]){"ia", "us", "ix", "on"}[id % 4]);
    }
    return result;
}

static Genome genome_of(const Animal *animal) {
    Genome genome;
    for (uint32_t i = 0; i < GENES_MAX; i++) {
        genome.genes[i] = gene((const Creature *)animal, i);
    }
    return genome;
}

static Kin kin_of(const Animal *animal) {
    return ((const Creature *)animal)->kin;
}

static Kin *kin_in(Animal *animal) {
    return &((Creature *)animal)->kin;
}

static Looks looks(const Animal *animal) {
    return looks_of((const Creature *)animal);
}

static uint32_t glyph(const Animal *animal) {
    const double lobes = gene((const Creature *)animal, M1_1);
    static const uint32_t stars[] = U"▲★✶✺";
    return gene((const Creature *)animal, SEGMENTS) == RADIAL
               ? stars[(lobes > 4) + (lobes > 6) + (lobes > 10)]
               : 0;
}

static bool is_young_adult(const Animal *animal, const double *settings) {
    const double age = (double)animal->age / STEPS_PER_SECOND;
    return age >= settings[CREATURE_MATURITY] && age < settings[CREATURE_LIFESPAN] / 2 &&
           energy_amount(animal->energy) >= settings[CREATURE_HUNGRY];
}

static void implant(Animal *animal, const Genome *genome) {
    for (uint32_t i = 0; i < GENES_MAX; i++) {
        ((Creature *)animal)->genes[i] = in_units(genome->genes[i]);
    }
}

void lajfi_init_creature(const World *world, Creature *creature, const Genome *genome, Dice *dice) {
    implant(&creature->animal, genome);
    creature->animal.energy = energy_setting(world, CREATURE_START_ENERGY);
    creature->heading = dice_direction(dice);
    creature->since_mating = creature->since_temper = UINT32_MAX;
}

static const char *const event_texts[] = {
    [EVENT_SPECIATION] = "1 split from 2",
    [EVENT_EXTINCTION] = "1 died out",
    [BIRTH] = "1 born to 2, 3",
    [KILL] = "2 ate 1",
    [FAILED_ATTACK] = "1 fought off 2",
    [STARVATION] = "1 starved",
    [OLD_AGE] = "1 died of old age",
    [ARRIVAL] = "1 wandered in",
};

const Genetics lajfi_genetics = {
    .table = {gene_rows, COUNT(gene_rows)},
    .required = GENES,
    .labels = labels,
    .species = CREATURES,
    .event_texts = event_texts,
    .body_radius = 1.5,
    .choosiness = CREATURE_CHOOSINESS,
    .vary = lajfi_vary,
    .appraise = lajfi_appraise,
    .glyph = glyph,
    .is_young_adult = is_young_adult,
    .looks = looks,
    .kin_in = kin_in,
    .invent = invent,
    .cross = cross,
    .express = lajfi_express,
    .colour = colour,
    .name = name,
    .genome_of = genome_of,
    .kin_of = kin_of,
    .implant = implant,
};
