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

struct Hand {
    Crew *crew;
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

static void *result_of(const Crew *crew, uint32_t job) {
    return crew->results + job % crew->slots * crew->task->result_size;
}

bool hand_report(Hand *hand, double share) {
    atomic_store_explicit(&hand->share, (float)share, memory_order_relaxed);
    return !hand->crew->stopping;
}

static void *labour(void *own) {
    Hand *hand = own;
    Crew *crew = hand->crew;
    const Task *task = crew->task;
    pthread_mutex_lock(&crew->lock);
    while (crew->next < crew->failed && !crew->stopping) {
        if (crew->next - crew->taken >= crew->slots) {
            pthread_cond_wait(&crew->room, &crew->lock);
            continue;
        }
        const uint32_t job = crew->next++;
        Error error = {0};
        pthread_mutex_unlock(&crew->lock);
        const bool done = task->work(task->context, job, hand, result_of(crew, job), &error);
        pthread_mutex_lock(&crew->lock);
        if (!done && job < crew->failed) {
            crew->failed = job;
            crew->failure = error;
        }
        crew->ready[job % crew->slots] = done;
        crew->finished++;
        hand->share = 0;
        pthread_cond_signal(&crew->news);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Signals go to the caller's thread, where they can break off a write. */
static uint32_t hire(Crew *crew, Hand *hands, uint32_t threads) {
    sigset_t all;
    sigset_t old;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old);
    uint32_t hired = 0;
    for (; hired < threads; hired++) {
        hands[hired].crew = crew;
        errno = pthread_create(&hands[hired].thread, NULL, labour, &hands[hired]);
        if (errno != 0) {
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    return hired;
}

static void await_news(Crew *crew) {
    struct timespec until = {0};
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WATCH_NANOSECONDS;
    until.tv_sec += until.tv_nsec / SECOND;
    until.tv_nsec %= SECOND;
    pthread_cond_timedwait(&crew->news, &crew->lock, &until);
}

static bool gather(Crew *crew, const Hand *hands, uint32_t hired, Error *error) {
    const Task *task = crew->task;
    bool going = true;
    pthread_mutex_lock(&crew->lock);
    while (going && crew->taken < crew->failed) {
        const uint32_t job = crew->taken;
        if (!crew->ready[job % crew->slots]) {
            await_news(crew);
        }
        const bool ready = crew->ready[job % crew->slots];
        double done = crew->finished;
        for (uint32_t i = 0; i < hired; i++) {
            done += (double)hands[i].share;
        }
        pthread_mutex_unlock(&crew->lock);
        going = (!ready || task->take(task->context, job, result_of(crew, job), error)) &&
                task->watch(task->context, done / (task->end - task->first));
        pthread_mutex_lock(&crew->lock);
        if (ready) {
            crew->ready[job % crew->slots] = false;
            crew->taken++;
            pthread_cond_signal(&crew->room);
        }
    }
    if (going && crew->failed < task->end) {
        *error = crew->failure;
        going = false;
    }
    crew->stopping = true;
    pthread_cond_broadcast(&crew->room);
    pthread_mutex_unlock(&crew->lock);
    return going;
}

bool crew_perform(const Task *task, uint32_t threads, Error *error) {
    threads = MIN(threads, task->end - task->first);
    Crew crew = {.task = task,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .room = PTHREAD_COND_INITIALIZER,
                 .news = PTHREAD_COND_INITIALIZER,
                 .slots = MAX(threads, 1) * SLOTS_A_THREAD,
                 .next = task->first,
                 .taken = task->first,
                 .failed = task->end};
    crew.results = allocate(crew.slots, task->result_size);
    crew.ready = allocate(crew.slots, sizeof *crew.ready);
    Hand *hands = allocate(threads, sizeof *hands);
    const uint32_t hired = hire(&crew, hands, threads);
    const bool done = hired == 0 && threads > 0 ? cannot(error, "start", "a thread")
                                                : gather(&crew, hands, hired, error);
    for (uint32_t i = 0; i < hired; i++) {
        pthread_join(hands[i].thread, NULL);
    }
    free(hands);
    free(crew.ready);
    free(crew.results);
    return done;
}
