// Every check of a project, as the problems list and `pantin-cli check` show them.
#pragma once

#include "core/art/art-store.h"

/// Of PnProblem, errors first. Reads any art that the store has not tried yet.
GPtrArray *pn_problems_collect(const PnDocument *document, PnArtStore *art);
