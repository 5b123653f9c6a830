/* A species goes on past each daughter that splits from it, so its name is at the tip of its own
 * line. */
#include "formats/newick.h"

#include "formats/csv.h"

static void write_length(FILE *file, const World *world, uint64_t from, uint64_t to) {
    fprintf(file, ":%s",
            csv_number((double)(MAX(to, from) - from) / world->model->steps_per_second, 1).text);
}

/* The step of the last fork from `parent` before that of `daughter`; NULL for after all. */
static uint64_t fork_before(const Lineage *lineage, const Taxon *parent, const Taxon *daughter) {
    uint64_t step = parent->origin;
    for (const Taxon *other = parent;
         other < (daughter ? daughter : lineage->taxa + lineage->taxon_count); other++) {
        step = other->parent == parent->number ? other->origin : step;
    }
    return step;
}

static void open_taxon(FILE *file, const World *world, const Taxon *taxon) {
    const Lineage *lineage = world->lineage;
    for (const Taxon *other = taxon; other < lineage->taxa + lineage->taxon_count; other++) {
        fputs(other->parent == taxon->number ? "(" : "", file);
    }
    fputs(taxon_name(world, taxon->number).text, file);
    write_length(file, world, fork_before(lineage, taxon, NULL),
                 taxon->extinct ? taxon->end : world->step);
}

static void close_taxon(FILE *file, const World *world, const Taxon *taxon) {
    const Taxon *parent = lineage_taxon(world->lineage, taxon->parent);
    if (parent) {
        putc(')', file);
        write_length(file, world, fork_before(world->lineage, parent, taxon), taxon->origin);
    }
}

/* Species that have no parent hang from a common root. So does a lone one, as some readers
 * take no tree without brackets. */
void newick_write(FILE *file, const World *world) {
    const Taxon *order[TAXA_MAX];
    const Taxon *open[TAXA_MAX];
    const uint32_t count = lineage_in_order(world->lineage, order);
    uint32_t roots = 0;
    for (uint32_t i = 0; i < count; i++) {
        roots += !lineage_taxon(world->lineage, order[i]->parent);
    }
    const bool common_root = roots > 1 || count <= 1;
    fputs(common_root ? "(" : "", file);
    for (uint32_t i = 0, depth = 0; i <= count; i++) {
        while (depth > 0 && (i == count || open[depth - 1]->number != order[i]->parent)) {
            close_taxon(file, world, open[--depth]);
        }
        if (i < count) {
            fputs(i > 0 ? "," : "", file);
            open_taxon(file, world, open[depth++] = order[i]);
        }
    }
    fputs(common_root ? ");\n" : ";\n", file);
}
