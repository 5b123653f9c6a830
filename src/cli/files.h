#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "arguments.h"

/* Refuses an output that would overwrite an input or another output. `script_files`
 * is as in Script.files. */
bool check_files(const Arguments *arguments, const Buffer *script_files, Error *error);

/* Without -o, a table goes to standard output, unless another file has been sent there. */
const char *table_path(const Arguments *arguments);

#endif
