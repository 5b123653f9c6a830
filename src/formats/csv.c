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

static const char *const animal_fields[] = {"id", "kind", "x", "y", "vx", "vy", "energy", "age"};

/* Variables of one name share a column, whatever their species. */
typedef struct {
    const char *names[TRAITS_MAX];
    uint32_t first[TRAITS_MAX]; /* the first trait of its column; NONE if it is not written */
} TraitFields;

/* A variable goes under its own name, unless another kind of column has that. */
static const char *field_name(const Model *model, const Trait *trait) {
    bool taken = !trait->variable;
    for (size_t i = 0; !taken && i < COUNT(animal_fields); i++) {
        taken = strcmp(trait->variable, animal_fields[i]) == 0;
    }
    for (const AnimalColumn *column = model->engine->animal_columns;
         !taken && column && column->name; column++) {
        taken = strcmp(trait->variable, column->name) == 0;
    }
    for (uint32_t i = 0; !taken && i < model->trait_count; i++) {
        taken = strcmp(trait->variable, model->traits[i].name) == 0;
    }
    return taken ? trait->name : trait->variable;
}

static TraitFields trait_fields(const World *world) {
    const Model *model = world->model;
    const bool vary = world_has_traits(world);
    TraitFields fields = {0};
    for (uint32_t i = 0; i < model->trait_count; i++) {
        fields.names[i] = field_name(model, &model->traits[i]);
        while (strcmp(fields.names[fields.first[i]], fields.names[i]) != 0) {
            fields.first[i]++;
        }
        fields.first[i] = vary || model->traits[i].variable ? fields.first[i] : NONE;
    }
    return fields;
}

static void write_animal(Csv csv, const World *world, uint32_t species, const Animal *animal,
                         const TraitFields *fields) {
    const Model *model = world->model;
    fputs(csv_number((double)animal->item.id, 0).text, csv.file);
    add_text(csv, model->species[species].name);
    add_number(csv, space_x(&world->space, animal->item.place), 6);
    add_number(csv, space_y(&world->space, animal->item.place), 6);
    add_number(csv, (double)animal->velocity.x, 6);
    add_number(csv, (double)animal->velocity.y, 6);
    add_number(csv, energy_amount(animal->energy), 6);
    add_number(csv, (double)animal->age / model->steps_per_second, 3);
    for (uint32_t i = 0; i < model->trait_count; i++) {
        const Trait *own = NULL;
        for (uint32_t j = i; fields->first[i] == i && j < model->trait_count; j++) {
            own = fields->first[j] == i && model->traits[j].species == species ? &model->traits[j]
                                                                               : own;
        }
        if (fields->first[i] == i) {
            add_number(csv, own ? own->of(world, animal, own) : (double)NAN,
                       own && own->variable ? 6 : 4);
        }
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

    const TraitFields fields = trait_fields(world);
    fputs(*animal_fields, csv.file);
    for (size_t i = 1; i < COUNT(animal_fields); i++) {
        add_text(csv, animal_fields[i]);
    }
    for (uint32_t i = 0; i < world->model->trait_count; i++) {
        if (fields.first[i] == i) {
            add_text(csv, fields.names[i]);
        }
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
                     population_at(&populations[species], order[i].index / SPECIES_MAX), &fields);
    }
    free(order);
}

void write_hash(FILE *file, const World *world) {
    fprintf(file, "%016" PRIx64 "\n", world_hash(world));
}
