/* Quotation marks, as word processors write them. */
#ifndef FORMATS_QUOTES_H
#define FORMATS_QUOTES_H

#include "base/base.h"

/* The bytes of a quotation mark of any style at `text`; 0 if there is none. */
size_t quote_size(const char *text);

/* Whether `text`, up to any comment, is in quotes, straight or curly. If so, `value`, which must be
 * as long as `text`, gets what is between them. A straight quote within is doubled, or must be
 * unless `lone_within`. */
bool unquote(char *value, const char *text, const char *comment_marks, bool lone_within);

#endif
