/* The ground under the layers' washes. Only cells whose levels change are coloured again. */
#include "layers.h"

#include <stdlib.h>
#include <string.h>

/* Of playback, between looks. */
#define SURVEY_SECONDS 0.5
#define BLEND_SECONDS 0.2 /* at a layer that changes gradually */
#define SLOW_SECONDS 1.0  /* at any, on a slow link */

/* False if the colours are to be mixed. */
static bool stipple(const Wash *washes, const World *world, const Look *look,
                    const Levels halves[2], GroundCell *cell) {
    enum { SOLID = 3 };
    int32_t colours[2] = {0};
    uint32_t densities[2] = {0};
    if (look_has_tints(look) || look->repertoire != REPERTOIRE_UNICODE ||
        !wash_stipple(washes, world, look, halves[0], &colours[0], &densities[0]) ||
        !wash_stipple(washes, world, look, halves[1], &colours[1], &densities[1])) {
        return false;
    }
    const uint32_t denser = densities[1] > densities[0];
    const int32_t colour = colours[denser];
    if (densities[denser] == SOLID) {
        const int32_t other = densities[!denser] ? colours[!denser] : cell->beneath;
        cell->empty = other == colour ? (Cell){' ', 0, 0, COLOUR_DEFAULT, colour}
                      : denser        ? (Cell){U'▄', 0, 0, colour, other}
                                      : (Cell){U'▄', 0, 0, other, colour};
        cell->beneath = colour;
    } else if (densities[denser] > 0) {
        cell->empty = (Cell){densities[denser] == 1 ? U'░' : U'▒', 0, 0, colour, cell->beneath};
    }
    return true;
}

GroundCell washed_cell(const Wash *washes, const Scene *scene, const Look *look, GroundCell bare,
                       const Levels halves[2]) {
    static const Levels clear[2];
    const World *world = scene_world(scene);
    if (memcmp(halves, clear, sizeof clear) == 0) {
        return bare;
    }
    if (bare.beneath == COLOUR_DEFAULT) {
        const Cell cell = wash_character(washes, world, look, halves);
        bare.empty = cell.glyph == ' ' ? bare.empty : cell;
        return bare;
    }
    if (stipple(washes, world, look, halves, &bare)) {
        return bare;
    }
    const bool halved = bare.empty.glyph == U'▄';
    const Rgb upper = wash_over(washes, world, look, halves[0], rgb_of(bare.empty.background),
                                (TerrainType)bare.terrain[0]);
    const Rgb lower = wash_over(washes, world, look, halves[1],
                                rgb_of(halved ? bare.empty.colour : bare.empty.background),
                                (TerrainType)bare.terrain[1]);
    const int32_t above = look_rgb(look, upper);
    const int32_t below = look_rgb(look, lower);
    bare.beneath = rgb_of(bare.beneath) == upper ? below : above;
    if (above != below && look->repertoire == REPERTOIRE_UNICODE && !look->slow) {
        bare.empty = (Cell){U'▄', 0, 0, below, above};
    } else if (bare.empty.glyph == U'♣') {
        bare.empty.background = bare.beneath;
    } else {
        bare.empty = (Cell){' ', 0, 0, COLOUR_DEFAULT, bare.beneath};
    }
    return bare;
}

Cell ground_wash_sample(const Wash *washes, const Scene *scene, const Look *look, uint32_t layer,
                        uint8_t level) {
    const int32_t colour = ground_is_tinted(scene, look)
                               ? ground_palette_bare(look, (double)NAN).shades[GROUND][0]
                               : COLOUR_DEFAULT;
    const GroundCell bare = {.empty = {' ', 0, 0, COLOUR_DEFAULT, colour}, .beneath = colour};
    Levels halves[2] = {0};
    halves[0].of[layer] = halves[1].of[layer] = level;
    return washed_cell(washes, scene, look, bare, halves).empty;
}

/* Of what changes the washes at once, even while the world stands still. */
static uint64_t key_of(const Scene *scene) {
    const World *world = scene_world(scene);
    uint64_t key = stir(stir(scene->sudden_changes, world->changes), world->model->layer_count);
    for (uint32_t layer = 0; layer < world->model->layer_count; layer++) {
        const LayerKind *kind = &world->model->layers[layer];
        key = stir(key, (uintptr_t)world->settings.texts[kind->settings.colour]);
        key = stir(key, (uint64_t)(world->settings.values[kind->settings.colour] + 1));
    }
    return key;
}

/* The cells whose levels are not as `before`, or all if that is NULL. */
static void recolour(Ground *ground, const Scene *scene, const Look *look, size_t cells,
                     const Levels *before) {
    for (size_t i = 0; i < cells; i++) {
        const Levels *halves = &ground->levels[2 * i];
        if (!before || memcmp(halves, &before[2 * i], 2 * sizeof *before) != 0) {
            ground->washed[i] = washed_cell(ground->washes, scene, look, ground->cells[i], halves);
        }
    }
}

void wash_ground(Ground *ground, const Scene *scene, const Look *look, bool shaded) {
    const World *world = scene_world(scene);
    const Viewport viewport = scene_viewport(scene);
    const size_t cells = (size_t)viewport.field.width * (size_t)viewport.field.height;
    const double now = scene->playback.clock;
    const bool changed = key_of(scene) != ground->wash_key;
    const bool anew = changed || !ground->washed;
    const bool still = scene->ui->paused || scene->playback.hold > 0;
    const bool waits = look->slow && !still && now < ground->blended_at + SLOW_SECONDS;
    const bool stepped = world->step != ground->washed_step && !waits;
    if (!anew && !stepped && !shaded) {
        return;
    }
    if (!ground->washed) {
        ground->levels = allocate(2 * cells, sizeof *ground->levels);
        ground->washed = allocate(cells, sizeof *ground->washed);
    }
    if (world->step < ground->washed_step || world->step == 0) {
        memset(ground->washes, 0, sizeof ground->washes);
        ground->wash_key = 0;
    }
    const bool surveys = ground->wash_key != key_of(scene) ||
                         (stepped && (still || now >= ground->surveyed_at + SURVEY_SECONDS));
    const bool blends = anew || surveys || now >= ground->blended_at + BLEND_SECONDS;
    Levels *before =
        memcpy(allocate(2 * cells, sizeof *before), ground->levels, 2 * cells * sizeof *before);
    for (uint32_t layer = 0; layer < world->model->layer_count; layer++) {
        Wash *wash = &ground->washes[layer];
        if (surveys || wash->high == 0) {
            wash_survey(wash, world, layer);
        }
        if (blends || (stepped && !wash->gradual)) {
            wash_sample(wash, world, layer, &viewport, !anew, ground->levels);
        }
    }
    recolour(ground, scene, look, cells, anew || shaded || surveys ? NULL : before);
    free(before);
    ground->wash_key = key_of(scene);
    ground->washed_step = world->step;
    ground->surveyed_at = surveys ? now : ground->surveyed_at;
    ground->blended_at = blends ? now : ground->blended_at;
}
