#include "formats/builtin.h"

#include <strings.h>

const Input *builtin_find(const Input *list, const char *name) {
    for (; list->name; list++) {
        if (strcasecmp(list->name, name) == 0) {
            return list;
        }
    }
    return NULL;
}

void builtin_offer(const Input *list, Suggestion *suggestion) {
    for (; list->name; list++) {
        suggestion_offer(suggestion, list->name);
    }
}
