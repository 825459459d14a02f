// Turns a project into the files of one format. data/docs/exporting.md describes them.
#pragma once

#include "core/art/art-store.h"
#include "core/export/output.h"

typedef struct {
    const PnDocument *document;
    PnArtStore *art;
    const char *path; ///< of the project, after which the files are named; NULL if it has not been saved
    const PnPreset *preset;
    GCancellable *cancellable; ///< may be NULL
    gint *progress;            ///< may be NULL; set atomically, in thousandths
    const char *folder;        ///< where it will be written, so that sounds get free names; NULL for a preview
    bool force;                ///< replace files that are not this export's own
} PnExportRequest;

/// Makes the files in memory; pn_output_write puts them on disk. Refuses a project with errors. Any thread may call it.
PnOutput *pn_export(const PnExportRequest *request, GError **error);

/// The settings of a preset that only some formats use.
typedef enum {
    PN_USES_ATLAS = 1 << 0, ///< padding, extrusion, page size and power of two
    PN_USES_PREMULTIPLIED = 1 << 1,
    PN_USES_HEADER = 1 << 2,
    PN_USES_SCALE = 1 << 3, ///< the formats that flatten an outfit
    PN_USES_MOVIE = 1 << 4, ///< travel and background
    PN_USES_PREFIX = 1 << 5,
    PN_USES_RESOURCE_PATH = 1 << 6,
    PN_USES_PALETTES = 1 << 7, ///< the formats that keep parts apart
    PN_USES_PAGES_BY_PART = 1 << 8,
} PnFormatUses;

PnFormatUses pn_format_uses(PnFormat format);
/// These are translated.
const char *pn_format_title(PnFormat format);
const char *pn_format_summary(PnFormat format);

/// Appends a text as a field of a CSV table, on one line and never as a formula, and then `ending`.
void pn_csv_append_field(GString *table, const char *text, char ending);
