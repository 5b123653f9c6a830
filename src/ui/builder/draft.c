#include "draft.h"

#include <string.h>
#include <strings.h>

const ReadyRule ready_rules[READY_RULES] = {
    {"avoid water",
     "Brings a layer, damp, which spreads from any water.",
     "@",
     "rule avoid_water = go away from damp by 2",
     "damp",
     "damp.max",
     {"declare damp like layer spread=4 fade=1 colour=blue",
      "write damp rule wet = if on(water) then damp = 1"}},
    {"leave a scent",
     "Brings a layer, scent, which spreads and fades.",
     "@",
     "rule leave_scent = scent += dt",
     "scent",
     "scent.max",
     {"declare scent like layer spread=0.5 fade=0.2"}},
    {"harvest each year",
     "Brings years of 60 seconds, if there are none.",
     "world",
     "rule harvest_@ = if every(1 year) then remove @ 20%",
     "year",
     "season.length",
     {"set season.length 60"}},
    {"inherit a trait",
     "Brings a variable, shy, and a rule: the shy keep away from their kind.",
     "@",
     "inherit shy = clamp(parent.shy + normal(0.05), 0, 1)",
     "shy",
     "@.shy",
     {"write @ own shy = random()", "write @ rule shun = go away from @ within 30 by shy"}},
    [READY_MEASURE] = {"a measure",
                       "A number that is charted as the world runs.",
                       "world",
                       "measure hungry_@ = share(@ where hungry)",
                       NULL,
                       NULL,
                       {NULL}},
    {"a slider",
     "A number in the settings panel, for formulas to use.",
     "world",
     "slider effort = 0.5, 0 to 1",
     NULL,
     NULL,
     {NULL}},
};

enum { DRAFT_LINES_MAX = COUNT(ready_rules[0].needs) + 1 };

typedef struct {
    ActionText lines[DRAFT_LINES_MAX];
    uint32_t count;
} DraftScript;

DraftText ready_text(const char *pattern, const char *species) {
    DraftText result = {""};
    while (*pattern) {
        const size_t plain = strcspn(pattern, "@");
        append_to(result.text, sizeof result.text, "%.*s%s", (int)plain, pattern,
                  pattern[plain] ? species : "");
        pattern += plain + (pattern[plain] != '\0');
    }
    return result;
}

DraftText declared_text(const Setup *setup, uint32_t statement) {
    const Statement *declared = &setup->model->declaration.statements[statement];
    const uint32_t index = setup->model->stated[statement].setting;
    DraftText result;
    print_to(result.text, sizeof result.text, "%s %s = %s", statement_words[declared->type],
             declared->name, value_text(setup_row(setup, index), setup_value(setup, index)).text);
    if (declared->type == STATEMENT_SLIDER && declared->low < declared->high) {
        append_to(result.text, sizeof result.text, ", %s to %s", number_text(declared->low).text,
                  number_text(declared->high).text);
    }
    return result;
}

const char *draft_section(const Draft *draft, const char *text) {
    static const char measure[] = "measure ";
    return strncasecmp(text + strspn(text, " "), measure, strlen(measure)) == 0 ? "world"
                                                                                : draft->section;
}

static bool is_wanting(const Draft *draft, const char *text, const Setup *setup) {
    const ReadyRule *ready = draft->ready;
    if (!ready || !ready->cue || !strstr(text, ready->cue)) {
        return false;
    }
    const uint32_t index =
        settings_find(&setup->model->settings, ready_text(ready->lacking, draft->species).text);
    return index == NONE || (index == setup->model->year && setup_year(setup) == 0);
}

static DraftScript script_of(const Draft *draft, const char *text, const Setup *setup) {
    DraftScript script = {0};
    const bool wanting = is_wanting(draft, text, setup);
    for (; wanting && script.count < DRAFT_LINES_MAX - 1 && draft->ready->needs[script.count];
         script.count++) {
        print_to(script.lines[script.count].text, ACTION_TEXT, "%s",
                 ready_text(draft->ready->needs[script.count], draft->species).text);
    }
    print_to(script.lines[script.count++].text, ACTION_TEXT, "write %s %s",
             draft_section(draft, text), text);
    return script;
}

bool draft_check(const Draft *draft, const char *text, const Setup *setup, Error *error) {
    const DraftScript script = script_of(draft, text, setup);
    Setup trial = *setup;
    for (uint32_t i = 0; i < script.count; i++) {
        Action action;
        if (!action_parse(&action, script.lines[i].text, &trial, NULL, error) ||
            !action_change_setup(&action, &trial, error)) {
            return false;
        }
    }
    return setup_check(&trial, error);
}

static bool obey(Scene *scene, const char *line, Error *error) {
    Action action;
    return action_parse(&action, line, &scene->session->setup, NULL, error) &&
           scene_try(scene, &action, error);
}

bool draft_apply(const Draft *draft, const char *text, Scene *scene, Error *error) {
    const DraftScript script = script_of(draft, text, &scene->session->setup);
    bool done = draft_check(draft, text, &scene->session->setup, error);
    for (uint32_t i = 0; done && i < script.count; i++) {
        done = obey(scene, script.lines[i].text, error);
    }
    return done;
}

bool declared_erase(Scene *scene, uint32_t statement, Error *error) {
    const Statement *declared = &scene->session->setup.model->declaration.statements[statement];
    char line[ACTION_TEXT];
    print_to(line, sizeof line, "erase %s %s", declared->section,
             statement_setting(declared).text + strlen(declared->section) + 1);
    return obey(scene, line, error);
}
