/* A strict reader of asciicast v2. A line that is not JSON of the right shape fails the test. */
#ifndef SUPPORT_SCREENCAST_H
#define SUPPORT_SCREENCAST_H

#include "base/base.h"

typedef struct {
    double version, width, height;
    Buffer title;
    Buffer output;  /* all that goes to the terminal */
    Buffer markers; /* a line for each: "1.5 text" */
    uint32_t frames;
    double seconds; /* of the last event */
} Screencast;

Screencast screencast_read(const char *text);
void screencast_free(Screencast *cast);

#endif
