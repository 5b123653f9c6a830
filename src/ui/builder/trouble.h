/* Why a species is dying out, from its counts. */
#ifndef UI_BUILDER_TROUBLE_H
#define UI_BUILDER_TROUBLE_H

#include "play/session/session.h"

/* "Dying out: 9 of 10 starved. ...", with the settings that bear on it; empty if all is well. */
RangeText trouble_of(const Session *session, uint32_t species);

#endif
