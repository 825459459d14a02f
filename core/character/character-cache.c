#include "core/character/character.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct PnCharacterCache {
    GHashTable *characters, *errors;
    guint64 bytes; ///< of the files opened, and of what they compile to
};

PnCharacterCache *pn_character_cache_new(void)
{
    PnCharacterCache *characters = g_new0(PnCharacterCache, 1);
    characters->characters = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_character_unref);
    characters->errors = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_error_free);
    return characters;
}

void pn_character_cache_free(PnCharacterCache *characters)
{
    if (!characters)
        return;
    g_hash_table_unref(characters->characters);
    g_hash_table_unref(characters->errors);
    g_free(characters);
}

static PnCharacter *open_counted(PnCharacterCache *characters, const char *path, GError **error)
{
    GStatBuf status;
    characters->bytes += g_stat(path, &status) == 0 ? status.st_size : 0;
    if (characters->bytes > PN_MAX_SCENE_BYTES) {
        pn_fail_limit(error, _("%s: together, the scene’s characters are larger than the limit of %d MiB"), path,
                      PN_MAX_SCENE_BYTES >> 20);
        return NULL;
    }
    PnCharacter *character = pn_character_open(path, error);
    if (character && character->compiled)
        characters->bytes += g_bytes_get_size(character->compiled->bytes);
    return character;
}

const PnCharacter *pn_character_cache_open(PnCharacterCache *characters, const char *path, GError **error)
{
    PnCharacter *character = g_hash_table_lookup(characters->characters, path);
    GError *failure = character ? NULL : g_hash_table_lookup(characters->errors, path);
    if (!character && !failure) {
        character = open_counted(characters, path, &failure);
        g_hash_table_insert(character ? characters->characters : characters->errors, (char *)path,
                            character ? (void *)character : failure);
    }
    if (failure)
        g_propagate_error(error, g_error_copy(failure));
    return character;
}

void pn_character_cache_set(PnCharacterCache *characters, const char *path, const PnCharacter *character)
{
    g_hash_table_insert(characters->characters, (char *)path, pn_character_ref(character));
}
