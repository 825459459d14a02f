#include <glib/gi18n.h>

#include "core/edit/layer-edit.h"
#include "core/edit/style-edit.h"
#include "core/workspace/pose/cells.h"
#include "core/workspace/pose/pose-picture.h"

/// What a layer shows in the selected pose, unless that is a still or another facing's; or NULL.
static const PnPicture *own_picture(PnWorkspace *workspace, const PnLayer *layer)
{
    const PnPart *part = pn_workspace_part(workspace, layer);
    PnEditScope scope = {*pn_workspace_selection(workspace), PN_SCOPE_POSE, part ? part->name : NULL};
    scope.selection.layer = layer->node.id;
    PnSeenLayer seen;
    pn_layer_seen(pn_workspace_document(workspace), &scope, &seen);
    const PnCel *cel = seen.resolved.cel;
    return cel && cel->picture.source && seen.resolved.art.facing == scope.selection.facing ? &cel->picture : NULL;
}

bool pn_picture_choice_start(PnWorkspace *workspace, PnPicture *start)
{
    const PnDocument *document = pn_workspace_document(workspace);
    PnEditScope scope = pn_workspace_edit_scope(workspace, PN_SCOPE_POSE);
    const PnPicture *nearby = pn_picture_nearby(document, &scope);
    if (!nearby)
        return false;
    *start = *nearby;
    const PnLayer *selected = pn_selection_layer(&scope.selection, document);
    if (selected && own_picture(workspace, selected))
        return true;
    PN_EACH(PnLayer, layer, document->layers) {
        const PnPicture *other = own_picture(workspace, layer);
        if (other && other->sheet == start->sheet && other->size[0] == start->size[0] &&
            other->size[1] == start->size[1] && fmod(other->at[0] - start->at[0], start->size[0]) == 0 &&
            fmod(other->at[1] - start->at[1], start->size[1]) == 0) {
            memcpy(start->at, other->at, sizeof start->at);
            break;
        }
    }
    return true;
}

PnImage *pn_picture_choice_open(PnWorkspace *workspace, PnDocument **library, const char *path, PnPicture *picture,
                                GError **error)
{
    g_autoptr(PnDocument) larger = pn_node_copy(*library);
    *picture = (PnPicture){pn_document_link_png(larger, path)};
    if (!picture->source) {
        pn_refuse(error, _("The project has no room for another source."));
        return NULL;
    }
    const PnSource *source = pn_document_source(larger, picture->source);
    if (!pn_art_store_reload(pn_workspace_art(workspace), source, NULL, error))
        return NULL;
    PnImage *image = pn_art_store_sheet(pn_workspace_art(workspace), source, NULL, error);
    if (image) {
        pn_node_unref(*library);
        *library = g_steal_pointer(&larger);
    }
    return image;
}

void pn_picture_choice_use(PnWorkspace *workspace, const PnDocument *library, const PnPicture *chosen, guint count,
                           PnScope kind, bool facing_still)
{
    PnDocument *draft = pn_workspace_draft(workspace);
    PnEditScope scope = pn_workspace_edit_scope(workspace, kind);
    g_autofree PnPicture *pictures = g_memdup2(chosen, count * sizeof *chosen);
    for (PnPicture *picture = pictures; picture < pictures + count; picture++)
        if (!pn_document_source(draft, picture->source))
            picture->source = pn_document_link_png(draft, pn_document_source(library, picture->source)->path);
    if (!draft->layers.count)
        pn_layer_insert(draft, &scope.selection, "body");
    if (count > 1)
        pn_picture_set_sequence(draft, &scope, pictures, count);
    else if (facing_still)
        pn_picture_set_still(draft, &scope, pictures);
    else
        pn_picture_set(draft, &scope, pictures);
    pn_workspace_commit(workspace, draft, ngettext("Choose Picture", "Choose Pictures", count), NULL, &scope.selection);
}

static int compare_paths(const void *a, const void *b)
{
    g_autofree char *one = g_utf8_collate_key_for_filename(*(char *const *)a, -1);
    g_autofree char *other = g_utf8_collate_key_for_filename(*(char *const *)b, -1);
    return strcmp(one, other);
}

bool pn_picture_choice_use_files(PnWorkspace *workspace, const char *const *paths, GError **error)
{
    g_auto(GStrv) sorted = g_strdupv((char **)paths);
    guint count = g_strv_length(sorted);
    qsort(sorted, count, sizeof *sorted, compare_paths);
    g_autoptr(PnDocument) library = pn_workspace_draft(workspace);
    g_autofree PnPicture *pictures = g_new(PnPicture, count);
    PnPicture start;
    const PnPicture *nearby = pn_picture_choice_start(workspace, &start) ? &start : NULL;
    for (guint index = 0; index < count; nearby = &pictures[index++]) {
        g_autoptr(PnImage) image = pn_picture_choice_open(workspace, &library, sorted[index], &pictures[index], error);
        if (!image)
            return false;
        pn_cells_whole(image, nearby, &pictures[index]);
    }
    pn_picture_choice_use(workspace, library, pictures, count, PN_SCOPE_POSE, false);
    return true;
}
