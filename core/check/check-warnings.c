// What is allowed, but probably not what the artist meant.
#include <glib/gi18n.h>

#include "core/check/check.h"
#include "core/document/references.h"
#include "core/document/resolve.h"

/// A search through the ways in which one action leads to another.
typedef struct {
    const PnDocument *document;
    GHashTable *indices; ///< an action's name -> its index + 1
    GHashTable *seen;    ///< names, and the patterns already followed
    GArray *found;       ///< indices, in the order reached
} Search;

static void reach(Search *search, const char *name)
{
    if (!name || !g_hash_table_add(search->seen, (char *)name))
        return;
    int index = GPOINTER_TO_INT(g_hash_table_lookup(search->indices, name)) - 1;
    if (index >= 0)
        g_array_append_val(search->found, index);
    else if (name[0] == '@' || g_str_equal(name, "*"))
        PN_EACH(PnAction, action, search->document->actions)
            if (name[0] == '*' || pn_list_find(&action->groups.any, name + 1) >= 0)
                reach(search, action->name);
}

static void reach_from(Search *search, const PnAction *action)
{
    reach(search, action->loop ? NULL : action->next);
    PN_EACH(PnBranch, branch, action->branches)
        reach(search, branch->to);
    PN_EACH(PnReaction, reaction, action->reactions)
        reach(search, reaction->action);
    PN_EACH(PnFrame, frame, action->frames) {
        PN_EACH(PnBranch, branch, frame->branches)
            reach(search, branch->to);
        PN_EACH(PnEvent, event, frame->events)
            reach(search, g_hash_table_contains(search->indices, event->spawn) ? event->spawn : NULL);
    }
}

/// A game may start any activity, and any collision may happen.
static void reach_all(Search *search)
{
    const PnDocument *document = search->document;
    reach(search, document->actions.at[0]->name);
    PN_EACH(PnReaction, reaction, document->reactions)
        reach(search, reaction->action);
    PN_EACH(PnActivity, activity, document->activities)
        PN_EACH(PnStep, step, activity->steps)
            reach(search, step->play);
    for (guint i = 0; i < search->found->len; i++)
        reach_from(search, document->actions.at[g_array_index(search->found, int, i)]);
}

static bool leaves(const PnAction *action, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches)
        if (branch->to != action->name)
            return true;
    return false;
}

static bool reacts(const PnAction *action)
{
    PN_EACH(PnReaction, reaction, action->reactions)
        if (reaction->action && reaction->action != action->name)
            return true;
    return false;
}

/// Only the frames that an action ends up in count: a window that has passed is no way out.
static bool is_dead_end(const PnAction *action)
{
    if ((!action->loop && action->next) || leaves(action, &action->branches) || reacts(action))
        return false;
    for (guint i = action->loop ? (guint)action->loop_from : action->frames.count - 1; i < action->frames.count; i++)
        if (leaves(action, &action->frames.at[i]->branches))
            return false;
    return true;
}

/// An ending on purpose, such as dying: it plays once and shuts out every collision.
static bool is_final(const PnAction *action)
{
    int any = pn_list_find(&action->reactions.any, "*");
    return !action->loop && (action->frames.at[action->frames.count - 1]->ignores_all ||
                             (any >= 0 && !action->reactions.at[any]->action));
}

/// Whether it is a jump or a fall that the character's own reaction to the ground ends.
static bool lands(const PnDocument *document, const PnAction *action)
{
    const PnReaction *ground = pn_list_get(&document->reactions.any, "ground");
    bool is_airborne = pn_action_launches(action);
    PN_EACH(PnReaction, reaction, document->reactions)
        is_airborne |= reaction->action == action->name &&
                       (g_strcmp0(reaction->kind, "ledge") == 0 || g_strcmp0(reaction->kind, "apex") == 0);
    return document->body && is_airborne && ground && ground->action;
}

static double rise(const PnAction *action, guint from)
{
    double total = 0;
    for (guint i = from; i < action->frames.count; i++)
        total += action->frames.at[i]->offset[2];
    return total;
}

/// How far above its start a jump leaves the character, once the actions that follow have run; 0 if it falls.
static double height_left(const PnDocument *document, const PnAction *action)
{
    double height = 0;
    for (guint hops = 0; action && hops < 16; hops++) {
        height += rise(action, 0);
        if (action->loop)
            return rise(action, action->loop_from) < 0 ? 0 : height;
        action = pn_document_action(document, action->next);
    }
    return height;
}

static void check_moves(const Search *search, guint index, GPtrArray *problems)
{
    const PnDocument *document = search->document;
    const PnAction *action = document->actions.at[index];
    PnTarget target = {.action = action->node.id};
    g_autofree char *place = g_strdup_printf("actions[%u]", index);
    if (!g_hash_table_contains(search->seen, action->name))
        pn_problems_add(problems, PN_WARNING, target, place,
                        _("nothing reaches “%s”: no branch, follow-up, collision or activity leads there from “%s”"),
                        action->name, document->actions.at[0]->name);
    if (document->actions.count > 1 && is_dead_end(action) && !is_final(action) && !lands(document, action) &&
        !pn_action_is_effect(document, action))
        pn_problems_add(problems, PN_WARNING, target, place,
                        _("“%s” is a dead end: no branch, follow-up or collision of its own leads out of it"),
                        action->name);
    if (action->loop && action->next)
        pn_problems_add(problems, PN_WARNING, target, place, _("“%s” loops, so it never goes on to “%s”"), action->name,
                        action->next);
    double height = rise(action, 0) > 0 && !document->body ? height_left(document, action) : 0;
    if (height > 0.5)
        pn_problems_add(problems, PN_WARNING, target, place,
                        _("“%s” does not come back to the ground: it leaves the character %.4g px up"), action->name,
                        height);
}

static bool has_pictures(const PnPose *pose)
{
    for (guint i = 0; pose && i < pose->cels.count; i++)
        if (pose->cels.at[i]->picture.source)
            return true;
    return false;
}

static bool has_stills(const PnDocument *document)
{
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts)
            if (part->stills.count > 0 && !layer->follows)
                return true;
    return false;
}

/// A part may well be absent from an action (a sword, when casting); the wardrobe's grid shows that. This finds poses
/// in which the whole character vanishes.
static void check_art(const PnDocument *document, guint index, GPtrArray *problems)
{
    const PnAction *action = document->actions.at[index];
    guint64 facings = 0;
    for (int facing = 0; facing < document->facing_count; facing++)
        facings |= (guint64)1 << pn_facing_art(document, action, facing).facing;
    PnTarget first = {.action = action->node.id};
    guint missing = 0;
    PN_EACH(PnFrame, frame, action->frames) {
        for (int facing = 0; facing < PN_MAX_FACINGS; facing++) {
            if (facings >> facing & 1 && !has_pictures(pn_frame_pose(frame, facing)) && missing++ == 0) {
                first.frame = frame_index;
                first.facing = facing;
            }
        }
    }
    g_autofree char *place = g_strdup_printf("actions[%u].frames[%u]", index, first.frame);
    if (missing > 0)
        pn_problems_add(problems, PN_WARNING, first, place,
                        ngettext("“%s” is missing art in %u pose, at frame %u, facing %d",
                                 "“%s” is missing art in %u poses, from frame %u, facing %d", missing),
                        action->name, missing, first.frame, first.facing);
}

static bool has_anchor(const PnResolvedPose *pose, const char *name)
{
    for (guint i = 0; i < pose->anchor_count; i++)
        if (pose->anchors[i].name == name)
            return true;
    return false;
}

static bool has_riding_box(const PnFrame *frame)
{
    PN_EACH(PnPose, pose, frame->poses)
        PN_EACH(PnBox, box, pose->boxes)
            if (box->follows)
                return true;
    return false;
}

static bool shows_layer(const PnResolver *resolver, const PnResolvedPose *pose, guint layer)
{
    for (guint i = pn_resolver_first_part(resolver, layer); i < pn_resolver_first_part(resolver, layer + 1); i++)
        if (pose->cels[i].picture)
            return true;
    return false;
}

/// Finds the layers, boxes and events that go by an anchor in a pose which lacks it; each is told once for an action.
/// @param anchors the names that some pose has. Any other is an error already.
static void check_anchors(const PnDocument *document, guint index, PnResolver *resolver, GPtrArray *anchors,
                          GPtrArray *problems)
{
    const PnAction *action = document->actions.at[index];
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    bool follows = false;
    PN_EACH(PnLayer, layer, document->layers)
        follows |= layer->follows != NULL;
    PN_EACH(PnFrame, frame, action->frames) {
        for (int facing = 0;
             facing < document->facing_count && (follows || frame->events.count > 0 || has_riding_box(frame));
             facing++) {
            const PnResolvedPose *pose = pn_resolver_pose(resolver, action, frame_index, facing);
            PnTarget target = {.action = action->node.id, .frame = frame_index, .facing = facing};
            char place[64];
            g_snprintf(place, sizeof place, "actions[%u].frames[%u]", index, frame_index);
            PN_EACH(PnEvent, event, frame->events)
                if (event->anchor && !has_anchor(pose, event->anchor) &&
                    g_ptr_array_find(anchors, event->anchor, NULL) && g_hash_table_add(told, (char *)event->name))
                    pn_problems_add(
                        problems, PN_WARNING, target, place,
                        _("in “%s”, the event “%s” is out of place: frame %u, facing %d lacks its anchor “%s”"),
                        action->name, event->name, frame_index, facing, event->anchor);
            for (const PnResolvedBox *seen = pose->boxes; seen < pose->boxes + pose->box_count; seen++)
                if (seen->box->follows && !has_anchor(pose, seen->box->follows) &&
                    g_ptr_array_find(anchors, seen->box->follows, NULL) &&
                    g_hash_table_add(told, (char *)seen->box->name))
                    pn_problems_add(
                        problems, PN_WARNING, target, place,
                        _("in “%s”, the box “%s” is out of place: frame %u, facing %d lacks its anchor “%s”"),
                        action->name, seen->box->name, frame_index, facing, seen->box->follows);
            PN_EACH(PnLayer, layer, document->layers) {
                target.layer = layer->node.id;
                if (layer->follows && !has_anchor(pose, layer->follows) && shows_layer(resolver, pose, layer_index) &&
                    g_ptr_array_find(anchors, layer->follows, NULL) && g_hash_table_add(told, (void *)layer))
                    pn_problems_add(
                        problems, PN_WARNING, target, place,
                        _("in “%s”, the layer “%s” is out of place: frame %u, facing %d lacks its anchor “%s”"),
                        action->name, layer->name, frame_index, facing, layer->follows);
            }
        }
    }
}

void pn_check_warnings(const PnDocument *document, GPtrArray *problems)
{
    if (document->actions.count == 0)
        return;
    g_autoptr(GHashTable) indices = pn_list_index(&document->actions.any);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(int));
    Search search = {document, indices, seen, found};
    reach_all(&search);
    bool needs_art = document->sources.count > 0 && !has_stills(document);
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    g_autoptr(GPtrArray) anchors = pn_document_anchor_names(document);
    PN_EACH(PnAction, action, document->actions) {
        if (action->frames.count > 0)
            check_moves(&search, action_index, problems);
        if (needs_art)
            check_art(document, action_index, problems);
        if (anchors->len > 0)
            check_anchors(document, action_index, resolver, anchors, problems);
    }
    pn_check_body(document, PN_WARNING, problems);
    pn_check_wardrobe_warnings(document, problems);
}
