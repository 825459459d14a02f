#include "core/edit/history.h"

typedef struct {
    PnSnapshot snapshot;
    char *label;
    gsize bytes;
} Step;

struct PnHistory {
    GQueue past, future; ///< of Step, the nearest at the head
    gsize bytes, memory_cap;
};

static void forget(PnHistory *history, GQueue *steps)
{
    Step *step = g_queue_pop_tail(steps);
    history->bytes -= step->bytes;
    pn_node_unref(step->snapshot.document);
    g_free(step->label);
    g_free(step);
}

PnHistory *pn_history_new(gsize memory_cap)
{
    PnHistory *history = g_new0(PnHistory, 1);
    history->memory_cap = memory_cap;
    return history;
}

void pn_history_clear(PnHistory *history)
{
    while (history->past.length > 0)
        forget(history, &history->past);
    while (history->future.length > 0)
        forget(history, &history->future);
}

void pn_history_free(PnHistory *history)
{
    pn_history_clear(history);
    g_free(history);
}

void pn_history_record(PnHistory *history, const PnSnapshot *before, const char *label)
{
    while (history->future.length > 0)
        forget(history, &history->future);
    Step step = {*before, g_strdup(label ? label : ""), sizeof(Step) + pn_node_own_bytes(before->document)};
    g_queue_push_head(&history->past, g_memdup2(&step, sizeof step));
    history->bytes += step.bytes;
    while (history->bytes > history->memory_cap && history->past.length > 1)
        forget(history, &history->past);
}

static bool travel(GQueue *from, GQueue *to, PnSnapshot *present)
{
    Step *step = g_queue_pop_head(from);
    if (!step)
        return false;
    PnSnapshot left = *present;
    *present = step->snapshot;
    step->snapshot = left;
    g_queue_push_head(to, step);
    return true;
}

bool pn_history_undo(PnHistory *history, PnSnapshot *present)
{
    return travel(&history->past, &history->future, present);
}

bool pn_history_redo(PnHistory *history, PnSnapshot *present)
{
    return travel(&history->future, &history->past, present);
}

const char *pn_history_undo_label(const PnHistory *history)
{
    return history->past.head ? ((const Step *)history->past.head->data)->label : NULL;
}

const char *pn_history_redo_label(const PnHistory *history)
{
    return history->future.head ? ((const Step *)history->future.head->data)->label : NULL;
}
