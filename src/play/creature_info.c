#include "play/creature_info.h"

#include <strings.h>

Name name_of(const World *world, uint64_t id) {
    if (id >= TAXON_IDS) {
        return taxon_name(world, (uint32_t)(id - TAXON_IDS));
    }
    return id ? world->model->genetics->name(world->settings.values[WORLD_SEED], id) : (Name){""};
}

CreatureInfo genome_info(const Model *model, const Genome *genome, const char *name) {
    CreatureInfo creature = {
        .model = model, .genome = *genome, .colour = model->genetics->colour(genome)};
    print_to(creature.name, sizeof creature.name, "%s", name);
    return creature;
}

static const Taxon *taxon_of(const World *world, Kin kin) {
    return world_has_species(world) ? lineage_taxon(world->lineage, kin.taxon) : NULL;
}

CreatureInfo individual_info(const World *world, const Individual *individual) {
    const Genome genome = genome_unpack(&individual->genome);
    const Taxon *taxon = taxon_of(world, individual->kin);
    CreatureInfo creature = genome_info(world->model, &genome, name_of(world, individual->id).text);
    creature.id = individual->id;
    creature.kin = individual->kin;
    creature.age = individual->age;
    for (size_t i = 0; i < COUNT(creature.parents); i++) {
        creature.parents[i] = name_of(world, individual->kin.parents[i]);
    }
    if (taxon) {
        creature.colour = taxon_colour(taxon);
        creature.species = taxon_name(world, taxon->number);
    }
    return creature;
}

CreatureInfo creature_info(const World *world, const Animal *animal) {
    const Individual individual = individual_of(world, animal);
    return individual_info(world, &individual);
}

CreatureInfo taxon_info(const World *world, const Taxon *taxon) {
    const Genome genome = genome_unpack(&taxon->typical);
    CreatureInfo creature =
        genome_info(world->model, &genome, taxon_name(world, taxon->number).text);
    creature.colour = taxon_colour(taxon);
    return creature;
}

Colour creature_colour(const World *world, const Animal *animal) {
    const Genetics *genetics = world->model->genetics;
    const Taxon *taxon = taxon_of(world, genetics->kin_of(animal));
    if (taxon) {
        return taxon_colour(taxon);
    }
    const Genome genome = genetics->genome_of(animal);
    return genetics->colour(&genome);
}

/* Of several, a young adult, and then the latest born. */
const Animal *creature_named(const World *world, const char *name) {
    const Genetics *genetics = world->model->genetics;
    const Animal *best = NULL;
    uint64_t highest = 0;
    for (uint32_t i = 0; genetics && i < world_creatures(world)->count; i++) {
        const Animal *animal = population_at(world_creatures(world), i);
        const uint64_t rank = (uint64_t)genetics->is_young_adult(animal, world->settings.values)
                                  << 62 |
                              animal->item.id;
        if (rank > highest &&
            (strcasecmp(name, name_of(world, animal->item.id).text) == 0 ||
             strcasecmp(name, taxon_name(world, genetics->kin_of(animal).taxon).text) == 0)) {
            best = animal;
            highest = rank;
        }
    }
    return best;
}

const Animal *next_young_adult(const World *world, uint64_t id, bool backwards) {
    const Genetics *genetics = world->model->genetics;
    const Animal *best = NULL;
    uint64_t nearest = UINT64_MAX;
    for (uint32_t i = 0; genetics && i < world_creatures(world)->count; i++) {
        const Animal *animal = population_at(world_creatures(world), i);
        const uint64_t distance =
            (backwards ? id - animal->item.id : animal->item.id - id) - 1; /* going round */
        if (distance < nearest && genetics->is_young_adult(animal, world->settings.values)) {
            best = animal;
            nearest = distance;
        }
    }
    return best ? best : world_next(world, id, backwards).animal;
}
