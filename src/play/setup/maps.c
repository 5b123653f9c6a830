#include "play/setup/maps.h"

#include "formats/map.h"
#include "formats/output.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct KeptMap {
    struct KeptMap *next;
    Terrain terrain;
} KeptMap;

typedef struct {
    char *path;
    bool of_layer;
    const void *contents; /* a grid if it is, and otherwise a Terrain */
} MapFile;

static pthread_mutex_t maps_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t files_lock = PTHREAD_MUTEX_INITIALIZER;
static KeptMap *maps;
static MapFile *files;
static uint32_t file_count;

const Terrain *maps_keep(Terrain terrain) {
    if (!terrain.tiles) {
        return NULL;
    }
    pthread_mutex_lock(&maps_lock);
    KeptMap *kept = maps;
    while (kept && kept->terrain.hash != terrain.hash) {
        kept = kept->next;
    }
    if (kept) {
        terrain_free(&terrain);
    } else {
        kept = allocate(1, sizeof *kept);
        *kept = (KeptMap){maps, terrain};
        maps = kept;
    }
    pthread_mutex_unlock(&maps_lock);
    return &kept->terrain;
}

static const void *read_contents(const Input *input, bool of_layer, Error *error) {
    if (of_layer) {
        return grid_read(input, error);
    }
    Terrain terrain;
    return map_read(&terrain, input, error) ? maps_keep(terrain) : NULL;
}

static const void *read_file(const char *path, bool of_layer, Error *error) {
    for (uint32_t i = 0; i < file_count; i++) {
        if (strcmp(files[i].path, path) == 0 && files[i].of_layer == of_layer) {
            return files[i].contents;
        }
    }
    Input input;
    const void *contents =
        input_open(&input, path, error) ? read_contents(&input, of_layer, error) : NULL;
    input_close(&input);
    if (contents) {
        files = reallocate(files, file_count + 1, sizeof *files);
        files[file_count++] = (MapFile){duplicate(path), of_layer, contents};
    }
    return contents;
}

bool value_read(const Setting *setting, const char *text, const char *folder, Value *value,
                Error *error) {
    const bool parsed = value_parse(setting, text, value, error);
    if (!parsed || !setting->names_file) {
        return parsed;
    }
    Suggestion suggestion = {.word = text};
    for (const char *const *name = setting->choices; *name; name++) {
        if (strcmp(value->text, *name) == 0) {
            return true;
        }
        suggestion_offer(&suggestion, *name);
    }
    char path[PATH_TEXT];
    print_to(path, sizeof path, "%s%s", *text == '/' || !folder ? "" : folder, text);
    if (!folder || (!strpbrk(text, "./") && access(path, F_OK) != 0)) {
        return refuse_unknown(error, "map or file", &suggestion,
                              setting->grid ? "a layer's map is a file of digits"
                                            : "the built-in maps are valley, islands and patches");
    }
    pthread_mutex_lock(&files_lock);
    value->contents = read_file(path, setting->grid > 0, error);
    pthread_mutex_unlock(&files_lock);
    if (strlen(path) < VALUE_TEXT) {
        print_to(value->text, VALUE_TEXT, "%s", path);
    }
    return value->contents;
}

void maps_forget_paths(void) {
    pthread_mutex_lock(&files_lock);
    while (file_count > 0) {
        free(files[--file_count].path);
    }
    pthread_mutex_unlock(&files_lock);
}

void maps_clear(void) {
    maps_forget_paths();
    while (maps) {
        KeptMap *next = maps->next;
        terrain_free(&maps->terrain);
        free(maps);
        maps = next;
    }
}
