/* The way to the terminal: bytes wait here until the pacer lets them go. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include "pacer.h"

typedef struct {
    Pacer pacer;
    Buffer frame;  /* what is left of the frame being sent */
    Buffer urgent; /* let go, but not yet taken by the device */
    bool ansi;     /* the terminal takes the sequences of ECMA-48, and so can be asked */
    bool lost;     /* the terminal has gone */
} Link;

void link_free(Link *link);

/* Sends `text` ahead of any frame, whatever the pacer says. */
void link_send(Link *link, const char *text);

/* The same, followed by a query. */
void link_ask(Link *link, const char *text, double now);

/* Gives up what is left of the frame, and undoes any mode that its first part has set. */
void link_drop_frame(Link *link);

/* Sends what it can without waiting. */
void link_pump(Link *link, double now);

bool link_ready_for_frame(const Link *link, double now);

/* When link_pump() or link_ready_for_frame() may act without a word from the terminal. */
double link_deadline(const Link *link, double now);

#endif
