// Projects written out in tests. An apostrophe stands for a double quote, and `format` and `version` are implied.
#pragma once

#include "core/document/model.h"

/// As if saved at /game/art/hero.pantin. NULL and an error if it does not read.
PnDocument *written_try(const char *members, GError **error);
PnDocument *written(const char *members);
/// What saving there would write, with apostrophes for double quotes.
char *written_text(const PnDocument *document);
