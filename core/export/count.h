// Counts an export's work as it goes, so that a small project cannot make it run away.
#pragma once

#include "core/export/job.h"

typedef enum {
    PN_COUNT_KEPT,    ///< pictures, trimmed and padded
    PN_COUNT_DRAWN,   ///< drawn, copied or searched on the way
    PN_COUNT_ENCODED, ///< the frames of GIFs and APNGs
    PN_COUNT_KINDS
} PnCountKind;

struct PnExportCounts {
    gint64 pixels[PN_COUNT_KINDS];
    gint64 text_bytes;
    double allowance; ///< multiplies the limits on pixels, which grow with a character's own art
};

PnExportCounts pn_export_counts(const PnDocument *document, PnArtStore *art);
/// Counts pixels, and fails once they pass their limit.
bool pn_export_count(const PnExportJob *job, PnCountKind kind, gint64 pixels, GError **error);
/// Counts a picture as kept, with its edge and padding if it will go on an atlas page.
bool pn_export_count_picture(const PnExportJob *job, PnRect area, GError **error);
/// Whether a text that is being written has passed the limit. The writer may then leave out the rest, since
/// pn_export_step will fail once the text has been added.
bool pn_export_text_is_full(const PnExportJob *job, const GString *text);
