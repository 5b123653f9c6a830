#include "arguments.h"
#include "play/setup/scenario.h"

static bool perform(const Arguments *arguments UNUSED, Error *error UNUSED) {
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        printf("%-13s %s\n", scenario->name, scenario_card(scenario).description);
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
