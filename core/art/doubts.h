// Guesses that could well be wrong, each tied to the setting that settles it.
//
// Any step of an import may add one: a reader to its artwork's `doubts`, a later step to the import's. pn_import drops
// those about a setting that the artist has given. The command line prints the rest, and the dialog marks their
// controls.
#pragma once

#include <glib.h>

/// What the artist can say about an import. A new one needs its option in doubts.c.
typedef enum {
    PN_SETTING_REGION,
    PN_SETTING_CELL,    ///< a size, or islands
    PN_SETTING_SPACING, ///< and margin
    PN_SETTING_KEY,
    PN_SETTING_ROWS, ///< what rows or columns are: facings, actions, or frames of one action
    PN_SETTING_CLIPS,
    PN_SETTING_ORIGIN,
    PN_SETTING_FORMAT,
    PN_SETTING_JOIN,
    PN_SETTING_FACINGS, ///< in names
    PN_SETTING_FACES_LEFT,
    PN_SETTING_PERSPECTIVE,
    PN_SETTING_NAMES, ///< of frames or tags, which only the files can settle
} PnSetting;

/// Sets of settings are bits.
#define PN_SETTING_BIT(setting) (1u << (setting))
/// All that a cut holds, its origin aside.
#define PN_CUT_SETTINGS (PN_SETTING_BIT(PN_SETTING_CLIPS + 1) - 1)

typedef struct {
    PnSetting setting;
    const char *text; ///< interned: one translated sentence that says what was guessed, and names no option
} PnDoubt;

/// Adds a doubt, unless it is there already or the setting has as many as anyone would read.
/// @param doubts of PnDoubt
void pn_doubts_add(GArray *doubts, PnSetting setting, const char *format, ...) G_GNUC_PRINTF(3, 4);
/// The options of `pantin-cli import` that give a setting, such as "--cell".
const char *pn_setting_option(PnSetting setting);
