#include "core/task/task.h"

enum { PROGRESS_EVERY_MS = 100, FEWEST_THREADS = 4 };

typedef struct {
    PnTask shared;
    const PnTaskKind *kind;
    GObject *owner;
    void *job;
    bool begun, dropped;
    guint pause, ticker;
    gint64 asked;
    GList link;
} Task;

static GQueue tasks; ///< all that have not ended
static GThreadPool *pools[PN_TASK_EXPORTS + 1];

/// The next task of a kind and an owner, or with `after` NULL the first.
static Task *next_of(const PnTaskKind *kind, void *owner, Task *after)
{
    for (GList *link = after ? after->link.next : tasks.head; link; link = link->next) {
        Task *task = link->data;
        if (task->kind == kind && task->owner == owner)
            return task;
    }
    return NULL;
}

static bool is_queued(const PnTaskKind *kind)
{
    return kind->order >= PN_TASK_SAVES;
}

static void run(void *data, void *unused);

/// Hands a task to a thread, unless it has to wait. One question at a time, or steady edits would pile them up.
static void begin(Task *task)
{
    if (task->begun || task->pause)
        return;
    if (task->kind->order == PN_TASK_LATEST && !task->dropped)
        for (Task *other = NULL; (other = next_of(task->kind, task->owner, other));)
            if (other->begun)
                return;
    task->begun = true;
    bool queued = is_queued(task->kind);
    GThreadPool **pool = &pools[queued ? task->kind->order : PN_TASK_ANY_ORDER];
    if (!*pool)
        *pool =
            g_thread_pool_new(run, NULL, queued ? 1 : (int)MAX(FEWEST_THREADS, g_get_num_processors()), false, NULL);
    g_thread_pool_push(*pool, task, NULL);
}

static void drop(Task *task, bool cancel)
{
    task->dropped = true;
    if (cancel)
        g_cancellable_cancel(task->shared.cancellable);
    g_clear_handle_id(&task->ticker, g_source_remove);
    g_clear_handle_id(&task->pause, g_source_remove);
    begin(task); // every task ends by way of a thread
}

static void owner_disposed(void *data, GObject *owner G_GNUC_UNUSED)
{
    Task *task = data;
    task->owner = NULL;
    drop(task, !is_queued(task->kind));
}

static gboolean end(void *data)
{
    g_autofree Task *task = data;
    g_queue_unlink(&tasks, &task->link);
    g_clear_handle_id(&task->ticker, g_source_remove);
    if (task->owner)
        g_object_weak_unref(task->owner, owner_disposed, task);
    if (task->kind->order == PN_TASK_LATEST)
        for (Task *next = NULL; (next = next_of(task->kind, task->owner, next));)
            begin(next);
    if (!task->dropped && task->kind->done)
        task->kind->done(task->owner, task->job, task->shared.error);
    if (task->kind->clear)
        task->kind->clear(task->job);
    g_free(task->job);
    g_clear_error(&task->shared.error);
    g_object_unref(task->shared.cancellable);
    return G_SOURCE_REMOVE;
}

static void run(void *data, void *unused G_GNUC_UNUSED)
{
    Task *task = data;
    if (!g_cancellable_set_error_if_cancelled(task->shared.cancellable, &task->shared.error))
        task->kind->work(task->job, &task->shared);
    g_idle_add_full(G_PRIORITY_DEFAULT, end, task, NULL);
}

static gboolean tick(void *data)
{
    Task *task = data;
    task->kind->progress(task->owner, task->job, g_atomic_int_get(&task->shared.progress) / 1000.0,
                         (double)(g_get_monotonic_time() - task->asked) / G_USEC_PER_SEC);
    return G_SOURCE_CONTINUE;
}

static void paused(void *data)
{
    Task *task = data;
    task->pause = 0;
    begin(task);
}

void pn_task_start(const PnTaskKind *kind, void *owner, const void *job)
{
    if (kind->order == PN_TASK_LATEST)
        pn_task_drop(kind, owner);
    Task *task = g_new(Task, 1);
    *task = (Task){{g_cancellable_new()}, kind, owner, g_memdup2(job, kind->job_size), .link = {task}};
    task->asked = g_get_monotonic_time();
    g_queue_push_tail_link(&tasks, &task->link);
    if (owner)
        g_object_weak_ref(owner, owner_disposed, task);
    if (kind->progress)
        task->ticker = g_timeout_add(PROGRESS_EVERY_MS, tick, task);
    if (kind->order == PN_TASK_LATEST && kind->pause_ms)
        task->pause = g_timeout_add_once(kind->pause_ms, paused, task);
    begin(task);
}

bool pn_task_is_pending(const PnTaskKind *kind, void *owner)
{
    for (Task *task = NULL; (task = next_of(kind, owner, task));)
        if (!task->dropped)
            return true;
    return false;
}

void pn_task_cancel(const PnTaskKind *kind, void *owner)
{
    for (Task *task = NULL; (task = next_of(kind, owner, task));)
        g_cancellable_cancel(task->shared.cancellable);
}

void pn_task_drop(const PnTaskKind *kind, void *owner)
{
    for (Task *task = NULL; (task = next_of(kind, owner, task));)
        drop(task, true);
}

void pn_task_flush(void)
{
    for (PnTaskOrder order = PN_TASK_SAVES; order <= PN_TASK_EXPORTS; order++)
        if (pools[order])
            g_thread_pool_free(g_steal_pointer(&pools[order]), false, true);
}

// Loops whose turns are shared among threads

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
