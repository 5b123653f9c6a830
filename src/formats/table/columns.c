/* Finding the columns of a table that has been read. */
#include "parts.h"

#include "base/spelling.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { STEM_TEXT = 64 };

uint32_t table_named(const Table *table, const char *name) {
    for (uint32_t i = 0; i < table->column_count; i++) {
        if (strcasecmp(table->columns[i].name, name) == 0) {
            return i;
        }
    }
    return NONE;
}

/* Returns how many headers begin with `size` bytes of `name`, and gives the first two. */
static uint32_t matches(const Table *table, const char *name, size_t size, uint32_t found[2]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->column_count && count < 2; i++) {
        if (strncasecmp(table->columns[i].name, name, size) == 0) {
            found[count++] = i;
        }
    }
    return count;
}

static void refuse_name(const Table *table, const char *name, Error *error) {
    Suggestion suggestion = {.word = name};
    char hint[400] = "the columns are";
    char(*stems)[STEM_TEXT] = allocate(table->column_count + 1, sizeof *stems);
    for (uint32_t i = 0; i < table->column_count; i++) {
        const char *own = table->columns[i].name;
        const char *ending = strrchr(own, '_');
        suggestion_offer(&suggestion, own);
        if (ending && strcmp(ending, "_mean") == 0) { /* which may be left off */
            print_to(stems[i], sizeof *stems, "%.*s", (int)(ending - own), own);
            suggestion_offer(&suggestion, stems[i]);
        }
        if (i < 8) {
            append_to(hint, sizeof hint, "%s %u %.36s", i ? "," : "", i + 1,
                      table->columns[i].name);
        }
    }
    if (table->column_count > 8) {
        append_to(hint, sizeof hint, " and more, up to %u", table->column_count);
    }
    error_set_unknown(error, "column", &suggestion, hint);
    free((void *)stems);
}

uint32_t table_find(const Table *table, const char *name, Error *error) {
    uint32_t found[2];
    uint32_t count = matches(table, name, strlen(name) + 1, found);
    const bool numeric = *name && !name[strspn(name, "0123456789")];
    const unsigned long number = numeric ? strtoul(name, NULL, 10) : 0;
    if (number >= 1 && number <= table->column_count) {
        return (uint32_t)number - 1;
    }
    count = count || !*name ? count : matches(table, name, strlen(name), found);
    if (count == 1) {
        return *found;
    }
    if (count == 0) {
        refuse_name(table, name, error);
    } else {
        error_set(error,
                  "'%.60s' could be column %u (%.60s) or %u (%.60s); give more of its name, or its "
                  "number",
                  name, found[0] + 1, table->columns[found[0]].name, found[1] + 1,
                  table->columns[found[1]].name);
    }
    if (table->header_line) {
        error_prefix(error, "%s:%u: ", table->name, table->header_line);
    }
    return NONE;
}

bool table_check_numbers(const Table *table, uint32_t column, Error *error) {
    const TableColumn *own = &table->columns[column];
    for (uint32_t row = 0; own->word_count > 0; row++) {
        const char *word = table_word(table, column, row);
        if (word) {
            const bool dated = *own->first_date
                                   ? strpbrk(word, "0123456789") != NULL
                                   : own->number_count == 0 && word_is_like_a_date(word);
            const bool date = dated && !strpbrk(word, ";\t");
            return refuse(error, "%s:%u: '%.60s' under '%.60s' %s; %s", table->name,
                          table->lines[row], word, own->name,
                          date ? date_fault(word) : "is not a number",
                          date                    ? "write dates as 2024-02-01"
                          : strpbrk(word, ",;\t") ? "use one separator throughout"
                                                  : "leave a gap empty, or write NA");
        }
    }
    return own->number_count > 0 || refuse(error, "%s:%u: there are no numbers under '%.60s'",
                                           table->name, MAX(table->header_line, 1), own->name);
}
