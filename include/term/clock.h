#ifndef TERM_CLOCK_H
#define TERM_CLOCK_H

/* Seconds from some moment in the past. It never goes back. */
double tty_clock(void);

#endif
