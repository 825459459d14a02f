// Layouts: cuts that name every clip, to be used on other sheets. Named ones are kept in the user's data folder.
#pragma once

#include "core/art/art-store.h"
#include "core/edit/selection.h"
#include "core/merge/replace-cut.h"

#define PN_LAYOUT_EXTENSION "pantin-layout"

/// The sheet that the selected action shows, on the selected layer for choice; or else the first. NULL if there is
/// none.
const PnSource *pn_selected_sheet(const PnDocument *document, const PnSelection *selection);
/// The cells of one of a sheet's clips, as PnCutClip.cells lists them.
/// @param cells of PnSheetCell
const char *pn_clip_cells(const PnClip *clip, const GArray *cells);
/// A sheet's cut and origin, with each clip named, turned and looped as its action is now.
PnCut *pn_source_layout(const PnDocument *document, const PnSource *source, PnArtStore *art, GError **error);

/// Interned, in natural order.
GPtrArray *pn_layout_names(void);
/// In these, a name that ends in the extension is the path of a file, which may lie anywhere.
PnCut *pn_layout_load(const char *name, GError **error);
bool pn_layout_exists(const char *name);
/// Replaces any layout of that name.
bool pn_layout_save(const char *name, const PnCut *layout, GError **error);
