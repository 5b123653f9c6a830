/* The models in use. Each declaration is made into a model once, which lasts as long as the
 * program, so a Setup can be copied freely and two models are the same if their addresses are. */
#ifndef PLAY_SETUP_CATALOGUE_H
#define PLAY_SETUP_CATALOGUE_H

#include "sim/model.h"

/* All of these are for any thread. This one is NULL, with a message, if there is no such preset. */
const Model *model_find(const char *name, Error *error);

/* Whether there is room for one more kind, and its names are names and clash with nothing. */
bool catalogue_check_kind(const Model *model, const DeclaredKind *kind, Error *error);
const Model *catalogue_add_kind(const Model *model, const DeclaredKind *kind); /* that has passed */
const Model *catalogue_drop_kind(const Model *model, const char *name);

/* With `kind` in the place of the one of that name. NULL, with a message, if it cannot be. */
const Model *catalogue_rename_kind(const Model *model, const char *name, const DeclaredKind *kind,
                                   Error *error);

/* Whether a statement can follow these others in a model of those kinds; and that model with other
 * statements, each of which has passed. */
bool catalogue_check_statement(const Model *model, const Statement *others, uint32_t count,
                               const Statement *statement, Error *error);
const Model *catalogue_restate(const Model *model, const Statement *statements, uint32_t count);

/* Whether it is `base`, or that with more kinds. */
bool model_extends(const Model *model, const Model *base);

/* Whether they differ in nothing but plurals, as that of a save and that of its file may. */
bool model_alike(const Model *a, const Model *b);

/* The model that a genome file is for. */
const Model *model_with_genomes(void);

/* A model that has this setting, or NULL. */
const Model *model_with_setting(const char *name);

/* For a process that reads settings without end. No model may be in use, on any thread. */
void catalogue_clear(void);

#endif
