#include "lab/pool.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

enum {
    SLOTS_A_THREAD = 32, /* how far the others can get ahead of a slow job */
    WATCH_NANOSECONDS = 100000000,
    SECOND = 1000000000,
};

typedef struct Crew Crew;

struct Worker {
    Crew *pool;
    pthread_t thread;
    _Atomic float share;
};

/* All but `stopping` and the results that are being worked on is guarded by the lock. */
struct Crew {
    const Task *task;
    pthread_mutex_t lock;
    pthread_cond_t room, news;
    uint32_t slots;
    unsigned char *results;
    bool *ready;
    uint32_t next, taken, finished; /* the first two are job numbers, and the last is a count */
    uint32_t failed;                /* the first job that has; the task's end if none has */
    Error failure;
    atomic_bool stopping;
};

static void *result_of(const Crew *pool, uint32_t job) {
    return pool->results + job % pool->slots * pool->task->result_size;
}

bool worker_report(Worker *worker, double share) {
    atomic_store_explicit(&worker->share, (float)share, memory_order_relaxed);
    return !worker->pool->stopping;
}

static void *work_loop(void *own) {
    Worker *worker = own;
    Crew *pool = worker->pool;
    const Task *task = pool->task;
    pthread_mutex_lock(&pool->lock);
    while (pool->next < pool->failed && !pool->stopping) {
        if (pool->next - pool->taken >= pool->slots) {
            pthread_cond_wait(&pool->room, &pool->lock);
            continue;
        }
        const uint32_t job = pool->next++;
        Error error = {0};
        pthread_mutex_unlock(&pool->lock);
        const bool done = task->work(task->context, job, worker, result_of(pool, job), &error);
        pthread_mutex_lock(&pool->lock);
        if (!done && job < pool->failed) {
            pool->failed = job;
            pool->failure = error;
        }
        pool->ready[job % pool->slots] = done;
        pool->finished++;
        worker->share = 0;
        pthread_cond_signal(&pool->news);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* Signals go to the caller's thread, where they can break off a write. */
static uint32_t start_workers(Crew *pool, Worker *workers, uint32_t threads) {
    sigset_t all;
    sigset_t old;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old);
    uint32_t started = 0;
    for (; started < threads; started++) {
        workers[started].pool = pool;
        errno = pthread_create(&workers[started].thread, NULL, work_loop, &workers[started]);
        if (errno != 0) {
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    return started;
}

static void await_news(Crew *pool) {
    struct timespec until = {0};
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WATCH_NANOSECONDS;
    until.tv_sec += until.tv_nsec / SECOND;
    until.tv_nsec %= SECOND;
    pthread_cond_timedwait(&pool->news, &pool->lock, &until);
}

static bool gather(Crew *pool, const Worker *workers, uint32_t started, Error *error) {
    const Task *task = pool->task;
    bool going = true;
    pthread_mutex_lock(&pool->lock);
    while (going && pool->taken < pool->failed) {
        const uint32_t job = pool->taken;
        if (!pool->ready[job % pool->slots]) {
            await_news(pool);
        }
        const bool ready = pool->ready[job % pool->slots];
        double done = pool->finished;
        for (uint32_t i = 0; i < started; i++) {
            done += (double)workers[i].share;
        }
        pthread_mutex_unlock(&pool->lock);
        going = (!ready || task->take(task->context, job, result_of(pool, job), error)) &&
                task->watch(task->context, done / (task->end - task->first));
        pthread_mutex_lock(&pool->lock);
        if (ready) {
            pool->ready[job % pool->slots] = false;
            pool->taken++;
            pthread_cond_signal(&pool->room);
        }
    }
    if (going && pool->failed < task->end) {
        *error = pool->failure;
        going = false;
    }
    pool->stopping = true;
    pthread_cond_broadcast(&pool->room);
    pthread_mutex_unlock(&pool->lock);
    return going;
}

bool pool_run(const Task *task, uint32_t threads, Error *error) {
    threads = MIN(threads, task->end - task->first);
    Crew pool = {.task = task,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .room = PTHREAD_COND_INITIALIZER,
                 .news = PTHREAD_COND_INITIALIZER,
                 .slots = MAX(threads, 1) * SLOTS_A_THREAD,
                 .next = task->first,
                 .taken = task->first,
                 .failed = task->end};
    pool.results = allocate(pool.slots, task->result_size);
    pool.ready = allocate(pool.slots, sizeof *pool.ready);
    Worker *workers = allocate(threads, sizeof *workers);
    const uint32_t started = start_workers(&pool, workers, threads);
    const bool done = started == 0 && threads > 0 ? cannot(error, "start", "a thread")
                                                  : gather(&pool, workers, started, error);
    for (uint32_t i = 0; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    free(workers);
    free(pool.ready);
    free(pool.results);
    return done;
}
