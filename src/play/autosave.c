#include "play/autosave.h"

#include "formats/places.h"
#include "play/save.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Names are the time of the launch in UTC, so they sort by it. No other file is ever touched. */
#define NAME_PATTERN "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]T[0-9]*Z.save"

enum { PART_SECONDS = 60 };

Autosave autosave_begin(void) {
    Autosave autosave = {""};
    struct timespec now = {0};
    struct tm parts;
    char stamp[NAME_TEXT] = "";
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H%M%S", gmtime_r(&now.tv_sec, &parts));
    if (state_folder(autosave.path)) {
        append_to(autosave.path, PATH_TEXT, "/%s.%06ldZ.save", stamp, now.tv_nsec / 1000);
    }
    return autosave;
}

static int is_ours(const struct dirent *entry) {
    return fnmatch(NAME_PATTERN, entry->d_name, 0) == 0 ||
           fnmatch(NAME_PATTERN ".*.part", entry->d_name, 0) == 0;
}

/* A part that is still fresh belongs to another launch, in the middle of saving. */
static void discard(const char *path) {
    struct stat status;
    const bool part = fnmatch("*.part", path, 0) == 0;
    if (!part || (stat(path, &status) == 0 && time(NULL) - status.st_mtime > PART_SECONDS)) {
        unlink(path);
    }
}

/* Lists the newest. With a `current` launch, also deletes the rest, and what crashes left of them.
 */
static uint32_t survey(Autosave list[AUTOSAVES_KEPT], const Autosave *current) {
    char folder[PATH_TEXT];
    struct dirent **entries = NULL;
    int left = state_folder(folder) ? scandir(folder, &entries, is_ours, alphasort) : 0;
    uint32_t count = 0;
    while (left-- > 0) {
        Autosave found;
        print_to(found.path, PATH_TEXT, "%s/%s", folder, entries[left]->d_name);
        if (count < AUTOSAVES_KEPT && fnmatch(NAME_PATTERN, entries[left]->d_name, 0) == 0) {
            list[count++] = found;
        } else if (count == AUTOSAVES_KEPT && current && strcmp(found.path, current->path) != 0) {
            discard(found.path);
        }
        free(entries[left]);
    }
    free(entries);
    return count;
}

uint32_t autosave_list(Autosave list[AUTOSAVES_KEPT]) {
    return survey(list, NULL);
}

bool autosave_write(const Autosave *autosave, Session *session, Error *error) {
    if (!*autosave->path) {
        return refuse(error, "neither HOME nor XDG_STATE_HOME is set");
    }
    if (!make_folders_for(autosave->path, error) ||
        !session_save_file(session, autosave->path, error)) {
        return false;
    }
    Autosave kept[AUTOSAVES_KEPT];
    survey(kept, autosave);
    return true;
}

AutosaveLabel autosave_describe(const Autosave *autosave) {
    AutosaveLabel label = {"", "cannot be opened"};
    struct stat status;
    struct tm parts;
    if (stat(autosave->path, &status) == 0 && localtime_r(&status.st_mtime, &parts)) {
        strftime(label.written, sizeof label.written, "%b %d %H:%M", &parts);
    }
    Session session;
    Error error;
    if (session_load_file(&session, autosave->path, &error)) {
        print_to(label.summary, sizeof label.summary, "%s at %s, seed %.0f", session.setup.title,
                 clock_text(world_seconds(session.world)).text,
                 session.world->settings[WORLD_SEED]);
    }
    session_close(&session);
    return label;
}
