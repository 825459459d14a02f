// Scripts: timed commands, one a line, as `pantin-cli simulate` reads them and the play-test records them.
// data/docs/scripts.md gives the form. Names are only read here; whoever runs the script looks them up.
#pragma once

#include <pantin/pantin.h>

#include "core/document/model.h"

typedef enum {
    PN_VERB_PLAY,    ///< name
    PN_VERB_REQUEST, ///< name
    PN_VERB_HOLD,    ///< name
    PN_VERB_RELEASE,
    PN_VERB_START,   ///< name
    PN_VERB_COLLIDE, ///< name
    PN_VERB_STEER,   ///< value
    PN_VERB_SET,     ///< setting and value; NAN is null, and a switch is 0 or 1
    PN_VERB_TWEEN,   ///< property, value, duration and curve
    PN_VERB_PRINT,
    PN_VERB_CONNECT, ///< the action's hit has landed
    PN_VERB_FLOOR,   ///< value: its height; NAN takes it away
    PN_VERB_WALL,    ///< value: its distance from the origin, toward `angle`; NAN takes it away
    PN_VERB_STICK,   ///< value is x, and y
    PN_VERB_REST,
    PN_VERB_PRESS,    ///< name
    PN_VERB_LIFT,     ///< name
    PN_VERB_FACE,     ///< value: the x to keep facing; NAN stops it
    PN_VERB_PLATFORM, ///< solid, which is one-way
    PN_VERB_SOLID,    ///< solid
    PN_VERB_VARIABLE, ///< name and value
    // Only a scene has these.
    PN_VERB_GOTO,   ///< value is x, and y
    PN_VERB_SIGNAL, ///< name
    PN_VERB_DAMAGE, ///< value
    PN_VERB_PICKUP, ///< name: an id
    PN_VERB_PUTDOWN,
    PN_VERB_THROW, ///< value: its speed
} PnVerb;

/// One command. Plain data: its names are interned.
typedef struct {
    PantinTicks tick;
    guint line;        ///< in the file, from 1
    const char *actor; ///< from "@id" before the verb, for a scene; else NULL
    PnVerb verb;
    const char *name;
    double value;
    double duration; ///< ms
    double angle, y;
    PantinSetting setting;
    PnTweenProperty property;
    PnCurve curve;
    PantinSolid solid;
} PnScriptCommand;

typedef struct {
    char *file;       ///< names the script in errors
    GArray *commands; ///< of PnScriptCommand, whose ticks never decrease
} PnScript;

PnScript *pn_script_new(const char *file);
PnScript *pn_script_copy(const PnScript *script);
void pn_script_free(PnScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnScript, pn_script_free)

/// An error reads "file:line: cause".
PnScript *pn_script_parse(GBytes *bytes, const char *file, GError **error);
PnScript *pn_script_load(const char *path, GError **error);
/// Text that parses back to the same commands.
char *pn_script_to_text(const PnScript *script);

static inline const PnScriptCommand *pn_script_command(const PnScript *script, guint index)
{
    return &g_array_index(script->commands, PnScriptCommand, index);
}
/// The tick of the last command; 0 for an empty script.
PantinTicks pn_script_end(const PnScript *script);
/// Sets an error that names the script and the command's line. Always false.
bool pn_script_fail(const PnScript *script, const PnScriptCommand *command, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/// Appends ticks as ms, with just the decimals that bring the same tick back.
void pn_append_ms(GString *text, PantinTicks ticks);

/// How scripts spell each verb, setting, tween property and curve. Each table ends in NULL.
extern const char *const pn_verb_words[], *const pn_setting_words[];
const char *const *pn_property_words(void);
const char *const *pn_curve_words(void);
