// Plays the sounds of a driver's events.
#pragma once

#include "core/workspace/play/driver.h"

typedef struct PnSounds PnSounds;
PnSounds *pn_sounds_new(void);
void pn_sounds_free(PnSounds *sounds);

/// Plays those of the events since the last call. A file that cannot be played is reported once.
void pn_sounds_follow(PnSounds *sounds, const PnDriver *driver, bool audible);
/// Forgets the files, so that they are read afresh.
void pn_sounds_forget(PnSounds *sounds);
