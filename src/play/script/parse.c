/* The arguments of each command, from text. */
#include "grammar.h"

#include "formats/genome.h"
#include "play/setup/scenario.h"

#include <math.h>
#include <string.h>

const char *const panel_names[PANEL_NAMES + 1] = {"none",    "help",      "scenarios", "settings",
                                                  "gallery", "inspector", "portrait",  "web",
                                                  "tree",    "family",    NULL};

static bool refuse_usage(Parser *parser, const Action *action) {
    const Verb *verb = &verbs[action->type];
    if (words_ended(&parser->words)) {
        return refuse(parser->error, "%s needs more: %s %s", verb->name, verb->name,
                      verb->arguments);
    }
    const Suggestion *suggestion = words_suggestion(&parser->words);
    error_set(parser->error, "'%s' does not belong here; ", suggestion->word);
    if (suggestion->best) {
        append_to(parser->error->text, sizeof parser->error->text, "did you mean '%s'?",
                  suggestion->best);
    } else {
        append_to(parser->error->text, sizeof parser->error->text, "write: %s%s%s", verb->name,
                  *verb->arguments ? " " : "", verb->arguments);
    }
    return false;
}

#define NUMBER(what, kind, low, high)                                                              \
    (&(Setting){.name = (what), .type = (kind), .min = (low), .max = (high)})

static const char *take_number(Parser *parser, const Setting *setting, const char *stops) {
    const char *text = words_take(&parser->words, stops);
    if (!*parser->doubt.text) {
        parser->doubt = thousands_doubt(setting, text);
    }
    return text;
}

static bool take_value(Parser *parser, const Setting *setting, const char *stops, double *value) {
    const uint32_t choice =
        setting->choices ? words_choose(&parser->words, setting->choices) : NONE;
    if (choice != NONE) {
        *value = choice;
        return true;
    }
    return setting_parse(setting, take_number(parser, setting, stops), value, parser->error);
}

/* "8", "8x" or "8×". */
static bool take_factor(Parser *parser, const Setting *setting, double *value) {
    const bool read = take_value(parser, setting, "xX×", value);
    if (!words_accept(&parser->words, "×") && !parser->words.offers) {
        words_accept(&parser->words, "x");
    }
    return read;
}

static bool parse_scenario(Parser *parser, Action *action) {
    for (action->scenario = builtin_scenarios; action->scenario->name; action->scenario++) {
        if (words_accept(&parser->words, action->scenario->name)) {
            return true;
        }
    }
    return words_ended(&parser->words)
               ? refuse_usage(parser, action)
               : scenario_find(words_take(&parser->words, ""), parser->error) != NULL;
}

static bool parse_seed(Parser *parser, Action *action) {
    return take_value(parser, NUMBER("the seed", SETTING_WHOLE, 0, SEED_MAX), "", &action->amount);
}

static bool parse_restart(Parser *parser, Action *action) {
    action->painted = words_accept(&parser->words, "painted");
    return true;
}

static bool take_setting(Parser *parser, Action *action) {
    const Setting *setting = action->setting;
    Words *words = &parser->words;
    words_accept(words, "=");
    if (!setting_is_text(setting) && !setting->syntax) {
        return take_value(parser, setting, "", &action->value.number);
    }
    Words offered = *words;
    if (words->offers && setting->choices) {
        words_choose(&offered, setting->choices);
    }
    return value_read(setting, words_take_text(words), parser->folder, &action->value,
                      parser->error);
}

static bool parse_set(Parser *parser, Action *action) {
    for (uint32_t i = 0; i < setup_size(parser->setup); i++) {
        action->setting = setup_row(parser->setup, i);
        if (words_accept(&parser->words, action->setting->name)) {
            return take_setting(parser, action);
        }
    }
    if (words_ended(&parser->words)) {
        return refuse_usage(parser, action);
    }
    const uint32_t index =
        setup_find(parser->setup, words_take(&parser->words, "=,<>!%"), parser->error);
    action->setting =
        index == NONE ? NULL : setup_row(parser->setup, index); /* in another spelling */
    return action->setting && take_setting(parser, action);
}

static bool parse_display(Parser *parser, Action *action) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "display.%s", verbs[action->type].name);
    action->setting = &display_table.rows[settings_find(&display_table, name)];
    Setting named = *action->setting;
    named.name = verbs[action->type].name;
    action->type = ACTION_SET;
    if (named.choices == switch_names && words_ended(&parser->words) && !parser->words.offers) {
        action->value.number = true;
        return true;
    }
    return named.choices ? take_value(parser, &named, "", &action->value.number)
                         : take_factor(parser, &named, &action->value.number);
}

static bool take_text(Parser *parser, Action *action, const char *folder, size_t limit) {
    const char *text = words_take_text(&parser->words);
    print_to(action->text, sizeof action->text, "%s%s", folder, text);
    return strlen(folder) + strlen(text) <= limit ||
           refuse(parser->error, "the text after '%s' is longer than %zu bytes",
                  verbs[action->type].name, limit);
}

static bool parse_caption(Parser *parser, Action *action) {
    return take_text(parser, action, "", CAPTION_MAX);
}

static bool parse_title(Parser *parser, Action *action) {
    return take_text(parser, action, "", TITLE_TEXT - 1);
}

static bool parse_file(Parser *parser, Action *action) {
    words_offer_files(&parser->words);
    Words ahead = parser->words;
    const char first = *words_take_text(&ahead);
    if (first == '\0' || !parser->folder) {
        return refuse_usage(parser, action);
    }
    return take_text(parser, action, first == '/' ? "" : parser->folder, ACTION_TEXT - 1);
}

static bool parse_place(Parser *parser, Action *action) {
    action->placed = words_accept(&parser->words, "at");
    if (!action->placed) {
        return true;
    }
    if (!take_value(parser, NUMBER("X in 'at X,Y'", SETTING_REAL, 0, 1e6), ",", &action->x)) {
        return false;
    }
    words_accept(&parser->words, ",");
    return take_value(parser, NUMBER("Y in 'at X,Y'", SETTING_REAL, 0, 1e6), "", &action->y);
}

static bool parse_area(Parser *parser, Action *action) {
    action->radius = parser->setup->model->engine->brush_radius;
    return parse_place(parser, action) &&
           (!action->placed || !words_accept(&parser->words, "radius") ||
            take_value(parser, NUMBER("the radius", SETTING_REAL, 0, 1e7), "", &action->radius));
}

/* Takes a plural of one of the `count` kinds from `first` on. Returns which of them, or NONE. Only
 * the singular is offered for completion. */
static uint32_t take_plural(Parser *parser, uint32_t first, uint32_t count) {
    Words ahead = {.at = parser->words.at};
    const uint32_t kind = model_find_kind(parser->setup->model, words_take(&ahead, ",=<>!%"));
    if (kind < first || kind >= first + count || (parser->words.offers && !*ahead.at)) {
        return NONE;
    }
    parser->words.at = ahead.at;
    return kind - first;
}

static bool parse_feed(Parser *parser, Action *action) {
    const Model *model = parser->setup->model;
    const uint32_t named =
        model->food_count > 1 || model->declaration.count > 0 ? model->food_count : 0;
    for (uint32_t f = 0; f < named && action->species == NONE; f++) {
        action->species = words_accept(&parser->words, model->foods[f].name) ? f : NONE;
    }
    if (action->species == NONE) {
        action->species = take_plural(parser, model->species_count, named);
    }
    return parse_area(parser, action);
}

static bool accept_species(Parser *parser, Action *action) {
    const Model *model = parser->setup->model;
    Buffer *offers = parser->words.offers;
    for (uint32_t s = 0; s < model->species_count && action->species == NONE; s++) {
        bool found = words_accept(&parser->words, model->species[s].name);
        parser->words.offers = NULL;
        found = found || words_accept(&parser->words, model->species[s].plural);
        parser->words.offers = offers;
        action->species = found ? s : NONE;
    }
    if (action->species == NONE) {
        action->species = take_plural(parser, 0, model->species_count);
    }
    return action->species != NONE;
}

static bool require_species(Parser *parser, Action *action) {
    if (accept_species(parser, action)) {
        return true;
    }
    if (words_ended(&parser->words)) {
        return refuse_usage(parser, action);
    }
    const Model *model = parser->setup->model;
    char hint[8 * NAME_TEXT];
    print_to(hint, sizeof hint, "the %s model has", model->engine->name);
    for (uint32_t s = 0; s < model->species_count; s++) {
        append_to(hint, sizeof hint, "%s %s",
                  s == 0 ? "" : (s + 1 < model->species_count ? "," : " and"),
                  model->species[s].plural);
    }
    append_to(hint, sizeof hint, ", and 'feed' brings %s",
              model->food_count == 1 ? model->foods[0].plural : "food");
    return refuse_unknown(parser->error, "kind of animal", words_suggestion(&parser->words), hint);
}

static bool take_count(Parser *parser, Action *action) {
    Words ahead = parser->words;
    words_take(&ahead, "%");
    action->percent = action->type == ACTION_REMOVE && words_accept(&ahead, "%");
    if (action->percent) {
        return take_value(parser, NUMBER("a percentage", SETTING_REAL, 0, 100), "%",
                          &action->amount) &&
               words_accept(&parser->words, "%");
    }
    return take_value(parser, NUMBER("the count", SETTING_WHOLE, 0, POPULATION_MAX), "",
                      &action->amount);
}

/* The count may stand before the kind or after it. */
static bool parse_add(Parser *parser, Action *action) {
    Words *words = &parser->words;
    const bool count_first = words_at_number(words);
    action->amount = 1;
    return (!count_first || take_count(parser, action)) && require_species(parser, action) &&
           (count_first || !words_at_number(words) || take_count(parser, action)) &&
           parse_place(parser, action);
}

static bool parse_remove(Parser *parser, Action *action) {
    Words *words = &parser->words;
    action->amount = 100;
    action->percent = true;
    if (words_at_number(words)) {
        return take_count(parser, action) && require_species(parser, action);
    }
    const bool all = words_accept(words, "all");
    if (!accept_species(parser, action) && !all) {
        return require_species(parser, action);
    }
    if (words_at_number(words)) {
        return take_count(parser, action);
    }
    return (!all && words_accept(words, "all")) || parse_area(parser, action);
}

static bool parse_paint(Parser *parser, Action *action) {
    const Setting terrain = {.name = "the terrain", CHOICE(0, terrain_names)};
    double type = 0;
    if (!parser->setup->model->map) {
        return refuse(parser->error, "the %s model has no terrain",
                      parser->setup->model->engine->name);
    }
    const bool parsed = take_value(parser, &terrain, "", &type) && parse_area(parser, action);
    action->species = (uint32_t)type;
    return parsed && (action->placed || refuse_usage(parser, action));
}

static bool parse_infect(Parser *parser, Action *action) {
    action->amount = 1;
    return (!words_at_number(&parser->words) || take_count(parser, action)) &&
           parse_place(parser, action);
}

/* A log gives the genes themselves, in the order of a genome file. */
static bool parse_genome(Parser *parser, Action *action) {
    const Genetics *genetics = parser->setup->model->genetics;
    Words *words = &parser->words;
    if (!genetics) {
        return refuse(parser->error, "the animals of the %s model have no genomes",
                      parser->setup->model->engine->name);
    }
    action->off = words_accept(words, "random");
    for (const Input *builtin = builtin_genomes; !action->off && builtin->name; builtin++) {
        if (words_accept(words, builtin->name)) {
            return genome_read(&action->genome, genetics, builtin, parser->error);
        }
    }
    if (words_accept(words, "=")) {
        for (uint32_t i = 0; i < genetics->table.count; i++) {
            if (!take_value(parser, &genetics->table.rows[i], "", &action->genome.genes[i])) {
                return false;
            }
        }
        return true;
    }
    const bool completing = words->offers;
    return action->off || (parse_file(parser, action) && !completing &&
                           genome_load(&action->genome, genetics, action->text, parser->error));
}

/* The unit may stand apart from the number. */
static bool parse_time(Parser *parser, Action *action) {
    if (words_ended(&parser->words)) {
        return refuse_usage(parser, action);
    }
    char text[2 * NAME_TEXT];
    char spaced[2 * NAME_TEXT];
    print_to(text, sizeof text, "%s",
             take_number(parser, NUMBER("the time", SETTING_REAL, 0, 1e9), ""));
    Words ahead = parser->words;
    print_to(spaced, sizeof spaced, "%s %s", text, words_take(&ahead, ""));
    if (*ahead.taken && duration_parse(spaced, "", &action->time, parser->error)) {
        words_take(&parser->words, "");
        return true;
    }
    char what[NAME_TEXT];
    print_to(what, sizeof what, "what follows '%s'", verbs[action->type].name);
    return duration_parse(text, what, &action->time, parser->error);
}

static bool parse_hold(Parser *parser, Action *action) {
    return parse_time(parser, action) &&
           (!action->time.in_steps ||
            refuse(parser->error, "%s takes playback time, such as 2s, and not steps",
                   verbs[action->type].name));
}

static bool parse_column(Parser *parser, const Action *action, Comparison *part) {
    const Model *model = parser->setup->model;
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (words_accept(&parser->words, model->columns[i].name)) {
            part->column = i;
            return true;
        }
    }
    return words_ended(&parser->words)
               ? refuse_usage(parser, action)
               : refuse_unknown(parser->error, "column", words_suggestion(&parser->words),
                                "'until' takes the columns of the CSV that follow step and time");
}

static bool parse_comparison(Parser *parser, const Action *action, Comparison *part) {
    static const char *const signs[] = {"<=", ">=", "==", "!=", "<", ">", "=", NULL};
    if (!parse_column(parser, action, part)) {
        return false;
    }
    const uint32_t sign = words_choose(&parser->words, signs);
    if (sign == NONE) {
        return refuse(parser->error, "after the column comes one of < <= = != >= > and a number");
    }
    part->below = strpbrk(signs[sign], "<!");
    part->above = strpbrk(signs[sign], ">!");
    part->equal = strchr(signs[sign], '=') && *signs[sign] != '!';
    const bool counted = parser->setup->model->columns[part->column].decimals < 4; /* no trait */
    const Setting *limit = NUMBER("the limit", SETTING_REAL, 0, counted ? HUGE_VAL : 0);
    return number_parse(take_number(parser, limit, ""), limit->name, &part->limit, parser->error);
}

/* Brackets are passed over like blanks, so those that are meant to group would mislead. */
static bool parse_condition(Parser *parser, Action *action) {
    Words *words = &parser->words;
    Condition *until = &action->until;
    const char *start = words->at;
    uint32_t ors = 0;
    for (bool after_or = false; until->count < COMPARISONS_MAX; ors += after_or) {
        Comparison *part = &until->parts[until->count++];
        part->after_or = after_or;
        if (!parse_comparison(parser, action, part)) {
            return false;
        }
        if (words_accept(words, "and")) {
            after_or = false;
        } else if (words_accept(words, "or")) {
            after_or = true;
        } else {
            const bool mixed = ors > 0 && ors + 1 < until->count;
            return !mixed || start + strcspn(start, "(") >= words->at ||
                   refuse(parser->error, "'until' takes no brackets: 'and' binds tighter than "
                                         "'or', so write (A or B) and C as A and C or B and C");
        }
    }
    return refuse(parser->error, "'until' takes at most %d comparisons", COMPARISONS_MAX);
}

static bool parse_run(Parser *parser, Action *action) {
    Words ahead = {.at = parser->words.at};
    if (words_accept(&ahead, "until")) {
        return refuse(parser->error, "'until' needs a longest time before it: run 10m until ...");
    }
    return parse_time(parser, action) &&
           (!words_accept(&parser->words, "until") || parse_condition(parser, action));
}

static bool parse_skip(Parser *parser, Action *action) {
    const bool parsed = parse_run(parser, action);
    action->type = ACTION_RUN;
    action->off = true;
    return parsed;
}

static bool parse_zoom(Parser *parser, Action *action) {
    return take_factor(parser, NUMBER("the zoom", SETTING_REAL, 1, ZOOM_MAX), &action->amount) &&
           parse_place(parser, action) &&
           (!words_accept(&parser->words, "over") || parse_hold(parser, action));
}

/* Any last word of letters is a creature's name, unless it is nearly a word of the command. */
static bool accept_name(Parser *parser, Action *action) {
    Words ahead = parser->words;
    const Suggestion *near = words_suggestion(&ahead);
    const bool misspelt = near->best && near->distance <= 1 + strlen(near->word) / 8;
    const char *word = words_take(&ahead, "");
    const size_t letters = strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *rest = word + letters + strspn(word + letters, "0123456789"); /* as in Fukus2 */
    if (!parser->setup->model->genetics || misspelt || letters < 4 || *rest ||
        !words_ended(&ahead)) {
        return false;
    }
    print_to(action->text, sizeof(Name), "%s", words_take(&parser->words, ""));
    return true;
}

static bool parse_animal(Parser *parser, Action *action) {
    action->off = words_accept(&parser->words, "off") || words_accept(&parser->words, "none");
    action->hunt = !action->off && words_accept(&parser->words, "hunt");
    if (action->off || action->hunt) {
        return true;
    }
    if (!accept_species(parser, action) && accept_name(parser, action)) {
        return true;
    }
    return words_at_number(&parser->words)
               ? take_value(parser, NUMBER("the id", SETTING_WHOLE, 1, SEED_MAX), "",
                            &action->amount)
               : parse_place(parser, action);
}

static bool parse_panel(Parser *parser, Action *action) {
    const Setting panel = {.name = "the panel", CHOICE(0, panel_names)};
    const Model *model = parser->setup->model;
    if (!take_value(parser, &panel, "", &action->amount)) {
        return false;
    }
    return model->genetics ||
           (action->amount != PANEL_GALLERY && action->amount != PANEL_PORTRAIT &&
            action->amount < PANEL_TREE) ||
           refuse(parser->error, "the animals of the %s model have no bodies to show",
                  model->engine->name);
}

bool parse_arguments(Parser *parser, Action *action) {
    static bool (*const parsers[ACTION_TYPES])(Parser *, Action *) = {
#define ACTION(id, name, arguments, help, scope, parse, ...) [id] = (parse),
#include "play/script/actions.def"
#undef ACTION
    };
    const Action named = {.type = action->type}; /* a short form changes its type */
    const bool parsed = !parsers[named.type] || parsers[named.type](parser, action);
    action->doubt = parser->doubt;
    return parsed && (words_ended(&parser->words) || refuse_usage(parser, &named));
}
