/* What commands tell the user on standard error, and how they are stopped. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/error.h"

/* "termarium: ...". Control characters, which a file's name may hold, are shown as '?'. */
void report(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* Then the formula that it is about, with a caret. */
void report_error(const Error *error);

/* A bar with the time left. It appears only on a terminal, and only once the work takes a while. */
typedef struct {
    double started, shown_at; /* seconds */
    bool wanted, shown;
    bool in_the_way; /* of the data */
} Progress;

Progress progress_start(bool data_on_stdout);
void progress_show(Progress *progress, double share);
void progress_end(Progress *progress);

/* Before data is written: clears the bar if both are on one terminal. */
void progress_make_way(Progress *progress);

/* From now on, work that keeps the processor busy with no bar to show for it gets a spinner. */
void spinner_start(void);
void spinner_clear(void);

/* From now on Ctrl-C, SIGTERM, SIGHUP and SIGPIPE only set interruption(), so that work can stop
 * tidily. Work that has not stopped half a second later is cut short, and its unfinished files are
 * removed. */
void defer_interruptions(void);

/* The signal by which the program must end; 0 for none. */
int interruption(void);
void interrupt_with(int signal_number);

#endif
