#include "core/workspace/files/disk-queue.h"

typedef struct {
    GTask *task;
    GTaskThreadFunc work;
} Job;

static GThreadPool *pool;

static gboolean do_nothing(void *task G_GNUC_UNUSED)
{
    return G_SOURCE_REMOVE;
}

static void run(void *data, void *unused G_GNUC_UNUSED)
{
    g_autofree Job *job = data;
    GTask *task = job->task;
    job->work(task, g_task_get_source_object(task), g_task_get_task_data(task), g_task_get_cancellable(task));
    // The task may hold the last reference to its source object, which must not be finalized on this thread.
    g_idle_add_full(G_PRIORITY_DEFAULT, do_nothing, task, g_object_unref);
}

void pn_disk_queue_run(GTask *task, GTaskThreadFunc work)
{
    if (!pool)
        pool = g_thread_pool_new(run, NULL, 1, FALSE, NULL);
    g_thread_pool_push(pool, g_memdup2(&(Job){g_object_ref(task), work}, sizeof(Job)), NULL);
}

void pn_disk_queue_finish(void)
{
    if (pool)
        g_thread_pool_free(g_steal_pointer(&pool), FALSE, TRUE);
}
