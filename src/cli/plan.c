#include "plan.h"

#include "files.h"
#include "formats/warning.h"
#include "play/setup/maps.h"
#include "play/setup/scenario.h"
#include "report.h"
#include "source.h"

#include <stdlib.h>

enum { AMBIENT_FPS = 15 };

bool option_time(const Plan *plan, const Arguments *arguments, OptionId option, Duration *time,
                 Error *error) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "--%s", options[option].name);
    const char *text = arguments->last[option];
    if (text) {
        warn_of_thousands("", &(Setting){.name = name, .max = HUGE_VAL}, text);
    }
    return !text || duration_parse_years(text, name, setup_year(&plan->setup), time, error);
}

/* A saved world is under way, so it takes the overrides as changes. */
static bool resume(Plan *plan, Error *error) {
    Session *session = &plan->session;
    const Setup *wanted = &plan->setup;
    const Setup saved = session->setup;
    if (!setup_check_resumes(wanted, &saved, error)) {
        return false;
    }
    for (uint32_t i = 0; i < setup_size(wanted); i++) {
        const Action set = action_set(setup_row(wanted, i), setup_value(wanted, i));
        if (setup_differs(wanted, &saved, i) && !session_act(session, &set, error)) {
            return false;
        }
    }
    session->setup.glyphs_chosen = wanted->glyphs_chosen;
    return true;
}

#include <string.h>
#include <unistd.h>

static const char *script_name(const Arguments *arguments) {
    const uint32_t command = arguments->command->bit;
    if (command == DEMO || (operand_is_script(arguments) &&
                            strcmp(arguments->operand, "demo") == 0 && access("demo", F_OK) != 0)) {
        return "tour";
    }
    return operand_is_script(arguments) ? arguments->operand : arguments->last[OPTION_SCRIPT];
}

/* Seasons and disease each wait for one setting, which is easy to forget. */
static void warn_of_idle_rules(const Setup *setup) {
    const Model *model = setup->model;
    const Setup baseline = scenario_baseline(setup);
    for (uint32_t i = 0; model->engine->web && i < model->settings.count; i++) {
        if (model->rows[i].needs && model_idle(model, &setup->settings, i) &&
            setup_differs(setup, &baseline, i)) {
            warn("%s has no effect without %s", model->rows[i].name, model->rows[i].needs);
            return;
        }
    }
}

/* Warns of a declared species that is doomed, and of rules that are idle. */
static void warn_of_web(const Plan *plan) {
    const Model *model = plan->setup.model;
    const Settings *settings = &plan->setup.settings;
    for (uint32_t s = 0; model_has_own_kinds(model) && s < model->species_count; s++) {
        if (!plan->overrides.partial && model->engine->web->starves(model, settings, s)) {
            warn("nothing can feed the %s: see %s.eats, and where those live or grow",
                 model->species[s].plural, model->species[s].name);
        }
    }
    if (!plan->overrides.partial && plan->script.input.size == 0) {
        warn_of_idle_rules(&plan->setup);
    }
}

static void warn_of_formulas(const Setup *setup) {
    const Model *model = setup->model;
    Buffer doubts = {0};
    if (model->engine->rules) {
        model->engine->rules->doubts(model, &setup->settings, &doubts);
    }
    for (size_t at = 0; at < doubts.size; at += sizeof(Error)) {
        Error doubt;
        memcpy(&doubt, doubts.bytes + at, sizeof doubt);
        const uint32_t index =
            doubt.setting ? settings_find(&model->settings, doubt.setting) : NONE;
        warn("%s%s", setup_origin(setup, index).text, doubt.text);
    }
    free(doubts.bytes);
}

/* So that no output overwrites them. */
static void note_inputs(Script *script, const Setup *setup) {
    for (uint32_t i = 0; i < BASES_MAX && setup->bases[i]; i++) {
        script_note_file(script, setup->bases[i]);
    }
    for (uint32_t i = 0; i < setup->model->settings.count; i++) {
        if (setup_row(setup, i)->names_file && setup_value(setup, i).contents) {
            script_note_file(script, setup_value(setup, i).text);
        }
    }
}

/* For a command that starts new worlds from a save. Painted terrain becomes their map, unless
 * another has been chosen for the next restart. */
static void take_settings_only(Plan *plan, const Arguments *arguments) {
    const World *world = plan->session.world;
    const bool painted = world && world->terrain.hash != world->map.hash &&
                         !session_waits(&plan->session, world->model->map);
    if (painted && arguments->command->bit == CONFIG) {
        warn("the painted terrain of %s is not among its settings; exporting the run from the "
             "screen writes it as a map",
             arguments->operand);
    } else if (painted) {
        setup_take_painting(&plan->source, &world->terrain);
    }
    session_close(&plan->session);
}

static bool check_replay(const Arguments *arguments, Error *error) {
    return !arguments->last[OPTION_REPLAY] ||
           (!arguments->last[OPTION_SCRIPT] && !arguments->last[OPTION_RESUME]) ||
           refuse(error, "--replay plays only the save that is named, so it cannot go with --%s",
                  arguments->last[OPTION_SCRIPT] ? "script" : "resume");
}

/* The save gives way to a first setup and a script. */
static bool take_replay(Plan *plan, const Arguments *arguments, Error *error) {
    const bool waits = arguments->command->bit == WATCH && !arguments->last[OPTION_FOR];
    if (!plan->session.world) {
        return refuse(error, "--replay needs a save: termarium played.save --replay, say");
    }
    plan->session.setup = plan->source; /* with this terminal's preferences */
    if (!replay_make(&plan->replay, &plan->source, &plan->session, waits, error)) {
        error_prefix(error, "cannot replay %s: ", arguments->operand);
        return false;
    }
    script_of_replay(&plan->script, &plan->replay, arguments->operand);
    session_close(&plan->session);
    return true;
}

bool plan_read(Plan *plan, const Arguments *arguments, Error *error) {
    const uint32_t command = arguments->command->bit;
    const char *script = script_name(arguments);
    Duration limit = NO_LIMIT;
    plan->overrides = arguments->overrides;
    spinner_start();
    if (!check_replay(arguments, error) ||
        !source_read(&plan->source, &plan->session, &plan->autosave, arguments, error) ||
        (script && !script_open(&plan->script, script, error)) ||
        (arguments->last[OPTION_REPLAY] && !take_replay(plan, arguments, error))) {
        return false;
    }
    if (!(command & (WATCH | RUN | RECORD))) {
        take_settings_only(plan, arguments);
    }
    if (command == AMBIENT) {
        plan->source.display[DISPLAY_BARE] = true;
        plan->source.display[DISPLAY_SPEED] = 1;
        plan->source.display[DISPLAY_FPS] = MIN(plan->source.display[DISPLAY_FPS], AMBIENT_FPS);
    }
    plan->opening = plan->source;
    if (!script_check(&plan->script, &plan->opening, plan->session.world, &plan->overrides,
                      error)) {
        return false;
    }
    plan->setup = plan->opening;
    overrides_win(&plan->overrides, false, &plan->setup);
    if (!option_time(plan, arguments, OPTION_FOR, &limit, error)) {
        return false;
    }
    plan->resumed = plan->session.world != NULL;
    warn_of_web(plan);
    warn_of_formulas(&plan->setup);
    note_inputs(&plan->script, &plan->source);
    note_inputs(&plan->script, &plan->setup);
    plan->tells_seed = !(command & ON_SCREEN);
    director_start(&plan->director, &plan->script, &plan->overrides, limit,
                   (command & ON_SCREEN) || arguments->last[OPTION_FOR]);
    return (!plan->resumed || resume(plan, error)) &&
           check_files(arguments, &plan->script.files, error);
}

bool plan_check_table(const Plan *plan, const Arguments *arguments, Error *error) {
    const Script *script = &plan->script;
    if (!arguments->last[OPTION_FOR] && !script->input.name) {
        return refuse(error, "'termarium %s' needs to know how long: add --for 60, say",
                      arguments->command->name);
    }
    if (!script->model_change || arguments->last[OPTION_HASH]) {
        return true;
    }
    return refuse(error, "the model changes, and one CSV cannot hold the columns of both") ||
           script_blame(script, script->model_change, error);
}

Session *plan_start(Plan *plan) {
    if (!plan->resumed) {
        if (source_seed(&plan->setup) && plan->tells_seed && !plan->script.loads_first) {
            report("seed %.0f", plan->setup.settings.values[WORLD_SEED]);
        }
        replay_open(plan->script.replay, &plan->session, &plan->setup);
    }
    return &plan->session;
}

void plan_close(Plan *plan) {
    session_close(&plan->session);
    script_close(&plan->script);
    replay_free(&plan->replay);
    spinner_clear();
}
