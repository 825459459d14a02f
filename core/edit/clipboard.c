#include "core/edit/clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/document/document-file.h"
#include "core/document/references.h"
#include "core/document/resolve.h"
#include "core/edit/facings.h"
#include "core/edit/frames.h"
#include "core/edit/moves.h"

static void note_source(G_GNUC_UNUSED const PnTrail *trail, PnRefers kind, G_GNUC_UNUSED const char *layer,
                        const char *name, void *sources)
{
    if (kind == PN_REFERS_SOURCE)
        g_hash_table_add(sources, (char *)name);
}

char *pn_frames_copy(const PnDocument *document, const PnSelection *selection)
{
    g_autoptr(GPtrArray) frames = pn_selection_frames(selection, document);
    if (frames->len == 0)
        return NULL;
    g_autoptr(PnDocument) clip = pn_document_new(document->name);
    clip->facing_count = document->facing_count;
    clip->first_facing = document->first_facing;
    PnAction *action = pn_document_add_action(clip, pn_selection_action(selection, document)->name);
    for (guint i = 0; i < frames->len; i++)
        pn_list_append(&action->frames.any, pn_node_ref(frames->pdata[i]));
    PN_EACH(PnLayer, layer, document->layers)
        pn_list_append(&clip->layers.any, pn_node_ref(layer));
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    pn_document_each_reference(clip, note_source, used);
    PN_EACH(PnSource, source, document->sources)
        if (g_hash_table_contains(used, source->name))
            pn_list_append(&clip->sources.any, pn_node_ref(source));
    g_autoptr(GBytes) text = pn_node_serialize(clip, NULL, PN_PROJECT_FORMAT);
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

/// Gives each of the clip's sources the name that its file has, or can have, in the project.
static void adopt_sources(PnDocument *draft, PnDocument *clip)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < clip->sources.count; i++) {
        const PnSource *source = clip->sources.at[i];
        const char *name = NULL;
        PN_EACH(PnSource, own, draft->sources)
            if (own->path == source->path && own->kind == source->kind && (!name || own->name == source->name))
                name = own->name;
        if (!name) {
            PnSource *added = pn_node_duplicate(source);
            added->name = name = pn_list_free_name(&draft->sources.any, source->name);
            // Follow its pixels only; its other frames and tags are not this project's.
            added->checksum = NULL;
            pn_list_clear(&added->layers.any);
            pn_list_clear(&added->clips.any);
            pn_list_append(&draft->sources.any, added);
        }
        g_ptr_array_add(names, (char *)name);
    }
    // By way of names that nothing has, since one source's new name may be another's old one.
    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < clip->sources.count; i++) {
            g_autofree char *passing = g_strdup_printf("\n%u", i);
            if (clip->sources.at[i]->name != names->pdata[i])
                pn_document_rename(clip, PN_REFERS_SOURCE, NULL, clip->sources.at[i]->name,
                                   pass == 0 ? passing : names->pdata[i], NULL);
        }
    }
}

static void adopt_layers(PnDocument *draft, const PnDocument *clip)
{
    PN_EACH(PnLayer, layer, clip->layers) {
        int index = pn_list_find(&draft->layers.any, layer->name);
        if (index < 0) {
            pn_list_append(&draft->layers.any, pn_node_ref(layer));
            continue;
        }
        PN_EACH(PnPart, part, layer->parts)
            if (pn_list_find(&draft->layers.at[index]->parts.any, part->name) < 0)
                pn_list_append(&((PnLayer *)PN_EDIT(draft->layers, index))->parts.any, pn_node_ref(part));
    }
}

static void adapt_frame(PnFrame *frame, GPtrArray *targets)
{
    for (guint i = frame->branches.count; i-- > 0;)
        if (!g_ptr_array_find(targets, frame->branches.at[i]->to, NULL))
            pn_list_remove(&frame->branches.any, i);
    // A pasted frame is the artist's own: the live link must not move or drop it with the one it came from.
    frame->link = NULL;
}

bool pn_frames_paste(PnDocument *draft, PnSelection *selection, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(PnDocument) clip = pn_node_parse(bytes, "/", PN_PROJECT_FORMAT, &pn_document_schema, NULL);
    if (!clip || clip->actions.count == 0 || clip->actions.at[0]->frames.count == 0)
        return pn_refuse(error, _("The clipboard holds no frames."));
    // With none mirrored, since a drawing that lands in a mirrored facing shows there, and need not be dropped.
    pn_document_set_facings(clip, (PnFacings){.count = draft->facing_count, .first = draft->first_facing},
                            PN_KEEP_ANGLES);
    adopt_sources(draft, clip);
    adopt_layers(draft, clip);
    PnAction *action = PN_EDIT(clip->actions, 0);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    pn_document_branch_targets(draft, targets);
    for (guint i = 0; i < action->frames.count; i++)
        adapt_frame(PN_EDIT(action->frames, i), targets);
    if (pn_selection_action(selection, draft)) {
        pn_frames_insert(draft, selection, action->frames.at, action->frames.count);
    } else {
        pn_list_append(&draft->actions.any, pn_node_ref(action));
        selection->action = action->node.id;
    }
    return true;
}
