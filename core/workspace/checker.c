#include "core/workspace/checker.h"

#include "core/workspace/problems.h"

enum { PAUSE_MS = 200 };

struct PnChecker {
    PnCheckedFunc checked;
    void *data;
    PnCharacter *waiting;
    GCancellable *running; ///< one check at a time, or steady edits to a large project would pile threads up
    guint timer;
};

static void check(GTask *task, void *source G_GNUC_UNUSED, void *data, GCancellable *cancellable G_GNUC_UNUSED)
{
    const PnCharacter *character = data;
    g_task_return_pointer(task, pn_problems_collect(character->document, character->art),
                          (GDestroyNotify)g_ptr_array_unref);
}

static void start(PnChecker *checker);

static void finish(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data)
{
    g_autoptr(GPtrArray) problems = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!problems) // the checker has been freed
        return;
    PnChecker *checker = data;
    g_clear_object(&checker->running);
    if (checker->waiting)
        start(checker);
    else
        checker->checked(checker->data, g_steal_pointer(&problems));
}

static void start(PnChecker *checker)
{
    if (checker->running || checker->timer)
        return;
    checker->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, checker->running, finish, checker);
    g_task_set_task_data(task, g_steal_pointer(&checker->waiting), (GDestroyNotify)pn_character_unref);
    g_task_run_in_thread(task, check);
}

static void paused(void *data)
{
    PnChecker *checker = data;
    checker->timer = 0;
    start(checker);
}

void pn_checker_ask(PnChecker *checker, const PnCharacter *character)
{
    pn_character_unref(checker->waiting);
    checker->waiting = pn_character_ref(character);
    g_clear_handle_id(&checker->timer, g_source_remove);
    checker->timer = g_timeout_add_once(PAUSE_MS, paused, checker);
}

PnChecker *pn_checker_new(PnCheckedFunc checked, void *data)
{
    return g_memdup2(&(PnChecker){checked, data}, sizeof(PnChecker));
}

void pn_checker_free(PnChecker *checker)
{
    g_clear_handle_id(&checker->timer, g_source_remove);
    g_cancellable_cancel(checker->running);
    g_clear_object(&checker->running);
    pn_character_unref(checker->waiting);
    g_free(checker);
}
