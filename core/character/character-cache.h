// The characters of a scene, each opened once.
#pragma once

#include "core/character/character.h"

typedef struct PnCharacterCache PnCharacterCache;

PnCharacterCache *pn_character_cache_new(void);
void pn_character_cache_free(PnCharacterCache *characters);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCharacterCache, pn_character_cache_free)

/// The character at an interned path, which the cache keeps. A failure is kept too, and given again.
const PnCharacter *pn_character_cache_open(PnCharacterCache *characters, const char *path, GError **error);
/// Has a character stand for an interned path, whatever is on disk.
void pn_character_cache_set(PnCharacterCache *characters, const char *path, const PnCharacter *character);
