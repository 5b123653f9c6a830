/* Hunting what is hard to see. */
#include "state.h"

Nearest web_nearest_visible(const Web *web, const SpeciesParams *hunter, const Meal *meal,
                            const Search *search, Place from, uint64_t lot_key) {
    const SpeciesParams *hunted = &web->params[meal->kind];
    Nearest best = {.index = NONE};
    float least = search->square;
    uint64_t lowest = UINT64_MAX;
    for (Scan scan = search_around(search, from, from); scan_next(&scan);) {
        for (uint32_t i = scan.first; i < scan.end; i++) {
            const Vec offset = space_offset(&search->space, from, grid_place(search->grid, i));
            const float square = vec_square(offset);
            if (square > least || search_hides(search, i)) {
                continue;
            }
            const Boid *boid = boid_at(web, meal->kind, i);
            const float sight =
                (float)(key_of(hunted, VISIBILITY, boid) * hunter->values[HUNT_RADIUS]);
            const uint64_t lot = stir(lot_key, boid->animal.item.id);
            if (sight > 0 && square <= sight * sight && (square < least || lot <= lowest)) {
                best = (Nearest){i, offset};
                least = square;
                lowest = lot;
            }
        }
    }
    return best;
}
