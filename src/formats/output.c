#include "formats/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Beside the target, because a rename cannot cross file systems. `old` is what it replaces. */
static FILE *open_beside(Output *output, const char *path, const struct stat *old) {
    char *resolved = realpath(path, NULL); /* a symbolic link stays one */
    output->target = resolved ? resolved : duplicate(path);
    if (old && access(path, W_OK) != 0) {
        return NULL;
    }
    char name[PATH_TEXT + 32];
    print_to(name, sizeof name, "%s.%ld.part", output->target, (long)getpid());
    unlink(name); /* left by a killed process that had this id */
    FILE *file = fopen(name, "wbx");
    if (file) {
        output->unfinished = duplicate(name);
        if (old) {
            fchmod(fileno(file), old->st_mode & 0777);
        }
    }
    return file;
}

static FILE *open_file(Output *output, const char *path, OutputMode mode) {
    if (mode == OUTPUT_NEW) {
        FILE *file = fopen(path, "wbx");
        output->unfinished = file ? duplicate(path) : NULL;
        return file;
    }
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    const bool descriptor = strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/dev/std", 8) == 0;
    if (mode == OUTPUT_STREAM || descriptor || !*path || (exists && !S_ISREG(old.st_mode))) {
        return fopen(path, "wb");
    }
    return open_beside(output, path, exists ? &old : NULL);
}

bool output_open(Output *output, const char *path, OutputMode mode, Error *error) {
    const bool standard = strcmp(path, "-") == 0;
    *output = (Output){.name = duplicate(standard ? "standard output" : path)};
    output->file = standard ? stdout : open_file(output, path, mode);
    if (!output->file) {
        error_set_errno(error, "write", path);
        output_abandon(output);
        return false;
    }
    return true;
}

bool output_flush(Output *output, Error *error) {
    return (fflush(output->file) == 0 && !ferror(output->file)) ||
           cannot(error, "write", output->name);
}

static bool put_in_place(Output *output) {
    FILE *file = output->file;
    if (file == stdout) {
        return true;
    }
    if (output->target && fsync(fileno(file)) != 0 && errno != EINVAL) {
        return false;
    }
    output->file = NULL;
    return fclose(file) == 0 &&
           (!output->target || rename(output->unfinished, output->target) == 0);
}

bool output_close(Output *output, Error *error) {
    const bool whole =
        !output->file || (output_flush(output, error) &&
                          (put_in_place(output) || cannot(error, "write", output->name)));
    if (whole) {
        free(output->unfinished);
        output->unfinished = NULL;
    }
    output_abandon(output);
    return whole;
}

void output_abandon(Output *output) {
    if (output->file && output->file != stdout) {
        fclose(output->file);
    }
    if (output->unfinished) {
        unlink(output->unfinished);
    }
    free(output->name);
    free(output->target);
    free(output->unfinished);
    *output = (Output){0};
}

bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) {
        const size_t here_a = strncmp(a, "./", 2) == 0 ? 2 : 0;
        const size_t here_b = strncmp(b, "./", 2) == 0 ? 2 : 0;
        return strcmp(a + here_a, b + here_b) == 0 && strcmp(a, "-") != 0;
    }
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
