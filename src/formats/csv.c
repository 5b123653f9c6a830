#include "formats/csv.h"

#include "formats/paths.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

NumberText csv_number(double value, int32_t decimals) {
    NumberText number = {""};
    if (isnan(value)) {
        return number;
    }
    print_to(number.text, sizeof number.text, "%.*f", decimals, value);
    char *end = number.text + strlen(number.text);
    if (decimals > 0) {
        while (end[-1] == '0') {
            end--;
        }
        end[end[-1] == '.' ? -1 : 0] = '\0';
    }
    return strcmp(number.text, "-0") == 0 ? (NumberText){"0"} : number;
}

char csv_separator(const char *path) {
    return path_ends_in(path, ".tsv") ? '\t' : ',';
}

bool csv_is_formula(const char *text) {
    if (!*text || !strchr("=+-@", *text)) {
        return false;
    }
    char *end = NULL;
    return !isfinite(strtod(text, &end)) || *end;
}

/* In some countries a spreadsheet parts fields at semicolons. */
void csv_write_text(Csv csv, const char *text) {
    const char *quote = strchr(text, csv.separator) || strpbrk(text, "\";\r\n") ? "\"" : "";
    fprintf(csv.file, "%s%s", quote, csv_is_formula(text) ? "'" : "");
    for (; *text; text++) {
        fprintf(csv.file, *text == '"' ? "\"%c" : "%c", *text);
    }
    fputs(quote, csv.file);
}

/* Each of these two adds a field to a row that has its first. */
static void add_text(Csv csv, const char *text) {
    fputc(csv.separator, csv.file);
    csv_write_text(csv, text);
}

static void add_number(Csv csv, double value, int32_t decimals) {
    fprintf(csv.file, "%c%s", csv.separator, csv_number(value, decimals).text);
}

void csv_write_header(Csv csv, const Model *model, const ColumnSet *set) {
    fputs("step", csv.file);
    add_text(csv, "time");
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (set->has[i]) {
            add_text(csv, model->columns[i].name);
        }
    }
    fputc('\n', csv.file);
}

void csv_write_row(Csv csv, const Model *model, const ColumnSet *set, uint64_t step,
                   const double *columns) {
    fputs(csv_number((double)step, 0).text, csv.file);
    add_number(csv, (double)step / model->steps_per_second, 3);
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (set->has[i]) {
            add_number(csv, columns[i], model->columns[i].decimals);
        }
    }
    fputc('\n', csv.file);
}

static void write_animal(Csv csv, const World *world, uint32_t species, const Animal *animal,
                         uint32_t traits) {
    const Model *model = world->model;
    fputs(csv_number((double)animal->item.id, 0).text, csv.file);
    add_text(csv, model->species[species].name);
    add_number(csv, space_x(&world->space, animal->item.place), 6);
    add_number(csv, space_y(&world->space, animal->item.place), 6);
    add_number(csv, (double)animal->velocity.x, 6);
    add_number(csv, (double)animal->velocity.y, 6);
    add_number(csv, energy_amount(animal->energy), 6);
    add_number(csv, (double)animal->age / model->steps_per_second, 3);
    for (uint32_t i = 0; i < traits; i++) {
        add_number(csv,
                   model->traits[i].species == species
                       ? model->traits[i].of(world, animal, &model->traits[i])
                       : (double)NAN,
                   4);
    }
    for (const AnimalColumn *column = model->engine->animal_columns; column && column->name;
         column++) {
        if (!column->is_written || column->is_written(world)) {
            add_text(csv, column->field(world, species, animal).text);
        }
    }
    fputc('\n', csv.file);
}

void csv_write_animals(Csv csv, const World *world) {
    const Population *populations = world->populations;
    SortKey *order = NULL;
    uint32_t count = 0;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        order = reallocate(order, count + populations[s].count, sizeof *order);
        for (uint32_t i = 0; i < populations[s].count; i++) {
            order[count++] =
                (SortKey){population_at(&populations[s], i)->item.id, i * SPECIES_MAX + s};
        }
    }
    sort_by_key(order, count);

    const uint32_t traits = world_has_traits(world) ? world->model->trait_count : 0;
    static const char *const names[] = {"kind", "x", "y", "vx", "vy", "energy", "age"};
    fputs("id", csv.file);
    for (size_t i = 0; i < COUNT(names); i++) {
        add_text(csv, names[i]);
    }
    for (uint32_t i = 0; i < traits; i++) {
        add_text(csv, world->model->traits[i].name);
    }
    for (const AnimalColumn *column = world->model->engine->animal_columns; column && column->name;
         column++) {
        if (!column->is_written || column->is_written(world)) {
            add_text(csv, column->name);
        }
    }
    fputc('\n', csv.file);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t species = order[i].index % SPECIES_MAX;
        write_animal(csv, world, species,
                     population_at(&populations[species], order[i].index / SPECIES_MAX), traits);
    }
    free(order);
}

void write_hash(FILE *file, const World *world) {
    fprintf(file, "%016" PRIx64 "\n", world_hash(world));
}
