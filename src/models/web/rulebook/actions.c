/* From the text of a rule to its deeds. */
#include "drafting.h"

static void add_deed(Drafting *draft, Deed deed) {
    deed.statement = draft->scope.rule;
    deed.key = stir(text_key(draft->reading.origin->name), draft->deed_count++);
    const bool waits = deed.type == DEED_GIVE || deed.type == DEED_HATCH ||
                       deed.type == DEED_SICKEN || deed.type == DEED_PAINT;
    draft->book->notes +=
        waits ? rows_at_most(draft->book, draft->scope.type, draft->scope.kind) : 0;
    buffer_add_bytes(&draft->list->deeds, (const char *)&deed, sizeof deed);
}

static bool read_value(Drafting *draft, uint32_t which) {
    return compile_value(draft, which, read_formula(&draft->reading));
}

static bool read_distance(Drafting *draft, uint32_t which) {
    const Node *node = read_formula(&draft->reading);
    return node && scope_refuse_time(draft->book, node) && compile_value(draft, which, node);
}

static bool read_place(Drafting *draft) {
    static const char form[] = "a place is (X, Y)";
    Reading *reading = &draft->reading;
    return reading_expect(reading, "(", form) && read_distance(draft, AT_X) &&
           reading_expect(reading, ",", form) && read_distance(draft, AT_Y) &&
           reading_expect(reading, ")", form);
}

static bool at_end_of_action(const Reading *reading) {
    return reading->next->type == TOKEN_END || reading_is(reading, ",") ||
           reading_is(reading, "else");
}

static bool read_nothing(Drafting *draft UNUSED) {
    return true;
}

static bool read_take(Drafting *draft) {
    Reading *reading = &draft->reading;
    if (!read_value(draft, AMOUNT) || !reading_expect(reading, "from", "write take F from NAME")) {
        return false;
    }
    const Node *name = read_name(reading, "a layer or a variable of the world");
    return name && find_holder(draft, name) &&
           (draft->deed.holder == TO_WORLD || draft->deed.holder == TO_LAYER ||
            scope_fail(draft->book, name, "take is from a layer or a variable of the world"));
}

static bool read_target_set(Drafting *draft, const Node *set) {
    return (draft->deed.set = set_compile(&draft->scope, set, set, NULL, FOLD_DISTANCE)) != NULL;
}

static bool read_catch(Drafting *draft) {
    const Node *set = read_set(&draft->reading);
    draft->deed.target = set ? scope_kind(draft->book, set, LIKE_ANIMAL) : NONE;
    const bool read = draft->deed.target != NONE && read_target_set(draft, set);
    draft->scope.relatives[VICTIM] = draft->deed.target;
    return read;
}

static bool read_go(Drafting *draft) {
    static const char form[] = "write go toward TARGET, or go away from TARGET";
    Reading *reading = &draft->reading;
    Deed *deed = &draft->deed;
    deed->sign = reading_accept(reading, "away") ? -1 : 1;
    if (!(deed->sign < 0 ? reading_expect(reading, "from", form)
                         : reading_accept(reading, "towards") || reading_accept(reading, "to") ||
                               reading_expect(reading, "toward", form))) {
        return false;
    }
    bool read = true;
    if (reading_is(reading, "(")) {
        read = read_place(draft);
    } else {
        if (reading->next[1].type == TOKEN_WORD &&
            model_find_kind(draft->book->model, reading->next[1].text) != NONE) {
            reading_accept(reading, "nearest"); /* which it is in any case */
        }
        const Node *set = read_set(reading);
        const uint32_t kind = set ? scope_kind(draft->book, set, LIKENESSES) : NONE;
        deed->target = kind - model_kinds(draft->book->model);
        read = kind != NONE &&
               ((deed->target < LAYERS_MAX && !set->arguments[0] && !set->arguments[1]) ||
                read_target_set(draft, set));
    }
    draft->list->steers = true;
    return read && (!reading_accept(reading, "by") || read_value(draft, AMOUNT));
}

/* A turn is kept apart from the heading, whose name a user's own may hide. */
static bool read_turn(Drafting *draft) {
    draft->deed.holder = TO_HEADING;
    draft->deed.sign = draft->variant;
    const Model *model = draft->book->model;
    const Node *angle = read_formula(&draft->reading);
    if (angle && angle->type == NODE_NAME && !angle->owner &&
        model_kind_named(model, angle->name) < model_kinds(model)) {
        return scope_fail(draft->book, angle, "degrees belong here; write go toward %s",
                          angle->name);
    }
    return compile_value(draft, AMOUNT, angle);
}

static bool read_jump(Drafting *draft) {
    draft->list->jumps = true;
    return reading_expect(&draft->reading, "to", "write jump to (X, Y)") && read_place(draft);
}

static bool read_species(Drafting *draft) {
    const Node *name = read_name(&draft->reading, "a species");
    draft->deed.target = name ? scope_kind(draft->book, name, LIKE_ANIMAL) : NONE;
    return draft->deed.target != NONE;
}

static void doubt_at(Drafting *draft, uint32_t at, const char *text) {
    Error doubt;
    error_set(&doubt, "%s", text);
    blame_text(&doubt, draft->reading.origin, at);
    buffer_add_bytes(&draft->book->doubts, (const char *)&doubt, sizeof doubt);
}

static bool read_become(Drafting *draft) {
    const Rulebook *book = draft->book;
    const uint32_t at = draft->reading.next->at;
    const bool read = read_species(draft);
    if (read && !(model_habitat(book->model, &book->settings, draft->scope.kind) &
                  model_habitat(book->model, &book->settings, draft->deed.target))) {
        doubt_at(draft, at, "this will wait for ever, as the two share no terrain in lives_on");
    }
    return read;
}

/* 0 if no number stands here. */
static uint32_t read_brood(Reading *reading) {
    enum { BROOD_MAX = 10 };
    const double count = reading->next->number;
    if (reading->next->type != TOKEN_NUMBER) {
        return 0;
    }
    if (count < 1 || count > BROOD_MAX || count != floor(count)) {
        reading_fail(reading, "from 1 to %d can hatch at a time", BROOD_MAX);
        return 0;
    }
    reading->next++;
    return (uint32_t)count;
}

/* A brood is a deed for each. */
static bool read_hatch(Drafting *draft) {
    uint32_t count = read_brood(&draft->reading);
    if (!read_species(draft)) {
        return false;
    }
    draft->list->hatches |= 1U << draft->deed.target;
    for (count = count ? count : read_brood(&draft->reading); count > 1; count--) {
        add_deed(draft, draft->deed);
    }
    return !draft->reading.failed;
}

static bool check_host(Drafting *draft) {
    const Rulebook *book = draft->book;
    const uint32_t host = (uint32_t)book->settings.values[book->model->host] - 1;
    const uint32_t kind = draft->scope.kind;
    if (host == NONE || (kind != NONE && kind != host)) {
        draft->reading.next--;
        reading_fail(&draft->reading, "this needs 'host = %s' under [disease]",
                     kind == NONE ? "KIND" : model_kind_name(book->model, kind));
    }
    return !draft->reading.failed;
}

static bool read_health(Drafting *draft) {
    draft->deed.target = draft->variant;
    return check_host(draft);
}

static bool read_terrain(Drafting *draft) {
    const Node *name = read_name(&draft->reading, "a terrain");
    draft->deed.target = name ? scope_terrain(draft->book, name) : NONE;
    return draft->deed.target != NONE;
}

static bool read_count_and_place(Drafting *draft) {
    Reading *reading = &draft->reading;
    return (at_end_of_action(reading) || reading_is(reading, "at") ||
            read_distance(draft, AMOUNT)) &&
           (!reading_accept(reading, "at") || read_place(draft));
}

static bool read_circle(Drafting *draft) {
    return read_place(draft) &&
           (!reading_accept(&draft->reading, "radius") || read_distance(draft, RADIUS));
}

/* As in "add 5 ant" or "add 2 * k ant": anything but a species, where a species comes later. */
static bool count_comes_first(const Drafting *draft) {
    const Model *model = draft->book->model;
    const Token *first = draft->reading.next;
    if (first->type != TOKEN_WORD) {
        return first->type == TOKEN_NUMBER || reading_is(&draft->reading, "(");
    }
    if (reading_is(&draft->reading, "all") || model_find_kind(model, first->text) != NONE) {
        return false;
    }
    Reading ahead = draft->reading;
    Error none;
    ahead.error = &none;
    return read_formula(&ahead) &&
           (reading_is(&ahead, "%") ||
            (ahead.next->type == TOKEN_WORD && model_find_kind(model, ahead.next->text) != NONE));
}

static bool read_add(Drafting *draft) {
    if (count_comes_first(draft)) {
        return read_distance(draft, AMOUNT) && read_species(draft) &&
               (!reading_accept(&draft->reading, "at") || read_place(draft));
    }
    return read_species(draft) && read_count_and_place(draft);
}

static bool read_outbreak(Drafting *draft) {
    return check_host(draft) && read_count_and_place(draft);
}

static bool read_remove(Drafting *draft) {
    Reading *reading = &draft->reading;
    draft->deed.target = NONE;
    if (count_comes_first(draft)) {
        const bool read = read_distance(draft, AMOUNT);
        draft->deed.percent = reading_accept(reading, "%");
        return read && (reading_accept(reading, "all") || read_species(draft));
    }
    if (!reading_accept(reading, "all") && !read_species(draft)) {
        return false;
    }
    if (reading_accept(reading, "at")) {
        return read_circle(draft);
    }
    const bool read = at_end_of_action(reading) || read_distance(draft, AMOUNT);
    draft->deed.percent = reading_accept(reading, "%");
    return read;
}

static bool read_painting(Drafting *draft) {
    return read_terrain(draft) &&
           reading_expect(&draft->reading, "at", "write paint TERRAIN at (X, Y)") &&
           read_circle(draft);
}

/* A deed for each {FORMULA}, with the text before it, and a last one for the rest. */
static bool read_say(Drafting *draft) {
    Reading *reading = &draft->reading;
    Pool *pool = &draft->book->pool;
    if (reading->next->type != TOKEN_TEXT) {
        reading_fail(reading, "write say \"TEXT\", in quotes");
        return false;
    }
    const size_t size = strlen(reading->next->text) + 1;
    char *text = memcpy(pool_allocate(pool, size, 1), reading->next++->text, size);
    for (char *open; (open = strchr(text, '{')) && strchr(open, '}');) {
        char *close = strchr(open, '}');
        Origin *origin = pool_allocate(pool, 1, sizeof *origin);
        *open = *close = '\0';
        *origin = (Origin){reading->origin->name, open + 1};
        Reading inner = reading_start(origin, pool, draft->book->error);
        const Node *node = read_formula(&inner);
        Program *value = reading_finish(&inner) ? scope_compile(&draft->scope, node) : NULL;
        if (!value) {
            return false;
        }
        add_deed(draft, (Deed){DEED_SAY, .values = {value}, .text = text});
        text = close + 1;
    }
    draft->deed.text = text;
    return true;
}

static const struct Verb {
    const char *word;
    uint32_t owners;
    DeedType type;
    bool (*read)(Drafting *draft);
    uint32_t variant;
} verbs[] = {
#define DEED(word, owners, type, read, variant, form, help) {word, owners, type, read, variant},
#include "actions.def"
#undef DEED
};

static bool refuse_action(Drafting *draft) {
    static const char *const owners[] = {
        [THE_WORLD] = "the world", [ANIMALS] = "an animal", [TILES] = "a tile"};
    Reading *reading = &draft->reading;
    Suggestion suggestion = {.word = reading->next->text};
    for (const struct Verb *verb = verbs; verb < verbs + COUNT(verbs); verb++) {
        if (reading_is(reading, verb->word)) {
            reading_fail(reading, "%s cannot %s", owners[draft->scope.type], verb->word);
        } else if (verb->owners >> draft->scope.type & 1) {
            suggestion_offer(&suggestion, verb->word);
        }
    }
    if (reading_is(reading, "if")) {
        reading_fail(reading,
                     "'if' can only begin a rule, or follow 'else'; join conditions with 'and'");
    }
    if (reading->next->type == TOKEN_WORD && advice_on_action(suggestion.word)) {
        reading_fail(reading, "unknown action '%s'; %s", suggestion.word,
                     advice_on_action(suggestion.word));
    }
    if (strcmp(reading->next[1].text, ".") == 0) {
        reading_fail(reading, "a rule cannot change another's value; make that a formula of an "
                              "'own' variable of the world");
    }
    if (suggestion.best && reading->next->type == TOKEN_WORD) {
        reading_fail(reading, "unknown action '%s'; did you mean '%s'?", suggestion.word,
                     suggestion.best);
    }
    reading_fail(reading, "an action belongs here, such as NAME = FORMULA");
    return false;
}

static bool read_action(Drafting *draft) {
    draft->deed = (Deed){0};
    if (assigns(draft->reading)) {
        return read_assignment(draft);
    }
    for (const struct Verb *verb = verbs; verb < verbs + COUNT(verbs); verb++) {
        if ((verb->owners >> draft->scope.type & 1) &&
            (reading_accept(&draft->reading, verb->word) ||
             (verb->variant == RECOVERED && reading_accept(&draft->reading, "immunize")))) {
            draft->deed.type = verb->type;
            draft->variant = verb->variant;
            return verb->read(draft);
        }
    }
    return refuse_action(draft);
}

/* A rule has acted for those that get through all the claims of a branch. */
static void insert_tally(Drafting *draft, size_t at) {
    Buffer *deeds = &draft->list->deeds;
    add_deed(draft, (Deed){.type = DEED_TALLY});
    Deed tally;
    memcpy(&tally, deeds->bytes + deeds->size - sizeof tally, sizeof tally);
    memmove(deeds->bytes + at + sizeof tally, deeds->bytes + at, deeds->size - at - sizeof tally);
    memcpy(deeds->bytes + at, &tally, sizeof tally);
}

static bool read_actions(Drafting *draft, bool steady) {
    Rulebook *book = draft->book;
    const Deed *deed = &draft->deed;
    size_t tally_at = draft->list->deeds.size;
    draft->scope.relatives[VICTIM] = NONE;
    do {
        const uint32_t at = draft->reading.next->at;
        if (!read_action(draft)) {
            return false;
        }
        add_deed(draft, *deed);
        if (!check_work(book, draft->reading.origin, at)) {
            return false;
        }
        tally_at = deed_claims(deed) ? draft->list->deeds.size : tally_at;
        draft->list->changes[deed->holder] |= deed->type == DEED_ASSIGN;
        if (deed->holder == TO_LAYER && deed->type != DEED_ASSIGN) {
            book->touched[deed->target] = true;
        }
        if (deed->type == DEED_ADD && steady) {
            doubt_at(
                draft, at,
                "this adds animals in every step, 30 times a second; use at(), every() or once()");
        }
    } while (reading_accept(&draft->reading, ","));
    insert_tally(draft, tally_at);
    draft->scope.relatives[VICTIM] = NONE;
    return true;
}

bool rule_compile(Rulebook *book, uint32_t statement) {
    const Stated *stated = &book->model->stated[statement];
    Drafting draft = {scope_read(book, stated->setting), scope_of(book, stated->kind), book,
                      .list = rule_list(book, stated->kind)};
    Reading *reading = &draft.reading;
    Reading off = *reading;
    if ((reading_accept(&off, "off") || reading_accept(&off, "none")) &&
        off.next->type == TOKEN_END) {
        return true;
    }
    draft.scope.rule = statement;
    add_deed(&draft, (Deed){.type = DEED_BEGIN});
    for (bool more = !reading->failed; more;) {
        draft.deed = (Deed){.type = DEED_BRANCH};
        draft.scope.eventful = false;
        const bool conditional = !assigns(*reading) && reading_accept(reading, "if");
        if (conditional && !(read_value(&draft, AMOUNT) &&
                             reading_expect(reading, "then", "write if CONDITION then ACTIONS"))) {
            return false;
        }
        add_deed(&draft, draft.deed);
        if (!read_actions(&draft, !draft.scope.eventful)) {
            return false;
        }
        more = conditional && reading_accept(reading, "else");
    }
    return reading_finish(reading);
}
