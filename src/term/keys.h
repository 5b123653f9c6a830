/* Bytes from the terminal, as gestures and as answers to queries. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include "ui/gesture.h"

typedef enum {
    EVENT_GESTURE,
    EVENT_INTERRUPT,
    EVENT_SUSPEND,
    EVENT_REDRAW,
    EVENT_STATUS,   /* the answer to CSI 5n */
    EVENT_POSITION, /* to CSI 6n, in gesture.x and .y */
    EVENT_LIGHT,    /* to OSC 11, from a terminal whose background is light */
} TerminalEventType;

typedef struct {
    TerminalEventType type;
    Gesture gesture;
} TerminalEvent;

typedef void Listener(void *context, TerminalEvent heard);
typedef struct Keys Keys;

Keys *keys_open(const char *type, Listener *listener, void *context);
void keys_close(Keys *keys);

void keys_feed(Keys *keys, const char *bytes, size_t size, double now);

/* When keys_expire() must be called, if nothing comes before; INFINITY for never. */
double keys_deadline(const Keys *keys);

/* Takes a lone escape byte for the Esc key, and drops any other unfinished sequence. */
void keys_expire(Keys *keys);

#endif
