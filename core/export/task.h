// Exports in the background, one at a time and in the order asked for, so that an older one never lands on a newer.
#pragma once

#include "core/export/export.h"

/// Starts an export. The request is copied, with references to what it holds; `progress` must last until `done`.
/// @param folder where to write it; NULL only makes the files, for a preview
void pn_export_async(void *owner, const PnExportRequest *request, const char *folder, GAsyncReadyCallback done);
PnOutput *pn_export_finish(GAsyncResult *result, GError **error);
