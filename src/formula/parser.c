/* From tokens to a tree. A word is a keyword only where a name could not stand. */
#include "formula/tree.h"

#include "base/duration.h"

#include <string.h>

enum { OR = 1, AND, NOT, COMPARE, ADD, MULTIPLY, NEGATE, POWER };

static const struct Infix {
    const char *sign;
    uint32_t level;
    Opcode code;
    bool swaps;
} infixes[] = {
    {"or", OR, OP_OR, false},
    {"and", AND, OP_AND, false},
    {"<", COMPARE, OP_LESS, false},
    {">", COMPARE, OP_LESS, true},
    {"<=", COMPARE, OP_AT_MOST, false},
    {">=", COMPARE, OP_AT_MOST, true},
    {"=", COMPARE, OP_EQUAL, false},
    {"!=", COMPARE, OP_UNEQUAL, false},
    {"+", ADD, OP_ADD, false},
    {"-", ADD, OP_SUBTRACT, false},
    {"*", MULTIPLY, OP_MULTIPLY, false},
    {"/", MULTIPLY, OP_DIVIDE, false},
    {"mod", MULTIPLY, OP_MOD, false},
    {"^", POWER, OP_POWER, false},
};

// NOLINTBEGIN(misc-no-recursion): formulas nest, no deeper than their text is long

static const Node *read_level(Reading *reading, uint32_t least);

static Node *new_node(Reading *reading, NodeType type) {
    Node *node = pool_allocate(reading->pool, 1, sizeof *node);
    *node = (Node){type, reading->origin, reading->next->at, .end = reading->next->end};
    return node;
}

static const Node *finished(const Reading *reading, Node *node) {
    if (reading->failed) {
        return NULL;
    }
    node->end = reading->next[-1].end;
    return node;
}

static const struct Infix *next_infix(const Reading *reading) {
    for (size_t i = 0; i < COUNT(infixes); i++) {
        if (reading_is(reading, infixes[i].sign)) {
            return &infixes[i];
        }
    }
    return NULL;
}

/* Takes the word if an operand follows it; otherwise it is a name. */
static bool accept_prefix(Reading *reading, const char *word) {
    static const char *const followers[] = {"then", "else", "of", "where", "within", ")", ",", "."};
    Reading ahead = *reading;
    if (!reading_accept(&ahead, word)) {
        return false;
    }
    bool is_name =
        ahead.next->type == TOKEN_END || (next_infix(&ahead) && !reading_is(&ahead, "-"));
    for (size_t i = 0; i < COUNT(followers); i++) {
        is_name |= reading_is(&ahead, followers[i]);
    }
    return !is_name && reading_accept(reading, word);
}

static const Node *read_number(Reading *reading) {
    Node *node = new_node(reading, NODE_NUMBER);
    char one[NAME_TEXT];
    Duration unit;
    Error none;
    node->number = reading->next++->number;
    print_to(one, sizeof one, "1 %s", reading->next->text);
    if (reading_accept(reading, "years") || reading_accept(reading, "year")) {
        node->type = NODE_YEARS;
    } else if (reading->next->type == TOKEN_WORD && duration_parse(one, "", &unit, &none) &&
               !unit.in_steps) {
        node->type = NODE_SECONDS;
        node->number *= unit.amount;
        reading->next++;
    }
    return finished(reading, node);
}

static Node *take_name(Reading *reading, const char *what) {
    Node *node = new_node(reading, NODE_NAME);
    if (reading->next->type == TOKEN_TEXT) {
        reading_fail(reading, "%s belongs here, without quotes", what);
    } else if (reading->next->type != TOKEN_WORD) {
        reading_fail(reading, "%s is missing here", what);
    }
    node->serial = reading->next->serial;
    node->name = reading->next->text;
    reading->next += !reading->failed;
    return node;
}

const Node *read_name(Reading *reading, const char *what) {
    return finished(reading, take_name(reading, what));
}

const Node *read_set(Reading *reading) {
    Node *set = take_name(reading, "a kind");
    set->type = NODE_SET;
    for (uint32_t i = 0; i < 2; i++) { /* in either order */
        if (!set->arguments[0] && reading_accept(reading, "where")) {
            set->arguments[0] = read_formula(reading);
        } else if (!set->arguments[1] && reading_accept(reading, "within")) {
            set->arguments[1] = read_formula(reading);
        }
    }
    return finished(reading, set);
}

static void read_arguments(Reading *reading, Node *call) {
    call->type = NODE_CALL;
    for (bool more = !reading_is(reading, ")"); more; more = reading_accept(reading, ",")) {
        Reading ahead = *reading;
        ahead.next++;
        if (call->count + 2 > ARGUMENTS_MAX) {
            reading_fail(reading, "a function takes at most %d values", ARGUMENTS_MAX - 1);
            return;
        }
        const bool set = reading_is(&ahead, "where") || reading_is(&ahead, "within");
        call->arguments[call->count++] = set ? read_set(reading) : read_formula(reading);
        if (reading_accept(reading, "of")) {
            call->arguments[call->count++] = read_set(reading);
        }
    }
    reading_expect(reading, ")", "");
}

static const Node *read_operand(Reading *reading) {
    if (reading->next->type == TOKEN_NUMBER) {
        return read_number(reading);
    }
    if (reading_accept(reading, "(")) {
        const Node *inner = read_formula(reading);
        return reading_expect(reading, ")", "") ? inner : NULL;
    }
    Node *node = take_name(reading, "a number or a name");
    if (reading_accept(reading, ".")) {
        node->owner = node->name;
        node->name = take_name(reading, "a name")->name;
    } else if (reading_accept(reading, "(")) {
        read_arguments(reading, node);
    }
    return finished(reading, node);
}

/* As in a spreadsheet: the bracket that opens here has a comma of its own. */
static bool opens_a_list(Reading ahead) {
    for (uint32_t depth = reading_accept(&ahead, "("); depth > 0 && ahead.next->type != TOKEN_END;
         ahead.next++) {
        if (depth == 1 && reading_is(&ahead, ",")) {
            return true;
        }
        depth += reading_is(&ahead, "(");
        depth -= reading_is(&ahead, ")");
    }
    return false;
}

static const Node *read_prefixed(Reading *reading) {
    Node *node = new_node(reading, NODE_OPERATION);
    node->count = 1;
    if (accept_prefix(reading, "if")) {
        node->operation = OP_CHOOSE;
        node->count = 3;
        if (opens_a_list(*reading)) {
            reading_fail(reading, "write if A then B else C, without commas");
        }
        node->arguments[0] = read_formula(reading);
        reading_expect(reading, "then", "write if A then B else C");
        node->arguments[1] = read_formula(reading);
        reading_expect(reading, "else", "a formula needs a value either way");
        node->arguments[2] = read_formula(reading);
    } else if (accept_prefix(reading, "not")) {
        node->operation = OP_NOT;
        node->arguments[0] = read_level(reading, NOT);
    } else if (reading_accept(reading, "-")) {
        node->operation = OP_NEGATE;
        node->arguments[0] = read_level(reading, NEGATE);
    } else {
        reading_accept(reading, "+");
        return read_operand(reading);
    }
    return finished(reading, node);
}

/* `a = 1 or 2` would always hold. Brackets round the first part say that it is meant. */
static bool lists_values(const Node *node, const Token *sign) {
    const Node *left = node->arguments[0];
    return node->operation == OP_OR && left && node->arguments[1] && left->type == NODE_OPERATION &&
           left->operation == OP_EQUAL && left->arguments[1]->type == NODE_NUMBER &&
           node->arguments[1]->type == NODE_NUMBER && strcmp(sign[-1].text, ")") != 0;
}

static const Node *read_level(Reading *reading, uint32_t least) {
    const Node *left = reading->failed ? NULL : read_prefixed(reading);
    for (const struct Infix *infix; (infix = next_infix(reading)) && infix->level >= least;) {
        Node *node = new_node(reading, NODE_OPERATION);
        const Token *sign = reading->next++;
        node->operation = infix->code;
        node->count = 2;
        node->arguments[infix->swaps] = left;
        node->arguments[!infix->swaps] =
            read_level(reading, infix->level + (infix->level != POWER));
        if (infix->level == COMPARE && next_infix(reading) &&
            next_infix(reading)->level == COMPARE) {
            reading_fail(reading, "comparisons cannot be chained; write a < b and b < c");
        }
        if (!reading->failed && lists_values(node, sign)) {
            reading->next = sign + 1;
            reading_fail(reading, "a number alone is no condition; write a = 1 or a = 2");
        }
        left = finished(reading, node);
    }
    return left;
}

const Node *read_formula(Reading *reading) {
    return read_level(reading, OR);
}

// NOLINTEND(misc-no-recursion)
