#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "arguments.h"

/* Refuses an output that would overwrite an input, another output or an unfinished sweep. `inputs`
 * has the paths that are read but are no argument, each followed by a NUL. */
bool check_files(const Arguments *arguments, const Buffer *inputs, Error *error);

/* Without -o, a table goes to standard output, unless another file has been sent there. */
const char *table_path(const Arguments *arguments);

#endif
