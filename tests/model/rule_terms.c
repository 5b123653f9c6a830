/* Random formulas. */
#include "rule_worlds.h"

#include <stdarg.h>
#include <string.h>

enum { LONG_LINE = 220 }; /* after this much text, nothing more nests */

/* Each # is a formula. */
// clang-format off
static const char *const forms[TERM_TYPES] = {
    [T_TIME] = "time", [T_RANDOM] = "random()", [T_X] = "x", [T_Y] = "y", [T_ENERGY] = "energy",
    [T_AGE] = "age", [T_HEADING] = "heading", [T_SICK] = "sick",
    [T_ADD] = "(# + #)", [T_SUBTRACT] = "(# - #)", [T_MULTIPLY] = "(# * #)", [T_DIVIDE] = "(# / #)",
    [T_MOD] = "(# mod #)", [T_POWER] = "(# ^ #)", [T_MIN] = "min(#, #)", [T_MAX] = "max(#, #)",
    [T_LESS] = "(# < #)", [T_AT_MOST] = "(# <= #)", [T_MORE] = "(# > #)", [T_AT_LEAST] = "(# >= #)",
    [T_EQUAL] = "(# = #)", [T_UNEQUAL] = "(# != #)", [T_AND] = "(# and #)", [T_OR] = "(# or #)",
    [T_IF] = "(if # then # else #)", [T_CLAMP] = "clamp(#, #, #)", [T_NOT] = "(not #)",
    [T_NEGATE] = "(-#)", [T_ABS] = "abs(#)", [T_FLOOR] = "floor(#)", [T_ROUND] = "round(#)",
    [T_SQRT] = "sqrt(#)", [T_EXP] = "exp(#)", [T_LOG] = "log(#)", [T_SIN] = "sin(#)",
    [T_COS] = "cos(#)", [T_NORMAL] = "normal(#)", [T_CHANCE] = "chance(#)", [T_AT] = "at(#)",
    [T_EVERY] = "every(#)", [T_DISTANCE_TO] = "distance(#, #)", [T_AHEAD] = "#, #)",
    [T_AROUND] = "around(#)", [T_BESIDE] = "beside(#)", [T_COUNT] = "count", [T_SHARE] = "share",
    [T_SUM] = "sum", [T_MEAN] = "mean", [T_LEAST] = "least", [T_MOST] = "most",
    [T_DISTINCT] = "distinct", [T_NEAREST] = "nearest", [T_DISTANCE] = "distance",
    [T_MY] = "my.", [T_IT] = "it.", [T_PARENT] = "parent."};
// clang-format on

void pen_write(Pen *pen, const char *pattern, ...) {
    const size_t used = strlen(pen->line->text);
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(pen->line->text + used, sizeof pen->line->text - used, pattern, arguments);
    va_end(arguments);
}

static uint64_t key_of_text(const char *text, size_t length) {
    uint64_t key = 0;
    for (size_t i = 0; i < length; i++) {
        key = stir(key, (uint8_t)text[i]);
    }
    return key;
}

uint64_t pen_key(const Pen *pen) {
    char name[2 * NAME_TEXT];
    print_to(name, sizeof name, "%s.%s%s", section_names[pen->line->section],
             pen->line->type == STATEMENT_INHERIT ? "inherit_" : "", pen->line->name);
    return key_of_text(name, strlen(name));
}

/* Dice are known by their line, their function, and how many of it came before. */
Expr *pen_term(Pen *pen, TermType type) {
    Expr *term = pool_allocate(&pen->world->pool, 1, sizeof *term);
    *term = (Expr){type, .keys = {pen_key(pen)}};
    if (type == T_RANDOM || type == T_NORMAL || type == T_CHANCE) {
        const uint64_t key =
            stir(pen_key(pen), key_of_text(forms[type], strcspn(forms[type], "(")));
        const uint64_t before = pen->calls[type]++;
        term->keys[0] = stir(key, 2 * before) & INT64_MAX;
        term->keys[1] = stir(key, 2 * before + 1) & INT64_MAX;
    }
    return term;
}

const Expr *draw_number(Pen *pen, double value) {
    Expr *term = pen_term(pen, T_NUMBER);
    term->number = value;
    pen_write(pen, "%.9g", value);
    return term;
}

static const Expr *draw_name(Pen *pen, uint32_t section, TermType type) {
    Expr *term = pen_term(pen, type);
    if (type == T_GLOBAL || type == T_VARIABLE) {
        term->index = pen_below(pen, type == T_GLOBAL ? VARIABLES : variables_of(section));
        pen_write(pen, "%c%u", type == T_GLOBAL ? 'w' : 'v', term->index);
    } else if (type == T_KIND || type == T_LAYER) {
        term->index = type == T_KIND ? pen_below(pen, HEAT) : HEAT + pen_below(pen, RULED_LAYERS);
        pen_write(pen, "%s", section_names[term->index]);
    } else if (type == T_ON) {
        term->index = pen_below(pen, 2) ? GROUND : WATER;
        pen_write(pen, "on(%s)", terrain_names[term->index]);
    } else {
        pen_write(pen, "%s", forms[type]);
    }
    return term;
}

static const Expr *draw_leaf(Pen *pen, Sight sight) {
    static const double numbers[] = {0, 1, 2, 3, 0.5, 0.1, 7.25, 40, 361};
    static const TermType personal[] = {T_X, T_LAYER, T_VARIABLE, T_VARIABLE, T_ENERGY, T_HEADING};
    if (sight.other && pen_below(pen, 2)) {
        Expr *term = pen_term(pen, sight.other);
        pen_write(pen, "%s", forms[sight.other]);
        const uint32_t known = sight.other_section < RULED_SPECIES ? COUNT(personal) : 2;
        const TermType type =
            sight.other == T_PARENT ? T_VARIABLE : personal[pen_below(pen, known)];
        term->parts[0] = draw_name(pen, sight.other_section, type);
        return term;
    }
    if (sight.has_let && pen_below(pen, 8) == 0) {
        Expr *term = pen_term(pen, T_LET);
        term->index = pen_below(pen, 2) ? sight.section : WHOLE_WORLD;
        term->parts[0] = pen->world->sections[term->index].let;
        pen_write(pen, "l%u", term->index);
        return term;
    }
    const uint32_t placed = sight.section < RULED_SPECIES ? T_ADD : T_VARIABLE;
    const uint32_t type = pen_below(pen, (sight.section == WHOLE_WORLD ? T_X : placed) + 2);
    if (type < 3 || (sight.local && type - 2 == T_KIND)) {
        return draw_number(pen, numbers[pen_below(pen, COUNT(numbers))]);
    }
    /* A newcomer gets its speed after its variables, which moves its heading's last bits. */
    const bool unborn = sight.local && (type - 2 == T_VARIABLE || type - 2 == T_HEADING);
    return draw_name(pen, sight.section, unborn ? T_RANDOM : type - 2);
}

// NOLINTBEGIN(misc-no-recursion): no deeper than `depth`

/* Radii differ, since sets that are written alike share their lots. */
static Expr *draw_set(Pen *pen, Sight sight, TermType type, uint32_t kind, bool within) {
    Expr *term = pen_term(pen, type);
    const bool asks = sight.section != WHOLE_WORLD && !sight.nested && pen_below(pen, 2) &&
                      (within || kind < HEAT);
    const Sight member = {kind, .nested = true, asks ? T_MY : 0, sight.section};
    term->index = kind;
    if (type >= T_SUM && type <= T_NEAREST) {
        term->parts[0] = draw_formula(pen, member, 1);
        pen_write(pen, " of ");
    }
    pen_write(pen, "%s", section_names[kind]);
    if (type == T_SHARE || pen_below(pen, 2)) {
        pen_write(pen, " where ");
        term->parts[1] = draw_operation(pen, member, T_LESS + pen_below(pen, 6), 1);
    }
    if (within) {
        pen_write(pen, " within ");
        const uint32_t most = kind < HEAT && pen_below(pen, 4) == 0 ? 300 : 40;
        term->number = draw_number(pen, 1 + pen_below(pen, most * 64) / 64.0)->number;
    }
    return term;
}

const Expr *draw_target(Pen *pen, Sight sight, uint32_t kind) {
    return draw_set(pen, sight, T_DISTANCE, kind, true);
}

const Expr *draw_operation(Pen *pen, Sight sight, TermType type, uint32_t depth) {
    if (type >= T_COUNT) {
        const bool searches = sight.section != WHOLE_WORLD && !sight.nested;
        const bool within = searches && (type == T_NEAREST || pen_below(pen, 4));
        pen_write(pen, "%s(", forms[type]);
        const Expr *term = draw_set(pen, sight, type, pen_below(pen, WHOLE_WORLD), within);
        pen_write(pen, ")");
        return term;
    }
    Expr *term = pen_term(pen, type);
    if (type == T_AHEAD) {
        term->index = HEAT + pen_below(pen, RULED_LAYERS);
        pen_write(pen, "ahead(%s, ", section_names[term->index]);
    }
    if (type == T_AROUND || type == T_BESIDE) {
        sight = (Sight){sight.section, .nested = true};
    }
    const Expr **part = term->parts;
    for (const char *letter = forms[type]; *letter; letter++) {
        if (*letter == '#') {
            *part++ = draw_formula(pen, sight, depth - 1);
        } else {
            pen_write(pen, "%c", *letter);
        }
    }
    return term;
}

static bool is_allowed(Sight sight, TermType type) {
    const bool placed = sight.section != WHOLE_WORLD;
    if (type == T_AROUND || type == T_BESIDE) {
        return placed && sight.section >= HEAT && !sight.nested;
    }
    if (type == T_AHEAD || type == T_DISTANCE_TO) {
        return type == T_AHEAD ? sight.section < RULED_SPECIES && !sight.local : placed;
    }
    return type >= T_COUNT ? !sight.local && !sight.nested && (placed || type < T_NEAREST)
                           : type != T_CHANCE || !sight.local;
}

const Expr *draw_formula(Pen *pen, Sight sight, uint32_t depth) {
    const TermType type = T_ADD + pen_below(pen, T_ONCE - T_ADD);
    return depth > 0 && strlen(pen->line->text) < LONG_LINE && is_allowed(sight, type)
               ? draw_operation(pen, sight, type, depth)
               : draw_leaf(pen, sight);
}

// NOLINTEND(misc-no-recursion)
