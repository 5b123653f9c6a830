/* A table of numbers with a header, as programs, spreadsheets and people write one. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "formats/input.h"

enum { TABLE_SIZE_MAX = 256 << 20, TABLE_CELLS_MAX = 1 << 27, TABLE_COLUMNS_MAX = 2000 };

typedef struct {
    char *name;      /* with its unit, if a second header row gives one; never empty */
    double *values;  /* NAN for a gap or a word */
    uint32_t *words; /* for table_word(); NULL if it has none */
    uint32_t number_count, word_count;
    char first_date[11]; /* if it holds dates, which count as days since this one */
} TableColumn;

typedef struct {
    const char *name; /* for messages */
    TableColumn *columns;
    uint32_t *lines; /* of each row in the file */
    uint32_t column_count, row_count;
    uint32_t header_line; /* 0 if it has none, and its columns are named by number */
    Buffer words;
    bool numbered;  /* it had the rows' numbers first, under no name, which are left out */
    bool from_zero; /* they began with 0 */
} Table;

/* The path "-" is standard input. The table may have no rows. Call table_free() either way. */
bool table_load(Table *table, const char *path, Error *error);
bool table_read(Table *table, const Input *input, Error *error);
void table_free(Table *table);

/* The text of a cell that is neither a number nor a gap; otherwise NULL. */
const char *table_word(const Table *table, uint32_t column, uint32_t row);

/* The first column of this name in any case, or NONE. */
uint32_t table_named(const Table *table, const char *name);

/* A column as a user names it: by its number from 1, or by its header or a unique start of that, in
 * any case. NONE, with a message, if there is no such one. */
uint32_t table_find(const Table *table, const char *name, Error *error);

typedef struct {
    int32_t year, month, day;
    double days; /* since the year 0, with its time of day in UTC; NAN if it is no date */
} Date;

/* Of a spelling that leaves no doubt about day and month. */
Date date_read(const char *text);

/* Of a whole number such as 20240201 or 202402, up to 99999999. */
Date date_of_number(double number);

/* Of a spelling such as 13:30, in days. NAN for any other, or for NULL. */
double time_of_day(const char *text);

/* As Date.days. */
double day_number(int32_t year, int32_t month, int32_t day);

/* Marks a column as one of days since this date. */
void column_start_at(TableColumn *column, Date date);

bool word_is_like_a_date(const char *word);

/* Refuses a column that has a word in it, or no number. */
bool table_check_numbers(const Table *table, uint32_t column, Error *error);

#endif
