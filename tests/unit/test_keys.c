/* Bytes from the terminal, and what is heard in them. */
#include "term/keys.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { TRANSCRIPT = 256 };

/* In `bytes`, a | is a pause that lasts until the decoder's deadline. */
typedef struct {
    const char *bytes, *heard;
} Case;

static void transcribe(void *context, TerminalEvent heard) {
    static const char *const types[] = {"",       "interrupt", "suspend", "redraw",
                                        "status", "position",  "light"};
    static const char *const presses[] = {
        "up",    "down",  "left",  "right",    "page-up",     "page-down", "home",
        "end",   "enter", "tab",   "back-tab", "escape",      "backspace", "delete",
        "erase", "other", "click", "drag",     "other-click", "wheel-up",  "wheel-down"};
    char *text = context;
    const Gesture gesture = heard.gesture;
    append_to(text, TRANSCRIPT, "%s%s%s", *text ? " " : "", gesture.pasted ? "+" : "",
              types[heard.type]);
    if (gesture.key >= PRESS_UP) {
        append_to(text, TRANSCRIPT, "%s", presses[gesture.key - PRESS_UP]);
    } else if (gesture.key) {
        append_to(text, TRANSCRIPT, gesture.key > ' ' && gesture.key < 0x7f ? "%c" : "U+%X",
                  gesture.key);
    }
    if (gesture_is_mouse(gesture) || heard.type == EVENT_POSITION) {
        append_to(text, TRANSCRIPT, "@%d,%d", gesture.x, gesture.y);
    }
}

static void check_in_reads_of(size_t most, const char *type, Case each) {
    char heard[TRANSCRIPT] = "";
    Keys *keys = keys_open(type, transcribe, heard);
    double now = 100;
    const char *end = each.bytes + strlen(each.bytes);
    for (const char *rest = each.bytes; rest < end;) {
        const size_t size = MIN(strcspn(rest, "|"), most);
        if (size > 0) {
            keys_feed(keys, rest, size, now);
        } else {
            now = keys_deadline(keys);
            assert_true(isfinite(now));
            keys_expire(keys);
        }
        rest += MAX(size, 1);
    }
    assert_string_equal(heard, each.heard);
    assert_true(isinf(keys_deadline(keys)));
    keys_close(keys);
}

/* Neither the terminal nor the way that reads split the bytes makes a difference. */
static void check(const Case *cases, size_t count) {
    static const char *const types[] = {"xterm-256color", "tmux-256color", "linux", "vt100",
                                        "unheard-of"};
    for (size_t i = 0; i < count * COUNT(types); i++) {
        check_in_reads_of(SIZE_MAX, types[i / count], cases[i % count]);
        check_in_reads_of(1, types[i / count], cases[i % count]);
    }
}

static void keys_in_their_several_forms(void **state) {
    (void)state;
    static const Case cases[] = {
        {"aZ? éｑ", "a Z ? U+20 U+E9 U+FF51"},
        {"\33[A\33[B\33OC\33OD", "up down right left"},
        {"\33[H\33[1~\1\33[F\33[4~\5", "home home home end end end"},
        {"\33[5~\33[6~\33[3~", "page-up page-down delete"},
        {"\r\n\t\33[Z", "enter enter tab back-tab"},
        {"\b\177\25", "backspace backspace erase"},
        {"\3\32\f", "interrupt suspend redraw"},
        {"\33OP\33OR\33[15~\33[24;2~", "other other other other"}, /* F1, F3, F5, Shift-F12 */
        {"\33[2~\33[29~\2", "other other other"},                  /* Insert, Menu, Ctrl-B */
        {"\33|", "escape"},
        {"\33\33|", "escape escape"},
        {"\33q", "escape q"},
        {"\33|q", "escape q"},
        {"\33\33[A", "escape up"},
    };
    check(cases, COUNT(cases));
}

static void mouse_reports(void **state) {
    (void)state;
    static const Case cases[] = {
        {"\33[<0;1;1M\33[<32;2;1M\33[<0;2;1m", "click@0,0 drag@1,0"},
        {"\33[<0;400;120M", "click@399,119"},
        {"\33[<2;5;6M\33[<34;5;7M\33[<1;5;6M", "other-click@4,5 other"},
        {"\33[<64;5;6M\33[<65;5;6M", "wheel-up@4,5 wheel-down@4,5"},
        {"\33[<66;5;6M\33[<67;5;6M\33[<128;5;6M", ""},
        {"\33[M %&", "click@4,5"},
    };
    check(cases, COUNT(cases));
}

static void answers_to_queries(void **state) {
    (void)state;
    static const Case cases[] = {
        {"a\33[0nb", "a status b"},
        {"\33[2;1R\33[2;2R\33[2;3R", "position@0,1 position@1,1 position@2,1"},
        {"\33[1;3R", ""}, /* from a terminal of one row, or Alt-F3 */
        {"\33]11;rgb:ffff/ffff/ffff\33\\a", "light a"},
        {"\33]11;rgb:fdfd/f6f6/e3e3\7a", "light a"},
        {"\33]11;rgb:ff/ff/ff\7", "light"},
        {"\33]11;rgba:ffff/ffff/ffff/cccc\7", "light"},
        {"\33]11;rgb:0000/2b2b/3636\33\\a", "a"},
        {"\33]11;rgb:ff\7\33]11;?\7", ""},
    };
    check(cases, COUNT(cases));
}

static void pasted_text_is_only_text(void **state) {
    (void)state;
    static const Case cases[] = {
        {"\33[200~q1\33[201~q", "+q +1 q"},
        {"\33[200~\3\32\r\t\33[A\33[<0;1;1M\33[201~", ""},
        {"\33[200~a\33[0nb\33[201~", "+a status +b"},
        {"\33[200~a\33\33[201~q", "+a q"},
        {"\33[200~a|q", "+a q"},
    };
    check(cases, COUNT(cases));
}

static void broken_and_unknown_sequences_are_no_keys(void **state) {
    (void)state;
    static const Case cases[] = {
        {"\33[<0;12;3|a", "a"},  {"\33[<0;12;\33[A", "up"},
        {"\33]0;quit|a", "a"},   {"\33P1$r0q\33\\a", "a"},
        {"\33[?62;4c\33[I", ""}, {"\33[1;2;3;4;5;6;7;8;9;1;2;3;4;5;6;7;8;9;1;2x", ""},
        {"\xff\xfez", "z"},      {"\xe2\x96|a", "a"},
    };
    check(cases, COUNT(cases));
}

static void a_late_bracket_rejoins_its_escape_unless_it_comes_alone(void **state) {
    (void)state;
    check_in_reads_of(SIZE_MAX, "xterm", (Case){"\33|[0n", "escape status"});
    check_in_reads_of(1, "xterm", (Case){"\33|[q", "escape [ q"});
}

static void an_endless_sequence_does_not_deafen_it(void **state) {
    (void)state;
    char bytes[1000] = "\33[";
    memset(bytes + 2, ';', sizeof bytes - 2);
    char heard[TRANSCRIPT] = "";
    Keys *keys = keys_open("xterm", transcribe, heard);
    keys_feed(keys, bytes, sizeof bytes, 100);
    *heard = '\0';
    keys_feed(keys, "q", 1, 100);
    assert_string_equal(heard, "q");
    keys_close(keys);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_in_their_several_forms),
        cmocka_unit_test(mouse_reports),
        cmocka_unit_test(answers_to_queries),
        cmocka_unit_test(pasted_text_is_only_text),
        cmocka_unit_test(broken_and_unknown_sequences_are_no_keys),
        cmocka_unit_test(a_late_bracket_rejoins_its_escape_unless_it_comes_alone),
        cmocka_unit_test(an_endless_sequence_does_not_deafen_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
