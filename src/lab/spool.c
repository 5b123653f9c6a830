#include "lab/spool.h"

#include "formats/output.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Spool {
    pthread_mutex_t lock;
    const char *folder;
    int file;
    uint64_t blocks;
    Buffer spare; /* the numbers of the blocks that have been read */
};

Spool *spool_create(void) {
    const char *folder = getenv("TMPDIR");
    Spool *spool = allocate(1, sizeof *spool);
    *spool = (Spool){.folder = folder && *folder ? folder : "/tmp", .file = -1};
    pthread_mutex_init(&spool->lock, NULL);
    return spool;
}

void spool_destroy(Spool *spool) {
    if (spool->file >= 0) {
        close(spool->file);
    }
    pthread_mutex_destroy(&spool->lock);
    free(spool->spare.bytes);
    free(spool);
}

static bool claim_block(Spool *spool, uint64_t *block, Error *error) {
    pthread_mutex_lock(&spool->lock);
    if (spool->file < 0) {
        char path[PATH_TEXT];
        print_to(path, sizeof path, "%s/termarium-XXXXXX", spool->folder);
        spool->file = mkstemp(path);
        if (spool->file >= 0) {
            unlink(path);
        }
    }
    const bool open = spool->file >= 0 || cannot(error, "make a temporary file in", spool->folder);
    if (spool->spare.size > 0) {
        spool->spare.size -= sizeof *block;
        memcpy(block, spool->spare.bytes + spool->spare.size, sizeof *block);
    } else {
        *block = spool->blocks++;
    }
    pthread_mutex_unlock(&spool->lock);
    return open;
}

static void release_block(Spool *spool, uint64_t block) {
    pthread_mutex_lock(&spool->lock);
    memcpy(buffer_extend(&spool->spare, sizeof block), &block, sizeof block);
    pthread_mutex_unlock(&spool->lock);
}

void queue_begin(Queue *queue, Spool *spool) {
    queue->spool = spool;
    queue->size = 0;
}

/* Each block names the next, whose place is therefore claimed ahead. */
static bool spill(Queue *queue, Error *error) {
    Spool *spool = queue->spool;
    const bool first = queue->size == SPOOL_BLOCK;
    if (first && !claim_block(spool, &queue->first, error)) {
        return false;
    }
    SpoolBlock *block = &queue->last;
    const off_t place = (off_t)((first ? queue->first : block->next) * sizeof *block);
    uint64_t next = 0;
    if (!claim_block(spool, &next, error)) {
        return false;
    }
    block->next = next;
    errno = ENOSPC; /* for a write that falls short */
    return pwrite(spool->file, block, sizeof *block, place) == sizeof *block ||
           cannot(error, "write a temporary file in", spool->folder);
}

bool queue_add(Queue *queue, const void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        const size_t at = queue->size % SPOOL_BLOCK;
        const size_t part = MIN(size - done, SPOOL_BLOCK - at);
        memcpy(queue->last.bytes + at, (const char *)bytes + done, part);
        queue->size += part;
        done += part;
        if (at + part == SPOOL_BLOCK && !spill(queue, error)) {
            return false;
        }
    }
    return true;
}

static bool fetch(QueueReader *reader, Error *error) {
    const Queue *queue = reader->queue;
    Spool *spool = queue->spool;
    const uint64_t block = reader->at == 0 ? queue->first : reader->block.next;
    errno = EIO;
    if (pread(spool->file, &reader->block, sizeof(SpoolBlock),
              (off_t)(block * sizeof(SpoolBlock))) != sizeof(SpoolBlock)) {
        return cannot(error, "read a temporary file in", spool->folder);
    }
    release_block(spool, block);
    if (reader->at / SPOOL_BLOCK + 1 == queue->size / SPOOL_BLOCK) {
        release_block(spool, reader->block.next);
    }
    return true;
}

bool queue_take(QueueReader *reader, void *bytes, size_t size, Error *error) {
    const Queue *queue = reader->queue;
    for (size_t done = 0; done < size;) {
        const size_t at = reader->at % SPOOL_BLOCK;
        const size_t part = MIN(size - done, SPOOL_BLOCK - at);
        const bool spilt = reader->at / SPOOL_BLOCK < queue->size / SPOOL_BLOCK;
        if (spilt && at == 0 && !fetch(reader, error)) {
            return false;
        }
        memcpy((char *)bytes + done, (spilt ? &reader->block : &queue->last)->bytes + at, part);
        reader->at += part;
        done += part;
    }
    return true;
}
