/* What surrounds the contents of a save, with unsigned little-endian numbers:
 *   12 bytes  the signature: 0x89, the letters termarium, CR, LF
 *    4        the format's version
 *    8        the length n of the contents
 *    n        the contents; see play/session/save.h
 *    8        the 64-bit FNV-1a checksum of all the bytes before it */
#ifndef FORMATS_ENVELOPE_H
#define FORMATS_ENVELOPE_H

#include "base/codec.h"
#include "formats/input.h"

#include <stdio.h>

enum { SAVE_SIZE_MAX = 1 << 30 };

/* Whether the input starts as a save does, or is named like one. */
bool is_save(const Input *input);

/* The size that the start of a save promises; 0 for any other input. */
size_t envelope_size(const Input *input);

void envelope_write(FILE *file, const uint8_t *contents, size_t size);

/* Gives a reader of the contents, once they are known to be whole. */
bool envelope_open(const Input *input, Codec *contents, Error *error);

#endif
