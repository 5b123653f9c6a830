#include "play/setup/catalogue.h"

#include "models/presets.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Model **models;
static uint32_t model_count;

static const Preset *preset_find(const char *name, Error *error) {
    Suggestion suggestion = {.word = name};
    char hint[NAME_TEXT] = "the models are";
    for (size_t i = 0; presets[i]; i++) {
        if (strcasecmp(name, presets[i]->name) == 0) {
            return presets[i];
        }
        suggestion_offer(&suggestion, presets[i]->name);
        append_to(hint, sizeof hint, "%s %s", i ? "," : "", presets[i]->name);
    }
    error_set_unknown(error, "model", &suggestion, hint);
    return NULL;
}

static bool is_same(const Statement *a, const Statement *b) {
    return a->section == b->section && a->name == b->name && a->type == b->type &&
           a->standard == b->standard && a->low == b->low && a->high == b->high;
}

static bool starts_with(const Declaration *whole, const Declaration *first) {
    bool starts = whole->preset == first->preset &&
                  whole->statement_count >= first->statement_count &&
                  memcmp(whole->kinds, first->kinds, first->count * sizeof *first->kinds) == 0;
    for (uint32_t i = 0; starts && i < first->statement_count; i++) {
        starts = is_same(&whole->statements[i], &first->statements[i]);
    }
    return starts;
}

static const Model *model_for(const Declaration *declaration) {
    pthread_mutex_lock(&lock);
    uint32_t i = 0;
    while (i < model_count &&
           !(models[i]->declaration.count == declaration->count &&
             models[i]->declaration.statement_count == declaration->statement_count &&
             starts_with(&models[i]->declaration, declaration))) {
        i++;
    }
    if (i == model_count) {
        models = reallocate(models, ++model_count, sizeof(Model *));
        models[i] = model_create(declaration);
    }
    const Model *model = models[i];
    pthread_mutex_unlock(&lock);
    return model;
}

static const Model *plain_model(const Preset *preset) {
    return model_for(&(Declaration){.preset = preset});
}

const Model *model_find(const char *name, Error *error) {
    const Preset *found = preset_find(name, error);
    return found ? plain_model(found) : NULL;
}

const Model *catalogue_add_kind(const Model *model, const DeclaredKind *kind) {
    Declaration declaration = model->declaration;
    declaration.kinds[declaration.count++] = *kind;
    return model_for(&declaration);
}

/* Without one of its preset's kinds, it is a plain web. */
const Model *catalogue_drop_kind(const Model *model, const char *name) {
    const Declaration *old = &model->declaration;
    Error never;
    const bool of_preset = model_kind_named(plain_model(old->preset), name) != NONE;
    Declaration rest = {.preset = of_preset ? preset_find("web", &never) : old->preset};
    for (uint32_t i = of_preset ? 0 : old->preset->kind_count; i < model_all_kinds(model); i++) {
        const DeclaredKind *kind = model_declared_kind(model, i);
        if (strcasecmp(kind->name, name) != 0) {
            rest.kinds[rest.count++] = *kind;
        }
    }
    for (const Statement *own = old->statements; own < old->statements + old->statement_count;
         own++) {
        if (strcasecmp(own->section, name) != 0) {
            rest.statements[rest.statement_count++] = *own;
        }
    }
    return model_for(&rest);
}

/* As with a drop, it may become a plain web. */
const Model *catalogue_rename_kind(const Model *model, const char *name, const DeclaredKind *kind,
                                   Error *error) {
    const Model *rest = catalogue_drop_kind(model, name);
    const uint32_t first = rest->declaration.preset->kind_count;
    Declaration all = model->declaration;
    if (!catalogue_check_kind(rest, kind, error)) {
        return NULL;
    }
    all.preset = rest->declaration.preset;
    all.count = model_all_kinds(model) - first;
    for (uint32_t i = 0; i < all.count; i++) {
        const DeclaredKind *old = model_declared_kind(model, first + i);
        all.kinds[i] = strcasecmp(old->name, name) == 0 ? *kind : *old;
    }
    all.statement_count = 0;
    const Model *bare = model_for(&all);
    for (; all.statement_count < model->declaration.statement_count; all.statement_count++) {
        Statement *own = &all.statements[all.statement_count];
        own->section = strcasecmp(own->section, name) == 0 ? text_keep(kind->name) : own->section;
        if (!catalogue_check_statement(bare, all.statements, all.statement_count, own, error)) {
            return NULL;
        }
    }
    return model_for(&all);
}

const Model *catalogue_restate(const Model *model, const Statement *statements, uint32_t count) {
    Declaration declaration = model->declaration;
    declaration.statement_count = count;
    memcpy(declaration.statements, statements, count * sizeof *statements);
    return model_for(&declaration);
}

bool model_extends(const Model *model, const Model *base) {
    return starts_with(&model->declaration, &base->declaration);
}

bool model_alike(const Model *a, const Model *b) {
    bool alike = a->declaration.preset == b->declaration.preset &&
                 a->declaration.count == b->declaration.count && a->column_count == b->column_count;
    for (uint32_t i = 0; alike && i < a->column_count; i++) {
        alike = strcmp(a->columns[i].name, b->columns[i].name) == 0;
    }
    for (uint32_t i = 0; alike && i < a->declaration.count; i++) {
        const DeclaredKind *kind = &a->declaration.kinds[i];
        const DeclaredKind *other = &b->declaration.kinds[i];
        alike = kind->like == other->like && strcmp(kind->name, other->name) == 0;
    }
    return alike;
}

void catalogue_clear(void) {
    while (model_count > 0) {
        model_destroy(models[--model_count]);
    }
}

const Model *model_with_genomes(void) {
    size_t i = 0;
    while (presets[i + 1] && !presets[i]->engine->genetics) {
        i++;
    }
    return plain_model(presets[i]);
}

const Model *model_with_setting(const char *name) {
    for (size_t i = 0; presets[i]; i++) {
        const Model *model = plain_model(presets[i]);
        if (settings_find(&model->settings, name) != NONE) {
            return model;
        }
    }
    return NULL;
}
