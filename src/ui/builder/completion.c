#include "completion.h"

#include <string.h>
#include <strings.h>

static const Term declarations[STATEMENT_TYPES] = {
    [STATEMENT_SLIDER] = {"slider", "slider NAME = VALUE[, LOW to HIGH]", "A number to move",
                          false},
    [STATEMENT_LET] = {"let", "let NAME = FORMULA", "A name for a formula", false},
    [STATEMENT_OWN] = {"own", "own NAME = FORMULA", "A variable's first value", false},
    [STATEMENT_INHERIT] = {"inherit", "inherit NAME = FORMULA", "Its value in a child", false},
    [STATEMENT_RULE] = {"rule", "rule NAME = [if C then] ACTIONS", "Tried in every step", false},
    [STATEMENT_MEASURE] = {"measure", "measure NAME = FORMULA", "A number to chart", false},
};

static const Term choice = {"if", "if C then A [else B]", "Chooses", false};
static const char *const joints[] = {"then",  "else",   "and", "or",     "not",  "mod", "of",
                                     "where", "within", "by",  "toward", "away", "from"};

typedef struct {
    Completion *completion;
    const Model *model;
    uint32_t kind;
    const char *text;
    char typed[EDITOR_TEXT]; /* of the word, up to the cursor */
    Term terms[VOCABULARY_MAX];
    uint32_t term_count;
} Search;

static bool is_of_name(char byte) {
    return (byte & 0x80) || byte == '_' || byte == '.' || (byte >= '0' && byte <= '9') ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

size_t name_end(const char *text, size_t at) {
    while (is_of_name(text[at])) {
        at++;
    }
    return at;
}

static size_t name_start(const char *text, size_t at) {
    while (at > 0 && is_of_name(text[at - 1])) {
        at--;
    }
    return at;
}

static bool is_word(const char *text, const char *word) {
    return name_end(text, 0) == strlen(word) && strncasecmp(text, word, strlen(word)) == 0;
}

/* A word that is typed in full goes first, so that Tab does not make it another. */
static void offer(Search *search, Term term) {
    Completion *completion = search->completion;
    bool fits = completion->count < COMPLETIONS_MAX &&
                strncasecmp(term.word, search->typed, strlen(search->typed)) == 0;
    for (int32_t i = 0; fits && i < completion->count; i++) {
        fits = strcmp(completion->offers[i].word, term.word) != 0;
    }
    if (fits) {
        const int32_t place = strcasecmp(term.word, search->typed) == 0 ? 0 : completion->count;
        Term *slot = &completion->offers[place];
        memmove(slot + 1, slot, (size_t)(completion->count++ - place) * sizeof *slot);
        *slot = term;
    }
}

static void offer_name(Search *search, const char *name, const char *help) {
    offer(search, (Term){name, name, help, false});
}

static void offer_terms(Search *search, bool actions) {
    for (uint32_t i = 0; i < search->term_count; i++) {
        if (search->terms[i].is_action == actions) {
            offer(search, search->terms[i]);
        }
    }
}

static void offer_declared(Search *search, bool variables_only) {
    const Model *model = search->model;
    for (uint32_t i = 0; i < model->declaration.statement_count; i++) {
        const Statement *statement = &model->declaration.statements[i];
        if (!variables_only || statement->type == STATEMENT_OWN) {
            offer_name(search, statement->name,
                       statement->type == STATEMENT_OWN ? "variable"
                                                        : statement_words[statement->type]);
        }
    }
    for (uint32_t kind = variables_only ? model_kinds(model) : 0; kind < model_all_kinds(model);
         kind++) {
        const char *sort = kind < model_kinds(model) ? "food" : "layer";
        offer_name(search, model_kind_name(model, kind),
                   kind < model->species_count ? "species" : sort);
    }
}

static void offer_terrains(Search *search) {
    for (uint32_t i = 0; i < TERRAINS; i++) {
        offer_name(search, terrain_names[i], "terrain");
    }
}

/* There are too many of these to list before a letter is typed. */
static void offer_the_rest(Search *search) {
    const Model *model = search->model;
    for (size_t i = 0; i < COUNT(joints); i++) {
        offer_name(search, joints[i], "");
    }
    offer_terrains(search);
    for (const Setting *row = model->rows; row < model->rows + model->settings.count; row++) {
        const bool own = row->owner && row->owner - 1 == search->kind;
        if (row->type <= SETTING_WHOLE && !row->syntax && (own || strchr(search->typed, '.'))) {
            offer_name(search, strchr(search->typed, '.') ? row->name : setting_key(row),
                       row->help);
        }
    }
    for (uint32_t i = 0; strchr(search->typed, '_') && i < model->column_count; i++) {
        offer_name(search, model->columns[i].name, model->columns[i].help);
    }
}

static const Term *term_at(const Search *search, size_t at, bool action) {
    for (uint32_t i = 0; i < search->term_count; i++) {
        const Term *term = &search->terms[i];
        if (term->is_action == action && is_word(search->text + at, term->word)) {
            return term;
        }
    }
    return NULL;
}

/* Reads from `at` to the word, to find what that is inside. True if an action is due there. */
static bool read_to_word(Search *search, size_t at, bool of_rule) {
    const char *text = search->text;
    const Term *inside[EDITOR_TEXT] = {0}; /* by depth of brackets */
    size_t depth = 0;
    bool due = of_rule;
    for (; at < search->completion->start; at = MAX(name_end(text, at), at + 1)) {
        if (text[at] == '(') {
            const Term *call = term_at(search, name_start(text, at), false);
            inside[depth + 1] = call ? call : inside[depth];
            depth++;
        }
        depth -= text[at] == ')' && depth > 0;
        if (text[at] != ' ' && depth == 0) {
            if (due) {
                inside[0] = is_word(text + at, "if") ? &choice : term_at(search, at, true);
            }
            due = of_rule &&
                  (text[at] == ',' || is_word(text + at, "then") || is_word(text + at, "else"));
        }
    }
    if (inside[depth] && !due) {
        search->completion->around = *inside[depth];
    }
    return due;
}

static void offer_in_formula(Search *search, size_t from, bool of_rule) {
    const bool action_due = read_to_word(search, from, of_rule);
    const char *around = search->completion->around.word;
    if (around && strcmp(around, "on") == 0) {
        offer_terrains(search);
    } else if (action_due) {
        offer(search, choice);
        offer_terms(search, true);
        offer_declared(search, true);
    } else {
        offer_declared(search, false);
        offer_terms(search, false);
        offer(search, choice);
        if (*search->typed) {
            offer_the_rest(search);
        }
    }
}

void completion_find(Completion *completion, const Model *model, uint32_t kind,
                     const Editor *editor) {
    const char *text = editor->text;
    const size_t first = strspn(text, " ");
    const size_t sign = strcspn(text, "=");
    const size_t start = name_start(text, editor->cursor);
    *completion = (Completion){.start = start, .end = name_end(text, start)};
    Search search = {completion, model, kind, .text = text};
    print_to(search.typed, sizeof search.typed, "%.*s", (int)(editor->cursor - start),
             text + start);
    for (uint32_t type = 0; type < STATEMENT_TYPES; type++) {
        if (start <= first) {
            offer(&search, declarations[type]);
        } else if (is_word(text + first, declarations[type].word)) {
            completion->around = declarations[type];
        }
    }
    if (start > sign && !is_word(text + first, "slider") && model->engine->rules) {
        /* A measure is the world's, wherever it is typed. */
        search.kind = is_word(text + first, "measure") ? NONE : kind;
        search.term_count = model->engine->rules->terms(model, search.kind, search.terms);
        offer_in_formula(&search, sign + 1, is_word(text + first, "rule"));
    }
}

void completion_take(const Completion *completion, int32_t offer, Editor *editor) {
    const Term *term = &completion->offers[offer];
    const char *rest = editor->text + completion->end;
    const char *form = term->form + strlen(term->word);
    const char *tail = strcmp(form, "()") == 0 ? "()" : *form == '(' ? "(" : *form ? " " : "";
    tail = *tail == *rest ? "" : tail;
    char text[2 * EDITOR_TEXT];
    print_to(text, sizeof text, "%.*s%s%s", (int)completion->start, editor->text, term->word, tail);
    const size_t cursor = strlen(text);
    append_to(text, sizeof text, "%s", rest);
    if (strlen(text) < EDITOR_TEXT) {
        editor_start(editor, text);
        editor->cursor = cursor;
    }
}
