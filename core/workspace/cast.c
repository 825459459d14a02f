#include "core/workspace/cast.h"

struct PnCast {
    GHashTable *characters, *errors;
};

PnCast *pn_cast_new(void)
{
    PnCast *cast = g_new(PnCast, 1);
    cast->characters = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_character_unref);
    cast->errors = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_error_free);
    return cast;
}

void pn_cast_free(PnCast *cast)
{
    if (!cast)
        return;
    g_hash_table_unref(cast->characters);
    g_hash_table_unref(cast->errors);
    g_free(cast);
}

const PnCharacter *pn_cast_open(PnCast *cast, const char *path, GError **error)
{
    PnCharacter *character = g_hash_table_lookup(cast->characters, path);
    if (character)
        return character;
    GError *failure = g_hash_table_lookup(cast->errors, path);
    if (!failure)
        character = pn_character_open(path, &failure);
    if (character) {
        g_hash_table_insert(cast->characters, (char *)path, character);
        return character;
    }
    if (!g_hash_table_contains(cast->errors, path))
        g_hash_table_insert(cast->errors, (char *)path, failure);
    g_propagate_error(error, g_error_copy(failure));
    return NULL;
}

void pn_cast_set(PnCast *cast, const char *path, const PnCharacter *character)
{
    g_hash_table_insert(cast->characters, (char *)path, pn_character_ref(character));
}
