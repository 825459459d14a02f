// The characters of a scene, each opened once.
#pragma once

#include "core/character/character.h"

typedef struct PnCast PnCast;

PnCast *pn_cast_new(void);
void pn_cast_free(PnCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCast, pn_cast_free)

/// Counts a character's file, at an interned path, against the limits for one scene. Opening does so too, but weighing
/// them all first makes a refusal quick.
bool pn_cast_weigh(PnCast *cast, const char *path, GError **error);
/// The character at an interned path, which the cast keeps. A failure is kept too, and given again.
const PnCharacter *pn_cast_open(PnCast *cast, const char *path, GError **error);
/// Has a character stand for an interned path, whatever is on disk.
void pn_cast_set(PnCast *cast, const char *path, const PnCharacter *character);
