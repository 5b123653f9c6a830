#include "stats/census.h"

#include "base/duration.h"

#include <string.h>

RangeText extinction_text(const Summary *summary) {
    RangeText text;
    print_to(text.text, sizeof text.text, "died out at %s; most of the last ones %s",
             clock_text(summary->extinct_at).text, summary->cause->phrase);
    return text;
}

void census_open(Census *census, const World *world) {
    *census = (Census){0};
    for (uint32_t s = 0; s < SPECIES_MAX; s++) {
        census->tallies[s].least = POPULATION_MAX;
    }
    census_observe(census, world);
}

static void count_in(Tally *tally, uint32_t count) {
    tally->least = MIN(tally->least, count);
    tally->most = MAX(tally->most, count);
    tally->sum += count;
}

void census_close_step(Census *census, const World *world) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        count_in(&census->tallies[s], world->populations[s].count);
    }
}

static void note_deaths(Tally *tally, const Population *population, uint32_t fates) {
    for (uint32_t fate = FATE_STARVED; fate < fates; fate++) {
        const uint64_t fresh = population->deaths[fate] - tally->deaths[fate];
        for (uint64_t i = 0; i < MIN(fresh, LAST_DEATHS); i++) {
            memmove(tally->last_fates + 1, tally->last_fates,
                    (LAST_DEATHS - 1) * sizeof *tally->last_fates);
            tally->last_fates[0] = fate;
        }
        tally->deaths[fate] = population->deaths[fate];
    }
}

void census_observe(Census *census, const World *world) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        Tally *tally = &census->tallies[s];
        note_deaths(tally, &world->populations[s], world->model->fate_count);
        tally->extinct_at = tally->alive ? world->step : tally->extinct_at;
        tally->alive = world->populations[s].count > 0;
    }
}

/* Of two causes that are as common, the one that struck last. */
static const Fate *main_cause(const Tally *tally, const Model *model) {
    uint32_t counts[FATES_MAX] = {0};
    uint32_t cause = FATE_ALIVE;
    for (uint32_t i = LAST_DEATHS; i-- > 0;) {
        const uint32_t fate = tally->last_fates[i];
        if (fate != FATE_ALIVE && ++counts[fate] >= counts[cause]) {
            cause = fate;
        }
    }
    return cause == FATE_ALIVE ? NULL : &model->fates[cause];
}

Summary census_summary(const Census *census, const World *world, uint32_t species) {
    Tally tally = census->tallies[species];
    count_in(&tally, world->populations[species].count);
    const double extinct_at = (double)tally.extinct_at / world->model->steps_per_second;
    return (Summary){.least = tally.least,
                     .most = tally.most,
                     .mean = (double)tally.sum / (double)(world->step + 1),
                     .extinct_at = tally.alive ? (double)NAN : extinct_at,
                     .cause = main_cause(&tally, world->model)};
}

void census_transfer(Census *census, const World *world, Codec *codec) {
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        Tally *tally = &census->tallies[s];
        codec_u32(codec, &tally->least, POPULATION_MAX);
        codec_u32(codec, &tally->most, POPULATION_MAX);
        codec_u64(codec, &tally->sum, UINT64_MAX);
        codec_u64(codec, &tally->extinct_at, world->step);
        for (uint32_t i = 0; i < LAST_DEATHS; i++) {
            codec_u32(codec, &tally->last_fates[i], world->model->fate_count - 1);
        }
        tally->alive = world->populations[s].count > 0;
        memcpy(tally->deaths, world->populations[s].deaths, sizeof tally->deaths);
    }
}
