#include "formats/csv.h"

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

void csv_write_text(FILE *file, const char *text) {
    const char *quote = strpbrk(text, ",\"") ? "\"" : "";
    fputs(quote, file);
    for (; *text; text++) {
        fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
    }
    fputs(quote, file);
}

void csv_write_header(FILE *file, const Model *model, const ColumnSet *set) {
    fputs("step,time", file);
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (set->has[i]) {
            fprintf(file, ",%s", model->columns[i].name);
        }
    }
    fputc('\n', file);
}

static void write_field(FILE *file, double value, int32_t decimals) {
    fprintf(file, ",%s", csv_number(value, decimals).text);
}

void csv_write_row(FILE *file, const Model *model, const ColumnSet *set, uint64_t step,
                   const double *columns) {
    fputs(csv_number((double)step, 0).text, file);
    write_field(file, (double)step / model->steps_per_second, 3);
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (set->has[i]) {
            write_field(file, columns[i], model->columns[i].decimals);
        }
    }
    fputc('\n', file);
}

static void write_animal(FILE *file, const World *world, uint32_t species, const Animal *animal,
                         uint32_t traits) {
    const Model *model = world->model;
    fprintf(file, "%s,%s", csv_number((double)animal->item.id, 0).text,
            model->species[species].name);
    write_field(file, space_x(&world->space, animal->item.place), 6);
    write_field(file, space_y(&world->space, animal->item.place), 6);
    write_field(file, (double)animal->velocity.x, 6);
    write_field(file, (double)animal->velocity.y, 6);
    write_field(file, energy_amount(animal->energy), 6);
    write_field(file, (double)animal->age / model->steps_per_second, 3);
    for (uint32_t i = 0; i < traits; i++) {
        write_field(file,
                    model->traits[i].species == species
                        ? model->engine->trait(animal, &model->traits[i])
                        : (double)NAN,
                    4);
    }
    for (uint32_t i = 0; i < model->animal_column_count; i++) {
        if (model->engine->has_animal_column(world, i)) {
            fprintf(file, ",%s", model->engine->animal_field(world, species, animal, i).text);
        }
    }
    fputc('\n', file);
}

void csv_write_animals(FILE *file, const World *world) {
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
    fputs("id,kind,x,y,vx,vy,energy,age", file);
    for (uint32_t i = 0; i < traits; i++) {
        fprintf(file, ",%s", world->model->traits[i].name);
    }
    for (uint32_t i = 0; i < world->model->animal_column_count; i++) {
        if (world->model->engine->has_animal_column(world, i)) {
            fprintf(file, ",%s", world->model->animal_columns[i].name);
        }
    }
    fputc('\n', file);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t species = order[i].index % SPECIES_MAX;
        write_animal(file, world, species,
                     population_at(&populations[species], order[i].index / SPECIES_MAX), traits);
    }
    free(order);
}

void write_hash(FILE *file, const World *world) {
    fprintf(file, "%016" PRIx64 "\n", world_hash(world));
}
