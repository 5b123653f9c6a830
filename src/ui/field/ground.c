#include "ground.h"

#include "layers.h"

#include <stdlib.h>

enum { PALETTES_A_YEAR = 16, CLOSE_ZOOM = 3, CELLS_A_SEEDLING = 8 };

#define GROWTH_SECONDS 2.0 /* of playback, between looks at the food */
#define GROWTH_HURRY 4.0   /* at most, by which a higher speed shortens that */
#define STICKINESS 0.3F    /* of a shade: how far growth must pass its edge to change it */
#define SPROUTING 0.25F    /* of the way from eaten to ripe */
#define IN_LEAF 0.75F

/* All that shading a cell takes. */
typedef struct {
    const World *world;
    const Relief *relief;
    const Look *look;
    GroundPalette palette;
    Viewport viewport;
    bool tinted, close, same_view;
    bool tufted;  /* grass is drawn on open ground */
    bool scenery; /* trees will be drawn on the thickets */
} Shading;

void ground_free(Ground *ground) {
    relief_free(&ground->relief);
    free(ground->cells);
    free(ground->levels);
    free(ground->washed);
}

/* With layers and no food, open ground is plain, so that only they show on it. */
static bool is_canvas(const Model *model) {
    return model->layer_count > 0 && model->food_count == 0;
}

static GroundPalette palette_of(const World *world, const Look *look, double years) {
    return is_canvas(world->model) ? ground_palette_bare(look, years) : ground_palette(look, years);
}

static uint8_t growth_shade(const Shading *shading, Place place, uint8_t old) {
    if (shading->look->slow || is_canvas(shading->world->model)) {
        return GROUND_SHADES / 2;
    }
    float shade =
        (relief_growth(shading->relief, shading->world, place) - 0.1F) * GROUND_SHADES / 0.75F;
    if (shading->close) { /* or the whole view could be of one shade */
        shade = 1 + 0.75F * shade + 1.1F * relief_mottle(shading->relief, shading->world, place);
    }
    const bool stays = shading->same_view && fabsf(shade - (float)old - 0.5F) < 0.5F + STICKINESS;
    return (uint8_t)(stays ? old : (int32_t)CLAMP(shade, 0, GROUND_SHADES - 1));
}

/* Rock is lit from the upper left. */
static int32_t terrain_shade(const Shading *shading, TerrainType type, Place place) {
    const World *world = shading->world;
    const float inland = relief_inland(shading->relief, world, place);
    float shade = type == WATER ? 2.2F * sqrtf(inland) - 1.6F : 3 * inland - 1.5F;
    if (type == ROCK) {
        const Vec towards_light = {(float)-world->space.width / MAP_WIDTH,
                                   (float)-world->space.height / MAP_HEIGHT};
        const Place other = space_shifted(&world->space, place, towards_light);
        const float before = terrain_at(&world->terrain, other) == ROCK
                                 ? relief_inland(shading->relief, world, other)
                                 : -0.5F;
        shade = 2.1F + 0.3F * inland + 1.3F * (inland - before);
    }
    if (type == WATER) { /* in three depths, since each shade that a shoal crosses costs bytes */
        return (int32_t)CLAMP(shade / 2, 0, 2) * (GROUND_SHADES / 2);
    }
    return type == THICKET ? (GROUND_SHADES - 1) * (inland > 2.5F)
                           : (int32_t)CLAMP(shade, 0, GROUND_SHADES - 1);
}

/* The one place that decides the tint of the land. */
static int32_t colour_at(const Shading *shading, Place place, uint8_t growth) {
    const TerrainType type = terrain_at(&shading->world->terrain, place);
    if (shading->world->terrain.tiles && !shading->close) { /* a map has many shades to send */
        static const uint8_t fewer[GROUND_SHADES] = {1, 1, 3, 3, 3, 5, 5};
        growth = fewer[growth];
    }
    return shading->palette
        .shades[type][type == GROUND ? growth : terrain_shade(shading, type, place)];
}

/* From 0 to 99. It goes with the world, and not the screen, as the view moves. */
static uint32_t noise_at(const Viewport *viewport, Place place) {
    const uint64_t x = (uint64_t)(place.x * viewport->scale_x / 2);
    const uint64_t y = (uint64_t)(place.y * viewport->scale_y / 4);
    return (uint32_t)(stir(x, y << 20) % 100);
}

static Cell cell_of(const Shading *shading, uint32_t glyph, Style style) {
    return (Cell){look_glyph(shading->look, glyph) & 0x1fffffU, style.attributes & 7U, 0,
                  style.colour, style.background};
}

/* Without a tint, terrain is told by its characters. Water and rock are unbroken, to show their
 * outlines, and all is dim, to stay behind the animals. The Linux console cannot dim a colour, so
 * among 8 a green thicket would pass for prey. */
static Cell plain_cell(const Shading *shading, TerrainType type, uint32_t noise) {
    static const struct {
        uint32_t glyph, share;
        ThemeColour colour;
    } marks[TERRAINS] = {
        [GROUND] = {'\'', 2, {{238, 252, 238}, {-1, -1, -1}, DIM}},
        [SAND] = {':', 45, {{101, 180, 101}, {3, 3, -1}, DIM}},
        [THICKET] = {U'♣', 50, {{22, 114, 23}, {-1, -1, -1}, DIM}},
        [WATER] = {'~', 100, {{25, 111, 25}, {4, 6, 4}, DIM}},
        [ROCK] = {U'▒', 100, {{240, 250, 240}, {-1, -1, -1}, DIM}},
    };
    const Look *look = shading->look;
    if (noise >= marks[type].share || (type == GROUND && !(shading->close && shading->tufted))) {
        return cell_of(shading, ' ', (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, 0});
    }
    Style style = look_colour(look, &marks[type].colour);
    if (type == WATER && look->colours == 8 && !look->light) { /* this blue is lost in thin lines */
        style.attributes = 0;
        return cell_of(shading, look->repertoire == REPERTOIRE_ASCII ? '~' : U'░', style);
    }
    return cell_of(shading, marks[type].glyph, style);
}

static uint32_t texture_of(const Shading *shading, TerrainType type, uint8_t growth,
                           uint32_t noise) {
    const bool grey = !look_has_tints(shading->look); /* so only characters can make a green */
    if (type == GROUND) {
        const uint32_t tufts = (shading->close ? 1 + growth / 3U : 0U) + (grey ? 2U * growth : 0U);
        return noise < tufts && shading->tufted ? '"' : ' ';
    }
    if (type == THICKET) {
        return noise < (grey ? 60U : 42U) && !shading->scenery ? U'♣' : ' ';
    }
    if (type == SAND) {
        return grey && noise < 40 ? ':' : ' ';
    }
    return type == WATER && noise < 4 ? '~' : ' ';
}

static Cell textured_cell(const Shading *shading, TerrainType type, uint8_t growth, uint32_t noise,
                          int32_t beneath) {
    const Look *look = shading->look;
    const int32_t stipple = shading->palette.stipples[growth];
    if (type == GROUND && stipple && !look_has_tints(look) && !look->slow &&
        look->repertoire != REPERTOIRE_ASCII) {
        return cell_of(shading, U'░', (Style){stipple, beneath, 0});
    }
    const uint32_t glyph = texture_of(shading, type, growth, noise);
    const int32_t colour = glyph == ' ' ? COLOUR_DEFAULT : shading->palette.textures[type];
    return cell_of(shading, glyph, (Style){colour, beneath, 0});
}

/* Half blocks round off shores. They do so for the edges of what has been grazed only where a map
 * or a moving view does not need the bytes. */
static void shade_cell(const Shading *shading, int32_t x, int32_t y, GroundCell *cell) {
    const Terrain *terrain = &shading->world->terrain;
    const Look *look = shading->look;
    const Place middle = viewport_dot_place(&shading->viewport, 2 * x + 1, 4 * y + 2);
    const TerrainType type = terrain_at(terrain, middle);
    const uint32_t noise = noise_at(&shading->viewport, middle);
    if (!shading->tinted) {
        *cell = (GroundCell){.empty = plain_cell(shading, type, noise), .beneath = COLOUR_DEFAULT};
        return;
    }
    const Place top = viewport_dot_place(&shading->viewport, 2 * x + 1, 4 * y + 1);
    const Place bottom = viewport_dot_place(&shading->viewport, 2 * x + 1, 4 * y + 3);
    cell->terrain[0] = (uint8_t)terrain_at(terrain, top);
    cell->terrain[1] = (uint8_t)terrain_at(terrain, bottom);
    const bool fine = shading->relief->grazed && !shading->close && !terrain->tiles;
    cell->growth[0] = growth_shade(shading, top, cell->growth[0]);
    cell->growth[1] = fine ? growth_shade(shading, bottom, cell->growth[1]) : cell->growth[0];
    cell->beneath = colour_at(shading, middle, cell->growth[0]);
    cell->empty = textured_cell(shading, type, cell->growth[0], noise, cell->beneath);
    if (look->repertoire == REPERTOIRE_UNICODE && !look->slow &&
        (cell->empty.glyph == ' ' || cell->terrain[0] != cell->terrain[1])) {
        const Style halves = {colour_at(shading, bottom, cell->growth[1]),
                              colour_at(shading, top, cell->growth[0]), 0};
        cell->empty =
            halves.colour == halves.background ? cell->empty : cell_of(shading, U'▄', halves);
    }
}

/* A site that has been eaten lies bare for a while, and then sprouts. Where sites are dense, only
 * some are shown to. In ASCII a dot is food. */
static void plant_seedlings(const Shading *shading, uint32_t kind, GroundCell *cells) {
    const World *world = shading->world;
    const Food *food = &world->foods[kind];
    const Rect field = shading->viewport.field;
    const bool tall = shading->close || shading->look->repertoire == REPERTOIRE_ASCII;
    const uint32_t room = (uint32_t)(field.width * field.height) / CELLS_A_SEEDLING + 1;
    const uint32_t every = shading->close ? 1 : food->count / room + 1;
    for (uint32_t i = 0; i < food->count; i += every) {
        const Place place = food->sites[i].place;
        const float ripeness = site_ripeness(world, kind, i);
        Dot dot;
        if (food->growth[i] > 0 && ripeness >= SPROUTING &&
            terrain_at(&world->terrain, place) == GROUND &&
            viewport_project(&shading->viewport, place, &dot)) {
            GroundCell *cell = &cells[(dot.y / 4 - field.y) * field.width + dot.x / 2 - field.x];
            if (cell->empty.glyph == U'░') { /* it would make a hole in the stipple */
                continue;
            }
            const uint32_t glyph = tall ? '"' : ripeness < IN_LEAF ? '.' : '\'';
            cell->empty =
                cell_of(shading, glyph, (Style){shading->palette.seedling, cell->beneath, 0});
        }
    }
}

Cell ground_sample(const Scene *scene, const Look *look, TerrainType type) {
    const Shading shading = {
        .look = look,
        .tufted = true,
        .palette = palette_of(scene_world(scene), look, world_years(scene_world(scene)))};
    const Style style = {shading.palette.textures[type],
                         shading.palette.shades[type][GROUND_SHADES / 2], 0};
    return ground_is_tinted(scene, look)
               ? cell_of(&shading, texture_of(&shading, type, 0, 0), style)
               : plain_cell(&shading, type, 0);
}

static uint64_t view_key_of(const Shading *shading) {
    const Viewport *viewport = &shading->viewport;
    const int64_t parts[] = {viewport->left,         viewport->top,
                             viewport->span,         viewport->field.width,
                             viewport->field.height, shading->look->colours,
                             shading->look->theme,   shading->look->repertoire,
                             shading->look->slow,    shading->tinted,
                             viewport->wraps,        shading->look->light,
                             shading->look->tints,   viewport->across};
    uint64_t key = stir(shading->world->terrain.hash, is_canvas(shading->world->model));
    for (size_t i = 0; i < COUNT(parts); i++) {
        key = stir(key, (uint64_t)parts[i]);
    }
    return key;
}

/* Returns whether it has shaded the cells anew. */
static bool update_land(Ground *ground, const Scene *scene, const Look *look) {
    const World *world = scene_world(scene);
    Shading shading = {world,
                       &ground->relief,
                       look,
                       .viewport = scene_viewport(scene),
                       .tinted = ground_is_tinted(scene, look),
                       .tufted = !look->slow && !is_canvas(world->model),
                       .scenery = scenery_is_drawn(scene, look),
                       .close = scene->focus.camera.zoom >= CLOSE_ZOOM};
    const Rect field = shading.viewport.field;
    const double years =
        floor(world_years(world) * PALETTES_A_YEAR) / PALETTES_A_YEAR + 0.5 / PALETTES_A_YEAR;
    const uint64_t view_key = view_key_of(&shading);
    const uint64_t world_key =
        stir(scene->sudden_changes,
             isnan(years) || look->slow ? 0 : (uint64_t)(years * PALETTES_A_YEAR));
    const double wait =
        GROWTH_SECONDS / CLAMP(scene_display(scene, DISPLAY_SPEED), 1, GROWTH_HURRY);
    const bool still = scene->ui->paused || scene->playback.hold > 0;
    const bool stale = shading.tinted && !look->slow && ground->step != world->step &&
                       (still || scene->playback.clock >= ground->grown_at + wait);
    shading.same_view = view_key == ground->view_key;
    if (shading.same_view && world_key == ground->world_key && !stale) {
        return false;
    }
    if (!ground->cells) {
        relief_start(&ground->relief);
    }
    if (stale || world_key != ground->world_key || !ground->cells) {
        relief_follow_food(&ground->relief, world);
        ground->step = world->step;
        ground->grown_at = scene->playback.clock;
    }
    ground->view_key = view_key;
    ground->world_key = world_key;
    if (!shading.same_view) {
        free(ground->cells);
        ground->cells = allocate((size_t)field.width * (size_t)field.height, sizeof(GroundCell));
    }
    relief_follow_terrain(&ground->relief, world);
    ground->palette = shading.palette = palette_of(world, look, years);
    for (int32_t i = 0; i < field.width * field.height; i++) {
        shade_cell(&shading, field.x + i % field.width, field.y + i / field.width,
                   &ground->cells[i]);
    }
    for (uint32_t f = 0; shading.tinted && !look->slow && f < world->model->food_count; f++) {
        plant_seedlings(&shading, f, ground->cells);
    }
    return true;
}

void ground_update(Ground *ground, const Scene *scene, const Look *look) {
    const uint64_t view_key = ground->view_key;
    const bool shaded = update_land(ground, scene, look);
    if (view_key != ground->view_key || scene_model(scene)->layer_count == 0) {
        free(ground->levels);
        free(ground->washed);
        ground->levels = NULL;
        ground->washed = NULL;
    }
    if (scene_model(scene)->layer_count > 0) {
        wash_ground(ground, scene, look, shaded);
    }
}

void ground_draw(const Ground *ground, Rect field, Canvas *canvas) {
    const GroundCell *under = ground->washed ? ground->washed : ground->cells;
    for (int32_t y = 0; y < field.height; y++) {
        Cell *cell = canvas_cell(canvas, field.x, field.y + y);
        for (const Cell *end = cell + field.width; cell < end; cell++, under++) {
            if (cell->background != COLOUR_DEFAULT) {
                continue;
            }
            if (cell->glyph == ' ' && !cell->attributes) {
                *cell = under->empty;
            } else {
                cell->background = under->beneath;
            }
        }
    }
}
