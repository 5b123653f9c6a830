/* Writing files, so that a failure is noticed and costs nothing that was there before. */
#ifndef FORMATS_OUTPUT_H
#define FORMATS_OUTPUT_H

#include "base/error.h"

#include <stdio.h>
#include <sys/types.h>

enum { PATH_TEXT = 4096 };

typedef enum {
    OUTPUT_STREAM,  /* others can read it as it grows */
    OUTPUT_APPEND,  /* the same, after what the file holds */
    OUTPUT_REPLACE, /* a regular file appears whole at output_close(), or not at all */
    OUTPUT_NEW,     /* fails if the path exists */
} OutputMode;

typedef struct {
    FILE *file; /* NULL when closed */
    char *name;
    char *target;     /* where `unfinished` goes when it is whole */
    char *unfinished; /* removed if the output is abandoned */
    off_t flushed;    /* where a regular file ended at the last flush; otherwise -1 */
} Output;

/* Refuses a file that another process has open as an output. */
bool output_check_free(const char *path, Error *error);

/* The path "-" is standard output. A regular file is locked until it is closed, here or by any
 * other descriptor of this process. */
bool output_open(Output *output, const char *path, OutputMode mode, Error *error);

/* Fails if any write so far has failed. A file then loses all that came after the last flush, so
 * flush after whole lines. */
bool output_flush(Output *output, Error *error);

/* Both do nothing to an output that is closed. */
bool output_close(Output *output, Error *error);
void output_abandon(Output *output);

/* The unfinished files of all outputs that are open. Safe in a signal handler. */
void output_remove_unfinished(void);

/* Whether writing to one path would destroy a regular file at the other. */
bool same_file(const char *a, const char *b);

#endif
