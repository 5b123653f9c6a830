#include "lab/experiment.h"

#include "base/hash.h"

#include <string.h>
#include <sys/stat.h>

static uint64_t with_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = stir(hash, ((const uint8_t *)bytes)[i]);
    }
    return stir(hash, size);
}

static uint64_t with_text(uint64_t hash, const char *text) {
    return with_bytes(hash, text, strlen(text));
}

static uint64_t with_number(uint64_t hash, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return stir(hash, bits);
}

static uint64_t with_value(uint64_t hash, const Setting *setting, Value value) {
    if (setting->grid && value.contents) {
        return with_text(hash, value.contents);
    }
    const Terrain *map = value.contents;
    return map ? stir(hash, map->hash) : with_text(with_number(hash, value.number), value.text);
}

/* It matters which settings the flags give, as those win over a script. */
static uint64_t with_settings(uint64_t hash, const Setup *setup, const Director *director) {
    const Model *model = setup->model;
    hash = with_text(hash, model->name);
    for (uint32_t i = 0; i < model->settings.count; i++) {
        if (i != WORLD_SEED) {
            hash = with_value(with_text(hash, model->rows[i].name), &model->rows[i],
                              setup_value(setup, i));
        }
    }
    for (uint32_t i = 0; director->script->input.size && i < director->overrides->count; i++) {
        const Override *flag = &director->overrides->list[i];
        hash += with_text(with_text(0, flag->name), flag->text); /* in any order */
    }
    return hash;
}

static uint64_t with_replay(uint64_t hash, const Replay *replay) {
    for (uint32_t i = 0; i < replay->enclosure_count; i++) {
        const Action *action = &replay->enclosures[i].action;
        hash = with_value(hash, action->set.setting, action->set.value);
    }
    return stir(hash, replay->painting.hash);
}

static uint64_t with_script(uint64_t hash, const Script *script) {
    const Buffer *files = &script->files;
    hash = script->replay ? with_replay(hash, script->replay) : hash;
    hash = with_bytes(hash, script->input.bytes, script->input.size);
    for (size_t at = 0; script->input.size && at < files->size;
         at += strlen(files->bytes + at) + 1) {
        struct stat status;
        Input input = {0};
        Error unreadable;
        if (stat(files->bytes + at, &status) == 0 && S_ISREG(status.st_mode) &&
            input_open(&input, files->bytes + at, &unreadable)) {
            hash = with_bytes(hash, input.bytes, input.size);
        }
        input_close(&input);
    }
    return hash;
}

static uint64_t with_design(uint64_t hash, const Design *design) {
    for (uint32_t i = 0; i < design->seeds; i++) {
        hash = with_number(hash, design_seed(design, i));
    }
    for (const Axis *axis = design->axes; axis < design->axes + design->axis_count; axis++) {
        hash = stir(stir(stir(hash, axis->index), axis->count), axis->follows);
        for (uint32_t i = 0; i < axis->count; i++) {
            hash = with_value(hash, axis->setting, axis_value(axis, i));
        }
    }
    return hash;
}

uint64_t experiment_hash(const Experiment *experiment) {
    const Director *director = experiment->director;
    const Duration limit = director->limit;
    const uint32_t second = experiment->design.model->steps_per_second;
    uint64_t hash = with_settings(with_text(0, VERSION), experiment->setup, director);
    hash = with_design(with_script(hash, director->script), &experiment->design);
    hash = stir(hash, isinf(limit.amount) ? UINT64_MAX : duration_steps(limit, second));
    return stir(stir(hash, experiment->skip), experiment->every);
}
