// A picture kept without its clear pixels. A sheet for one part of a figure is nearly all clear.
#pragma once

#include "core/image/image.h"

/// Reference-counted, and never changed.
typedef struct PnSparse PnSparse;

/// NULL for want of memory.
PnSparse *pn_sparse_new(const PnImage *image, GError **error);
PnSparse *pn_sparse_ref(PnSparse *sparse);
void pn_sparse_unref(PnSparse *sparse);
gsize pn_sparse_bytes(const PnSparse *sparse);
/// The smallest rectangle that holds every visible pixel inside `within`; empty if there is none.
PnRect pn_sparse_bounds(const PnSparse *sparse, PnRect within);
/// That part of the picture, which keeps its place; NULL for want of memory.
PnImage *pn_sparse_crop(const PnSparse *sparse, PnRect area, GError **error);
