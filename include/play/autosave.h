/* The saves that the screen makes by itself: one file for each launch, and the last few kept. */
#ifndef PLAY_AUTOSAVE_H
#define PLAY_AUTOSAVE_H

#include "formats/output.h"
#include "play/session.h"

enum { AUTOSAVES_KEPT = 5 };

typedef struct {
    char path[PATH_TEXT];
} Autosave;

/* Names this launch's file. */
Autosave autosave_begin(void);

/* Replaces the file, and deletes those of old launches. */
bool autosave_write(const Autosave *autosave, Session *session, Error *error);

/* The latest launch first. Returns how many there are. */
uint32_t autosave_list(Autosave list[AUTOSAVES_KEPT]);

/* "Ecosystem at 2:14, seed 7", or why the file cannot be opened; and when it was written. */
typedef struct {
    char written[NAME_TEXT];
    char summary[TITLE_TEXT + 2 * NAME_TEXT];
} AutosaveLabel;

AutosaveLabel autosave_describe(const Autosave *autosave);

#endif
