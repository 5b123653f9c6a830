#include "formats/output.h"

#include "formats/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINKS_MAX = 40, UNFINISHED_MAX = 8 };

static char *volatile unfinished_files[UNFINISHED_MAX];

static void replace_unfinished(const char *old, char *name) {
    for (size_t i = 0; i < UNFINISHED_MAX; i++) {
        if (unfinished_files[i] == old) {
            unfinished_files[i] = name;
            return;
        }
    }
}

void output_remove_unfinished(void) {
    for (size_t i = 0; i < UNFINISHED_MAX; i++) {
        if (unfinished_files[i]) {
            unlink(unfinished_files[i]);
        }
    }
}

static void forget_unfinished(Output *output) {
    replace_unfinished(output->unfinished, NULL);
    free(output->unfinished);
    output->unfinished = NULL;
}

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

typedef struct {
    char text[2 * PATH_TEXT + 32];
} PartName;

/* Beside the target, because a rename cannot cross file systems. All processes use the same name,
 * so its lock also stands for a target that does not exist yet. */
static PartName part_name(const char *target) {
    PartName name;
    print_to(name.text, sizeof name.text, "%s.termarium.part", target);
    return name;
}

/* By another process. */
static bool is_locked(const char *path) {
    struct stat status;
    struct flock lock = {.l_type = F_RDLCK};
    const int descriptor =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? open(path, O_RDONLY) : -1;
    if (descriptor < 0) {
        return false;
    }
    const bool locked = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return locked;
}

static bool is_being_replaced(const char *path) {
    char *target = destination(path);
    const bool replaced = is_locked(part_name(target).text);
    free(target);
    return replaced;
}

static bool refuse_busy(const char *path, Error *error) {
    return refuse(error, "another process is still writing %s", path);
}

bool output_check_free(const char *path, Error *error) {
    return path_is_stream(path) || !(is_locked(path) || is_being_replaced(path)) ||
           refuse_busy(path, error);
}

/* False if another process has the lock, or had it and has since moved the file. Where the file
 * system has no locks, writing goes on without. */
static bool take_lock(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    if (fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0) {
        return errno != EACCES && errno != EAGAIN;
    }
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

/* A regular file, which is emptied only once it is locked. Fails with EBUSY if it is taken. */
static FILE *open_locked(const char *path, int flags) {
    const bool appends = flags & O_APPEND;
    const int descriptor = open(path, O_WRONLY | O_CREAT | flags, 0666);
    if (descriptor < 0) {
        return NULL;
    }
    FILE *file = NULL;
    if (!take_lock(descriptor, path)) {
        errno = EBUSY;
    } else if (appends || ftruncate(descriptor, 0) == 0) {
        file = fdopen(descriptor, appends ? "ab" : "wb");
    }
    if (!file) {
        const int cause = errno;
        close(descriptor);
        errno = cause;
    }
    return file;
}

/* `old` is what it replaces. */
static FILE *open_beside(Output *output, const char *path, const struct stat *old) {
    output->target = destination(path); /* a symbolic link stays one */
    if (old && access(path, W_OK) != 0) {
        return NULL;
    }
    const PartName name = part_name(output->target);
    FILE *file = open_locked(name.text, O_NOFOLLOW);
    if (file) {
        output->unfinished = duplicate(name.text);
        if (old) {
            fchmod(fileno(file), old->st_mode & 0777);
        }
    }
    return file;
}

static FILE *open_file(Output *output, const char *path, OutputMode mode) {
    if (path_descriptor(path) >= 0) { /* opening the path would empty the file behind it */
        return fdopen(dup(path_descriptor(path)), "wb");
    }
    if (mode == OUTPUT_NEW) {
        FILE *file = fopen(path, "wbx");
        output->unfinished = file ? duplicate(path) : NULL;
        return file;
    }
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!*path || (exists && !S_ISREG(old.st_mode))) {
        return fopen(path, mode == OUTPUT_APPEND ? "ab" : "wb");
    }
    return mode == OUTPUT_REPLACE ? open_beside(output, path, exists ? &old : NULL)
                                  : open_locked(path, mode == OUTPUT_APPEND ? O_APPEND : 0);
}

/* Where the next byte will go in a regular file; -1 in any other. */
static off_t write_position(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        return -1;
    }
    return fcntl(descriptor, F_GETFL) & O_APPEND ? status.st_size : lseek(descriptor, 0, SEEK_CUR);
}

bool output_open(Output *output, const char *path, OutputMode mode, Error *error) {
    const bool standard = strcmp(path, "-") == 0;
    *output = (Output){0};
    if (!output_check_free(path, error)) {
        return false;
    }
    output->name = duplicate(standard ? "standard output" : path);
    output->file = standard ? stdout : open_file(output, path, mode);
    if (!output->file) {
        if (errno == EBUSY) {
            (void)refuse_busy(path, error);
        } else {
            error_set_errno(error, "write", path);
        }
        output_abandon(output);
        return false;
    }
    replace_unfinished(NULL, output->unfinished);
    output->flushed = write_position(fileno(output->file));
    return true;
}

/* What the stream still holds must not follow, so its descriptor is pointed at nothing. */
static void take_back_last_write(Output *output) {
    const int descriptor = fileno(output->file);
    const int nothing = open("/dev/null", O_WRONLY);
    (void)!ftruncate(descriptor, output->flushed);
    dup2(nothing, descriptor);
    close(nothing);
    output->flushed = -1;
}

bool output_flush(Output *output, Error *error) {
    const bool written = (fflush(output->file) == 0 && !ferror(output->file)) ||
                         cannot(error, "write", output->name);
    if (output->flushed >= 0 && written) {
        output->flushed = MAX(output->flushed, lseek(fileno(output->file), 0, SEEK_CUR));
    } else if (output->flushed >= 0) {
        take_back_last_write(output);
    }
    return written;
}

/* Until its folder is synced, a power cut can undo a rename. */
static void sync_folder_of(const char *path) {
    char folder[2 * PATH_TEXT];
    print_to(folder, sizeof folder, "%.*s.", (int)(path_name(path) - path), path);
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static bool put_in_place(Output *output) {
    FILE *file = output->file;
    if (file == stdout) {
        return true;
    }
    if (output->unfinished && fsync(fileno(file)) != 0 && errno != EINVAL) {
        return false;
    }
    if (output->target && rename(output->unfinished, output->target) != 0) {
        return false;
    }
    if (output->unfinished) {
        sync_folder_of(output->unfinished);
        forget_unfinished(output);
    }
    output->file = NULL;
    return fclose(file) == 0; /* last, as it gives up the lock */
}

bool output_close(Output *output, Error *error) {
    const bool whole =
        !output->file || (output_flush(output, error) &&
                          (put_in_place(output) || cannot(error, "write", output->name)));
    output_abandon(output);
    return whole;
}

void output_abandon(Output *output) {
    if (output->unfinished) {
        unlink(output->unfinished);
    }
    if (output->file && output->file != stdout) {
        fclose(output->file);
    }
    free(output->name);
    free(output->target);
    forget_unfinished(output);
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
