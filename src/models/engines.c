#include "models/engines.h"

#include "models/flock/flock.h"
#include "models/lajfi/lajfi.h"

const Engine *const engines[] = {&flock_engine, &lajfi_engine, &web_engine, NULL};
