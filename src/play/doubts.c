#include "play/doubts.h"

#include "formats/warning.h"

#include <string.h>

Doubt *doubts_add(Doubts *doubts, const Doubt *doubt) {
    for (Doubt *old = doubts->list; old < doubts->list + doubts->count; old++) {
        if (old->kind == doubt->kind && old->subject == doubt->subject) {
            return old;
        }
    }
    if (doubts->count + (doubt->kind != DOUBT_CAP) >= DOUBTS_MAX) {
        return NULL;
    }
    doubts->list[doubts->count] = *doubt;
    return &doubts->list[doubts->count++];
}

void doubts_merge(Doubts *all, const Doubts *own, uint32_t run) {
    for (uint32_t i = 0; i < own->count; i++) {
        Doubt *doubt = doubts_add(all, &own->list[i]);
        if (doubt && doubt->runs++ == 0) {
            doubt->first_run = run;
        }
    }
}

void doubt_warn(const Doubt *doubt, const char *script) {
    char runs[NAME_TEXT] = "";
    if (doubt->runs > 0) {
        print_to(runs, sizeof runs,
                 doubt->runs > 1 ? " (run %u, and likewise %u more)" : " (run %u)",
                 doubt->first_run, doubt->runs - 1);
    }
    if (doubt->line > 0) {
        warn("%s:%u: %s%s", script, doubt->line, doubt->text, runs);
    } else {
        warn("%s%s", doubt->text, runs);
    }
}

void caps_count(CapCount *caps, const World *world) {
    for (; caps->marks.size > 0 && caps->next_step > world->step; caps->next_step--) {
        uint16_t undone = 0;
        memcpy(&undone, caps->marks.bytes + (caps->marks.size -= sizeof undone), sizeof undone);
        for (uint32_t s = 0; s < SPECIES_MAX; s++) {
            caps->capped[s] -= (undone >> s) & 1U;
        }
        caps->steps--;
    }
    uint32_t mark = 0;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Population *population = &world->populations[s];
        const uint32_t capped = population->count > 0 && population_room(population) == 0;
        caps->capped[s] += capped;
        mark |= capped << s;
    }
    if (caps->rewinds) {
        buffer_add_bytes(&caps->marks, (const char *)&(uint16_t){(uint16_t)mark}, sizeof(uint16_t));
    }
    caps->steps++;
    caps->next_step = world->step + 1;
}

void caps_reset(CapCount *caps) {
    caps->marks.size = 0;
    *caps = (CapCount){.rewinds = caps->rewinds, .marks = caps->marks};
}

static double caps_share(const CapCount *caps, uint32_t species) {
    return (double)caps->capped[species] / (double)caps->steps;
}

RangeText caps_text(const CapCount *caps, const World *world) {
    RangeText text = {""};
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const Species *species = &world->model->species[s];
        const bool crowded = world->populations[s].limit < world->settings.values[species->cap];
        const bool first = !*text.text;
        if (caps->capped[s] > 0) {
            append_to(text.text, sizeof text.text,
                      first ? "%s were at %s for %.3g%% of the steps" : " and %s at %s for %.3g%%",
                      species->plural,
                      crowded ? "the crowding limit"
                              : world->model->settings.rows[species->cap].name,
                      100 * caps_share(caps, s));
        }
    }
    return text;
}
