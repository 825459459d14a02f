#include "core/workspace/study.h"

#include <gio/gio.h>

struct PnStudy {
    const PnStudyKind *kind;
    void *data;
    PnCharacter *character; ///< with `action`, the last question
    PnId action;
    enum { WAITING, WORKING, ANSWERED } progress; ///< of that question
    guint pause;
    GCancellable *running; ///< one thread at a time, or steady edits to a large project would pile them up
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

static void start(PnStudy *study);

/// A task that was cancelled has outlived its study.
static void worked(GObject *object G_GNUC_UNUSED, GAsyncResult *result, void *data)
{
    if (g_task_had_error(G_TASK(result)))
        return;
    PnStudy *study = data;
    g_clear_object(&study->running);
    if (study->progress == WAITING) {
        start(study);
        return;
    }
    study->progress = ANSWERED;
    study->kind->done(study->data, g_task_propagate_pointer(G_TASK(result), NULL));
}

static void start(PnStudy *study)
{
    if (study->running || study->pause)
        return;
    Question question = {study->kind, pn_node_ref(study->character->document), pn_art_store_ref(study->character->art),
                         study->action};
    study->progress = WORKING;
    study->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, study->running, worked, study);
    g_task_set_task_data(task, g_memdup2(&question, sizeof question), question_free);
    g_task_run_in_thread(task, work);
}

static void paused(void *data)
{
    PnStudy *study = data;
    study->pause = 0;
    start(study);
}

PnStudy *pn_study_new(const PnStudyKind *kind, void *data)
{
    return g_memdup2(&(PnStudy){kind, data}, sizeof(PnStudy));
}

void pn_study_free(PnStudy *study)
{
    g_clear_handle_id(&study->pause, g_source_remove);
    g_cancellable_cancel(study->running);
    g_clear_object(&study->running);
    pn_character_unref(study->character);
    g_free(study);
}

bool pn_study_ask(PnStudy *study, const PnCharacter *character, PnId action)
{
    if (character == study->character && action == study->action)
        return study->progress == ANSWERED;
    PnCharacter *last = study->character;
    study->character = pn_character_ref(character);
    pn_character_unref(last);
    study->action = action;
    study->progress = WAITING;
    g_clear_handle_id(&study->pause, g_source_remove);
    study->pause = g_timeout_add_once(study->kind->pause_ms, paused, study);
    return false;
}
