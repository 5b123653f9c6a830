#include "setting_pages.h"

enum { FEATURED_MAX = 12 };

static bool starts_section(const Setup *setup, uint32_t index) {
    return index == 0 ||
           !setting_same_section(setup_row(setup, index), setup_row(setup, index - 1));
}

/* The size of the setup, for a page past the last. */
static uint32_t first_row(const Setup *setup, int32_t page) {
    uint32_t index = 0;
    while (index < setup_size(setup) && (page -= starts_section(setup, index)) > 0) {
        index++;
    }
    return index;
}

int32_t setting_page_count(const Setup *setup) {
    int32_t count = 1;
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        count += starts_section(setup, i);
    }
    return count;
}

PageName setting_page_name(const Setup *setup, int32_t page) {
    const Setting *row = setup_row(setup, first_row(setup, page));
    PageName name = {"try"};
    if (page > 0) {
        print_to(name.text, sizeof name.text, "%.*s", (int)(setting_key(row) - 1 - row->name),
                 row->name);
    }
    return name;
}

const char *setting_idle(const Setup *setup, uint32_t index) {
    return index < setup->model->settings.count ? model_idle(setup->model, &setup->settings, index)
                                                : NULL;
}

/* Of many species, only the first that grazes and the first that hunts. */
static bool is_featured(const Setup *setup, uint32_t index) {
    const Model *model = setup->model;
    bool seen[OMNIVORE + 1] = {0};
    for (const Species *species = model->species; species < model->species + model->species_count;
         species++) {
        if (seen[species->diet] &&
            setting_same_section(setup_row(setup, index), setup_row(setup, species->start))) {
            return false;
        }
        seen[species->diet] = true;
    }
    return setup_row(setup, index)->featured && !setting_idle(setup, index);
}

const Statement *setting_statement(const Setup *setup, uint32_t index) {
    const Model *model = setup->model;
    const uint32_t statement = index < model->settings.count ? model->rows[index].statement : 0;
    return statement ? model->declaration.statements + statement - 1 : NULL;
}

bool setting_holds_formula(const Setup *setup, uint32_t index) {
    const Setting *row = setup_row(setup, index);
    const Value value = setup_value(setup, index);
    return row->statement ? setting_is_text(row)
                          : row->formula && *value.text && !value_equal(value, value_standard(row));
}

typedef enum { RANK_SLIDER, RANK_DECLARED, RANK_FORMULA, RANK_PLAIN, RANK_IDLE, RANKS } Rank;

static Rank rank_of(const Setup *setup, uint32_t index) {
    const Statement *statement = setting_statement(setup, index);
    if (statement) {
        return statement->type == STATEMENT_SLIDER ? RANK_SLIDER : RANK_DECLARED;
    }
    if (setting_idle(setup, index)) {
        return RANK_IDLE;
    }
    return setting_holds_formula(setup, index) ? RANK_FORMULA : RANK_PLAIN;
}

static SettingPage first_page(const Setup *setup) {
    SettingPage list = {0};
    for (uint32_t i = 0; i < setup_size(setup); i++) {
        list.rows[list.count] = i;
        list.count += rank_of(setup, i) == RANK_SLIDER;
    }
    for (uint32_t i = 0; i < setup_size(setup) && list.count < FEATURED_MAX - 1; i++) {
        list.rows[list.count] = i;
        list.count += rank_of(setup, i) == RANK_PLAIN && is_featured(setup, i);
    }
    list.rows[list.count++] = WORLD_EDGES;
    return list;
}

SettingPage setting_page(const Setup *setup, int32_t page) {
    if (page == 0) {
        return first_page(setup);
    }
    SettingPage list = {0};
    for (Rank rank = 0; rank < RANKS; rank++) {
        for (uint32_t i = first_row(setup, page), end = first_row(setup, page + 1); i < end; i++) {
            list.rows[list.count] = i;
            list.count += rank_of(setup, i) == rank;
        }
    }
    return list;
}
