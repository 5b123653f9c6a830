/* Options are never abbreviated, so a new one cannot break an old command line. */
#include "arguments.h"

#include "formats/builtin.h"
#include "formats/paths.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { OPERAND_CODE = 1, FIRST_LONG_CODE = 256 };

const Option options[OPTIONS] = {
#define OPTION(id, name_, letter_, argument_, commands_, help_, ...)                               \
    [id] = {.name = (name_),                                                                       \
            .letter = (letter_),                                                                   \
            .argument = (argument_),                                                               \
            .commands = (commands_),                                                               \
            .help = (help_),                                                                       \
            __VA_ARGS__},
#include "options.def"
#undef OPTION
};

typedef struct {
    char text[64];
} Words;

static Words invocation(const Command *command) {
    Words words;
    print_to(words.text, sizeof words.text, "termarium%s%s", *command->name ? " " : "",
             command->name);
    return words;
}

static const Command *command_named(const Command *const *commands, const char *name) {
    for (const Command *const *command = commands + 1; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    return NULL;
}

static bool is_called(const Option *option, const char *word, size_t length) {
    return word[1] == '-' ? length == strlen(option->name) + 2 &&
                                strncmp(word + 2, option->name, length - 2) == 0
                          : length == 2 && word[1] == option->letter;
}

static bool refuse_option(const Arguments *arguments, const char *word, size_t length,
                          Error *error) {
    const Command *command = arguments->command;
    Words names[OPTIONS];
    Words wrong;
    print_to(wrong.text, sizeof wrong.text, "%.*s", (int)length, word);
    Suggestion suggestion = {.word = wrong.text};
    for (size_t i = 0; i < OPTIONS; i++) {
        if (is_called(&options[i], word, length)) {
            const Command *const *other = arguments->commands;
            while (!((*other)->bit & options[i].commands)) {
                other++;
            }
            return refuse(error, "'%s' takes no %s; it is an option of '%s'",
                          invocation(command).text, wrong.text, invocation(*other).text);
        }
        print_to(names[i].text, sizeof names[i].text, "--%s", options[i].name);
        if (options[i].commands & command->bit) {
            suggestion_offer(&suggestion, names[i].text);
        }
    }
    char hint[2 * sizeof(Words)];
    print_to(hint, sizeof hint, "'%s --help' lists them", invocation(command).text);
    return refuse_unknown(error, "option", &suggestion, hint);
}

static bool add_override(Overrides *overrides, const Given *given, Error *error) {
    const Option *option = &options[given->option];
    char name[TEXT_LINE_MAX];
    if (option->setting) {
        print_to(name, sizeof name, "%s=%s", option->setting,
                 option->value ? option->value : given->text);
    } else {
        print_to(name, sizeof name, "%s", given->text);
    }
    char *text = strchr(name, '=');
    if (!text) {
        return refuse(error,
                      "--%s: expected SECTION.KEY=VALUE, such as prey.start=200, not '%.60s'",
                      option->name, name);
    }
    *text++ = '\0';
    overrides->list = reallocate(overrides->list, overrides->count + 1, sizeof(Override));
    Override *override = &overrides->list[overrides->count++];
    override->option = option->name;
    print_to(override->name, sizeof override->name, "%s", text_trim(name));
    print_to(override->text, sizeof override->text, "%s", text_trim(text));
    return strlen(text_trim(text)) < sizeof override->text ||
           refuse(error, "--%s: the value is longer than %zu bytes", option->name,
                  sizeof override->text - 1);
}

/* What getopt_long() returns for an option. */
static int code_of(OptionId id) {
    return options[id].letter ? options[id].letter : FIRST_LONG_CODE + (int)id;
}

/* `code` is what getopt_long() made of `word`. It also takes --anim for --animals, -output for
 * -o utput, and the next option for a missing value, so those are refused here. */
static bool take_option(Arguments *arguments, int code, const char *word, Error *error) {
    const bool glued = word[1] != '-' && isdigit((unsigned char)word[2]); /* as in -j2 */
    const size_t length = glued ? 2 : strcspn(word, "=");
    OptionId id = 0;
    while (id < OPTIONS && code_of(id) != (code == '?' || code == ':' ? optopt : code)) {
        id++;
    }
    const Option *option = &options[id];
    if (id == OPTIONS || !(option->commands & arguments->command->bit) ||
        !is_called(option, word, length)) {
        return refuse_option(arguments, word, length, error);
    }
    if (word[length] && !option->argument) {
        return refuse(error, "--%s takes no value", option->name);
    }
    if (code == ':' || (option->argument && !word[length] && strncmp(optarg, "--", 2) == 0)) {
        return refuse(error, "%s needs a value: %s %s", word, word, option->argument);
    }
    const char *text = option->argument ? optarg + (word[2] == '=') /* as in -j=2 */ : "";
    arguments->last[id] = text;
    arguments->given = reallocate(arguments->given, arguments->count + 1, sizeof(Given));
    arguments->given[arguments->count++] = (Given){id, text};
    arguments->overrides.partial |= id == OPTION_VARY || id == OPTION_DESIGN;
    return (id != OPTION_SET && !option->setting) ||
           add_override(&arguments->overrides, &(Given){id, text}, error);
}

static bool take_operand(Arguments *arguments, const char *word, Error *error) {
    const Command *command = arguments->command;
    if (command->bit == WATCH && command_named(arguments->commands, word)) {
        return refuse(error, "the command comes first: termarium %s ...", word);
    }
    if (!command->operand) {
        return refuse(error, "'%s' takes only options, not '%s'", invocation(command).text, word);
    }
    if (arguments->operand) {
        return refuse(error, "'%s' takes one %s, not both '%s' and '%s'", invocation(command).text,
                      command->operand, arguments->operand, word);
    }
    arguments->operand = word;
    return true;
}

static bool take_words(Arguments *arguments, int count, char *const *words, Error *error) {
    struct option names[OPTIONS + 1] = {0};
    char letters[2 * OPTIONS] = "-:"; /* operands come in their turn, and messages are ours */
    for (OptionId id = 0, used = 0; id < OPTIONS; id++) {
        const Option *option = &options[id];
        if (option->commands & arguments->command->bit) {
            names[used++] =
                (struct option){option->name, option->argument ? required_argument : no_argument,
                                NULL, code_of(id)};
            append_to(letters, sizeof letters, "%.1s%s", &option->letter,
                      option->letter && option->argument ? ":" : "");
        }
    }
    bool valid = true;
    for (int at = optind, code;
         valid && (code = getopt_long(count, words, letters, names, NULL)) != -1; at = optind) {
        valid = code == OPERAND_CODE ? take_operand(arguments, optarg, error)
                                     : take_option(arguments, code, words[at], error);
    }
    while (valid && optind < count) { /* after -- */
        valid = take_operand(arguments, words[optind++], error);
    }
    return valid;
}

bool arguments_parse(Arguments *arguments, const Command *const *commands, int count,
                     char *const *words, Error *error) {
    *arguments = (Arguments){.commands = commands, .command = commands[0]};
    if (optind < count && strcmp(words[optind], "help") == 0) {
        arguments->last[OPTION_HELP] = words[optind++];
    }
    if (optind < count && command_named(commands, words[optind])) {
        arguments->command = command_named(commands, words[optind++]);
    }
    return take_words(arguments, count, words, error);
}

bool operand_is_script(const Arguments *arguments) {
    const char *name = arguments->operand;
    if (arguments->command->bit != RECORD || arguments->last[OPTION_SCRIPT] ||
        arguments->last[OPTION_REPLAY] || !name) {
        return false;
    }
    return !path_ends_in(name, ".ini") && !path_ends_in(name, ".save") &&
           (!builtin_find(builtin_scenarios, name) || access(name, F_OK) == 0);
}

static void print_option(const Option *option) {
    Words label = {""};
    if (option->letter) {
        print_to(label.text, sizeof label.text, "-%c, ", option->letter);
    }
    append_to(label.text, sizeof label.text, "--%s %s", option->name,
              option->argument ? option->argument : "");
    printf("  %-24s %s\n", label.text, option->help);
}

static void print_builtins(const char *what, const Input *list) {
    printf("%s is a file, or one of:", what);
    for (; list->name; list++) {
        printf(" %s%s", list->name, list[1].name ? "," : ".\n");
    }
}

void print_help(const Arguments *arguments) {
    const Command *command = arguments->command;
    printf("Usage: %s %s\n\n%s.\n", invocation(command).text, command->usage, command->summary);
    if (command->bit == WATCH) {
        puts("\nCommands, each with its own --help:");
        for (const Command *const *other = arguments->commands + 1; *other; other++) {
            printf("  %-10s %s\n", (*other)->name, (*other)->summary);
        }
    }
    puts("\nOptions:");
    for (size_t i = 0; i < OPTIONS; i++) {
        if (options[i].commands & command->bit) {
            print_option(&options[i]);
        }
    }
    if (command->bit & (MAKES_WORLD | CREATURE | BREED)) {
        putchar('\n');
    }
    if (command->bit & (TAKES_SOURCE | AMBIENT | RECORD)) {
        puts("SOURCE is a scenario's name, a settings file or a save.");
    }
    if (command->bit & (TAKES_SOURCE | RECORD)) {
        print_builtins("SCRIPT", builtin_scripts);
    }
    if (command->bit & (WATCH | CREATURE | BREED)) {
        print_builtins("GENOME", builtin_genomes);
    }
    if (command->bit == SWEEP) {
        puts("VALUES is a list, a,b,c, or a range that includes its end, from:to:step.");
    }
    if (options[OPTION_FOR].commands & command->bit) {
        puts("TIME is simulated time: 90, 90s, 1.5m, 2h or 2700steps.");
    }
    printf("\nExamples:\n%s\nMore in 'man termarium', and on formulas in 'man termarium-rules'.\n",
           command->examples);
}
