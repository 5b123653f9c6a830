/* Finds out what the menu's files hold. A job tries each, so that none can keep a key waiting. */
#ifndef UI_MENU_READER_H
#define UI_MENU_READER_H

#include "offers.h"
#include "play/job.h"
#include "play/session/session.h"

/* Start from a zeroed one. */
typedef struct {
    Job job;
    Offer *offer; /* being read; NULL if none is */
    double started;
} Reader;

/* What is still to be read: `chosen`, which may be NULL, and then the automatic saves, whose titles
 * are in them. NULL if nothing is. */
Offer *reader_next(Offers *offers, Offer *chosen);

/* `now` is in seconds. Returns whether there was anything to do. */
bool reader_work(Reader *reader, Offers *offers, Offer *chosen, double now);
void reader_stop(Reader *reader);

/* The world of any offer. `seed` is for one that gives none. On failure `session` is zeroed. */
bool offer_open(const Offer *offer, double seed, Session *session, Error *error);

/* A preview whose opening or step takes more processor time than this would be felt. */
#define PREVIEW_SECONDS 0.1
double processor_seconds(void);

#endif
