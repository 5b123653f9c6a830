/* Options are never abbreviated, so a new one cannot break an old command line. */
#include "arguments.h"

#include "formats/builtin.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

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

const Command *const commands[] = {&watch_command,  &demo_command,      &run_command,
                                   &sweep_command,  &record_command,    &creature_command,
                                   &config_command, &scenarios_command, NULL};

typedef struct {
    char text[64];
} Words;

static Words invocation(const Command *command) {
    Words words;
    print_to(words.text, sizeof words.text, "termarium%s%s", *command->name ? " " : "",
             command->name);
    return words;
}

static const Command *command_named(const char *name) {
    for (const Command *const *command = commands + 1; name && *command; command++) {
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

static bool refuse_option(const Command *command, const char *word, size_t length, Error *error) {
    Words names[OPTIONS];
    Words wrong;
    print_to(wrong.text, sizeof wrong.text, "%.*s", (int)length, word);
    Suggestion suggestion = {.word = wrong.text};
    for (size_t i = 0; i < OPTIONS; i++) {
        if (is_called(&options[i], word, length)) {
            const Command *const *other = commands;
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

/* Takes one word, or two, from `*words`. */
static bool take_option(Arguments *arguments, char *const **words, Error *error) {
    const char *word = *(*words)++;
    const bool glued = word[1] != '-' && isdigit((unsigned char)word[2]); /* as in -j2 */
    const size_t length = glued ? 2 : strcspn(word, "=");
    OptionId id = 0;
    while (id < OPTIONS && !(is_called(&options[id], word, length) &&
                             (options[id].commands & arguments->command->bit))) {
        id++;
    }
    if (id == OPTIONS) {
        return refuse_option(arguments->command, word, length, error);
    }
    const Option *option = &options[id];
    const char *text = word[length] ? word + length + !glued : "";
    if (word[length] && !option->argument) {
        return refuse(error, "--%s takes no value", option->name);
    }
    if (!word[length] && option->argument) {
        if (!**words || strncmp(**words, "--", 2) == 0) {
            return refuse(error, "%s needs a value: %s %s", word, word, option->argument);
        }
        text = *(*words)++;
    }
    arguments->last[id] = text;
    arguments->given = reallocate(arguments->given, arguments->count + 1, sizeof(Given));
    arguments->given[arguments->count++] = (Given){id, text};
    return true;
}

static bool take_operand(Arguments *arguments, const char *word, Error *error) {
    const Command *command = arguments->command;
    if (command == commands[0] && command_named(word)) {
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

bool arguments_parse(Arguments *arguments, char *const *words, Error *error) {
    *arguments = (Arguments){.command = commands[0]};
    if (*words && strcmp(*words, "help") == 0) {
        arguments->last[OPTION_HELP] = *words++;
    }
    if (command_named(*words)) {
        arguments->command = command_named(*words++);
    }
    for (bool options_ended = false; *words;) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
            words++;
        } else if (!options_ended && (*words)[0] == '-' && (*words)[1]) {
            if (!take_option(arguments, &words, error)) {
                return false;
            }
        } else if (!take_operand(arguments, *words++, error)) {
            return false;
        }
    }
    return true;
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

void print_help(const Command *command) {
    printf("Usage: %s %s\n\n%s.\n", invocation(command).text, command->usage, command->summary);
    if (command == commands[0]) {
        puts("\nCommands, each with its own --help:");
        for (const Command *const *other = commands + 1; *other; other++) {
            printf("  %-10s %s\n", (*other)->name, (*other)->summary);
        }
    }
    puts("\nOptions:");
    for (size_t i = 0; i < OPTIONS; i++) {
        if (options[i].commands & command->bit) {
            print_option(&options[i]);
        }
    }
    if (command->bit & (TAKES_SOURCE | RECORD | DEMO | CREATURE)) {
        putchar('\n');
    }
    if (command->bit & TAKES_SOURCE) {
        puts("SOURCE is a scenario's name, a settings file or a save.");
    }
    if (command->bit & (TAKES_SOURCE | RECORD)) {
        print_builtins("SCRIPT", builtin_scripts);
    }
    if (command->bit & (WATCH | CREATURE)) {
        print_builtins("GENOME", builtin_genomes);
    }
    if (command->bit == SWEEP) {
        puts("VALUES is a list, a,b,c, or a range that includes its end, from:to:step.");
    }
    if (options[OPTION_FOR].commands & command->bit) {
        puts("TIME is simulated time: 90, 90s, 1.5m, 2h or 2700steps.");
    }
    printf("\nExamples:\n%s\nMore in 'man termarium'.\n", command->examples);
}
