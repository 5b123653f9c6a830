#include "play/setup/catalogue.h"

#include "models/engines.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Model **models;
static uint32_t model_count;

static const Engine *engine_find(const char *name, Error *error) {
    Suggestion suggestion = {.word = name};
    char hint[NAME_TEXT] = "the models are";
    for (size_t i = 0; engines[i]; i++) {
        if (strcasecmp(name, engines[i]->name) == 0) {
            return engines[i];
        }
        suggestion_offer(&suggestion, engines[i]->name);
        append_to(hint, sizeof hint, "%s %s", i ? "," : "", engines[i]->name);
    }
    error_set_unknown(error, "model", &suggestion, hint);
    return NULL;
}

static const Model *model_for(const Engine *engine, const Declaration *declaration) {
    pthread_mutex_lock(&lock);
    uint32_t i = 0;
    while (i < model_count &&
           memcmp(&models[i]->declaration, declaration, sizeof *declaration) != 0) {
        i++;
    }
    if (i == model_count) {
        models = reallocate(models, ++model_count, sizeof(Model *));
        models[i] = model_create(engine, declaration);
    }
    const Model *model = models[i];
    pthread_mutex_unlock(&lock);
    return model;
}

static const Model *plain_model(const Engine *engine) {
    Declaration declaration = {0};
    print_to(declaration.engine, sizeof declaration.engine, "%s", engine->name);
    return model_for(engine, &declaration);
}

const Model *model_find(const char *engine, Error *error) {
    const Engine *found = engine_find(engine, error);
    return found ? plain_model(found) : NULL;
}

const Model *catalogue_add_kind(const Model *model, const DeclaredKind *kind) {
    Declaration declaration = model->declaration;
    declaration.kinds[declaration.count++] = *kind;
    return model_for(model->engine, &declaration);
}

const Model *catalogue_model(const Declaration *declaration, Error *error) {
    const Model *model = model_find(declaration->engine, error);
    for (const DeclaredKind *kind = declaration->kinds;
         model && kind < declaration->kinds + declaration->count; kind++) {
        model = catalogue_check_kind(model, kind, error) ? catalogue_add_kind(model, kind) : NULL;
    }
    return model;
}

bool model_extends(const Model *model, const Model *base) {
    const Declaration *first = &base->declaration;
    return model->engine == base->engine &&
           memcmp(model->declaration.kinds, first->kinds, first->count * sizeof *first->kinds) == 0;
}

bool model_alike(const Model *a, const Model *b) {
    bool alike = a->engine == b->engine && a->declaration.count == b->declaration.count;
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
    while (engines[i + 1] && !engines[i]->genetics) {
        i++;
    }
    return plain_model(engines[i]);
}

const Model *model_with_setting(const char *name) {
    for (size_t i = 0; engines[i]; i++) {
        const Model *model = plain_model(engines[i]);
        if (settings_find(&model->settings, name) != NONE) {
            return model;
        }
    }
    return NULL;
}
