#include "source.h"

static bool perform(const Arguments *arguments, Error *error) {
    Setup setup;
    if (!source_read(&setup, arguments, error)) {
        return false;
    }
    setup_write(&setup, stdout);
    return true;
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
