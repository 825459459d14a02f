// A lane of behaviour. Dragging from an empty frame paints it, and from a painted one erases.
#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/track.h"

static const char *name_of(PnLane lane)
{
    if (lane.kind == PN_LANE_TWEEN)
        return lane.property < 0 ? "?" : pn_tween_property_names()[lane.property];
    if (lane.kind != PN_LANE_EVENT && g_strcmp0(lane.name, "*") == 0)
        return lane.kind == PN_LANE_BRANCH ? _("any action") : _("everything");
    return lane.name;
}

char *pn_lane_title(PnLane lane)
{
    switch (lane.kind) {
    case PN_LANE_HIT:
        return g_strdup(_("hit boxes"));
    case PN_LANE_BRANCH:
        return g_strconcat(lane.input ? lane.input : "", lane.input ? " → " : "→ ", name_of(lane), NULL);
    case PN_LANE_IMMUNITY:
        return g_strdup_printf(_("ignores %s"), name_of(lane));
    default:
        return g_strconcat(lane.kind == PN_LANE_EVENT ? "◆ " : "~ ", name_of(lane), NULL);
    }
}

char *pn_lane_label(PnLane lane)
{
    switch (lane.kind) {
    case PN_LANE_HIT:
        return g_strdup(_("Frames with hit boxes"));
    case PN_LANE_EVENT:
        return g_strdup_printf(_("Event %s"), lane.name);
    case PN_LANE_BRANCH:
        return lane.input ? g_strdup_printf(_("Branch to %s on %s"), name_of(lane), lane.input)
                          : g_strdup_printf(_("Branch to %s"), name_of(lane));
    case PN_LANE_IMMUNITY:
        return g_strdup_printf(_("Immunity to %s"), name_of(lane));
    default:
        return g_strdup_printf(_("Tween of %s"), name_of(lane));
    }
}

PnInk pn_lane_ink(PnLane lane)
{
    static const PnInk inks[] = {PN_INK_ERROR, PN_INK_ORANGE, PN_INK_SUCCESS, PN_INK_WARNING, PN_INK_PURPLE};
    return inks[lane.kind];
}

static bool is_on(PnTrack *track, const PnAction *action, guint frame)
{
    return frame < action->frames.count && pn_lane_item(track->lane, action, frame);
}

static void draw_diamond(cairo_t *cairo, PnCell cell)
{
    cairo_move_to(cairo, cell.x + fmin(cell.width / 2, 12), cell.height / 2 - 7);
    cairo_rel_line_to(cairo, 7, 7);
    cairo_rel_line_to(cairo, -7, 7);
    cairo_rel_line_to(cairo, -7, -7);
    cairo_fill(cairo);
}

/// One frame's share of a bar, which is round only where the window ends.
static void draw_bar(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell)
{
    double left = is_on(track, action, cell.frame - 1) ? -8 : 2, right = is_on(track, action, cell.frame + 1) ? 8 : -3;
    cairo_save(cairo);
    cairo_rectangle(cairo, cell.x, 0, cell.width, cell.height);
    cairo_clip(cairo);
    pn_rounded_rectangle(cairo, cell.x + left, 4, cell.width - left + right, cell.height - 8, 4);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

/// What the first frame of a window says: a branch's entry frame and conditions.
static char *describe_branch(const PnBranch *branch)
{
    g_autofree char *entry = branch->keep_phase  ? g_strdup(_("in step"))
                             : branch->frame > 0 ? g_strdup_printf(_("at frame %d"), branch->frame)
                                                 : NULL;
    return g_strconcat(branch->after_hit ? _("on hit") : "", branch->after_hit && entry ? ", " : "", entry, NULL);
}

/// Each phase of an attack gives its count in its first frame.
static void label_phases(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell)
{
    PnPhases phases;
    const char *formats[PN_PHASES] = {_("startup %u"), _("active %u"), _("recovery %u")};
    guint start = 0;
    for (int phase = 0; phase < PN_PHASES && pn_action_phases(action, &phases); start += phases.frames[phase++]) {
        if (cell.frame != start || phases.frames[phase] == 0)
            continue;
        g_autofree char *text = g_strdup_printf(formats[phase], phases.frames[phase]);
        pn_set_ink(cairo, PN_INK_TEXT, phase == PN_PHASE_ACTIVE ? 1 : 0.6);
        if (!pn_track_text(track, cairo, text, cell.x + cell.width / 2, cell.height / 2, cell.width - 4, false)) {
            g_autofree char *count = g_strdup_printf("%u", phases.frames[phase]);
            pn_track_text(track, cairo, count, cell.x + cell.width / 2, cell.height / 2, cell.width, false);
        }
    }
}

static void draw(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell)
{
    const void *item = pn_lane_item(track->lane, action, cell.frame);
    bool instant = track->lane.kind == PN_LANE_EVENT || track->lane.kind == PN_LANE_TWEEN;
    pn_set_ink(cairo, pn_lane_ink(track->lane), instant ? 1 : 0.55);
    if (item && instant)
        draw_diamond(cairo, cell);
    else if (item)
        draw_bar(track, cairo, action, cell);

    if (track->lane.kind == PN_LANE_HIT) {
        label_phases(track, cairo, action, cell);
    } else if (item && track->lane.kind == PN_LANE_BRANCH &&
               !(cell.frame > 0 && pn_node_equal(item, pn_lane_item(track->lane, action, cell.frame - 1)))) {
        g_autofree char *text = describe_branch(item);
        pn_set_ink(cairo, PN_INK_TEXT, 1);
        pn_track_text(track, cairo, text, cell.x + cell.width / 2, cell.height / 2, cell.width - 4, false);
    }
}

static void drag(PnTrack *track, double x)
{
    guint frame = pn_time_scale_frame_at(track->scale, x), from = track->grip.frame;
    PnDocument *draft = pn_workspace_draft(track->workspace);
    PnAction *action = pn_selection_edit_action(pn_workspace_selection(track->workspace), draft);
    for (guint i = MIN(from, frame); i <= MAX(from, frame) && i < action->frames.count; i++)
        pn_lane_paint(track->lane, draft, action, i, track->grip.mode);
    track->grip.frame = frame;
    pn_workspace_commit(track->workspace, draft, track->grip.mode ? _("Paint Lane") : _("Erase from Lane"), track,
                        NULL);
}

static void press(PnTrack *track, double x, G_GNUC_UNUSED GdkModifierType modifiers)
{
    const PnAction *action = pn_workspace_action(track->workspace);
    // Past the last frame there is nothing to press, though a drag from there still paints.
    bool beyond = x >= pn_time_scale_x(track->scale, action->frames.count);
    track->grip.mode = beyond || !is_on(track, action, track->grip.frame);
    if (!beyond)
        drag(track, x);
}

static const char *cursor(PnTrack *track, double x)
{
    return x < pn_time_scale_x(track->scale, G_MAXUINT) ? "cell" : NULL;
}

static char *tooltip(PnTrack *track, const PnAction *action, guint frame)
{
    g_autofree char *label = pn_lane_label(track->lane);
    return g_strdup_printf("%s\n%s", label,
                           is_on(track, action, frame) ? _("Click or drag to erase") : _("Click or drag to paint"));
}

const PnTrackKind pn_lane_track = {22, draw, press, drag, NULL, cursor, tooltip};
