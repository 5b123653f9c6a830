/* The table of genes, as files and as charts see it. */
#include "state.h"

const Trait gene_traits[GENES] = {
#define GENE(id, section, key, column, text, type, from, to, ...)                                  \
    [id] = {.name = (column),                                                                      \
            .species = CREATURES,                                                                  \
            .kind = (id),                                                                          \
            .offset = offsetof(Creature, genes[id]),                                               \
            .low = (from),                                                                         \
            .high = (to),                                                                          \
            .whole = (type) <= TALLY},
#include "genes.def"
#undef GENE
};

const Setting gene_rows[GENES_MAX] = {
#define GENE(id, section, key, column, text, kind, low, high, least, most)                         \
    [id] = {.name = section "." key,                                                               \
            .help = (text),                                                                        \
            .type = (kind) <= TALLY ? SETTING_WHOLE : SETTING_REAL,                                \
            .standard = (low),                                                                     \
            .min = (least),                                                                        \
            .max = (most)},
#include "genes.def"
#undef GENE
    SETTING_ROW(SEGMENTS, "body.segments", "1 draws the first segment alone, and 0 a star",
                WHOLE(3, RADIAL, 3, 3, NULL))};
