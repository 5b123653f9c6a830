/* Reading the program's SVG. */
#ifndef SUPPORT_SVG_H
#define SUPPORT_SVG_H

#include "program.h"

/* The figure's text, a line for each piece. It must be well-formed, in a strict subset of XML, and
 * only draw. */
const char *words_of(const char *svg);

double number_after(const char *text, const char *mark);

#endif
