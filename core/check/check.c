#include "core/check/check.h"

#include <glib/gi18n.h>

#include "core/document/document-file.h"
#include "core/document/resolve.h"

/// Where a check has got to.
typedef struct {
    const PnDocument *document;
    GPtrArray *problems;
    PnTarget target;
    const char *owner; ///< the action or activity
    char place[64];
} Check;

static Check descend(const Check *check, const char *key, guint index)
{
    Check inner = *check;
    g_snprintf(inner.place, sizeof inner.place, "%s%s%s[%u]", check->place, check->place[0] ? "." : "", key, index);
    return inner;
}

G_GNUC_PRINTF(3, 4) static void fail(const Check *check, const char *key, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *place = g_strconcat(check->place, key && check->place[0] ? "." : "", key, NULL);
    if (check->owner)
        pn_problems_add(check->problems, PN_ERROR, check->target, place, _("in “%s”, %s"), check->owner, cause);
    else
        pn_problems_add(check->problems, PN_ERROR, check->target, place, "%s", cause);
}

static void check_facing(const Check *check, const char *key, int facing)
{
    if (facing >= check->document->facing_count)
        fail(check, key, _("there is no facing %d; the last is %d"), facing, check->document->facing_count - 1);
}

static void check_frame_number(const Check *check, const char *key, const PnAction *action, int frame)
{
    if (action && frame > 0 && frame >= (int)action->frames.count)
        fail(check, key, _("“%s” has no frame %d; the last is %d"), action->name, frame, (int)action->frames.count - 1);
}

static void check_branches(const Check *check, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        if (branch->frame > 0) {
            Check inner = descend(check, "branches", branch_index);
            check_frame_number(&inner, "frame", pn_document_action(check->document, branch->to), branch->frame);
        }
    }
}

static void check_step(const Check *check, const PnStep *step)
{
    int kinds = (step->play != NULL) + !isnan(step->turn) + !isnan(step->face) + (step->event != NULL) +
                (step->tween != PN_TWEEN_NONE) + (step->activity != NULL);
    if (kinds != 1)
        fail(check, NULL, "%s", _("a step needs exactly one of play, turn, face, event, tween and activity"));
    else if (step->tween != PN_TWEEN_NONE && (isnan(step->to) || isnan(step->duration)))
        fail(check, isnan(step->to) ? "to" : "duration", "%s", _("a tween needs a target and a duration"));
    else if (step->times != 1 && !isnan(step->span))
        fail(check, "for", "%s", _("a step plays a number of times or for a time, not both"));
}

static void check_frame(const Check *check, const PnFrame *frame)
{
    check_branches(check, &frame->branches);
    PN_EACH(PnFacingOffset, offset, frame->facing_offsets)
        check_facing(check, "facingOffsets", offset->facing);
    if (frame->poses.count > 0)
        check_facing(check, "poses", frame->poses.at[frame->poses.count - 1]->facing);
    PN_EACH(PnStep, step, frame->tweens) {
        Check inner = descend(check, "tweens", step_index);
        if (step->tween == PN_TWEEN_NONE)
            fail(&inner, "tween", "%s", _("a tween needs a property to change"));
        else
            check_step(&inner, step);
    }
}

static void check_action(const Check *check, const PnAction *action)
{
    if (action->frames.count == 0)
        fail(check, "frames", "%s", _("there are no frames; an action needs at least one"));
    check_frame_number(check, "loopFrom", action, action->loop_from);
    check_branches(check, &action->branches);
    PN_EACH(PnFrame, frame, action->frames) {
        Check inner = descend(check, "frames", frame_index);
        inner.target.frame = frame_index;
        check_frame(&inner, frame);
    }
}

/// What an activity comes to, with those nested in it.
typedef struct {
    enum { UNSEEN, OPEN, DONE } state;
    bool plays, endless;
    int depth;
} Nesting;

static Nesting measure_nesting(const PnDocument *document, Nesting *all, int index)
{
    if (all[index].state != UNSEEN)
        return all[index].state == OPEN ? (Nesting){.endless = true} : all[index];
    Nesting result = {.state = DONE, .depth = 1};
    all[index].state = OPEN;
    PN_EACH(PnStep, step, document->activities.at[index]->steps) {
        int nested = pn_list_find(&document->activities.any, step->activity);
        Nesting inner = nested < 0 ? (Nesting){.plays = step->play != NULL} : measure_nesting(document, all, nested);
        result.plays |= inner.plays;
        result.endless |= inner.endless;
        result.depth = MAX(result.depth, inner.depth + 1);
    }
    return all[index] = result;
}

static void check_activities(const Check *check)
{
    g_autofree Nesting *all = g_new0(Nesting, check->document->activities.count + 1);
    PN_EACH(PnActivity, activity, check->document->activities) {
        Check inner = descend(check, "activities", activity_index);
        inner.target.activity = activity->node.id;
        inner.owner = activity->name;
        Nesting nesting = measure_nesting(check->document, all, (int)activity_index);
        if (nesting.endless)
            fail(&inner, "steps", "%s", _("an activity is nested inside itself"));
        else if (nesting.depth > PN_MAX_ACTIVITY_DEPTH)
            fail(&inner, "steps", _("activities are nested more than %d deep"), PN_MAX_ACTIVITY_DEPTH);
        else if (activity->loop && !nesting.plays)
            fail(&inner, "steps", "%s", _("there is no step that plays an action, which a loop needs"));
        PN_EACH(PnStep, step, activity->steps) {
            Check at_step = descend(&inner, "steps", step_index);
            check_step(&at_step, step);
        }
    }
}

static void check_settings(const Check *check)
{
    const PnDocument *document = check->document;
    if (document->actions.count == 0)
        fail(check, "actions", "%s", _("there are no actions; a character needs at least one"));
    if (document->min_speed > document->max_speed)
        fail(check, "minSpeed", _("the minimum speed, %g, is above the maximum, %g"), document->min_speed,
             document->max_speed);
    if (document->random && document->random->vary_speed[0] > document->random->vary_speed[1])
        fail(check, "random.varySpeed", "%s", _("the least speed of random characters is above the most"));
    for (int facing = 0; facing < PN_MAX_FACINGS; facing++) {
        if (!(document->mirrored >> facing & 1))
            continue;
        check_facing(check, "mirrored", facing);
        if (facing < document->facing_count && pn_facing_mirror_source(document, facing) < 0)
            fail(check, "mirrored", _("facing %d cannot be mirrored: that needs a facing at %g° which is not mirrored"),
                 facing, fmod(540 - pn_facing_angle(document, facing), 360));
    }
    PN_EACH(PnOrder, order, document->orders)
        check_facing(check, "drawOrders", order->facing);
}

/// Tells each ring once, at its first layer.
static void check_parents(const Check *check)
{
    const PnDocument *document = check->document;
    PnJoints joints;
    pn_joints_find(document, &joints);
    for (int first = 0; first < PN_MAX_LAYERS; first++) {
        if (!joints.in_ring[first])
            continue;
        g_autoptr(GString) ring = g_string_new(document->layers.at[first]->name);
        for (int layer = first; joints.in_ring[layer];) {
            joints.in_ring[layer] = false;
            g_string_append_printf(ring, " → %s", document->layers.at[layer]->parent);
            layer = pn_list_find(&document->layers.any, document->layers.at[layer]->parent);
        }
        Check inner = descend(check, "layers", first);
        inner.target.layer = document->layers.at[first]->node.id;
        fail(&inner, "parent", _("the parents of these layers go round in a ring: %s"), ring->str);
    }
}

void pn_check_errors(const PnDocument *document, GPtrArray *problems)
{
    Check check = {document, problems};
    g_autoptr(GError) too_large = NULL;
    if (!pn_check_size(document, &too_large))
        fail(&check, "actions", "%s", too_large->message);
    check_settings(&check);
    pn_check_names(document, problems);
    check_parents(&check);
    PN_EACH(PnAction, action, document->actions) {
        Check inner = descend(&check, "actions", action_index);
        inner.target.action = action->node.id;
        inner.owner = action->name;
        check_action(&inner, action);
    }
    check_activities(&check);
    pn_check_body(document, PN_ERROR, problems);
    pn_check_wardrobe(document, problems);
    pn_check_brain(document, problems);
}
