/* The files that a command line names, checked against one another. */
#include "files.h"

#include "formats/envelope.h"
#include "formats/places.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool check_spares(const Given *output, const char *input, Error *error) {
    return !input || access(input, F_OK) != 0 || !same_file(output->text, input) ||
           refuse(error, "--%s would overwrite the input %s", options[output->option].name,
                  output->text);
}

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool check_apart(const Given *a, const Given *b, Error *error) {
    const bool standard = is_standard(a->text) && is_standard(b->text);
    return !(standard || same_file(a->text, b->text)) ||
           refuse(error, "--%s and --%s would both write %s", options[a->option].name,
                  options[b->option].name, standard ? "to standard output" : b->text);
}

/* A run may be saved over the save that it came from. */
static bool renews_save(const Given *output) {
    struct stat status;
    Input old = {0};
    Error unreadable;
    const bool renews = output->option == OPTION_SAVE && stat(output->text, &status) == 0 &&
                        S_ISREG(status.st_mode) && input_open(&old, output->text, &unreadable) &&
                        is_save(&old);
    input_close(&old);
    return renews;
}

static bool check_format(const Given *output, Error *error) {
    static const char *const foreign[] = {".png", ".jpg", ".jpeg", ".gif", ".pdf", ".mp4", ".xlsx"};
    for (size_t i = 0; i < COUNT(foreign); i++) {
        if (path_ends_in(output->text, foreign[i])) {
            return refuse(error,
                          "termarium writes no %s files: tables are .csv, plots .svg, and "
                          "screencasts .cast, which other tools can convert",
                          foreign[i]);
        }
    }
    return !path_ends_in(output->text, ".svg") || output->option == OPTION_PLOT ||
           refuse(error, "--%s writes no SVG; 'termarium run --plot %s' does",
                  options[output->option].name, output->text);
}

static bool check_spares_sources(const Given *output, const char *operand, const Buffer *files,
                                 Error *error) {
    if (renews_save(output)) {
        return true;
    }
    bool spared = check_spares(output, operand, error);
    for (size_t at = 0; spared && at < files->size; at += strlen(files->bytes + at) + 1) {
        spared = check_spares(output, files->bytes + at, error);
    }
    return spared;
}

bool check_files(const Arguments *arguments, const Buffer *script_files, Error *error) {
    const Given *end = arguments->given + arguments->count;
    const Given hash = {OPTION_HASH, "-"};
    const bool prints_hash = arguments->last[OPTION_HASH] && !arguments->last[OPTION_OUTPUT];
    for (const Given *output = arguments->given; output != end; output++) {
        if (!options[output->option].writes) {
            continue;
        }
        if (!check_format(output, error) ||
            !check_spares_sources(output, arguments->operand, script_files, error) ||
            (prints_hash && !check_apart(&hash, output, error))) {
            return false;
        }
        for (const Given *other = arguments->given; other != end; other++) {
            if ((options[other->option].reads && !check_spares(output, other->text, error)) ||
                (options[other->option].writes && other->option < output->option &&
                 !check_apart(other, output, error))) {
                return false;
            }
        }
    }
    return true;
}

const char *table_path(const Arguments *arguments) {
    if (arguments->last[OPTION_OUTPUT]) {
        return arguments->last[OPTION_OUTPUT];
    }
    for (uint32_t i = 0; i < arguments->count; i++) {
        if (options[arguments->given[i].option].writes && is_standard(arguments->given[i].text)) {
            return "/dev/null";
        }
    }
    return "-";
}
