// The play-test's inputs, as a script and as a list to read.
#include "core/workspace/play/playtest.h"

#include "core/edit/level.h"

enum { HISTORY_LINES = 10, MOST_FRAMES = 99 };

char *pn_playtest_history(const PnPlaytest *self, int side, double frame_rate)
{
    // The selector keeps the slanting arrows from being drawn as emoji.
    static const char *const arrows[3][3] = {{"↖\uFE0E", "↑", "↗\uFE0E"}, {"←", "·", "→"}, {"↙\uFE0E", "↓", "↘\uFE0E"}};
    GString *text = g_string_new(NULL);
    PantinTicks later = -1;
    for (guint i = self->sides[side].next, lines = 0; i-- > 0 && lines < HISTORY_LINES;) {
        const PnScriptCommand *command = pn_script_command(self->sides[side].inputs, i);
        if (command->verb != PN_VERB_STICK && command->verb != PN_VERB_PRESS && command->verb != PN_VERB_REQUEST)
            continue;
        double frames = round((double)(later - command->tick) * frame_rate / PANTIN_TICKS_PER_SECOND);
        if (lines++ > 0)
            g_string_append_printf(text, "\n%d", (int)MIN(frames, MOST_FRAMES));
        int x = (command->value > 0) - (command->value < 0), y = (command->y > 0) - (command->y < 0);
        g_string_append_printf(text, "\t%s", command->verb == PN_VERB_STICK ? arrows[y + 1][x + 1] : command->name);
        later = command->tick;
    }
    return g_string_free(text, false);
}

void pn_playtest_record(PnPlaytest *self)
{
    self->is_looping = self->paused = false;
    self->is_recording = true;
    pn_playtest_restart(self);
}

void pn_playtest_finish_recording(PnPlaytest *self)
{
    if (!self->is_recording)
        return;
    pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_PRINT});
    const PnScript *take = self->sides[0].inputs;
    PnScript *script = pn_script_new("");
    PnScriptCommand print = {.tick = PANTIN_TICKS_PER_SECOND, .verb = PN_VERB_PRINT};
    for (guint i = 0; i < take->commands->len; i++) {
        for (; print.tick < pn_script_command(take, i)->tick; print.tick += PANTIN_TICKS_PER_SECOND)
            g_array_append_val(script->commands, print);
        g_array_append_vals(script->commands, pn_script_command(take, i), 1);
    }
    pn_playtest_set_recording(self, script);
    self->is_script = false;
}

void pn_playtest_set_recording(PnPlaytest *self, PnScript *script)
{
    pn_playtest_set_looping(self, false);
    self->is_recording = false;
    self->is_script = true;
    pn_script_free(self->recording);
    self->recording = script;
}

void pn_playtest_set_looping(PnPlaytest *self, bool looping)
{
    if (looping)
        pn_playtest_finish_recording(self);
    else if (!self->is_looping)
        return;
    self->is_looping = looping && self->recording;
    self->paused = false;
    pn_playtest_restart(self);
}

PnScript *pn_playtest_script(const PnPlaytest *self)
{
    PnScript *script = self->recording ? pn_script_copy(self->recording) : NULL;
    if (!script || self->is_script)
        return script;
    PN_EACH(PnSolid, solid, pn_workspace_document(self->driver->workspace)->level) {
        PnScriptCommand command = {.verb = solid->one_way ? PN_VERB_PLATFORM : PN_VERB_SOLID,
                                   .solid = pn_solid_place(solid)};
        g_array_insert_val(script->commands, solid_index, command);
    }
    return script;
}

void pn_compare_replays(const PnCharacter *character, const PnScript *script, const PnUpdateRate *rates,
                        PnReplay *replays, guint count)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    pn_simulate(character, script, (PnUpdateRate){0}, &(PnTrace){.text = whole});
    for (guint i = 0; i < count; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        replays[i] = (PnReplay){.updates = pn_simulate(character, script, rates[i], &(PnTrace){.text = text})};
        replays[i].same = g_string_equal(text, whole);
        for (gsize at = 0; at < text->len; at++)
            replays[i].lines += text->str[at] == '\n';
    }
}
