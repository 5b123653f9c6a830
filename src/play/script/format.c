/* Each action as the line that reads back to it. */
#include "grammar.h"

#include <string.h>

#define add_words(line, ...) append_to((line)->text, sizeof(line)->text, __VA_ARGS__)

static void write_number(ActionLine *line, double value) {
    add_words(line, " %s", number_text(value).text);
}

static void write_whole(ActionLine *line, uint64_t whole) {
    write_number(line, (double)whole);
}

static void write_place(ActionLine *line, Area at) {
    if (at.placed && !line->brief) {
        add_words(line, " at %s,%s", number_text(at.x).text, number_text(at.y).text);
    }
}

static void write_area(ActionLine *line, Area at) {
    write_place(line, at);
    if (at.placed && !line->brief && at.radius != line->model->engine->brush_radius) {
        add_words(line, " radius %s", number_text(at.radius).text);
    }
}

static void add_text(ActionLine *line, const char *text) {
    Words plain = {.at = text};
    if (strcmp(words_take_text(&plain), text) == 0) {
        add_words(line, "%s%s", *text ? " " : "", text);
        return;
    }
    add_words(line, " \"");
    for (const char *at = text; *at; at++) {
        add_words(line, *at == '"' ? "\"%c" : "%c", *at);
    }
    add_words(line, "\"");
}

static void write_text(ActionLine *line, ActionText text) {
    add_text(line, text.text);
}

static void write_scenario(ActionLine *line, const Input *scenario) {
    add_words(line, " %s", scenario->name);
}

static void write_painted(ActionLine *line, bool painted) {
    add_words(line, "%s", painted ? " painted" : "");
}

static void write_food(ActionLine *line, uint32_t food) {
    if (food != NONE && line->model->food_count > 1) {
        add_words(line, " %s", line->model->foods[food].name);
    }
}

static void write_coating(ActionLine *line, Coating coating) {
    if (coating.on_layer) {
        add_words(line, " %s", line->model->layers[coating.layer].name);
        write_number(line, coating.value);
    } else {
        add_words(line, " %s", terrain_names[coating.terrain]);
    }
}

static void write_panel(ActionLine *line, PanelName panel) {
    add_words(line, " %s", panel_names[panel]);
}

static void write_time(ActionLine *line, Duration time) {
    add_words(line, " %s%s", number_text(time.amount).text, time.in_steps ? "steps" : "s");
}

static void write_seconds(ActionLine *line, double seconds) {
    write_time(line, (Duration){.amount = seconds});
}

static void write_over(ActionLine *line, double seconds) {
    if (seconds > 0) {
        add_words(line, " over %ss", number_text(seconds).text);
    }
}

static void format_set(ActionLine *line, const Action *action) {
    const Setting *setting = action->set.setting;
    if (settings_find(&line->model->settings, setting->name) == NONE &&
        action_named(setting_key(setting)) != ACTION_TYPES) {
        print_to(line->text, sizeof line->text, "%s", setting_key(setting));
    } else {
        add_words(line, " %s", setting->name);
    }
    add_text(line, value_text(setting, action->set.value).text);
}

static void write_kind(ActionLine *line, KindName name) {
    add_words(line, " %s", name.text);
}

static void write_like(ActionLine *line, KindName like) {
    add_words(line, " like %s", like.text);
}

static void format_erase(ActionLine *line, const Action *action) {
    write_kind(line, action->erase.section);
    write_kind(line, action->erase.name);
}

static void format_add(ActionLine *line, const Action *action) {
    add_words(line, " %s", line->model->species[action->add.species].name);
    write_number(line, action->add.count);
    write_place(line, action->at);
}

static void format_remove(ActionLine *line, const Action *action) {
    const Removal *removal = &action->remove;
    add_words(line, " %s",
              removal->species == NONE ? "all" : line->model->species[removal->species].plural);
    if (!action->at.placed) {
        write_number(line, removal->by_share ? removal->percent : removal->count);
        add_words(line, "%s", removal->by_share ? "%" : "");
    }
    write_area(line, action->at);
}

static void format_genome(ActionLine *line, const Action *action) {
    add_words(line, action->genome.random ? " random" : " =");
    for (uint32_t i = 0; !action->genome.random && i < line->model->genetics->table.count; i++) {
        write_number(line, action->genome.chosen.genes[i]);
    }
}

static void format_run(ActionLine *line, const Action *action) {
    static const char *const signs[] = {"", "<", "=", "<=", ">", "!=", ">="};
    if (action->run.off_camera) {
        print_to(line->text, sizeof line->text, "%s", verbs[ACTION_SKIP].name);
    }
    write_time(line, action->run.time);
    for (uint32_t i = 0; i < action->run.until.count; i++) {
        const Comparison *part = &action->run.until.parts[i];
        const char *joint = part->after_or ? "or" : "and";
        add_words(line, " %s %s %s", i == 0 ? "until" : joint,
                  line->model->columns[part->column].name,
                  signs[part->below + 2 * part->equal + 4 * part->above]);
        write_number(line, part->limit);
    }
}

static void format_target(ActionLine *line, const Action *action) {
    const Target *target = &action->target;
    if (target->by == TARGET_OFF || target->by == TARGET_HUNTER) {
        add_words(line, target->by == TARGET_OFF ? " off" : " hunt");
    }
    if (target->by == TARGET_NAME) {
        add_words(line, " %s", target->name.text);
    } else if (target->species != NONE) {
        add_words(line, " %s", line->model->species[target->species].name);
    }
    if (target->by == TARGET_ID) {
        write_whole(line, target->id);
    }
    write_place(line, action->at);
}

#define ARG(field, read, write) write(line, action->field);
#define CUSTOM(parse, format) format(line, action);
#define ACTION(id, name, usage, help, scope, effect, member, arguments)                            \
    static void format_##id(ActionLine *line, const Action *action UNUSED) {                       \
        print_to(line->text, sizeof line->text, "%s", name);                                       \
        arguments                                                                                  \
    }
#include "play/script/actions.def"
#undef ACTION

static ActionLine line_of(const Action *action, const Model *model, bool brief) {
    static void (*const formats[ACTION_TYPES])(ActionLine *, const Action *) = {
#define ACTION(id, ...) [id] = format_##id,
#include "play/script/actions.def"
#undef ACTION
    };
    ActionLine line = {.model = model, .brief = brief};
    formats[action->type](&line, action);
    return line;
}

ActionLine action_format(const Action *action, const Model *model) {
    return line_of(action, model, false);
}

ActionLine action_label(const Action *action, const Model *model) {
    return line_of(action, model, true);
}
