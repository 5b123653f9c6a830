#include "arguments.h"
#include "base/letters.h"
#include "formats/output.h"
#include "report.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { EXIT_USAGE = 2 };

static const Command *const commands[] = {&watch_command,  &demo_command,      &ambient_command,
                                          &run_command,    &sweep_command,     &plot_command,
                                          &record_command, &creature_command,  &breed_command,
                                          &config_command, &scenarios_command, NULL};

static bool perform(const Arguments *arguments, Error *error) {
    if (arguments->last[OPTION_HELP]) {
        print_help(arguments);
    } else if (arguments->last[OPTION_VERSION]) {
        puts("termarium " VERSION);
    } else if (!arguments->command->perform(arguments, error)) {
        return false;
    }
    Output standard;
    return output_open(&standard, "-", OUTPUT_STREAM, error) && output_close(&standard, error);
}

/* Otherwise the first file to be opened would take the number of one that is closed. The stand-in
 * is open the wrong way round, so using it still fails. */
static void occupy_standard_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

/* Snapshots come and go in many sizes, and would leave ever more holes in glibc's heap. */
static void keep_large_blocks_apart(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 10);
#endif
}

int main(int count, char **words) {
    occupy_standard_descriptors();
    keep_large_blocks_apart();
    letters_load_locale();
    signal(SIGXFSZ, SIG_IGN); /* so that a write past the limit fails like any other */

    Arguments arguments;
    Error error = {0};
    const bool done =
        arguments_parse(&arguments, commands, count, words, &error) && perform(&arguments, &error);
    free(arguments.given);
    free(arguments.overrides.list);
    if (!done && !interruption()) {
        report_error(&error);
    }
    if (interruption()) {
        signal(interruption(), SIG_DFL);
        raise(interruption());
    }
    if (done) {
        return EXIT_SUCCESS;
    }
    return error.system ? EXIT_FAILURE : EXIT_USAGE;
}
