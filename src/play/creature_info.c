#include "play/creature_info.h"

Name name_of(const World *world, uint64_t id) {
    return id ? world->model->genetics->name(world->settings[WORLD_SEED], id) : (Name){""};
}

Sitter sitter_of(const World *world, const Animal *animal) {
    const Genetics *genetics = world->model->genetics;
    const Kin kin = genetics->kin_of(animal);
    Sitter sitter = {.model = world->model,
                     .id = animal->item.id,
                     .genome = genetics->genome_of(animal),
                     .kin = kin,
                     .parents = {name_of(world, kin.parents[0]), name_of(world, kin.parents[1])}};
    print_to(sitter.name, sizeof sitter.name, "%s", name_of(world, sitter.id).text);
    return sitter;
}
