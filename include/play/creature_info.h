/* One creature's likeness, which outlives the creature. */
#ifndef PLAY_CREATURE_INFO_H
#define PLAY_CREATURE_INFO_H

#include "sim/lineage.h"

typedef struct {
    const Model *model;
    uint64_t id; /* 0 if it is from no world */
    char name[NAME_TEXT];
    Genome genome;
    Kin kin;
    Name parents[2]; /* empty for a founder */
    Colour colour;   /* of its species, where there are any, and otherwise its own */
    Name species;    /* empty where there are none */
    uint32_t age;    /* steps */
} CreatureInfo;

/* The world's model must have genetics. */
CreatureInfo creature_info(const World *world, const Animal *animal);

CreatureInfo individual_info(const World *world, const Individual *individual);
CreatureInfo taxon_info(const World *world, const Taxon *taxon); /* of its typical body */
CreatureInfo genome_info(const Model *model, const Genome *genome, const char *name);

/* As CreatureInfo has it. */
Colour creature_colour(const World *world, const Animal *animal);

/* The living creature of this name, or one of the species of this name; NULL if there is none. */
const Animal *creature_named(const World *world, const char *name);

/* The next by id that is likely to live a while, or failing that any. */
const Animal *next_young_adult(const World *world, uint64_t id, bool backwards);

Name name_of(const World *world, uint64_t id);

#endif
