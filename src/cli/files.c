/* The files that a command line names, checked against one another. */
#include "files.h"

#include "formats/envelope.h"
#include "formats/paths.h"
#include "lab/bookmark.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool check_spares(const Given *output, const char *input, Error *error) {
    input = input && strcmp(input, "-") == 0 ? "/dev/stdin" : input;
    return !input || access(input, F_OK) != 0 || !same_file(output->text, input) ||
           refuse(error, "--%s would overwrite the input %s", options[output->option].name,
                  output->text);
}

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0 || path_descriptor(path) == STDOUT_FILENO;
}

static bool check_apart(const Given *a, const Given *b, Error *error) {
    const bool standard = is_standard(a->text) && is_standard(b->text);
    return !(standard || same_file(a->text, b->text)) ||
           refuse(error, "--%s and --%s would both write %s", options[a->option].name,
                  options[b->option].name, standard ? "to standard output" : b->text);
}

static bool holds_save(const char *path) {
    struct stat status;
    Input old = {0};
    Error unreadable;
    const bool holds = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                       input_open(&old, path, &unreadable) && is_save(&old);
    input_close(&old);
    return holds;
}

/* A run may be saved over the save that it came from. */
static bool renews_save(const Given *output) {
    return output->option == OPTION_SAVE && holds_save(output->text);
}

/* The endings that say which of the program's own formats a file holds. */
static const struct {
    const char *ending, *contents;
    const char *writer; /* NULL if no command is */
} formats[] = {
    {".csv", "CSV", "termarium run -o"},
    {".tsv", "table", "termarium run -o"},
    {".svg", "SVG", "termarium run --plot"},
    {".save", "save", "termarium run --save"},
    {".gif", "GIF", "termarium record -o"},
    {".png", "PNG", "termarium record -o"},
    {".cast", "screencast", "termarium record -o"},
    {".script", "script", "termarium --log"},
    {".map", "map", NULL},
    {".stl", "solid", "termarium creature -o"},
    {".ini", "settings or genome", "termarium config >"},
};

static bool may_end_in(const Command *command, const Given *output, const char *ending) {
    const char *own = options[output->option].ending;
    return strstr(own ? own : command->output_ending, ending);
}

static bool check_format(const Command *command, const Given *output, Error *error) {
    static const char *const foreign[] = {
        ".jpg", ".jpeg", ".webp", ".bmp",  ".tif", ".tiff", ".pdf",  ".eps", ".mp4", ".webm",
        ".mov", ".mkv",  ".avi",  ".xlsx", ".xls", ".ods",  ".docx", ".zip", ".gz",  ".obj"};
    const char *name = options[output->option].name;
    for (size_t i = 0; i < COUNT(foreign); i++) {
        if (path_ends_in(output->text, foreign[i])) {
            return refuse(
                error,
                "termarium writes no %s files: tables are .csv, plots .svg, pictures .png and "
                "films .gif or .cast, which other tools can convert",
                foreign[i]);
        }
    }
    for (size_t i = 0; i < COUNT(formats); i++) {
        if (path_ends_in(output->text, formats[i].ending) &&
            !may_end_in(command, output, formats[i].ending)) {
            error_set(error, "--%s writes no %s", name, formats[i].contents);
            if (formats[i].writer) {
                append_to(error->text, sizeof error->text, "; '%s %s' does", formats[i].writer,
                          output->text);
            }
            return false;
        }
    }
    return output->option == OPTION_SAVE || !holds_save(output->text) ||
           refuse(error, "--%s would destroy the save %s", name, output->text);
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

static bool check_spares_work(const Arguments *arguments, const Given *output, Error *error) {
    const bool resumes = output->option == OPTION_OUTPUT && arguments->last[OPTION_COMPLETE];
    const bool logs = output->option == OPTION_LOG; /* which moves an earlier file aside */
    return logs ||
           (output_check_free(output->text, error) &&
            (resumes || !bookmark_guards(output->text) ||
             refuse(error,
                    "%s holds an unfinished sweep; to go on, give its command with --resume, or "
                    "to start over, remove %s.resume",
                    output->text, output->text)));
}

bool check_files(const Arguments *arguments, const Buffer *inputs, Error *error) {
    const Given *end = arguments->given + arguments->count;
    const Given hash = {OPTION_HASH, "-"};
    const bool prints_hash = arguments->last[OPTION_HASH] && !arguments->last[OPTION_OUTPUT];
    for (const Given *output = arguments->given; output != end; output++) {
        if (!options[output->option].writes) {
            continue;
        }
        if (!check_spares_sources(output, arguments->operand, inputs, error) ||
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
        if (!check_format(arguments->command, output, error) ||
            !check_spares_work(arguments, output, error)) {
            return false;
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
