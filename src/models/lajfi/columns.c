/* The columns of the lajfi model's tables. */
#include "state.h"

static double top_generation(const World *world, const Column *column UNUSED) {
    return ((const Lajfi *)world)->top_generation;
}

static double gene_mean(const World *world, const Column *column) {
    return world_trait(world, column->variant).mean;
}

static double species(const World *world, const Column *column UNUSED) {
    return lineage_species(world);
}

enum { SPIKES, REACH, BULK };

/* Summed in whole numbers, so that the order of the animals cannot show. */
static double form_mean(const World *world, const Column *column) {
    const uint32_t count =
        world->settings.values[CREATURE_FORM] != 0 ? world->populations[CREATURES].count : 0;
    int64_t sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Form form = form_in_force(world, creature_at((const Lajfi *)world, i));
        const double qualities[] = {
            [SPIKES] = form.spikes, [REACH] = form.reach, [BULK] = form.bulk};
        sum += (int64_t)(qualities[column->variant] * GENE_UNIT);
    }
    return (double)sum * (count ? 1 / GENE_UNIT / count : (double)NAN);
}

#define FORM(quality, text) 4, "0 to 1", form_mean, text, quality, .needs = "creature.form"

/* A new one goes last. */
// clang-format off
const Column lajfi_columns[] = {
    {"creatures", OF_WORLD, COUNTED, column_animals, .help = "Living creatures"},
    {"plants", OF_WORLD, COUNTED, column_ripe, .help = "Ripe plants"},
    {"born", OF_WORLD, TOTAL(column_born, "Births")},
    {"starved", OF_WORLD, TOTAL(column_deaths, "Deaths by hunger", 1 << FATE_STARVED)},
    {"killed", OF_WORLD, TOTAL(column_deaths, "Deaths in fights", 1 << FATE_EATEN)},
    {"aged", OF_WORLD, TOTAL(column_deaths, "Deaths by age", 1 << FATE_AGED)},
    {"generation", OF_WORLD, 0, "", top_generation, .help = "The highest so far"},
    {"mean_speed", OF_WORLD, 4, "", gene_mean, "Mean of that gene", .variant = SPEED},
    {"mean_aggression", OF_WORLD, 4, "", gene_mean, "Mean of that gene", .variant = AGGRESSION},
    {"species", OF_WORLD, COUNTED, species, .help = "Living species"},
    {"mean_spikes", OF_WORLD, FORM(SPIKES, "How spiky bodies are")},
    {"mean_reach", OF_WORLD, FORM(REACH, "How far they reach")},
    {"mean_bulk", OF_WORLD, FORM(BULK, "How bulky they are")},
    {0}};
// clang-format on

static NumberText name_field(Name name) {
    NumberText field;
    print_to(field.text, sizeof field.text, "%s", name.text);
    return field;
}

static NumberText id_field(uint64_t id) {
    return id ? number_text((double)id) : (NumberText){""};
}

#define FIELD(function, value)                                                                     \
    static NumberText function(const World *world UNUSED, uint32_t kind UNUSED,                    \
                               const Animal *animal) {                                             \
        const Kin kin UNUSED = ((const Creature *)animal)->kin;                                    \
        return value;                                                                              \
    }

FIELD(name, name_field(lajfi_genetics.name(world->settings.values[WORLD_SEED], animal->item.id)))
FIELD(generation, number_text(kin.generation))
FIELD(first_parent, id_field(kin.parents[0]))
FIELD(second_parent, id_field(kin.parents[1]))
FIELD(children, number_text(kin.children))
FIELD(kills, number_text(kin.kills))
FIELD(taxon, kin.taxon ? name_field(taxon_name(world, kin.taxon)) : (NumberText){""})

const AnimalColumn lajfi_animal_columns[] = {{"name", name, NULL},
                                             {"generation", generation, NULL},
                                             {"parent_1", first_parent, NULL},
                                             {"parent_2", second_parent, NULL},
                                             {"children", children, NULL},
                                             {"kills", kills, NULL},
                                             {"species", taxon, NULL},
                                             {0}};
