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
    action->placed = toss(dice);
    action->x = action->placed ? dice_between(dice, 0, 1e6) : 0;
    action->y = action->placed ? dice_unit(dice) * 1e-7 : 0;
}

static void any_area(Dice *dice, Action *action, const Model *model) {
    any_place(dice, action);
    action->radius =
        action->placed && toss(dice) ? dice_between(dice, 0, 99) : model->engine->brush_radius;
}

static void any_removal(Dice *dice, Action *action, const Model *model) {
    any_area(dice, action, model);
    action->species = toss(dice) ? NONE : dice_below(dice, model->species_count);
    action->percent = action->placed || toss(dice);
    action->amount = action->percent ? dice_between(dice, 0, 100) : dice_below(dice, 1000001);
    action->amount = action->placed ? 100 : action->amount;
}

static void any_time(Dice *dice, Action *action, const Model *model) {
    action->time.in_steps = action->type != ACTION_HOLD && toss(dice);
    action->time.amount = action->time.in_steps ? dice_below(dice, 1000000001) : dice_unit(dice);
    action->until.count = action->type == ACTION_RUN ? dice_below(dice, COMPARISONS_MAX + 1) : 0;
    for (uint32_t i = 0; i < action->until.count; i++) {
        Comparison *part = &action->until.parts[i];
        const uint32_t ways = 1 + dice_below(dice, 6);
        *part = (Comparison){.below = ways & 1, .equal = ways & 2, .above = ways & 4};
        part->column = dice_below(dice, model->column_count);
        part->limit = dice_between(dice, -1e3, 1e3);
        part->after_or = i > 0 && toss(dice);
    }
}

static void any_animal(Dice *dice, Action *action, const Model *model) {
    action->off = dice_below(dice, 4) == 0;
    if (!action->off) {
        action->species = toss(dice) ? NONE : dice_below(dice, model->species_count);
        any_place(dice, action);
        action->amount = action->placed || toss(dice) ? 0 : 1 + dice_below(dice, UINT32_MAX);
    }
}

static void any_genome(Dice *dice, Action *action, const SettingTable *genes) {
    action->off = toss(dice);
    for (uint32_t i = 0; !action->off && i < genes->count; i++) {
        action->genome.genes[i] = any_value(dice, &genes->rows[i]);
    }
}

static Action any_action(Dice *dice, ActionType type, const Setup *setup) {
    const Model *model = setup->model;
    Action action = {.type = type, .species = NONE};
    switch (type) {
    case ACTION_SCENARIO:
        action.scenario = &builtin_scenarios[dice_below(dice, 8)];
        break;
    case ACTION_SEED:
        action.amount = any_value(dice, setup_row(setup, WORLD_SEED));
        break;
    case ACTION_SET:
        action.setting = setup_row(setup, dice_below(dice, setup_size(setup)));
        action.value = value_standard(action.setting);
        if (!setting_is_text(action.setting)) {
            action.value.number = action.setting->syntax ? '!' + dice_below(dice, 90)
                                                         : any_value(dice, action.setting);
        }
        break;
    case ACTION_TITLE:
    case ACTION_CAPTION:
    case ACTION_LOAD:
        any_text(dice, action.text, type == ACTION_LOAD);
        break;
    case ACTION_ADD:
        action.species = dice_below(dice, model->species_count);
        action.amount = dice_below(dice, 1000001);
        any_place(dice, &action);
        break;
    case ACTION_FEED:
        any_area(dice, &action, model);
        break;
    case ACTION_REMOVE:
        any_removal(dice, &action, model);
        break;
    case ACTION_PAINT:
        while (!action.placed) {
            any_area(dice, &action, model);
        }
        action.species = dice_below(dice, TERRAINS);
        break;
    case ACTION_INFECT:
        action.amount = dice_below(dice, 1000001);
        any_place(dice, &action);
        break;
    case ACTION_GENOME:
        any_genome(dice, &action, &model->genetics->table);
        break;
    case ACTION_REWIND:
    case ACTION_RUN:
    case ACTION_HOLD:
        any_time(dice, &action, model);
        break;
    case ACTION_ZOOM:
        action.amount = dice_between(dice, 1, ZOOM_MAX);
        any_place(dice, &action);
        break;
    case ACTION_FOLLOW:
    case ACTION_INSPECT:
        any_animal(dice, &action, model);
        break;
    case ACTION_SHOW:
        action.amount = dice_below(dice, model->genetics ? PANEL_NAMES : PANEL_GALLERY);
        break;
    default:
        break;
    }
    return action;
}

static bool is_same(const Action *a, const Action *b) {
    bool same = a->type == b->type && a->species == b->species && a->amount == b->amount &&
                a->percent == b->percent && a->off == b->off && a->placed == b->placed &&
                a->x == b->x && a->y == b->y && (!a->placed || a->radius == b->radius) &&
                a->setting == b->setting && value_equal(a->value, b->value) &&
                a->scenario == b->scenario && a->time.amount == b->time.amount &&
                a->time.in_steps == b->time.in_steps && a->until.count == b->until.count &&
                strcmp(a->text, b->text) == 0;
    for (uint32_t i = 0; i < a->until.count; i++) {
        const Comparison *x = &a->until.parts[i];
        const Comparison *y = &b->until.parts[i];
        same &= x->column == y->column && x->limit == y->limit && x->below == y->below &&
                x->equal == y->equal && x->above == y->above && x->after_or == y->after_or;
    }
    for (size_t i = 0; i < GENES_MAX; i++) {
        same &= a->genome.genes[i] == b->genome.genes[i];
    }
    return same;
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
        for (ActionType type = 0; type < ACTION_SKIP; type++) {
            if (type != (setup->model->genetics ? ACTION_PAINT : ACTION_GENOME)) {
                const Action action = any_action(&dice, type, setup);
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
    assert_offers("ecosystem", "re", "restart\nremove\nrewind\n");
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
