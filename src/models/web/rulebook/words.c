/* The names and functions that are built in, each made of supplies and arithmetic. */
#include "models/web/rules/parts.h"

typedef struct {
    Compiler *compiler;
    const Node *node;
    Scope *scope;
    uint32_t variant;
} Use;

static Operand constant(const Use *use, double value) {
    return compile_constant(use->compiler, value);
}

static Operand apply(const Use *use, Opcode code, Operand a, Operand b) {
    return compile_operation(use->compiler, code, a, b, 0);
}

static Operand argument(const Use *use, uint32_t index) {
    return compile_node(use->compiler, use->node->arguments[index]);
}

static Operand distance_argument(const Use *use, uint32_t index) {
    return scope_refuse_time(use->scope->book, use->node->arguments[index]) ? argument(use, index)
                                                                            : NONE;
}

static Operand supplied(const Use *use, Supply supply) {
    return compile_supply(use->compiler, supply, 0, 0);
}

/* The setting of that name, even if a user's name hides it. */
static Operand setting(const Use *use, const char *section, const char *key) {
    Node name = *use->node;
    name.type = NODE_NAME;
    name.owner = section;
    name.name = key;
    return compile_node(use->compiler, &name);
}

static Operand draw(const Use *use, uint32_t which) {
    const Node *node = use->node;
    const uint64_t key =
        stir(stir(text_key(node->origin->name), text_key(node->name)), 2 * node->serial + which);
    const bool world = use->scope->type == THE_WORLD;
    use->scope->dicey = use->scope->eventful = true;
    return supplied(use, (Supply){supply_dice, NULL, dice_detail(key, world), world});
}

static Operand bind_random(const Use *use) {
    return draw(use, 0);
}

/* By Box and Muller's method. */
static Operand bind_normal(const Use *use) {
    const Operand above_0 = apply(use, OP_SUBTRACT, constant(use, 1), draw(use, 0));
    const Operand square =
        apply(use, OP_MULTIPLY, constant(use, -2), apply(use, OP_LOG, above_0, 0));
    const Operand angle = apply(use, OP_MULTIPLY, constant(use, 360), draw(use, 1));
    const Operand unit =
        apply(use, OP_MULTIPLY, apply(use, OP_SQRT, square, 0), apply(use, OP_COS, angle, 0));
    return apply(use, OP_MULTIPLY, unit, argument(use, 0));
}

static Operand bind_chance(const Use *use) {
    if (use->scope->happens_once) {
        return compile_fail(use->compiler, use->node,
                            "chance() is a rate a second, and this is worked out only once; write "
                            "random() < SHARE");
    }
    const Operand luck = draw(use, 0);
    return apply(use, OP_LESS, luck,
                 apply(use, OP_DIVIDE, argument(use, 0), constant(use, STEPS_PER_SECOND)));
}

static Operand now(const Use *use) {
    return supplied(use, (Supply){.fetch = supply_now, .uniform = true});
}

static Operand in_steps(const Use *use, Operand seconds) {
    return apply(use, OP_ROUND, apply(use, OP_MULTIPLY, seconds, constant(use, STEPS_PER_SECOND)),
                 0);
}

static Operand bind_time(const Use *use) {
    return apply(use, OP_DIVIDE, now(use), constant(use, STEPS_PER_SECOND));
}

static Operand bind_dt(const Use *use) {
    return constant(use, 1.0 / STEPS_PER_SECOND);
}

static Operand year_length(const Use *use) {
    const Rulebook *book = use->scope->book;
    const uint32_t length = book->model->year;
    if (book->settings.values[length] == 0 && !book->settings.texts[length]) {
        return compile_fail(
            use->compiler, use->node,
            "this world has no years; put 'length = 60' or the like under [season]");
    }
    return setting(use, "season", "length");
}

static Operand bind_year(const Use *use) {
    const Operand time = bind_time(use);
    const Operand years = apply(use, OP_DIVIDE, time, year_length(use));
    const Operand whole = apply(use, OP_FLOOR, years, 0);
    return use->variant ? apply(use, OP_SUBTRACT, years, whole)
                        : apply(use, OP_ADD, whole, constant(use, 1));
}

static Operand bind_at(const Use *use) {
    const Operand steps = in_steps(use, argument(use, 0));
    use->scope->eventful = true;
    if (!use->variant) {
        return apply(use, OP_EQUAL, now(use), steps);
    }
    const Operand rest = apply(use, OP_MOD, now(use), apply(use, OP_MAX, steps, constant(use, 1)));
    return apply(use, OP_AND, now(use), apply(use, OP_NOT, rest, 0));
}

static Operand bind_once(const Use *use) {
    Scope *scope = use->scope;
    if (scope->rule == NONE || scope->book->model->stated[scope->rule].kind != scope->kind) {
        return compile_fail(use->compiler, use->node, "once() belongs in the condition of a rule");
    }
    const bool world = scope->type == THE_WORLD;
    scope->book->uses_once[scope->rule] = scope->eventful = true;
    const Supply spent = {world ? supply_world_variable : supply_variable, NULL, scope->rule,
                          world};
    return apply(use, OP_NOT, supplied(use, spent), 0);
}

static Operand bind_position(const Use *use) {
    return supplied(use, (Supply){supply_position, .detail = use->variant});
}

static Operand bind_on(const Use *use) {
    const uint32_t type = scope_terrain(use->scope->book, use->node->arguments[0]);
    return type == NONE ? NONE : supplied(use, (Supply){supply_terrain, .detail = type});
}

static Operand fact(const Use *use, AnimalFact which) {
    return supplied(use, (Supply){supply_fact, .detail = which});
}

static Operand bind_fact(const Use *use) {
    return fact(use, use->variant);
}

static Operand bind_hungry(const Use *use) {
    const char *kind = model_kind_name(use->scope->book->model, use->scope->kind);
    const Operand sated = setting(use, kind, "sated");
    const Operand digest = in_steps(use, setting(use, kind, "digest"));
    const Operand thin = apply(use, OP_AT_MOST, fact(use, ENERGY), sated);
    const Operand empty =
        apply(use, OP_AND, thin, apply(use, OP_AT_MOST, digest, fact(use, SINCE_MEAL)));
    return apply(use, OP_AND, empty, apply(use, OP_NOT, fact(use, CONFUSED), 0));
}

static Operand bind_ate(const Use *use) {
    const bool any = use->node->count == 0;
    const uint32_t kind =
        any ? NONE : scope_kind(use->scope->book, use->node->arguments[0], LIKENESSES);
    return any || kind != NONE ? supplied(use, (Supply){supply_ate, .detail = kind}) : NONE;
}

static Operand bind_ahead(const Use *use) {
    Rulebook *book = use->scope->book;
    const uint32_t kind = scope_kind(book, use->node->arguments[0], LIKE_LAYER);
    const Operand distance = kind == NONE ? NONE : distance_argument(use, 1);
    if (distance == NONE) {
        return NONE;
    }
    const Operand aside = use->node->count > 2 ? argument(use, 2) : 0;
    return compile_supply(use->compiler,
                          (Supply){supply_ahead, .detail = kind - model_kinds(book->model)},
                          distance, apply(use, OP_ADD, fact(use, HEADING), aside));
}

static Operand bind_neighbours(const Use *use) {
    Set *set = set_compile_neighbours(use->scope, use->node, use->variant);
    return set ? supplied(use, (Supply){supply_neighbours, .subject = set}) : NONE;
}

static Operand fold(const Use *use, Fold which) {
    const Node *node = use->node;
    Set *set = set_compile(use->scope, node, node->arguments[node->count - 1],
                           node->count > 1 ? node->arguments[0] : NULL, which);
    use->scope->eventful = true;
    return set ? supplied(use, (Supply){supply_set, set, .uniform = !set->searches}) : NONE;
}

static Operand bind_fold(const Use *use) {
    return fold(use, use->variant);
}

static Operand bind_distance(const Use *use) {
    if (use->node->count == 1) {
        return fold(use, FOLD_DISTANCE);
    }
    const Operand x = distance_argument(use, 0);
    return x == NONE ? NONE
                     : compile_supply(use->compiler, (Supply){.fetch = supply_distance}, x,
                                      distance_argument(use, 1));
}

static const struct Word {
    const char *name;
    int32_t least, most;
    uint32_t owners, variant;
    Operand (*bind)(const Use *use);
    const char *form;
} words[] = {
#define WORD(name, least, most, owners, bind, variant, form, help)                                 \
    {name, least, most, owners, variant, bind, form},
#include "words.def"
#undef WORD
};

static Operand bind_checked(Use *use, const struct Word *word) {
    const Node *node = use->node;
    const int32_t count = node->type == NODE_CALL ? (int32_t)node->count : -1;
    const Model *model = use->scope->book->model;
    const char *species = model->species_count ? model->species[0].name : "KIND";
    if (use->scope->fixed && word->bind != bind_dt) {
        return compile_fail(use->compiler, node, "only numbers and sliders can stand here, not %s",
                            word->name);
    }
    if (count < word->least || count > word->most) {
        return compile_fail(use->compiler, node, "write %s", word->form);
    }
    if (word->owners == A_TILE && use->scope->type != TILES) {
        return compile_fail(use->compiler, node, "%s is for the formulas of a layer", word->name);
    }
    if (!(word->owners >> use->scope->type & 1)) {
        return compile_fail(use->compiler, node,
                            "%s has no %s here; an animal has, as in mean(%s of %s)",
                            use->scope->type == THE_WORLD ? "the world" : "the ground", word->name,
                            word->form, species);
    }
    use->variant = word->variant;
    return word->bind(use);
}

bool bind_word(Compiler *compiler, const Node *node, Scope *scope, Operand *result) {
    Use use = {compiler, node, scope, 0};
    if (node->type == NODE_YEARS) {
        *result = apply(&use, OP_MULTIPLY, year_length(&use), constant(&use, node->number));
        return true;
    }
    for (const struct Word *word = words; word < words + COUNT(words); word++) {
        if (strcmp(word->name, node->name) == 0) {
            *result = bind_checked(&use, word);
            return true;
        }
    }
    return false;
}

void offer_words(Suggestion *suggestion, bool calls) {
    for (const struct Word *word = words; word < words + COUNT(words); word++) {
        if (calls ? word->most >= 0 : word->least < 0) {
            suggestion_offer(suggestion, word->name);
        }
    }
    for (Opcode code = 0; calls && code < OPCODES; code++) {
        if (operations[code].function) {
            suggestion_offer(suggestion, operations[code].function);
        }
    }
}

bool is_word_of_animals(const char *name) {
    for (const struct Word *word = words; word < words + COUNT(words); word++) {
        if (strcmp(word->name, name) == 0) {
            return word->least < 0 && word->owners != ANYONE;
        }
    }
    return false;
}
