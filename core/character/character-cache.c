#include "core/character/character-cache.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/art/art-files.h"
#include "core/document/size.h"
#include "core/node/file.h"

struct PnCharacterCache {
    GHashTable *characters, *errors;
    GHashTable *weighed; ///< paths
    guint64 project_bytes, export_bytes, poses_and_cels;
};

PnCharacterCache *pn_character_cache_new(void)
{
    PnCharacterCache *characters = g_new0(PnCharacterCache, 1);
    characters->characters = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_character_unref);
    characters->errors = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_error_free);
    characters->weighed = g_hash_table_new(NULL, NULL);
    return characters;
}

void pn_character_cache_free(PnCharacterCache *characters)
{
    if (!characters)
        return;
    g_hash_table_unref(characters->characters);
    g_hash_table_unref(characters->errors);
    g_hash_table_unref(characters->weighed);
    g_free(characters);
}

static bool spend(guint64 *spent, guint64 amount, guint64 limit)
{
    *spent += amount;
    return *spent <= limit;
}

/// A file that cannot be read weighs nothing: opening it will say why.
static const char *add_weight(PnCharacterCache *characters, const char *path)
{
    GStatBuf status;
    bool is_export = pn_is_export_path(path);
    if (g_stat(path, &status) != 0 || status.st_size > (is_export ? PN_MAX_BINARY_BYTES : PN_MAX_TEXT_BYTES))
        return NULL;
    if (is_export ? !spend(&characters->export_bytes, status.st_size, PN_MAX_SCENE_EXPORT_BYTES)
                  : !spend(&characters->project_bytes, status.st_size, PN_MAX_SCENE_PROJECT_BYTES))
        return _("together, the scene’s characters pass the limit of 64 MiB of projects, or 512 MiB of exports");
    g_autoptr(GBytes) text = is_export ? NULL : pn_file_read_text(path, NULL);
    PnTally tally = {0};
    if (text &&
        pn_json_screen(g_bytes_get_data(text, NULL), g_bytes_get_size(text), path, pn_tally_count, &tally, NULL) &&
        !spend(&characters->poses_and_cels, pn_tally_poses(&tally) + tally.cels, PN_MAX_SCENE_CELS))
        return _("together, the scene’s characters have more than the limit of 8 million poses and cels");
    return NULL;
}

bool pn_character_cache_weigh(PnCharacterCache *characters, const char *path, GError **error)
{
    const char *excess =
        g_hash_table_add(characters->weighed, (char *)path) ? add_weight(characters, pn_path_respell(path)) : NULL;
    if (excess)
        g_hash_table_insert(characters->errors, (char *)path,
                            g_error_new(PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT, "%s: %s", path, excess));
    const GError *failure = g_hash_table_lookup(characters->errors, path);
    if (failure)
        g_propagate_error(error, g_error_copy(failure));
    return !failure;
}

const PnCharacter *pn_character_cache_open(PnCharacterCache *characters, const char *path, GError **error)
{
    PnCharacter *character = g_hash_table_lookup(characters->characters, path);
    if (character || !pn_character_cache_weigh(characters, path, error))
        return character;
    GError *failure = NULL;
    character = pn_character_open(path, &failure);
    if (character) {
        g_hash_table_insert(characters->characters, (char *)path, character);
        return character;
    }
    g_hash_table_insert(characters->errors, (char *)path, failure);
    g_propagate_error(error, g_error_copy(failure));
    return NULL;
}

void pn_character_cache_set(PnCharacterCache *characters, const char *path, const PnCharacter *character)
{
    g_hash_table_insert(characters->characters, (char *)path, pn_character_ref(character));
}
