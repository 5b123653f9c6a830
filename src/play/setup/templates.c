#include "play/setup/templates.h"

#include <string.h>
#include <strings.h>

#define LEAVE_SCENT "%s += dt"

/* The caps keep a newcomer from crowding out those that were there. */
const Template templates[TEMPLATES] = {
    {"plant", "Grows on land, and ripens again when eaten", LIKE_FOOD, .values = "sites=200"},
    {"grazer", "Eats plants, and keeps to a herd", LIKE_PREY,
     .values = "start=30 cap=60 burn=0.6 speed=40", .food = "grass", .food_values = ""},
    {"hunter", "Chases grazers on land", LIKE_PREDATOR,
     .values = "start=5 cap=8 burn=0.8 digest=20 birth_rate=0.02"},
    {"fish", "Lives in water, on algae; paint a lake first", LIKE_PREY,
     .values = "start=20 cap=60 burn=0.5 lives_on=water speed=30 flee_speed=60 personal_space=12 "
               "sprite=fish",
     .food = "algae", .food_values = "sites=80 grows_on=water", .needs_water = true},
    {"bird", "Hunts from the air, over land and water", LIKE_PREDATOR,
     .values = "start=3 cap=5 burn=0.7 digest=30 birth_rate=0.012 speed=55 chase_speed=80 "
               "lives_on=ground,sand,water,rock sprite=hawk"},
    {"scent", "A trail that animals leave, which spreads and fades", LIKE_LAYER,
     .values = "spread=0.5 fade=0.2"},
};

const Template *template_find(const Model *model, const char *name) {
    for (const Template *template = templates; template <templates + TEMPLATES; template ++) {
        if (strcasecmp(name, template->name) == 0 && model_kind_named(model, name) == NONE) {
            return template;
        }
    }
    return NULL;
}

/* The first of these kinds that lives where the species does; NULL if none does. */
static const char *within_reach(const Setup *setup, uint32_t species, Likeness like) {
    const Model *model = setup->model;
    const Habitat habitat = model_habitat(model, &setup->settings, species);
    for (uint32_t kind = 0; kind < model_kinds(model); kind++) {
        if (model_likeness(model, kind) == like &&
            (model_habitat(model, &setup->settings, kind) & habitat)) {
            return model_kind_name(model, kind);
        }
    }
    return NULL;
}

static bool give_diet(const Template *template, Setup *setup, const char *name, Error *error) {
    const char *meal = within_reach(setup, model_kind_named(setup->model, name),
                                    template->food ? LIKE_FOOD : LIKE_PREY);
    char food[KIND_NAME];
    char diet[2 * KIND_NAME];
    if (!meal && template->food) {
        print_to(food, sizeof food, "%s", template->food);
        for (uint32_t i = 2; model_find_kind(setup->model, food) != NONE; i++) {
            print_to(food, sizeof food, "%s%u", template->food, i);
        }
        if (!setup_declare(setup, food, likeness_names[LIKE_FOOD], error) ||
            !setup_give_values(setup, food, template->food_values, error)) {
            return false;
        }
        meal = food;
    }
    print_to(diet, sizeof diet, "eats=%s", meal ? meal : "none");
    return setup_give_values(setup, name, diet, error);
}

/* The first species leaves it. */
static bool leave_scent(Setup *setup, const char *name, Error *error) {
    char rule[VALUE_TEXT];
    print_to(rule, sizeof rule, "rule leave_%s = " LEAVE_SCENT, name, name);
    return setup->model->species_count == 0 ||
           setup_write_statement(setup, setup->model->species[0].name, rule, error);
}

bool template_declare(const Template *template, Setup *setup, const char *name, Error *error) {
    if (!setup_declare_plain(setup, name, template->like, error) ||
        !setup_give_values(setup, name, template->values, error)) {
        return false;
    }
    return template->like == LIKE_LAYER
               ? leave_scent(setup, name, error)
               : template->like == LIKE_FOOD || give_diet(template, setup, name, error);
}

void template_forget_scent(Setup *setup, const char *name) {
    char rule[VALUE_TEXT];
    print_to(rule, sizeof rule, LEAVE_SCENT, name);
    for (uint32_t i = setup->model->declaration.statement_count; i-- > 0;) {
        const Statement *statement = &setup->model->declaration.statements[i];
        if (statement->type == STATEMENT_RULE &&
            strcmp(settings_text(&setup->settings, setup->model->stated[i].setting), rule) == 0) {
            setup_erase_statement(setup, statement->section, statement->name, &(Error){0});
        }
    }
}
