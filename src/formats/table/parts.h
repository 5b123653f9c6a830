/* The steps of reading a table. */
#ifndef FORMATS_TABLE_PARTS_H
#define FORMATS_TABLE_PARTS_H

#include "formats/table.h"

typedef struct {
    const char *text; /* without its quotes and outer blanks; not ended by a NUL */
    size_t size;
    bool quoted;
} Field;

/* Cuts text into records. Start with the first three. */
typedef struct {
    const char *at, *end;
    char separator;    /* ' ' is any run of blanks, and '\n' none */
    uint32_t line;     /* where the last record began */
    uint32_t passed;   /* line ends */
    bool comment;      /* it began with '#', which is left out */
    const char *fault; /* why it could not be read */
    uint32_t count;    /* up to its last field that is not empty */
    Field fields[TABLE_COLUMNS_MAX];
} Records;

/* False at the end. */
bool records_next(Records *records);

/* Adds its text and a NUL. */
void field_copy(Field field, Buffer *to);

typedef enum { CELL_GAP, CELL_NUMBER, CELL_WORD } CellType;

typedef struct {
    CellType type;
    double value;
    char mark;     /* the decimal mark that it proves, or 0 */
    bool doubtful; /* its one mark may set off decimals or thousands */
} Reading;

/* `mark` settles a doubt. */
Reading field_read(Field field, char mark);

bool field_is_date(Field field);

/* Turns a column's words into days, if they are dates. */
void read_dates(Table *table, uint32_t index);

/* Why a word stayed one in a column of dates, as the rest of a sentence about it. */
const char *date_fault(const char *word);

/* Leaves a time and a named count for each pen of a NetLogo plot. `records` is at the start. */
void name_pens(Table *table, Records *records);

void column_free(TableColumn *column);

/* Where the parts of a table are. */
typedef struct {
    char separator;
    uint32_t header_line, unit_line; /* 0 for none */
    uint32_t body_line;              /* of its first row; NONE if it has none */
    bool unclear;                    /* its commas may as well be the decimal marks of one column */
} Layout;

Layout layout_find(const char *text, const char *end);

#endif
