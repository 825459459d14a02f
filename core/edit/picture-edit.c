#include "core/edit/layer-edit.h"
#include "core/edit/style-edit.h"
#include "core/node/file.h"

const char *pn_document_link_png(PnDocument *draft, const char *path)
{
    PN_EACH(PnSource, source, draft->sources)
        if (!source->kind && g_strcmp0(source->path, path) == 0)
            return source->name;
    if (draft->sources.count >= PN_MAX_LIST)
        return NULL;
    g_autofree char *file = g_filename_display_basename(path), *stem = pn_path_stem(file);
    PnSource *source = pn_list_add_named(&draft->sources.any, &pn_source_schema, stem);
    source->path = pn_name(path);
    return source->name;
}

/// The part in scope, made editable; a layer with none gets one. NULL if no layer is selected.
static PnPart *edit_part(PnDocument *draft, const PnEditScope *scope)
{
    PnLayer *layer = pn_selection_edit_layer(&scope->selection, draft);
    if (!layer)
        return NULL;
    if (!layer->parts.count)
        return pn_layer_add_part(layer, PN_DEFAULT_PART);
    int index = scope->part ? pn_list_find(&layer->parts.any, scope->part) : 0;
    return PN_EDIT(layer->parts, MAX(index, 0));
}

void pn_picture_set_still(PnDocument *draft, const PnEditScope *scope, const PnPicture *picture)
{
    PnPart *part = edit_part(draft, scope);
    if (part)
        pn_part_edit_still(part, scope->selection.facing)->picture = *picture;
}

static void set_only_still(PnDocument *draft, PnEditScope scope, PnPart *part, const PnPicture *picture)
{
    // Kept in a facing that is drawn, so that the mirrored ones turn it over.
    int source = pn_facing_mirror_source(draft, scope.selection.facing);
    if (source >= 0)
        scope.selection.facing = source;
    pn_list_clear(&part->stills.any);
    pn_picture_set_still(draft, &scope, picture);
}

static void give(PnFrame *frame, int facing, const char *layer, const char *part, const PnPicture *picture)
{
    pn_pose_edit_cel(pn_frame_edit_pose(frame, facing), layer, part)->picture = *picture;
}

void pn_picture_set(PnDocument *draft, const PnEditScope *scope, const PnPicture *picture)
{
    PnPart *part = edit_part(draft, scope);
    if (part && scope->scope == PN_SCOPE_ALL) {
        set_only_still(draft, *scope, part, picture);
        return;
    }
    PnAction *action = pn_selection_edit_action(&scope->selection, draft);
    if (!part || !action)
        return;
    const char *layer = pn_selection_layer(&scope->selection, draft)->name;
    for (guint frame = 0; frame < action->frames.count; frame++) {
        if (!pn_scope_includes(&scope->selection, scope->scope, action, frame))
            continue;
        for (int facing = 0; facing < draft->facing_count; facing++) {
            bool stored = scope->scope == PN_SCOPE_FACINGS ? pn_facing_mirror_source(draft, facing) < 0
                                                           : facing == scope->selection.facing;
            if (stored)
                give(PN_EDIT(action->frames, frame), facing, layer, part->name, picture);
        }
    }
}

void pn_picture_set_sequence(PnDocument *draft, const PnEditScope *scope, const PnPicture *pictures, guint count)
{
    const PnPart *part = edit_part(draft, scope);
    PnAction *action = pn_selection_edit_action(&scope->selection, draft);
    if (!part || !action)
        return;
    const char *layer = pn_selection_layer(&scope->selection, draft)->name;
    guint first = MIN(scope->selection.frame, action->frames.count);
    for (guint frame = first; frame < MIN(first + count, PN_MAX_FRAMES); frame++) {
        enum { USUAL_DURATION = 100 };
        if (frame == action->frames.count)
            pn_action_add_frame(action, frame ? action->frames.at[frame - 1]->duration : USUAL_DURATION);
        give(PN_EDIT(action->frames, frame), scope->selection.facing, layer, part->name, &pictures[frame - first]);
    }
}

typedef struct {
    const char *layer, *part;
    guint index; ///< among a resolved pose's cels
} Clearing;

static int picture_kept(const PnResolvedPose *seen, void *data)
{
    const Clearing *clearing = data;
    const PnResolvedCel *cel = &seen->cels[clearing->index];
    return cel->cel && cel->cel->picture.source && cel->layer->name == clearing->layer ? cel->art.facing : -1;
}

static void clear_picture(const PnStoredPose *stored, void *data)
{
    const Clearing *clearing = data;
    pn_pose_edit_cel(pn_stored_pose_edit(stored), clearing->layer, clearing->part)->picture = (PnPicture){0};
}

void pn_picture_clear(PnDocument *draft, const PnEditScope *scope)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer seen;
    if (!scope->part || !pn_layer_seen(before, scope, &seen))
        return;
    int part_index = pn_list_find(&seen.resolved.layer->parts.any, scope->part);
    if (part_index < 0)
        return;
    PN_EACH(PnCel, still, seen.resolved.layer->parts.at[part_index]->stills) {
        if (&still->picture != seen.resolved.picture)
            continue;
        PnLayer *layer = PN_EDIT(draft->layers, pn_list_find(&draft->layers.any, seen.resolved.layer->name));
        PnPart *part = PN_EDIT(layer->parts, part_index);
        pn_list_remove(&part->stills.any, still_index);
        return;
    }
    g_autoptr(PnResolver) resolver = pn_resolver_new(before);
    int index = pn_edit_scope_cel_index(scope, before, resolver);
    if (index >= 0)
        pn_edit_scope_each(draft, scope, picture_kept, clear_picture,
                           &(Clearing){seen.resolved.layer->name, scope->part, index});
}

typedef void (*PictureFunc)(const PnPicture *picture, const char *layer, const PnAction *action, void *data);

/// A still has no action.
static void each_picture(const PnDocument *document, PictureFunc visit, void *data)
{
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnCel, cel, pose->cels)
                    if (cel->picture.source)
                        visit(&cel->picture, cel->layer, action, data);
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts)
            PN_EACH(PnCel, still, part->stills)
                if (still->picture.source)
                    visit(&still->picture, layer->name, NULL, data);
}

typedef struct {
    const char *layer;
    const PnAction *action;
    const PnPicture *best;
    int likeness;
} Search;

static void compare_picture(const PnPicture *picture, const char *layer, const PnAction *action, void *data)
{
    Search *search = data;
    int likeness = 2 * (layer == search->layer) + (action == search->action);
    if (likeness >= search->likeness) {
        search->best = picture;
        search->likeness = likeness;
    }
}

const PnPicture *pn_picture_nearby(const PnDocument *document, const PnEditScope *scope)
{
    PnSeenLayer seen;
    if (pn_layer_seen(document, scope, &seen) && seen.resolved.picture)
        return seen.resolved.picture;
    Search search = {seen.resolved.layer ? seen.resolved.layer->name : NULL,
                     pn_selection_action(&scope->selection, document)};
    each_picture(document, compare_picture, &search);
    return search.best;
}

static guint hash_sheet(const void *key)
{
    const PnPicture *picture = key;
    return g_direct_hash(picture->source) * 31 + g_direct_hash(picture->sheet);
}

static gboolean same_sheet(const void *a, const void *b)
{
    const PnPicture *one = a, *other = b;
    return one->source == other->source && one->sheet == other->sheet;
}

static void note_sheet(const PnPicture *picture, const char *layer G_GNUC_UNUSED, const PnAction *action G_GNUC_UNUSED,
                       void *data)
{
    g_hash_table_add(data, (void *)picture);
}

static int compare_sheets(const void *a, const void *b)
{
    const PnPicture *one = a, *other = b;
    int order = g_utf8_collate(one->source, other->source);
    return order ? order : g_strcmp0(one->sheet, other->sheet);
}

GArray *pn_document_sheets(const PnDocument *document)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(hash_sheet, same_sheet);
    each_picture(document, note_sheet, shown);
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(PnPicture));
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, shown);
    for (void *picture; g_hash_table_iter_next(&iterator, &picture, NULL);)
        g_array_append_vals(sheets, picture, 1);
    PN_EACH(PnSource, source, document->sources) {
        PnPicture unused = {source->name};
        if (!source->kind && !g_hash_table_contains(shown, &unused))
            g_array_append_val(sheets, unused);
    }
    g_array_sort(sheets, compare_sheets);
    return sheets;
}
