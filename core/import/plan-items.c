// Things to wear that are spread over several files, and where a layer that is added to a project belongs.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/lpc.h"
#include "core/art/names.h"
#include "core/import/import-private.h"

static bool is_lpc(const PnSource *source)
{
    return source && g_strcmp0(source->kind, "lpc") == 0;
}

/// A cel that shows a source, or else one of a layer. NULL if there is none.
static const PnCel *find_cel(const PnDocument *document, const char *source, const char *layer)
{
    PN_EACH(PnAction, action, document->actions)
        for (guint i = 0; action->frames.count && i < action->frames.at[0]->poses.count; i++)
            PN_EACH(PnCel, cel, action->frames.at[0]->poses.at[i]->cels)
                if (source ? cel->picture.source == source : cel->layer == layer)
                    return cel;
    return NULL;
}

/// Takes a part's pictures out of an action, so that others can take their place.
static void clear_part(PnAction *action, const char *layer, const char *part)
{
    for (guint i = 0; i < action->frames.count; i++) {
        PnFrame *frame = PN_EDIT(action->frames, i);
        for (guint j = 0; j < frame->poses.count; j++)
            if (pn_pose_cel(frame->poses.at[j], layer, part))
                pn_pose_edit_cel(PN_EDIT(frame->poses, j), layer, part)->picture = (PnPicture){0};
    }
}

bool pn_plan_same_item(PnImporting *importing, PnImportFile *file)
{
    PnDocument *draft = importing->draft;
    const char *item = is_lpc(file->source) ? pn_lpc_item(file->source->path) : NULL;
    const PnCel *fellow = NULL;
    for (guint i = 0; item && !fellow && i < draft->sources.count; i++) {
        const PnSource *other = draft->sources.at[i];
        if (is_lpc(other) && other->path != file->source->path && pn_lpc_item(other->path) == item)
            fellow = find_cel(draft, other->name, NULL);
    }
    const PnLinkedPart *known = NULL;
    for (const PnImportFile *other = importing->files; file->thing && other < file; other++)
        if (other->thing == file->thing && other->source->layers.count)
            known = other->source->layers.at[0]->into.at[0];
    if (!fellow && !known)
        return false;
    PnLinkedLayer *record = pn_list_add(&file->source->layers.any, &pn_linked_layer_schema);
    record->name = g_array_index(file->artwork->layers, PnArtLayer, 0).name;
    record->alpha = 1;
    record->guest = true;
    PnLinkedPart *into = pn_list_add(&record->into.any, &pn_linked_part_schema);
    into->layer = known ? known->layer : fellow->layer;
    into->part = known ? known->part : fellow->part;
    if (known)
        return true;
    // A sheet of one animation says more about it than a universal one, which has no room for a long blade.
    const char *last = file->source->clips.at[file->source->clips.count - 1]->action;
    int action = last && file->source->clips.count <= 4 ? pn_list_find(&draft->actions.any, last) : -1;
    if (action >= 0)
        clear_part(PN_EDIT(draft->actions, action), into->layer, into->part);
    return true;
}

const char *pn_plan_part_name(const PnImportFile *file)
{
    if (!is_lpc(file->source))
        return file->thing ? file->thing : pn_file_stem(file->source->path);
    g_autofree char *name = g_path_get_basename(pn_lpc_item(file->source->path));
    return pn_clean_name(name, PN_DEFAULT_PART);
}

/// The near and far halves of a cape have one name, and are put on together.
static void join_halves(PnDocument *draft, const PnLinkedPart *into)
{
    static const char ending[] = "_behind";
    g_autofree char *other = g_str_has_suffix(into->layer, ending)
                                 ? g_strndup(into->layer, strlen(into->layer) - strlen(ending))
                                 : g_strconcat(into->layer, ending, NULL);
    const PnLayer *partner = pn_document_layer(draft, pn_name(other));
    if (!partner || pn_list_find(&partner->parts.any, into->part) < 0)
        return;
    const char *const names[] = {into->layer, partner->name};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        PnLayer *layer = PN_EDIT(draft->layers, pn_list_find(&draft->layers.any, names[i]));
        PnPart *part = PN_EDIT(layer->parts, pn_list_find(&layer->parts.any, into->part));
        part->item = part->item ? part->item : into->part;
    }
}

/// Moves the frontmost layer behind the first whose LPC sheet is usually drawn after its own.
static void place_layer(PnDocument *draft, int depth)
{
    for (guint i = 0; depth >= 0 && i + 1 < draft->layers.count; i++) {
        const PnCel *cel = find_cel(draft, NULL, draft->layers.at[i]->name);
        const PnSource *source = cel && cel->picture.source ? pn_document_source(draft, cel->picture.source) : NULL;
        if (is_lpc(source) && pn_lpc_depth(source->path) > depth) {
            pn_list_move(&draft->layers.any, draft->layers.count - 1, i);
            return;
        }
    }
}

void pn_plan_wearing(PnImporting *importing, const PnImportFile *file)
{
    PnDocument *draft = importing->draft;
    PN_EACH(PnLinkedLayer, record, file->source->layers) {
        const PnLinkedPart *into = record->into.at[0];
        if (is_lpc(file->source))
            join_halves(draft, into);
        if (importing->is_new)
            continue;
        // A layer that gains its first part is as good as new.
        const PnLayer *before = record->guest ? pn_document_layer(importing->into, into->layer) : NULL;
        if (record->guest && (!before || before->parts.count > 0))
            continue;
        if (is_lpc(file->source) && !record->guest)
            place_layer(draft, pn_lpc_depth(file->source->path));
        for (guint i = 0; i < draft->outfits.count; i++) {
            PnOutfit *outfit = PN_EDIT(draft->outfits, i);
            pn_list_ensure(&outfit->choices.any, &pn_choice_schema, into->layer);
        }
        if (draft->outfits.count)
            pn_notes_add(importing->result->notes, _("No outfit wears the new layer “%s” yet."), into->layer);
    }
}
