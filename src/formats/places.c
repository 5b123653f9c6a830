#include "formats/places.h"

#include <stdlib.h>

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
