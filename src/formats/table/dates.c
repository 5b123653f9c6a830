/* Dates in their usual spellings. A whole column decides whether the day or the month is first. */
#include "base/value.h"
#include "parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DATE_TEXT = 64, FIRST_WORDS = 3, YEARS_APART = 10 };

typedef enum { ANY_ORDER, DAY_FIRST, MONTH_FIRST } Order;

static const struct {
    const char *pattern;
    Order order;
} forms[] = {
    {"%Y-%m-%d", ANY_ORDER},   {"%Y/%m/%d", ANY_ORDER},   {"%Y.%m.%d", ANY_ORDER},
    {"%d/%m/%Y", DAY_FIRST},   {"%m/%d/%Y", MONTH_FIRST}, {"%d/%m/%y", DAY_FIRST},
    {"%m/%d/%y", MONTH_FIRST}, {"%d-%m-%Y", DAY_FIRST},   {"%m-%d-%Y", MONTH_FIRST},
    {"%d.%m.%Y", ANY_ORDER},   {"%d.%m.%y", ANY_ORDER},   {"%d %b %Y", ANY_ORDER},
    {"%d-%b-%Y", ANY_ORDER},   {"%d-%b-%y", ANY_ORDER},   {"%b %d, %Y", ANY_ORDER},
    {"%Y %b %d", ANY_ORDER},   {"%Y-%m", ANY_ORDER},      {"%Y/%m", ANY_ORDER},
    {"%m/%Y", ANY_ORDER},      {"%Y %b", ANY_ORDER},      {"%Y-%b", ANY_ORDER},
    {"%b %Y", ANY_ORDER},      {"%b-%Y", ANY_ORDER},      {"%b-%y", ANY_ORDER},
    {"%b %d %Y", ANY_ORDER},   {"%Y%m%d", ANY_ORDER},
};

/* Moves `text` past the first of the patterns that fits, and gives that time of day. */
static double take_seconds(const char **text, const char *const *patterns) {
    for (; *patterns; patterns++) {
        struct tm parts = {0};
        const char *rest = strptime(*text, *patterns, &parts);
        if (rest) {
            *text = rest;
            return (parts.tm_hour * 60.0 + parts.tm_min) * 60 + parts.tm_sec;
        }
    }
    return (double)NAN;
}

/* What follows a date, in seconds after its midnight in UTC; NAN if that is no time of day. */
static double clock_seconds(const char *text) {
    static const char *const clocks[] = {"%I:%M:%S %p", "%I:%M %p", "%H:%M:%S", "%H:%M", NULL};
    static const char *const offsets[] = {"%H:%M", "%H%M", "%H", NULL};
    if (*text != ' ' && *text != 'T') {
        return *text && strcmp(text, "Z") != 0 ? (double)NAN : 0;
    }
    text++;
    if (strcmp(text, "24:00") == 0 || strcmp(text, "24:00:00") == 0) {
        return 86400;
    }
    double seconds = take_seconds(&text, clocks);
    if (*text == '.') {
        char *rest = NULL;
        seconds += fmin(strtod(text, &rest), 1);
        text = rest;
    }
    text += *text == ' ';
    if (*text == '+' || *text == '-') {
        const double sign = *text++ == '+' ? 1 : -1;
        seconds -= sign * take_seconds(&text, offsets);
    }
    return !*text || strcmp(text, "Z") == 0 || strcmp(text, "UTC") == 0 ? seconds : (double)NAN;
}

double time_of_day(const char *text) {
    char spaced[DATE_TEXT];
    print_to(spaced, sizeof spaced, " %s", text ? text : "");
    return clock_seconds(spaced) / 86400;
}

double day_number(int32_t year, int32_t month, int32_t day) {
    static const int32_t before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    const int32_t leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    if (year < 1000 || year > 9999 || month < 1 || month > 12 || day < 1 ||
        day > before[month] - before[month - 1] + (leap && month == 2)) {
        return (double)NAN;
    }
    const int32_t days = 365 * year + (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400 +
                         before[month - 1] + (leap && month > 2) + day;
    return days;
}

Date date_of_number(double number) {
    const int32_t digits = (int32_t)(number < 1e6 ? 100 * number + 1 : number);
    Date date = {digits / 10000, digits / 100 % 100, digits % 100, 0};
    date.days = day_number(date.year, date.month, date.day);
    return date;
}

static Date read_in_order(const char *text, Order order) {
    for (size_t i = 0; text && i < COUNT(forms); i++) {
        struct tm parts = {.tm_mday = 1};
        const char *rest = forms[i].order == ANY_ORDER || forms[i].order == order
                               ? strptime(text, forms[i].pattern, &parts)
                               : NULL;
        /* Without marks, only all eight digits tell where the month ends. */
        if (rest && (i + 1 < COUNT(forms) || rest == text + 8)) {
            Date date = {parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, 0};
            date.days = day_number(date.year, date.month, date.day) + clock_seconds(rest) / 86400;
            if (!isnan(date.days)) {
                return date;
            }
        }
    }
    return (Date){.days = (double)NAN};
}

Date date_read(const char *text) {
    return read_in_order(text, ANY_ORDER);
}

static bool is_date(const char *text) {
    return !isnan(read_in_order(text, DAY_FIRST).days) ||
           !isnan(read_in_order(text, MONTH_FIRST).days);
}

bool field_is_date(Field field) {
    char text[DATE_TEXT];
    print_to(text, sizeof text, "%.*s", (int)MIN(field.size, DATE_TEXT), field.text);
    return is_date(text);
}

static bool starts_with_dates(const Table *table, uint32_t column) {
    for (uint32_t row = 0, seen = 0; row < table->row_count && seen < FIRST_WORDS; row++) {
        const char *word = table_word(table, column, row);
        if (word && is_date(word)) {
            return true;
        }
        seen += word != NULL;
    }
    return false;
}

/* The order that reads more of the cells. Where neither does, those that need one stay words. */
static Order order_of(const Table *table, uint32_t column) {
    int64_t lead = 0;
    bool differ = false;
    for (uint32_t row = 0; row < table->row_count; row++) {
        const char *word = table_word(table, column, row);
        const double day_first = read_in_order(word, DAY_FIRST).days;
        const double month_first = read_in_order(word, MONTH_FIRST).days;
        lead += !isnan(day_first) - !isnan(month_first);
        differ |= fabs(day_first - month_first) > 0;
    }
    return lead < 0 ? MONTH_FIRST : lead > 0 || !differ ? DAY_FIRST : ANY_ORDER;
}

/* strptime() takes 68 for 2068 but 69 for 1969, which would tear a series that runs through both.
 * Returns the first of the years up to 2068 that belong a century earlier, or else 2069. */
static int32_t first_misread_year(const Table *table, uint32_t column, Order order) {
    bool has[100] = {false};
    for (uint32_t row = 0; row < table->row_count; row++) {
        const char *word = table_word(table, column, row);
        const Date date = read_in_order(word, order);
        if (!isnan(date.days) && strstr(word, number_text(date.year).text)) {
            return 2069;
        }
        has[date.year % 100] |= !isnan(date.days);
    }
    int32_t first = 69;
    for (int32_t year = 68; year >= MAX(first - YEARS_APART, 0); year--) {
        first = has[year] ? year : first;
    }
    return first < YEARS_APART ? 2069 : 2000 + first;
}

void column_start_at(TableColumn *column, Date date) {
    print_to(column->first_date, sizeof column->first_date, "%04d-%02d-%02d", date.year, date.month,
             date.day);
}

void read_dates(Table *table, uint32_t index) {
    TableColumn *column = &table->columns[index];
    if (column->word_count < MAX(column->number_count, 1) || !starts_with_dates(table, index)) {
        return;
    }
    const Order order = order_of(table, index);
    const int32_t misread = first_misread_year(table, index, order);
    double origin = 0;
    for (uint32_t row = 0; row < table->row_count; row++) {
        Date date = read_in_order(table_word(table, index, row), order);
        if (date.year >= misread && date.year < 2069) {
            date.year -= 100;
            date.days -= 36525;
        }
        if (!isnan(column->values[row])) { /* a number among dates is a fault */
            column->words[row] = (uint32_t)table->words.size + 1;
            buffer_add(&table->words, number_text(column->values[row]).text);
            *buffer_extend(&table->words, 1) = '\0';
            column->values[row] = (double)NAN;
            column->word_count++;
            column->number_count--;
        } else if (!isnan(date.days)) {
            if (!*column->first_date) {
                column_start_at(column, date);
                origin = day_number(date.year, date.month, date.day);
            }
            column->values[row] = date.days - origin;
            column->words[row] = 0;
            column->word_count--;
            column->number_count++;
        }
    }
}

bool word_is_like_a_date(const char *word) {
    static const char digits[] = "0123456789";
    uint32_t numbers = 0;
    bool year = false;
    for (word += strcspn(word, digits); *word; word += strcspn(word, digits), numbers++) {
        year |= strspn(word, digits) == 4 && (*word == '1' || *word == '2');
        word += strspn(word, digits);
    }
    return numbers >= 3 || (year && numbers == 2);
}

const char *date_fault(const char *word) {
    const bool day_first = !isnan(read_in_order(word, DAY_FIRST).days);
    const bool month_first = !isnan(read_in_order(word, MONTH_FIRST).days);
    return day_first && month_first   ? "could have the day or the month first"
           : day_first || month_first ? "has day and month in another order than other rows"
                                      : "cannot be read as a date";
}
