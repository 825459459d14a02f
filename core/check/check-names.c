#include "core/check/check.h"

#include <glib/gi18n.h>

#include "core/document/references.h"

typedef struct {
    const PnDocument *document;
    GPtrArray *problems;
    GHashTable *known[PN_REFERS_STATE + 1]; ///< sets of names; for parts, a layer's name -> a set of names
    GHashTable *reported;                   ///< art has thousands of cels, so each missing name is told once
} Names;

static GHashTable *define(Names *names, PnRefers kind, const PnList *list, const char *place)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < list->count; i++) {
        const PnNode *node = list->at[i];
        const char *name = pn_node_name(node), *fault = pn_name_fault(kind, name);
        if (g_hash_table_add(set, (char *)name) && !fault)
            continue;
        PnTarget target = {.action = kind == PN_REFERS_ACTION ? node->id : 0,
                           .activity = kind == PN_REFERS_ACTIVITY ? node->id : 0,
                           .layer = kind == PN_REFERS_LAYER ? node->id : 0};
        g_autofree char *here = g_strdup_printf("%s[%u].name", place, i);
        if (fault)
            pn_problems_add(names->problems, PN_ERROR, target, here, "%s", fault);
        else
            pn_problems_add(names->problems, PN_ERROR, target, here, _("the name “%s” is used twice"), name);
    }
    return set;
}

static void define_all(Names *names)
{
    const PnDocument *document = names->document;
    GHashTable **known = names->known;
    known[PN_REFERS_ACTION] = define(names, PN_REFERS_ACTION, &document->actions.any, "actions");
    g_hash_table_add(known[PN_REFERS_ACTION], (char *)pn_name("*"));
    PN_EACH(PnAction, action, document->actions) {
        PN_EACH(PnName, group, action->groups) {
            g_autofree char *branch = g_strconcat("@", group->name, NULL);
            g_hash_table_add(known[PN_REFERS_ACTION], (char *)pn_name(branch));
        }
    }
    known[PN_REFERS_ACTIVITY] = define(names, PN_REFERS_ACTIVITY, &document->activities.any, "activities");
    known[PN_REFERS_LAYER] = define(names, PN_REFERS_LAYER, &document->layers.any, "layers");
    known[PN_REFERS_SOURCE] = define(names, PN_REFERS_SOURCE, &document->sources.any, "sources");
    known[PN_REFERS_OUTFIT] = define(names, PN_REFERS_OUTFIT, &document->outfits.any, "outfits");
    known[PN_REFERS_SHARED_PALETTES] =
        define(names, PN_REFERS_SHARED_PALETTES, &document->shared_palettes.any, "sharedPalettes");
    known[PN_REFERS_VARIABLE] = define(names, PN_REFERS_VARIABLE, &document->variables.any, "variables");
    known[PN_REFERS_STATE] =
        define(names, PN_REFERS_STATE, document->brain ? &document->brain->states.any : &(PnList){0}, "brain.states");
    known[PN_REFERS_PART] = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    PN_EACH(PnLayer, layer, document->layers) {
        g_autofree char *place = g_strdup_printf("layers[%u].parts", layer_index);
        g_hash_table_insert(known[PN_REFERS_PART], (char *)layer->name,
                            define(names, PN_REFERS_PART, &layer->parts.any, place));
    }
    known[PN_REFERS_ANCHOR] = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) anchors = pn_document_anchor_names(document);
    for (guint i = 0; i < anchors->len; i++)
        g_hash_table_add(known[PN_REFERS_ANCHOR], anchors->pdata[i]);
}

/// The place in the file, the thing to jump to and its name.
static char *follow(const PnTrail *trail, PnTarget *target, const char **owner)
{
    GString *place = g_string_new(NULL);
    for (guint i = 0; i < trail->depth; i++) {
        const PnNode *node = trail->step[i].node;
        const PnField *field = trail->step[i].field;
        PnId *id = node->schema == &pn_action_schema     ? &target->action
                   : node->schema == &pn_activity_schema ? &target->activity
                   : node->schema == &pn_layer_schema    ? &target->layer
                                                         : NULL;
        if (id) {
            *id = node->id;
            *owner = pn_node_name(node);
        }
        if (node->schema == &pn_frame_schema)
            target->frame = trail->step[i - 1].index;
        if (node->schema == &pn_pose_schema)
            target->facing = ((const PnPose *)node)->facing;
        if (!field->key) {
            // A pose's cels are saved under the action's `art`.
            g_string_printf(place, "actions[%d].art", trail->step[0].index);
            break;
        }
        if (node->schema->shorthand && field == node->schema->fields)
            break;
        g_string_append_printf(place, "%s%s", i > 0 ? "." : "", field->key);
        if (field->kind == PN_FIELD_MAP) {
            g_string_append_printf(place, ".%s", pn_field_text(field->schema->fields, trail->step[i + 1].node));
            break;
        }
        if (trail->step[i].index >= 0)
            g_string_append_printf(place, "[%d]", trail->step[i].index);
    }
    return g_string_free(place, FALSE);
}

static char *describe(PnRefers kind, const char *layer, const char *name)
{
    switch (kind) {
    case PN_REFERS_ACTION:
        return name[0] == '@' ? g_strdup_printf(_("no action is in the group “%s”"), name + 1)
                              : g_strdup_printf(_("there is no action called “%s”"), name);
    case PN_REFERS_ACTIVITY:
        return g_strdup_printf(_("there is no activity called “%s”"), name);
    case PN_REFERS_LAYER:
        return g_strdup_printf(_("there is no layer called “%s”"), name);
    case PN_REFERS_PART:
        return g_strdup_printf(_("layer “%s” has no part called “%s”"), layer, name);
    case PN_REFERS_SOURCE:
        return g_strdup_printf(_("there is no source called “%s”"), name);
    case PN_REFERS_OUTFIT:
        return g_strdup_printf(_("there is no outfit called “%s”"), name);
    case PN_REFERS_SHARED_PALETTES:
        return g_strdup_printf(_("there are no shared palettes called “%s”"), name);
    case PN_REFERS_VARIABLE:
        return g_strdup_printf(_("there is no variable called “%s”"), name);
    case PN_REFERS_ANCHOR:
        return g_strdup_printf(_("no pose has an anchor called “%s”"), name);
    default:
        return g_strdup_printf(_("there is no state called “%s”"), name);
    }
}

static void check_reference(const PnTrail *trail, PnRefers kind, const char *layer, const char *name, void *data)
{
    Names *names = data;
    const PnNode *node = trail->step[trail->depth - 1].node;
    GHashTable *set = kind == PN_REFERS_PART ? g_hash_table_lookup(names->known[kind], layer) : names->known[kind];
    bool misplaced_pattern = kind == PN_REFERS_ACTION && (name[0] == '@' || g_str_equal(name, "*")) &&
                             (node->schema != &pn_branch_schema || ((const PnBranch *)node)->on);
    if (!set || (g_hash_table_contains(set, name) && !misplaced_pattern))
        return;
    if (node->schema == &pn_cel_schema &&
        !g_hash_table_add(names->reported, g_strdup_printf("%d %p %p", kind, (void *)layer, (void *)name)))
        return;
    PnTarget target = {0};
    const char *owner = NULL;
    g_autofree char *place = follow(trail, &target, &owner);
    g_autofree char *cause = misplaced_pattern ? g_strdup_printf(_("“%s” must be the name of one action here"), name)
                                               : describe(kind, layer, name);
    if (owner)
        pn_problems_add(names->problems, PN_ERROR, target, place, _("in “%s”, %s"), owner, cause);
    else
        pn_problems_add(names->problems, PN_ERROR, target, place, "%s", cause);
}

void pn_check_names(const PnDocument *document, GPtrArray *problems)
{
    Names names = {document, problems, .reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    define_all(&names);
    pn_document_each_reference(document, check_reference, &names);
    for (guint i = 0; i < G_N_ELEMENTS(names.known); i++)
        g_clear_pointer(&names.known[i], g_hash_table_unref);
    g_hash_table_unref(names.reported);
}
