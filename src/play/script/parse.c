/* The arguments of each command, from text. */
#include "grammar.h"

#include "formats/genome.h"
#include "play/setup/scenario.h"
#include "play/setup/templates.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const panel_names[PANEL_NAMES + 1] = {"none",    "help",      "scenarios", "settings",
                                                  "gallery", "inspector", "portrait",  "web",
                                                  "tree",    "family",    "builder",   NULL};

static bool refuse_usage(Parser *parser) {
    const Verb *verb = parser->verb;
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

static bool read_scenario(Parser *parser, const Input **scenario) {
    for (*scenario = builtin_scenarios; (*scenario)->name; ++*scenario) {
        if (words_accept(&parser->words, (*scenario)->name)) {
            return true;
        }
    }
    return words_ended(&parser->words)
               ? refuse_usage(parser)
               : scenario_find(words_take(&parser->words, ""), parser->error) != NULL;
}

static bool take_whole(Parser *parser, const Setting *setting, uint64_t *whole) {
    double value = 0;
    const bool read = take_value(parser, setting, "", &value);
    *whole = read ? (uint64_t)value : 0;
    return read;
}

static bool read_seed(Parser *parser, uint64_t *seed) {
    return take_whole(parser, NUMBER("the seed", SETTING_WHOLE, 0, SEED_MAX), seed);
}

static bool read_painted(Parser *parser, bool *painted) {
    *painted = words_accept(&parser->words, "painted");
    return true;
}

static bool take_setting(Parser *parser, Action *action) {
    const Setting *setting = action->set.setting;
    Words *words = &parser->words;
    words_accept(words, "=");
    Words ahead = {.at = words->at};
    char *end = NULL;
    strtod(words_take(&ahead, ""), &end);
    const bool plain = !(setting->formula || setting->takes_name) || words->offers ||
                       (!*end && words_ended(&ahead));
    if (!setting_is_text(setting) && !setting->syntax && plain) {
        return take_value(parser, setting, "", &action->set.value.number);
    }
    Words offered = *words;
    if (words->offers && setting->choices) {
        words_choose(&offered, setting->choices);
    }
    return value_read(setting, words_take_text(words), parser->folder, &action->set.value,
                      parser->error) &&
           (!setting->takes_name || !*action->set.value.text ||
            check_colouring(parser->setup->model, action->set.value.text, parser->error));
}

static bool parse_set(Parser *parser, Action *action) {
    for (uint32_t i = 0; i < setup_size(parser->setup); i++) {
        action->set.setting = setup_row(parser->setup, i);
        if (words_accept(&parser->words, action->set.setting->name)) {
            return take_setting(parser, action);
        }
    }
    if (words_ended(&parser->words)) {
        return refuse_usage(parser);
    }
    const uint32_t index =
        setup_find(parser->setup, words_take(&parser->words, "=,<>!%"), parser->error);
    action->set.setting =
        index == NONE ? NULL : setup_row(parser->setup, index); /* in another spelling */
    return action->set.setting && take_setting(parser, action);
}

static bool parse_display(Parser *parser, Action *action) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "display.%s", parser->verb->name);
    action->set.setting = &display_table.rows[settings_find(&display_table, name)];
    Setting named = *action->set.setting;
    named.name = parser->verb->name;
    action->type = ACTION_SET;
    if (named.choices == switch_names && words_ended(&parser->words) && !parser->words.offers) {
        action->set.value.number = true;
        return true;
    }
    return named.choices ? take_value(parser, &named, "", &action->set.value.number)
                         : take_factor(parser, &named, &action->set.value.number);
}

static bool take_text(Parser *parser, ActionText *out, const char *folder, size_t limit) {
    const char *text = words_take_text(&parser->words);
    print_to(out->text, sizeof out->text, "%s%s", folder, text);
    return strlen(folder) + strlen(text) <= limit ||
           refuse(parser->error, "the text after '%s' is longer than %zu bytes", parser->verb->name,
                  limit);
}

static bool read_caption(Parser *parser, ActionText *caption) {
    return take_text(parser, caption, "", CAPTION_MAX);
}

static bool read_title(Parser *parser, ActionText *title) {
    return take_text(parser, title, "", TITLE_TEXT - 1);
}

static bool read_path(Parser *parser, ActionText *path) {
    words_offer_files(&parser->words);
    Words ahead = parser->words;
    const char first = *words_take_text(&ahead);
    if (first == '\0' || !parser->folder) {
        return refuse_usage(parser);
    }
    return take_text(parser, path, first == '/' ? "" : parser->folder, ACTION_TEXT - 1);
}

static bool read_place(Parser *parser, Area *at) {
    at->placed = words_accept(&parser->words, "at");
    if (!at->placed) {
        return true;
    }
    if (!take_value(parser, NUMBER("X in 'at X,Y'", SETTING_REAL, 0, 1e6), ",", &at->x)) {
        return false;
    }
    words_accept(&parser->words, ",");
    return take_value(parser, NUMBER("Y in 'at X,Y'", SETTING_REAL, 0, 1e6), "", &at->y);
}

static bool read_area(Parser *parser, Area *at) {
    at->radius = parser->setup->model->engine->brush_radius;
    return read_place(parser, at) &&
           (!at->placed || !words_accept(&parser->words, "radius") ||
            take_value(parser, NUMBER("the radius", SETTING_REAL, 0, 1e7), "", &at->radius));
}

static bool require_area(Parser *parser, Area *at) {
    return read_area(parser, at) && (at->placed || refuse_usage(parser));
}

/* Takes one of the `count` kinds from `first` on, and says which of them, or NONE. Only the
 * singular is offered for completion. */
static uint32_t take_kind(Parser *parser, uint32_t first, uint32_t count) {
    const Model *model = parser->setup->model;
    Buffer *offers = parser->words.offers;
    for (uint32_t i = 0; i < count; i++) {
        bool found = words_accept(&parser->words, model_kind_name(model, first + i));
        parser->words.offers = NULL;
        found = found || words_accept(&parser->words, model_kind_plural(model, first + i));
        parser->words.offers = offers;
        if (found) {
            return i;
        }
    }
    Words ahead = {.at = parser->words.at};
    const uint32_t kind = model_find_kind(model, words_take(&ahead, ",=<>!%"));
    if (kind < first || kind >= first + count || (offers && !*ahead.at)) {
        return NONE;
    }
    parser->words.at = ahead.at;
    return kind - first;
}

static bool read_food(Parser *parser, uint32_t *food) {
    const Model *model = parser->setup->model;
    const bool named = model->food_count > 1 || model_has_own_kinds(model);
    *food = take_kind(parser, model->species_count, named ? model->food_count : 0);
    return true;
}

static bool accept_species(Parser *parser, uint32_t *species) {
    *species = take_kind(parser, 0, parser->setup->model->species_count);
    return *species != NONE;
}

static bool require_species(Parser *parser, uint32_t *species) {
    if (accept_species(parser, species)) {
        return true;
    }
    if (words_ended(&parser->words)) {
        return refuse_usage(parser);
    }
    const Model *model = parser->setup->model;
    char hint[8 * NAME_TEXT];
    print_to(hint, sizeof hint, "the %s model has", model->name);
    for (uint32_t s = 0; s < model->species_count; s++) {
        append_to(hint, sizeof hint, "%s %s",
                  s == 0 ? "" : (s + 1 < model->species_count ? "," : " and"),
                  model->species[s].plural);
    }
    append_to(hint, sizeof hint, ", and 'feed' brings %s",
              model->food_count == 1 ? model->foods[0].plural : "food");
    return refuse_unknown(parser->error, "kind of animal", words_suggestion(&parser->words), hint);
}

/* 1 if there is none. */
static bool read_count(Parser *parser, uint32_t *count) {
    uint64_t whole = 1;
    const bool read =
        !words_at_number(&parser->words) ||
        take_whole(parser, NUMBER("the count", SETTING_WHOLE, 0, POPULATION_MAX), &whole);
    *count = (uint32_t)whole;
    return read;
}

/* The count may stand before the kind or after it. */
static bool parse_add(Parser *parser, Action *action) {
    const bool count_first = words_at_number(&parser->words);
    return read_count(parser, &action->add.count) &&
           require_species(parser, &action->add.species) &&
           (count_first || read_count(parser, &action->add.count)) &&
           read_place(parser, &action->at);
}

static bool take_share_or_count(Parser *parser, Removal *removal) {
    Words ahead = parser->words;
    words_take(&ahead, "%");
    removal->by_share = words_accept(&ahead, "%");
    return removal->by_share ? take_value(parser, NUMBER("a percentage", SETTING_REAL, 0, 100), "%",
                                          &removal->percent) &&
                                   words_accept(&parser->words, "%")
                             : read_count(parser, &removal->count);
}

static bool parse_remove(Parser *parser, Action *action) {
    Words *words = &parser->words;
    Removal *removal = &action->remove;
    *removal = (Removal){.by_share = true, .percent = 100};
    if (words_at_number(words)) {
        return take_share_or_count(parser, removal) && require_species(parser, &removal->species);
    }
    const bool all = words_accept(words, "all");
    if (!accept_species(parser, &removal->species) && !all) {
        return require_species(parser, &removal->species);
    }
    if (words_at_number(words)) {
        return take_share_or_count(parser, removal);
    }
    return (!all && words_accept(words, "all")) || read_area(parser, &action->at);
}

static bool read_terrain(Parser *parser, TerrainType *terrain) {
    uint64_t choice = 0;
    if (!parser->setup->model->map) {
        return refuse(parser->error, "the %s model has no terrain", parser->setup->model->name);
    }
    const bool read =
        take_whole(parser, &(Setting){.name = "the terrain", CHOICE(0, terrain_names)}, &choice);
    *terrain = (TerrainType)choice;
    return read;
}

/* A layer gets 1 unless a value follows. */
static bool read_coating(Parser *parser, Coating *coating) {
    const Model *model = parser->setup->model;
    const uint32_t layer = take_kind(parser, model_kinds(model), model->layer_count);
    if (layer == NONE) {
        const bool read = read_terrain(parser, &coating->terrain);
        for (uint32_t i = 0; !read && i < model->layer_count; i++) {
            append_to(parser->error->text, sizeof parser->error->text, "%s%s",
                      i == 0 ? "; or paint a layer: " : ", ", model->layers[i].name);
        }
        return read;
    }
    *coating = (Coating){.on_layer = true, .layer = layer, .value = 1};
    return !words_at_number(&parser->words) ||
           take_value(parser, NUMBER("the value", SETTING_REAL, -1e12, 1e12), "", &coating->value);
}

/* A log gives the genes themselves, in the order of a genome file. */
static bool parse_genome(Parser *parser, Action *action) {
    const Genetics *genetics = parser->setup->model->genetics;
    Words *words = &parser->words;
    if (!genetics) {
        return refuse(parser->error, "the animals of the %s model have no genomes",
                      parser->setup->model->name);
    }
    action->genome.random = words_accept(words, "random");
    for (const Input *builtin = builtin_genomes; !action->genome.random && builtin->name;
         builtin++) {
        if (words_accept(words, builtin->name)) {
            return genome_read(&action->genome.chosen, genetics, builtin, parser->error);
        }
    }
    if (words_accept(words, "=")) {
        for (uint32_t i = 0; i < genetics->table.count; i++) {
            if (!take_value(parser, &genetics->table.rows[i], "",
                            &action->genome.chosen.genes[i])) {
                return false;
            }
        }
        return true;
    }
    const bool completing = words->offers;
    return action->genome.random ||
           (read_path(parser, &action->genome.path) && !completing &&
            genome_load(&action->genome.chosen, genetics, action->genome.path.text, parser->error));
}

/* The unit may stand apart from the number. */
static bool take_time(Parser *parser, bool of_world, Duration *time) {
    if (words_ended(&parser->words)) {
        return refuse_usage(parser);
    }
    char text[2 * NAME_TEXT];
    char spaced[2 * NAME_TEXT];
    print_to(text, sizeof text, "%s",
             take_number(parser, NUMBER("the time", SETTING_REAL, 0, 1e9), ""));
    Words ahead = parser->words;
    print_to(spaced, sizeof spaced, "%s %s", text, words_take(&ahead, ""));
    const bool apart = *ahead.taken && (duration_is_in_years(spaced) ||
                                        duration_parse(spaced, "", time, parser->error));
    if (apart) {
        words_take(&parser->words, "");
    }
    char what[NAME_TEXT];
    print_to(what, sizeof what, "what follows '%s'", parser->verb->name);
    const char *whole = apart ? spaced : text;
    return of_world
               ? duration_parse_years(whole, what, setup_year(parser->setup), time, parser->error)
               : duration_parse(whole, what, time, parser->error);
}

static bool read_time(Parser *parser, Duration *time) {
    return take_time(parser, true, time);
}

/* Of playback. */
static bool read_seconds(Parser *parser, double *seconds) {
    Duration time = {0};
    const bool read = take_time(parser, false, &time);
    *seconds = time.amount;
    return read && (!time.in_steps ||
                    refuse(parser->error, "%s takes playback time, such as 2s, and not steps",
                           parser->verb->name));
}

static bool parse_column(Parser *parser, Comparison *part) {
    const Model *model = parser->setup->model;
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (words_accept(&parser->words, model->columns[i].name)) {
            part->column = i;
            return true;
        }
    }
    return words_ended(&parser->words)
               ? refuse_usage(parser)
               : refuse_unknown(parser->error, "column", words_suggestion(&parser->words),
                                "'until' takes the columns of the CSV that follow step and time");
}

static bool parse_comparison(Parser *parser, Comparison *part) {
    static const char *const signs[] = {"<=", ">=", "==", "!=", "<", ">", "=", NULL};
    if (!parse_column(parser, part)) {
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
static bool parse_condition(Parser *parser, Condition *until) {
    Words *words = &parser->words;

    const char *start = words->at;
    uint32_t ors = 0;
    for (bool after_or = false; until->count < COMPARISONS_MAX; ors += after_or) {
        Comparison *part = &until->parts[until->count++];
        part->after_or = after_or;
        if (!parse_comparison(parser, part)) {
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
    return read_time(parser, &action->run.time) &&
           (!words_accept(&parser->words, "until") || parse_condition(parser, &action->run.until));
}

static bool parse_skip(Parser *parser, Action *action) {
    action->type = ACTION_RUN;
    action->run.off_camera = true;
    return parse_run(parser, action);
}

static bool read_zoom(Parser *parser, double *factor) {
    return take_factor(parser, NUMBER("the zoom", SETTING_REAL, 1, ZOOM_MAX), factor);
}

static bool read_over(Parser *parser, double *seconds) {
    return !words_accept(&parser->words, "over") || read_seconds(parser, seconds);
}

/* Any last word of letters is a creature's name, unless it is nearly a word of the command. */
static bool accept_name(Parser *parser, Name *name) {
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
    print_to(name->text, sizeof name->text, "%s", words_take(&parser->words, ""));
    return true;
}

static bool parse_target(Parser *parser, Action *action) {
    Words *words = &parser->words;
    Target *target = &action->target;
    target->species = NONE;
    if (words_accept(words, "off") || words_accept(words, "none")) {
        target->by = TARGET_OFF;
    } else if (words_accept(words, "hunt")) {
        target->by = TARGET_HUNTER;
        accept_species(parser, &target->species);
    } else if (!accept_species(parser, &target->species) && accept_name(parser, &target->name)) {
        target->by = TARGET_NAME;
    } else if (words_at_number(words)) {
        target->by = TARGET_ID;
        return take_whole(parser, NUMBER("the id", SETTING_WHOLE, 1, SEED_MAX), &target->id);
    }
    return target->by != TARGET_NEAREST || read_place(parser, &action->at);
}

static bool read_new_kind(Parser *parser, KindName *name) {
    print_to(name->text, sizeof name->text, "%s", words_take(&parser->words, ""));
    text_lower(name->text);
    return *name->text || refuse_usage(parser);
}

static bool read_kind(Parser *parser, KindName *name) {
    const Model *model = parser->setup->model;
    const uint32_t kind = take_kind(parser, 0, model->engine->web ? model_all_kinds(model) : 0);
    print_to(name->text, sizeof name->text, "%s", kind == NONE ? "" : model_kind_name(model, kind));
    return kind != NONE || refuse_usage(parser);
}

static bool read_like(Parser *parser, KindName *like) {
    if (!words_accept(&parser->words, "like")) {
        return refuse_usage(parser);
    }
    const uint32_t plain = words_choose(&parser->words, likeness_names);
    print_to(like->text, sizeof like->text, "%s", plain == NONE ? "" : likeness_names[plain]);
    for (const Template *row = templates; plain == NONE && row < templates + TEMPLATES; row++) {
        if (template_find(parser->setup->model, row->name) &&
            words_accept(&parser->words, row->name)) {
            print_to(like->text, sizeof like->text, "%s", row->name);
            return true;
        }
    }
    return plain != NONE || read_kind(parser, like);
}

static bool read_section(Parser *parser, KindName *section) {
    static const char *const others[] = {"world", "season", "disease", NULL};
    const uint32_t other = words_choose(&parser->words, others);
    print_to(section->text, sizeof section->text, "%s", other == NONE ? "" : others[other]);
    return other != NONE || read_kind(parser, section);
}

static bool read_declaration(Parser *parser, ActionText *text) {
    Words offered = parser->words;
    words_choose(&offered, statement_words);
    return words_ended(&parser->words) ? refuse_usage(parser)
                                       : take_text(parser, text, "", ACTION_TEXT - 1);
}

static bool parse_erase(Parser *parser, Action *action) {
    const Model *model = parser->setup->model;
    if (!read_section(parser, &action->erase.section)) {
        return false;
    }
    for (uint32_t i = 0; parser->words.offers && i < model->declaration.statement_count; i++) {
        Words offered = parser->words;
        if (strcmp(model->declaration.statements[i].section, action->erase.section.text) == 0) {
            words_accept(&offered, setting_key(&model->rows[model->stated[i].setting]));
        }
    }
    return read_new_kind(parser, &action->erase.name);
}

static bool read_rest(Parser *parser, ActionText *rest) {
    print_to(rest->text, sizeof rest->text, "%s",
             words_ended(&parser->words) ? "" : words_take_text(&parser->words));
    return true;
}

static bool read_panel(Parser *parser, PanelName *panel) {
    const Model *model = parser->setup->model;
    uint64_t choice;
    if (!take_whole(parser, &(Setting){.name = "the panel", CHOICE(0, panel_names)}, &choice)) {
        return false;
    }
    *panel = (PanelName)choice;
    return model->genetics || !panel_shows_bodies(*panel) ||
           refuse(parser->error, "the animals of the %s model have no bodies to show", model->name);
}

#define ARG(field, read, write) &&read(parser, &action->field)
#define CUSTOM(parse, format) &&parse(parser, action)
#define ACTION(id, name, usage, help, scope, effect, member, arguments)                            \
    static bool parse_##id(Parser *parser, Action *action UNUSED) {                                \
        parser->verb = &verbs[id];                                                                 \
        return true arguments;                                                                     \
    }
#include "play/script/actions.def"
#undef ACTION

bool parse_arguments(Parser *parser, Action *action) {
    static bool (*const parsers[ACTION_TYPES])(Parser *, Action *) = {
#define ACTION(id, ...) [id] = parse_##id,
#include "play/script/actions.def"
#undef ACTION
    };
    const bool parsed = parsers[action->type](parser, action);
    action->doubt = parser->doubt;
    return parsed && (words_ended(&parser->words) || refuse_usage(parser));
}
