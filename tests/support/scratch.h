/* A private, empty folder for each test. Names are relative to it. Text that these functions return
 * is freed when the test ends, and whatever goes wrong in them fails the test. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "base/base.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* In place of cmocka_unit_test(). */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_open, scratch_close)

int scratch_open(void **state);
int scratch_close(void **state);

/* Absolute. The name "" gives the folder itself. */
const char *scratch_path(const char *name);

/* Both make the folders on the way. */
void scratch_write(const char *name, const char *text);
void scratch_write_bytes(const char *name, const void *bytes, size_t size);

/* With a NUL after its last byte. */
const char *scratch_read(const char *name);
size_t scratch_size(const char *name);

/* The folder's names in order, with a space between them. Hidden ones are left out. */
const char *scratch_list(void);

/* A file of the project, such as "man/termarium.1". */
const char *project_read(const char *path);

char *scratch_print(const char *pattern, ...) PRINTF_LIKE(1, 2);
char *scratch_vprint(const char *pattern, va_list arguments) PRINTF_LIKE(1, 0);
char *scratch_repeat(const char *text, size_t times);

/* All that is left to read from a descriptor, which it closes. */
char *scratch_drain(int descriptor);

#endif
