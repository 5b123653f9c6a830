#include "wash.h"

#define RARE 0.08       /* of the tiles */
#define OUTLIER 10.0    /* times the typical value, from which a peak is cut off */
#define SMOOTH_PEAK 1.3 /* the same where it spreads, so that faint trails show */
#define SHRINKING 0.35  /* of its range, to which a layer must fall to get a smaller one */
#define BEHIND_DARK 0.4 /* what is left of white behind animals, on a dark screen */
#define DEEP_BRIGHTNESS 0.58

enum { SURVEYED_MAX = 1 << 15, MIDDLE_LEVEL = (WASH_LEVELS + 1) / 2 };

static const Rgb standard_colours[LAYERS_MAX] = {0x5fd7af, 0xffaf5f, 0xaf87ff, 0x5fafff,
                                                 0xff5f87, 0xffd75f, 0x5fffff, 0xd7af87};
static const Rgb plant_colour = 0x5fd75f;

/* As a number or by a formula. */
static bool is_set(const World *world, uint32_t setting) {
    return world->settings.values[setting] != 0 || *settings_text(&world->settings, setting);
}

/* The next of 1, 2, 3, 5, 10 and so on. */
static double round_up(double value) {
    if (value <= 0) {
        return 0;
    }
    const double unit = pow(10, floor(log10(value)));
    const double digit = ceil(value / unit - 1e-6);
    return unit * (digit > 5 ? 10 : digit > 3 ? 5 : digit);
}

static double steady(double old, double wanted) {
    return wanted > old || (wanted > 0 && wanted < SHRINKING * old) ? round_up(wanted) : old;
}

typedef struct {
    double least, most;
    double typical; /* the mean size, weighted by size, so that bare tiles do not count */
    bool whole;
} Survey;

/* Odd, so that a large layer is not only seen in some of its columns. */
static uint32_t survey_stride(const World *world) {
    return tiling_count(world->tiling) / SURVEYED_MAX | 1U;
}

static Survey survey_of(const World *world, const double *values) {
    Survey survey = {.whole = true};
    double sum = 0;
    double squares = 0;
    for (uint32_t i = 0; i < tiling_count(world->tiling); i += survey_stride(world)) {
        const double value = CLAMP(values[i], -1e15, 1e15);
        if (fabs(value) > 1e-6) {
            survey.least = MIN(survey.least, value);
            survey.most = MAX(survey.most, value);
            survey.whole &= value == (double)(int64_t)value;
            sum += fabs(value);
            squares += value * value;
        }
    }
    survey.typical = sum > 0 ? squares / sum : 0;
    return survey;
}

static void find_range(Wash *wash, const World *world, uint32_t layer) {
    const LayerKind *kind = &world->model->layers[layer];
    const Survey survey = survey_of(world, world->layers[layer].values);
    const double cut = survey.typical * (wash->smooth ? SMOOTH_PEAK : OUTLIER);
    const bool capped = is_set(world, kind->growth) && !*settings_text(&world->settings, kind->top);
    wash->whole = survey.whole && !wash->gradual;
    wash->low = -steady(-wash->low, MIN(-survey.least, cut));
    wash->high =
        capped ? world->settings.values[kind->top] : steady(wash->high, MIN(survey.most, cut));
    wash->peaked = wash->smooth && !capped && wash->ramp.count == 1;
}

static void find_rare(Wash *wash, const World *world, const double *values) {
    uint32_t counts[WASH_LEVELS + 1] = {0};
    uint32_t total = 0;
    const bool kinds = wash->type == WASH_LIST || (wash->whole && !wash->ramp.by);
    for (uint32_t i = 0; kinds && i < tiling_count(world->tiling); i += survey_stride(world)) {
        counts[wash_nearest_level(wash, values[i])]++;
        total++;
    }
    for (uint32_t level = 1; level <= WASH_LEVELS; level++) {
        wash->rare[level] = counts[level] < RARE * total * (wash->rare[level] ? 1.5 : 1);
    }
}

void wash_survey(Wash *wash, const World *world, uint32_t layer) {
    const LayerKind *kind = &world->model->layers[layer];
    const double colour = world->settings.values[kind->settings.colour];
    wash->ramp = colour_ramp(settings_text(&world->settings, kind->settings.colour));
    if (wash->ramp.count < 2) {
        const Rgb standard = is_set(world, kind->growth) ? plant_colour : standard_colours[layer];
        wash->ramp = (ColourRamp){{(int32_t)(colour < 0 ? standard : (Rgb)colour)}, .count = 1};
    }
    wash->smooth = is_set(world, kind->spread) && (wash->ramp.count < 2 || wash->ramp.blends);
    wash->gradual = wash->smooth || is_set(world, kind->growth);
    find_range(wash, world, layer);
    wash->type = wash->ramp.blends      ? WASH_RAMP
                 : wash->ramp.count > 1 ? WASH_LIST
                 : wash->low < 0        ? WASH_SIGNED
                                        : WASH_FADING;
    wash->covers = wash->type == WASH_RAMP && (layer == 0 || wash->low < 0);
    find_rare(wash, world, world->layers[layer].values);
}

double wash_level(const Wash *wash, double value) {
    if (wash->type == WASH_LIST) {
        return value >= 0.5 ? (int32_t)MIN(value + 0.5, wash->ramp.count) : WASH_CLEAR;
    }
    const double reach = MAX(wash->high, -wash->low);
    double share = value;
    if (wash->type == WASH_SIGNED) {
        share = (1 + value / reach) / 2;
    } else if (!wash->ramp.by) {
        share = reach > 0 ? (value - wash->low) / (wash->high - wash->low) : 0;
    }
    share = share > 0 ? MIN(share, 1) : 0;
    if (wash->covers || wash->type == WASH_SIGNED) {
        return 1 + share * (WASH_LEVELS - 1);
    }
    const double level = WASH_LEVELS * (wash->peaked ? sqrt(share) : share);
    return wash->whole && value > 0 && !wash->ramp.by ? MAX(level, 1) : level;
}

/* A level's colour, and how much of what is below it hides. */
typedef struct {
    Rgb colour;
    double strength;
} Paint;

static Paint paint_of(const Wash *wash, uint8_t level) {
    const Rgb first = (Rgb)wash->ramp.colours[0];
    const double share = (double)level / WASH_LEVELS;
    switch (wash->type) {
    case WASH_LIST:
        return (Paint){(Rgb)wash->ramp.colours[level - 1], 1};
    case WASH_RAMP:
        return (Paint){
            rgb_mix(first, (Rgb)wash->ramp.colours[1], (level - 1.0) / (WASH_LEVELS - 1)),
            wash->covers ? 1 : MIN(3 * share, 1)};
    case WASH_SIGNED:
        return (Paint){level < MIDDLE_LEVEL ? rgb_mix(first ^ 0xffffffU, 0xffffff, 0.3) : first,
                       fabs((double)level - MIDDLE_LEVEL) / (MIDDLE_LEVEL - 1)};
    default:
        return (Paint){first, wash->whole ? 0.3 + 0.7 * share : share};
    }
}

/* With most of its white taken out, and no brighter than shows on paper. */
static Rgb deepened(Rgb colour) {
    const Rgb white = MIN(colour >> 16, MIN(colour >> 8 & 0xffU, colour & 0xffU));
    const Rgb high = MAX(colour >> 16, MAX(colour >> 8 & 0xffU, colour & 0xffU));
    colour -= MIN(white, high - white) * 0x010101U;
    return rgb_mix(colour, 0, 1 - DEEP_BRIGHTNESS / MAX(rgb_brightness(colour), DEEP_BRIGHTNESS));
}

/* Behind animals all colours are subdued alike, so that they keep their order. On white, a lone
 * colour is deepened, or it would be lost. */
static Rgb fitted(const Wash *wash, const World *world, const Look *look, Rgb colour) {
    const bool lone = wash->ramp.count == 1;
    colour = look->light && lone ? deepened(colour) : colour;
    if (world->model->species_count == 0) {
        return colour;
    }
    return look->light ? rgb_mix(colour, 0xffffff, lone ? 0.25 : 0.55)
                       : rgb_mix(colour, 0, rgb_brightness(colour) * (1 - BEHIND_DARK));
}

Rgb wash_over(const Wash *washes, const World *world, const Look *look, Levels levels, Rgb ground,
              TerrainType type) {
    for (uint32_t layer = 0; layer < world->model->layer_count; layer++) {
        if (levels.of[layer] != WASH_CLEAR) {
            const Paint paint = paint_of(&washes[layer], levels.of[layer]);
            ground = rgb_mix(ground, fitted(&washes[layer], world, look, paint.colour),
                             paint.strength * (type == GROUND ? 1 : 0.6));
        }
    }
    return ground;
}

bool wash_stipple(const Wash *washes, const World *world, const Look *look, Levels levels,
                  int32_t *colour, uint32_t *density) {
    *density = 0;
    for (uint32_t layer = world->model->layer_count; layer-- > 0 && *density == 0;) {
        const Wash *wash = &washes[layer];
        if (levels.of[layer] == WASH_CLEAR) {
            continue;
        }
        if (wash->ramp.count > 1) {
            return false;
        }
        const Paint paint = paint_of(wash, levels.of[layer]);
        *density = (uint32_t)(3 * paint.strength + 0.45);
        *colour = look_rgb(look, fitted(wash, world, look, deepened(paint.colour)));
    }
    return true;
}

enum { MARKS = 4 };

/* From faint to strong. Among animals they are slight, and each layer has its own. */
static uint32_t mark_of(const World *world, const Look *look, uint32_t layer, uint32_t mark) {
    static const uint32_t blocks[MARKS] = {U'·', U'░', U'▒', U'█'};
    static const char *const sets[] = {".:%#", ",;&$", "`!?8"};
    const bool bold =
        layer == 0 && world->model->species_count == 0 && look->repertoire != REPERTOIRE_ASCII;
    return bold ? blocks[mark] : (uint32_t)sets[layer % COUNT(sets)][mark];
}

/* The brighter a list's colour, the stronger its mark. */
static uint32_t listed_mark(const Wash *wash, uint8_t level) {
    const double own = rgb_brightness((Rgb)wash->ramp.colours[level - 1]);
    uint32_t brighter = 0;
    for (uint32_t i = 0; i < wash->ramp.count; i++) {
        const double other = rgb_brightness((Rgb)wash->ramp.colours[i]);
        brighter += other > own || (other == own && i + 1 > level);
    }
    return MARKS - 1 - brighter * (wash->ramp.count == 2 ? 2 : 1);
}

/* Blank if it is too faint for a character. */
static uint32_t glyph_of(const Wash *wash, const World *world, const Look *look, uint32_t layer,
                         uint8_t level) {
    if (level == WASH_CLEAR) {
        return ' ';
    }
    if (wash->type == WASH_LIST) {
        return wash->ramp.count <= MARKS ? mark_of(world, look, layer, listed_mark(wash, level))
                                         : '0' + (uint32_t)level;
    }
    if (wash->whole && wash->high == 1 && !wash->ramp.blends && wash->low == 0 &&
        world->model->species_count > 0) { /* a region, which should not hide who is in it */
        return mark_of(world, look, layer, 1);
    }
    const double share = wash->type == WASH_RAMP ? (level - 1.0) / (WASH_LEVELS - 1)
                                                 : paint_of(wash, level).strength;
    if (share < 0.2) {
        return ' ';
    }
    if (wash->type == WASH_SIGNED && level < MIDDLE_LEVEL) {
        return share < 0.6 ? '-' : '=';
    }
    return mark_of(world, look, layer, (uint32_t)MIN((share - 0.2) / 0.2, MARKS - 1));
}

Cell wash_character(const Wash *washes, const World *world, const Look *look,
                    const Levels halves[2]) {
    for (uint32_t layer = world->model->layer_count; layer-- > 0;) {
        const Wash *wash = &washes[layer];
        const uint8_t upper = halves[0].of[layer];
        const uint8_t lower = halves[1].of[layer];
        const uint8_t level = wash->rare[upper] != wash->rare[lower]
                                  ? (wash->rare[upper] ? upper : lower)
                                  : MAX(upper, lower);
        uint32_t glyph = look_glyph(look, glyph_of(wash, world, look, layer, level));
        if (glyph == U'█' && MIN(upper, lower) == WASH_CLEAR &&
            look->repertoire == REPERTOIRE_UNICODE) {
            glyph = upper ? U'▀' : U'▄';
        }
        if (glyph != ' ') {
            const Rgb colour = paint_of(wash, level).colour;
            return (Cell){glyph & 0x1fffffU, world->model->species_count > 0 ? DIM : 0, 0,
                          look_rgb(look, look->colours >= 256 ? rgb_legible(look, colour) : colour),
                          COLOUR_DEFAULT};
        }
    }
    return (Cell){' ', 0, 0, COLOUR_DEFAULT, COLOUR_DEFAULT};
}
