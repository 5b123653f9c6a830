/* What a column is for, to judge by its name and its values. */
#include "parts.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { WORDS_MAX = 6 };

/* The words of a header without its unit, in small letters: "RunId (no.)" has "run" and "id". */
typedef struct {
    char words[WORDS_MAX][NAME_TEXT];
    uint32_t count;
} Header;

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

static Header header_of(const TableColumn *column) {
    Header header = {0};
    for (const char *at = column->name; *at && !(header.count && strchr("([", *at)); at++) {
        if (!is_letter(*at)) {
            continue;
        }
        const bool starts = header.count == 0 || !is_letter(at[-1]) ||
                            (isupper((unsigned char)*at) && islower((unsigned char)at[-1]));
        header.count += starts && header.count < WORDS_MAX;
        append_to(header.words[header.count - 1], NAME_TEXT, "%c", *at & 0x80 ? *at : tolower(*at));
    }
    return header;
}

uint32_t column_ending(const Table *table, const char *stem, size_t length, const char *ending) {
    char name[4 * NAME_TEXT];
    print_to(name, sizeof name, "%.*s%s", (int)length, stem, ending);
    return table_named(table, name);
}

size_t length_without(const char *name, const char *ending) {
    const size_t length = strlen(name);
    return length > strlen(ending) && strcasecmp(name + length - strlen(ending), ending) == 0
               ? length - strlen(ending)
               : length;
}

bool is_named(const Table *table, uint32_t column, const char *name) {
    return column < table->column_count && strcasecmp(table->columns[column].name, name) == 0;
}

bool is_like_x(const Selection *selection, uint32_t column) {
    return selection->x != NONE &&
           is_named(selection->table, column, selection->table->columns[selection->x].name);
}

bool word_is_among(const char *word, const char *list) {
    char spaced[NAME_TEXT + 2];
    print_to(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced);
}

bool is_called(const Table *table, uint32_t column, const char *names) {
    const Header header = header_of(&table->columns[column]);
    char joined[NAME_TEXT] = "";
    for (uint32_t i = 0; i < header.count; i++) {
        append_to(joined, sizeof joined, "%s", header.words[i]);
    }
    return word_is_among(joined, names);
}

bool varies(const Table *table, uint32_t column) {
    for (uint32_t row = 1; row < table->row_count; row++) {
        if (!cells_equal(table, column, row, 0)) {
            return true;
        }
    }
    return false;
}

Course course_of(const Table *table, uint32_t column) {
    uint32_t rises = 0;
    uint32_t falls = 0;
    Course course = {.even = true};
    const double *values = table->columns[column].values;
    double last = (double)NAN;
    for (uint32_t row = 0; row < table->row_count; row++) {
        rises += values[row] > last;
        falls += values[row] < last;
        course.changes += row > 0 && !cells_equal(table, column, row, row - 1);
        course.even &= row < 2 || fabs(values[row] - last - (values[1] - values[0])) <=
                                      fabs(values[1] - values[0]) / 50;
        last = isnan(values[row]) ? last : values[row];
    }
    course.reversals = MIN(rises, falls);
    course.wanders = course.reversals > table->row_count / 5;
    return course;
}

bool holds_whole_numbers(const Table *table, uint32_t column, double least, double most) {
    const TableColumn *own = &table->columns[column];
    bool holds = own->number_count > 0 && own->word_count == 0 && !*own->first_date;
    for (const double *at = own->values; holds && at < own->values + table->row_count; at++) {
        holds = isnan(*at) || (*at >= least && *at <= most && *at == floor(*at));
    }
    return holds;
}

/* Six digits could be a count of steps, unless they go from a December to a January. */
bool holds_compact_dates(const Table *table, uint32_t column) {
    const double *values = table->columns[column].values;
    bool sure = holds_whole_numbers(table, column, 17000101, 21001231);
    bool holds = sure || holds_whole_numbers(table, column, 170001, 210012);
    for (uint32_t row = 0; holds && row < table->row_count; row++) {
        holds = isnan(values[row]) || !isnan(date_of_number(values[row]).days);
        sure |= row > 0 && fabs(values[row] - values[row - 1]) == 89;
    }
    return holds && sure;
}

bool is_identifier(const Table *table, uint32_t column) {
    const Header header = header_of(&table->columns[column]);
    return (header.count > 0 && word_is_among(header.words[header.count - 1], " id code ")) ||
           is_called(table, column,
                     " index unnamed row rownames no obs record run runnumber iteration seed rep "
                     "replicate trial sample site station plot transect lat latitude lon long "
                     "longitude ") ||
           (column == 0 && table->header_line && is_called(table, column, " column x ") &&
            holds_whole_numbers(table, column, 0, 1699));
}

static bool is_named_like_time(const Table *table, uint32_t column) {
    const Header header = header_of(&table->columns[column]);
    return header.count > 0 &&
           (word_is_among(*header.words, " time date year month week day ") ||
            (word_is_among(header.words[header.count - 1], " time date year step ") &&
             !(header.count > 1 && strcmp(header.words[header.count - 2], "per") == 0)));
}

bool is_time(const Table *table, uint32_t column) {
    const TableColumn *own = &table->columns[column];
    if (*own->first_date ||
        is_called(table, column,
                  " t time timestep timestamp date datetime year years yr month months week weeks "
                  "day days doy hour hours minute minutes second seconds step steps tick ticks "
                  "generation generations ")) {
        return true;
    }
    if (own->number_count == 0) {
        const char *word = table->row_count > 0 ? table_word(table, column, 0) : NULL;
        return word && word_is_like_a_date(word) && !is_identifier(table, column);
    }
    if (is_named_like_time(table, column)) {
        return !course_of(table, column).wanders;
    }
    return holds_compact_dates(table, column) ||
           (holds_whole_numbers(table, column, 1700, 2100) && table->row_count > 3 &&
            course_of(table, column).even && varies(table, column));
}
