/* What a step may cost. A note is what is kept for one animal, site or tile: some tens of bytes. */
#include "rulebook.h"

#define NOTES_MAX 2e7
#define PAIRS_MAX (10.0 * PAIR_LIMIT)

double rows_at_most(const Rulebook *book, RowType type, uint32_t kind) {
    const Model *model = book->model;
    switch (type) {
    case ANIMALS:
        return fmin(book->settings.values[model->species[kind].cap], POPULATION_MAX);
    case SITES:
        return food_value(model, &book->settings, kind - model->species_count, FOOD_SITES);
    case TILES:
        return tiling_count(tiling_of(model, &book->settings));
    default:
        return 1;
    }
}

bool check_work(Rulebook *book, const Origin *origin, uint32_t at) {
    if (book->notes <= NOTES_MAX && book->pairs <= PAIRS_MAX) {
        return true;
    }
    error_set(book->error,
              "with the other formulas, this would %s; lower a cap, or enlarge world.tile",
              book->pairs > PAIRS_MAX ? "compare over 1000 million pairs in each step"
                                      : "take too much memory");
    blame_text(book->error, origin, at);
    return false;
}
