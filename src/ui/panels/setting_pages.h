/* The settings, a section to a page, after a first page of the few that are fun to move. */
#ifndef UI_PANELS_SETTING_PAGES_H
#define UI_PANELS_SETTING_PAGES_H

#include "play/setup/setup.h"

enum { PAGE_ROWS_MAX = 96 + STATEMENTS_MAX };

typedef struct {
    uint32_t rows[PAGE_ROWS_MAX]; /* indices in the setup; a world's own first, and those without
                                     effect last */
    int32_t count;
} SettingPage;

typedef struct {
    char text[NAME_TEXT];
} PageName;

int32_t setting_page_count(const Setup *setup);
PageName setting_page_name(const Setup *setup, int32_t page);
SettingPage setting_page(const Setup *setup, int32_t page);

/* NULL unless a settings file declares it. */
const Statement *setting_statement(const Setup *setup, uint32_t index);

/* Whether it is a rule or a formula, or a number that has been given one. */
bool setting_holds_formula(const Setup *setup, uint32_t index);

/* Why it has no effect; NULL if it has. */
const char *setting_idle(const Setup *setup, uint32_t index);

#endif
