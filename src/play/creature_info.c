#include "play/creature_info.h"

Name name_of(const World *world, uint64_t id) {
    return id ? world->model->genetics->name(world->settings.values[WORLD_SEED], id) : (Name){""};
}

CreatureInfo creature_info(const World *world, const Animal *animal) {
    const Genetics *genetics = world->model->genetics;
    const Kin kin = genetics->kin_of(animal);
    CreatureInfo creature = {
        .model = world->model,
        .id = animal->item.id,
        .genome = genetics->genome_of(animal),
        .kin = kin,
        .parents = {name_of(world, kin.parents[0]), name_of(world, kin.parents[1])}};
    print_to(creature.name, sizeof creature.name, "%s", name_of(world, creature.id).text);
    return creature;
}
