#include "core/task/parallel.h"

#include <glib.h>

enum { MAX_THREADS = 256, SHARES_PER_THREAD = 16 };

typedef struct {
    PnLoopBody *body;
    void *data;
    guint count, share;
    guint busy; ///< helpers that have been asked and have not finished
    gint next;
} Loop;

static GMutex mutex;
static GCond finished;

static void take_shares(Loop *loop)
{
    for (guint first; (first = g_atomic_int_add(&loop->next, loop->share)) < loop->count;)
        loop->body(first, MIN(first + loop->share, loop->count), loop->data);
}

static void help(void *data, void *unused G_GNUC_UNUSED)
{
    Loop *loop = data;
    take_shares(loop);
    g_mutex_lock(&mutex);
    if (--loop->busy == 0)
        g_cond_broadcast(&finished);
    g_mutex_unlock(&mutex);
}

void pn_parallel_for(PnLoopBody *body, uint32_t count, void *data, unsigned threads)
{
    static GThreadPool *pool;
    static guint processors;
    if (g_once_init_enter(&pool)) {
        processors = g_get_num_processors();
        g_once_init_leave(&pool, g_thread_pool_new(help, NULL, -1, FALSE, NULL));
    }
    threads = CLAMP(threads ? threads : processors, 1, MAX_THREADS);
    guint helpers = MIN(threads, MAX(count, 1)) - 1;
    Loop loop = {body, data, count, MAX(1, count / (threads * SHARES_PER_THREAD)), helpers};
    for (guint i = 0; i < helpers; i++)
        g_thread_pool_push(pool, &loop, NULL);
    take_shares(&loop);
    g_mutex_lock(&mutex);
    while (loop.busy > 0)
        g_cond_wait(&finished, &mutex);
    g_mutex_unlock(&mutex);
}
