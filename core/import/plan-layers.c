// The layers and parts that imported files become.
#include <glib/gi18n.h>

#include "core/art/guess/clutter.h"
#include "core/art/names.h"
#include "core/edit/facings.h"
#include "core/import/import-private.h"
#include "core/merge/merge.h"

static const PnArtLayer *art_layer(const PnImportFile *file, guint index)
{
    return &g_array_index(file->artwork->layers, PnArtLayer, index);
}

static const char *layer_of(const PnImportFile *file, guint index)
{
    return file->source->layers.at[index]->into.at[0]->layer;
}

/// The layer, already in the project, that a layer of a file is to join; or NULL.
static const char *find_host(const PnImporting *importing, const PnImportFile *file, const PnArtLayer *art)
{
    const PnDocument *draft = importing->draft;
    if (importing->result->join == PN_JOIN_LAYERS)
        return NULL;
    if (file->layer)
        return pn_document_layer(draft, file->layer) ? file->layer : NULL;
    bool alone = file->artwork->layers->len == 1;
    if (alone && pn_document_layer(draft, importing->options->layer))
        return pn_name(importing->options->layer);
    const char *name = art->body_place ? art->body_place : art->name;
    if (pn_document_layer(draft, name) || art->body_place || !alone)
        return pn_document_layer(draft, name) ? name : NULL;
    if (file > importing->files && importing->files[0].source->layers.count)
        return layer_of(&importing->files[0], 0);
    return draft->layers.count ? draft->layers.at[0]->name : NULL;
}

/// Files of one name are told apart by their folders, as in body/walk.png and hair/walk.png.
static bool has_namesake(const PnImporting *importing, const PnImportFile *file)
{
    for (const PnImportFile *other = importing->files; other < importing->files + importing->count; other++)
        if (other->source->path != file->source->path &&
            pn_file_stem(other->source->path) == pn_file_stem(file->source->path))
            return true;
    return false;
}

static const char *new_layer_name(const PnImporting *importing, const PnImportFile *file, const PnArtLayer *art)
{
    if (file->layer)
        return file->layer;
    if (art->body_place && !pn_document_layer(importing->draft, art->body_place))
        return art->body_place;
    bool only_file = importing->count == 1 && importing->is_new;
    if (file->importer->named_layers &&
        (file->artwork->layers->len > 1 || only_file || importing->result->join == PN_JOIN_ACTIONS))
        return art->name;
    if (importing->result->join == PN_JOIN_ACTIONS)
        return "body";
    if (pn_plan_part_name(file) != pn_file_stem(file->source->path))
        return pn_plan_part_name(file);
    g_autofree char *folder = g_path_get_dirname(file->source->path);
    return pn_file_stem(!art->body_place && has_namesake(importing, file) ? folder : file->source->path);
}

bool pn_import_file_has_backdrop(const PnImporting *importing, const PnImportFile *file)
{
    if (importing->options->keep_backdrop || !file->importer->named_layers || !file->artwork->drawings->len)
        return false;
    const PnDrawing *drawing = file->artwork->drawings->pdata[0];
    bool is_covered = false, is_opaque = false;
    for (guint i = 0; i < drawing->cels->len; i++) {
        const PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, i);
        is_opaque |= cel->layer == 0 && cel->shown.width == drawing->size[0] && cel->shown.height == drawing->size[1] &&
                     pn_image_is_opaque(pn_artwork_sheet(file->artwork, cel->sheet));
    }
    for (guint i = 1; i < file->artwork->layers->len; i++)
        is_covered |= art_layer(file, i)->hash && !art_layer(file, i)->hidden;
    return is_opaque && is_covered && !art_layer(file, 0)->hidden;
}

void pn_plan_layers(PnImporting *importing, PnImportFile *file)
{
    PnDocument *draft = importing->draft;
    PnJoin join = importing->result->join;
    for (guint i = 0; i < file->artwork->layers->len; i++) {
        const PnArtLayer *art = art_layer(file, i);
        const char *host = find_host(importing, file, art);
        PnLayer *layer = host ? PN_EDIT(draft->layers, pn_list_find(&draft->layers.any, host))
                              : pn_document_add_layer(draft, new_layer_name(importing, file, art));
        if (!host) {
            bool is_backdrop = i == 0 && pn_import_file_has_backdrop(importing, file);
            if (is_backdrop)
                pn_notes_add(importing->result->notes, _("The layer “%s” fills the canvas, so it was hidden."),
                             layer->name);
            layer->hidden = art->hidden || is_backdrop;
            layer->style[PN_STYLE_ALPHA] = art->alpha;
        }
        const PnPart *part = join == PN_JOIN_ACTIONS && layer->parts.count ? layer->parts.at[0] : NULL;
        if (!part) {
            bool is_choice = join == PN_JOIN_PARTS || art->body_place;
            PnPart *added = pn_layer_add_part(layer, is_choice ? pn_plan_part_name(file) : PN_DEFAULT_PART);
            added->item = join == PN_JOIN_PARTS && file->artwork->layers->len > 1 ? file->source->name : NULL;
            part = added;
        }
        PnLinkedLayer *record = pn_list_add(&file->source->layers.any, &pn_linked_layer_schema);
        record->name = art->name;
        record->hidden = art->hidden;
        record->alpha = art->alpha;
        record->guest = host != NULL;
        PnLinkedPart *into = pn_list_add(&record->into.any, &pn_linked_part_schema);
        into->layer = layer->name;
        into->part = part->name;
    }
}

/// The layers of the project that dress a slot: the one named for it, then those of the files that are for it.
static void add_slot(const PnImporting *importing, PnOrder *order, const char *slot)
{
    if (pn_document_layer(importing->draft, slot))
        pn_names_add(&order->layers, &pn_layer_name_schema, slot);
    for (const PnImportFile *file = importing->files; file < importing->files + importing->count; file++)
        if (file->source->layers.count && art_layer(file, 0)->body_place == slot)
            pn_names_add(&order->layers, &pn_layer_name_schema, layer_of(file, 0));
}

void pn_plan_orders(PnImporting *importing)
{
    PnDocument *draft = importing->draft;
    const GArray *orders = NULL;
    for (guint i = importing->count; i-- > 0;)
        if (importing->files[i].artwork->orders->len)
            orders = importing->files[i].artwork->orders;
    for (guint i = 0; orders && i < orders->len && draft->layers.count > 1; i++) {
        const PnBodyOrder *slots = &g_array_index(orders, PnBodyOrder, i);
        int facing = pn_nearest_facing(draft, slots->angle);
        guint place = 0;
        while (place < draft->orders.count && draft->orders.at[place]->facing < facing)
            place++;
        PnOrder *order = pn_node_new(&pn_order_schema);
        order->facing = facing;
        for (guint j = 0; j < slots->body_places->len; j++)
            add_slot(importing, order, slots->body_places->pdata[j]);
        // An order that the artist has made, naming other layers too, stays.
        const PnOrder *old =
            place < draft->orders.count && draft->orders.at[place]->facing == facing ? draft->orders.at[place] : NULL;
        bool replaces = order->layers.count > 1;
        for (guint j = 0; old && j < old->layers.count; j++)
            replaces &= pn_list_find(&order->layers.any, old->layers.at[j]->name) >= 0 &&
                        order->layers.count > old->layers.count;
        if (replaces && old)
            pn_list_remove(&draft->orders.any, place);
        if (replaces)
            pn_list_insert(&draft->orders.any, place, order);
        else
            pn_node_unref(order);
    }
}
