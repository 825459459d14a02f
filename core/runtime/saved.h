// What the writer and the reader of a saved actor share. data/docs/pchar-format.md gives the layout.
#pragma once

#define PNR_SAVED_MAGIC "\x89PSAVE\r\n"
enum { PNR_SAVED_VERSION = 1, PNR_SAVED_HEADER_SIZE = 16 };

/// These are the file's own, so that the actor's flags are free to change.
enum {
    PNR_SAVED_HIT = 1 << 0,
    PNR_SAVED_HOLD_SPENT = 1 << 1,
    PNR_SAVED_CALLBACK_SPENT = 1 << 2,
    PNR_SAVED_FINISHED = 1 << 3,
    PNR_SAVED_STEP_TIMED = 1 << 4,
    PNR_SAVED_HOLDING = 1 << 5,
    PNR_SAVED_PLAIN_OUTFIT = 1 << 6, ///< wearing each layer's first part, in a character with no outfits
    PNR_SAVED_STICK_SHIFT = 7,       ///< two bits: centred, pushed or stopping
    PNR_SAVED_PALETTES = 1 << 15,    ///< the name of a palette follows each layer's tint
};
