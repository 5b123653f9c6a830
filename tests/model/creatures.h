/* Stages scenes of the lajfi model. */
#ifndef TESTS_MODEL_CREATURES_H
#define TESTS_MODEL_CREATURES_H

#include "genes.h"

#define BARE "creature.start=0 plants.count=0 "
#define FREE "creature.idle_cost=0 creature.move_cost=0 "
#define RADIATION                                                                                  \
    "world.width=140 world.height=70 plants.count=360 plants.energy=30 plants.kinds=3 "            \
    "creature.start=80 creature.cap=500 creature.founders=one creature.choosiness=0.3 "            \
    "creature.form=on creature.attack_cost=3 "

enum { ADULT = 20 };

/* It has a speed of 0.4, two levels and two outgrowths on each. */
static inline Animal *put_creature(World *world, double x, double energy, double aggression) {
    Animal *animal = put(world, 0, at(world, 40 + x, 20), (Vec){0, 0}, energy);
    Genome genome = genome_at(0);
    genome.genes[SPEED] = 0.4;
    genome.genes[AGGRESSION] = aggression;
    GENETICS->implant(animal, &genome);
    animal->age = ADULT;
    return animal;
}

static inline void set_gene(Animal *animal, uint32_t gene, double value) {
    Genome genome = GENETICS->genome_of(animal);
    genome.genes[gene] = value;
    GENETICS->implant(animal, &genome);
}

static inline bool is_doing(const Animal *animal, const char *activity) {
    return strcmp(lajfi_engine.activities[animal->activity], activity) == 0;
}

#endif
