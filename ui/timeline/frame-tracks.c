// The tracks that picture the frames themselves: a layer's cels, and the motion. Dragging either reorders the frames.
#include <glib/gi18n.h>

#include "core/edit/frames.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/paint.h"
#include "ui/common/settings.h"
#include "ui/common/thumbnail.h"
#include "ui/timeline/track.h"

enum { CEL_HEIGHT = 28, PICTURE_WIDTH = 36, PICTURE_HEIGHT = 24 };

static void press(PnTrack *track, double x, GdkModifierType modifiers)
{
    if (track->overview->shows_scope)
        gtk_widget_activate_action(GTK_WIDGET(track), "win.inspect", "s", track->layer ? "tool" : "frame");
    track->grip.mode = (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    // Pressing a selected frame may be the start of dragging them all, so the selection waits for the release.
    if (track->grip.mode || !pn_selection_has_frame(pn_workspace_selection(track->workspace), track->grip.frame))
        pn_track_select(track, x, modifiers);
}

static void drag(PnTrack *track, double x)
{
    pn_time_scale_set_drop(track->scale, (int)pn_time_scale_gap_at(track->scale, x));
}

static void release(PnTrack *track, double x)
{
    if (track->grip.moved) {
        PnSelection selection = *pn_workspace_selection(track->workspace);
        PnDocument *draft = pn_workspace_draft(track->workspace);
        pn_frames_move(draft, &selection, pn_time_scale_gap_at(track->scale, x));
        pn_workspace_commit(track->workspace, draft, _("Move Frames"), NULL, &selection);
    } else if (!track->grip.mode) {
        pn_track_select(track, x, 0);
    }
}

// Cels

/// NULL where the layer shows nothing.
static PnThumbnail *picture_of(PnTrack *track, const PnAction *action, guint frame)
{
    const PnCharacter *character = pn_workspace_character(track->workspace);
    int layer = pn_compiled_index(character->compiled, track->layer);
    const PnPart *part = layer < 0 ? NULL : pn_workspace_part(track->workspace, character->document->layers.at[layer]);
    PantinQuad cel;
    bool shows =
        part && pn_dressing_cel(track->workspace, pn_compiled_index(character->compiled, action->node.id), (int)frame,
                                layer, pn_compiled_index(character->compiled, part->node.id), &cel);
    PnThumbnail *picture = g_hash_table_lookup(track->pictures, GUINT_TO_POINTER(frame));
    if (!picture)
        g_hash_table_insert(track->pictures, GUINT_TO_POINTER(frame),
                            picture = pn_thumbnail_new_for(GTK_WIDGET(track)));
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(track));
    pn_thumbnail_set_size(picture, PICTURE_WIDTH * scale, PICTURE_HEIGHT * scale);
    pn_thumbnail_set_quads(picture, character, &cel, shows);
    return pn_thumbnail_area(picture).width > 0 ? picture : NULL;
}

/// A bare layer still shows the part that edits would reach, but faintly.
static bool is_worn(PnTrack *track)
{
    int layer = pn_list_find_id(&pn_workspace_document(track->workspace)->layers.any, track->layer);
    return layer >= 0 && pn_workspace_look(track->workspace)->part[layer] >= 0;
}

static void redraw_tracks(void *data)
{
    g_autoptr(PnTimeScale) scale = data;
    g_signal_emit_by_name(scale, "changed");
}

/// One zoom serves every thumbnail, so that a hat looks smaller than a body. A picture that lowers it has the others
/// drawn again.
static double shared_zoom(PnTrack *track, PnRect area)
{
    int *largest = track->overview->largest;
    if (area.width > largest[0] || area.height > largest[1])
        g_idle_add_once(redraw_tracks, g_object_ref(track->scale));
    largest[0] = MAX(largest[0], area.width);
    largest[1] = MAX(largest[1], area.height);
    double zoom = MIN((double)PICTURE_WIDTH / largest[0], (double)PICTURE_HEIGHT / largest[1]);
    return zoom > 1 ? floor(zoom) : zoom;
}

static void draw_cel(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell)
{
    const PnSelection *selection = pn_workspace_selection(track->workspace);
    PnScope scope = pn_workspace_scope(track->workspace);
    if (track->overview->shows_scope && selection->layer == track->layer && scope != PN_SCOPE_POSE &&
        pn_scope_includes(selection, scope, action, cell.frame))
        pn_fill_rectangle(cairo, PN_INK_WARNING, 0.2, cell.x, 0, cell.width - 1, cell.height);
    pn_track_draw_key(track, cairo, cell, PN_INK_PURPLE);
    PnThumbnail *picture = picture_of(track, action, cell.frame);
    if (picture) {
        PnRect area = pn_thumbnail_area(picture);
        double zoom = shared_zoom(track, area);
        double width = fmax(zoom * area.width, 1), height = fmax(zoom * area.height, 1);
        cairo_save(cairo);
        cairo_rectangle(cairo, cell.x, 0, cell.width - 1, cell.height);
        cairo_clip(cairo);
        pn_thumbnail_paint(picture, cairo, cell.x + (cell.width - width) / 2, (cell.height - height) / 2, width, height,
                           is_worn(track) ? 1 : 0.25);
        cairo_restore(cairo);
    } else {
        cairo_arc(cairo, cell.x + cell.width / 2, cell.height / 2, 2, 0, 2 * G_PI);
        pn_fill(cairo, PN_INK_TEXT, 0.2);
    }
    if (selection->layer == track->layer && selection->frame == cell.frame) {
        pn_set_ink(cairo, PN_INK_ACCENT, 1);
        pn_rounded_rectangle(cairo, cell.x + 1, 1, cell.width - 3, cell.height - 2, 3);
        cairo_set_line_width(cairo, 2);
        cairo_stroke(cairo);
    }
}

static char *cel_tooltip(PnTrack *track, const PnAction *action G_GNUC_UNUSED, guint frame)
{
    return pn_track_describe_key(track, frame);
}

const PnTrackKind pn_cel_track = {CEL_HEIGHT, draw_cel, press, drag, release, NULL, cel_tooltip};

// Motion

/// What the runtime moves the character by, in the facing on show.
static const double *offset_of(PnTrack *track, const PnAction *action, guint frame)
{
    static const double still[3];
    const PnCharacter *character = pn_workspace_character(track->workspace);
    const PantinPoseInfo *pose =
        pantin_character_pose(character->runtime, pn_compiled_index(character->compiled, action->node.id),
                              (int32_t)frame, pn_workspace_selection(track->workspace)->facing);
    return pose ? pose->offset : still;
}

static double length_of(const double *offset)
{
    return hypot(hypot(offset[0], offset[1]), offset[2]);
}

static void draw_motion(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell)
{
    const double *offset = offset_of(track, action, cell.frame);
    double length = length_of(offset), longest = length;
    if (length == 0)
        return;
    for (guint frame = 0; frame < action->frames.count; frame++)
        longest = fmax(longest, length_of(offset_of(track, action, frame)));
    double height = fmax(round((cell.height - 3) * length / longest), 1);
    pn_fill_rectangle(cairo, offset[2] != 0 ? PN_INK_PURPLE : PN_INK_TEAL, 0.4, cell.x + 2, cell.height - height,
                      cell.width - 5, height);
    g_autofree char *number = pn_format_number(round(length * 10) / 10);
    g_autofree char *text = g_strconcat(number, offset[2] > 0 ? " ↑" : offset[2] < 0 ? " ↓" : "", NULL);
    pn_set_ink(cairo, PN_INK_TEXT, 0.9);
    pn_track_text(track, cairo, text, cell.x + cell.width / 2, cell.height / 2, cell.width - 2, false);
}

static char *motion_tooltip(PnTrack *track, const PnAction *action, guint frame)
{
    const double *offset = offset_of(track, action, frame);
    g_autofree char *x = pn_format_number(offset[0]), *y = pn_format_number(offset[1]),
                    *z = pn_format_number(offset[2]);
    return g_strdup_printf(_("In this facing, frame %u moves the character by x %s, y %s, z %s"), frame, x, y, z);
}

const PnTrackKind pn_motion_track = {22, draw_motion, press, drag, release, NULL, motion_tooltip};
