/* The builder's line for rules. */
#include "support/app.h"
#include "support/pty.h"
#include "ui/builder/rule_line.h"

#include <stdlib.h>
#include <string.h>

static RuleLine line;

static void open_line(const char *section) {
    rule_line_open(&line, open_stage("ecosystem", 1, "", (AppOptions){0}), section);
}

static void hit(uint32_t key) {
    rule_line_handle(&line, &stage.app->scene, (Gesture){.key = key});
}

static void send_text(const char *text, bool pasted) {
    for (; *text; text++) {
        const uint32_t key = *text == '\r'   ? PRESS_ENTER
                             : *text == '\t' ? PRESS_TAB
                                             : (uint8_t)*text;
        rule_line_handle(&line, &stage.app->scene, (Gesture){.key = key, .pasted = pasted});
    }
}

static void type(const char *text) {
    send_text(text, false);
}

static bool shows(const char *wanted) {
    Canvas canvas = {0};
    Buffer text = {0};
    canvas_resize(&canvas, 44, 14);
    canvas_begin(&canvas, (Look){0});
    rule_line_draw(&line, &stage.app->scene, &canvas, (Rect){0, 0, 44, 14});
    for (int32_t i = 0; i < 44 * 14; i++) {
        buffer_add(&text, i % 44 == 0 ? "\n" : "");
        canvas_add_text(&canvas, &canvas.cells[i], &text);
    }
    const bool found = strstr(text.bytes, wanted);
    free(text.bytes);
    canvas_free(&canvas);
    return found;
}

static const Model *model(void) {
    return stage.session.world->model;
}

static double column(const char *name) {
    const uint32_t index = model_find_column(model(), name);
    assert_int_not_equal(index, NONE);
    return model()->columns[index].measure(stage.session.world, &model()->columns[index]);
}

static void run_for(int32_t seconds) {
    for (int32_t i = 0; i < 30 * seconds; i++) {
        session_step(&stage.session);
    }
}

static void tab_completes_and_forms_are_shown(void **state) {
    (void)state;
    open_line("prey");
    type("ru\tspin = if cha");
    assert_true(shows("chance(RATE)"));
    assert_false(shows("^"));
    type("\t0.");
    assert_true(shows("Holds RATE times a second"));
    type("5) and pred\t > 2 then tu\tflee_sp\t");
    assert_string_equal(line.editor.text,
                        "rule spin = if chance(0.5) and predator > 2 then turn flee_speed");
    type("\r");
    assert_true(shows("▸ rule spin = if chance(0.5)"));
    close_stage();
}

static void a_mistake_is_marked_and_stays_to_be_mended(void **state) {
    (void)state;
    open_line("prey");
    type("measure m = 1 + qqq * 2");
    assert_true(shows("\n                ^^^ "));
    assert_true(shows("unknown name 'qqq'"));
    type("\r");
    assert_int_equal(model()->declaration.statement_count, 0);
    for (int32_t i = 0; i < 3; i++) {
        hit(PRESS_DELETE);
    }
    type("4\r");
    assert_true(column("m") == 9);
    close_stage();
}

static void a_paste_applies_nothing(void **state) {
    (void)state;
    open_line("world");
    send_text("\rslider\ta = 1\r", true);
    assert_string_equal(line.editor.text, "slider a = 1 ");
    assert_int_equal(model()->declaration.statement_count, 0);
    close_stage();
}

static void a_declaration_is_changed_and_erased_unless_in_use(void **state) {
    (void)state;
    open_line("world");
    type("slider a = 2, 0 to 5\rmeasure b = a * 3\r\r");
    assert_string_equal(line.editor.text, "slider a = 2, 0 to 5");
    hit(PRESS_ESCAPE);
    hit(PRESS_DELETE);
    assert_int_equal(model()->declaration.statement_count, 2);
    hit(PRESS_DOWN);
    type("\r + 1\r");
    assert_true(column("b") == 7);
    hit(PRESS_DOWN);
    hit(PRESS_DELETE);
    hit(PRESS_UP);
    hit(PRESS_DELETE);
    assert_int_equal(model()->declaration.statement_count, 0);
    hit(PRESS_ESCAPE);
    assert_false(rule_line_is_open(&line));
    close_stage();
}

static void each_ready_rule_works_as_it_is(void **state) {
    (void)state;
    static const struct {
        const char *column; /* that is above 0 after so many seconds */
        int32_t seconds;
    } effects[READY_RULES] = {{"prey_avoid_water", 1}, {"scent", 1},       {"harvest_prey", 61},
                              {"prey_shy", 1},         {"hungry_prey", 1}, {NULL, 0}};
    for (int32_t i = 0; i < READY_RULES; i++) {
        open_line("prey");
        for (int32_t down = 0; down < i; down++) {
            hit(PRESS_DOWN);
        }
        type("\r\r");
        assert_string_equal(line.mistake.text, "");
        assert_true(model()->declaration.statement_count > 0);
        run_for(effects[i].seconds);
        assert_true(!effects[i].column || column(effects[i].column) > 0);
        close_stage();
    }
}

static void the_builder_opens_it_and_a_click_picks(void **state) {
    (void)state;
    Pty *pty = pty_await_frame(pty_start("ecosystem --paused --seed 1"));
    pty_type(pty, "bm");
    pty_await_text(pty, "+ leave a scent");
    pty_type(pty, "\33[<0;45;7M\33[<0;45;7m");
    pty_await_text(pty, "rule leave_scent = scent += dt");
    pty_type(pty, "\r");
    pty_await_text(pty, "prey: rule leave_scent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_completes_and_forms_are_shown),
        cmocka_unit_test(a_mistake_is_marked_and_stays_to_be_mended),
        cmocka_unit_test(a_paste_applies_nothing),
        cmocka_unit_test(a_declaration_is_changed_and_erased_unless_in_use),
        cmocka_unit_test(each_ready_rule_works_as_it_is),
        pty_test(the_builder_opens_it_and_a_click_picks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
