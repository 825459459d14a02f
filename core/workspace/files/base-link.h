// Brings changes to a project's base, or to that one's base, into the open project.
#pragma once

#include "core/workspace/workspace.h"

#define PN_TYPE_BASE_LINK (pn_base_link_get_type())
G_DECLARE_FINAL_TYPE(PnBaseLink, pn_base_link, PN, BASE_LINK, GObject)

/// The live link has one.
PnBaseLink *pn_base_link_new(PnWorkspace *workspace);
/// A copy of a project over its base as that now is on disk; NULL if that has not changed, or, with an error, if it
/// cannot be read. Any thread may call it.
PnDocument *pn_document_follow_base(const PnDocument *document, GError **error);
