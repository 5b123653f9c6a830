/* Each action as the line that reads back to it. */
#include "grammar.h"

#include <string.h>

#define add_words(line, ...) append_to((line)->text, sizeof(line)->text, __VA_ARGS__)

static void add_number(ActionLine *line, double value) {
    add_words(line, " %s", number_text(value).text);
}

static void add_place(ActionLine *line, const Action *action) {
    if (action->placed && !line->brief) {
        add_words(line, " at %s,%s", number_text(action->x).text, number_text(action->y).text);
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

static void format_text(ActionLine *line, const Action *action, const Model *model UNUSED) {
    add_text(line, action->text);
}

static void format_amount(ActionLine *line, const Action *action, const Model *model UNUSED) {
    add_number(line, action->amount);
}

static void format_scenario(ActionLine *line, const Action *action, const Model *model UNUSED) {
    add_words(line, " %s", action->scenario->name);
}

static void format_restart(ActionLine *line, const Action *action, const Model *model UNUSED) {
    add_words(line, "%s", action->painted ? " painted" : "");
}

static void format_set(ActionLine *line, const Action *action, const Model *model) {
    const Setting *setting = action->setting;
    if (settings_find(&model->settings, setting->name) == NONE &&
        action_named(setting_key(setting)) != ACTION_TYPES) {
        print_to(line->text, sizeof line->text, "%s", setting_key(setting));
    } else {
        add_words(line, " %s", setting->name);
    }
    add_text(line, value_text(setting, action->value).text);
}

static void format_add(ActionLine *line, const Action *action, const Model *model) {
    add_words(line, " %s", model->species[action->species].name);
    add_number(line, action->amount);
    add_place(line, action);
}

static void format_area(ActionLine *line, const Action *action, const Model *model) {
    add_place(line, action);
    if (action->placed && !line->brief && action->radius != model->engine->brush_radius) {
        add_words(line, " radius %s", number_text(action->radius).text);
    }
}

static void format_feed(ActionLine *line, const Action *action, const Model *model) {
    if (action->species != NONE && model->food_count > 1) {
        add_words(line, " %s", model->foods[action->species].name);
    }
    format_area(line, action, model);
}

static void format_paint(ActionLine *line, const Action *action, const Model *model) {
    add_words(line, " %s", terrain_names[action->species]);
    format_area(line, action, model);
}

static void format_remove(ActionLine *line, const Action *action, const Model *model) {
    add_words(line, " %s",
              action->species == NONE ? "all" : model->species[action->species].plural);
    if (!action->placed) {
        add_words(line, " %s%s", number_text(action->amount).text, action->percent ? "%" : "");
    }
    format_area(line, action, model);
}

static void format_genome(ActionLine *line, const Action *action, const Model *model) {
    add_words(line, action->off ? " random" : " =");
    for (uint32_t i = 0; !action->off && i < model->genetics->table.count; i++) {
        add_number(line, action->genome.genes[i]);
    }
}

static void format_time(ActionLine *line, const Action *action, const Model *model) {
    static const char *const signs[] = {"", "<", "=", "<=", ">", "!=", ">="};
    add_words(line, " %s%s", number_text(action->time.amount).text,
              action->time.in_steps ? "steps" : "s");
    for (uint32_t i = 0; i < action->until.count; i++) {
        const Comparison *part = &action->until.parts[i];
        const char *joint = part->after_or ? "or" : "and";
        add_words(line, " %s %s %s", i == 0 ? "until" : joint, model->columns[part->column].name,
                  signs[part->below + 2 * part->equal + 4 * part->above]);
        add_number(line, part->limit);
    }
}

static void format_amount_at(ActionLine *line, const Action *action, const Model *model) {
    format_amount(line, action, model);
    add_place(line, action);
}

static void format_zoom(ActionLine *line, const Action *action, const Model *model) {
    format_amount_at(line, action, model);
    if (action->time.amount > 0) {
        add_words(line, " over %ss", number_text(action->time.amount).text);
    }
}

static void format_animal(ActionLine *line, const Action *action, const Model *model) {
    add_words(line, "%s%s%s", action->hunt ? " hunt" : "", *action->text ? " " : "", action->text);
    if (action->off || action->species != NONE) {
        add_words(line, " %s", action->off ? "off" : model->species[action->species].name);
    }
    if (action->amount > 0) {
        add_number(line, action->amount);
    }
    add_place(line, action);
}

static void format_panel(ActionLine *line, const Action *action, const Model *model UNUSED) {
    add_words(line, " %s", panel_names[(PanelName)action->amount]);
}

static ActionLine line_of(const Action *action, const Model *model, bool brief) {
    static void (*const formats[ACTION_TYPES])(ActionLine *, const Action *, const Model *) = {
#define ACTION(id, name, arguments, help, scope, parse, format, ...) [id] = (format),
#include "play/script/actions.def"
#undef ACTION
    };
    ActionLine line;
    line.brief = brief;
    print_to(line.text, sizeof line.text, "%s",
             verbs[action->type == ACTION_RUN && action->off ? ACTION_SKIP : action->type].name);
    if (formats[action->type]) {
        formats[action->type](&line, action, model);
    }
    return line;
}

ActionLine action_format(const Action *action, const Model *model) {
    return line_of(action, model, false);
}

ActionLine action_label(const Action *action, const Model *model) {
    return line_of(action, model, true);
}
