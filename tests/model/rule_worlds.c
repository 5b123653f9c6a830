#include "rule_worlds.h"

#include "models/web/web.h"

#include <stdlib.h>
#include <string.h>

const char *const section_names[SECTIONS] = {"ant", "bee", "cat", "moss", "heat", "dew", "world"};
static const Likeness likenesses[] = {LIKE_ANIMAL, LIKE_PREY,  LIKE_PREDATOR,
                                      LIKE_FOOD,   LIKE_LAYER, LIKE_LAYER};

static void begin_line(Pen *pen, uint32_t section, StatementType type, const char *name,
                       uint32_t number) {
    pen->line = &pen->world->lines[pen->world->line_count++];
    *pen->line = (Line){.section = section, .type = type};
    print_to(pen->line->name, NAME_TEXT, number == NONE ? "%s" : "%s%u", name, number);
    memset(pen->calls, 0, sizeof pen->calls);
}

static void put_key(Pen *pen, uint32_t section, const char *key, const char *text) {
    begin_line(pen, section, STATEMENT_TYPES, key, NONE);
    pen_write(pen, "%s", text);
}

static void draw_key(Pen *pen, uint32_t section, const char *key, uint32_t low, uint32_t high) {
    put_key(pen, section, key, "");
    draw_number(pen, low + pen_below(pen, high - low + 1));
}

static void draw_place(Pen *pen, Sight sight, Act *act) {
    pen_write(pen, "(");
    act->x = draw_formula(pen, sight, 1);
    pen_write(pen, ", ");
    act->y = draw_formula(pen, sight, 1);
    pen_write(pen, ")");
}

static void draw_change(Pen *pen, Sight sight, Act *act) {
    static const char *const signs[] = {"-=", "=", "+="};
    const bool shared = act->type == A_GIVE || act->type == A_DROP;
    const uint32_t sign = shared ? 2 * (pen_below(pen, 4) > 0) : pen_below(pen, 3);
    if (act->type == A_SET_ENERGY) {
        pen_write(pen, "energy");
    } else if (act->type == A_DROP || sight.section == HEAT || sight.section == DEW) {
        act->index = shared ? HEAT + pen_below(pen, RULED_LAYERS) : sight.section;
        pen_write(pen, "%s", section_names[act->index]);
    } else {
        const bool global = shared || sight.section == WHOLE_WORLD;
        act->index = pen_below(pen, global ? VARIABLES : variables_of(sight.section));
        pen_write(pen, "%c%u", global ? 'w' : 'v', act->index);
    }
    pen_write(pen, " %s ", signs[sign]);
    act->sign = sign - 1.0;
    act->amount = draw_formula(pen, sight, 3);
}

static void draw_urge(Pen *pen, Sight sight, Act *act) {
    act->sign = pen_below(pen, 2) ? 1 : -1;
    pen_write(pen, act->sign > 0 ? "go toward " : "go away from ");
    if (act->type == A_GO_SET) {
        act->set = draw_target(pen, sight, pen_below(pen, WHOLE_WORLD));
    } else if (act->type == A_GO_PLACE) {
        draw_place(pen, sight, act);
    } else {
        act->index = HEAT + pen_below(pen, RULED_LAYERS);
        pen_write(pen, "%s", section_names[act->index]);
    }
    if (pen_below(pen, 2)) {
        pen_write(pen, " by ");
        act->amount = draw_formula(pen, sight, 1);
    }
}

static void draw_details(Pen *pen, Sight sight, Act *act) {
    static const char *const verbs[ACT_TYPES] = {
        [A_CATCH] = "catch",   [A_BECOME] = "become",     [A_TURN] = "turn",
        [A_FACE] = "face",     [A_DIE] = "die",           [A_HATCH] = "hatch",
        [A_INFECT] = "infect", [A_IMMUNISE] = "immunise", [A_ADD] = "add",
        [A_REMOVE] = "remove", [A_OUTBREAK] = "infect",   [A_JUMP] = "jump to",
        [A_PAINT] = "paint",   [A_TAKE_GLOBAL] = "take",  [A_TAKE_LAYER] = "take"};
    const ActType type = act->type;
    pen_write(pen, "%s ", verbs[type]);
    act->index = pen_below(pen, RULED_SPECIES);
    if (type == A_CATCH) {
        act->set = draw_target(pen, sight, act->index);
    } else if (type == A_BECOME || type == A_HATCH || type == A_ADD || type == A_REMOVE) {
        pen_write(pen, "%s ", section_names[act->index]);
    } else if (type == A_PAINT) {
        act->index = pen_below(pen, 2) ? GROUND : WATER;
        pen_write(pen, "%s%s", terrain_names[act->index],
                  sight.section == WHOLE_WORLD ? " at " : "");
    } else if (type == A_TURN || type == A_FACE || type == A_TAKE_GLOBAL || type == A_TAKE_LAYER) {
        act->amount = draw_formula(pen, sight, 2);
    }
    if (type == A_TAKE_GLOBAL) {
        pen_write(pen, " from w%u", act->index);
    } else if (type == A_TAKE_LAYER) {
        act->index = HEAT + act->index % RULED_LAYERS;
        pen_write(pen, " from %s", section_names[act->index]);
    } else if (type >= A_ADD) {
        act->amount = draw_number(pen, pen_below(pen, type == A_ADD ? 20 : 4));
    }
    if (type == A_JUMP || (type == A_PAINT && sight.section == WHOLE_WORLD) ||
        (type == A_ADD && pen_below(pen, 2))) {
        pen_write(pen, type == A_ADD ? " at " : "");
        draw_place(pen, sight, act);
    }
}

/* Only a rare branch kills or paints, so that there is always something left to rule. */
static ActType draw_type(Pen *pen, uint32_t section, bool rare) {
    if (section >= RULED_SPECIES) {
        const ActType other = section == WHOLE_WORLD ? A_PAINT + pen_below(pen, 4)
                                                     : (pen_below(pen, 2) ? A_HATCH : A_PAINT);
        return rare && pen_below(pen, 2) ? other : A_SET;
    }
    const ActType type = pen_below(pen, A_PAINT);
    const bool deadly = type == A_CATCH || type == A_DIE || type == A_BECOME || type == A_JUMP;
    return (deadly && !rare) || (type >= A_INFECT && section != BEE) ? A_SET : type;
}

/* Each part of a rule has the next number, for its lots. */
static Act *add_act(Pen *pen, ActType type, uint32_t rule, uint32_t *parts) {
    Section *section = &pen->world->sections[pen->line->section];
    Act *act = &section->acts[section->act_count++];
    *act = (Act){type, rule, .round = section->rounds, .key = stir(pen_key(pen), (*parts)++)};
    section->rounds += type >= A_TAKE_GLOBAL && type <= A_BECOME;
    return act;
}

/* It has acted once it is past the last that is settled by lot. */
static void draw_actions(Pen *pen, Sight sight, uint32_t rule, bool rare, uint32_t *parts) {
    Section *section = &pen->world->sections[sight.section];
    Act *acted = &section->acts[section->act_count];
    for (uint32_t i = 0, count = 1 + pen_below(pen, 3);
         i < count && (i == 0 || strlen(pen->line->text) < 200); i++) {
        Act *act = add_act(pen, draw_type(pen, sight.section, rare), rule, parts);
        pen_write(pen, i > 0 ? ", " : "");
        if (act->type <= A_DROP) {
            draw_change(pen, sight, act);
        } else if (act->type >= A_GO_SET && act->type <= A_GO_PLACE) {
            draw_urge(pen, sight, act);
        } else {
            draw_details(pen, sight, act);
        }
        acted = section->rounds > act->round ? act + 1 : acted;
        if (act->type == A_CATCH) {
            sight.other = T_IT;
            sight.other_section = act->index;
        }
        if (act->type == A_DIE || act->type == A_BECOME) {
            break;
        }
    }
    const Act *last = add_act(pen, A_ACTED, rule, parts);
    const Act copy = *last;
    memmove(acted + 1, acted, (size_t)(last - acted) * sizeof copy);
    *acted = copy;
}

/* `once() and F`, `chance(N) and F`, or F. */
static const Expr *draw_condition(Pen *pen, Sight sight, uint32_t rule, bool rare) {
    if (!rare && pen_below(pen, 4)) {
        return draw_formula(pen, sight, 3);
    }
    Expr *both = pen_term(pen, T_AND);
    Expr *first = pen_term(pen, rare ? T_CHANCE : T_ONCE);
    first->index = rule;
    pen_write(pen, rare ? "chance(" : "once(");
    if (rare) {
        const double rate = sight.section < RULED_SPECIES ? 3 : 0.1;
        first->parts[0] = draw_number(pen, sight.section == WHOLE_WORLD ? 10 : rate);
    }
    pen_write(pen, ") and ");
    both->parts[0] = first;
    both->parts[1] = draw_formula(pen, sight, 2);
    return both;
}

static void draw_rule(Pen *pen, uint32_t section, uint32_t rule) {
    const Sight sight = {section, .has_let = true};
    uint32_t parts = 0;
    begin_line(pen, section, STATEMENT_RULE, "r", rule);
    add_act(pen, A_BEGIN, rule, &parts);
    for (uint32_t branch = 0; branch < 3; branch++) {
        Act *act = add_act(pen, A_BRANCH, rule, &parts);
        const bool conditional = pen_below(pen, 4) > branch;
        const bool rare = conditional && pen_below(pen, 2);
        if (conditional) {
            pen_write(pen, "if ");
            act->amount = draw_condition(pen, sight, rule, rare);
            pen_write(pen, " then ");
        }
        draw_actions(pen, sight, rule, rare, &parts);
        if (!conditional || branch == 2 || strlen(pen->line->text) > 200 || pen_below(pen, 2)) {
            return;
        }
        pen_write(pen, " else ");
    }
}

static void draw_declarations(Pen *pen, uint32_t index) {
    Section *section = &pen->world->sections[index];
    const bool world = index == WHOLE_WORLD;
    for (uint32_t i = 0; (world || index < RULED_SPECIES) && i < variables_of(index); i++) {
        begin_line(pen, index, STATEMENT_OWN, world ? "w" : "v", i);
        section->own[i] =
            world ? draw_number(pen, 30 * i) : draw_formula(pen, (Sight){index, .local = true}, 2);
    }
    if (index < RULED_SPECIES) {
        begin_line(pen, index, STATEMENT_INHERIT, "v", 0);
        section->inherit =
            draw_formula(pen, (Sight){index, .local = true, .other = T_PARENT, CAT}, 2);
    }
    begin_line(pen, index, STATEMENT_LET, "l", index);
    section->let = draw_formula(pen, (Sight){.section = index}, 2);
    for (uint32_t rule = 0; rule < RULES_EACH; rule++) {
        draw_rule(pen, index, rule);
    }
    const char *key = index < RULED_SPECIES ? "wander" : "fade";
    begin_line(pen, index, world ? STATEMENT_MEASURE : STATEMENT_TYPES, world ? "m0" : key, NONE);
    section->key = draw_operation(pen, (Sight){index, .has_let = true}, T_MULTIPLY, 3);
}

/* A few have more ants, or more tiles, than a batch holds. */
static void draw_keys(Pen *pen, uint64_t seed) {
    draw_key(pen, WHOLE_WORLD, "seed", 0, 999999);
    const bool wide = seed % 16 == 8;
    draw_key(pen, WHOLE_WORLD, "width", wide ? 150 : 40, 160);
    draw_key(pen, WHOLE_WORLD, "height", wide ? 110 : 40, 120);
    draw_key(pen, WHOLE_WORLD, "tile", wide ? 8 : 14, wide ? 8 : (seed % 5 ? 24 : 70));
    put_key(pen, WHOLE_WORLD, "edges", pen_below(pen, 2) ? "wrap" : "walls");
    for (uint32_t s = 0; s < RULED_SPECIES; s++) {
        const uint32_t many = s == ANT && seed % 16 == 0 ? 260 : 0;
        draw_key(pen, s, "start", many + 4, many + 14);
        draw_key(pen, s, "cap", many + 14, many + 24);
        draw_key(pen, s, "migrants", 0, 900);
        put_key(pen, s, "speed", "30 + x mod 20");
    }
    put_key(pen, ANT, "start_in", "x < 30 or y < 20");
    put_key(pen, BEE, "eats", "moss, dew");
    put_key(pen, BEE, "mates", "v0 <= my.v0");
    put_key(pen, BEE, "birth_rate", "1 + abs(v1)");
    put_key(pen, BEE, "maturity", "0");
    put_key(pen, BEE, "breed_energy", "30");
    put_key(pen, BEE, "visibility", "random()");
    put_key(pen, CAT, "eats", "bee");
    draw_key(pen, MOSS, "sites", 0, 40);
    put_key(pen, MOSS, "regrow", "0.1 + abs(heat)");
    put_key(pen, DEW, "energy", "5");
    put_key(pen, DEW, "grows_on", "ground");
    for (uint32_t layer = HEAT; layer <= DEW; layer++) {
        put_key(pen, layer, "start", "floor(4 * random())");
        draw_key(pen, layer, "spread", 0, 15);
        draw_key(pen, layer, "growth", 0, 2);
        draw_key(pen, layer, "max", 1, 9);
    }
}

static bool put_setting(RuleWorld *drawn, const char *name, const char *text, Error *error) {
    const SettingTable *table = &drawn->model->settings;
    const uint32_t row = settings_find(table, name);
    Value value;
    error_set(error, "there is no %s", name);
    if (row == NONE || !value_parse(&table->rows[row], text, &value, error)) {
        return false;
    }
    settings_put(table, &drawn->settings, row, value);
    return true;
}

static bool make_model(RuleWorld *drawn, Error *error) {
    Declaration declaration = {.preset = &web_preset, .count = WHOLE_WORLD};
    for (uint32_t i = 0; i < WHOLE_WORLD; i++) {
        print_to(declaration.kinds[i].name, KIND_NAME, "%s", section_names[i]);
        print_to(declaration.kinds[i].plural, KIND_NAME, "%s", section_names[i]);
        declaration.kinds[i].like = likenesses[i];
    }
    for (const Line *line = drawn->lines; line < drawn->lines + drawn->line_count; line++) {
        if (line->type != STATEMENT_TYPES) {
            declaration.statements[declaration.statement_count++] = (Statement){
                text_keep(section_names[line->section]), text_keep(line->name), .type = line->type};
        }
    }
    drawn->model = model_create(&declaration);
    settings_reset(&drawn->model->settings, &drawn->settings);
    bool good = put_setting(drawn, "disease.host", "bee", error);
    for (const Line *line = drawn->lines; good && line < drawn->lines + drawn->line_count; line++) {
        const Statement named = {section_names[line->section], line->name, .type = line->type};
        good = put_setting(drawn, statement_setting(&named).text, line->text, error);
    }
    return good && world_check(drawn->model, &drawn->settings, error);
}

RuleWorld *rule_world_draw(uint64_t seed, uint32_t more_measures) {
    RuleWorld *drawn = allocate(1, sizeof *drawn);
    Pen pen = {drawn, .dice = {.key = scramble(~seed)}};
    Error error;
    for (uint32_t i = 1; i <= more_measures; i++) {
        begin_line(&pen, WHOLE_WORLD, STATEMENT_MEASURE, "m", i);
        draw_operation(&pen, (Sight){WHOLE_WORLD, .has_let = true}, T_ADD, 3);
    }
    pen.dice = (Dice){.key = scramble(seed)};
    draw_keys(&pen, seed);
    draw_declarations(&pen, WHOLE_WORLD);
    for (uint32_t section = 0; section < WHOLE_WORLD; section++) {
        if (section != MOSS) {
            draw_declarations(&pen, section);
        }
    }
    if (!make_model(drawn, &error)) {
        rule_world_write(drawn, stderr);
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return drawn;
}

void rule_world_free(RuleWorld *drawn) {
    model_destroy(drawn->model);
    pool_free(&drawn->pool);
    free(drawn);
}

void rule_world_write(const RuleWorld *drawn, FILE *file) {
    fputs("[scenario]\nmodel = web\n", file);
    for (uint32_t section = 0; section < SECTIONS; section++) {
        fprintf(file, "[%s]\n", section_names[section]);
        if (section != WHOLE_WORLD) {
            fprintf(file, "like = %s\n", likeness_names[likenesses[section]]);
        }
        for (const Line *line = drawn->lines; line < drawn->lines + drawn->line_count; line++) {
            if (line->section == section && line->type != STATEMENT_TYPES) {
                fprintf(file, "%s ", statement_words[line->type]);
            }
            if (line->section == section) {
                fprintf(file, "%s = %s\n", line->name, line->text);
            }
        }
    }
    fputs("[disease]\nhost = bee\n", file);
}

World *world_copied(const World *world) {
    Codec writer = codec_writer();
    world_write(world, NULL, &writer);
    Codec reader = codec_reader(writer.output, writer.at, writer.version);
    World *copy = world_read(world->model, NULL, &reader);
    free(writer.output);
    return copy;
}
