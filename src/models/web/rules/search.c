/* Answering for a SET. Its members are seen as they were when the epoch began. */
#include "parts.h"

#include <stdlib.h>

/* What has been gathered of the members so far. */
typedef struct {
    uint32_t seen, count;
    FixedSum sum;
    double least, most, missing; /* the last is 0 unless a value was no number */
    float square;
    uint64_t lot;
    Answer best;
} Gathering;

static Gathering begin_gathering(Set *set) {
    set->values.size = 0;
    return (Gathering){.least = HUGE_VAL,
                       .most = -HUGE_VAL,
                       .square = INFINITY,
                       .best = {nothing_there(), NONE, {0}}};
}

static void gather(Set *set, Gathering *all, const Member *member, Vec offset, uint64_t key) {
    all->seen++;
    if (!member->belongs) {
        return;
    }
    all->count++;
    if (set->fold >= FOLD_NEAREST) {
        const float square = set->fold == FOLD_LOT ? 0 : vec_square(offset);
        const uint64_t lot = square <= all->square ? stir(key, member->item.id) : 0;
        if (square < all->square || (square == all->square && lot < all->lot)) {
            all->best = (Answer){member->value, member->row, offset};
            all->square = square;
            all->lot = lot;
        }
    } else if (!isfinite(member->value)) {
        all->missing = all->missing == 0 || !is_nothing_there(member->value) ? member->value * 0
                                                                             : all->missing;
    } else if (set->fold == FOLD_DISTINCT) {
        SortKey bits = {0};
        memcpy(&bits.value, &(double){member->value + 0}, sizeof bits.value);
        buffer_add_bytes(&set->values, (const char *)&bits, sizeof bits);
    } else if (set->fold >= FOLD_SUM) {
        fixed_add(&all->sum, member->value);
        all->least = MIN(all->least, member->value);
        all->most = MAX(all->most, member->value);
    }
}

static double count_distinct(Set *set) {
    SortKey *values = (void *)set->values.bytes;
    const uint32_t count = (uint32_t)(set->values.size / sizeof *values);
    uint32_t distinct = 0;
    sort_by_key(values, count);
    for (uint32_t i = 0; i < count; i++) {
        distinct += i == 0 || values[i].value != values[i - 1].value;
    }
    return distinct;
}

static double folded(Set *set, const Gathering *all) {
    const double nothing = all->count ? all->missing : nothing_there();
    switch (set->fold) {
    case FOLD_COUNT:
        return all->count;
    case FOLD_SHARE:
        return all->seen ? (double)all->count / all->seen : nothing_there();
    case FOLD_SUM:
        return fixed_total(all->sum) + all->missing;
    case FOLD_MEAN:
        return fixed_total(all->sum) / MAX(all->count, 1) + nothing;
    case FOLD_LEAST:
        return all->least + nothing;
    case FOLD_MOST:
        return all->most + nothing;
    case FOLD_DISTINCT:
        return count_distinct(set) + all->missing;
    case FOLD_DISTANCE:
        return sqrt((double)all->square) + nothing;
    default:
        return all->best.value;
    }
}

static uint32_t total_of(const Set *set, const World *world) {
    if (set->type == TILES) {
        return tiling_count(world->tiling);
    }
    return set->type == ANIMALS ? world->populations[set->index].count
                                : world->foods[set->index].count;
}

static void sort_members(Set *set, const World *world) {
    const uint32_t count = (uint32_t)(set->members.size / sizeof(Member));
    if (!set->grid.starts || count > set->grid_capacity) {
        grid_reserve(&set->grid, set->grid_capacity = count + count / 2);
    }
    set->sorted.size = 0;
    grid_sort(&set->grid, &world->space, set->radius, set->members.bytes,
              buffer_extend(&set->sorted, set->members.size), sizeof(Member), count);
}

/* All that needs no asker. A food's members are its ripe sites. */
static void prepare(Set *set, Rules *rules) {
    const World *world = rules->world;
    Gathering all = begin_gathering(set);
    set->epoch = rules_epoch(rules);
    set->members.size = 0;
    for (Rows rows = no_rows(rules, set->type, set->index);
         next_batch(&rows, total_of(set, world));) {
        const double *where = set->where && !set->where_asks ? run(set->where, &rows) : NULL;
        const double *values = set->value && !set->value_asks ? run(set->value, &rows) : NULL;
        for (uint32_t i = 0; i < rows.count; i++) {
            Member member = {
                .row = rows.first + i, !where || holds(where[i]), values ? values[i] : 0};
            if ((!member.belongs && set->fold != FOLD_SHARE) ||
                (set->type == SITES && world->foods[set->index].growth[member.row] != 0)) {
                continue;
            }
            if (set->searches) {
                member.item = (Item){rows_id(&rows, i), rows_place(&rows, i)};
                buffer_add_bytes(&set->members, (const char *)&member, sizeof member);
            } else {
                gather(set, &all, &member, (Vec){0}, 0);
            }
        }
    }
    if (set->searches) {
        sort_members(set, world);
    } else {
        set->result = folded(set, &all);
    }
}

/* Members that wait for the formulas which read my.NAME. */
typedef struct {
    Rows rows;
    uint32_t list[BATCH];
    const Member *members[BATCH];
    Vec offsets[BATCH];
} Waiting;

static void gather_waiting(Set *set, Gathering *all, Waiting *waiting, uint64_t key) {
    const double *where = set->where_asks ? run(set->where, &waiting->rows) : NULL;
    const double *values = set->value_asks ? run(set->value, &waiting->rows) : NULL;
    for (uint32_t i = 0; i < waiting->rows.count; i++) {
        Member member = *waiting->members[i];
        member.belongs = where ? holds(where[i]) : member.belongs;
        member.value = values ? values[i] : member.value;
        gather(set, all, &member, waiting->offsets[i], key);
    }
    waiting->rows.count = 0;
}

Answer set_ask(Set *set, const Rows *askers, uint32_t i) {
    Rules *rules = askers->rules;
    if (set->epoch != rules_epoch(rules)) {
        prepare(set, rules);
    }
    Rows asker = *askers;
    asker = (Rows){rules,
                   asker.type,
                   asker.index,
                   row_at(askers, i),
                   1,
                   .own = asker.own,
                   .places = asker.places ? asker.places + i : NULL};
    for (uint32_t k = 0; k < RELATIVES; k++) {
        asker.relatives[k] = askers->relatives[k] ? askers->relatives[k] + i : NULL;
    }
    const bool among =
        asker.type == set->type && (asker.type == TILES || asker.index == set->index);
    const uint32_t self = set->leaves_asker && among ? asker.first : NONE;
    const Place from = rows_place(askers, i);
    const uint64_t key = rows_lot(askers, i, set->key);
    const Search search = grid_search(&set->grid, &rules->world->space, set->radius, NULL);
    const Member *members = (const void *)set->sorted.bytes;
    Gathering all = begin_gathering(set);
    Waiting waiting;
    waiting.rows = (Rows){rules, set->type, set->index, .list = waiting.list, .asker = &asker};
    for (Scan scan = search_around(&search, from, from); scan_next(&scan);) {
        for (const Member *member = members + scan.first; member < members + scan.end; member++) {
            const Vec offset = space_offset(&search.space, from, member->item.place);
            if (vec_square(offset) > search.square || member->row == self) {
                continue;
            }
            if (!set->where_asks && !set->value_asks) {
                gather(set, &all, member, offset, key);
                continue;
            }
            waiting.list[waiting.rows.count] = member->row;
            waiting.members[waiting.rows.count] = member;
            waiting.offsets[waiting.rows.count++] = offset;
            if (waiting.rows.count == BATCH) {
                gather_waiting(set, &all, &waiting, key);
            }
        }
    }
    if (waiting.rows.count > 0) {
        gather_waiting(set, &all, &waiting, key);
    }
    all.best.value = folded(set, &all);
    return all.best;
}

SUPPLY(supply_set) {
    const Rows *rows = context;
    Set *set = supply->subject;
    if (set->epoch != rules_epoch(rows->rules)) {
        prepare(set, rows->rules);
    }
    *out = set->result;
    for (uint32_t i = 0; set->searches && i < rows->count; i++) {
        out[i] = !rows->mask || rows->mask[i] != 0 ? set_ask(set, rows, i).value : 0;
    }
    return out;
}

/* Of the tiles to the left and the right. */
static void sum_sideways(double *sums, const double *values, Tiling tiling, bool wraps) {
    const uint32_t last = tiling.columns - 1;
    machine_apply(OP_ADD, sums + 1, values, values + 2, NULL, tiling_count(tiling));
    for (uint32_t y = 0; y < tiling.rows; y++, sums += tiling.columns, values += tiling.columns) {
        const double inner[] = {last > 0 ? values[1] : 0, last > 0 ? values[last - 1] : 0};
        sums[0] = (wraps ? values[last] : 0) + (last > 0 || !wraps ? inner[0] : values[0]);
        sums[last] = last > 0 ? inner[1] + (wraps ? values[0] : 0) : sums[0];
    }
}

/* A tile's is (above + below) + sideways, where with corners each of the first two is its own
 * sideways + its value. `tiles` holds three layers, with a row above and below the middle one. */
static void sum_neighbours(Set *set, Rules *rules) {
    const Tiling tiling = rules->world->tiling;
    const bool wraps = rules->world->space.edges == EDGES_WRAP;
    const uint32_t count = tiling_count(tiling);
    const size_t size = count + 2 * (size_t)tiling.columns + 2 * (size_t)COLUMN_SLACK;
    const size_t row_size = tiling.columns * sizeof(double);
    set->tiles = set->tiles ? set->tiles : allocate(3 * size, sizeof(double));
    double *values = set->tiles + size + tiling.columns;
    double *sideways = set->tiles + 2 * size;
    set->epoch = rules_epoch(rules);
    for (Rows rows = no_rows(rules, TILES, set->index); next_batch(&rows, count);) {
        memcpy(values + rows.first, run(set->value, &rows), rows.count * sizeof(double));
    }
    sum_sideways(sideways, values, tiling, wraps);
    if (set->corners) {
        machine_apply(OP_ADD, values, sideways, values, NULL, count);
    }
    memset(values - tiling.columns, 0, row_size);
    memset(values + count, 0, row_size);
    if (wraps) {
        memcpy(values - tiling.columns, values + count - tiling.columns, row_size);
        memcpy(values + count, values, row_size);
    }
    machine_apply(OP_ADD, set->tiles, values - tiling.columns, values + tiling.columns, NULL,
                  count);
    machine_apply(OP_ADD, set->tiles, set->tiles, sideways, NULL, count);
}

SUPPLY(supply_neighbours) {
    const Rows *rows = context;
    Set *set = supply->subject;
    if (set->epoch != rules_epoch(rows->rules)) {
        sum_neighbours(set, rows->rules);
    }
    for (uint32_t i = 0; rows->list && i < rows->count; i++) {
        out[i] = set->tiles[rows->list[i]];
    }
    return rows->list ? out : set->tiles + rows->first;
}

void set_free(Set *set) {
    free(set->members.bytes);
    free(set->sorted.bytes);
    free(set->values.bytes);
    free(set->tiles);
    grid_free(&set->grid);
}
