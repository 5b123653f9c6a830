#include "gfx/sprite.h"

#include "base/appearance.h"
#include "formats/builtin.h"
#include "gfx/rgb.h"

#include <string.h>
#include <strings.h>

static const char shade_letters[SPRITE_SHADES + 1] = "#+=@yrgb";

enum { CLEAR = -1 };

Sprite sprite_named(const char *name, SpriteSize size) {
    const Input *file = builtin_find(builtin_sprites, name);
    const uint8_t *end = file->bytes + file->size;
    Sprite sprite = {0};
    const uint8_t *line = file->bytes;
    for (uint32_t paragraph = 0; paragraph <= size; paragraph++) {
        line += *line == '\n';
        sprite = (Sprite){.text = line};
        while (line[sprite.width] != ' ') {
            sprite.width++;
        }
        for (; line < end && *line != '\n'; line += 2 * (size_t)sprite.width + 2) {
            sprite.height++;
        }
    }
    return sprite;
}

/* Whether one of the words is `word`, or its singular. */
static bool lists(const char *words, const char *word, size_t length) {
    while (*words) {
        const size_t own = strcspn(words, " ");
        if ((own == length || (own + 1 == length && word[own] == 's')) &&
            strncasecmp(words, word, own) == 0) {
            return true;
        }
        words += own + (words[own] == ' ');
    }
    return false;
}

/* The last word that names an animal counts, so an arctic_fox is a fox, and a mouse_hawk a hawk. */
static SpriteId sprite_for_name(const char *name) {
    static const char *const animals[SPRITES] = {
#define SPRITE(id, file, others) [id] = file " " others,
#include "base/sprites.def"
#undef SPRITE
    };
    static const char separators[] = "_-0123456789";
    SpriteId found = SPRITE_AUTO;
    while (*name) {
        const size_t length = strcspn(name, separators);
        for (SpriteId id = SPRITE_AUTO + 1; id < SPRITES; id++) {
            found = lists(animals[id], name, length) ? id : found;
        }
        name += length + strspn(name + length, separators);
    }
    return found;
}

/* What crosses both land and water flies. Those on land take turns, to look unlike each other. */
static SpriteId sprite_for_life(const World *world, uint32_t species) {
    static const SpriteId grazers[] = {SPRITE_HARE, SPRITE_DEER, SPRITE_MOUSE, SPRITE_SHEEP};
    static const SpriteId hunters[] = {SPRITE_FOX, SPRITE_WOLF, SPRITE_OWL};
    const Species *kinds = world->model->species;
    const bool hunts = kinds[species].diet == HUNTER;
    const Habitat habitat = world->habitats[species];
    if (habitat >> WATER & 1) {
        const bool flies = habitat >> GROUND & 1;
        return hunts ? (flies ? SPRITE_HAWK : SPRITE_PIKE) : (flies ? SPRITE_GOOSE : SPRITE_FISH);
    }
    size_t turn = 0;
    for (uint32_t s = 0; s < species; s++) {
        turn += kinds[s].diet == kinds[species].diet && !(world->habitats[s] >> WATER & 1);
    }
    return hunts ? hunters[turn % COUNT(hunters)] : grazers[turn % COUNT(grazers)];
}

const char *species_sprite_name(const World *world, uint32_t species) {
    const Species *kind = &world->model->species[species];
    const uint32_t setting = kind->settings.sprite;
    SpriteId id = setting ? (SpriteId)world->settings.values[setting] : SPRITE_AUTO;
    id = id == SPRITE_AUTO ? sprite_for_name(kind->name) : id;
    return sprite_names[id == SPRITE_AUTO ? sprite_for_life(world, species) : id];
}

SpritePaint sprite_paint(const Look *look, Style tint) {
    if (!sprites_are_shaded(look)) {
        return (SpritePaint){.style = tint};
    }
    const bool light = look->light;
    const Rgb rgb = rgb_of(tint.colour);
    return (SpritePaint){tint,
                         {tint.colour, look_rgb(look, rgb_mix(rgb, 0xffffff, light ? 0.42 : 0.68)),
                          look_rgb(look, rgb_mix(rgb, 0, 0.36)),
                          look_rgb(look, light ? 0xffffff : 0), look_rgb(look, 0xff8700),
                          look_rgb(look, 0xff87af), look_rgb(look, 0x5f9f3c),
                          look_rgb(look, 0x6b4a2b)}};
}

/* Of a pixel, counted from the upper left as it is shown. */
static int32_t shade_at(const Sprite *sprite, Stance stance, int32_t x, int32_t y) {
    if (y < 0 || y >= sprite->height) {
        return CLEAR;
    }
    const int32_t column = stance.leftwards ? sprite->width - 1 - x : x;
    const char *letter =
        strchr(shade_letters,
               sprite->text[(2 * y + (int32_t)stance.frame) * (sprite->width + 1) + column]);
    return letter ? (int32_t)(letter - shade_letters) : CLEAR;
}

/* Many fonts leave a gap above ▀, so ▄ is used where it can be. A space is the cheapest to send. */
static void put_shaded(Cell *cell, int32_t upper, int32_t lower, const SpritePaint *paint) {
    const int32_t top = upper != CLEAR        ? paint->shades[upper]
                        : cell->glyph == U'▀' ? cell->colour
                                              : cell->background;
    const int32_t bottom = lower != CLEAR        ? paint->shades[lower]
                           : cell->glyph == U'▄' ? cell->colour
                                                 : cell->background;
    if (top == bottom) {
        *cell = (Cell){' ', .colour = COLOUR_DEFAULT, .background = top};
    } else if (bottom == COLOUR_DEFAULT) {
        *cell = (Cell){U'▀', .colour = top, .background = bottom};
    } else {
        *cell = (Cell){U'▄', .colour = bottom, .background = top};
    }
}

/* By which halves are filled: the upper counts 1, and the lower 2. */
static uint32_t silhouette_glyph(const Look *look, int32_t halves) {
    if (look->repertoire == REPERTOIRE_ASCII) {
        return U" \"o#"[halves];
    }
    const bool dotted =
        look_has_braille(look) && (look->dots || look->repertoire == REPERTOIRE_NARROW);
    return dotted ? U" ⠛⣤⣿"[halves] : U" ▀▄█"[halves];
}

static void put_silhouette(Cell *cell, int32_t upper, int32_t lower, const Look *look,
                           Style style) {
    const int32_t halves =
        (upper != CLEAR && upper != SHADE_EYE) + 2 * (lower != CLEAR && lower != SHADE_EYE);
    *cell = (Cell){silhouette_glyph(look, halves) & 0x1fffffU, style.attributes & 7U, 0,
                   style.colour, cell->background};
}

void draw_sprite(Canvas *canvas, Rect clip, const Sprite *sprite, Stance stance,
                 const SpritePaint *paint) {
    const int32_t left = stance.middle.x - sprite->width / 2;
    const int32_t top = stance.middle.y - sprite->height / 2;
    const int32_t right = MIN(left + sprite->width, clip.x + clip.width);
    const int32_t below = MIN((top + sprite->height + 1) / 2, clip.y + clip.height);
    const bool shaded = sprites_are_shaded(&canvas->look);
    for (int32_t y = MAX(top / 2, clip.y); y < below; y++) {
        for (int32_t x = MAX(left, clip.x); x < right; x++) {
            const int32_t upper = shade_at(sprite, stance, x - left, 2 * y - top);
            const int32_t lower = shade_at(sprite, stance, x - left, 2 * y + 1 - top);
            Cell *cell = canvas_cell(canvas, x, y);
            if (!cell || cell->attributes & REVERSE || (upper == CLEAR && lower == CLEAR)) {
                continue;
            }
            if (shaded) {
                put_shaded(cell, upper, lower, paint);
            } else {
                put_silhouette(cell, upper, lower, &canvas->look, paint->style);
            }
        }
    }
}
