#include "arguments.h"
#include "play/setup/scenario.h"

static bool perform(const Arguments *arguments UNUSED, Error *error UNUSED) {
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        char description[TITLE_TEXT];
        scenario_describe(scenario, description, sizeof description);
        printf("%-13s %s\n", scenario->name, description);
    }
    return true;
}

const Command scenarios_command = {
    .name = "scenarios",
    .bit = SCENARIOS,
    .usage = "",
    .summary = "List the built-in scenarios",
    .examples = "  termarium scenarios\n",
    .perform = perform,
};
