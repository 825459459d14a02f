#include "core/workspace/study.h"

#include <gio/gio.h>

enum { SETTLE_MS = 60 };

struct PnStudy {
    const PnStudyKind *kind;
    void *data;
    PnCharacter *character; ///< with `action`, the last question
    PnId action;
    bool answered;
    guint settling;
    GCancellable *running;
};

/// All that the thread may touch: a character's renderer serves only one.
typedef struct {
    const PnStudyKind *kind;
    PnDocument *document;
    PnArtStore *art;
    PnId action;
} Question;

static void question_free(void *data)
{
    Question *question = data;
    pn_node_unref(question->document);
    pn_art_store_unref(question->art);
    g_free(question);
}

static void work(GTask *task, void *object G_GNUC_UNUSED, void *data, GCancellable *cancellable G_GNUC_UNUSED)
{
    const Question *question = data;
    if (!g_task_return_error_if_cancelled(task))
        g_task_return_pointer(task, question->kind->work(question->document, question->art, question->action),
                              question->kind->free_answer);
}

/// A task that was cancelled may have outlived its study.
static void worked(GObject *object G_GNUC_UNUSED, GAsyncResult *result, void *data)
{
    if (g_task_had_error(G_TASK(result)))
        return;
    PnStudy *study = data;
    study->answered = true;
    study->kind->done(study->data, g_task_propagate_pointer(G_TASK(result), NULL));
}

static void start(void *data)
{
    PnStudy *study = data;
    Question question = {study->kind, pn_node_ref(study->character->document), pn_art_store_ref(study->character->art),
                         study->action};
    study->settling = 0;
    study->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, study->running, worked, study);
    g_task_set_task_data(task, g_memdup2(&question, sizeof question), question_free);
    g_task_run_in_thread(task, work);
}

static void stop(PnStudy *study)
{
    g_clear_handle_id(&study->settling, g_source_remove);
    g_cancellable_cancel(study->running);
    g_clear_object(&study->running);
    g_clear_pointer(&study->character, pn_character_unref);
}

PnStudy *pn_study_new(const PnStudyKind *kind, void *data)
{
    return g_memdup2(&(PnStudy){kind, data}, sizeof(PnStudy));
}

void pn_study_free(PnStudy *study)
{
    stop(study);
    g_free(study);
}

bool pn_study_ask(PnStudy *study, const PnCharacter *character, PnId action)
{
    if (character == study->character && action == study->action)
        return study->answered;
    stop(study);
    study->character = pn_character_ref(character);
    study->action = action;
    study->answered = false;
    study->settling = g_timeout_add_once(SETTLE_MS, start, study);
    return false;
}
