#include "sessions.h"

#include "play/setup/scenario.h"
#include "scratch.h"

void open_scenario(Session *session, const char *name, double seed) {
    Setup setup;
    scenario_open(&setup, builtin_find(builtin_scenarios, name));
    setup_seed(&setup, seed);
    session_open(session, &setup);
}

void obey(Session *session, const char *pattern, ...) {
    char line[TEXT_LINE_MAX];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(line, sizeof line, pattern, arguments);
    va_end(arguments);
    Action action;
    Error error;
    if (!action_parse(&action, line, &session->setup, "", &error) ||
        !session_act(session, &action, &error)) {
        fail_msg("%s: %s", line, error.text);
    }
    const uint64_t steps =
        action.type != ACTION_RUN
            ? 0
            : duration_steps(action.run.time, session->setup.model->steps_per_second);
    for (uint64_t i = 0; i < steps; i++) {
        session_step(session);
    }
}
