/* Work that may take long is done by a child process. That has its own copy of all memory, so it
 * may change anything, and it can be ended at any moment, even in the middle of a step. */
#ifndef PLAY_JOB_H
#define PLAY_JOB_H

#include "base/codec.h"

#include <sys/types.h>

typedef struct {
    pid_t child; /* 0 while there is none */
    int pipe;
} Job;

typedef void Task(void *context, Codec *result);

void job_start(Job *job, Task *task, void *context);

/* Waits this long at most, and says whether the job is over. It then adds to `result` what the task
 * wrote, which may be too little or nothing if the child failed. */
bool job_wait(Job *job, int32_t milliseconds, Buffer *result);

void job_cancel(Job *job);

#endif
