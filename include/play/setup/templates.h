/* Ready kinds that survive as they are, for `declare NAME like TEMPLATE`. A kind of the world hides
 * a template of the same name. */
#ifndef PLAY_SETUP_TEMPLATES_H
#define PLAY_SETUP_TEMPLATES_H

#include "play/setup/edit.h"

typedef struct {
    const char *name, *help;
    Likeness like;
    bool needs_water;
    const char *values;             /* as for setup_give_values() */
    const char *food, *food_values; /* that it brings if none grows where it lives; may be NULL */
} Template;

enum { TEMPLATES = 6 };

extern const Template templates[TEMPLATES];

/* NULL if there is none, or if it is hidden. */
const Template *template_find(const Model *model, const char *name);

bool template_declare(const Template *template, Setup *setup, const char *name, Error *error);

/* Erases the rules that do nothing but leave this scent, as its template wrote them. */
void template_forget_scent(Setup *setup, const char *name);

#endif
