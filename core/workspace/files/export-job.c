#include "core/merge/merge.h"
#include "core/workspace/files/base-link.h"
#include "core/workspace/files/project.h"

void pn_export_job_start(const PnTaskKind *kind, void *owner, PnWorkspace *workspace, const PnPreset *preset,
                         const char *folder, bool force)
{
    PnExportRequest request = {pn_node_ref(pn_workspace_document(workspace)),
                               pn_art_store_ref(pn_workspace_art(workspace)),
                               pn_name(pn_workspace_path(workspace)),
                               pn_node_ref(preset),
                               .folder = pn_name(folder),
                               .force = force};
    pn_task_start(kind, owner, &(PnWorkspaceExport){request});
}

/// The editor may not have caught up with the disk, so what is written is made from the art read afresh.
static void read_art_again(PnExportRequest *request)
{
    const PnDocument *rebased = pn_document_follow_base(request->document, NULL);
    if (rebased) {
        pn_node_unref(request->document);
        request->document = rebased;
    }
    pn_art_store_unref(request->art);
    request->art = pn_art_store_new();
    pn_art_store_load(request->art, request->document, request->cancellable);
    const PnDocument *merged =
        g_cancellable_is_cancelled(request->cancellable) ? NULL : pn_merge_all(request->document, request->art, NULL);
    if (merged) {
        pn_node_unref(request->document);
        request->document = merged;
    }
}

void pn_export_job_work(void *data, PnTask *task)
{
    PnWorkspaceExport *job = data;
    job->request.cancellable = task->cancellable;
    job->request.progress = &task->progress;
    if (job->request.folder)
        read_art_again(&job->request);
    job->output = pn_export(&job->request, &task->error);
    const char *folder = job->request.folder;
    if (job->output && folder && !pn_output_write(job->output, folder, task->cancellable, &task->error))
        g_clear_pointer(&job->output, pn_output_free);
}

void pn_export_job_clear(void *data)
{
    PnWorkspaceExport *job = data;
    pn_node_unref(job->request.document);
    pn_node_unref(job->request.preset);
    pn_art_store_unref(job->request.art);
    g_clear_pointer(&job->output, pn_output_free);
}
