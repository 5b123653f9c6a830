/* Paths, and where the user's own files are by the XDG base directory rules. */
#ifndef FORMATS_PATHS_H
#define FORMATS_PATHS_H

#include "formats/output.h"

/* What follows the last '/'. */
const char *path_name(const char *path);

/* What goes before a path that the file at `path` names: its folder with the '/', or nothing. */
void path_folder(const char *path, char folder[PATH_TEXT]);

/* The open descriptor that a path such as /dev/stdout or /dev/fd/3 names, or -1. */
int path_descriptor(const char *path);

/* Whether it is "-", a descriptor, a device or a pipe: no file to rename, reread or put others
 * beside, even where a descriptor leads to one. */
bool path_is_stream(const char *path);

/* `extension` starts with its dot. Any letter case. */
bool path_ends_in(const char *path, const char *extension);

/* Each is false if the user has no home. */
bool config_path(char path[PATH_TEXT]);
bool state_folder(char path[PATH_TEXT], Error *error);

/* Makes the folders that lead to a file, for the user alone. */
bool make_folders_for(const char *path, Error *error);

#endif
