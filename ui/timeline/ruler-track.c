// The ruler: frame numbers and durations. Dragging scrubs; dragging a frame's right edge retimes it.
#include <glib/gi18n.h>

#include "core/edit/frames.h"
#include "ui/common/paint.h"
#include "ui/common/settings.h"
#include "ui/timeline/track.h"

enum { SCRUB, EXTEND, TOGGLE, RETIME };
enum { EDGE_REACH = 4 };

static void draw_loop_start(cairo_t *cairo, PnCell cell)
{
    pn_set_ink(cairo, PN_INK_SUCCESS, 1);
    cairo_move_to(cairo, cell.x, 0);
    cairo_rel_line_to(cairo, 9, 0);
    cairo_rel_line_to(cairo, -9, 9);
    cairo_fill(cairo);
}

static void draw(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell)
{
    bool current = cell.frame == pn_workspace_shown_frame(track->workspace);
    if (current) {
        pn_rounded_rectangle(cairo, cell.x, 2, cell.width - 1, cell.height - 4, 4);
        pn_fill(cairo, PN_INK_ACCENT, 1);
    }
    if (action->loop && action->loop_from > 0 && (guint)action->loop_from == cell.frame)
        draw_loop_start(cairo, cell);
    if (track->overview->doubtful[cell.frame]) {
        cairo_arc(cairo, cell.x + cell.width - 7, 9, 3.5, 0, 2 * G_PI);
        pn_fill(cairo, current ? PN_INK_ON_ACCENT : PN_INK_WARNING, 1);
    }
    pn_track_draw_key(track, cairo, (PnCell){cell.frame, cell.x, cell.width, cell.height + 1},
                      current ? PN_INK_ON_ACCENT : PN_INK_PURPLE);
    g_autofree char *number = g_strdup_printf("%u", cell.frame);
    g_autofree char *duration = pn_format_duration(action->frames.at[cell.frame]->duration);
    double middle = cell.x + cell.width / 2;
    pn_set_ink(cairo, current ? PN_INK_ON_ACCENT : PN_INK_TEXT, current ? 0.9 : 0.6);
    bool timed = pn_track_text(track, cairo, duration, middle, cell.height * 0.6, cell.width - 3, false);
    pn_set_ink(cairo, current ? PN_INK_ON_ACCENT : PN_INK_TEXT, 1);
    pn_track_text(track, cairo, number, middle, cell.height * (timed ? 0.27 : 0.45), cell.width + 8, true);
}

/// The frame whose right edge is at a point, or -1.
static int edge_at(PnTrack *track, double x)
{
    guint gap = pn_time_scale_gap_at(track->scale, x);
    return fabs(pn_time_scale_x(track->scale, gap) - x) <= EDGE_REACH ? (int)gap - 1 : -1;
}

static const char *cursor(PnTrack *track, double x)
{
    return edge_at(track, x) >= 0 ? "col-resize" : NULL;
}

static void press(PnTrack *track, double x, GdkModifierType modifiers)
{
    int edge = edge_at(track, x);
    if (edge < 0) {
        track->grip.mode = modifiers & GDK_SHIFT_MASK ? EXTEND : modifiers & GDK_CONTROL_MASK ? TOGGLE : SCRUB;
        pn_track_select(track, x, modifiers);
        // The other tools keep their own page while the artist goes from frame to frame.
        if (track->overview->shows_scope)
            gtk_widget_activate_action(GTK_WIDGET(track), "win.inspect", "s", "frame");
        return;
    }
    if (!pn_selection_has_frame(pn_workspace_selection(track->workspace), edge))
        pn_track_select(track, x - 2 * EDGE_REACH, 0);
    const PnAction *action = pn_workspace_action(track->workspace);
    track->grip.mode = RETIME;
    track->grip.frame = edge;
    track->grip.duration = action->frames.at[edge]->duration;
}

static void retime(PnTrack *track, double x)
{
    // Every selected frame up to the edge stretches, so each takes its share of the drag.
    const PnSelection *selection = pn_workspace_selection(track->workspace);
    guint stretched = 0;
    for (guint frame = 0; frame <= track->grip.frame; frame++)
        stretched += pn_selection_has_frame(selection, frame);
    double duration =
        track->grip.duration + (x - track->grip.x) / pn_time_scale_pixels_per_ms(track->scale) / MAX(stretched, 1);
    PnUnit unit = pn_display_unit(PN_DISPLAY_DURATION);
    double notch = unit.factor == 1 ? 5 : 1 / unit.factor;
    PnDocument *draft = pn_workspace_draft(track->workspace);
    pn_frames_set_duration(draft, selection, PN_SCOPE_SELECTION, fmax(round(duration / notch), 1) * notch);
    pn_workspace_commit(track->workspace, draft, _("Retime Frames"), track, NULL);
}

static void drag(PnTrack *track, double x)
{
    if (track->grip.mode == RETIME)
        retime(track, x);
    else if (track->grip.mode != TOGGLE)
        pn_track_select(track, x, track->grip.mode == EXTEND ? GDK_SHIFT_MASK : 0);
}

static char *tooltip(G_GNUC_UNUSED PnTrack *track, const PnAction *action, guint frame)
{
    g_autofree char *duration = pn_format_duration(action->frames.at[frame]->duration);
    return g_strdup_printf(
        _("Frame %u, %s\nDrag to scrub, or drag its right edge to retime it. Shift and Ctrl select more."), frame,
        duration);
}

const PnTrackKind pn_ruler_track = {36, draw, press, drag, NULL, cursor, tooltip};
