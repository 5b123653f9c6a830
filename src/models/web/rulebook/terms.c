/* The language's own words, for those who help to type it. */
#include "rulebook.h"

static const struct {
    uint32_t owners;
    Term term;
} vocabulary[] = {
#define DEED(word, owners, type, read, variant, form, help) {owners, {word, form, help, true}},
#include "actions.def"
#undef DEED
#define WORD(name, least, most, owners, bind, variant, form, help)                                 \
    {owners, {name, form, help, false}},
#include "words.def"
#undef WORD
};

_Static_assert(COUNT(vocabulary) + OPCODES <= VOCABULARY_MAX, "room for every term");

uint32_t list_terms(const Model *model, uint32_t kind, Term terms[VOCABULARY_MAX]) {
    static const char *const arguments[] = {[1] = "F", [2] = "A, B", [3] = "F, A, B"};
    const RowType placed = kind < model_kinds(model) ? SITES : TILES;
    const RowType type = kind == NONE ? THE_WORLD : kind < model->species_count ? ANIMALS : placed;
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT(vocabulary); i++) {
        /* Anyone may ask about the animals in a set. */
        const uint32_t users = 1U << type | (vocabulary[i].term.is_action ? 0 : AN_ANIMAL);
        if (vocabulary[i].owners & users) {
            terms[count++] = vocabulary[i].term;
        }
    }
    for (const Operation *row = operations; row < operations + OPCODES; row++) {
        if (row->function) {
            char form[NAME_TEXT];
            print_to(form, sizeof form, "%s(%s)", row->function, arguments[row->arguments]);
            terms[count++] = (Term){row->function, text_keep(form), row->help, false};
        }
    }
    return count;
}
