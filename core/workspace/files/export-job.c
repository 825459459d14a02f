#include "core/workspace/files/export-job.h"

void pn_export_job_start(const PnTaskKind *kind, void *owner, PnWorkspace *workspace, const PnPreset *preset,
                         const char *folder, bool force)
{
    PnExportRequest request = {pn_node_ref(pn_workspace_document(workspace)),
                               pn_art_store_ref(pn_workspace_art(workspace)),
                               pn_name(pn_workspace_path(workspace)),
                               pn_node_ref(preset),
                               .folder = pn_name(folder),
                               .force = force};
    pn_task_start(kind, owner, &(PnExportJob){request});
}

void pn_export_job_work(void *data, PnTask *task)
{
    PnExportJob *job = data;
    job->request.cancellable = task->cancellable;
    job->request.progress = &task->progress;
    job->output = pn_export(&job->request, &task->error);
    const char *folder = job->request.folder;
    if (job->output && folder && !pn_output_write(job->output, folder, task->cancellable, &task->error))
        g_clear_pointer(&job->output, pn_output_free);
}

void pn_export_job_clear(void *data)
{
    PnExportJob *job = data;
    pn_node_unref(job->request.document);
    pn_node_unref(job->request.preset);
    pn_art_store_unref(job->request.art);
    g_clear_pointer(&job->output, pn_output_free);
}
