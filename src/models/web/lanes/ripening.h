/* Food ripens, many sites at a time. */
#ifndef MODELS_WEB_LANES_RIPENING_H
#define MODELS_WEB_LANES_RIPENING_H

#include "models/web/state.h"

/* Most sites are bare at any time, so grazers search a list of the others. */
static inline void list_ripe_food(Web *web, uint32_t kind, int32_t ripening) {
    web_flag_unripe(web, kind);
    const FoodIndex index = web->food_indices[kind];
    const Food food = web->world.foods[kind];
    IntLanes last_bare = (IntLanes){0} + MAX(index.regrow - ripening, 0);
    const size_t cells = (size_t)index.all.columns * (size_t)index.all.rows;
    uint32_t *starts = memset(index.ripe.starts, 0, (cells + 1) * sizeof *starts);
    size_t count = 0;
    for (uint32_t first = 0; first < food.count; first += LANES) {
        const IntLanes growth = lanes_load(food.growth + first);
        if (index.regrows) {
            last_bare = lanes_max(lanes_load(index.regrows + first) - ripening, (IntLanes){0});
        }
        const IntLanes listed = ((growth == 0) | (growth > last_bare)) &
                                (lanes_counting_from(first) < (int32_t)food.count);
        for (uint32_t bits = lanes_bits(listed); bits; count++) {
            const size_t i = first + next_lane(&bits);
            index.ripe.x[count] = index.all.x[i];
            index.ripe.y[count] = index.all.y[i];
            index.ripe_hidden[count] = index.hidden[i];
            starts[index.ripe.cells[i] + 1]++;
        }
    }
    for (size_t cell = 1, total = 0; cell <= cells; cell++) {
        starts[cell] = (uint32_t)(total += starts[cell]);
    }
}

static inline void ripen(Web *web, uint32_t kind, int32_t ripening) {
    Food *food = &web->world.foods[kind];
    const int32_t *regrows = web->food_indices[kind].regrows;
    IntLanes regrow = (IntLanes){0} + web->food_indices[kind].regrow;
    for (; ripening > 0; ripening--) {
        IntLanes unripe = {0};
        for (int32_t *at = food->growth, *end = at + food->count; at < end; at += LANES) {
            const IntLanes growth = lanes_load(at);
            regrow = regrows ? lanes_load(regrows + (at - food->growth)) : regrow;
            const IntLanes growing = (growth > 0) & (growth < regrow);
            lanes_store(at, (growing & growth) - growing);
            unripe -= growing;
        }
        food->ripe = food->count - (uint32_t)lanes_sum(unripe);
    }
    web_flag_unripe(web, kind);
}

#endif
