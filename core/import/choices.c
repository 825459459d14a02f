#include "core/import/choices.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/document/document-file.h"
#include "core/import/layouts.h"
#include "core/merge/replace-cut.h"

static GHashTable *new_cuts(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_node_unref);
}

PnImportChoices *pn_choices_new(const char *const *paths)
{
    PnImportChoices *choices = g_new(PnImportChoices, 1);
    *choices = (PnImportChoices){g_strdupv((GStrv)paths), pn_import_defaults, g_ptr_array_new(), g_ptr_array_new()};
    choices->options.cut = pn_node_new(&pn_cut_schema);
    choices->options.own_cuts = new_cuts();
    choices->options.corrections = g_array_new(false, false, sizeof(PnClipPlan));
    return choices;
}

static void copy_cut(void *path, void *cut, void *cuts)
{
    g_hash_table_insert(cuts, path, pn_node_ref(cut));
}

PnImportChoices *pn_choices_copy(const PnImportChoices *choices)
{
    PnImportChoices *copy = g_new(PnImportChoices, 1);
    *copy = (PnImportChoices){g_strdupv(choices->paths), choices->options, g_ptr_array_copy(choices->order, NULL, NULL),
                              g_ptr_array_copy(choices->reopened, NULL, NULL)};
    pn_node_ref(copy->options.cut);
    copy->options.own_cuts = new_cuts();
    g_hash_table_foreach(choices->options.own_cuts, copy_cut, copy->options.own_cuts);
    copy->options.corrections = g_array_copy((GArray *)choices->options.corrections);
    return copy;
}

void pn_choices_free(PnImportChoices *choices)
{
    g_strfreev(choices->paths);
    pn_node_unref(choices->options.cut);
    g_hash_table_unref(choices->options.own_cuts);
    g_array_unref((GArray *)choices->options.corrections);
    g_ptr_array_unref(choices->order);
    g_ptr_array_unref(choices->reopened);
    g_free(choices);
}

PnCut *pn_choices_edit_cut(PnImportChoices *choices)
{
    return pn_node_edit((const void **)&choices->options.cut);
}

void pn_choices_use_layout(PnImportChoices *choices, const PnCut *layout)
{
    pn_node_unref(choices->options.cut);
    choices->options.cut = pn_node_ref(layout);
    choices->options.given |= PN_CUT_SETTINGS;
    choices->options.has_origin = choices->options.all_frames = false;
    g_hash_table_remove_all(choices->options.own_cuts);
    pn_choices_forget_corrections(choices);
}

void pn_choices_correct(PnImportChoices *choices, const PnClipPlan *plan)
{
    GArray *corrections = (GArray *)choices->options.corrections;
    for (guint i = corrections->len; i-- > 0;)
        if (g_array_index(corrections, PnClipPlan, i).title == plan->title)
            g_array_remove_index(corrections, i);
    g_array_append_vals(corrections, plan, 1);
}

void pn_choices_forget_corrections(PnImportChoices *choices)
{
    g_array_set_size((GArray *)choices->options.corrections, 0);
}

bool pn_loop_after_renaming(const PnClipPlan *plan, const char *action)
{
    return plan->action && plan->loop != pn_name_loops(plan->action) ? plan->loop : pn_name_loops(action);
}

// Reopening

/// What a new import makes of the sheets that are reopened.
static PnImport *import_afresh(const PnImportChoices *choices, PnArtStore *art, GCancellable *cancellable,
                               GError **error)
{
    PnImportOptions options = choices->options;
    options.importer = pn_importer_find("sheet");
    options.join = PN_JOIN_PARTS;
    options.stride = false;
    return pn_import(NULL, (const char *const *)choices->paths, &options, art, cancellable, error);
}

PnImportChoices *pn_choices_reopen(const PnDocument *project, const char *const *sources, PnArtStore *art,
                                   GError **error)
{
    g_autoptr(PnImportChoices) choices = pn_choices_new(NULL);
    choices->paths = g_new0(char *, g_strv_length((GStrv)sources) + 1);
    for (const char *const *name = sources; *name; name++) {
        const PnSource *source = pn_document_source(project, *name);
        if (!pn_source_is_sheet(source)) {
            g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("the project has no sheet called “%s”"),
                        *name);
            return NULL;
        }
        if (g_ptr_array_find(choices->reopened, source->name, NULL))
            continue;
        choices->paths[choices->reopened->len] = g_strdup(source->path);
        g_ptr_array_add(choices->reopened, (void *)source->name);
    }
    const PnSource *first = pn_document_source(project, sources[0]);
    g_autoptr(PnCut) cut = pn_source_cut(first);
    pn_choices_use_layout(choices, cut);
    choices->options.all_frames = first->all_frames;
    // A picture that its cut no longer fits has no clips to name, and is reopened for just that reason.
    g_autoptr(PnImport) fresh = import_afresh(choices, art, NULL, NULL);
    for (guint i = 0; fresh && i < fresh->plans->len; i++) {
        PnClipPlan plan = g_array_index(fresh->plans, PnClipPlan, i);
        int index = pn_list_find(&first->clips.any, plan.key);
        if (index < 0)
            continue;
        const PnAction *action = pn_linked_action(project, first->clips.at[index]);
        plan.action = action ? action->name : NULL;
        plan.loop = action ? action->loop : plan.loop;
        plan.angle = isnan(plan.angle) ? NAN : first->clips.at[index]->angle;
        pn_choices_correct(choices, &plan);
    }
    return g_steal_pointer(&choices);
}

static const char *first_link(const PnSource *source)
{
    PN_EACH(PnLinkedClip, clip, source->clips)
        if (clip->frames.count)
            return clip->frames.at[0]->link;
    return NULL;
}

GStrv pn_sheets_cut_alike(const PnDocument *project, const char *source)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_strv_builder_add(names, source);
    const PnSource *model = pn_document_source(project, source);
    g_autoptr(PnCut) cut = pn_source_is_sheet(model) ? pn_source_cut(model) : NULL;
    PN_EACH(PnSource, other, project->sources) {
        if (!cut || other == model || !pn_source_is_sheet(other) || first_link(other) != first_link(model))
            continue;
        g_autoptr(PnCut) others = pn_source_cut(other);
        if (pn_node_equal(cut, others))
            g_strv_builder_add(names, other->name);
    }
    return g_strv_builder_end(names);
}

static PnImport *cut_again(const PnImportChoices *choices, const PnDocument *project, PnArtStore *art,
                           GCancellable *cancellable, GError **error)
{
    g_autoptr(PnImport) import = import_afresh(choices, art, cancellable, error);
    if (!import)
        return NULL;
    g_autoptr(PnDocument) fresh = import->document;
    import->document = pn_node_copy(project);
    bool are_there = fresh->sources.count == choices->reopened->len;
    for (guint i = 0; i < choices->reopened->len; i++)
        are_there &= pn_source_is_sheet(pn_document_source(project, choices->reopened->pdata[i]));
    if (!(are_there || pn_refuse(error, _("the sheet is no longer in the project"))) ||
        !pn_replace_cuts(import->document, choices->reopened, fresh, art, import->notes, error) ||
        !pn_check_size(import->document, error))
        return NULL;
    import->source = pn_document_source(import->document, choices->reopened->pdata[0]);
    return g_steal_pointer(&import);
}

// Running

static void order_layers(PnDocument *draft, const GPtrArray *order)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    for (guint i = 0; i < order->len; i++) {
        const PnLayer *layer = pn_document_layer(draft, order->pdata[i]);
        if (layer && !g_ptr_array_find(layers, layer, NULL))
            g_ptr_array_add(layers, (void *)layer);
    }
    for (guint place = 0, next = 0; next < layers->len; place++)
        if (g_ptr_array_find(layers, draft->layers.at[place], NULL))
            draft->layers.at[place] = layers->pdata[next++];
}

PnImport *pn_choices_run(const PnImportChoices *choices, const PnDocument *into, PnArtStore *art,
                         GCancellable *cancellable, GError **error)
{
    PnImport *import = choices->reopened->len ? cut_again(choices, into, art, cancellable, error)
                                              : pn_import(into, (const char *const *)choices->paths, &choices->options,
                                                          art, cancellable, error);
    if (import)
        order_layers(import->document, choices->order);
    return import;
}
