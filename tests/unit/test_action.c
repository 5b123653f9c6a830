/* Actions to text and back, the spellings that people use, and completion. */
#include "play/script/action.h"
#include "play/setup/scenario.h"
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

static Setup setup_of(const char *scenario) {
    Setup setup;
    scenario_open(&setup, builtin_find(builtin_scenarios, scenario));
    return setup;
}

static Action parsed(const char *line, const Setup *setup) {
    Action action;
    Error error;
    if (!action_parse(&action, line, setup, "", &error)) {
        fail_msg("'%s' is refused: %s", line, error.text);
    }
    return action;
}

static bool toss(Dice *dice) {
    return dice_below(dice, 2);
}

static double any_value(Dice *dice, const Setting *row) {
    const double end = toss(dice) ? row->min : row->max;
    const double value = dice_below(dice, 4) ? dice_between(dice, row->min, row->max) : end;
    return row->type == SETTING_REAL ? value : floor(value);
}

static void any_text(Dice *dice, char *text, uint32_t least) {
    static const char *const pieces[] = {" ",  "\t", "#", "##", "\"", "'",    "\\", "(",
                                         "%s", ";",  "=", "a",  "at", "群れ", "é",  "1,2"};
    for (uint32_t count = least + dice_below(dice, 7); count > 0; count--) {
        append_to(text, ACTION_TEXT, "%s", pieces[dice_below(dice, COUNT(pieces))]);
    }
}

static void any_place(Dice *dice, Action *action) {
    action->at.placed = toss(dice);
    action->at.x = action->at.placed ? dice_between(dice, 0, 1e6) : 0;
    action->at.y = action->at.placed ? dice_unit(dice) * 1e-7 : 0;
}

static void any_area(Dice *dice, Action *action, const Model *model) {
    any_place(dice, action);
    action->at.radius =
        action->at.placed && toss(dice) ? dice_between(dice, 0, 99) : model->engine->brush_radius;
}

static void any_removal(Dice *dice, Action *action, const Model *model) {
    Removal *removal = &action->remove;
    if (toss(dice)) {
        any_area(dice, action, model);
    }
    removal->species = toss(dice) ? NONE : dice_below(dice, model->species_count);
    removal->by_share = action->at.placed || toss(dice);
    removal->percent = removal->by_share && !action->at.placed ? dice_between(dice, 0, 100) : 100;
    removal->count = removal->by_share ? 0 : dice_below(dice, 1000001);
}

static void any_time(Dice *dice, Duration *time) {
    time->in_steps = toss(dice);
    time->amount = time->in_steps ? dice_below(dice, 1000000001) : dice_unit(dice);
}

static void any_condition(Dice *dice, Condition *until, const Model *model) {
    until->count = dice_below(dice, COMPARISONS_MAX + 1);
    for (uint32_t i = 0; i < until->count; i++) {
        Comparison *part = &until->parts[i];
        const uint32_t ways = 1 + dice_below(dice, 6);
        part->below = ways & 1;
        part->equal = ways & 2;
        part->above = ways & 4;
        part->column = dice_below(dice, model->column_count);
        part->limit = dice_between(dice, -1e3, 1e3);
        part->after_or = i > 0 && toss(dice);
    }
}

static void any_target(Dice *dice, Action *action, const Model *model) {
    Target *target = &action->target;
    target->species = NONE;
    if (dice_below(dice, 4) == 0) {
        target->by = toss(dice) ? TARGET_OFF : TARGET_HUNTER;
        if (target->by == TARGET_HUNTER && toss(dice)) {
            target->species = dice_below(dice, model->species_count);
        }
        return;
    }
    target->species = toss(dice) ? NONE : dice_below(dice, model->species_count);
    any_place(dice, action);
    target->id = action->at.placed || toss(dice) ? 0 : 1 + dice_below(dice, UINT32_MAX);
    target->by = target->id ? TARGET_ID : TARGET_NEAREST;
}

static void any_genome(Dice *dice, Action *action, const SettingTable *genes) {
    action->genome.random = toss(dice);
    for (uint32_t i = 0; !action->genome.random && i < genes->count; i++) {
        action->genome.chosen.genes[i] = any_value(dice, &genes->rows[i]);
    }
}

static void any_setting(Dice *dice, Action *action, const Setup *setup) {
    const Setting *row = setup_row(setup, dice_below(dice, setup_size(setup)));
    action->set.setting = row;
    action->set.value = value_standard(row);
    if (!setting_is_text(row)) {
        action->set.value.number = row->syntax ? '!' + dice_below(dice, 90) : any_value(dice, row);
    }
}

/* Fills in a zeroed action. False for a short form, which reads back as another type. */
static bool any_arguments(Dice *dice, Action *action, const Setup *setup) {
    const Model *model = setup->model;
    switch (action->type) {
    case ACTION_SCENARIO:
        action->scenario = &builtin_scenarios[dice_below(dice, 8)];
        return true;
    case ACTION_SEED:
        action->seed = (uint64_t)any_value(dice, setup_row(setup, WORLD_SEED));
        return true;
    case ACTION_RESTART:
        action->keeps_painting = toss(dice);
        return true;
    case ACTION_SET:
        any_setting(dice, action, setup);
        return true;
    case ACTION_TITLE:
        any_text(dice, action->title.text, 0);
        return true;
    case ACTION_CAPTION:
        any_text(dice, action->caption.text, 0);
        return true;
    case ACTION_LOAD:
        any_text(dice, action->path.text, 1);
        return true;
    case ACTION_ADD:
        action->add.species = dice_below(dice, model->species_count);
        action->add.count = dice_below(dice, 1000001);
        any_place(dice, action);
        return true;
    case ACTION_FEED:
        action->food = NONE;
        any_area(dice, action, model);
        return true;
    case ACTION_REMOVE:
        any_removal(dice, action, model);
        return true;
    case ACTION_PAINT:
        while (!action->at.placed) {
            any_area(dice, action, model);
        }
        action->coating.terrain = (TerrainType)dice_below(dice, TERRAINS);
        return true;
    case ACTION_INFECT:
        action->cases = dice_below(dice, 1000001);
        any_place(dice, action);
        return true;
    case ACTION_GENOME:
        any_genome(dice, action, &model->genetics->table);
        return true;
    case ACTION_REWIND:
        any_time(dice, &action->rewind);
        return true;
    case ACTION_RUN:
        any_time(dice, &action->run.time);
        any_condition(dice, &action->run.until, model);
        action->run.off_camera = toss(dice);
        return true;
    case ACTION_HOLD:
        action->hold_seconds = dice_unit(dice);
        return true;
    case ACTION_ZOOM:
        action->zoom.factor = dice_between(dice, 1, ZOOM_MAX);
        action->zoom.seconds = toss(dice) ? dice_unit(dice) : 0;
        any_place(dice, action);
        return true;
    case ACTION_FOLLOW:
    case ACTION_INSPECT:
        any_target(dice, action, model);
        return true;
    case ACTION_SHOW:
        action->panel = (PanelName)dice_below(dice, model->genetics ? PANEL_NAMES : PANEL_GALLERY);
        return true;
    default:
        return action->type == ACTION_QUIT || action->type == ACTION_WAIT;
    }
}

/* Both began as zeros, so their unions can be compared byte for byte. */
static bool is_same(const Action *a, const Action *b) {
    const size_t start = offsetof(Action, seed);
    if (a->type == ACTION_SET && b->type == ACTION_SET) {
        return a->set.setting == b->set.setting && value_equal(a->set.value, b->set.value);
    }
    return a->type == b->type && a->at.placed == b->at.placed && a->at.x == b->at.x &&
           a->at.y == b->at.y && (!a->at.placed || a->at.radius == b->at.radius) &&
           memcmp((const char *)a + start, (const char *)b + start, sizeof *a - start) == 0;
}

/* By way of a file's line, which is trimmed. */
static void assert_reads_back(const Action *action, const Setup *setup) {
    const ActionLine line = action_format(action, setup->model);
    const Input file = {.name = "", .bytes = (const uint8_t *)line.text, .size = strlen(line.text)};
    Lines lines = {.input = &file};
    Error error;
    const char *text = lines_next(&lines, &error);
    assert_non_null(text);
    const Action again = parsed(text, setup);
    if (!is_same(&again, action)) {
        fail_msg("'%s' reads back as '%s'", line.text, action_format(&again, setup->model).text);
    }
}

static void every_action_reads_back_exactly(void **state) {
    (void)state;
    const Setup setups[] = {setup_of("ecosystem"), setup_of("lajfi")};
    Dice dice = {.key = 1};
    for (uint32_t round = 0; round < 1000; round++) {
        const Setup *setup = &setups[round % 2];
        for (ActionType type = 0; type < ACTION_TYPES; type++) {
            Action action;
            memset(&action, 0, sizeof action);
            action.type = type;
            if (type != (setup->model->genetics ? ACTION_PAINT : ACTION_GENOME) &&
                any_arguments(&dice, &action, setup)) {
                assert_reads_back(&action, setup);
            }
        }
    }
}

static void other_spellings_mean_the_same(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"ADD Predator 5 AT 480,240", "add predator 5 at 480,240"},
        {"\tadd  5   predators at (480, 240) # five", "add predator 5 at 480,240"},
        {"add prey at 4.80e2 240", "add prey 1 at 480,240"},
        {"remove 50 % prey", "remove prey 50%"},
        {"remove all prey", "remove prey 100%"},
        {"remove predator all", "remove predators 100%"},
        {"remove all", "remove all 100%"},
        {"remove prey 3#three", "remove prey 3"},
        {"set Prey.Speed = 50", "set prey.speed 50"},
        {"set world.edges=\"WALLS\"", "set world.edges walls"},
        {"scenario 'Scarce-Food'", "scenario scarce-food"},
        {"run 1.5 minutes", "run 90s"},
        {"run 20", "run 20s"},
        {"run 10M until PREDATORS<5", "run 600s until predators < 5"},
        {"run 9 steps until prey==0", "run 9steps until prey = 0"},
        {"run 1 until food != 2", "run 1s until food != 2"},
        {"skip 1 until prey<5 OR food>2 And prey=9",
         "skip 1s until prey < 5 or food > 2 and prey = 9"},
        {"speed 8x", "speed 8"},
        {"speed 0.5 ×", "speed 0.5"},
        {"set display.chart phase", "chart phase"},
        {"zoom 3X at 1,2", "zoom 3 at 1,2"},
        {"trails", "trails on"},
        {"follow none", "follow off"},
        {"caption  Lab #3, it's \"fine\"  # not shown", "caption Lab #3, it's \"fine\""},
        {"caption \"Quoted\" # not shown", "caption Quoted"},
        {"caption \"Eat\" or \"flee\"", "caption \"Eat\" or \"flee\""},
        {"caption '\"a\" # b'", "caption \"\"\"a\"\" # b\""},
        {"title “Pond #2” # not shown", "title Pond #2"},
        {"add “prey” 2", "add prey 2"},
        {"caption # cleared", "caption"},
        {"load \"my run.save\"", "load my run.save"},
        {"load #3.save", "load #3.save"},
    };
    const Setup setup = setup_of("ecosystem");
    for (size_t i = 0; i < COUNT(pairs); i++) {
        const Action action = parsed(pairs[i][0], &setup);
        assert_string_equal(action_format(&action, setup.model).text, pairs[i][1]);
    }
}

static void assert_offers(const char *scenario, const char *line, const char *expected) {
    const Setup setup = setup_of(scenario);
    Buffer offers = {0};
    buffer_add(&offers, "");
    action_complete(line, &setup, &offers);
    assert_string_equal(offers.bytes, expected);
    free(offers.bytes);
}

static void completion_offers_what_could_stand_there(void **state) {
    (void)state;
    assert_offers("ecosystem", "re", "restart\nrename\nremove\nrewind\n");
    assert_offers("ecosystem", "ADD PRE", "prey\npredator\n");
    assert_offers("lajfi", "add ", "creature\n");
    assert_offers("ecosystem", "add prey 5 ", "at\n");
    assert_offers("ecosystem", "add prey 5", "");
    assert_offers("ecosystem", "set prey.fe", "prey.fear_radius\nprey.fear\n");
    assert_offers("ecosystem", "set world.edges w", "wrap\nwalls\n");
    assert_offers("ecosystem", "run 5s u", "until\n");
    assert_offers("ecosystem", "run 5s until prey < 5 ", "and\nor\n");
    assert_offers("lajfi", "run 5s until mean",
                  "mean_speed\nmean_aggression\nmean_spikes\nmean_reach\nmean_bulk\n");
    assert_offers("lajfi", "genome star", "starfish\n");
    assert_offers("ecosystem", "scenario laj", "lajfi\nlajfi-costs\n");
    assert_offers("ecosystem", "caption re", "");
    assert_offers("ecosystem", "nonsense ", "");
}

static void completion_offers_files_whose_names_are_text(void **state) {
    (void)state;
    scratch_write("lab.save", "");
    scratch_write("labs/1.save", "");
    scratch_write("lab\33[2J", "");
    const char *start = scratch_path("lab");
    assert_offers("ecosystem", scratch_print("load %s", start),
                  scratch_print("%s.save\n%ss/\n", start, start));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_reads_back_exactly),
        cmocka_unit_test(other_spellings_mean_the_same),
        cmocka_unit_test(completion_offers_what_could_stand_there),
        scratch_test(completion_offers_files_whose_names_are_text),
    };
    return cmocka_run_group_tests_name("actions", tests, NULL, NULL);
}
