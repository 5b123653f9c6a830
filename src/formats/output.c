#include "formats/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINKS_MAX = 40 };

/* The absolute path of the file that a write would reach, whether or not it exists yet. */
static char *destination(const char *path) {
    char name[2 * PATH_TEXT];
    print_to(name, sizeof name, "%s%s", *path == '/' ? "" : "./", path);
    for (int32_t links = 0; links < LINKS_MAX; links++) {
        char link[PATH_TEXT] = "";
        if (readlink(name, link, sizeof link - 1) < 0) {
            break;
        }
        *(*link == '/' ? name : strrchr(name, '/') + 1) = '\0';
        append_to(name, sizeof name, "%s", link);
    }
    char *slash = strrchr(name, '/');
    *slash = '\0';
    char *folder = realpath(name, NULL);
    char whole[2 * PATH_TEXT];
    print_to(whole, sizeof whole, "%s/%s", folder ? folder : name, slash + 1);
    free(folder);
    return duplicate(whole);
}

/* Beside the target, because a rename cannot cross file systems. `old` is what it replaces. */
static FILE *open_beside(Output *output, const char *path, const struct stat *old) {
    output->target = destination(path); /* a symbolic link stays one */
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
    if (mode == OUTPUT_APPEND) {
        return fopen(path, "ab");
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
    if (strcmp(a, "-") == 0 || strcmp(b, "-") == 0) {
        return false;
    }
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) {
        char *to_a = destination(a);
        char *to_b = destination(b);
        const bool same = strcmp(to_a, to_b) == 0;
        free(to_a);
        free(to_b);
        return same;
    }
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
