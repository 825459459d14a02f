// Reads the keyboard as a game pad: the arrows and the keys where QWERTY has WASD are a stick, and the project's keys
// are buttons.
#pragma once

#include <gtk/gtk.h>

#include "core/document/model.h"
#include "core/gamepad/gamepad.h"

enum { PN_PAD_KEYS = 16 };

/// Start one zeroed.
typedef struct {
    struct {
        guint key;         ///< 0 where no key is down
        const char *input; ///< NULL for a key of the stick
        int direction;     ///< of a key of the stick
    } down[PN_PAD_KEYS];
    int x, y; ///< the stick, on the screen
} PnPad;

typedef enum {
    PN_PAD_UNUSED, ///< not one of the pad's keys
    PN_PAD_REPEAT, ///< a key that was down already
    PN_PAD_STICK,
    PN_PAD_BUTTON, ///< see `input`
} PnPadChange;

/// Takes the arguments of a PnKeyFunc.
/// @param document NULL for a pad with no buttons
PnPadChange pn_pad_on_event(PnPad *pad, const PnDocument *document, guint key, guint code, GdkModifierType modifiers,
                            bool pressed, const char **input);

/// @param button the one that went down or came up; -1 for the stick
typedef void (*PnGamepadFunc)(GtkWidget *owner, int number, const PnGamepad *pad, int button);
/// Reports how the real gamepads differ from `last`, and updates that. They are let go while the window is not active.
/// @return how many are plugged in
int pn_pad_poll(PnGamepad last[PN_MOST_GAMEPADS], GtkWidget *owner, PnGamepadFunc on_change);
/// The input that a gamepad's button sends, or NULL.
const char *pn_button_input(const PnDocument *document, int button);

/// A key's name as its cap shows it: "Space", "X", "Shift".
char *pn_key_caption(const char *key);
