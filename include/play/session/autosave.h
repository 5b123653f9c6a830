/* The saves that the screen makes by itself. Each world has one file, its slot, which a running
 * copy of the program holds by a lock. */
#ifndef PLAY_SESSION_AUTOSAVE_H
#define PLAY_SESSION_AUTOSAVE_H

#include "formats/output.h"
#include "play/session/session.h"

/* The last played are kept, up to this many and this many bytes, and so is any that is held. */
enum { AUTOSAVES_KEPT = 100, AUTOSAVES_SIZE_MAX = 512 << 20 };

/* A zeroed one has no slot yet. */
typedef struct {
    char path[PATH_TEXT];
    uint32_t worlds; /* of the session's totals, when it was taken */
} Autosave;

/* Takes the slot of the world last played that no running copy holds. */
bool autosave_resume(Autosave *autosave, Error *error);

/* Replaces the file, in a new slot if this world has none, and deletes those beyond the limits:
 * the brief ones first, and then the oldest. */
bool autosave_write(Autosave *autosave, Session *session, Error *error);

typedef struct {
    char *path;
    double played_at; /* seconds since 1970; 0 for a date far in the future */
    uint64_t size;
    bool brief; /* of a short run that was only watched */
} AutosaveFile;

/* The last played first. */
typedef struct {
    AutosaveFile *files;
    uint32_t count;
} AutosaveFiles;

AutosaveFiles autosave_list(void);
void autosave_list_free(AutosaveFiles *list);

#endif
