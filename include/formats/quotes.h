/* Quotation marks, as word processors write them. */
#ifndef FORMATS_QUOTES_H
#define FORMATS_QUOTES_H

#include "base/base.h"

/* The bytes of a quotation mark of any style at `text`; 0 if there is none. */
size_t quote_size(const char *text);

/* Whether `text`, up to any comment, is in quotes of which one at least is curly. If so, `value`,
 * which must be as long as `text`, gets what is between them. */
bool unquote_curly(char *value, const char *text, const char *comment_marks);

#endif
