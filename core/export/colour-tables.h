// Palettes as tables of colours, worked out from their pixels.
#pragma once

#include "core/export/job.h"

/// Fills in the tables of the job's contents. A palette that no table can give, since it is more than a recolour of its
/// part's first, loses its table, and so gets pictures of its own.
/// @return false, with an error, if a picture cannot be had
bool pn_export_find_tables(const PnExportJob *job, const GArray *cutouts, GError **error);
