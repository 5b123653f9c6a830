#include "play/setup/tidy.h"

#include "base/hash.h"
#include "formats/map.h"
#include "formats/paths.h"
#include "play/setup/scenario.h"
#include "statements.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FILES_MAX = 2 + LAYERS_MAX, COPIES_MAX = 10000, SEAL_TEXT = 16 };

/* The first line goes on with a seal for each file, by which a change is noticed. */
static const char opening[] = "; Saved by termarium. Edit it freely.";

typedef struct {
    char ending[KIND_NAME + 8]; /* "ini", "map" or "wood.map" */
    uint32_t setting;           /* that names a map */
    char *bytes;
    size_t size;
} Piece;

typedef struct {
    Setup setup;
    bool based;
    const char *description; /* of the base */
    bool wanted[SETTINGS_MAX + DISPLAY_SETTINGS];
    char stem[PATH_TEXT];
    Piece parts[FILES_MAX]; /* the settings, and then the maps */
    uint32_t count;
} Draft;

static FILE *open_part(Piece *part) {
    free(part->bytes);
    FILE *file = open_memstream(&part->bytes, &part->size);
    if (!file) {
        abort();
    }
    return file;
}

static const DeclaredKind *kind_of(const Model *model, const Setting *row) {
    const size_t length = (size_t)(setting_key(row) - 1 - row->name);
    const Declaration *all = &model->declaration;
    for (const DeclaredKind *kind = all->kinds; kind < all->kinds + all->count; kind++) {
        if (strncmp(kind->name, row->name, length) == 0 && !kind->name[length]) {
            return kind;
        }
    }
    return NULL;
}

static void write_heading(FILE *file, const Setting *row) {
    fprintf(file, "\n[%.*s]\n", (int)(setting_key(row) - 1 - row->name), row->name);
}

static void write_settings(Draft *draft, const Model *base) {
    const Setup *setup = &draft->setup;
    const Model *model = setup->model;
    const Setting *section = NULL;
    FILE *file = open_part(draft->parts);
    fputs("[scenario]\n", file);
    ini_write_text(file, draft->based ? "base" : "model",
                   draft->based ? setup->scenario : model->name);
    ini_write_text(file, "title", setup->title);
    if (setup->description != draft->description) {
        ini_write_text(file, "description", setup->description ? setup->description : "");
    }
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        const Setting *row = setup_row(setup, i);
        const bool opens = !section || !setting_same_section(row, section);
        const DeclaredKind *kind = opens ? kind_of(model, row) : NULL;
        const bool declares = kind && (!base || model_kind_named(base, kind->name) == NONE);
        if (opens && (declares || draft->wanted[i])) {
            write_heading(file, section = row);
        }
        if (declares) {
            fprintf(file, "like = %s\nplural = %s\n", likeness_names[kind->like], kind->plural);
        }
        if (draft->wanted[i] && row->statement) {
            statement_write(file, &model->declaration.statements[row->statement - 1],
                            setup_value(setup, i));
        } else if (draft->wanted[i]) {
            ini_write_text(file, setting_key(row), value_text(row, setup_value(setup, i)).text);
        }
    }
    fclose(file);
}

static bool same_range(const Setting *a, const Setting *b) {
    return a->min == b->min && a->max == b->max && a->slider == b->slider;
}

/* Marks what `read` lacks. Maps that go into files are left for later. */
static bool want_more(Draft *draft, const Setup *read) {
    const Setup *setup = &draft->setup;
    bool more = false;
    for (uint32_t i = 0; i < setup->model->settings.count + DISPLAY_OF_TERMINAL; i++) {
        const Setting *row = setup_row(setup, i);
        const Value value = setup_value(setup, i);
        const uint32_t twin = setup_find(read, row->name, &(Error){0});
        const bool differs = twin == NONE
                                 ? row->statement > 0
                                 : !value_equal(value, setup_value(read, twin)) ||
                                       (row->statement && !same_range(row, setup_row(read, twin)));
        if (differs && !draft->wanted[i] && !(row->names_file && value.contents)) {
            more = draft->wanted[i] = true;
        }
    }
    return more;
}

/* A value can follow from another, as by `like`, so the text is read back until nothing lacks. */
static bool choose_settings(Draft *draft, const Model *base, Error *error) {
    Setup read;
    bool valid = true;
    for (bool more = true; more;) {
        write_settings(draft, base);
        const Input input = {"the world", (uint8_t *)draft->parts->bytes, draft->parts->size, NULL};
        Ini ini;
        valid = ini_read(&ini, &input, error) && scenario_read_base(&read, &ini, error) &&
                scenario_read_values(&read, &ini, error);
        ini_free(&ini);
        more = valid && want_more(draft, &read);
    }
    return valid;
}

static void add_maps(Draft *draft) {
    for (uint32_t i = 0; i < draft->setup.model->settings.count; i++) {
        const Setting *row = setup_row(&draft->setup, i);
        const void *contents = row->names_file ? setup_value(&draft->setup, i).contents : NULL;
        if (contents) {
            Piece *part = &draft->parts[draft->count++];
            FILE *file = open_part(part);
            print_to(part->ending, sizeof part->ending, "%s", row->grid ? row->name : "map");
            part->setting = i;
            if (row->grid) {
                fputs(contents, file);
            } else {
                map_write(file, contents);
            }
            fclose(file);
        }
    }
}

static const char *path_of(const Draft *draft, uint32_t part, uint32_t number,
                           char path[PATH_TEXT]) {
    print_to(path, PATH_TEXT, number > 1 ? "%s-%u" : "%s", draft->stem, number);
    append_to(path, PATH_TEXT, ".%s", draft->parts[part].ending);
    return path;
}

static const char *seal_of(const void *bytes, size_t size, char seal[SEAL_TEXT]) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = stir(hash, ((const uint8_t *)bytes)[i]);
    }
    print_to(seal, SEAL_TEXT, " %08x", (unsigned)(hash >> 32));
    return seal;
}

/* Whether each file is either absent, or this world's and as it was sealed. */
static bool is_free(const Draft *draft, uint32_t number) {
    char seals[sizeof opening + (size_t)FILES_MAX * SEAL_TEXT] = "";
    bool usable = true;
    for (uint32_t i = 0; usable && i < draft->count; i++) {
        char path[PATH_TEXT];
        char seal[SEAL_TEXT];
        struct stat status;
        Input input = {0};
        if (lstat(path_of(draft, i, number, path), &status) != 0) {
            continue;
        }
        usable = S_ISREG(status.st_mode) &&
                 (i > 0 || (draft->setup.file && same_file(path, draft->setup.file))) &&
                 input_open(&input, path, &(Error){0});
        const uint8_t *end = usable && i == 0 ? memchr(input.bytes, '\n', input.size) : NULL;
        const size_t skipped = end ? (size_t)(end - input.bytes) + 1 : 0;
        if (end) {
            print_to(seals, sizeof seals, "%.*s", (int)skipped, (const char *)input.bytes);
        }
        usable =
            usable && strstr(seals, seal_of(input.bytes + skipped, input.size - skipped, seal));
        input_close(&input);
    }
    return usable;
}

/* The settings come last, so that they never name a map that is not there. */
static bool write_parts(const Draft *draft, uint32_t number, Error *error) {
    bool written = true;
    for (uint32_t i = draft->count; written && i-- > 0;) {
        char text[PATH_TEXT];
        Output output = {0};
        if (!output_open(&output, path_of(draft, i, number, text), OUTPUT_REPLACE, error)) {
            return false;
        }
        if (i == 0) {
            fputs(opening, output.file);
            for (const Piece *part = draft->parts; part < draft->parts + draft->count; part++) {
                fputs(seal_of(part->bytes, part->size, text), output.file);
            }
            putc('\n', output.file);
        }
        fwrite(draft->parts[i].bytes, 1, draft->parts[i].size, output.file);
        written = output_close(&output, error);
    }
    return written;
}

static void draft_open(Draft *draft, const Setup *setup) {
    *draft = (Draft){.setup = *setup, .parts = {{.ending = "ini"}}, .count = 1};
    path_folder(setup_stamp(setup) ? setup->file : "", draft->stem);
    append_to(draft->stem, sizeof draft->stem, "%s", setup_name(setup));
}

bool tidy_owns(const Setup *setup) {
    Draft draft;
    char path[PATH_TEXT];
    draft_open(&draft, setup);
    return setup->file && same_file(path_of(&draft, 0, 1, path), setup->file) && is_free(&draft, 1);
}

bool tidy_save(Setup *setup, const Terrain *painted, Error *error) {
    Draft draft;
    draft_open(&draft, setup);
    Setup base = {0};
    char path[PATH_TEXT];
    const Input *scenario = builtin_find(builtin_scenarios, setup->scenario);
    if (scenario) {
        scenario_open(&base, scenario);
        draft.based = model_extends(setup->model, base.model);
        draft.description = draft.based ? base.description : NULL;
    }
    if (painted) {
        setup_take_painting(&draft.setup, painted);
    }
    add_maps(&draft);
    uint32_t number = 1;
    while (number < COPIES_MAX && !is_free(&draft, number)) {
        number++;
    }
    const Model *known = draft.based ? base.model : NULL;
    bool saved =
        (number < COPIES_MAX || refuse(error, "there are too many copies of this world")) &&
        choose_settings(&draft, known, error);
    for (uint32_t i = 1; saved && i < draft.count; i++) {
        Value file = {0};
        print_to(file.text, sizeof file.text, "%s", path_name(path_of(&draft, i, number, path)));
        setup_store(&draft.setup, draft.parts[i].setting, file);
        draft.wanted[draft.parts[i].setting] = true;
    }
    write_settings(&draft, known);
    saved = saved && write_parts(&draft, number, error);
    if (saved) {
        memset((void *)setup->bases, 0, sizeof setup->bases);
        setup_take_file(setup, path_of(&draft, 0, number, path));
        memset(setup->lines, 0, sizeof setup->lines);
        maps_forget_paths();
    }
    for (uint32_t i = 0; i < draft.count; i++) {
        free(draft.parts[i].bytes);
    }
    return saved;
}
