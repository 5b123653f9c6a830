#include "files.h"
#include "film.h"
#include "formats/genome.h"
#include "formats/paths.h"
#include "formats/stl.h"
#include "gfx/body_image.h"
#include "play/export.h"
#include "report.h"
#include "source.h"
#include "term/printout.h"
#include "term/terminal.h"
#include "ui/viewer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STILL_WIDTH = 80, STILL_HEIGHT = 24, DRAW_BIRTH = 1, PICTURE_SIDE = 384, TURN_FRAMES = 80 };
#define TURN_SECONDS 4.0

static const Setting size_row = {.name = "--size", REAL(STL_SIZE, 1, 10000, 0, "mm")};

/* A file's name without its folder and extension, if that is fit to show. */
static void name_after(char name[NAME_TEXT], const char *path) {
    Error error;
    const char *base = path_name(path);
    const char *dot = strrchr(base, '.');
    print_to(name, NAME_TEXT, "%.*s", dot ? (int)(dot - base) : NAME_TEXT, base);
    if (!*name || !text_check(name, &error)) {
        print_to(name, NAME_TEXT, "creature");
    }
}

/* Without a file, it is the first founder of the world that this seed gives. */
static CreatureInfo founder(const Setup *setup) {
    World *world = world_create(setup->model, &setup->settings);
    CreatureInfo creature = creature_info(world, world_find(world, 1).animal);
    world_destroy(world);
    creature.id = 0;
    return creature;
}

static bool cross_with(CreatureInfo *creature, const Setup *setup, const char *path, Error *error) {
    const Genetics *genetics = setup->model->genetics;
    Genome mate;
    char name[NAME_TEXT];
    if (!genome_load(&mate, genetics, path, error)) {
        return false;
    }
    Dice dice = {.key = stir((uint64_t)setup->settings.values[WORLD_SEED], DRAW_BIRTH)};
    creature->genome = genetics->cross(&creature->genome, &mate, setup->settings.values, &dice);
    name_after(name, path);
    print_to(creature->parents[0].text, sizeof(Name), "%s", creature->name);
    print_to(creature->parents[1].text, sizeof(Name), "%s", name);
    print_to(creature->name, sizeof creature->name, "%s",
             genetics->name(setup->settings.values[WORLD_SEED], 0).text);
    return true;
}

static bool make_creature(CreatureInfo *creature, Setup *setup, const Arguments *arguments,
                          Error *error) {
    const char *mate = arguments->last[OPTION_MATE];
    const bool drawn = source_seed(setup) && (mate || !arguments->operand);
    *creature = founder(setup);
    if (arguments->operand) {
        name_after(creature->name, arguments->operand);
    }
    if ((arguments->operand &&
         !genome_load(&creature->genome, setup->model->genetics, arguments->operand, error)) ||
        (mate && !cross_with(creature, setup, mate, error))) {
        return false;
    }
    creature->colour = setup->model->genetics->colour(&creature->genome);
    if (drawn) {
        report("seed %.0f", setup->settings.values[WORLD_SEED]);
    }
    return true;
}

static bool is_known_output(const char *path) {
    return path_is_stream(path) || path_ends_in(path, ".stl") || path_ends_in(path, ".ini") ||
           film_format(path) != FILM_CAST;
}

/* Worlds and preferences end in .ini too. */
static bool check_output(const char *path, const Genetics *genetics, Error *error) {
    if (!is_known_output(path)) {
        return refuse(error,
                      "the output must end in .stl for a solid, .ini for a genome, or .gif or "
                      ".png for a picture, not '%s'",
                      path);
    }
    return !path_ends_in(path, ".ini") || path_is_stream(path) || access(path, F_OK) != 0 ||
           holds_only_genes(path, genetics) ||
           refuse(error, "--output would destroy %s, which is not a genome", path);
}

static bool check_outputs(const Arguments *arguments, const Genetics *genetics, Error *error) {
    for (const Given *given = arguments->given; given != arguments->given + arguments->count;
         given++) {
        if (given->option == OPTION_OUTPUT && !check_output(given->text, genetics, error)) {
            return false;
        }
    }
    return check_files(arguments, &(Buffer){0}, error);
}

/* How the files are to be made. */
typedef struct {
    double size;
    bool based;
    int32_t scale;
    Look look;
} Making;

/* A GIF is one whole turn, so that it loops without a seam. */
static void write_picture(FILE *file, const CreatureInfo *creature, const Making *making,
                          bool turning) {
    const Genetics *genetics = creature->model->genetics;
    const int32_t side = PICTURE_SIDE * making->scale;
    const Image image = {side, side, allocate((size_t)side * (size_t)side, sizeof(uint32_t))};
    Gif gif = {.file = file};
    Body body;
    genetics->express(&creature->genome, &body);
    for (int32_t i = 0; i < (turning ? TURN_FRAMES : 1); i++) {
        Pose pose = RESTING_POSE;
        pose.turn += 2 * PI * i / TURN_FRAMES;
        pixels_draw_body(&image, &making->look, &body, creature->colour, pose);
        if (turning) {
            gif_add(&gif, &image, TURN_SECONDS * i / TURN_FRAMES);
        }
    }
    if (turning) {
        gif_end(&gif, TURN_SECONDS);
    } else {
        png_write(file, &image);
    }
    free(image.pixels);
}

/* A pipe or a device gets the solid, unless its name says otherwise. */
static bool write_file(const CreatureInfo *creature, const Making *making, const char *path,
                       Error *error) {
    Output output;
    if (!output_open(&output, path, OUTPUT_REPLACE, error)) {
        return false;
    }
    if (path_ends_in(path, ".ini")) {
        write_genome(output.file, creature);
    } else if (film_format(path) != FILM_CAST) {
        write_picture(output.file, creature, making, film_format(path) == FILM_GIF);
    } else if (isatty(fileno(output.file))) {
        output_abandon(&output);
        return refuse(error, "a solid is binary, so it is not written to a terminal");
    } else {
        write_solid(output.file, creature, making->size, making->based);
        if (!making->based) {
            report("most solids stand on a point, which slicers refuse; --base adds a plinth");
        }
    }
    return output_close(&output, error);
}

static void print_still(Ui *ui) {
    Canvas canvas = {0};
    ui->abilities = (Abilities){.repertoire = REPERTOIRE_ASCII, .no_colour = true};
    canvas_resize(&canvas, STILL_WIDTH, STILL_HEIGHT);
    ui_draw(ui, &canvas);
    printout_write(&(Printout){0}, &canvas);
    canvas_free(&canvas);
}

static bool view(const CreatureInfo *creature, Setup *setup, double size, Error *error) {
    const bool still = !isatty(STDOUT_FILENO);
    Terminal *terminal = still ? NULL : terminal_open(error);
    if (!still && !terminal) {
        return false;
    }
    Viewer *viewer = viewer_create(creature, setup, size, still);
    if (still) {
        setup->display[DISPLAY_THEME] = THEME_MONO;
        print_still(viewer_ui(viewer));
    } else {
        interrupt_with(terminal_play(terminal, viewer_ui(viewer), (Autosaver){0}));
        terminal_close(terminal);
    }
    viewer_destroy(viewer);
    return true;
}

static bool perform(const Arguments *arguments, Error *error) {
    Setup setup;
    CreatureInfo creature;
    Making making = {.size = STL_SIZE, .based = arguments->last[OPTION_BASE]};
    setup_reset(&setup, model_with_genomes());
    if (!source_adjust(&setup, arguments, error) ||
        !check_outputs(arguments, setup.model->genetics, error) ||
        (arguments->last[OPTION_MILLIMETRES] &&
         !setting_parse(&size_row, arguments->last[OPTION_MILLIMETRES], &making.size, error)) ||
        !read_scale(arguments, PICTURE_SIDE, &making.scale, error) ||
        !make_creature(&creature, &setup, arguments, error)) {
        return false;
    }
    if (!arguments->last[OPTION_OUTPUT]) {
        return view(&creature, &setup, making.size, error);
    }
    making.look = look_choose(&setup, (Abilities){0});
    defer_interruptions();
    for (const Given *given = arguments->given; given != arguments->given + arguments->count;
         given++) {
        if (given->option == OPTION_OUTPUT && !write_file(&creature, &making, given->text, error)) {
            return false;
        }
    }
    return true;
}

const Command creature_command = {
    .name = "creature",
    .bit = CREATURE,
    .operand = "GENOME",
    .usage = "[GENOME] [OPTION]...",
    .summary = "Show one creature in 3D, or write its genome, a printable STL or a GIF",
    .examples = "  termarium creature starfish\n"
                "  termarium creature urchin -o spin.gif\n"
                "  termarium creature --seed 7 -o seven.stl -o seven.ini\n"
                "  termarium creature seven.ini --mate coral --base -o child.stl\n",
    .output_ending = ".stl .ini .gif .png",
    .perform = perform,
};
