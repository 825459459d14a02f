#include "core/workspace/pose/art-edit.h"

#include <glib/gi18n.h>

#include "core/task/task.h"
#include "core/workspace/pose/pose-picture.h"

enum { MOST_PIXELS_AT_ONCE = 600000 };

typedef struct {
    PnArtEdit edit;
    const PnDocument *document;
    PnArtStore *art;
    PnDocument *draft;
    char *message;
} Job;

bool pn_art_is_large(PnWorkspace *workspace, PnScope scope)
{
    const PnDocument *document = pn_workspace_document(workspace);
    const PnSelection *selection = pn_workspace_selection(workspace);
    gint64 poses = 0;
    PN_EACH(PnAction, action, document->actions)
        for (guint frame = 0; frame < action->frames.count; frame++)
            if (pn_scope_includes(selection, scope, action, frame))
                poses += scope >= PN_SCOPE_FACINGS ? document->facing_count : 1;
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_pose_picture_quads(workspace, selection->frame, selection->facing, quads);
    return poses * pn_render_pixel_count(pn_workspace_character(workspace)->renderer, quads, count) >
           MOST_PIXELS_AT_ONCE;
}

static void work(void *data, PnTask *task)
{
    Job *job = data;
    g_autoptr(PnCharacter) character = pn_character_new(job->document, job->art, &task->error);
    if (character)
        job->message = job->edit.edit(&job->edit, job->draft, character, &task->error);
}

static void clear(void *data)
{
    Job *job = data;
    pn_node_unref(job->document);
    pn_art_store_unref(job->art);
    pn_node_unref(job->draft);
    g_free(job->message);
}

static void done(void *workspace, void *data, const GError *error)
{
    Job *job = data;
    if (job->document != pn_workspace_document(workspace)) {
        // Translators: %s is a command, such as Fit Box
        pn_workspace_notify(workspace, false, _("%s was cancelled, because the character changed."), job->edit.label);
    } else if (error) {
        pn_workspace_notify(workspace, false, "%s", error->message);
    } else {
        pn_workspace_commit(workspace, g_steal_pointer(&job->draft), job->edit.label, NULL, NULL);
        if (job->message)
            pn_workspace_notify(workspace, true, "%s", job->message);
    }
}

static const PnTaskKind editing = {sizeof(Job), work, clear, done, .order = PN_TASK_LATEST};

void pn_art_edit_start(PnWorkspace *workspace, const PnArtEdit *edit)
{
    Job job = {*edit, pn_node_ref(pn_workspace_document(workspace)), pn_art_store_ref(pn_workspace_art(workspace)),
               pn_workspace_draft(workspace)};
    if (pn_art_is_large(workspace, edit->scope.scope)) {
        pn_workspace_notify(workspace, false, _("Reading the art…"));
        pn_task_start(&editing, workspace, &job);
        return;
    }
    PnTask task = {0};
    work(&job, &task);
    done(workspace, &job, task.error);
    g_clear_error(&task.error);
    clear(&job);
}
