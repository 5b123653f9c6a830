/* The command line. One table of options feeds the parser and every command's help. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "play/setup/setup.h"

enum {
    WATCH = 1 << 0,
    RUN = 1 << 1,
    CONFIG = 1 << 2,
    SCENARIOS = 1 << 3,
    CREATURE = 1 << 4,
    RECORD = 1 << 5,
    DEMO = 1 << 6,
    SWEEP = 1 << 7,
    AMBIENT = 1 << 8,
    BREED = 1 << 9,
    PLOT = 1 << 10,
    ON_SCREEN = WATCH | DEMO | AMBIENT,
    TAKES_SOURCE = WATCH | RUN | SWEEP | CONFIG,
    MAKES_WORLD = TAKES_SOURCE | RECORD | DEMO | AMBIENT,
    HAS_PREFERENCES = ON_SCREEN | CONFIG | CREATURE | BREED | PLOT,
    SHOWS = (HAS_PREFERENCES & ~PLOT) | RECORD,
    EVERY_COMMAND = 0xffff,
};

typedef enum {
#define OPTION(id, ...) id,
#include "options.def"
#undef OPTION
    OPTIONS
} OptionId;

typedef struct {
    const char *name;
    char letter;
    const char *argument; /* NULL if it takes none */
    uint32_t commands;
    const char *help;
    const char *setting, *value;
    bool reads, writes; /* its argument names a file */
    const char *ending; /* of the format that it writes, unless that is the command's */
} Option;

extern const Option options[OPTIONS];

typedef struct Arguments Arguments;

typedef struct {
    const char *name; /* empty for the default command */
    uint32_t bit;
    const char *operand; /* NULL if it takes none */
    const char *usage, *summary, *examples;
    const char *output_ending; /* of each format that -o writes */
    bool (*perform)(const Arguments *arguments, Error *error);
} Command;

extern const Command watch_command, run_command, creature_command, config_command,
    scenarios_command, record_command, demo_command, breed_command, ambient_command, sweep_command,
    plot_command;

typedef struct {
    OptionId option;
    const char *text; /* empty for an option without an argument */
} Given;

struct Arguments {
    const Command *const *commands; /* all, ending in NULL; the first is the default */
    const Command *command;
    const char *operand;
    const char *last[OPTIONS]; /* each option's text; NULL if it was not given */
    Given *given;              /* all of them, in order; the caller frees it */
    uint32_t count;
    Overrides overrides;       /* the options that stand for settings; the caller frees the list */
    const Arguments *way_back; /* to the world in whose menu it was chosen; otherwise NULL */
};

/* `record` takes a script, unless its operand is plainly a source. */
bool operand_is_script(const Arguments *arguments);

/* Shows a world of creatures, with some of this genome among them. */
bool watch_released(const Genome *genome, const Arguments *arguments, Error *error);

/* Follows the way back, if there is one and no signal has ended the command. */
bool watch_again(const Arguments *arguments, Error *error);

/* Takes the parameters of main(). Call it only once, as getopt_long() keeps its place. */
bool arguments_parse(Arguments *arguments, const Command *const *commands, int count,
                     char *const *words, Error *error);

void print_help(const Arguments *arguments);

#endif
