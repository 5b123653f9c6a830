#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "arguments.h"

/* Refuses an output that would overwrite an input or another output. */
bool check_files(const Arguments *arguments, Error *error);

/* Without -o, a table goes to standard output, unless another file has been sent there. */
const char *table_path(const Arguments *arguments);

/* The same for the files that a script reads, as in Script.files. */
bool check_script_files(const Arguments *arguments, const Buffer *files, Error *error);

#endif
