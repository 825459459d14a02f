// The files of a runtime export, read back.
#pragma once

#include "core/character/character.h"

char *pn_exported_page_path(const PnCharacter *character, guint page);
/// A PnPageFunc for a PnCharacter that was opened from a .pchar. The page has straight alpha.
PnImage *pn_exported_page(guint page, void *character, GError **error);
/// Whether a .pchar opens, with its brain and every one of its pages.
bool pn_exported_check(const char *path, GError **error);
