/* What the libFuzzer harnesses share. Each of the other files feeds one reader, and then uses
 * whatever that reader accepts. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "ui/app.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Before each input. Now and then it drops the models and maps that earlier ones left. */
void clear_up(void);

/* Aborts, which libFuzzer reports as a finding. */
void require(bool holds, const char *what);
void require_printable(const Canvas *canvas);

/* Whether a world with these settings is quick to make and to step. */
bool is_small(const Model *model, const double *settings);

/* Collects what is written to `file`. The owner frees `bytes`. */
typedef struct {
    FILE *file;
    char *bytes;
    size_t size;
} Sink;

void sink_open(Sink *sink);
Input sink_close(Sink *sink);

/* A session on a screen, with no script of its own. */
App *open_screen(Session *session);
void draw_screen(App *app, int32_t width, int32_t height);

#endif
