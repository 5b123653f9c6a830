#include "formats/warning.h"
#include "plan.h"
#include "play/setup/scenario.h"

static bool perform(const Arguments *arguments, Error *error) {
    Plan plan = {0};
    const bool read = plan_read(&plan, arguments, error);
    if (read) {
        setup_write(&plan.setup, stdout);
    }
    for (uint32_t i = 0; read && i < plan.setup.model->settings.count; i++) {
        const RangeText doubt =
            ceiling_doubt(&plan.setup.model->settings, plan.setup.settings.values, i);
        if (*doubt.text) {
            warn("%s", doubt.text);
        }
    }
    plan_close(&plan);
    return read;
}

const Command config_command = {
    .name = "config",
    .bit = CONFIG,
    .operand = "SOURCE",
    .usage = "[SOURCE] [OPTION]...",
    .summary = "Print every setting in force, as a file that loads again",
    .examples = "  termarium config\n"
                "  termarium config scarce-food --seed 7 > lab.ini\n",
    .perform = perform,
};
