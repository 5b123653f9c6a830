/* Queues of bytes that take little memory however long they get: the rest waits in one temporary
 * file, whose blocks are used again. */
#ifndef LAB_SPOOL_H
#define LAB_SPOOL_H

#include "base/error.h"

enum { SPOOL_BLOCK = 16 << 10 };

typedef struct Spool Spool; /* for any thread */

Spool *spool_create(void); /* the file is made when it is first needed */
void spool_destroy(Spool *spool);

typedef struct {
    uint64_t next;
    unsigned char bytes[SPOOL_BLOCK];
} SpoolBlock;

/* It is filled, and then read once. It owns no memory, so it can simply be dropped. */
typedef struct {
    Spool *spool;
    uint64_t size, first; /* `first` is a block of the file, once one is full */
    SpoolBlock last;
} Queue;

void queue_begin(Queue *queue, Spool *spool);
bool queue_add(Queue *queue, const void *bytes, size_t size, Error *error);

/* Start with `{.queue = queue}`. */
typedef struct {
    const Queue *queue;
    uint64_t at;
    SpoolBlock block;
} QueueReader;

static inline bool queue_ended(const QueueReader *reader) {
    return reader->at == reader->queue->size;
}

bool queue_take(QueueReader *reader, void *bytes, size_t size, Error *error);

#endif
