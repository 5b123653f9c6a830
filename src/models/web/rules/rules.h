/* The rules that a settings file adds to a web: what the rest of the engine calls. A world without
 * any has no Rules, and then only those up to rules_close() may be called. */
#ifndef MODELS_WEB_RULES_RULES_H
#define MODELS_WEB_RULES_RULES_H

#include "models/web/state.h"

extern const RuleHooks rule_hooks;

/* Compiles everything, and forgets it. `crowd` gets the most animals of a species that the rules'
 * searches allow. */
bool rules_check(const Model *model, const Settings *settings, double *crowd, Error *error);

/* Makes, renews or ends the web's Rules, as its settings require. */
void rules_configure(Web *web);
void rules_close(Web *web);

/* Their places in a step: first, after the sort, after grazing, and last. */
void rules_run(Web *web);
void rules_tune(Web *web);
void rules_graze(Web *web);
void rules_grow(Web *web);

/* Animals that arrive in a step, from the settings alone. */
double rules_migrants(Web *web, uint32_t species);

/* For a newcomer that is the last of its population: its variables, and then one of its keys. */
void rules_welcome(Web *web, uint32_t species);
double rules_key(Web *web, uint32_t species, SpeciesKey key);
void rules_landed(Web *web, uint32_t species, uint32_t row); /* its variables, after a move */

/* Before a species breeds. Then a partner for one of it, which is itself if it needs none, and NONE
 * if there is none; and the variables of a child that is the last of its population. */
void rules_court(Web *web);
uint32_t rules_mate(Web *web, uint32_t species, uint32_t parent);
void rules_inherit(Web *web, uint32_t species, uint32_t parent, uint32_t mate);

void rules_found(Web *web); /* when the founders have been added */
void rules_transfer(Web *web, Codec *codec);
void rules_carry(Web *to, const Web *from);
uint32_t rules_facts(const Web *web, uint32_t species, const Animal *animal, Fact *facts,
                     uint32_t room);

/* declare.c */
void rules_add_settings(Model *model, uint32_t kind); /* of a section; NONE for [world] */
void rules_add_columns(Model *model);

#endif
