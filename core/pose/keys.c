#include "core/pose/keys.h"

#include <glib/gi18n.h>

#include "core/document/easing.h"
#include "core/edit/frames.h"
#include "core/edit/scope.h"

static guint overrides(const PnCel *cel)
{
    guint set = 0;
    for (PnStyle style = 0; cel && style < PN_STYLE_COUNT; style++)
        set |= (guint)!isnan(cel->style[style]) << style;
    return set;
}

/// A part that key poses are made of.
typedef struct {
    const PnLayer *layer;
    const PnPart *part;
    guint changed; ///< the values that some frame overrides, as bits
} Track;

/// The tracks of one facing of an action that is about to be edited.
typedef struct {
    const PnDocument *document;
    const PnAction *action;
    const PnEasing *easing;
    int facing;
    GArray *tracks;
} Tracks;

static const PnCel *cel_at(const Tracks *self, const Track *track, guint frame)
{
    return pn_pose_cel(pn_frame_pose(self->action->frames.at[frame], self->facing), track->layer->name,
                       track->part->name);
}

static void find_tracks(Tracks *self, PnId only)
{
    PnJoints joints;
    pn_joints_find(self->document, &joints);
    PN_EACH(PnLayer, layer, self->document->layers)
        PN_EACH(PnPart, part, layer->parts) {
            if (only && only != layer->node.id)
                break;
            Track track = {layer, part};
            bool wanted = part_index == 0 && (only || pn_joints_has(&joints, (int)layer_index));
            for (guint frame = 0; frame < self->action->frames.count; frame++) {
                const PnCel *cel = cel_at(self, &track, frame);
                track.changed |= overrides(cel);
                wanted |= cel && cel->ease != PN_CURVE_NONE;
            }
            if (wanted || track.changed)
                g_array_append_val(self->tracks, track);
        }
}

/// What a track shows in a frame.
/// @return the values that are in-betweens
static guint shown(const Tracks *self, const Track *track, guint frame, double style[PN_STYLE_COUNT])
{
    const PnCel *cel = cel_at(self, track, frame);
    const PnCel *still = cel && cel->picture.source ? NULL : pn_part_still(self->document, track->part, self->facing);
    for (PnStyle each = 0; each < PN_STYLE_COUNT; each++) {
        style[each] = cel ? cel->style[each] : NAN;
        if (isnan(style[each]))
            style[each] = still && !isnan(still->style[each]) ? still->style[each] : track->layer->style[each];
    }
    return pn_easing_apply(self->easing, (PnTrackName){track->layer->name, track->part->name, self->facing}, frame,
                           style, NULL);
}

static PnKeyKind kind_of(const Tracks *self, guint frame)
{
    PnKeyKind kind = PN_KEY_NONE;
    for (guint i = 0; i < self->tracks->len; i++) {
        const Track *track = &g_array_index(self->tracks, Track, i);
        const PnCel *cel = cel_at(self, track, frame);
        if (overrides(cel) || (cel && cel->ease != PN_CURVE_NONE))
            return PN_KEY_POSE;
        if (shown(self, track, frame, (double[PN_STYLE_COUNT]){0}))
            kind = PN_KEY_BETWEEN;
    }
    return kind;
}

static PnCel *edit_cel(const Tracks *self, const Track *track, PnFrame *frame)
{
    return pn_pose_edit_cel(pn_frame_edit_pose(frame, self->facing), track->layer->name, track->part->name);
}

/// @param fills_in keeps the curves and in-betweens that the frame has
static void make_key(const Tracks *self, PnAction *action, guint frame, PnCurve curve, bool fills_in)
{
    for (guint i = 0; i < self->tracks->len; i++) {
        const Track *track = &g_array_index(self->tracks, Track, i);
        double style[PN_STYLE_COUNT];
        guint eased = shown(self, track, frame, style);
        guint wanted = curve == PN_CURVE_NONE ? 0 : track->changed & ~(fills_in ? eased : 0);
        PnCel *cel = edit_cel(self, track, PN_EDIT(action->frames, frame));
        for (PnStyle each = 0; each < PN_STYLE_COUNT; each++)
            if (wanted >> each & 1)
                cel->style[each] = eased >> each & 1 ? pn_hundredths(style[each]) : style[each];
        if (!fills_in || (cel->ease == PN_CURVE_NONE && (overrides(cel) || !eased)))
            cel->ease = curve;
    }
    pn_frame_tidy(PN_EDIT(action->frames, frame), self->facing);
}

static void clear_key(const Tracks *self, PnAction *action, guint frame)
{
    for (guint i = 0; i < self->tracks->len; i++) {
        PnCel *cel = edit_cel(self, &g_array_index(self->tracks, Track, i), PN_EDIT(action->frames, frame));
        cel->ease = PN_CURVE_NONE;
        for (PnStyle each = 0; each < PN_STYLE_COUNT; each++)
            cel->style[each] = NAN;
    }
    pn_frame_tidy(PN_EDIT(action->frames, frame), self->facing);
}

/// @param curve NULL removes the keys
static void edit_keys(PnDocument *draft, const PnSelection *selection, PnId layer, const PnCurve *curve)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    const PnAction *old = pn_selection_action(selection, before);
    if (!old)
        return;
    g_autoptr(PnEasing) easing = pn_easing_new(old);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Track));
    Tracks tracks = {before, old, easing, pn_facing_art(before, old, selection->facing).facing, found};
    find_tracks(&tracks, layer);
    PnAction *action = pn_selection_edit_action(selection, draft);
    for (guint frame = 0; frame < old->frames.count; frame++) {
        if (!pn_selection_has_frame(selection, frame))
            continue;
        bool inside = frame > 0 && frame + 1 < old->frames.count && pn_selection_has_frame(selection, frame - 1) &&
                      pn_selection_has_frame(selection, frame + 1);
        if (!curve)
            clear_key(&tracks, action, frame);
        else if (!inside || kind_of(&tracks, frame) == PN_KEY_POSE)
            make_key(&tracks, action, frame, *curve, false);
    }
}

void pn_keys_ease(PnDocument *draft, const PnSelection *selection, PnId layer, PnCurve curve)
{
    edit_keys(draft, selection, layer, &curve);
}

void pn_keys_remove(PnDocument *draft, const PnSelection *selection, PnId layer)
{
    edit_keys(draft, selection, layer, NULL);
}

// Adding frames

/// The frame that follows one, or -1.
static int next_frame(const PnAction *action, guint frame)
{
    guint count = action->frames.count;
    return frame + 1 < count ? (int)frame + 1 : action->loop ? MIN(action->loop_from, (int)count - 1) : -1;
}

/// Makes keys of the frames that are divided, and of those that they lead to.
static void make_keys(const PnDocument *before, const PnAction *old, PnAction *action, const guint *pieces,
                      PnCurve curve)
{
    g_autoptr(PnEasing) easing = pn_easing_new(old);
    g_autofree bool *ends = g_new0(bool, old->frames.count);
    guint64 posed = 0;
    PN_EACH(PnFrame, frame, old->frames) {
        if (pieces[frame_index] > 1)
            ends[frame_index] = ends[next_frame(old, frame_index)] = true;
        PN_EACH(PnPose, pose, frame->poses)
            posed |= (guint64)(pose->cels.count > 0) << pose->facing;
    }
    for (int facing = 0; facing < before->facing_count; facing++) {
        if (!(posed >> facing & 1) && (posed || pn_facing_mirror_source(before, facing) >= 0))
            continue;
        g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Track));
        Tracks tracks = {before, old, easing, facing, found};
        find_tracks(&tracks, 0);
        for (guint frame = 0; frame < old->frames.count; frame++)
            if (ends[frame] && kind_of(&tracks, frame) != PN_KEY_BETWEEN)
                make_key(&tracks, action, frame, curve, true);
    }
}

static bool holds(const PnPose *pose, const char *layer)
{
    for (guint i = 0; pose && layer && i < pose->feet.count; i++)
        if (pose->feet.at[i]->layer == layer)
            return true;
    return false;
}

/// A later piece of a frame. It has what lasts through the frame, and nothing that happens on entering it.
static PnFrame *piece_of(const PnFrame *whole, const PnFrame *next)
{
    PnFrame *frame = pn_node_duplicate(whole);
    pn_list_clear(&frame->events.any);
    pn_list_clear(&frame->tweens.any);
    pn_list_clear(&frame->changes.any);
    frame->launch[0] = frame->launch[1] = frame->launch[2] = NAN;
    for (guint index = frame->poses.count; index-- > 0;) {
        PnPose *pose = PN_EDIT(frame->poses, index);
        for (guint i = 0; i < pose->cels.count; i++) {
            PnCel *cel = PN_EDIT(pose->cels, i);
            for (PnStyle style = 0; cel->ease != PN_CURVE_NONE && style < PN_STYLE_COUNT; style++)
                cel->style[style] = NAN;
            cel->ease = PN_CURVE_NONE;
        }
        for (guint i = pose->feet.count; i-- > 0;)
            if (!holds(pn_frame_pose(next, pose->facing), pose->feet.at[i]->layer))
                pn_list_remove(&pose->feet.any, i);
        pn_frame_tidy(frame, pose->facing);
    }
    return frame;
}

/// Gives a frame the part of another's offsets that lies between two shares of them.
static void share_offsets(PnFrame *frame, const PnFrame *whole, double from, double to)
{
    pn_list_clear(&frame->facing_offsets.any);
    for (int i = -1; i < (int)whole->facing_offsets.count; i++) {
        const double *offset = i < 0 ? whole->offset : whole->facing_offsets.at[i]->offset;
        double part[3];
        for (int axis = 0; axis < 3; axis++) {
            double gone = pn_hundredths(offset[axis] * from);
            part[axis] = round(((to < 1 ? pn_hundredths(offset[axis] * to) : offset[axis]) - gone) * 1e6) / 1e6 + 0.0;
        }
        if (i < 0)
            memcpy(frame->offset, part, sizeof part);
        else
            pn_frame_set_facing_offset(frame, whole->facing_offsets.at[i]->facing, part);
    }
}

/// The share of a frame's time at which one of its pieces starts. Pieces start on whole ms.
static double piece_start(const PnFrame *frame, guint piece, guint count)
{
    return piece == count ? 1 : floor(frame->duration * piece / count) / frame->duration;
}

/// With stepped motion a frame's offset covers the change of picture that enters it, so the pieces before it take their
/// share. A frame that two others lead to gives up only as much as both can take.
static double share_given(const PnAction *action, const guint *pieces, guint frame)
{
    double given = -1;
    guint last = action->frames.count - 1;
    for (int i = 0; i < 2; i++) {
        guint from = i ? last : frame - 1;
        if (from > last || next_frame(action, from) != (int)frame)
            continue;
        double share = piece_start(action->frames.at[from], pieces[from] - 1, pieces[from]);
        given = given < 0 ? share : MIN(given, share);
    }
    return MAX(given, 0);
}

static void divide(PnList *all, const PnAction *action, const guint *pieces, guint index, bool smooth)
{
    const PnFrame *whole = action->frames.at[index];
    guint count = pieces[index];
    for (guint piece = 0; piece < count; piece++) {
        int after = next_frame(action, index);
        PnFrame *frame = pn_list_append(all, piece ? piece_of(whole, action->frames.at[after]) : pn_node_copy(whole));
        double start = piece_start(whole, piece, count), end = piece_start(whole, piece + 1, count);
        frame->duration = (end < 1 ? round(end * whole->duration) : whole->duration) - round(start * whole->duration);
        if (smooth) {
            share_offsets(frame, whole, start, end);
        } else if (piece == 0) {
            share_offsets(frame, whole, share_given(action, pieces, index), 1);
        } else {
            double scale = share_given(action, pieces, after) / piece_start(whole, count - 1, count);
            share_offsets(frame, action->frames.at[after], scale * piece_start(whole, piece - 1, count), scale * start);
        }
    }
}

bool pn_keys_add_frames(PnDocument *draft, PnSelection *selection, double rate, PnCurve curve, GError **error)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    const PnAction *old = pn_selection_action(selection, before);
    g_autoptr(GPtrArray) chosen = pn_selection_frames(selection, before);
    if (!old || old->frames.count < 2)
        return pn_refuse(error, _("In-betweens need two key poses. Add a frame, and pose it."));
    g_autofree guint *pieces = g_new0(guint, old->frames.count);
    guint total = 0, shown_frame = 0;
    PN_EACH(PnFrame, frame, old->frames) {
        bool divided =
            (chosen->len <= 1 || pn_selection_has_frame(selection, frame_index)) && next_frame(old, frame_index) >= 0;
        double wanted = divided ? fmin(round(frame->duration * rate / 1000), floor(frame->duration)) : 1;
        pieces[frame_index] = (guint)fmin(fmax(wanted, 1), PN_MAX_FRAMES);
        shown_frame = frame_index == selection->frame ? total : shown_frame;
        total += pieces[frame_index];
    }
    if (total == old->frames.count)
        return pn_refuse(error, _("These frames are already that short. Choose a higher rate, or make them longer."));
    if (total > PN_MAX_FRAMES)
        return pn_refuse(error, _("That would give the action too many frames. Choose a lower rate."));
    PnAction *action = pn_selection_edit_action(selection, draft);
    make_keys(before, old, action, pieces, curve == PN_CURVE_NONE ? PN_CURVE_SLIDE : curve);
    PnList all = {0};
    PnMotion motion = action->motion == PN_MOTION_INHERITED ? draft->motion : action->motion;
    for (guint index = 0; index < action->frames.count; index++)
        divide(&all, action, pieces, index, motion == PN_MOTION_SMOOTH);
    pn_frames_replace(draft, selection, all);
    pn_selection_set_frame(selection, shown_frame);
    return true;
}

// For the timeline

static void raise_cell(PnKeyCell *cell, PnKeyCell other)
{
    PnCurve curve = cell->curve != PN_CURVE_NONE ? cell->curve : other.curve;
    *cell = (PnKeyCell){MAX(cell->kind, other.kind), curve};
}

PnKeyCell *pn_keys_find(const PnDocument *document, const PnAction *action, int facing)
{
    guint layers = MIN(document->layers.count, PN_MAX_LAYERS), width = document->layers.count + 1;
    PnKeyCell *cells = g_new0(PnKeyCell, (gsize)action->frames.count * width + 1);
    for (gsize i = 0; i < (gsize)action->frames.count * width; i++)
        cells[i] = (PnKeyCell){PN_KEY_NONE, PN_CURVE_NONE};
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    g_autoptr(PnEasing) easing = pn_easing_new(action);
    for (guint frame = 0; frame < action->frames.count; frame++) {
        const PnResolvedCel *cel = pn_resolver_pose(resolver, action, frame, facing)->cels;
        PnKeyCell *row = cells + (gsize)frame * width;
        for (guint layer = 0; layer < layers; layer++) {
            PN_EACH(PnPart, part, document->layers.at[layer]->parts) {
                PnTrackName name = {cel->layer->name, part->name, cel->art.facing};
                PnKeyCell cell = {cel->eased ? PN_KEY_BETWEEN : PN_KEY_NONE, PN_CURVE_NONE};
                pn_easing_apply(easing, name, frame, (double[PN_STYLE_COUNT]){0}, &cell.curve);
                if (cel->cel && cel->cel->ease != PN_CURVE_NONE)
                    cell = (PnKeyCell){PN_KEY_POSE, cel->cel->ease};
                else if (overrides(cel->cel))
                    cell.kind = pn_easing_has(easing, name) ? PN_KEY_POSE : PN_KEY_OVERRIDE;
                raise_cell(&row[layer], cell);
                cel++;
            }
            raise_cell(&row[width - 1], row[layer]);
        }
    }
    return cells;
}
