/* Where the files lie that a file names. */
#include "formats/paths.h"
#include "support/scratch.h"

static void a_device_has_no_folder_of_its_own(void **state UNUSED) {
    static const char *const cases[][2] = {
        {"talk/a.script", "talk/"}, {"/dev/shm/a.script", "/dev/shm/"}, {"/dev/stdin", ""},
        {"/dev/fd/63", ""},         {"/proc/self/fd/11", ""},           {"/dev/null", ""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char folder[PATH_TEXT];
        path_folder(cases[i][0], folder);
        assert_string_equal(folder, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_device_has_no_folder_of_its_own)};
    return cmocka_run_group_tests_name("paths", tests, NULL, NULL);
}
