/* The columns of a web's tables. */
#include "state.h"

static const double *values_of(const World *world, uint32_t species) {
    return species_values(world->model, &world->settings, species);
}

static double arrived(const World *world, const Column *column) {
    const Population *population = &world->populations[column->subject];
    const double came = (double)(population->count + population_deaths(population));
    return fmax(came - (double)population->born - values_of(world, column->subject)[START], 0);
}

static double energy(const World *world, const Column *column) {
    return population_energy(&world->populations[column->subject]);
}

/* Summed in whole numbers, so that the order of the animals cannot show. */
static double order(const World *world, const Column *column) {
    enum { UNIT = 1 << 20 };
    const Population *population = &world->populations[column->subject];
    int64_t x = 0;
    int64_t y = 0;
    for (uint32_t i = 0; i < population->count; i++) {
        const Vec heading = vec_resize(population_at(population, i)->velocity, UNIT);
        x += (int64_t)heading.x;
        y += (int64_t)heading.y;
    }
    const double length = sqrt((double)x * (double)x + (double)y * (double)y) / UNIT;
    return population->count ? length / population->count : (double)NAN;
}

/* Without heredity it is 1, even for a species that has no animals. */
static double trait_mean(const World *world, const Column *column) {
    return ((const Web *)world)->varied && web_varies(world)
               ? world_trait(world, column->subject * TRAIT_KINDS + column->variant).mean
               : 1;
}

static double grazed(const World *world, const Column *column) {
    return (double)world->foods[column->subject].eaten;
}

static double alleles_left(const World *world, const Column *column) {
    if (values_of(world, column->subject)[ALLELES] == 0) {
        return 0;
    }
    bool seen[ALLELES_MAX + 1] = {true};
    uint32_t left = 0;
    for (uint32_t i = 0; i < world->populations[column->subject].count; i++) {
        const uint16_t allele = boid_at((const Web *)world, column->subject, i)->allele;
        left += !seen[allele];
        seen[allele] = true;
    }
    return left;
}

static double hosts(const World *world, const Column *column) {
    const uint32_t host = web_host(world);
    uint32_t count = 0;
    for (uint32_t i = 0; host != NONE && i < world->populations[host].count; i++) {
        count += population_at(&world->populations[host], i)->health == column->variant;
    }
    return count;
}

static double infections(const World *world, const Column *column UNUSED) {
    return (double)((const Web *)world)->infections;
}

#define TRAIT 4, "times the setting", trait_mean
#define WITH_HOST .needs = "disease.host"

/* A new one goes last. */
// clang-format off
const Column web_columns[] = {
    {"%s", OF_SPECIES, COUNTED, column_animals, .help = "Living animals"},
    {"%s", OF_FOOD, COUNTED, column_ripe, .help = "Ripe sites"},
    {"%s_born", OF_SPECIES, TOTAL(column_born, "Births")},
    {"%s_arrived", OF_SPECIES, TOTAL(arrived, "Migrants and added animals")},
    {"%s_starved", OF_SPECIES, TOTAL(column_deaths, "Deaths by hunger", 1 << FATE_STARVED)},
    {"%s_eaten", OF_SPECIES, TOTAL(column_deaths, "Deaths by capture", 1 << FATE_EATEN)},
    {"%s_died", OF_SPECIES, TOTAL(column_deaths, "Deaths by age, chance or disease",
                                  1 << FATE_AGED | 1 << FATE_OTHER | 1 << FATE_DISEASE)},
    {"%s_removed", OF_SPECIES, TOTAL(column_deaths, "Animals taken away", 1 << FATE_REMOVED)},
    {"%s_energy", OF_SPECIES, 3, "total energy", energy, .help = "Energy of all the living"},
    {"%s_order", OF_SPECIES, 4, "0 to 1", order, .help = "How alike their headings are"},
    {"%s_speed", OF_SPECIES, TRAIT, "Mean inherited speed", .variant = TRAIT_SPEED},
    {"%s_vigilance", OF_SPECIES, TRAIT, "Mean inherited vigilance", .variant = TRAIT_VIGILANCE},
    {"%s_flocking", OF_SPECIES, TRAIT, "Mean inherited flocking", .variant = TRAIT_FLOCKING},
    {"%s_eaten", OF_FOOD, TOTAL(grazed, "Morsels eaten")},
    {"%s_alleles", OF_SPECIES, COUNTED, alleles_left, "Alleles that are left", .needs = "%s.alleles"},
    {"susceptible", OF_WORLD, COUNTED, hosts, "Hosts that can catch it", SUSCEPTIBLE, WITH_HOST},
    {"infected", OF_WORLD, COUNTED, hosts, "Hosts that have it", INFECTED, WITH_HOST},
    {"recovered", OF_WORLD, COUNTED, hosts, "Hosts that are immune", RECOVERED, WITH_HOST},
    {"infections", OF_WORLD, TOTAL(infections, "Cases", WITH_HOST)},
    {"%s", OF_LAYER, 6, "mean", column_layer, .help = "A layer's mean"},
    {0}};
// clang-format on

static bool has_alleles(const World *world) {
    bool alleles = false;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        alleles |= values_of(world, s)[ALLELES] > 0;
    }
    return alleles;
}

static NumberText allele_field(const World *world UNUSED, uint32_t species UNUSED,
                               const Animal *animal) {
    const uint32_t allele = ((const Boid *)animal)->allele;
    return allele > 0 ? number_text(allele) : (NumberText){""};
}

static bool has_host(const World *world) {
    return web_host(world) != NONE;
}

static NumberText health_field(const World *world, uint32_t species, const Animal *animal) {
    static const NumberText names[HEALTHS] = {
        [SUSCEPTIBLE] = {"susceptible"}, [INFECTED] = {"infected"}, [RECOVERED] = {"recovered"}};
    return species == web_host(world) ? names[animal->health] : (NumberText){""};
}

const AnimalColumn web_animal_columns[] = {
    {"allele", allele_field, has_alleles}, {"health", health_field, has_host}, {0}};
