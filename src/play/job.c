#include "play/job.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t parent;

/* Every second, since a parent that is killed cannot cancel its job. */
static void end_if_orphaned(int number UNUSED) {
    if (getppid() != parent) {
        _exit(1);
    }
    alarm(1);
}

/* The parent's handlers must never run here: every signal stays blocked but Ctrl-Z's and the alarm.
 */
static void be_child(Task *task, void *context, int pipe, sigset_t blocked) {
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = end_if_orphaned, .sa_flags = SA_RESTART},
              NULL);
    signal(SIGTSTP, SIG_DFL);
    sigdelset(&blocked, SIGALRM);
    sigdelset(&blocked, SIGTSTP);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    alarm(1);
    Codec result = codec_writer();
    task(context, &result);
    FILE *file = fdopen(pipe, "w");
    _exit(!file || fwrite(result.output, 1, result.at, file) < result.at || fclose(file) != 0);
}

void job_start(Job *job, Task *task, void *context) {
    int ends[2];
    if (pipe(ends) != 0) {
        return;
    }
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        be_child(task, context, ends[1], all);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    *job = (Job){MAX(child, 0), ends[0]};
    if (child < 0) {
        close(ends[0]);
    }
}

/* Once the first byte has come, the rest follows at once. */
bool job_wait(Job *job, int32_t milliseconds, Buffer *result) {
    if (job->child && poll(&(struct pollfd){job->pipe, POLLIN, 0}, 1, milliseconds) <= 0) {
        return false;
    }
    char bytes[1 << 16];
    for (ssize_t count; job->child && (count = read(job->pipe, bytes, sizeof bytes)) > 0;) {
        buffer_add_bytes(result, bytes, (size_t)count);
    }
    job_cancel(job);
    return true;
}

void job_cancel(Job *job) {
    if (job->child) {
        kill(job->child, SIGKILL);
        waitpid(job->child, NULL, 0);
        close(job->pipe);
    }
    job->child = 0;
}
