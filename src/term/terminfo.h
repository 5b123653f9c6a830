/* What a type of terminal understands, by the terminfo database that ncurses reads. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/base.h"

enum { SEQUENCE_TEXT = 256 };

typedef struct {
    int32_t colours; /* as in Abilities */
    bool standard;   /* it takes the sequences of ECMA-48, as all but antiques do */
    char enter[SEQUENCE_TEXT], leave[SEQUENCE_TEXT], clear[SEQUENCE_TEXT];
    /* For one that does not. */
    char move[SEQUENCE_TEXT], plain[SEQUENCE_TEXT], bold[SEQUENCE_TEXT], reverse[SEQUENCE_TEXT];
} Terminfo;

/* A `type` that is NULL or unknown here is taken for a common subset of xterm. False if the
 * terminal cannot move its cursor. */
bool terminfo_read(Terminfo *terminfo, const char *type);

/* By its own sequence. */
void terminfo_move(const Terminfo *terminfo, int32_t x, int32_t y, Buffer *out);

#endif
