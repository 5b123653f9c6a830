#include "editing.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 126, NOT_FOUND = 127 }; /* as sh exits */

/* Returns its wait status. Ctrl-C and Ctrl-\ are for the editor alone. */
static int run(const char *command, const char *path) {
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction interrupt;
    struct sigaction quit;
    int status = -1;
    sigemptyset(&ignore.sa_mask);
    sigaction(SIGINT, &ignore, &interrupt);
    sigaction(SIGQUIT, &ignore, &quit);
    const pid_t child = fork();
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    sigaction(SIGINT, &interrupt, NULL);
    sigaction(SIGQUIT, &quit, NULL);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, "sh", path, (char *)NULL);
        _exit(NOT_FOUND);
    }
    return status;
}

/* The variable may hold options, so sh reads it. The path is never read as a command or option. */
bool edit_file(const char *path, Error *error) {
    const char *editor = getenv("VISUAL");
    editor = editor && *editor ? editor : getenv("EDITOR");
    if (!editor || !*editor) {
        return refuse(error, "No editor: start with EDITOR=nano, say");
    }
    Buffer command = {0};
    buffer_add(&command, editor);
    buffer_add(&command, *path == '-' ? " \"./$1\"" : " \"$1\"");
    const int status = run(command.bytes, path);
    free(command.bytes);
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 1;
    return code == 0 ||
           refuse(error, "The editor '%s' %s", editor,
                  code == NOT_FOUND || code == CANNOT_RUN ? "cannot be run" : "failed");
}
