/* One creature's likeness, which outlives the creature. */
#ifndef PLAY_CREATURE_INFO_H
#define PLAY_CREATURE_INFO_H

#include "sim/world.h"

typedef struct {
    const Model *model;
    uint64_t id; /* 0 if it is from no world */
    char name[NAME_TEXT];
    Genome genome;
    Kin kin;
    Name parents[2]; /* empty for a founder */
} CreatureInfo;

/* The world's model must have genetics. */
CreatureInfo creature_info(const World *world, const Animal *animal);

Name name_of(const World *world, uint64_t id);

#endif
