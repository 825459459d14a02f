#include "core/export/task.h"

typedef struct {
    PnExportRequest request;
    char *folder;
} Order;

static void free_order(void *data)
{
    Order *order = data;
    pn_node_unref(order->request.document);
    pn_node_unref(order->request.preset);
    pn_art_store_unref(order->request.art);
    g_free(order->folder);
    g_free(order);
}

static void work(void *data, G_GNUC_UNUSED void *unused)
{
    g_autoptr(GTask) task = data;
    const Order *order = g_task_get_task_data(task);
    GError *error = NULL;
    g_autoptr(PnOutput) output = pn_export(&order->request, &error);
    if (output && (!order->folder || pn_output_write(output, order->folder, order->request.cancellable, &error)))
        g_task_return_pointer(task, g_steal_pointer(&output), (GDestroyNotify)pn_output_free);
    else
        g_task_return_error(task, error);
}

typedef struct {
    GObject *owner;
    GAsyncReadyCallback done;
} Reply;

/// The task does not hold the owner, because the worker may be the last to drop the task, and an owner may be a widget.
static void reply(G_GNUC_UNUSED GObject *none, GAsyncResult *result, void *data)
{
    g_autofree Reply *to = data;
    to->done(to->owner, result, NULL);
    g_object_unref(to->owner);
}

void pn_export_async(void *owner, const PnExportRequest *request, const char *folder, GAsyncReadyCallback done)
{
    static GThreadPool *queue;
    if (g_once_init_enter(&queue))
        g_once_init_leave(&queue, g_thread_pool_new(work, NULL, 1, false, NULL));

    Order *order = g_new(Order, 1);
    *order = (Order){*request, g_strdup(folder)};
    order->request.path = pn_name(request->path);
    pn_node_ref(request->document);
    pn_node_ref(request->preset);
    pn_art_store_ref(request->art);

    Reply to = {g_object_ref(owner), done};
    GTask *task = g_task_new(NULL, request->cancellable, reply, g_memdup2(&to, sizeof to));
    g_task_set_check_cancellable(task, false); // files that were written are reported, however late the cancel
    g_task_set_task_data(task, order, free_order);
    g_thread_pool_push(queue, task, NULL);
}

PnOutput *pn_export_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
