#include "core/edit/facings.h"

#include <glib/gi18n.h>

#include "core/document/facing-art.h"

const PnFacingPreset pn_facing_presets[] = {
    {N_("One facing"), 1, false},
    {N_("One drawing, two facings"), 2, true},
    {N_("Two facings"), 2, false},
    {N_("Three drawings, four facings"), 4, true},
    {N_("Four facings"), 4, false},
    {N_("Five drawings, eight facings"), 8, true},
    {N_("Eight facings"), 8, false},
    {N_("Nine drawings, sixteen facings"), 16, true},
    {N_("Sixteen facings"), 16, false},
    {N_("Thirty-two facings"), 32, false},
    {NULL},
};

PnFacings pn_document_facings(const PnDocument *document)
{
    return (PnFacings){document->facing_count, document->first_facing, document->mirrored};
}

/// A bare document with these facings, so that facing-art.h can answer for facings that no project has yet.
static PnDocument bare_document(PnFacings facings)
{
    return (PnDocument){.facing_count = facings.count, .first_facing = facings.first, .mirrored = facings.mirrored};
}

double pn_facings_angle(PnFacings facings, int facing)
{
    PnDocument document = bare_document(facings);
    return pn_facing_angle(&document, facing);
}

/// The facing that this one could mirror: another, at 180 degrees minus its angle. -1 if there is none.
static int twin_of(PnFacings facings, int facing)
{
    PnDocument document = bare_document(facings);
    int twin = pn_facing_opposite(&document, facing);
    return twin == facing ? -1 : twin;
}

/// The unsigned angle between a facing and a direction.
static double turn_to(PnFacings facings, int facing, double angle)
{
    return pn_angle_between(pn_facings_angle(facings, facing), angle);
}

int pn_facings_nearest(PnFacings facings, double angle)
{
    int nearest = 0;
    for (int facing = 1; facing < facings.count; facing++)
        if (turn_to(facings, facing, angle) < turn_to(facings, nearest, angle) - PN_SAME_ANGLE)
            nearest = facing;
    return nearest;
}

int pn_facings_at(PnFacings facings, double angle)
{
    int nearest = pn_facings_nearest(facings, angle);
    return turn_to(facings, nearest, angle) < PN_SAME_ANGLE ? nearest : -1;
}

guint64 pn_facings_looking_left(PnFacings facings)
{
    guint64 left = 0;
    for (int facing = 0; facing < facings.count; facing++)
        if (turn_to(facings, facing, 180) < 90 && twin_of(facings, facing) >= 0)
            left |= pn_facing_bit(facing);
    return left;
}

void pn_facings_toggle_mirror(PnFacings *facings, int facing)
{
    int twin = twin_of(*facings, facing);
    if (twin >= 0)
        facings->mirrored = (facings->mirrored ^ pn_facing_bit(facing)) & ~pn_facing_bit(twin);
}

PnFacings pn_facings_resize(PnFacings facings, int count, double first)
{
    PnFacings resized = {count, first, 0};
    if (facings.mirrored && facings.mirrored == pn_facings_looking_left(facings)) {
        resized.mirrored = pn_facings_looking_left(resized);
        return resized;
    }
    for (int facing = 0; facing < facings.count; facing++) {
        int same = pn_facings_at(resized, pn_facings_angle(facings, facing));
        if (same >= 0 && facings.mirrored & pn_facing_bit(facing))
            pn_facings_toggle_mirror(&resized, same);
    }
    return resized;
}

char *pn_facings_name(PnFacings facings, int facing)
{
    static const char *const compass[] = {N_("Right"), N_("Down right"), N_("Down"), N_("Down left"),
                                          N_("Left"),  N_("Up left"),    N_("Up"),   N_("Up right")};
    double angle = pn_facings_angle(facings, facing);
    int point = pn_facings_at((PnFacings){.count = G_N_ELEMENTS(compass)}, angle);
    return point >= 0 ? g_strdup(_(compass[point])) : g_strdup_printf("%.4g°", angle);
}

int pn_nearest_facing(const PnDocument *document, double angle)
{
    return pn_facings_nearest(pn_document_facings(document), angle);
}

// Changing the facings without losing track of the art

typedef struct {
    PnFacings before, after;
    PnFacingMatch match;
    PnFacingLoss loss;
} Change;

/// For each old facing, the new one that takes its things, or -1.
typedef struct {
    int to[PN_MAX_FACINGS];
    guint64 taken;
} Moves;

static void move_facing(Moves *moves, int from, int to)
{
    if (to < 0 || moves->to[from] >= 0 || moves->taken & pn_facing_bit(to))
        return;
    moves->to[from] = to;
    moves->taken |= pn_facing_bit(to);
}

/// Gives each drawn facing one of its nearest new facings, serving the closest matches first.
static void move_to_nearest(const Change *change, guint64 drawn, Moves *moves)
{
    while (drawn) {
        int from = -1;
        double least = INFINITY;
        for (int old = 0; old < change->before.count; old++) {
            if (!(drawn & pn_facing_bit(old)))
                continue;
            double angle = pn_facings_angle(change->before, old);
            double turn = turn_to(change->after, pn_facings_nearest(change->after, angle), angle);
            if (turn < least - PN_SAME_ANGLE) {
                least = turn;
                from = old;
            }
        }
        if (from < 0)
            return;
        // Halfway between two facings, all drawings turn the same way, so that none takes its neighbour's place,
        // unless that way lies a mirrored facing.
        double angle = pn_facings_angle(change->before, from);
        int ahead = pn_facings_at(change->after, angle + least);
        if (ahead >= 0 && !(change->after.mirrored & pn_facing_bit(ahead)))
            move_facing(moves, from, ahead);
        move_facing(moves, from, pn_facings_at(change->after, angle - least));
        move_facing(moves, from, ahead);
        drawn &= ~pn_facing_bit(from);
    }
}

/// @param drawn the old facings that may go to the nearest new one; the rest stay only at their very angle
static Moves plan_moves(const Change *change, guint64 drawn)
{
    Moves moves = {0};
    memset(moves.to, -1, sizeof moves.to);
    if (change->match == PN_KEEP_ANGLES)
        move_to_nearest(change, drawn & ~change->before.mirrored, &moves);
    guint64 has_art = 0;
    for (int old = 0; old < change->before.count; old++) {
        if (change->match == PN_KEEP_ANGLES)
            move_facing(&moves, old, pn_facings_at(change->after, pn_facings_angle(change->before, old)));
        else if (old < change->after.count)
            move_facing(&moves, old, old);
        if (moves.to[old] >= 0 && drawn & pn_facing_bit(old))
            has_art |= pn_facing_bit(moves.to[old]);
    }
    for (int old = 0; old < change->before.count; old++) {
        int to = moves.to[old];
        if (to < 0 || !(change->after.mirrored & pn_facing_bit(to)) || change->before.mirrored & pn_facing_bit(old))
            continue;
        int twin = twin_of(change->after, to);
        if (twin >= 0 && has_art & pn_facing_bit(twin))
            moves.to[old] = -1;
    }
    return moves;
}

static void count_lost(PnFacingLoss *loss, const PnNode *node)
{
    if (node->schema == &pn_pose_schema) {
        const PnPose *pose = (const PnPose *)node;
        PN_EACH(PnCel, cel, pose->cels)
            count_lost(loss, &cel->node);
        loss->adjustments += (pose->order.count > 0) + pose->anchors.count + pose->boxes.count + pose->feet.count;
    } else if (node->schema == &pn_cel_schema && ((const PnCel *)node)->picture.source) {
        loss->pictures++;
    } else {
        loss->adjustments++;
    }
}

/// Renumbers a list of nodes that each have a facing at that offset, and leaves it in rising order.
static void move_list(Change *change, const Moves *moves, PnList *list, size_t facing_offset)
{
    for (guint index = 0; index < list->count;) {
        int from = G_STRUCT_MEMBER(int, list->at[index], facing_offset);
        int to = moves->to[from];
        if (to < 0) {
            change->loss.facings |= pn_facing_bit(from);
            count_lost(&change->loss, list->at[index]);
            pn_list_remove(list, index);
            continue;
        }
        if (to != from)
            G_STRUCT_MEMBER(int, pn_node_edit(&list->at[index]), facing_offset) = to;
        guint place = index;
        while (place > 0 && G_STRUCT_MEMBER(int, list->at[place - 1], facing_offset) > to)
            place--;
        pn_list_move(list, index++, place);
    }
}

static guint64 move_stills(Change *change, PnLayer *layer)
{
    guint64 all_drawn = 0;
    for (guint index = 0; index < layer->parts.count; index++) {
        PnPart *part = PN_EDIT(layer->parts, index);
        guint64 drawn = 0;
        PN_EACH(PnCel, still, part->stills)
            drawn |= pn_facing_bit(still->facing);
        if (!drawn)
            continue;
        Moves moves = plan_moves(change, drawn);
        move_list(change, &moves, &part->stills.any, offsetof(PnCel, facing));
        all_drawn |= drawn;
    }
    return all_drawn;
}

/// An action of stills has no pictures of its own, and its key poses are its art.
static guint64 posed_facings(const PnAction *action)
{
    guint64 posed = 0;
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            posed |= pose->cels.count ? pn_facing_bit(pose->facing) : 0;
    return posed;
}

PnFacingLoss pn_document_set_facings(PnDocument *draft, PnFacings facings, PnFacingMatch match)
{
    Change change = {pn_document_facings(draft), facings, match};
    // An offset for one facing is in world axes, so it is right only at its own angle.
    Moves exact = plan_moves(&change, 0), moves = exact;
    guint64 all_drawn = 0, planned = 0;
    for (guint action_index = 0; action_index < draft->actions.count; action_index++) {
        // Each action has its own plan, so that one drawn in a single facing keeps its art whichever facings go.
        PnAction *action = PN_EDIT(draft->actions, action_index);
        guint64 drawn = pn_action_drawn_facings(action);
        drawn = drawn ? drawn : posed_facings(action);
        if (drawn != planned)
            moves = plan_moves(&change, drawn);
        planned = drawn;
        all_drawn |= drawn;
        for (guint index = 0; index < action->frames.count; index++) {
            PnFrame *frame = PN_EDIT(action->frames, index);
            move_list(&change, &moves, &frame->poses.any, offsetof(PnPose, facing));
            move_list(&change, &exact, &frame->facing_offsets.any, offsetof(PnFacingOffset, facing));
        }
    }
    for (guint index = 0; index < draft->layers.count; index++)
        all_drawn |= move_stills(&change, PN_EDIT(draft->layers, index));
    moves = plan_moves(&change, all_drawn);
    move_list(&change, &moves, &draft->orders.any, offsetof(PnOrder, facing));

    draft->facing_count = facings.count;
    draft->first_facing = facings.first;
    draft->mirrored = facings.mirrored;
    return change.loss;
}

char *pn_facing_loss_describe(PnFacingLoss loss, PnFacings before)
{
    if (!loss.pictures && !loss.adjustments)
        return g_strdup(_("Nothing will be dropped."));
    g_autoptr(GString) names = g_string_new(NULL);
    for (int facing = 0; facing < before.count; facing++) {
        if (!(loss.facings & pn_facing_bit(facing)))
            continue;
        g_autofree char *name = pn_facings_name(before, facing);
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
    }
    GString *text = g_string_new(NULL);
    if (loss.pictures) {
        g_string_append_printf(text,
                               ngettext("%u picture will be dropped.", "%u pictures will be dropped.", loss.pictures),
                               loss.pictures);
        g_string_append_c(text, ' ');
    }
    if (loss.adjustments) {
        g_string_append_printf(text,
                               ngettext("%u anchor, box, offset or other adjustment will be dropped.",
                                        "%u anchors, boxes, offsets and other adjustments will be dropped.",
                                        loss.adjustments),
                               loss.adjustments);
        g_string_append_c(text, ' ');
    }
    g_string_append_printf(text, _("Facings affected: %s."), names->str);
    return g_string_free(text, FALSE);
}
