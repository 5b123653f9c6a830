/* Numbered jobs done on several threads, and their results taken in order, in bounded memory. */
#ifndef LAB_POOL_H
#define LAB_POOL_H

#include "base/error.h"

typedef struct Worker Worker; /* one of the threads */

typedef struct {
    uint32_t first, end; /* the jobs' numbers */
    size_t result_size;
    void *context;

    /* On any thread. */
    bool (*work)(const void *context, uint32_t job, Worker *worker, void *result, Error *error);

    /* On the caller's thread. `watch` is called a few times a second, with the share that is done.
     * Either stops the work by failing. */
    bool (*take)(void *context, uint32_t job, const void *result, Error *error);
    bool (*watch)(void *context, double share);
} Task;

/* If a job fails, the results before it are still taken, and the error is the first job's. */
bool pool_run(const Task *task, uint32_t threads, Error *error);

/* For `work`: tells how much of the job is done. False if it is no longer wanted. */
bool worker_report(Worker *worker, double share);

/* Those that this process may run on, which a batch system or taskset can make fewer than all. */
uint32_t usable_cores(void);

#endif
