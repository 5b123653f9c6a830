#include "play/setup/setup.h"

#include "formats/warning.h"

static bool override_apply(const Override *override, Setup *setup, Error *error) {
    const uint32_t index = setup_find(setup, override->name, error);
    Value value;
    if (index == NONE || !value_read(setup_row(setup, index), override->text, "", &value, error)) {
        error_prefix(error, "--%s: ", override->option);
        return false;
    }
    setup_store(setup, index, value);
    return true;
}

bool overrides_apply(const Overrides *overrides, Setup *setup, Error *error) {
    for (uint32_t i = 0; i < overrides->count; i++) {
        const Override *override = &overrides->list[i];
        if (!override_apply(override, setup, error)) {
            return false;
        }
        warn_of_thousands("", setup_row(setup, setup_find(setup, override->name, error)),
                          override->text);
    }
    return true;
}

void overrides_win(const Overrides *overrides, bool script_has_run, Setup *setup) {
    for (uint32_t i = 0; !script_has_run && i < overrides->count; i++) {
        Error other_model;
        override_apply(&overrides->list[i], setup, &other_model);
    }
}
