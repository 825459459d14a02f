#include "core/simulate/script.h"

#include "core/node/json-write.h"

const char *const pn_verb_words[] = {"play", "request", "hold",   "release", "start",    "collide", "steer",
                                     "set",  "tween",   "print",  "connect", "floor",    "wall",    "stick",
                                     "rest", "press",   "lift",   "face",    "platform", "solid",   "variable",
                                     "goto", "signal",  "damage", "pickup",  "putdown",  "throw",   NULL};
const char *const pn_setting_words[] = {"varySpeed", "speed", "minSpeed", "maxSpeed", "movesOrtho", NULL};

const char *const *pn_property_words(void)
{
    return pn_schema_field(&pn_step_schema, "tween")->choices;
}

const char *const *pn_curve_words(void)
{
    return pn_schema_field(&pn_step_schema, "curve")->choices;
}

PnScript *pn_script_new(const char *file)
{
    PnScript *script = g_new(PnScript, 1);
    *script = (PnScript){g_strdup(file), g_array_new(false, false, sizeof(PnScriptCommand))};
    return script;
}

PnScript *pn_script_copy(const PnScript *script)
{
    PnScript *copy = pn_script_new(script->file);
    g_array_append_vals(copy->commands, script->commands->data, script->commands->len);
    return copy;
}

void pn_script_free(PnScript *script)
{
    if (!script)
        return;
    g_free(script->file);
    g_array_unref(script->commands);
    g_free(script);
}

PantinTicks pn_script_end(const PnScript *script)
{
    return script->commands->len ? pn_script_command(script, script->commands->len - 1)->tick : 0;
}

bool pn_script_fail(const PnScript *script, const PnScriptCommand *command, GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    return pn_fail(error, "%s:%u: %s", script->file, command->line, cause);
}

void pn_append_ms(GString *text, PantinTicks ticks)
{
    gint64 thousandths = (ticks * 1000 + PANTIN_TICKS_PER_MS / 2) / PANTIN_TICKS_PER_MS;
    g_string_append_printf(text, "%" G_GINT64_FORMAT, thousandths / 1000);
    if (thousandths % 1000 == 0)
        return;
    g_string_append_printf(text, ".%03d", (int)(thousandths % 1000));
    while (text->str[text->len - 1] == '0')
        g_string_truncate(text, text->len - 1);
}

static void append_name(GString *text, const char *name)
{
    bool plain = *name != '\0';
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        plain = plain && (g_unichar_isalnum(g_utf8_get_char(at)) || strchr("-_.", *at));
    if (plain)
        g_string_append(text, name);
    else
        pn_json_text(&(PnJsonWriter){.text = text}, name);
}

static void append_number(GString *text, double value)
{
    g_string_append_c(text, ' ');
    pn_json_number(&(PnJsonWriter){.text = text}, value);
}

static void append_arguments(GString *text, const PnScriptCommand *command)
{
    switch (command->verb) {
    case PN_VERB_PLAY:
    case PN_VERB_REQUEST:
    case PN_VERB_HOLD:
    case PN_VERB_PRESS:
    case PN_VERB_LIFT:
    case PN_VERB_VARIABLE:
    case PN_VERB_START:
    case PN_VERB_COLLIDE:
    case PN_VERB_SIGNAL:
    case PN_VERB_PICKUP:
        g_string_append_c(text, ' ');
        append_name(text, command->name);
        if (command->verb == PN_VERB_VARIABLE)
            append_number(text, command->value);
        break;
    case PN_VERB_PLATFORM:
    case PN_VERB_SOLID:
        append_number(text, command->solid.left);
        append_number(text, command->solid.right);
        if (command->verb == PN_VERB_SOLID)
            append_number(text, command->solid.bottom);
        append_number(text, command->solid.top);
        break;
    case PN_VERB_FACE:
    case PN_VERB_STEER:
    case PN_VERB_FLOOR:
    case PN_VERB_WALL:
    case PN_VERB_STICK:
    case PN_VERB_GOTO:
    case PN_VERB_DAMAGE:
    case PN_VERB_THROW:
        append_number(text, command->value);
        if (command->verb == PN_VERB_WALL && !isnan(command->value) && command->angle != 0)
            append_number(text, command->angle);
        if (command->verb == PN_VERB_GOTO || command->verb == PN_VERB_STICK)
            append_number(text, command->y);
        break;
    case PN_VERB_SET:
        g_string_append_printf(text, " %s", pn_setting_words[command->setting]);
        if (command->setting == PANTIN_MOVES_ORTHO)
            g_string_append(text, command->value != 0 ? " true" : " false");
        else
            append_number(text, command->value);
        break;
    case PN_VERB_TWEEN:
        g_string_append_printf(text, " %s", pn_property_words()[command->property]);
        append_number(text, command->value);
        append_number(text, command->duration);
        g_string_append_printf(text, " %s", pn_curve_words()[command->curve]);
        break;
    case PN_VERB_RELEASE:
    case PN_VERB_REST:
    case PN_VERB_PRINT:
    case PN_VERB_CONNECT:
    case PN_VERB_PUTDOWN:
        break;
    }
}

char *pn_script_to_text(const PnScript *script)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < script->commands->len; i++) {
        const PnScriptCommand *command = pn_script_command(script, i);
        pn_append_ms(text, command->tick);
        if (command->actor) {
            g_string_append(text, " @");
            append_name(text, command->actor);
        }
        g_string_append_printf(text, " %s", pn_verb_words[command->verb]);
        append_arguments(text, command);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}
