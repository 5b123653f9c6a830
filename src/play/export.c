#include "play/export.h"

#include "formats/csv.h"
#include "formats/genome.h"
#include "formats/map.h"
#include "formats/output.h"
#include "formats/stl.h"
#include "play/run_figure.h"
#include "play/session/save.h"
#include "play/setup/scenario.h"

#include <string.h>
#include <sys/stat.h>

enum { FILES_MAX = 4 + LAYERS_MAX, COPIES_MAX = 100000 };

typedef struct {
    const char *stem;
    const char *extensions[FILES_MAX + 1]; /* ends in NULL */
    Output outputs[FILES_MAX];
} FileSet;

static Exported file_name(const FileSet *set, uint32_t file, uint32_t number) {
    Exported name;
    print_to(name.text, sizeof name.text, "%s", set->stem);
    if (number > 1) {
        append_to(name.text, sizeof name.text, "-%u", number);
    }
    append_to(name.text, sizeof name.text, ".%s", set->extensions[file]);
    return name;
}

static bool is_taken(const FileSet *set, uint32_t number) {
    struct stat status;
    for (uint32_t i = 0; set->extensions[i]; i++) {
        if (lstat(file_name(set, i, number).text, &status) == 0) {
            return true;
        }
    }
    return false;
}

static bool open_set(FileSet *set, Exported *exported, Error *error) {
    uint32_t number = 1;
    while (number < COPIES_MAX && is_taken(set, number)) {
        number++;
    }
    *exported->text = '\0';
    for (uint32_t i = 0; set->extensions[i]; i++) {
        const Exported name = file_name(set, i, number);
        const char *joint = set->extensions[i + 1] ? ", " : " and ";
        append_to(exported->text, sizeof exported->text, "%s%s", i ? joint : "", name.text);
        if (!output_open(&set->outputs[i], name.text, OUTPUT_NEW, error)) {
            return false;
        }
    }
    return true;
}

static bool close_set(FileSet *set, bool written, Error *error) {
    for (uint32_t i = 0; written && set->extensions[i]; i++) {
        written = output_flush(&set->outputs[i], error);
    }
    for (uint32_t i = 0; set->extensions[i]; i++) {
        written = written && output_close(&set->outputs[i], error);
        output_abandon(&set->outputs[i]);
    }
    return written;
}

void write_genome(FILE *file, const CreatureInfo *creature) {
    char about[2 * NAME_TEXT];
    print_to(about, sizeof about, "%s", creature->name);
    if (creature->id) {
        append_to(about, sizeof about, ", of generation %u", creature->kin.generation);
    }
    genome_write(file, creature->model->genetics, &creature->genome, about);
}

void write_solid(FILE *file, const CreatureInfo *creature, double size, bool based) {
    Body body;
    creature->model->genetics->express(&creature->genome, &body);
    stl_write(file, &body, size, based);
}

bool export_creature(const CreatureInfo *creature, double size, Exported *exported, Error *error) {
    FileSet set = {.stem = creature->name, .extensions = {"stl", "ini"}};
    const bool open = open_set(&set, exported, error);
    if (open) {
        write_solid(set.outputs[0].file, creature, size, true);
        write_genome(set.outputs[1].file, creature);
    }
    return close_set(&set, open, error);
}

/* "ecosystem-4217" */
static Exported stem_of(const Session *session) {
    Exported stem;
    print_to(stem.text, sizeof stem.text, "%s-%.0f", setup_name(&session->setup),
             session->world->settings.values[WORLD_SEED]);
    return stem;
}

bool export_save(Session *session, Exported *exported, Error *error) {
    const Exported stem = stem_of(session);
    FileSet set = {.stem = stem.text, .extensions = {"save"}};
    const bool open = open_set(&set, exported, error);
    if (open) {
        session_save(session, set.outputs[0].file);
    }
    return close_set(&set, open, error);
}

static void write_counts(Csv csv, const Session *session) {
    const World *world = session->world;
    const Track *track = &session->history.whole;
    double columns[COLUMNS_MAX];
    ColumnSet set = {0};
    model_want_columns(world->model, &world->settings, &set);
    csv_write_header(csv, world->model, &set);
    for (uint32_t i = 0; i < track->count && track_step(track, i) < world->step; i++) {
        csv_write_row(csv, world->model, &set, track_step(track, i), track_row(track, i));
    }
    world_measure(world, columns);
    csv_write_row(csv, world->model, &set, world->step, columns);
}

/* Those of the world itself, unless no run could start with them, as when a cap has been lowered
 * below its start. Then they are those of the next restart. */
static Setup setup_in_force(const Session *session) {
    Setup setup = session->setup;
    Error cannot_start;
    setup.settings = session->world->settings;
    setup.settings.contents = session->world->map.tiles ? &session->world->map : NULL;
    return setup_check(&setup, &cannot_start) ? setup : session->setup;
}

/* A map that no seed gives is named by its new file. */
static void write_map(const Output *output, const World *world, Setup *setup) {
    Value file = {0};
    print_to(file.text, sizeof file.text, "%s", output->name);
    map_write(output->file, &world->terrain);
    if (world_map_is_file(world->model, &world->settings) ||
        world->terrain.hash != world->map.hash) {
        setup_store(setup, world->model->map, file);
    }
}

static void write_grid(const Output *output, Setup *setup, uint32_t setting) {
    Value file = {0};
    print_to(file.text, sizeof file.text, "%s", output->name);
    fputs(setup_value(setup, setting).contents, output->file);
    setup_store(setup, setting, file);
}

bool export_run(const Session *session, Exported *exported, Error *error) {
    const World *world = session->world;
    const Exported stem = stem_of(session);
    FileSet set = {.stem = stem.text,
                   .extensions = {"csv", "svg", "ini", world->terrain.tiles ? "map" : NULL}};
    Setup in_force = setup_in_force(session);
    const uint32_t first_grid = world->terrain.tiles ? 4 : 3;
    char endings[LAYERS_MAX][KIND_NAME + 8];
    uint32_t grids[LAYERS_MAX]; /* their settings */
    uint32_t grid_count = 0;
    for (uint32_t i = 0; i < world->model->settings.count; i++) {
        const Setting *row = setup_row(&in_force, i);
        if (row->grid && in_force.settings.grids[row->grid - 1]) {
            print_to(endings[grid_count], sizeof *endings, "%s", row->name); /* "wood.map" */
            set.extensions[first_grid + grid_count] = endings[grid_count];
            grids[grid_count++] = i;
        }
    }
    const bool open = open_set(&set, exported, error);
    if (open) {
        for (uint32_t i = 0; i < grid_count; i++) {
            write_grid(&set.outputs[first_grid + i], &in_force, grids[i]);
        }
        if (world->terrain.tiles) {
            write_map(&set.outputs[3], world, &in_force);
        }
        write_counts((Csv){set.outputs[0].file, ','}, session);
        write_figure(set.outputs[1].file, session);
        setup_write(&in_force, set.outputs[2].file);
    }
    return close_set(&set, open, error);
}
