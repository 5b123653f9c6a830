/* The file that a sweep writes. When it is resumed, what it holds already is never changed: text
 * that falls within that is compared with it, and only the rest is added. */
#ifndef LAB_SHEET_H
#define LAB_SHEET_H

#include "formats/output.h"

typedef struct {
    FILE *draft; /* for whole rows, which go to the file at the next commit */
    char *text;
    size_t text_size;
    Output output;
    bool regular;         /* a file with a name, which can be resumed */
    FILE *old;            /* NULL unless it is resumed and not empty */
    uint64_t old_size;    /* in bytes, as is the next */
    uint64_t at, hash;    /* of all that has been committed or passed over */
    uint64_t lines;       /* in the same */
    int (*stopped)(void); /* other than 0 breaks off a long table */
    Buffer *copy;         /* as in Sweep */
} Sheet;

/* It must not move afterwards. Call sheet_abandon() either way, as also for a zeroed one. */
bool sheet_open(Sheet *sheet, const char *path, bool resumes, Error *error);
void sheet_abandon(Sheet *sheet);

bool sheet_commit(Sheet *sheet, Error *error);
bool sheet_spill(Sheet *sheet, Error *error); /* the same, if the draft has grown long */

/* Moves to a place in the old text, and takes all before it as it is. */
bool sheet_move(Sheet *sheet, uint64_t place, Error *error);

/* Refuses the old text, for a fault in one of its lines. It is false, like refuse(). */
bool sheet_refuse(const Sheet *sheet, uint64_t line, const char *fault, Error *error);

/* Refuses old text that is left over. */
bool sheet_close(Sheet *sheet, Error *error);

#endif
