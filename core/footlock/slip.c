#include "core/footlock/gait.h"

#include <glib/gi18n.h>

/// Edges of hand-drawn feet are uncertain by about a pixel, and by more in a large picture.
static const double SLIP_ALLOWED = 1.5, SLIP_ALLOWED_OF_CYCLE = 0.02;

void pn_footlock_apply_step(PnAction *action, const PnGait *gait, guint index)
{
    const PnGaitStep *step = &gait->steps[index];
    if (step->evidence == PN_STEP_UNKNOWN)
        return;
    PnFrame *frame = PN_EDIT(action->frames, index);
    frame->offset[0] = CLAMP(step->wanted, -PN_MAX_DISTANCE, PN_MAX_DISTANCE);
    for (guint i = frame->facing_offsets.count; i-- > 0;)
        if (frame->facing_offsets.at[i]->facing == gait->facing && step->actual != step->wanted)
            pn_list_remove(&frame->facing_offsets.any, i);
}

void pn_footlock_apply(PnAction *action, const PnGait *gait)
{
    for (guint i = 0; i < gait->count; i++)
        pn_footlock_apply_step(action, gait, i);
}

/// Two frames that alternate are a flutter, and a loop that only sinks or climbs has no feet on the ground.
static bool could_be_a_walk(const PnAction *action)
{
    double rise = 0;
    PN_EACH(PnFrame, frame, action->frames)
        rise += frame->offset[2];
    return action->loop && action->frames.count >= 4 && fabs(rise) < 1;
}

void pn_footlock_check(const PnCharacter *character, GPtrArray *problems)
{
    PN_EACH(PnAction, action, character->document->actions) {
        if (!could_be_a_walk(action) || pn_action_is_effect(character->document, action))
            continue;
        g_autofree PnGait *gait = pn_gait_measure(character, action_index);
        double worst = pn_gait_worst_slip(gait), length = fabs(pn_gait_length(gait));
        if (gait->doubt || length == 0 || worst <= fmax(SLIP_ALLOWED, SLIP_ALLOWED_OF_CYCLE * length))
            continue;
        guint frame = 0;
        while (pn_gait_step_slip(&gait->steps[frame]) != worst)
            frame++;
        g_autofree char *place = g_strdup_printf("actions[%u].frames[%u].offset", action_index, frame);
        pn_problems_add(
            problems, PN_WARNING, (PnTarget){.action = action->node.id, .frame = frame, .facing = gait->facing}, place,
            gait->stretch == 1 ? _("The feet of “%s” slip by up to %.1f px. Foot lock can propose its offsets.")
                               : _("The feet of “%s” slip by up to %.1f px, and the speed settings stretch its steps. "
                                   "The pace “Quicker steps” (cadence) keeps their length."),
            action->name, worst);
    }
}
