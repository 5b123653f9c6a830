#include "play/session/log.h"

#include "formats/paths.h"
#include "formats/warning.h"
#include "play/session/save.h"
#include "play/setup/scenario.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADING "# A run of termarium. Watch it again with: termarium --script FILE\n"

struct Log {
    Session *session;
    Output output;
    const Model *model; /* as of the last line */
    uint64_t steps;     /* of the session's totals, written so far */
    uint32_t saves;
    bool has_run;  /* until then, a script's settings would count as the world's first */
    bool skipping; /* the steps that are not written yet were skipped */
    bool failed;
    Error failure;
};

static void write_line(Log *log, Action action) {
    fprintf(log->output.file, "%s\n", action_format(&action, log->model).text);
    log->failed = log->failed || !output_flush(&log->output, &log->failure);
}

/* In seconds, if they are whole. */
static Duration duration_of(const Log *log, uint64_t steps) {
    const uint32_t second = log->model->steps_per_second;
    const uint64_t seconds = steps / second;
    const bool in_steps = steps % second != 0;
    return (Duration){(double)(in_steps ? steps : seconds), in_steps};
}

static void write_run(Log *log) {
    const uint64_t steps = log->session->totals.steps;
    if (steps > log->steps || !log->has_run) {
        write_line(log, (Action){.type = ACTION_RUN,
                                 .run = {.time = duration_of(log, steps - log->steps),
                                         .off_camera = log->skipping}});
    }
    log->steps = steps;
    log->has_run = true;
}

/* A copy, because the file that was loaded may be overwritten or deleted. */
static void write_load(Log *log) {
    char path[PATH_TEXT];
    do {
        print_to(path, sizeof path, "%s.%u.save", log->output.name, ++log->saves);
    } while (access(path, F_OK) == 0);
    log->failed = log->failed || !session_save_file(log->session, path, &log->failure);
    Action load = {.type = ACTION_LOAD};
    print_to(load.path.text, sizeof load.path.text, "%s", path_name(path));
    write_line(log, load);
}

static void write_setup(Log *log) {
    const Setup *setup = &log->session->setup;
    const Setup baseline = scenario_baseline(setup);
    write_line(log, (Action){.type = ACTION_SCENARIO,
                             .scenario = builtin_find(builtin_scenarios, setup->scenario)});
    write_line(log,
               (Action){.type = ACTION_SEED, .seed = (uint64_t)setup->settings.values[WORLD_SEED]});
    if (strcmp(setup->title, baseline.title) != 0) {
        Action title = {.type = ACTION_TITLE};
        print_to(title.title.text, sizeof title.title.text, "%s", setup->title);
        write_line(log, title);
    }
    for (uint32_t i = 0; i < setup->model->settings.count + DISPLAY_OF_TERMINAL; i++) {
        if (setup_differs(setup, &baseline, i)) {
            write_line(log, action_set(setup_row(setup, i), setup_value(setup, i)));
        }
    }
}

/* "today.script" becomes "today-1.script". It stays beside the saves that it loads. */
static bool move_aside(const char *path, Error *error) {
    struct stat status;
    if (path_is_stream(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size == 0) {
        return true;
    }
    const char *dot = strrchr(path_name(path), '.');
    const char *ending = dot ? dot : path + strlen(path);
    char aside[PATH_TEXT];
    uint32_t number = 0;
    do {
        print_to(aside, sizeof aside, "%.*s-%u%s", (int)(ending - path), path, ++number, ending);
    } while (lstat(aside, &status) == 0);
    if (rename(path, aside) != 0) {
        return cannot(error, "move aside", path);
    }
    warn("the earlier %s is now %s", path, aside);
    return true;
}

/* No command declares a kind or holds a map. */
static bool is_scriptable(const Setup *setup) {
    const Input *scenario = builtin_find(builtin_scenarios, setup->scenario);
    Setup plain = {0};
    if (scenario) {
        scenario_open(&plain, scenario);
    }
    bool has_map = setup->settings.contents;
    for (uint32_t i = 0; i < setup->model->layer_count; i++) {
        has_map |= setup->settings.grids[i] != NULL;
    }
    return plain.model == setup->model && !has_map;
}

/* Only a log may be added to, and not one that a running copy is writing. */
static bool can_go_on(const char *path) {
    struct flock lock = {.l_type = F_WRLCK};
    char start[sizeof HEADING] = "";
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    const bool can = file >= 0 && !isatty(file) && read(file, start, strlen(HEADING)) > 0 &&
                     strcmp(start, HEADING) == 0 &&
                     (fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK);
    close(file);
    return can;
}

bool log_open(Session *session, const char *path, LogStart start, Error *error) {
    Output output;
    start = start == LOG_ONWARDS && !can_go_on(path) ? LOG_FROM_SAVE : start;
    if ((start != LOG_ONWARDS && !move_aside(path, error)) ||
        !output_open(&output, path, start == LOG_ONWARDS ? OUTPUT_APPEND : OUTPUT_STREAM, error)) {
        return false;
    }
    fcntl(fileno(output.file), F_SETLK, &(struct flock){.l_type = F_WRLCK});
    Log *log = session->log = allocate(1, sizeof *log);
    log->session = session;
    log->output = output;
    log->model = session->setup.model;
    log->steps = session->totals.steps;
    fputs(start == LOG_ONWARDS && output.flushed > 0 ? "\n" : "", output.file);
    fputs(HEADING, output.file);
    (start == LOG_FROM_SETTINGS && is_scriptable(&session->setup) ? write_setup : write_load)(log);
    return !log->failed || log_close(session, error);
}

void log_action(Log *log, const Action *action, uint64_t step) {
    write_run(log);
    log->model = log->session->setup.model;
    if (action->type == ACTION_LOAD || action_sets_map(action)) {
        write_load(log);
    } else if (action->type == ACTION_REWIND) {
        write_line(log, (Action){.type = ACTION_REWIND,
                                 .rewind = duration_of(log, step - log->session->world->step)});
    } else if (action->type != ACTION_RUN && action->type != ACTION_QUIT) {
        write_line(log, *action);
    }
}

void log_skipping(Log *log, bool skipping) {
    if (skipping != log->skipping && log->session->totals.steps > log->steps) {
        write_run(log);
    }
    log->skipping = skipping;
}

bool log_catch_up(Log *log, Error *error) {
    write_run(log);
    *error = log->failure;
    return !log->failed;
}

bool log_close(Session *session, Error *error) {
    Log *log = session->log;
    const bool whole = !log || (log_catch_up(log, error) && output_close(&log->output, error));
    if (log) {
        output_abandon(&log->output);
    }
    free(log);
    session->log = NULL;
    return whole;
}
