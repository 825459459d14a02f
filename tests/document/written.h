// Projects written out in tests. An apostrophe stands for a double quote, and `format` is implied. So is version 1,
// unless they start with a `version`.
#pragma once

#include "core/document/model.h"

/// As if saved at /game/art/hero.pantin. NULL and an error if it does not read.
PnDocument *written_try(const char *members, GError **error);
PnDocument *written(const char *members);
/// What saving there would write, with apostrophes for double quotes.
char *written_text(const PnDocument *document);
