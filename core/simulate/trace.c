#include "core/simulate/trace.h"

#include "core/node/json-write.h"

void pn_trace_open(PnTrace *trace, PantinTicks tick)
{
    g_string_append(trace->text, "{\"t\":");
    pn_append_ms(trace->text, tick);
    if (trace->id)
        pn_trace_text(trace, "id", trace->id);
}

static void append_key(PnTrace *trace, const char *key)
{
    g_string_append(g_string_append(g_string_append(trace->text, ",\""), key), "\":");
}

void pn_trace_text(PnTrace *trace, const char *key, const char *text)
{
    append_key(trace, key);
    pn_json_text(&(PnJsonWriter){.text = trace->text}, text);
}

static void append_number(GString *text, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    size_t length = strlen(g_ascii_formatd(digits, sizeof digits, "%.6f", value));
    while (digits[length - 1] == '0')
        length--;
    digits[length - (digits[length - 1] == '.')] = '\0';
    g_string_append(text, !(fabs(value) < 1e20) ? "null" : g_str_equal(digits, "-0") ? "0" : digits);
}

void pn_trace_number(PnTrace *trace, const char *key, double value)
{
    append_key(trace, key);
    append_number(trace->text, value);
}

void pn_trace_close(PnTrace *trace)
{
    g_string_append(trace->text, "}\n");
    if (trace->stream) {
        fputs(trace->text->str, trace->stream);
        g_string_truncate(trace->text, 0);
    }
}

static void trace_vector(PnTrace *trace, const char *key, const double values[3])
{
    append_key(trace, key);
    for (int axis = 0; axis < 3; axis++)
        append_number(g_string_append_c(trace->text, axis ? ',' : '['), values[axis]);
    g_string_append_c(trace->text, ']');
}

static void trace_ms(PnTrace *trace, const char *key, PantinTicks ticks)
{
    append_key(trace, key);
    pn_append_ms(trace->text, ticks);
}

static void trace_body(PnTrace *trace, const PantinActor *actor, const PantinCharacter *character)
{
    if (pantin_character_body(character)) {
        double velocity[3];
        pantin_actor_velocity(actor, character, velocity);
        append_key(trace, "grounded");
        g_string_append(trace->text, pantin_actor_grounded(actor, character) ? "true" : "false");
        trace_vector(trace, "velocity", velocity);
    }
    if (pantin_character_variable(character, 0)) {
        append_key(trace, "variables");
        for (int i = 0; pantin_character_variable(character, i); i++) {
            g_string_append_c(trace->text, i ? ',' : '{');
            pn_json_text(&(PnJsonWriter){.text = trace->text}, pantin_character_variable(character, i)->name);
            append_number(g_string_append_c(trace->text, ':'), pantin_actor_variable(actor, character, i));
        }
        g_string_append_c(trace->text, '}');
    }
    if (pantin_actor_stop_left(actor, character) > 0)
        trace_ms(trace, "hitStop", pantin_actor_stop_left(actor, character));
    if (pantin_actor_stun_left(actor, character) > 0)
        trace_ms(trace, "stun", pantin_actor_stun_left(actor, character));
}

char *pn_condition_text(const PantinConditionInfo *condition)
{
    GString *text = g_string_new(condition->kind == PANTIN_CONDITION_DOWN ? "down " : "");
    g_string_append(text, condition->name);
    if (condition->kind == PANTIN_CONDITION_AT_LEAST || condition->kind == PANTIN_CONDITION_AT_MOST)
        append_number(g_string_append(text, condition->kind == PANTIN_CONDITION_AT_LEAST ? " atLeast " : " atMost "),
                      condition->value);
    return g_string_free(text, false);
}

void pn_trace_state(PnTrace *trace, const PantinActor *actor, const PantinCharacter *character)
{
    pn_trace_text(trace, "action", pantin_character_action(character, pantin_actor_action(actor, character))->name);
    pn_trace_number(trace, "frame", pantin_actor_frame(actor, character));
    pn_trace_number(trace, "facing", pantin_actor_facing(actor, character));
    double direction = pantin_actor_direction(actor, character), position[3];
    pn_trace_number(trace, "direction", direction < 359.9999995 ? direction : 0);
    pantin_actor_position(actor, character, position);
    for (int axis = 0; axis < 3; axis++)
        pn_trace_number(trace, (const char *[]){"x", "y", "z"}[axis], position[axis]);
    // The doll's `x` and `y` are renamed, as the position has those keys. Its values are floats, hence five decimals.
    static const char *const keys[] = {"alpha", "scale", "rotation", "red", "green", "blue", "shiftX", "shiftY"};
    for (int property = 0; property < (int)G_N_ELEMENTS(keys); property++) {
        double value = pantin_actor_property(actor, character, property);
        if (property <= PANTIN_PROPERTY_ROTATION || value != (property <= PANTIN_PROPERTY_BLUE))
            pn_trace_number(trace, keys[property], round(value * 1e5) / 1e5);
    }
    const PantinActivityInfo *activity = pantin_character_activity(character, pantin_actor_activity(actor, character));
    if (activity)
        pn_trace_text(trace, "activity", activity->name);
    trace_body(trace, actor, character);
}

static void trace_payload(PnTrace *trace, const PantinEvent *event)
{
    const PantinEventInfo *info = event->info;
    if (info->text)
        pn_trace_text(trace, "text", info->text);
    if (info->number != 0 && !isnan(info->number))
        pn_trace_number(trace, "number", info->number);
    if (info->spawn)
        pn_trace_text(trace, "spawn", info->spawn);
    if (info->anchor)
        trace_vector(trace, "at", event->anchor);
}

void pn_trace_event(PnTrace *trace, PantinTicks tick, const PantinEvent *event)
{
    static const char *const keys[] = {
        [PANTIN_EVENT_NAMED] = "event",
        [PANTIN_EVENT_ACTION_STARTED] = "started",
        [PANTIN_EVENT_ACTION_FINISHED] = "finished",
        [PANTIN_EVENT_ACTION_INTERRUPTED] = "interrupted",
        [PANTIN_EVENT_ACTIVITY_DONE] = "done",
        [PANTIN_EVENT_ACTIVITY_CANCELLED] = "cancelled",
        [PANTIN_EVENT_TWEEN_DONE] = "tweened",
        [PANTIN_EVENT_REQUEST_TAKEN] = "taken",
        [PANTIN_EVENT_REQUEST_EXPIRED] = "expired",
        [PANTIN_EVENT_CONTACT] = "contact",
    };
    if ((guint)event->kind >= G_N_ELEMENTS(keys))
        return;
    pn_trace_open(trace, tick);
    pn_trace_text(trace, keys[event->kind], event->name);
    if (event->info)
        trace_payload(trace, event);
    pn_trace_close(trace);
}

void pn_trace_command(PnTrace *trace, const PnScriptCommand *command, PantinResult result, const PantinActor *actor,
                      const PantinCharacter *character)
{
    if (command->verb == PN_VERB_PRINT) {
        pn_trace_open(trace, command->tick);
        pn_trace_state(trace, actor, character);
        pn_trace_close(trace);
    }
    if ((command->verb != PN_VERB_REQUEST && command->verb != PN_VERB_PRESS) ||
        (result != PANTIN_REFUSED && result != PANTIN_WAITING))
        return;
    pn_trace_open(trace, command->tick);
    pn_trace_text(trace, "refused", command->name);
    PantinTicks opens_in = pantin_actor_opens_in(actor, character, command->name);
    if (opens_in != PANTIN_NONE)
        trace_ms(trace, "opensIn", opens_in);
    const PantinConditionInfo *unmet = pantin_actor_unmet(actor, character, command->name);
    g_autofree char *condition = unmet ? pn_condition_text(unmet) : NULL;
    if (condition)
        pn_trace_text(trace, "condition", condition);
    pn_trace_close(trace);
    if (result == PANTIN_WAITING) {
        pn_trace_open(trace, command->tick);
        pn_trace_text(trace, "buffered", command->name);
        pn_trace_close(trace);
    }
}
