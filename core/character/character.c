#include "core/character/character.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/names.h"
#include "core/art/recolour.h"
#include "core/document/document-file.h"
#include "core/merge/merge.h"

static const PnSheetName *sheet_of(const PnCharacter *character, guint page)
{
    static const PnSheetName none = {""};
    const GArray *sheets = character->compiled->sheets;
    return page < sheets->len ? &g_array_index(sheets, PnSheetName, page) : &none;
}

guint64 pn_character_page_id(const PnCharacter *character, guint page)
{
    const PnSheetName *name = sheet_of(character, page);
    const PnSource *source = pn_document_source(character->document, name->source);
    guint32 hash = g_quark_from_string(name->sheet);
    for (guint i = 0; name->palette && i < name->palette->colours.count; i++) {
        const PnColourSwap *swap = name->palette->colours.at[i];
        hash = pn_hash_bytes(hash, (const PnColour[]){swap->from, swap->to}, 2 * sizeof(PnColour));
    }
    return source ? (guint64)pn_art_store_serial(character->art, source) << 32 | hash : 0;
}

static PnImage *cut_sheet(guint page, PnRect area, void *data, GError **error)
{
    const PnCharacter *character = data;
    const PnSheetName *name = sheet_of(character, page);
    g_autoptr(PnImage) image =
        pn_palette_pixels(character->art, character->document, NULL, name->source, name->sheet, area, error);
    return image && name->palette ? pn_palette_recolour(name->palette, image, area, error) : g_steal_pointer(&image);
}

PnRenderer *pn_character_renderer_new(const PnCharacter *character)
{
    PnRenderer *renderer = pn_renderer_new_cutting(cut_sheet, (PnCharacter *)character);
    pn_renderer_set_sampling(renderer, (PnSampling)character->document->filter);
    return renderer;
}

static PnCharacter *load(GBytes *bytes, const char *file, bool is_export, GError **error)
{
    PantinError failure;
    PantinCharacter *runtime = pantin_character_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &failure);
    if (!runtime) {
        pn_fail(error, "%s: %s", file, failure.message);
        return NULL;
    }
    PnCharacter *character = g_atomic_rc_box_new0(PnCharacter);
    character->runtime = runtime;
    character->renderer =
        is_export ? pn_renderer_new(pn_exported_page, character) : pn_renderer_new_cutting(cut_sheet, character);
    return character;
}

PnCharacter *pn_character_new(const PnDocument *document, PnArtStore *art, GError **error)
{
    if (!pn_check_size(document, error))
        return NULL;
    g_autoptr(PnCompiled) compiled = pn_compile(document, NULL);
    if (compiled->sheets->len > G_MAXUINT16 + 1 && compiled->has_palettes) {
        pn_fail_limit(error, _("sheets × their palettes can come to at most %d"), G_MAXUINT16 + 1);
        return NULL;
    }
    PnCharacter *character = load(compiled->bytes, document->name ? document->name : "", false, error);
    if (character) {
        character->document = pn_node_ref(document);
        pn_renderer_set_sampling(character->renderer, (PnSampling)document->filter);
        character->compiled = g_steal_pointer(&compiled);
        character->art = art ? pn_art_store_ref(art) : pn_art_store_new();
    }
    return character;
}

PnDocument *pn_document_open(const char *path, PnArtStore *art, GError **error)
{
    g_autoptr(PnDocument) document = pn_document_load(path, error);
    if (!document)
        return NULL;
    pn_respell_sources(document);
    PnDocument *merged = pn_merge_all(document, art, NULL);
    return merged ? merged : g_steal_pointer(&document);
}

static PnCharacter *open_project(const char *path, GError **error)
{
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) document = pn_document_open(path, art, error);
    if (!document)
        return NULL;
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(document, problems);
    if (!pn_problems_allow(problems, path, error))
        return NULL;
    PnCharacter *character = pn_character_new(document, art, error);
    if (!character)
        g_prefix_error(error, "%s: ", path);
    return character;
}

bool pn_is_export_path(const char *path)
{
    return pn_file_has_extension(path, "pchar");
}

PnCharacter *pn_character_open(const char *path, GError **error)
{
    path = pn_path_respell(path); // as a scene names it
    if (!pn_is_export_path(path))
        return open_project(path, error);
    g_autoptr(PnArtwork) file = pn_artwork_new(path, NULL);
    g_autoptr(GBytes) bytes = pn_artwork_read_file(file, path, false, error);
    PnCharacter *character = bytes ? load(bytes, path, true, error) : NULL;
    if (character)
        character->folder = g_path_get_dirname(path);
    return character;
}

PnCharacter *pn_character_ref(const PnCharacter *character)
{
    return g_atomic_rc_box_acquire((PnCharacter *)character);
}

static void clear(void *data)
{
    PnCharacter *character = data;
    pn_renderer_free(character->renderer);
    pantin_character_free(character->runtime);
    pn_node_unref(character->document);
    g_clear_pointer(&character->compiled, pn_compiled_free);
    g_clear_pointer(&character->art, pn_art_store_unref);
    g_free(character->folder);
}

void pn_character_unref(const PnCharacter *character)
{
    if (character)
        g_atomic_rc_box_release_full((PnCharacter *)character, clear);
}

PantinActor *pn_actor_new(const PantinCharacter *character, PantinContext *context)
{
    gsize size = pantin_actor_size(character);
    PantinActor *actor = g_malloc0(size);
    pantin_actor_init(actor, size, character, context);
    return actor;
}

PantinActor *pn_character_actor(const PnCharacter *character)
{
    return pn_actor_new(character->runtime, NULL);
}

static int layer_count(const PnCharacter *character)
{
    return MIN(pantin_character_info(character->runtime)->layer_count, PN_MAX_LAYERS);
}

void pn_character_look(const PnCharacter *character, int outfit, PnLook *look)
{
    g_autofree PantinActor *actor = pn_character_actor(character);
    bool exists = pantin_character_outfit(character->runtime, outfit) != NULL;
    pantin_actor_set_outfit(actor, character->runtime, exists ? outfit : PANTIN_NONE);
    pn_actor_look(character, actor, look);
}

void pn_actor_look(const PnCharacter *character, const PantinActor *actor, PnLook *look)
{
    for (int layer = 0; layer < PN_MAX_LAYERS; layer++) {
        bool real = layer < layer_count(character);
        look->part[layer] = real ? pantin_actor_part(actor, character->runtime, layer) : PANTIN_NONE;
        look->palette[layer] = real ? pantin_actor_palette(actor, character->runtime, layer) : PANTIN_NONE;
        look->tint[layer] = real ? pantin_actor_tint(actor, character->runtime, layer) : PN_WHITE;
    }
}

void pn_character_dress(const PnCharacter *character, PantinActor *actor, const PnLook *look)
{
    for (int layer = 0; layer < layer_count(character); layer++) {
        pantin_actor_set_part(actor, character->runtime, layer, look->part[layer]);
        pantin_actor_set_palette(actor, character->runtime, layer, look->palette[layer]);
        pantin_actor_set_tint(actor, character->runtime, layer, look->tint[layer]);
    }
}

guint pn_character_pose(const PnCharacter *character, guint action, guint frame, int facing, const PnLook *look,
                        PantinQuad quads[PN_MAX_LAYERS])
{
    g_autofree PantinActor *actor = pn_character_actor(character);
    if (pantin_actor_seek(actor, character->runtime, (int32_t)action, (int32_t)frame, facing) != PANTIN_OK)
        return 0;
    pantin_actor_set_position(actor, character->runtime, 0, 0, 0);
    if (look)
        pn_character_dress(character, actor, look);
    gsize count = pantin_actor_draw(actor, character->runtime, quads, PN_MAX_LAYERS);
    return MIN(count, PN_MAX_LAYERS);
}

PnImage *pn_character_render(const PnCharacter *character, guint action, guint frame, int facing, const PnLook *look)
{
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_character_pose(character, action, frame, facing, look, quads);
    return pn_render_flatten(character->renderer, quads, count);
}

PnImage *pn_character_flatten(const PnCharacter *character, const PantinQuad *quads, guint count, GError **error)
{
    g_autoptr(PnImage) image = pn_render_flatten(character->renderer, quads, count);
    const GError *failure = pn_renderer_error(character->renderer);
    if (failure)
        g_propagate_error(error, g_error_copy(failure));
    return failure ? NULL : g_steal_pointer(&image);
}
