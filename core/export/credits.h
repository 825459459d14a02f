// The credits file: who made the art that an export shows, and on what terms.
#pragma once

#include "core/export/job.h"

/// NULL if no source that the export shows has a credit.
GString *pn_export_credits_text(const PnExportJob *job);
/// Every paragraph of two credits files, once.
/// @param corrects whether a new entry takes the place of the old one for the same art file
GBytes *pn_credits_merge(GBytes *old, GBytes *new, bool corrects);
