#include <glib/gi18n.h>

#include "core/document/inputs.h"
#include "core/edit/moves.h"

/// The activities that one runs, itself included, each once even where a broken project goes round in a circle.
static GPtrArray *activities_within(const PnDocument *document, const PnActivity *activity)
{
    GPtrArray *found = g_ptr_array_new();
    g_ptr_array_add(found, (void *)activity);
    for (guint i = 0; i < found->len; i++) {
        PN_EACH(PnStep, step, ((const PnActivity *)found->pdata[i])->steps) {
            const PnActivity *inner = pn_list_get(&document->activities.any, step->activity);
            if (inner && !g_ptr_array_find(found, inner, NULL))
                g_ptr_array_add(found, (void *)inner);
        }
    }
    return found;
}

static bool plays(const PnDocument *document, const PnActivity *activity)
{
    g_autoptr(GPtrArray) within = activities_within(document, activity);
    for (guint i = 0; i < within->len; i++) {
        PN_EACH(PnStep, step, ((const PnActivity *)within->pdata[i])->steps) {
            if (step->play)
                return true;
        }
    }
    return false;
}

/// How many activities deep it goes from this one, down through those it runs or up through those that run it.
/// Counting stops past the limit.
static int count_levels(const PnDocument *document, const char *name, bool upward)
{
    g_autoptr(GHashTable) level = g_hash_table_new(NULL, NULL);
    int levels = 0;
    for (g_hash_table_add(level, (char *)name); g_hash_table_size(level) && levels <= PN_MAX_ACTIVITY_DEPTH; levels++) {
        g_autoptr(GHashTable) before = level;
        level = g_hash_table_new(NULL, NULL);
        PN_EACH(PnActivity, outer, document->activities) {
            PN_EACH(PnStep, step, outer->steps) {
                if (step->activity && g_hash_table_contains(before, upward ? step->activity : outer->name))
                    g_hash_table_add(level, (char *)(upward ? outer->name : step->activity));
            }
        }
    }
    return levels;
}

bool pn_activity_can_nest(const PnDocument *document, const PnActivity *outer, const PnActivity *inner)
{
    g_autoptr(GPtrArray) within = activities_within(document, inner);
    return !inner->loop && !g_ptr_array_find(within, outer, NULL) &&
           count_levels(document, outer->name, true) + count_levels(document, inner->name, false) <=
               PN_MAX_ACTIVITY_DEPTH;
}

static const char *first_to_nest(const PnDocument *document, const PnActivity *outer)
{
    PN_EACH(PnActivity, inner, document->activities) {
        if (pn_activity_can_nest(document, outer, inner))
            return inner->name;
    }
    return NULL;
}

bool pn_activity_insert_step(PnDocument *draft, guint activity, guint index, PnStepKind kind, GError **error)
{
    const char *inner = kind == PN_STEP_ACTIVITY ? first_to_nest(draft, draft->activities.at[activity]) : NULL;
    if (kind == PN_STEP_ACTIVITY && !inner)
        return pn_refuse(error, _("There is no other activity that could run inside this one."));
    if (kind == PN_STEP_PLAY && !draft->actions.count)
        return pn_refuse(error, _("There is no action to play yet."));
    PnActivity *edited = PN_EDIT(draft->activities, activity);
    PnStep *step = pn_list_insert(&edited->steps.any, index, pn_node_new(&pn_step_schema));
    switch (kind) {
    case PN_STEP_PLAY:
        step->play = pn_document_travel(draft) ? pn_document_travel(draft) : draft->actions.at[0]->name;
        break;
    case PN_STEP_TURN:
        step->turn = draft->facing_count > 2 ? 90 : 180;
        break;
    case PN_STEP_FACE:
        step->face = 0;
        break;
    case PN_STEP_EVENT:
        step->event = pn_name(_("event"));
        break;
    case PN_STEP_TWEEN:
        step->tween = PN_TWEEN_ALPHA;
        step->to = 0.5;
        step->duration = 500;
        break;
    case PN_STEP_ACTIVITY:
        step->activity = inner;
        break;
    }
    return true;
}

static bool refuse_idle_loop(GError **error)
{
    return pn_refuse(error, _("An activity that loops needs a step that plays an action."));
}

bool pn_activity_remove_step(PnDocument *draft, guint activity, guint index, GError **error)
{
    PnActivity *edited = PN_EDIT(draft->activities, activity);
    bool played = plays(draft, edited);
    const PnStep *step = pn_node_ref(edited->steps.at[index]);
    pn_list_remove(&edited->steps.any, index);
    if (edited->loop && played && !plays(draft, edited)) {
        pn_list_insert(&edited->steps.any, index, step);
        return refuse_idle_loop(error);
    }
    pn_node_unref(step);
    return true;
}

bool pn_activity_set_loop(PnDocument *draft, guint activity, bool loop, GError **error)
{
    if (loop && !plays(draft, draft->activities.at[activity]))
        return refuse_idle_loop(error);
    ((PnActivity *)PN_EDIT(draft->activities, activity))->loop = loop;
    return true;
}

bool pn_activity_nest_step(PnDocument *draft, guint activity, guint index, GError **error)
{
    const char *within = draft->activities.at[activity]->steps.at[index]->activity;
    int below = within ? count_levels(draft, within, false) : 0;
    if (count_levels(draft, draft->activities.at[activity]->name, true) + 1 + below > PN_MAX_ACTIVITY_DEPTH)
        return pn_refuse(error, _("Activities cannot be nested any deeper."));
    PnActivity *outer = PN_EDIT(draft->activities, activity);
    PnActivity *inner = pn_list_add_named(&draft->activities.any, &pn_activity_schema, outer->name);
    pn_list_append(&inner->steps.any, pn_node_ref(outer->steps.at[index]));
    pn_list_remove(&outer->steps.any, index);
    ((PnStep *)pn_list_insert(&outer->steps.any, index, pn_node_new(&pn_step_schema)))->activity = inner->name;
    return true;
}

bool pn_activity_unnest_step(PnDocument *draft, guint activity, guint index, GError **error)
{
    const PnStep *step = draft->activities.at[activity]->steps.at[index];
    int found = pn_list_find(&draft->activities.any, step->activity);
    if (found < 0 || (guint)found == activity)
        return pn_refuse(error, _("That step runs no other activity."));
    const PnActivity *inner = draft->activities.at[found];
    guint times = step->times;
    if ((guint64)times * inner->steps.count + draft->activities.at[activity]->steps.count > PN_MAX_LIST)
        return pn_refuse(error, _("That would make too many steps."));
    PnActivity *outer = PN_EDIT(draft->activities, activity);
    pn_list_remove(&outer->steps.any, index);
    for (guint i = 0; i < times * inner->steps.count; i++)
        pn_list_insert(&outer->steps.any, index + i, pn_node_duplicate(inner->steps.at[i % inner->steps.count]));
    return true;
}
