// Counts what an export is about to make against core/limits.h.
#pragma once

#include "core/export/job.h"

/// Weighs the text that the job's format writes for each pose and, if it flattens, the drawing that each takes.
/// @param outfits how many are flattened, each to files of its own; at least 1
bool pn_export_weigh_poses(const PnExportJob *job, guint outfits, GError **error);
/// Fails if pictures of so many pixels are too many for one export.
bool pn_export_allows_pixels(gint64 pixels, GError **error);
/// The pixels that a picture takes on an atlas page, with its edge and padding.
gint64 pn_export_packed_pixels(const PnExportJob *job, PnRect picture);
/// Counts pixels that are about to go on the output's pages.
bool pn_export_charge_pixels(const PnExportJob *job, gint64 pixels, GError **error);
