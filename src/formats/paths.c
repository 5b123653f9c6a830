#include "formats/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_folder(const char *path, char folder[PATH_TEXT]) {
    const bool device =
        path_descriptor(path) >= 0 || (strncmp(path, "/dev/", 5) == 0 && path_is_stream(path));
    print_to(folder, PATH_TEXT, "%.*s", device ? 0 : (int)(path_name(path) - path), path);
}

int path_descriptor(const char *path) {
    static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < COUNT(standard); i++) {
        if (strcmp(path, standard[i]) == 0) {
            return (int)i;
        }
    }
    for (size_t i = 0; i < COUNT(folders); i++) {
        if (strncmp(path, folders[i], strlen(folders[i])) == 0) {
            return (int)strtol(path + strlen(folders[i]), NULL, 10);
        }
    }
    return -1;
}

bool path_is_stream(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 || path_descriptor(path) >= 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

bool path_ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static bool find_place(char path[PATH_TEXT], const char *variable, const char *in_home,
                       const char *name) {
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && *base == '/') {
        print_to(path, PATH_TEXT, "%s/%s", base, name);
    } else if (home && *home) {
        print_to(path, PATH_TEXT, "%s/%s/%s", home, in_home, name);
    } else {
        return false;
    }
    return true;
}

bool config_path(char path[PATH_TEXT]) {
    return find_place(path, "XDG_CONFIG_HOME", ".config", "termarium/config.ini");
}

bool state_folder(char path[PATH_TEXT], Error *error) {
    return find_place(path, "XDG_STATE_HOME", ".local/state", "termarium") ||
           refuse(error, "neither HOME nor XDG_STATE_HOME is set");
}

bool make_folders_for(const char *path, Error *error) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[PATH_TEXT];
        print_to(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) {
            return cannot(error, "make", folder);
        }
    }
    return true;
}
