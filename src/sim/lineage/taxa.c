/* Species are clusters of looks. Each census puts every creature with the nearest species, splits
 * one that has long looked like two, and dissolves one that has long been only another's fringe.
 * All is in whole numbers, and ties go by id, so that the order of the animals cannot show. */
#include "sim/lineage.h"

#include <string.h>

enum { FEWEST_MEMBERS = 10, LASTING_CENSUSES = 5, ROUNDS = 6 };

#define SPLIT_DISTANCE 1.25 /* between the means of two halves, times the choosiness */
#define MERGE_DISTANCE 0.8

typedef struct {
    int64_t sums[LOOKS];
    uint32_t count;
} Cluster;

static void cluster_add(Cluster *cluster, Looks looks) {
    for (size_t i = 0; i < LOOKS; i++) {
        cluster->sums[i] += looks.along[i];
    }
    cluster->count++;
}

static Looks mean_of(const Cluster *cluster) {
    Looks mean;
    for (size_t i = 0; i < LOOKS; i++) {
        mean.along[i] = (int32_t)(cluster->sums[i] / MAX(cluster->count, 1));
    }
    return mean;
}

static Animal *creature_at(const World *world, uint32_t index) {
    return population_at(world_creatures(world), index);
}

static Looks looks_at(const World *world, uint32_t index) {
    return world->model->genetics->looks(creature_at(world, index));
}

static uint32_t *taxon_at(const World *world, uint32_t index) {
    return &world->model->genetics->kin_in(creature_at(world, index))->taxon;
}

static bool are_apart(const World *world, Looks a, Looks b, double times) {
    const double distance =
        times * world->settings.values[world->model->genetics->choosiness] * 1e4;
    return (double)looks_apart_squared(a, b) >= distance * distance;
}

const Taxon *lineage_taxon(const Lineage *lineage, uint32_t number) {
    for (const Taxon *taxon = lineage->taxa; taxon < lineage->taxa + lineage->taxon_count;
         taxon++) {
        if (taxon->number == number) {
            return taxon;
        }
    }
    return NULL;
}

uint32_t lineage_in_order(const Lineage *lineage, const Taxon *order[TAXA_MAX]) {
    for (uint32_t count = 0; count < lineage->taxon_count; count++) {
        uint32_t place = 0;
        while (place < count && order[place++]->number != lineage->taxa[count].parent) {
        }
        memmove(order + place + 1, order + place, (count - place) * sizeof(const Taxon *));
        order[place] = &lineage->taxa[count];
    }
    return lineage->taxon_count;
}

uint32_t lineage_species(const World *world) {
    uint32_t living = 0;
    for (uint32_t i = 0; i < world->lineage->taxon_count; i++) {
        living += !world->lineage->taxa[i].extinct;
    }
    return world_creatures(world)->count > 0 ? MAX(living, 1) : 0;
}

static Name drawn_name(const World *world, uint32_t number) {
    return world->model->genetics->name(world->settings.values[WORLD_SEED], TAXON_IDS + number);
}

Name taxon_name(const World *world, uint32_t number) {
    const Lineage *lineage = world->lineage;
    Name name = drawn_name(world, number);
    uint32_t rank = 1;
    for (uint32_t i = 0; i < lineage->taxon_count && lineage->taxa[i].number < number; i++) {
        rank += strcmp(drawn_name(world, lineage->taxa[i].number).text, name.text) == 0;
    }
    if (rank > 1) {
        append_to(name.text, sizeof name.text, "%u", rank);
    }
    return name;
}

Colour taxon_colour(const Taxon *taxon) {
    static const Colour hues[TAXON_HUES] = {
        {0.3, 1, 0.7},   {1, 0.55, 0.15}, {0.35, 0.6, 1},  {1, 0.35, 0.75}, {1, 0.95, 0.25},
        {0.65, 0.35, 1}, {1, 0.28, 0.28}, {0.28, 0.95, 1}, {0.55, 1, 0.28}, {0.9, 0.9, 0.9}};
    return hues[taxon->hue];
}

/* The member nearest to `looks`, or the farthest from them. */
static uint32_t extreme_member(const World *world, uint32_t number, Looks looks, int64_t sign) {
    uint32_t best = NONE;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < world_creatures(world)->count; i++) {
        const int64_t score = *taxon_at(world, i) == number
                                  ? sign * looks_apart_squared(looks_at(world, i), looks)
                                  : INT64_MAX;
        if (score < least || (score == least && best != NONE &&
                              creature_at(world, i)->item.id < creature_at(world, best)->item.id)) {
            best = i;
            least = score;
        }
    }
    return best;
}

static Cluster cluster_of(const World *world, uint32_t number) {
    Cluster cluster = {0};
    for (uint32_t i = 0; i < world_creatures(world)->count; i++) {
        if (*taxon_at(world, i) == number) {
            cluster_add(&cluster, looks_at(world, i));
        }
    }
    return cluster;
}

static void tell(World *world, uint32_t kind, const Taxon *taxon) {
    if (world_has_species(world)) {
        world_report(world, (Event){.kind = kind,
                                    .ids = {TAXON_IDS + taxon->number, TAXON_IDS + taxon->parent},
                                    .notable = true});
    }
}

/* The extinct one with the least product of lifetime and greatest count goes, and its daughters
 * pass to its parent. If all are alive there is no room, and none splits. */
static bool make_room(Lineage *lineage) {
    Taxon *least = NULL;
    for (Taxon *taxon = lineage->taxa; taxon < lineage->taxa + lineage->taxon_count; taxon++) {
        if (taxon->extinct && (!least || (double)(taxon->end - taxon->origin) * taxon->most <
                                             (double)(least->end - least->origin) * least->most)) {
            least = taxon;
        }
    }
    if (lineage->taxon_count < TAXA_MAX || !least) {
        return lineage->taxon_count < TAXA_MAX;
    }
    for (Taxon *taxon = lineage->taxa; taxon < lineage->taxa + lineage->taxon_count; taxon++) {
        taxon->parent = taxon->parent == least->number ? least->parent : taxon->parent;
    }
    memmove(least, least + 1,
            (size_t)(lineage->taxa + --lineage->taxon_count - least) * sizeof *least);
    return true;
}

/* There must be room. It gets the next hue that no living species has. */
static Taxon *found_taxon(World *world, uint32_t parent, Looks looks) {
    Lineage *lineage = world->lineage;
    uint32_t taken = 0;
    for (uint32_t i = 0; i < lineage->taxon_count; i++) {
        taken |= (uint32_t)!lineage->taxa[i].extinct << lineage->taxa[i].hue;
    }
    uint32_t hue = lineage->last_taxon % TAXON_HUES;
    for (uint32_t tries = 0; tries < TAXON_HUES && (taken >> hue & 1); tries++) {
        hue = (hue + 1) % TAXON_HUES;
    }
    Taxon *taxon = &lineage->taxa[lineage->taxon_count++];
    *taxon = (Taxon){++lineage->last_taxon, parent, world->step, .hue = hue, .first_looks = looks};
    return taxon;
}

static bool is_fringe(const World *world, const Cluster *clusters, uint32_t own) {
    bool fringe = false;
    for (uint32_t i = 0; i < world->lineage->taxon_count; i++) {
        const double near =
            clusters[own].count < FEWEST_MEMBERS / 2 ? SPLIT_DISTANCE : MERGE_DISTANCE;
        fringe |= clusters[i].count > clusters[own].count &&
                  (!world_has_species(world) ||
                   !are_apart(world, mean_of(&clusters[i]), mean_of(&clusters[own]), near));
    }
    return fringe;
}

static void assign_to_nearest(World *world) {
    Lineage *lineage = world->lineage;
    Cluster clusters[TAXA_MAX] = {0};
    Looks means[TAXA_MAX];
    uint32_t numbers[TAXA_MAX];
    uint32_t count = 0;
    for (uint32_t t = 0; t < lineage->taxon_count; t++) {
        clusters[t] =
            lineage->taxa[t].extinct ? (Cluster){0} : cluster_of(world, lineage->taxa[t].number);
    }
    for (uint32_t t = 0; t < lineage->taxon_count; t++) {
        Taxon *taxon = &lineage->taxa[t];
        taxon->fading =
            clusters[t].count > 0 && is_fringe(world, clusters, t) ? taxon->fading + 1 : 0;
        means[count] = mean_of(&clusters[t]);
        numbers[count] = taxon->number;
        count += clusters[t].count > 0 && taxon->fading < LASTING_CENSUSES;
    }
    if (count == 0 && world_creatures(world)->count > 0) {
        return;
    }
    for (uint32_t i = 0; i < world_creatures(world)->count; i++) {
        const Looks looks = looks_at(world, i);
        uint32_t nearest = 0;
        for (uint32_t t = 1; t < count; t++) {
            nearest =
                looks_apart_squared(looks, means[t]) < looks_apart_squared(looks, means[nearest])
                    ? t
                    : nearest;
        }
        *taxon_at(world, i) = numbers[nearest];
    }
}

/* By k-means, from its two most unlike members. Returns whether both halves could be species. */
static bool halve(const World *world, uint32_t number, Looks means[2]) {
    const Cluster whole = cluster_of(world, number);
    if (whole.count < 2 * FEWEST_MEMBERS) {
        return false;
    }
    Cluster halves[2];
    means[0] = looks_at(world, extreme_member(world, number, mean_of(&whole), -1));
    means[1] = looks_at(world, extreme_member(world, number, means[0], -1));
    for (int32_t round = 0; round < ROUNDS; round++) {
        halves[0] = halves[1] = (Cluster){0};
        for (uint32_t i = 0; i < world_creatures(world)->count; i++) {
            if (*taxon_at(world, i) == number) {
                const Looks looks = looks_at(world, i);
                cluster_add(&halves[looks_apart_squared(looks, means[1]) <
                                    looks_apart_squared(looks, means[0])],
                            looks);
            }
        }
        means[0] = mean_of(&halves[0]);
        means[1] = mean_of(&halves[1]);
    }
    return MIN(halves[0].count, halves[1].count) >= FEWEST_MEMBERS &&
           are_apart(world, means[0], means[1], SPLIT_DISTANCE);
}

/* The half that looks more as the species first did keeps its name. At most one splits at a census.
 */
static void split_one(World *world) {
    Lineage *lineage = world->lineage;
    for (Taxon *taxon = lineage->taxa; taxon < lineage->taxa + lineage->taxon_count; taxon++) {
        Looks means[2];
        taxon->splitting = !taxon->extinct && halve(world, taxon->number, means)
                               ? MIN(taxon->splitting + 1, LASTING_CENSUSES)
                               : 0;
        if (taxon->splitting < LASTING_CENSUSES) {
            continue;
        }
        const uint32_t parent = taxon->number;
        const bool fresh = looks_apart_squared(means[1], taxon->first_looks) >
                           looks_apart_squared(means[0], taxon->first_looks);
        taxon->splitting = 0;
        if (!make_room(lineage)) {
            return;
        }
        const Taxon *daughter = found_taxon(world, parent, means[fresh]);
        for (uint32_t i = 0; i < world_creatures(world)->count; i++) {
            const Looks looks = looks_at(world, i);
            if (*taxon_at(world, i) == parent && looks_apart_squared(looks, means[fresh]) <
                                                     looks_apart_squared(looks, means[!fresh])) {
                *taxon_at(world, i) = daughter->number;
            }
        }
        tell(world, EVENT_SPECIATION, daughter);
        return;
    }
}

/* Founders, and newcomers to an empty world, are a species without a parent. */
static void name_strangers(World *world) {
    Cluster all = {0};
    for (uint32_t i = 0; i < world_creatures(world)->count; i++) {
        const Taxon *taxon = lineage_taxon(world->lineage, *taxon_at(world, i));
        if (taxon && !taxon->extinct) {
            return;
        }
        cluster_add(&all, looks_at(world, i));
    }
    if (all.count > 0 && make_room(world->lineage)) {
        const uint32_t number = found_taxon(world, 0, mean_of(&all))->number;
        for (uint32_t i = 0; i < all.count; i++) {
            *taxon_at(world, i) = number;
        }
    }
}

static void count_members(World *world, Taxon *taxon) {
    const Cluster members = cluster_of(world, taxon->number);
    taxon->count = members.count;
    taxon->most = MAX(taxon->most, members.count);
    taxon->end = world->step;
    taxon->extinct = members.count == 0;
    if (taxon->extinct) {
        tell(world, EVENT_EXTINCTION, taxon);
    } else if (members.count >= FEWEST_MEMBERS || members.count == taxon->most) {
        taxon->typical =
            individual_of(world, creature_at(world, extreme_member(world, taxon->number,
                                                                   mean_of(&members), 1)))
                .genome;
    }
}

static void take_sample(Lineage *lineage, uint64_t census) {
    lineage->censuses_a_sample = MAX(lineage->censuses_a_sample, 1);
    while (census / lineage->censuses_a_sample >= TAXON_SAMPLES) {
        lineage->censuses_a_sample *= 2;
        for (Taxon *taxon = lineage->taxa; taxon < lineage->taxa + lineage->taxon_count; taxon++) {
            for (size_t i = 0; i < TAXON_SAMPLES; i++) {
                taxon->counts[i] = i < TAXON_SAMPLES / 2 ? taxon->counts[2 * i] : 0;
            }
        }
    }
    lineage->sample_count = (uint32_t)(census / lineage->censuses_a_sample) + 1;
    for (uint32_t i = 0; census % lineage->censuses_a_sample == 0 && i < lineage->taxon_count;
         i++) {
        lineage->taxa[i].counts[lineage->sample_count - 1] = lineage->taxa[i].count;
    }
}

void lineage_follow_species(World *world) {
    Lineage *lineage = world->lineage;
    const uint32_t period = world_steps(world, CENSUS_SECONDS);
    if (world->step % period != 0) {
        return;
    }
    name_strangers(world);
    assign_to_nearest(world);
    if (world_has_species(world)) {
        split_one(world);
    }
    for (Taxon *taxon = lineage->taxa; taxon < lineage->taxa + lineage->taxon_count; taxon++) {
        if (!taxon->extinct) {
            count_members(world, taxon);
        }
    }
    take_sample(lineage, world->step / period);
}
