/* The settings, a section to a page, after a first page of the few that are fun to move. */
#ifndef UI_PANELS_SETTING_PAGES_H
#define UI_PANELS_SETTING_PAGES_H

#include "play/setup/setup.h"

enum { PAGE_ROWS_MAX = 64 };

typedef struct {
    uint32_t rows[PAGE_ROWS_MAX]; /* indices in the setup; those without effect come last */
    int32_t count;
} SettingPage;

typedef struct {
    char text[NAME_TEXT];
} PageName;

int32_t setting_page_count(const Setup *setup);
PageName setting_page_name(const Setup *setup, int32_t page);
SettingPage setting_page(const Setup *setup, int32_t page);

/* Why it has no effect; NULL if it has. */
const char *setting_idle(const Setup *setup, uint32_t index);

#endif
