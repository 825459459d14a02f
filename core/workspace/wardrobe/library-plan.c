#include "core/workspace/wardrobe/library-plan.h"

#include <glib/gi18n.h>

#include "core/workspace/wardrobe/browsing.h"

typedef struct {
    int layer, part, palette;
} Place;

static void add_place(PnLibraryPlan *plan, GHashTable *sources, const char *source, Place place)
{
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(sources, source));
    if (!index)
        return;
    g_hash_table_remove(sources, source);
    g_hash_table_insert(plan->places, (void *)plan->character->document->sources.at[index - 1]->path,
                        g_memdup2(&place, sizeof place));
}

static void find_places(PnLibraryPlan *plan)
{
    const PnDocument *document = plan->character->document;
    g_autoptr(GHashTable) sources = pn_list_index(&document->sources.any);
    g_hash_table_remove_all(plan->places);
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts)
            PN_EACH(PnPalette, palette, part->palettes)
                PN_EACH(PnFileSwap, swap, palette->files)
                    add_place(plan, sources, swap->to, (Place){(int)layer_index, (int)part_index, (int)palette_index});
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnCel, cel, pose->cels) {
                    if (!g_hash_table_contains(sources, cel->picture.source))
                        continue;
                    int layer = pn_list_find(&document->layers.any, cel->layer);
                    int part = layer < 0 ? -1 : pn_list_find(&document->layers.at[layer]->parts.any, cel->part);
                    if (part >= 0)
                        add_place(plan, sources, cel->picture.source, (Place){layer, part});
                }
}

bool pn_library_plan_apply(PnLibraryPlan *plan, const PnImportOptions *options, PnArtStore *art,
                           GCancellable *cancellable, GError **error)
{
    g_autoptr(PnImport) import = pn_library_apply(plan->library, plan->into, options, art, cancellable, error);
    PnCharacter *character = import ? pn_character_new(import->document, art, error) : NULL;
    if (!character)
        return false;
    g_clear_pointer(&plan->character, pn_character_unref);
    g_clear_pointer(&plan->import, pn_import_free);
    plan->character = character;
    plan->import = g_steal_pointer(&import);
    find_places(plan);
    return true;
}

PnLibraryPlan *pn_library_plan_new(const PnDocument *into, const char *folder, const PnImportOptions *options,
                                   PnArtStore *art, GCancellable *cancellable, GError **error)
{
    g_autoptr(PnLibraryPlan) plan = g_atomic_rc_box_new0(PnLibraryPlan);
    plan->into = into ? pn_node_ref(into) : NULL;
    plan->places = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    plan->library = pn_library_scan(into, folder, options, cancellable, error);
    return plan->library && pn_library_plan_apply(plan, options, art, cancellable, error) ? g_steal_pointer(&plan)
                                                                                          : NULL;
}

PnLibraryPlan *pn_library_plan_ref(PnLibraryPlan *plan)
{
    return g_atomic_rc_box_acquire(plan);
}

static void clear_plan(void *data)
{
    PnLibraryPlan *plan = data;
    g_clear_pointer(&plan->library, pn_library_free);
    g_clear_pointer(&plan->character, pn_character_unref);
    g_clear_pointer(&plan->import, pn_import_free);
    g_hash_table_unref(plan->places);
    pn_node_unref(plan->into);
}

void pn_library_plan_unref(PnLibraryPlan *plan)
{
    g_atomic_rc_box_release_full(plan, clear_plan);
}

// Pictures

/// NULL if its files were left out.
static const Place *place_of(const PnLibraryPlan *plan, const PnLibraryPart *part, guint palette)
{
    const Place *place = NULL;
    PN_EACH(PnLibraryFile, file, PN_ITEMS(((const PnLibraryPalette *)part->palettes->pdata[palette])->files))
        place = place ? place : g_hash_table_lookup(plan->places, file->path);
    return place;
}

/// What the figure wears on a layer, when it shows `chosen`.
static const PnLibraryPart *worn_on(const PnLibraryPlan *plan, const PnLibraryLayer *layer, const PnLibraryPart *chosen,
                                    const PnLook *outfit, bool dressed)
{
    if (chosen && chosen->layer == layer)
        return chosen;
    bool is_body = layer == pn_library_body_layer(plan->library);
    const PnLibraryPart *found = NULL;
    PN_EACH(PnLibraryPart, part, PN_ITEMS(plan->library->parts)) {
        if (part->layer != layer || part->skip)
            continue;
        if (chosen && chosen->item && part->item == chosen->item)
            return part;
        if (chosen && chosen->body && part->body && part->body != chosen->body)
            continue;
        const Place *place = is_body || dressed ? place_of(plan, part, 0) : NULL;
        if (place && (outfit->part[place->layer] == place->part ||
                      (is_body && (!found || part->palettes->len > found->palettes->len) &&
                       !(found && outfit->part[place->layer] == place_of(plan, found, 0)->part))))
            found = part;
    }
    return found;
}

guint pn_library_plan_draw(const PnLibraryPlan *plan, const PnLibraryPart *chosen, guint palette, bool dressed,
                           int turn, PantinQuad quads[PN_MAX_LAYERS])
{
    const PnCharacter *character = plan->character;
    const Place *place = chosen ? place_of(plan, chosen, palette) : NULL;
    PnPosePlace pose = pn_part_pose(character, place ? place->layer : -1, place ? place->part : -1);
    int facings = character->document->facing_count;
    PnLook outfit, alone;
    pn_character_look(character, 0, &outfit);
    alone = outfit;
    guint count = 0;
    PN_EACH(PnLibraryLayer, layer, PN_ITEMS(plan->library->layers)) {
        const PnLibraryPart *part = worn_on(plan, layer, chosen, &outfit, dressed);
        bool matches = part && chosen && part->item == chosen->item && part->item && palette < part->palettes->len;
        place = part ? place_of(plan, part, part == chosen || matches ? palette : 0) : NULL;
        if (!place || count == PN_MAX_LAYERS)
            continue;
        memset(alone.part, -1, sizeof alone.part);
        alone.part[place->layer] = place->part;
        alone.palette[place->layer] = place->palette;
        PantinQuad drawn[PN_MAX_LAYERS];
        if (pn_character_pose(character, pose.action, pose.frame, (pose.facing + turn * MAX(facings / 4, 1)) % facings,
                              &alone, drawn))
            quads[count++] = drawn[0];
    }
    return count;
}

// Corrections

GPtrArray *pn_library_new_parts(const PnLibrary *library, const PnLibraryLayer *layer)
{
    GPtrArray *parts = g_ptr_array_new();
    PN_EACH(PnLibraryPart, part, PN_ITEMS(library->parts))
        if (!part->is_known && (!layer || part->layer == layer))
            g_ptr_array_add(parts, (void *)part);
    return parts;
}

PnLibraryLayer *pn_library_find_layer(const PnLibrary *library, const char *name)
{
    PN_EACH(PnLibraryLayer, layer, PN_ITEMS(library->layers))
        if (g_strcmp0(layer->name, name) == 0)
            return (PnLibraryLayer *)layer;
    return NULL;
}

void pn_library_set_body(const PnLibrary *library, PnLibraryPart *part, const char *body)
{
    GPtrArray *words = part->layer == pn_library_body_layer(library) ? part->tags : part->needs;
    if (words == part->needs)
        g_ptr_array_set_size(words, 0);
    g_ptr_array_remove(words, (void *)part->body);
    part->body = pn_name(body);
    if (body && !g_ptr_array_find(words, part->body, NULL))
        g_ptr_array_add(words, (void *)part->body);
}

PnLibraryPart *pn_library_split_palette(PnLibrary *library, PnLibraryPart *part, guint index)
{
    PnLibraryPalette *palette = g_ptr_array_steal_index(part->palettes, index);
    g_autofree char *name = g_strjoin(" ", part->name, palette->name, NULL);
    PnLibraryPart *split = g_memdup2(part, sizeof *part);
    split->name = pn_name(name);
    split->item = split->shares = palette->name = NULL;
    split->palettes = pn_library_palettes_new();
    g_ptr_array_add(split->palettes, palette);
    split->hides = g_ptr_array_copy(part->hides, NULL, NULL);
    split->tags = g_ptr_array_copy(part->tags, NULL, NULL);
    split->needs = g_ptr_array_copy(part->needs, NULL, NULL);
    g_ptr_array_find(library->parts, part, &index);
    g_ptr_array_insert(library->parts, (int)index + 1, split);
    return split;
}

static bool are_in_step(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; i < MIN(a->len, b->len); i++) {
        const PnLibraryFile *first = a->pdata[i], *second = b->pdata[i];
        if (first->motion != second->motion || memcmp(&first->area, &second->area, sizeof first->area) != 0)
            return false;
    }
    return a->len == b->len;
}

bool pn_library_join_parts(PnLibrary *library, PnLibraryPart *part, PnLibraryPart *to, GError **error)
{
    PnLibraryPalette *first = part->palettes->pdata[0], *other = to->palettes->pdata[0];
    if (library->kind == PN_LIBRARY_FLARE || !are_in_step(first->files, other->files))
        return pn_fail(error, _("The sheets of “%s” are not laid out like those of “%s”."), part->name, to->name);
    first->name = first->name ? first->name : part->name;
    other->name = other->name ? other->name : to->name;
    while (part->palettes->len)
        g_ptr_array_add(to->palettes, g_ptr_array_steal_index(part->palettes, 0));
    g_ptr_array_remove(library->parts, part);
    return true;
}

const char *pn_document_library(const PnDocument *document)
{
    // A library's sheets are named by their paths within it. Flare's files lie side by side.
    PN_EACH(PnSource, source, document->sources) {
        gssize length = (gssize)strlen(source->path) - (gssize)strlen(source->name) - 1;
        g_autofree char *folder = NULL;
        if (!source->checksum && length > 0 && G_IS_DIR_SEPARATOR(source->path[length])) {
            g_autofree char *tail = g_strdelimit(g_strdup(source->path + length + 1), G_DIR_SEPARATOR_S, '/');
            folder = g_str_equal(tail, source->name) ? g_strndup(source->path, length) : NULL;
        } else if (g_strcmp0(source->kind, "flare") == 0 && document->layers.count > 1) {
            folder = g_path_get_dirname(source->path);
        }
        if (folder)
            return pn_name(folder);
    }
    return NULL;
}
