/* Binary STL, in millimetres. */
#ifndef FORMATS_STL_H
#define FORMATS_STL_H

#include "body/body.h"

#include <stdio.h>

#define STL_SIZE 60.0 /* the longest side, unless the user says */

void stl_write(FILE *file, const Body *body, double size, bool based);

#endif
