/* UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/base.h"

typedef struct {
    uint32_t letter;
    size_t size; /* in bytes; 0 if they are no UTF-8 */
} Utf8Letter;

/* The first of a text. */
Utf8Letter utf8_letter(const char *text);

typedef struct {
    char text[5];
} Utf8Text;

Utf8Text utf8_text(uint32_t letter);

#endif
