/* The temporary home, which is made when it is first named. */
#include "pty_parts.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h> /* mkdtemp, on macOS */

static char home[PATH_MAX];

const char *pty_path(const char *name) {
    static char path[PATH_MAX];
    if (!*home) {
        const char *folder = getenv("TMPDIR");
        print_to(home, sizeof home, "%s/termarium-XXXXXX",
                 folder && *folder == '/' ? folder : "/tmp");
        assert_non_null(mkdtemp(home));
    }
    print_to(path, sizeof path, "%s%s%s", home, *name ? "/" : "", name);
    return path;
}

void pty_write_file(const char *name, const char *text) {
    char path[PATH_MAX];
    print_to(path, sizeof path, "%s", pty_path(name));
    for (char *slash = strchr(path + strlen(home), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void pty_remove_home(void) {
    if (*home) {
        nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
    *home = '\0';
}
