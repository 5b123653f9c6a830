/* Close up, food is plants and thickets are trees. */
#include "layers.h"

#include "gfx/rgb.h"

enum { LARGE_TREES = 900 }; /* columns across the world, from which a thicket has room for them */

bool scenery_is_drawn(const Scene *scene, const Look *look) {
    return is_close_up(scene) && sprites_are_shaded(look) && !look->slow;
}

/* It keeps to whole cells, which halves what a moving view has to send. */
static Stance rooted(HalfCell foot, const Sprite *sprite, uint64_t lot) {
    const int32_t top = (foot.y & ~1) + 2 - sprite->height;
    return (Stance){{foot.x, top + sprite->height / 2}, .frame = lot % 3 == 0};
}

static void draw_plants(const Scene *scene, uint32_t kind, const Viewport *viewport,
                        Canvas *canvas) {
    const World *world = scene_world(scene);
    const Food *food = &world->foods[kind];
    const SpriteSize size = close_up_size(scene);
    const Sprite plant = sprite_named("plant", size);
    const Sprite weed = sprite_named("weed", size);
    const SpritePaint paint =
        sprite_paint(&canvas->look, food_marker(&canvas->look, world, kind).style);
    for (uint32_t i = 0; i < food->count; i++) {
        const Item *site = &food->sites[i];
        HalfCell foot;
        if (food->growth[i] == 0 && viewport_near(viewport, site->place, &foot)) {
            const Sprite *sprite =
                terrain_at(&world->terrain, site->place) == WATER ? &weed : &plant;
            draw_sprite(canvas, viewport->field, sprite, rooted(foot, sprite, site->id), &paint);
        }
    }
}

/* Trees stand in staggered rows that are fixed to the world, each a little out of line. Their
 * number goes by a rounded zoom, so that they keep their places through most of a glide. */
static void draw_trees(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    const Terrain *terrain = &scene_world(scene)->terrain;
    const Look *look = &canvas->look;
    const bool roomy = scene->focus.camera.zoom * scene->layout.width >= LARGE_TREES;
    const Sprite tree = sprite_named("tree", roomy ? close_up_size(scene) : SPRITE_SMALL);
    SpritePaint paint =
        sprite_paint(look, (Style){.colour = look_rgb(look, look->light ? 0x7fbf7f : 0x1f7040)});
    paint.shades[SHADE_LIGHT] = look_rgb(look, look->light ? 0xa5d79b : 0x35904f);
    paint.shades[SHADE_DARK] = look_rgb(look, look->light ? 0x62a56c : 0x185a36);
    const double zoom = exp2(round(2 * log2(scene->focus.camera.zoom)) / 2);
    const int64_t columns = (int64_t)(zoom * viewport->field.width / (tree.width + 3)) + 1;
    const int64_t rows = 2 * ((int64_t)(zoom * viewport->field.height / tree.height) + 1);
    const int64_t across = SPACE_SPAN / columns;
    const int64_t down = SPACE_SPAN / rows;
    for (int64_t j = viewport->top / down - 2; j <= (viewport->top + viewport->span) / down + 1;
         j++) {
        for (int64_t i = viewport->left / across - 2;
             i <= (viewport->left + viewport->span) / across + 1; i++) {
            const int64_t column = (i + 2 * columns) % columns;
            const int64_t row = (j + 2 * rows) % rows;
            const uint64_t lot = stir((uint64_t)column, (uint64_t)row << 20);
            const Place place = {
                (int32_t)(column * across + across * (row % 2 * 8 + (int64_t)(lot >> 8 & 3)) / 16),
                (int32_t)(row * down + down * (int64_t)(lot >> 16 & 7) / 16)};
            HalfCell foot;
            if (terrain_at(terrain, place) == THICKET && viewport_near(viewport, place, &foot)) {
                foot.y += tree.height / 4;
                draw_sprite(canvas, viewport->field, &tree, rooted(foot, &tree, lot), &paint);
            }
        }
    }
}

void draw_scenery(const Scene *scene, const Viewport *viewport, Canvas *canvas) {
    const World *world = scene_world(scene);
    if (terrain_present(&world->terrain) >> THICKET & 1) {
        draw_trees(scene, viewport, canvas);
    }
    for (uint32_t f = 0; f < world->model->food_count; f++) {
        draw_plants(scene, f, viewport, canvas);
    }
}
