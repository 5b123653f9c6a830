#include "scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *folder;
static char **texts;
static size_t text_count, text_capacity;

static char *kept(char *text) {
    if (text_count == text_capacity) {
        text_capacity = 2 * text_capacity + 64;
        texts = reallocate(texts, text_capacity, sizeof *texts);
    }
    return texts[text_count++] = text;
}

int scratch_open(void **state) {
    (void)state;
    const char *parent = getenv("TMPDIR");
    folder = mkdtemp(scratch_print("%s/termarium-XXXXXX", parent && *parent ? parent : "/tmp"));
    return folder ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int scratch_close(void **state) {
    (void)state;
    const int result = nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    while (text_count > 0) {
        free(texts[--text_count]);
    }
    folder = NULL;
    return result;
}

const char *scratch_path(const char *name) {
    assert_non_null(folder); /* or the test was not listed with scratch_test() */
    return scratch_print("%s%s%s", folder, *name ? "/" : "", name);
}

void scratch_write(const char *name, const char *text) {
    scratch_write_bytes(name, text, strlen(text));
}

void scratch_write_bytes(const char *name, const void *bytes, size_t size) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(scratch_path(scratch_print("%.*s", (int)(slash - name), name)), 0700);
    }
    FILE *file = fopen(scratch_path(name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_read(const char *name) {
    return project_read(scratch_path(name));
}

size_t scratch_size(const char *name) {
    struct stat status = {0};
    assert_int_equal(stat(scratch_path(name), &status), 0);
    return (size_t)status.st_size;
}

const char *scratch_list(void) {
    struct dirent **entries = NULL;
    const int count = scandir(scratch_path(""), &entries, NULL, alphasort);
    const char *list = "";
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            list = scratch_print("%s%s%s", list, *list ? " " : "", entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    return list;
}

const char *project_read(const char *path) {
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        fail_msg("cannot read %s: %s", path, strerror(errno));
    }
    return scratch_drain(descriptor);
}

char *scratch_print(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = scratch_vprint(pattern, arguments);
    va_end(arguments);
    return text;
}

char *scratch_vprint(const char *pattern, va_list arguments) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (!file || vfprintf(file, pattern, arguments) < 0 || fclose(file) != 0) {
        abort();
    }
    return kept(text);
}

char *scratch_repeat(const char *text, size_t times) {
    const size_t length = strlen(text);
    char *whole = allocate(length * times + 1, 1);
    for (size_t i = 0; i < times; i++) {
        memcpy(whole + i * length, text, length + 1);
    }
    return kept(whole);
}

char *scratch_drain(int descriptor) {
    Buffer text = {0};
    char block[4096];
    buffer_add(&text, "");
    for (ssize_t size = 0; (size = read(descriptor, block, sizeof block)) > 0;) {
        memcpy(buffer_extend(&text, (size_t)size), block, (size_t)size);
    }
    close(descriptor);
    return kept(text.bytes);
}
