#include "formats/envelope.h"
#include "formats/warning.h"
#include "parts.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A cell that bears on which mark sets off decimals. */
typedef struct {
    uint32_t line; /* 0 if there is none yet */
    Field field;
} Witness;

typedef struct {
    Table *table;
    Layout layout;
    Records records;
    char mark; /* as far as is known */
    Witness point, comma, doubt;
    uint32_t capacity; /* rows */
    Field header;      /* its whole text */
    bool dated;        /* its first row starts with a date */
} Reader;

static bool copy_text(Field field, Buffer *to, Error *error) {
    const size_t start = to->size;
    field_copy(field, to);
    return text_check(to->bytes + start, error);
}

static void add_column(Reader *reader) {
    Table *table = reader->table;
    table->columns = reallocate(table->columns, table->column_count + 1, sizeof(TableColumn));
    TableColumn *column = &table->columns[table->column_count++];
    *column = (TableColumn){duplicate(""), .values = allocate(reader->capacity, sizeof(double))};
    for (uint32_t row = 0; row < table->row_count; row++) {
        column->values[row] = (double)NAN;
    }
}

/* A unit goes after the name, whichever comes first in the file. */
static bool read_names(Reader *reader, bool units, Error *error) {
    bool read = true;
    for (uint32_t i = 0; read && i < reader->records.count; i++) {
        if (i == reader->table->column_count) {
            add_column(reader);
        }
        TableColumn *column = &reader->table->columns[i];
        const Field field = reader->records.fields[i];
        const bool bracketed = !units || field.size == 0 || strchr("([", *field.text);
        Buffer own = {0};
        Buffer name = {0};
        read = copy_text(field, &own, error);
        buffer_add(&name, units ? column->name : own.bytes);
        buffer_add(&name, units && field.size ? (bracketed ? " " : " (") : "");
        buffer_add(&name, units ? own.bytes : column->name);
        buffer_add(&name, bracketed ? "" : ")");
        free(own.bytes);
        free(column->name);
        column->name = name.bytes;
    }
    return read;
}

static void make_room(Reader *reader) {
    Table *table = reader->table;
    const uint32_t old = reader->capacity;
    reader->capacity = old + old / 2 + 16;
    table->lines = reallocate(table->lines, reader->capacity, sizeof *table->lines);
    for (uint32_t i = 0; i < table->column_count; i++) {
        TableColumn *column = &table->columns[i];
        column->values = reallocate(column->values, reader->capacity, sizeof(double));
        if (column->words) {
            column->words = reallocate(column->words, reader->capacity, sizeof(uint32_t));
            memset(column->words + old, 0, (reader->capacity - old) * sizeof(uint32_t));
        }
    }
}

static void note_mark(Reader *reader, Field field, Reading reading) {
    const char separator = reader->layout.separator;
    const bool usual =
        (separator == ',' || separator == ' ') && memchr(field.text, '.', field.size);
    Witness *witness = reading.mark == ',' ? &reader->comma : &reader->point;
    witness = reading.doubtful ? &reader->doubt : witness;
    if (!witness->line && (reading.mark || (reading.doubtful && !usual))) {
        *witness = (Witness){reader->records.line, field};
    }
}

static bool store(Reader *reader, uint32_t index, Field field, Error *error) {
    Table *table = reader->table;
    TableColumn *column = &table->columns[index];
    const Reading reading = field_read(field, reader->mark);
    if (reading.type == CELL_NUMBER) {
        column->values[table->row_count] = reading.value;
        column->number_count++;
        note_mark(reader, field, reading);
        return true;
    }
    column->values[table->row_count] = (double)NAN;
    if (reading.type == CELL_GAP) {
        return true;
    }
    column->words = column->words ? column->words : allocate(reader->capacity, sizeof(uint32_t));
    column->words[table->row_count] = (uint32_t)table->words.size + 1;
    column->word_count++;
    return copy_text(field, &table->words, error);
}

static bool refuse_width(const Reader *reader, Error *error) {
    const bool commas = reader->layout.separator == ',';
    const bool blanks = reader->layout.separator == ' ';
    return refuse(error, "this row has %u fields, and the header on line %u has %u%s",
                  reader->records.count, reader->table->header_line, reader->table->column_count,
                  commas ? "; if its numbers have commas in them, put semicolons between the fields"
                  : blanks ? "; put commas between the fields, or quotes round names and NA in gaps"
                           : "");
}

/* R's write.table puts each row's number first, in quotes, and no cell above it in the header. */
static void allow_row_numbers(Reader *reader) {
    Table *table = reader->table;
    const Field first = *reader->records.fields;
    if (table->header_line && table->row_count == 0 && first.quoted && first.size == 1 &&
        *first.text == '1' && reader->records.count == table->column_count + 1) {
        add_column(reader);
        const TableColumn numbers = table->columns[table->column_count - 1];
        memmove(table->columns + 1, table->columns, (table->column_count - 1) * sizeof numbers);
        *table->columns = numbers;
    }
}

static bool read_row(Reader *reader, Error *error) {
    Table *table = reader->table;
    const Records *records = &reader->records;
    allow_row_numbers(reader);
    /* Between blanks, an empty cell cannot be seen, so no one knows which it is. */
    if (table->header_line &&
        (records->count > table->column_count ||
         (records->count < table->column_count && reader->layout.separator == ' '))) {
        return refuse_width(reader, error);
    }
    if ((table->row_count + 1.0) * MAX(table->column_count, records->count) > TABLE_CELLS_MAX) {
        return refuse(error, "a table may have at most %d million cells",
                      TABLE_CELLS_MAX / 1000000);
    }
    if (table->row_count == reader->capacity) {
        make_room(reader);
    }
    while (table->column_count < records->count) {
        add_column(reader);
    }
    for (uint32_t i = 0; i < table->column_count; i++) {
        if (!store(reader, i, i < records->count ? records->fields[i] : (Field){.text = ""},
                   error)) {
            return false;
        }
    }
    reader->dated |= table->row_count == 0 && field_is_date(*records->fields);
    table->lines[table->row_count++] = records->line;
    return true;
}

static Field whole_record(const Records *records) {
    const Field last = records->fields[records->count - 1];
    return (Field){records->fields->text, (size_t)(last.text + last.size - records->fields->text),
                   false};
}

/* Tables that were joined repeat the header, and people write notes among the rows. */
static bool is_aside(const Reader *reader) {
    const Records *records = &reader->records;
    const Field whole = whole_record(records);
    if (records->comment || (whole.size == reader->header.size &&
                             memcmp(whole.text, reader->header.text, whole.size) == 0)) {
        return true;
    }
    const bool sentence = records->count == 1 || reader->layout.separator == ' ';
    const bool note = sentence && reader->table->column_count > 1 &&
                      (reader->table->columns->number_count > 0 || reader->dated) &&
                      !isdigit((unsigned char)*whole.text) &&
                      field_read(*records->fields, '.').type == CELL_WORD &&
                      !field_is_date(*records->fields);
    if (note) {
        warn("%s:%u: this line is taken for a note, and left out", reader->table->name,
             records->line);
    }
    return note;
}

static bool read_record(Reader *reader, Error *error) {
    const Records *records = &reader->records;
    if (records->fault && !records->comment) {
        return refuse(error, "%s", records->fault);
    }
    if (records->line == reader->layout.body_line && reader->layout.unclear) {
        return refuse(error, "the comma could separate two columns or set off decimals; give two "
                             "columns a header each, or one column decimal points");
    }
    if (records->line == reader->layout.header_line) {
        reader->header = whole_record(records);
        return read_names(reader, false, error);
    }
    if (records->line == reader->layout.unit_line) {
        return read_names(reader, true, error);
    }
    return records->line < reader->layout.body_line || records->count == 0 || is_aside(reader) ||
           read_row(reader, error);
}

static bool check_marks(const Reader *reader, Error *error) {
    const Witness *point = &reader->point;
    const Witness *comma = &reader->comma;
    const Witness *doubt = &reader->doubt;
    if (point->line && comma->line) {
        return refuse(error,
                      "%s:%u: '%.*s' has a decimal comma, but '%.*s' on line %u calls for a "
                      "decimal point; use one of them",
                      reader->table->name, comma->line, (int)comma->field.size, comma->field.text,
                      (int)point->field.size, point->field.text, point->line);
    }
    return point->line || comma->line || !doubt->line ||
           refuse(error,
                  "%s:%u: the mark in '%.*s' could set off decimals or thousands; save the numbers "
                  "without thousands marks, or with another number of decimals",
                  reader->table->name, doubt->line, (int)doubt->field.size, doubt->field.text);
}

/* R and pandas put the number of each row first, under no name. */
static bool is_needless(const Table *table, uint32_t index) {
    const TableColumn *column = &table->columns[index];
    bool counts = index == 0 && table->header_line && table->row_count > 0 && !*column->first_date;
    for (uint32_t row = 0; counts && !*column->name && row < table->row_count; row++) {
        counts = column->values[row] == (*column->values != 0) + row;
    }
    return !*column->name && (counts || column->number_count + column->word_count == 0);
}

static bool looks_like_years(double first, double last) {
    return first >= 1700 && last <= 2100;
}

/* Rows that were filtered keep their old numbers. But times can stand under no name too, so the
 * next column must be fit to take their place. */
static bool has_old_row_numbers(const Table *table) {
    const TableColumn *first = table->columns;
    bool has = table->header_line && table->column_count > 2 && !*first->name &&
               !*first->first_date && table->row_count > 1 && !is_needless(table, 0) &&
               !looks_like_years(first->values[0], first->values[table->row_count - 1]);
    for (uint32_t row = 0; has && row < table->row_count; row++) {
        has = first->values[row] >= 0 && first->values[row] == floor(first->values[row]) &&
              (row == 0 || (first->values[row] > first->values[row - 1] &&
                            first[1].values[row] >= first[1].values[row - 1]));
    }
    return has;
}

static void tidy_columns(Table *table) {
    const bool numbered = has_old_row_numbers(table);
    if (numbered) {
        warn("%s:%u: the first column is taken for row numbers, and left out; give it a name to "
             "keep it",
             table->name, table->header_line);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < table->column_count; i++) {
        TableColumn *column = &table->columns[i];
        if ((i == 0 && numbered) || is_needless(table, i)) {
            if (i == 0 && !numbered && column->number_count > 0) {
                table->numbered = true;
                table->from_zero = *column->values == 0;
            }
            column_free(column);
            continue;
        }
        if (!*column->name) {
            column->name = reallocate(column->name, sizeof "column 2000", 1);
            print_to(column->name, sizeof "column 2000", "column %u", kept + 1);
        }
        table->columns[kept++] = *column;
    }
    table->column_count = kept;
}

static bool read_with(Reader *reader, Table *table, Field text, char mark, Error *error) {
    const Layout layout = reader->layout;
    const char *name = table->name;
    table_free(table);
    *table = (Table){name, .header_line = layout.header_line};
    *reader = (Reader){table,
                       layout,
                       {text.text, text.text + text.size, .separator = layout.separator},
                       .mark = mark};
    while (records_next(&reader->records)) {
        if (!read_record(reader, error)) {
            return blame_line(error, name, reader->records.line);
        }
    }
    for (uint32_t i = 0; i < table->column_count; i++) {
        read_dates(table, i);
    }
    tidy_columns(table);
    reader->records = (Records){text.text, text.text + text.size, .separator = layout.separator};
    name_pens(table, &reader->records);
    return check_marks(reader, error);
}

bool table_read(Table *table, const Input *input, Error *error) {
    static const char bom[] = "\xef\xbb\xbf";
    *table = (Table){.name = input->name};
    if (envelope_size(input) > 0) {
        return refuse(error, "%s is a save; open it with: termarium %s", input->name, input->name);
    }
    if (input->size == 0) {
        return true;
    }
    if (memchr(input->bytes, '\0', input->size)) {
        return refuse(error, "%s: this is not UTF-8 text; save it as CSV in UTF-8", input->name);
    }
    const size_t skipped =
        input->size >= strlen(bom) && memcmp(input->bytes, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
    const Field text = {(const char *)input->bytes + skipped, input->size - skipped, false};
    Reader *reader = allocate(1, sizeof *reader);
    reader->layout = layout_find(text.text, text.text + text.size);
    const bool read = read_with(reader, table, text, '.', error) &&
                      (!reader->comma.line || read_with(reader, table, text, ',', error));
    free(reader);
    return read;
}

bool table_load(Table *table, const char *path, Error *error) {
    Input input;
    *table = (Table){0};
    const bool read =
        input_open_within(&input, path, TABLE_SIZE_MAX, error) && table_read(table, &input, error);
    input_close(&input);
    return read;
}
