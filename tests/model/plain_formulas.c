#include "plain.h"

#define NO_NUMBER ((double)NAN)

Being plain_tile(const Plain *plain, uint32_t section, uint32_t tile) {
    return (Being){section, .animal.item = {tile, tile_middle(plain->ground->tiling, tile)},
                   .values = {plain->was.layers[section - HEAT][tile]}};
}

uint32_t plain_beside(const Plain *plain, uint32_t tile, int32_t right, int32_t down) {
    const int32_t columns = (int32_t)plain->ground->tiling.columns;
    const int32_t rows = (int32_t)plain->ground->tiling.rows;
    const int32_t x = (int32_t)tile % columns + right;
    const int32_t y = (int32_t)tile / columns + down;
    if (plain->ground->space.edges == EDGES_WALLS &&
        (x < 0 || y < 0 || x >= columns || y >= rows)) {
        return NONE;
    }
    return (uint32_t)((y + rows) % rows * columns + (x + columns) % columns);
}

static bool is_tile(const Being *being) {
    return being->section == HEAT || being->section == DEW;
}

/* A tile is the same in all layers. */
static bool is_same(const Being *a, const Being *b) {
    return (is_tile(a) ? is_tile(b) : a->section == b->section) &&
           a->animal.item.id == b->animal.item.id;
}

static double underfoot(const Plain *plain, uint32_t layer, Place place) {
    return plain->was.layers[layer - HEAT][tile_at(plain->ground->tiling, place)];
}

static uint32_t candidates(const Plain *plain, uint32_t kind) {
    if (kind == MOSS) {
        return plain->ground->foods[0].count;
    }
    return kind < MOSS ? plain->was.count : tiling_count(plain->ground->tiling);
}

static bool member_at(const Plain *plain, uint32_t kind, uint32_t i, Being *member) {
    if (kind == MOSS) {
        *member = (Being){MOSS, .animal.item = plain->ground->foods[0].sites[i]};
        return plain->ground->foods[0].growth[i] == 0;
    }
    if (kind < MOSS && plain->was.beasts[i].section != kind) {
        return false;
    }
    *member = kind < MOSS ? plain->was.beasts[i] : plain_tile(plain, kind, i);
    return true;
}

static double fold(TermType type, const double *values, uint32_t count) {
    int64_t wholes = 0;
    int64_t fractions = 0; /* in units of 2^-32 */
    double least = count ? HUGE_VAL : NO_NUMBER;
    double most = -least;
    double distinct = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (isnan(values[i])) {
            return NO_NUMBER;
        }
        double whole = 0;
        fractions += (int64_t)ldexp(modf(CLAMP(values[i], -1e12, 1e12), &whole), 32);
        wholes += (int64_t)whole;
        least = MIN(least, values[i]);
        most = MAX(most, values[i]);
        uint32_t first = 0;
        while (type == T_DISTINCT && first < i && values[first] != values[i]) {
            first++;
        }
        distinct += first == i;
    }
    const double sum = (double)wholes + ldexp((double)fractions, -32);
    const double results[] = {sum, count ? sum / count : NO_NUMBER, least, most, distinct};
    return results[type - T_SUM];
}

// NOLINTBEGIN(misc-no-recursion): over a tree

Finding plain_search(const Plain *plain, const Expr *set, const Being *asker) {
    const float radius = set->number > 0 ? (float)set->number : INFINITY;
    const bool leaves_asker = set->number > 0 || set->type >= T_NEAREST;
    Finding found = {NO_NUMBER, NONE, {0, 0}};
    double values[BEASTS_MAX];
    uint32_t seen = 0;
    uint32_t count = 0;
    uint64_t best_lot = 0;
    for (uint32_t i = 0; i < candidates(plain, set->index); i++) {
        Being member;
        if (!member_at(plain, set->index, i, &member)) {
            continue;
        }
        const Vec offset =
            space_offset(&plain->ground->space, asker->animal.item.place, member.animal.item.place);
        if (vec_square(offset) > radius * radius || (leaves_asker && is_same(asker, &member))) {
            continue;
        }
        seen++;
        if (set->parts[1] && !plain_holds(plain_value(plain, set->parts[1], &member, asker))) {
            continue;
        }
        values[count] = set->parts[0] ? plain_value(plain, set->parts[0], &member, asker) : 0;
        const uint64_t lot = stir(plain_lot(plain, set->keys[0], asker), member.animal.item.id);
        if (count == 0 || vec_square(offset) < vec_square(found.offset) ||
            (vec_square(offset) == vec_square(found.offset) && lot < best_lot)) {
            found = (Finding){values[count], i, offset};
            best_lot = lot;
        }
        count++;
    }
    if (set->type == T_COUNT || set->type == T_SHARE) {
        found.value = (double)count / (set->type == T_SHARE ? seen : 1);
    } else if (set->type == T_DISTANCE) {
        found.value += sqrt((double)vec_square(found.offset));
    } else if (set->type < T_NEAREST) {
        found.value = fold(set->type, values, count);
    }
    return found;
}

static double neighbour(const Plain *plain, const Expr *term, const Being *self, int32_t right,
                        int32_t down) {
    const uint32_t tile = plain_beside(plain, (uint32_t)self->animal.item.id, right, down);
    if (tile == NONE) {
        return 0;
    }
    const Being other = plain_tile(plain, self->section, tile);
    return plain_value(plain, term->parts[0], &other, NULL);
}

/* Row by row, and in each the sides before the middle. */
static double neighbours(const Plain *plain, const Expr *term, const Being *self) {
    double rows[3];
    for (int32_t down = -1; down <= 1; down++) {
        const double sides =
            down == 0 || term->type == T_AROUND
                ? neighbour(plain, term, self, -1, down) + neighbour(plain, term, self, 1, down)
                : 0;
        rows[down + 1] = sides + (down ? neighbour(plain, term, self, 0, down) : 0);
    }
    return (rows[0] + rows[2]) + rows[1];
}

static double throw(const Plain *plain, const Expr *term, const Being *self, uint32_t which) {
    return ldexp((double)(plain_lot(plain, term->keys[which], self) >> 11), -53);
}

static double position(const Plain *plain, const Being *self, bool down) {
    const World *ground = plain->ground;
    const uint64_t row = self->animal.item.id / ground->tiling.columns;
    const uint64_t column = self->animal.item.id % ground->tiling.columns;
    if (!is_tile(self)) {
        return (down ? space_y : space_x)(&ground->space, self->animal.item.place);
    }
    return down ? ((double)row + 0.5) * (ground->space.height / ground->tiling.rows)
                : ((double)column + 0.5) * (ground->space.width / ground->tiling.columns);
}

static double layer_value(const Plain *plain, uint32_t layer, const Being *self) {
    if (self->section == WHOLE_WORLD) {
        return fold(T_MEAN, plain->was.layers[layer - HEAT], tiling_count(plain->ground->tiling));
    }
    return self->section == layer ? self->values[0]
                                  : underfoot(plain, layer, self->animal.item.place);
}

static double name_value(const Plain *plain, const Expr *term, const Being *self) {
    // clang-format off
    switch (term->type) {
    case T_TIME: return (double)plain->now / STEPS;
    case T_RANDOM: return throw(plain, term, self, 0);
    case T_GLOBAL: return plain->was.world.values[term->index];
    case T_KIND: return plain_search(plain, &(Expr){T_COUNT, .index = term->index}, self).value;
    case T_LAYER: return layer_value(plain, term->index, self);
    case T_X: case T_Y: return position(plain, self, term->type == T_Y);
    case T_ON: return terrain_at(&plain->ground->terrain, self->animal.item.place) == term->index;
    case T_VARIABLE: return self->values[term->index];
    case T_ENERGY: return self->energy;
    case T_AGE: return (double)self->animal.age / STEPS;
    case T_HEADING: return self->heading;
    case T_SICK: return self->animal.health == INFECTED;
    default: return term->number;
    }
    // clang-format on
}

static double normal(const Plain *plain, const Expr *term, const Being *self) {
    return sqrt(-2 * exact_log(1 - throw(plain, term, self, 0))) *
           exact_cos(360 * throw(plain, term, self, 1));
}

static double ahead(const Plain *plain, uint32_t layer, const Being *self, double far,
                    double turn) {
    far = CLAMP(far, -1e6, 1e6);
    const Vec way = {(float)(far * exact_sin(self->heading + turn)),
                     (float)(-far * exact_cos(self->heading + turn))};
    return underfoot(plain, layer,
                     space_shifted(&plain->ground->space, self->animal.item.place, way));
}

static double distance_to(const Space *space, const Being *self, double x, double y) {
    return sqrt(
        (double)vec_square(space_offset(space, self->animal.item.place, space_reach(space, x, y))));
}

/* Of operands that are all numbers. */
static double operate(const Plain *plain, const Expr *term, const Being *self, double a, double b,
                      double c) {
    const double now = (double)plain->now;
    // clang-format off
    switch (term->type) {
    case T_ADD: return a + b;
    case T_SUBTRACT: return a - b;
    case T_MULTIPLY: return a * b;
    case T_DIVIDE: return a / b;
    case T_MOD: return fmod(a, b) + (fmod(a, b) != 0 && (a < 0) != (b < 0) ? b : 0);
    case T_POWER: return exact_power(a, b);
    case T_MIN: return fmin(a, b);
    case T_MAX: return fmax(a, b);
    case T_LESS: return a < b;
    case T_AT_MOST: return a <= b;
    case T_MORE: return a > b;
    case T_AT_LEAST: return a >= b;
    case T_EQUAL: return a == b;
    case T_UNEQUAL: return a != b;
    case T_AND: return 1;
    case T_OR: return 0;
    case T_CLAMP: return fmin(fmax(a, b), c);
    case T_NOT: return a == 0;
    case T_NEGATE: return -a;
    case T_ABS: return fabs(a);
    case T_FLOOR: return floor(a);
    case T_ROUND: return round(a);
    case T_SQRT: return sqrt(a);
    case T_EXP: return exact_exp(a);
    case T_LOG: return exact_log(a);
    case T_SIN: return exact_sin(a);
    case T_COS: return exact_cos(a);
    case T_NORMAL: return normal(plain, term, self) * a;
    case T_CHANCE: return throw(plain, term, self, 0) < a / STEPS;
    case T_AT: return now == round(a * STEPS);
    case T_EVERY: return fmod(now, fmax(round(a * STEPS), 1)) == 0;
    case T_AHEAD: return ahead(plain, term->index, self, a, b);
    default: return distance_to(&plain->ground->space, self, a, b);
    }
    // clang-format on
}

static double any_value(const Plain *plain, const Expr *term, const Being *self,
                        const Being *other) {
    const TermType type = term->type;
    if (type < T_ADD) {
        return name_value(plain, term, self);
    }
    if (type == T_ONCE) {
        return !(plain->spent[self->section][self->animal.item.id] >> term->index & 1);
    }
    if (type == T_LET) {
        return plain_value(plain, term->parts[0],
                           term->index == WHOLE_WORLD ? &plain->was.world : self, NULL);
    }
    if (type >= T_MY) {
        return plain_value(plain, term->parts[0], other, NULL);
    }
    if (type >= T_AROUND) {
        return type >= T_COUNT ? plain_search(plain, term, self).value
                               : neighbours(plain, term, self);
    }
    double v[3] = {0};
    for (uint32_t i = 0; i < 3 && term->parts[i]; i++) {
        v[i] = plain_value(plain, term->parts[i], self, other);
    }
    if (type == T_IF) {
        return plain_holds(v[0]) ? v[1] : v[2];
    }
    if ((type == T_AND && (v[0] == 0 || v[1] == 0)) || (type == T_EVERY && plain->now == 0)) {
        return 0;
    }
    if (type == T_OR && (plain_holds(v[0]) || plain_holds(v[1]))) {
        return 1;
    }
    return isnan(v[0]) || isnan(v[1]) || isnan(v[2]) ? NO_NUMBER
                                                     : operate(plain, term, self, v[0], v[1], v[2]);
}

double plain_value(const Plain *plain, const Expr *term, const Being *self, const Being *other) {
    const double value = any_value(plain, term, self, other);
    return isfinite(value) ? value : NO_NUMBER;
}

// NOLINTEND(misc-no-recursion)
