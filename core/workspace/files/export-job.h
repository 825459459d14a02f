// An export of an open project, as the job of a task.
#pragma once

#include "core/export/export.h"
#include "core/task/task.h"
#include "core/workspace/workspace.h"

typedef struct {
    PnExportRequest request;
    PnOutput *output; ///< the answer
} PnWorkspaceExport;

/// Starts exporting the document as it is now.
/// @param kind has the two functions below. One that writes goes in PN_TASK_EXPORTS, so that an older export never
///             lands on a newer one
/// @param folder where to write it; NULL only makes the files, for a preview
void pn_export_job_start(const PnTaskKind *kind, void *owner, PnWorkspace *workspace, const PnPreset *preset,
                         const char *folder, bool force);
void pn_export_job_work(void *job, PnTask *task);
void pn_export_job_clear(void *job);
