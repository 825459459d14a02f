// Reads gamepads, through SDL. For the main thread.
#pragma once

enum { PN_MOST_GAMEPADS = 2 };

typedef struct {
    int x, y;         ///< the D-pad or the left stick, on the screen: each is -1, 0 or 1
    unsigned buttons; ///< a bit for each that is down, in the order of pn_button_words
} PnGamepad;

/// The state of those that are plugged in, in the order that they came; the rest are zeroed. The first call starts SDL.
/// @return how many there are
int pn_gamepads_read(PnGamepad pads[PN_MOST_GAMEPADS]);
