#include "play/session/autosave.h"

#include "formats/paths.h"
#include "formats/warning.h"
#include "play/session/save.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* A name is the time at which its world was launched, in UTC. No other file is ever touched. */
#define NAME_PATTERN "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]T[0-9]*Z.save"

enum {
    PART_SECONDS = 600,  /* after which an unfinished file is taken for what a crash left */
    SKEW_SECONDS = 3600, /* that a clock may have been set back by */
};

/* Each slot has a byte of one file to lock. The file stays open, as closing it would drop every
 * lock of the process. Returns the id of another process that holds the slot, 0 if none does, or -1
 * if it has no id here, as when it runs on another host. */
static long lock_slot(const char *path, short type) {
    static int locks = -1;
    const char *name = path_name(path);
    if (locks < 0) {
        char locks_path[PATH_TEXT];
        print_to(locks_path, sizeof locks_path, "%.*s.locks", (int)(name - path), path);
        locks = open(locks_path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    }
    uint64_t hash = 0;
    for (; *name; name++) {
        hash = stir(hash, (uint8_t)*name);
    }
    struct flock lock = {.l_type = type, .l_start = (off_t)(hash >> 34), .l_len = 1};
    if (fcntl(locks, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN)) {
        return 0;
    }
    return fcntl(locks, F_GETLK, &lock) == 0 && lock.l_pid > 0 ? lock.l_pid : -1;
}

/* An empty hidden file beside a save says that it is brief, so that none has to be opened. */
typedef struct {
    char path[PATH_TEXT];
} BriefMark;

static BriefMark brief_mark(const char *path) {
    BriefMark mark;
    const char *name = path_name(path);
    print_to(mark.path, sizeof mark.path, "%.*s.%s.brief", (int)(name - path), path, name);
    return mark;
}

/* A mark that cannot be made only keeps the save for longer. */
static void mark_brief(const char *path) {
    const int file = open(brief_mark(path).path, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    if (file >= 0) {
        close(file);
    }
}

static int last_played_first(const void *left, const void *right) {
    const AutosaveFile *a = left;
    const AutosaveFile *b = right;
    const int order = (a->played_at < b->played_at) - (a->played_at > b->played_at);
    return order ? order : strcmp(b->path, a->path);
}

static int most_worth_keeping_first(const void *left, const void *right) {
    const int order = ((const AutosaveFile *)left)->brief - ((const AutosaveFile *)right)->brief;
    return order ? order : last_played_first(left, right);
}

/* When the folder last changed, by the clock that dates its files, which may be a server's. */
static time_t folder_time(void) {
    char folder[PATH_TEXT];
    Error no_home;
    struct stat status;
    return state_folder(folder, &no_home) && stat(folder, &status) == 0 ? status.st_mtime : 0;
}

static AutosaveFiles list_files(const char *pattern) {
    const time_t changed = folder_time();
    const time_t latest = MAX(changed, time(NULL)) + SKEW_SECONDS;
    AutosaveFiles list = {allocate(1, sizeof(AutosaveFile)), 0};
    char folder[PATH_TEXT];
    Error no_home;
    DIR *listing = state_folder(folder, &no_home) ? opendir(folder) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char path[PATH_TEXT];
        struct stat status;
        print_to(path, sizeof path, "%s/%s", folder, entry->d_name);
        if (fnmatch(pattern, entry->d_name, 0) == 0 && stat(path, &status) == 0) {
            const double at = (double)status.st_mtime + (double)status.st_mtim.tv_nsec * 1e-9;
            list.files = reallocate(list.files, list.count + 1, sizeof *list.files);
            list.files[list.count++] =
                (AutosaveFile){duplicate(path), status.st_mtime > latest ? 0 : at,
                               (uint64_t)status.st_size, access(brief_mark(path).path, F_OK) == 0};
        }
    }
    if (listing) {
        closedir(listing);
    }
    qsort(list.files, list.count, sizeof *list.files, last_played_first);
    return list;
}

AutosaveFiles autosave_list(void) {
    return list_files(NAME_PATTERN);
}

void autosave_list_free(AutosaveFiles *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        free(list->files[i].path);
    }
    free(list->files);
    *list = (AutosaveFiles){0};
}

bool autosave_resume(Autosave *autosave, Error *error) {
    AutosaveFiles list = autosave_list();
    long first_holder = 0;
    for (uint32_t i = 0; i < list.count && !*autosave->path; i++) {
        const long holder = lock_slot(list.files[i].path, F_WRLCK);
        first_holder = first_holder ? first_holder : holder;
        if (!holder && access(list.files[i].path, F_OK) == 0) {
            print_to(autosave->path, PATH_TEXT, "%s", list.files[i].path);
        }
    }
    autosave_list_free(&list);
    error_set(error, "--resume: there is no automatic save yet to go on from");
    if (first_holder > 0) { /* as after a link has dropped without a hangup */
        error_set(error,
                  "the world last played is still open; 'kill %ld' saves and frees it, unless it "
                  "is suspended",
                  first_holder);
    } else if (first_holder < 0) {
        error_set(error, "the world last played is still open on another machine; quit it there");
    }
    if (first_holder != 0 && *autosave->path) {
        warn("%s", error->text);
    }
    return *autosave->path;
}

static bool take_new_slot(Autosave *autosave, Error *error) {
    char folder[PATH_TEXT];
    if (!state_folder(folder, error)) {
        return false;
    }
    Autosave slot;
    do {
        struct timespec now = {0};
        struct tm parts;
        char stamp[NAME_TEXT] = "";
        clock_gettime(CLOCK_REALTIME, &now);
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H%M%S", gmtime_r(&now.tv_sec, &parts));
        print_to(slot.path, PATH_TEXT, "%s/%s.%06ldZ.save", folder, stamp, now.tv_nsec / 1000);
        if (!make_folders_for(slot.path, error)) {
            return false;
        }
    } while (lock_slot(slot.path, F_WRLCK) != 0);
    *autosave = slot;
    return true;
}

/* A slot is locked only while it is deleted, so that a --resume finds the others free. */
static void delete_oldest(const Autosave *own) {
    AutosaveFiles list = autosave_list();
    uint64_t size = 0;
    qsort(list.files, list.count, sizeof *list.files, most_worth_keeping_first);
    for (uint32_t i = 0; i < list.count; i++) {
        const char *path = list.files[i].path;
        size += list.files[i].size;
        if ((i >= AUTOSAVES_KEPT || size > AUTOSAVES_SIZE_MAX) && strcmp(path, own->path) != 0 &&
            lock_slot(path, F_WRLCK) == 0) {
            unlink(path);
            unlink(brief_mark(path).path);
            lock_slot(path, F_UNLCK);
        }
    }
    autosave_list_free(&list);
    list = list_files(NAME_PATTERN ".*.part");
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.files[i].played_at < (double)(folder_time() - PART_SECONDS)) {
            unlink(list.files[i].path);
        }
    }
    autosave_list_free(&list);
}

bool autosave_write(Autosave *autosave, Session *session, Error *error) {
    if (*autosave->path && autosave->worlds != session->totals.worlds) {
        lock_slot(autosave->path, F_UNLCK);
        *autosave->path = '\0';
    }
    if ((!*autosave->path && !take_new_slot(autosave, error)) ||
        !make_folders_for(autosave->path, error) ||
        !session_save_file(session, autosave->path, error)) {
        return false;
    }
    autosave->worlds = session->totals.worlds;
    if (session_was_played_with(session)) {
        unlink(brief_mark(autosave->path).path);
    } else {
        mark_brief(autosave->path);
    }
    delete_oldest(autosave);
    return true;
}
