#include "models/presets.h"

#include "models/lajfi/lajfi.h"
#include "models/web/web.h"

const Preset *const presets[] = {&flock_preset, &lajfi_preset, &web_preset, NULL};
