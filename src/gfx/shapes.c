/* Computed, so that they join without seams and stay sharp at any scale. */
#include "glyph_shape.h"

#include <math.h>

enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8, HEAVY = 16, DASHED = 32 };

static const struct {
    uint32_t glyph, arms;
} box_lines[] = {
    {U'─', LEFT | RIGHT},
    {U'│', UP | DOWN},
    {U'┤', UP | DOWN | LEFT},
    {U'├', UP | DOWN | RIGHT},
    {U'┴', LEFT | RIGHT | UP},
    {U'┬', LEFT | RIGHT | DOWN},
    {U'└', UP | RIGHT},
    {U'╰', UP | RIGHT},
    {U'╯', UP | LEFT},
    {U'╭', DOWN | RIGHT},
    {U'╮', DOWN | LEFT},
    {U'┊', UP | DOWN | DASHED},
    {U'━', LEFT | RIGHT | HEAVY},
    {U'┃', UP | DOWN | HEAVY},
    {U'┏', DOWN | RIGHT | HEAVY},
    {U'┓', DOWN | LEFT | HEAVY},
    {U'┗', UP | RIGHT | HEAVY},
    {U'┛', UP | LEFT | HEAVY},
    {U'┳', LEFT | RIGHT | DOWN | HEAVY},
};

/* Each is the points where |x / width|^power + |y / height|^power is at most 1. */
static const struct {
    uint32_t glyph;
    double width, height, power;
    double hole; /* its size, as a share */
} blobs[] = {
    {U'◆', 4.2, 5.2, 1, 0},     {U'◇', 4.2, 5.2, 1, 0.62}, {U'◊', 3.6, 6.2, 1, 0.6},
    {U'⋄', 3.2, 4.2, 1, 0.5},   {U'●', 3.6, 3.6, 2, 0},    {U'◉', 3.6, 3.6, 2, 0},
    {U'○', 3.8, 3.8, 2, 0.7},   {U'•', 2.95, 2.95, 2, 0},  {U'■', 3.2, 3.2, 16, 0},
    {U'□', 3.2, 3.2, 16, 0.65}, {U'▪', 2.2, 2.2, 16, 0},   {U'▫', 2.2, 2.2, 16, 0.5},
};

static const struct {
    uint32_t glyph;
    double points, outer, inner; /* radii */
    double hole;
} stars[] = {{U'★', 5, 4.9, 1.9, 0},

             {U'✶', 6, 4.6, 1.6, 0},
             {U'✺', 12, 4.4, 2.8, 0.4}};

static int32_t on_star(uint32_t glyph, double across, double down) {
    for (size_t i = 0; i < COUNT(stars); i++) {
        if (stars[i].glyph == glyph) {
            const double off_point =
                2 * fabs(remainder(atan2(across, -down) * stars[i].points / (2 * PI), 1));
            const double size = hypot(across, down) *
                                ((1 - off_point) / stars[i].outer + off_point / stars[i].inner);
            return size <= 1 && size >= stars[i].hole;
        }
    }
    return -1;
}

static bool on_line(uint32_t arms, double x, double y) {
    const double half = arms & HEAVY ? 1 : 0.5;
    x -= 3 + half;
    y -= 7 + half;
    const bool upright = fabs(x) < half && (y < half || arms & DOWN) && (y > -half || arms & UP);
    const bool level = fabs(y) < half && (x < half || arms & RIGHT) && (x > -half || arms & LEFT);
    return (upright || level) && (!(arms & DASHED) || fmod(y + 8.5, 4) < 2);
}

static bool on_braille(uint32_t pattern, double x, double y) {
    return (pattern & braille_bit((int32_t)x / 4, (int32_t)y / 4)) &&
           hypot(fmod(x, 4) - 2, fmod(y, 4) - 2) < 1.3;
}

/* -1 for a glyph that is no block. */
static int32_t on_block(uint32_t glyph, double x, double y) {
    static const uint32_t quarters[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    for (uint32_t bits = 0; bits < 16; bits++) {
        if (quarters[bits] == glyph) {
            return (bits >> ((x > 4) + 2 * (y > 8)) & 1) != 0;
        }
    }
    if (glyph >= U'▁' && glyph <= U'▇') {
        return y > CELL_PIXELS_DOWN - 2 * (glyph - U'▁' + 1.0);
    }
    const bool checker = ((int32_t)x + (int32_t)y) % 2 == 0;
    return glyph == U'▒' || glyph == U'░' ? checker && (glyph == U'▒' || (int32_t)y % 2 == 0) : -1;
}

int32_t shape_covers(uint32_t glyph, double x, double y) {
    static const uint32_t triangles[] = U"▴▸▾◂▲▶▼◀";
    const double across = x - 4;
    const double down = y - 8;
    for (size_t i = 0; i < 8; i++) {
        const double size = i < 4 ? 3 : 4;
        const double ahead = (const double[]){-down, across, down, -across}[i % 4];
        if (triangles[i] == glyph) {
            return ahead > -size + 0.9 &&
                   fabs(i % 2 ? down : across) < (size - ahead) * 0.55 + 0.3 && ahead < size;
        }
    }
    for (size_t i = 0; i < COUNT(blobs); i++) {
        if (blobs[i].glyph == glyph) {
            const double size = pow(pow(fabs(across) / blobs[i].width, blobs[i].power) +
                                        pow(fabs(down) / blobs[i].height, blobs[i].power),
                                    1 / blobs[i].power);
            return size <= 1 && size >= blobs[i].hole;
        }
    }
    const int32_t star = on_star(glyph, across, down);
    if (star >= 0) {
        return star;
    }
    for (size_t i = 0; i < COUNT(box_lines); i++) {
        if (box_lines[i].glyph == glyph) {
            return on_line(box_lines[i].arms, x, y);
        }
    }
    return (glyph & ~0xffU) == BRAILLE_BLANK ? on_braille(glyph, x, y) : on_block(glyph, x, y);
}
