#include "core/simulate/task-pool.h"

enum { MAX_THREADS = 256, SHARES_PER_THREAD = 16 };

struct PnTaskPool {
    GThreadPool *helpers; ///< NULL for one thread
    guint threads;
    PantinTask *task;
    void *task_data;
    guint count, share;
    gint next;
    GMutex mutex;
    GCond idle;
    guint busy; ///< helpers that have been asked and have not finished
};

static void take_shares(PnTaskPool *pool)
{
    for (guint first; (first = g_atomic_int_add(&pool->next, pool->share)) < pool->count;)
        pool->task(first, MIN(first + pool->share, pool->count), pool->task_data);
}

static void help(void *data, void *unused G_GNUC_UNUSED)
{
    PnTaskPool *pool = data;
    take_shares(pool);
    g_mutex_lock(&pool->mutex);
    if (--pool->busy == 0)
        g_cond_signal(&pool->idle);
    g_mutex_unlock(&pool->mutex);
}

PnTaskPool *pn_task_pool_new(guint threads)
{
    PnTaskPool *pool = g_new0(PnTaskPool, 1);
    pool->threads = MIN(threads ? threads : g_get_num_processors(), MAX_THREADS);
    if (pool->threads > 1)
        pool->helpers = g_thread_pool_new(help, NULL, pool->threads - 1, false, NULL);
    g_mutex_init(&pool->mutex);
    g_cond_init(&pool->idle);
    return pool;
}

void pn_task_pool_free(PnTaskPool *pool)
{
    if (!pool)
        return;
    if (pool->helpers)
        g_thread_pool_free(pool->helpers, false, true);
    g_mutex_clear(&pool->mutex);
    g_cond_clear(&pool->idle);
    g_free(pool);
}

void pn_task_pool_run(PantinTask *task, uint32_t count, void *task_data, void *data)
{
    PnTaskPool *pool = data;
    guint helpers = MIN(pool->threads, MAX(count, 1)) - 1;
    pool->task = task;
    pool->task_data = task_data;
    pool->count = count;
    pool->share = MAX(1, count / (pool->threads * SHARES_PER_THREAD));
    pool->next = 0;
    pool->busy = helpers;
    for (guint i = 0; i < helpers; i++)
        g_thread_pool_push(pool->helpers, pool, NULL);
    take_shares(pool);
    g_mutex_lock(&pool->mutex);
    while (pool->busy > 0)
        g_cond_wait(&pool->idle, &pool->mutex);
    g_mutex_unlock(&pool->mutex);
}
