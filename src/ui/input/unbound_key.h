/* What to tell someone who has pressed a key that means nothing. */
#ifndef UI_INPUT_UNBOUND_KEY_H
#define UI_INPUT_UNBOUND_KEY_H

#include "base/base.h"

/* Empty for a key that prints nothing. `otherwise` is the advice if no layout is to blame. */
void unbound_key_hint(uint32_t key, const char *otherwise, char *text, size_t size);

#endif
