// The timing of every move in a game's frames, measured by running it against a twin of the character.
#pragma once

#include "core/character/character.h"

typedef enum {
    PN_DATA_STARTUP,  ///< the frames before the first that has a hit box, or that spawns a projectile
    PN_DATA_ACTIVE,   ///< from that one to the last such
    PN_DATA_RECOVERY, ///< after those, until it can stand or walk
    PN_DATA_TOTAL,
    PN_DATA_INVULNERABLE,
    PN_DATA_DAMAGE, ///< of all its swings
    PN_DATA_CHIP,
    PN_DATA_ON_HIT, ///< how much sooner than its victim it is free, when each swing lands on its first frame
    PN_DATA_ON_BLOCK,
    PN_DATA_COLUMNS
} PnDataColumn;

typedef struct {
    guint action;
    const char *name;              ///< interned
    double value[PN_DATA_COLUMNS]; ///< NAN where it has none
} PnFrameData;

/// Of PnFrameData, for each action that strikes or does not loop, effects aside. The character may be an export.
/// @param rate the game's frames a second, from 1 to 1000
/// @param look NULL for the first outfit
GArray *pn_frame_data_measure(const PnCharacter *character, double rate, const PnLook *look);
/// With a row of headings, which are never translated.
char *pn_frame_data_to_csv(const GArray *rows);
