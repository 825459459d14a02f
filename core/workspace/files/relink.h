// Points a project at art files that have moved.
#pragma once

#include "core/document/model.h"

/// The sources whose file or folder is not there. The array does not own them.
GPtrArray *pn_missing_sources(const PnDocument *document);

/// Gives a source a new path, and finds the other missing sources that moved along with it.
/// @return how many sources were relinked, that one included
guint pn_relink(PnDocument *draft, const char *source, const char *path);
