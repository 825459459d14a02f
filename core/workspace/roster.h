// Tells when the named things of a document have changed. A list makes its rows again only then, so that the focus and
// a half-typed text survive other edits.
#pragma once

#include "core/document/model.h"

/// Notes the id and the name of each.
void pn_roster_add(GString *roster, const PnList *list);
/// Notes the layers and their parts.
void pn_roster_add_wardrobe(GString *roster, const PnDocument *document);
/// Compares it with `*last`, and keeps a copy there.
bool pn_roster_changed(const GString *roster, char **last);
