#include "formats/genome.h"

#include "formats/builtin.h"
#include "formats/ini.h"

#include <string.h>
#include <unistd.h>

static bool read_gene(Genome *genome, const SettingTable *table, const Ini *ini,
                      const IniEntry *entry, Error *error) {
    const uint32_t row = settings_find(table, entry->name);
    if (row == NONE) {
        Suggestion suggestion = {.word = entry->name};
        settings_offer(table, &suggestion);
        error_set_unknown(error, "gene", &suggestion,
                          "'termarium creature -o new.ini' writes them all, with their ranges");
        return blame_line(error, ini->name, entry->line);
    }
    Value value = {0};
    const bool valid = ini_value(ini, entry, &table->rows[row], &value, error);
    genome->genes[row] = value.number;
    return valid;
}

/* It is blamed on the last line of its section, or of the file. */
static bool refuse_missing(const Ini *ini, const Setting *row, Error *error) {
    uint32_t line = ini->count ? ini->entries[ini->count - 1].line : 1;
    for (uint32_t i = 0; i < ini->count; i++) {
        if (setting_same_section(row, &(Setting){.name = ini->entries[i].name})) {
            line = ini->entries[i].line;
        }
    }
    return refuse(error, "%s:%u: the gene %s is missing; it must be from %s", ini->name, line,
                  row->name, setting_range(row).text);
}

bool genome_read(Genome *genome, const Genetics *genetics, const Input *input, Error *error) {
    const SettingTable *table = &genetics->table;
    Ini ini;
    bool valid = ini_read(&ini, input, error);
    numbers_reset(table, genome->genes);
    for (uint32_t i = 0; valid && i < ini.count; i++) {
        valid = read_gene(genome, table, &ini, &ini.entries[i], error);
    }
    for (uint32_t i = 0; valid && i < genetics->required; i++) {
        valid = ini_find(&ini, table->rows[i].name) || refuse_missing(&ini, &table->rows[i], error);
    }
    ini_free(&ini);
    return valid;
}

bool genome_load(Genome *genome, const Genetics *genetics, const char *name, Error *error) {
    const Input *builtin = builtin_find(builtin_genomes, name);
    if (builtin) {
        return genome_read(genome, genetics, builtin, error);
    }
    if (!strpbrk(name, "./") && access(name, F_OK) != 0) {
        Suggestion suggestion = {.word = name};
        builtin_offer(builtin_genomes, &suggestion);
        return refuse_unknown(error, "genome or file", &suggestion,
                              "'termarium creature --help' lists the built-in ones");
    }
    Input input;
    const bool read =
        input_open(&input, name, error) && genome_read(genome, genetics, &input, error);
    input_close(&input);
    return read;
}

bool holds_only_genes(const char *path, const Genetics *genetics) {
    Input input;
    Ini ini = {0};
    Error unreadable;
    bool only = input_open(&input, path, &unreadable) && ini_read(&ini, &input, &unreadable);
    for (uint32_t i = 0; only && i < ini.count; i++) {
        only = settings_find(&genetics->table, ini.entries[i].name) != NONE;
    }
    ini_free(&ini);
    input_close(&input);
    return only;
}

void genome_write(FILE *file, const Genetics *genetics, const Genome *genome, const char *about) {
    SettingTable table = genetics->table;
    while (table.count > genetics->required &&
           genome->genes[table.count - 1] == table.rows[table.count - 1].standard) {
        table.count--;
    }
    fprintf(file, "; %s\n; A genome for termarium. See it with: termarium creature FILE\n", about);
    ini_write_numbers(file, &table, genome->genes);
}
