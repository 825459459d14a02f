// The Character page of the Stage: the play-test and its recording.
#include "ui/commands/commands.h"
#include "ui/playtest/panels.h"

static PnPlaytest *playtest_of(const PnCall *call)
{
    return pn_playtest_page_playtest(call->widget);
}

PN_COMMAND(restart)
{
    pn_playtest_restart(playtest_of(call));
}

PN_COMMAND(step)
{
    pn_playtest_step(playtest_of(call));
}

PN_COMMAND(step_back)
{
    pn_playtest_scrub(playtest_of(call), playtest_of(call)->driver->run->now - PN_PLAYTEST_STEP);
}

/// The variant is a PnVerb.
PN_COMMAND(apply)
{
    const char *name = pn_name(pn_call_text(call));
    if (!name || *name)
        pn_playtest_apply(playtest_of(call), (PnScriptCommand){.verb = call->variant, .name = name});
}

PN_COMMAND(request)
{
    if (*pn_call_text(call))
        pn_playtest_request(playtest_of(call), pn_call_text(call));
}

PN_COMMAND(replay)
{
    pn_playtest_replay(playtest_of(call));
}

PN_COMMAND(add_solid)
{
    if (pn_workspace_document(call->workspace)->perspective == PN_SIDE_VIEW)
        pn_level_tool_add(pn_playtest_page_picture(call->widget), pn_call_text(call));
}

PN_COMMAND(delete_solids)
{
    pn_level_tool_delete(pn_playtest_page_picture(call->widget), call->variant);
}

PN_COMMAND(start)
{
    if (pn_list_find(&pn_workspace_document(call->workspace)->activities.any, pn_call_text(call)) >= 0)
        apply(call);
}

PN_COMMAND(save_recording)
{
    pn_recording_bar_use_file(call->widget, pn_call_text(call), true);
}

PN_COMMAND(open_recording)
{
    pn_recording_bar_use_file(call->widget, pn_call_text(call), false);
}

const PnCommand pn_playtest_commands[] = {
    {"stage-restart", .activate = restart, .widget = pn_playtest_page_get_type},
    {"stage-step", .activate = step, .widget = pn_playtest_page_get_type},
    {"stage-step-back", .activate = step_back, .widget = pn_playtest_page_get_type},
    {"stage-request", "s", .activate = request, .widget = pn_playtest_page_get_type},
    {"stage-replay", .activate = replay, .widget = pn_playtest_page_get_type},
    {"stage-add-solid", "s", .activate = add_solid, .widget = pn_playtest_page_get_type},
    {"stage-delete-solid", .activate = delete_solids, .widget = pn_playtest_page_get_type},
    {"stage-clear-level", .activate = delete_solids, .variant = true, .widget = pn_playtest_page_get_type},
    {"stage-collide", "s", .activate = apply, .variant = PN_VERB_COLLIDE, .widget = pn_playtest_page_get_type},
    {"stage-start", "s", .activate = start, .variant = PN_VERB_START, .widget = pn_playtest_page_get_type},
    {"stage-connect", .activate = apply, .variant = PN_VERB_CONNECT, .widget = pn_playtest_page_get_type},
    {"save-recording", .activate = save_recording, .widget = pn_recording_bar_get_type},
    {"save-recording-to", "s", .activate = save_recording, .widget = pn_recording_bar_get_type},
    {"open-recording", .activate = open_recording, .widget = pn_recording_bar_get_type},
    {"open-recording-from", "s", .activate = open_recording, .widget = pn_recording_bar_get_type},
    {0},
};
