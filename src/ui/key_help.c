#include "key_help.h"

const KeyHelp key_help[] = {
#define KEY(label, help, function, gestures, hint, usual, chart, brush, ...)                       \
    {label, help, hint, .ranks = {usual, chart, brush}, __VA_ARGS__},
#include "keys.def"
#undef KEY
};

const uint32_t key_help_count = COUNT(key_help);

void key_hints(HintSet set, const Model *model, char *hints, size_t size) {
    *hints = '\0';
    for (uint32_t rank = 1; rank <= key_help_count; rank++) {
        for (const KeyHelp *key = key_help; key < key_help + key_help_count; key++) {
            if (key->ranks[set] == rank && (!key->needs_genetics || model->genetics)) {
                append_to(hints, size, key->hint, MIN(model->brush_count, 9));
                append_to(hints, size, "|");
            }
        }
    }
}
