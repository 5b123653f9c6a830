/* What the menu of worlds has to offer, in the order that it is listed. */
#ifndef UI_MENU_OFFERS_H
#define UI_MENU_OFFERS_H

#include "play/setup/scenario.h"

typedef enum { OFFER_SCENARIO, OFFER_COMMAND, OFFER_FILE, OFFER_AUTOSAVE } OfferType;

typedef enum {
    FILE_QUICK, /* to open and to run, as every built-in scenario is */
    FILE_UNREAD,
    FILE_SLOW,
    FILE_BROKEN,
} FileState;

typedef struct {
    OfferType type;
    FileState state;
    const Input *scenario; /* that its preview shows; NULL for a file */
    char *name;            /* on a command line: a scenario, a command or a path */
    ScenarioCard card;
    char date[NAME_TEXT]; /* of a file */
} Offer;

typedef struct {
    Offer *list;
    int32_t count;
} Offers;

/* No file is opened. */
Offers offers_gather(bool with_commands, bool with_files);
void offers_free(Offers *offers);

/* How well it fits what was typed, in any letter case. */
typedef enum { FIT_NONE, FIT_WORDS, FIT_IN_TITLE, FIT_TITLE_START, FIT_NAME } Fit;
Fit offer_fit(const Offer *offer, const char *filter);

#endif
