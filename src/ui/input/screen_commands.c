#include "screen_commands.h"

#include "formats/paths.h"
#include "play/export.h"
#include "play/session/save.h"
#include "play/setup/scenario.h"

#include <string.h>
#include <unistd.h>

static void help(Scene *scene, const char *topic) {
    const ActionType type = action_named(topic);
    const ScreenCommand *own = screen_command_named(topic);
    if (own) {
        scene_notify(scene, "%s %s · %s", own->name, own->arguments, own->help);
    } else if (type != ACTION_TYPES) {
        scene_notify(scene, "%s %s · %s", verbs[type].name, verbs[type].arguments,
                     verbs[type].help);
    } else {
        scene_show_panel(scene, PANEL_HELP);
    }
}

/* Like the keys, it overwrites nothing. */
static bool save_as(Session *session, const char *path, Error *error) {
    if (access(path, F_OK) == 0) {
        return refuse(error, "%s exists already; choose another name", path);
    }
    if (!path_ends_in(path, ".ini")) {
        return session_save_file(session, path, error);
    }
    Output output;
    if (!output_open(&output, path, OUTPUT_NEW, error)) {
        return false;
    }
    setup_write(&session->setup, output.file);
    return output_close(&output, error);
}

void save_and_tell(Scene *scene, const char *name) {
    char path[PATH_TEXT];
    Exported chosen = {""};
    Error error;
    print_to(path, sizeof path, "%s%s", name, strchr(path_name(name), '.') ? "" : ".save");
    if (*name ? save_as(scene->session, path, &error)
              : export_save(scene->session, &chosen, &error)) {
        const char *saved = *name ? path : chosen.text;
        const char *quote = strchr(saved, ' ') ? "\"" : "";
        scene_notify(scene, "Saved as %s; 'termarium %s%s%s' opens it", saved, quote, saved, quote);
    } else {
        scene_notify(scene, "%s", error.text);
    }
}

static const ScreenCommand commands[] = {
    {"help", "[COMMAND]", "Show the keys, or what a command does", help},
    {"save", "[FILE]", "Save the run, or its settings as FILE.ini", save_and_tell},
};

const ScreenCommand *screen_command_named(const char *line) {
    line += strspn(line, " ");
    const size_t length = strcspn(line, " ");
    for (const ScreenCommand *command = commands; command < commands + COUNT(commands); command++) {
        if (length == strlen(command->name) && strncmp(line, command->name, length) == 0) {
            return command;
        }
    }
    return NULL;
}

bool screen_command_obey(Scene *scene, const char *line) {
    const ScreenCommand *command = screen_command_named(line);
    if (!command) {
        return false;
    }
    char rest[LINE_TEXT];
    print_to(rest, sizeof rest, "%s", line + strspn(line, " ") + strlen(command->name));
    char *argument = text_trim(rest);
    const size_t length = strlen(argument);
    if (length > 1 && strchr("\"'", *argument) && argument[length - 1] == *argument) {
        argument[length - 1] = '\0';
        argument++;
    }
    command->obey(scene, argument);
    return true;
}

void screen_command_complete(const char *line, Buffer *offers) {
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (strncmp(commands[i].name, line, strlen(line)) == 0) {
            buffer_add(offers, commands[i].name);
            buffer_add(offers, "\n");
        }
    }
}
