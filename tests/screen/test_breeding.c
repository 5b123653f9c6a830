/* `termarium breed`. */
#include "support/pty.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BREED "breed sphere --seed 7 --fps 120"
#define HISTORY "state/termarium/breeding"

typedef struct {
    char text[1 << 13];
    size_t size;
} Text;

static Text file_at(const char *path) {
    Text contents = {"", 0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    contents.size = fread(contents.text, 1, sizeof contents.text - 1, file);
    fclose(file);
    return contents;
}

static void write_history(const Text *contents) {
    pty_write_file(HISTORY, "");
    FILE *file = fopen(pty_path(HISTORY), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(contents->text, 1, contents->size, file), contents->size);
    assert_int_equal(fclose(file), 0);
}

static void assert_holds(const char *name, const Text *contents) {
    const Text found = file_at(pty_path(name));
    assert_int_equal(found.size, contents->size);
    assert_memory_equal(found.text, contents->text, found.size);
}

/* The three names under the middle row of bodies. */
typedef struct {
    char left[32], parent[32], right[32];
} Names;

static Names names_in(Pty *pty) {
    Names names = {"", "", ""};
    const PtySpot spot = pty_find(pty, "parent: ");
    if (spot.y >= 0) {
        const char *row = pty_row(pty, spot.y);
        sscanf(row, "%*[^A-Z]%31[A-Za-z]%*[^A-Z]%31[A-Za-z]%*[^A-Z]%31[A-Za-z]", names.left,
               names.parent, names.right);
    }
    return names;
}

static Names await_parent(Pty *pty, const char *name, int32_t generation) {
    pty_await(pty, pty_number_after(pty, "generation") == generation &&
                       strcmp(names_in(pty).parent, name) == 0 && *names_in(pty).right);
    return names_in(pty);
}

static void quit(Pty *pty) {
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_termios_restored(pty));
}

static void a_key_or_a_click_chooses_and_backspace_goes_back(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(BREED));
    const Names first = names_in(pty);
    pty_type(pty, PTY_LEFT PTY_ENTER);
    const Names second = await_parent(pty, first.left, 1);
    const PtySpot label = pty_find(pty, second.right);
    pty_click(pty, PTY_LEFT_BUTTON, label.x, label.y - 2);
    await_parent(pty, second.right, 2);
    pty_type(pty, "\177\177\177");
    pty_await_text(pty, "as far back as the line goes");
    await_parent(pty, first.parent, 0);
    pty_await(pty, strcmp(names_in(pty).right, first.right) == 0);
    pty_type(pty, "++++");
    pty_await_text(pty, "mutation ●●●●●●●");
    pty_type(pty, "-------");
    pty_await_text(pty, "mutation ●······");
    quit(pty);
}

static void the_first_brood_has_many_colours(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start("breed --seed 7"));
    const Names names = names_in(pty);
    const char *const row[] = {names.left, names.parent, names.right};
    int32_t colours[COUNT(row)];
    for (size_t i = 0; i < COUNT(row); i++) {
        const PtySpot spot = pty_find(pty, row[i]);
        colours[i] = pty_cell(pty, spot.x, spot.y).colour;
    }
    assert_true(colours[0] != colours[1] && colours[1] != colours[2] && colours[0] != colours[2]);
}

static void a_mating_is_saved_and_resumed(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(BREED));
    const Names first = names_in(pty);
    char words[64];
    print_to(words, sizeof words, "Choose a mate for %s", first.left);
    pty_type(pty, PTY_LEFT "m");
    pty_await_text(pty, words);
    pty_type(pty, PTY_RIGHT PTY_RIGHT PTY_ENTER);
    pty_await(pty, pty_shows(pty, "a parent: ") && pty_shows(pty, "q quit"));
    const Names mated = await_parent(pty, first.right, 1);
    pty_hang_up(pty);
    pty_await_exit(pty);

    pty = pty_await_frame(pty_start("breed --resume"));
    assert_string_equal(await_parent(pty, first.right, 1).left, mated.left);
    assert_true(pty_shows(pty, "a parent: ") && pty_shows(pty, "seed 7"));
    pty_type(pty, "\177");
    await_parent(pty, first.parent, 0);
}

/* The sphere has no lobes. Twelve have the world to themselves, so the first id is theirs. */
static void the_chosen_is_exported_and_released(void **state UNUSED) {
    Pty *pty = pty_await_frame(pty_start(BREED, .width = 100, .height = 30));
    char name[64];
    print_to(name, sizeof name, "%s.ini", names_in(pty).parent);
    pty_type(pty, "e");
    pty_await_text(pty, name);
    assert_non_null(strstr(file_at(pty_path(name)).text, "[lajfi_1]\nm1 = 0 "));
    memcpy(strchr(name, '.'), ".stl", sizeof ".stl");
    assert_int_equal(access(pty_path(name), R_OK), 0);
    pty_type(pty, "w");
    pty_await(pty, pty_highlights(pty, "chosen genome"));
    pty_type(pty, " :rewind 1h" PTY_ENTER ":inspect 1" PTY_ENTER "G");
    pty_await(pty, pty_shows(pty, " Portrait ") && pty_number_after(pty, "m1 ") == 0);
}

static void the_sample_resumes_and_a_new_line_moves_it_aside(void **state UNUSED) {
    const Text sample = file_at("tests/samples/breeding-2.save");
    write_history(&sample);
    Pty *pty = pty_await_frame(pty_start("breed --resume"));
    await_parent(pty, "Kidu", 2);
    assert_true(pty_shows(pty, "seed 7 · mutation ●●●●●··") && pty_shows(pty, "a parent: "));
    quit(pty);
    pty = pty_await_frame(pty_start(BREED));
    pty_type(pty, PTY_UP PTY_ENTER);
    pty_await_text(pty, "generation 1");
    assert_holds(HISTORY "-1", &sample);
}

static void only_the_nine_latest_old_lines_are_kept(void **state UNUSED) {
    char name[64];
    pty_write_file(HISTORY, "0");
    for (int32_t age = 1; age <= 9; age++) {
        print_to(name, sizeof name, HISTORY "-%d", age);
        pty_write_file(name, strrchr(name, '-') + 1);
    }
    Pty *pty = pty_await_frame(pty_start(BREED));
    pty_type(pty, PTY_UP PTY_ENTER PTY_UP PTY_ENTER);
    pty_await_text(pty, "generation 2");
    for (int32_t age = 1; age <= 9; age++) {
        print_to(name, sizeof name, HISTORY "-%d", age);
        assert_holds(name, &(Text){{(char)('0' + age - 1)}, 1});
    }
    assert_int_not_equal(access(pty_path(HISTORY "-10"), F_OK), 0);
}

static void assert_refused(const char *arguments, const char *words) {
    Pty *pty = pty_start(arguments, .width = 200);
    assert_int_equal(pty_await_exit(pty), 2);
    pty_await_text(pty, words);
}

/* One has a changed bit, one is cut short, one is empty, and one is a sound save of a world. */
static void a_damaged_history_is_refused_and_left_in_place(void **state UNUSED) {
    assert_refused("breed --resume", "no breeding yet");
    assert_int_equal(pty_await_exit(pty_start("run bounce --for 0 --save a.save")), 0);
    const Text sample = file_at("tests/samples/breeding-2.save");
    Text cases[] = {sample, sample, {"", 0}, file_at(pty_path("a.save"))};
    cases[0].text[200] ^= 1;
    cases[1].size -= 9;
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_history(&cases[i]);
        assert_refused("breed --resume", HISTORY ": ");
        assert_holds(HISTORY, &cases[i]);
    }
    assert_refused("breed --resume sphere", "takes no GENOME");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pty_test(a_key_or_a_click_chooses_and_backspace_goes_back),
        pty_test(the_first_brood_has_many_colours),
        pty_test(a_mating_is_saved_and_resumed),
        pty_test(the_chosen_is_exported_and_released),
        pty_test(the_sample_resumes_and_a_new_line_moves_it_aside),
        pty_test(only_the_nine_latest_old_lines_are_kept),
        pty_test(a_damaged_history_is_refused_and_left_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
