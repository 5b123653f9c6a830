/* How far a sweep has come, kept in FILE.resume until FILE is complete. */
#ifndef LAB_BOOKMARK_H
#define LAB_BOOKMARK_H

#include "lab/results.h"

typedef struct {
    uint64_t sweep;      /* a hash of all that decides the table */
    uint32_t next;       /* the first run that is still to be made */
    uint64_t size, hash; /* of the table so far */
    Averages averages;
    Doubts doubts;
    bool doubts_lost; /* those of some runs */
} Bookmark;

/* A sweep can do without one, so nothing here fails. Start from a zeroed one. */
typedef struct {
    char path[PATH_TEXT + 8];
    FILE *file;
    bool unwritable;
} BookmarkFile;

void bookmark_name(BookmarkFile *file, const char *table);

/* False if there is none, or it is damaged. */
bool bookmark_read(const BookmarkFile *file, Bookmark *bookmark);

/* Whether the table is that of an unfinished sweep, and some of its runs are done. */
bool bookmark_guards(const char *table);

/* A file of that name that is no bookmark is neither written over nor removed. */
void bookmark_write(BookmarkFile *file, Bookmark *bookmark);
void bookmark_close(BookmarkFile *file, bool removes);

#endif
