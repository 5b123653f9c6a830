/* What a run has been through, for the charts. */
#ifndef STATS_HISTORY_H
#define STATS_HISTORY_H

#include "sim/world.h"
#include "stats/cycle.h"
#include "stats/track.h"

enum { RECENT_SECONDS = 180 };

typedef struct {
    Track recent; /* the model's columns every second, for well over RECENT_SECONDS */
    Track whole;  /* the same, from the start */
    Track traits; /* each trait's mean and deviation, from the start */
} History;

void history_open(History *history, const World *world);
void history_close(History *history);

/* After every step, and after every other change to the world. */
void history_record(History *history, const World *world);

/* For a world that has gained or lost kinds. A column that is new was 0 before. */
void history_change_model(History *history, const Model *old, const Model *model);

/* Reading opens both the history and the track of the run before. */
void history_transfer(History *history, Track *previous, const World *world, Codec *codec);

/* In seconds, if both species are alive. */
Cycle history_cycle(const History *history, const World *world, FoodLink link);

/* The same, without the steps before `step`. */
Cycle history_cycle_since(const History *history, const World *world, FoodLink link, uint64_t step);

/* The steps that history_cycle() goes by. They grow in jumps, between which it stays the same. */
uint64_t history_cycle_span(const History *history, const World *world, FoodLink link);

/* The finest track that reaches back to `step`. */
const Track *history_since(const History *history, uint64_t step);

#endif
