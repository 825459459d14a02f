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
    if (!info->anchor)
        return;
    append_key(trace, "at");
    for (int axis = 0; axis < 3; axis++)
        append_number(g_string_append_c(trace->text, axis ? ',' : '['), event->anchor[axis]);
    g_string_append_c(trace->text, ']');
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
    if (command->verb != PN_VERB_REQUEST || (result != PANTIN_REFUSED && result != PANTIN_WAITING))
        return;
    pn_trace_open(trace, command->tick);
    pn_trace_text(trace, "refused", command->name);
    PantinTicks opens_in = pantin_actor_opens_in(actor, character, command->name);
    if (opens_in != PANTIN_NONE) {
        append_key(trace, "opensIn");
        pn_append_ms(trace->text, opens_in);
    }
    pn_trace_close(trace);
    if (result == PANTIN_WAITING) {
        pn_trace_open(trace, command->tick);
        pn_trace_text(trace, "buffered", command->name);
        pn_trace_close(trace);
    }
}
