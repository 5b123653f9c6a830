#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "arguments.h"

/* Refuses an output that would overwrite an input or another output. A run that is `resumed` may
 * be saved over the save that it came from. */
bool check_files(const Arguments *arguments, bool resumed, Error *error);

/* Without -o, a table goes to standard output, unless another file has been sent there. */
const char *table_path(const Arguments *arguments);

#endif
