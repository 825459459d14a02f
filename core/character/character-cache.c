#include "core/character/character-cache.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/art/art-files.h"
#include "core/document/size.h"
#include "core/node/file.h"

struct PnCast {
    GHashTable *characters, *errors;
    GHashTable *weighed; ///< paths
    guint64 project_bytes, export_bytes, poses_and_cels;
};

PnCast *pn_cast_new(void)
{
    PnCast *cast = g_new0(PnCast, 1);
    cast->characters = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_character_unref);
    cast->errors = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_error_free);
    cast->weighed = g_hash_table_new(NULL, NULL);
    return cast;
}

void pn_cast_free(PnCast *cast)
{
    if (!cast)
        return;
    g_hash_table_unref(cast->characters);
    g_hash_table_unref(cast->errors);
    g_hash_table_unref(cast->weighed);
    g_free(cast);
}

static bool spend(guint64 *spent, guint64 amount, guint64 limit)
{
    *spent += amount;
    return *spent <= limit;
}

/// A file that cannot be read weighs nothing: opening it will say why.
static const char *add_weight(PnCast *cast, const char *path)
{
    GStatBuf status;
    bool is_export = pn_is_export_path(path);
    if (g_stat(path, &status) != 0 || status.st_size > (is_export ? PN_MAX_BINARY_BYTES : PN_MAX_TEXT_BYTES))
        return NULL;
    if (is_export ? !spend(&cast->export_bytes, status.st_size, PN_MAX_CAST_EXPORT_BYTES)
                  : !spend(&cast->project_bytes, status.st_size, PN_MAX_CAST_PROJECT_BYTES))
        return _("together, the scene’s characters pass the limit of 64 MiB of projects, or 512 MiB of exports");
    g_autoptr(GBytes) text = is_export ? NULL : pn_file_read_text(path, NULL);
    PnTally tally = {0};
    if (text &&
        pn_json_screen(g_bytes_get_data(text, NULL), g_bytes_get_size(text), path, pn_tally_count, &tally, NULL) &&
        !spend(&cast->poses_and_cels, pn_tally_poses(&tally) + tally.cels, PN_MAX_CAST_CELS))
        return _("together, the scene’s characters have more than the limit of 8 million poses and cels");
    return NULL;
}

bool pn_cast_weigh(PnCast *cast, const char *path, GError **error)
{
    const char *excess = g_hash_table_add(cast->weighed, (char *)path) ? add_weight(cast, pn_path_respell(path)) : NULL;
    if (excess)
        g_hash_table_insert(cast->errors, (char *)path,
                            g_error_new(PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT, "%s: %s", path, excess));
    const GError *failure = g_hash_table_lookup(cast->errors, path);
    if (failure)
        g_propagate_error(error, g_error_copy(failure));
    return !failure;
}

const PnCharacter *pn_cast_open(PnCast *cast, const char *path, GError **error)
{
    PnCharacter *character = g_hash_table_lookup(cast->characters, path);
    if (character || !pn_cast_weigh(cast, path, error))
        return character;
    GError *failure = NULL;
    character = pn_character_open(path, &failure);
    if (character) {
        g_hash_table_insert(cast->characters, (char *)path, character);
        return character;
    }
    g_hash_table_insert(cast->errors, (char *)path, failure);
    g_propagate_error(error, g_error_copy(failure));
    return NULL;
}

void pn_cast_set(PnCast *cast, const char *path, const PnCharacter *character)
{
    g_hash_table_insert(cast->characters, (char *)path, pn_character_ref(character));
}
