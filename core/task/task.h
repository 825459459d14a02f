// Background work. No other folder starts a thread.
//
// A job is a struct that holds its own references to all that the work reads, and has room for the answer:
//
//     static const PnTaskKind counting = {sizeof(Count), count, clear_count, show_count};
//     pn_task_start(&counting, self, &(Count){pn_node_ref(document)});
//
// A task is known by its kind and its owner, so there is no handle to keep. Call all of these on the main thread.
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

/// What work shares with the main thread.
typedef struct {
    GCancellable *cancellable;
    gint progress; ///< in thousandths; set it atomically
    GError *error; ///< set it to fail
} PnTask;

typedef enum {
    PN_TASK_ANY_ORDER,
    /// Drops the owner's earlier task of this kind, and begins once that has stopped and `pause_ms` has passed.
    PN_TASK_LATEST,
    /// Each of these two queues runs one task at a time, in the order asked, and to its end even if the owner goes.
    PN_TASK_SAVES,
    PN_TASK_EXPORTS,
} PnTaskOrder;

typedef struct {
    gsize job_size;
    /// Runs on another thread, unless the task is cancelled first.
    void (*work)(void *job, PnTask *task);
    /// Optional, like the rest. Releases what the job holds, at the very end.
    void (*clear)(void *job);
    /// May take things out of the job. A cancelled task has G_IO_ERROR_CANCELLED, unless its work went on to the end.
    void (*done)(void *owner, void *job, const GError *error);
    /// Called ten times a second until then.
    void (*progress)(void *owner, void *job, double fraction, double seconds);
    PnTaskOrder order;
    guint pause_ms;
} PnTaskKind;

/// @param kind must be static
/// @param owner NULL, or a GObject. No reference is held: when it is disposed, its tasks are dropped
/// @param job is copied, and what it holds is taken over
void pn_task_start(const PnTaskKind *kind, void *owner, const void *job);
/// Whether an answer is still to come.
bool pn_task_is_pending(const PnTaskKind *kind, void *owner);
/// Asks the work to stop. `done` is still called, later.
void pn_task_cancel(const PnTaskKind *kind, void *owner);
/// Cancels, and `done` is not called.
void pn_task_drop(const PnTaskKind *kind, void *owner);
/// Waits for the work in both queues; for just before the program ends.
void pn_task_flush(void);

/// Does the items from `first` up to, but not including, `end`.
typedef void PnLoopBody(uint32_t first, uint32_t end, void *data);

/// Covers the items from 0 up to `count`, in any order, and returns when all are done. Any thread may call it.
/// @param threads counting the caller's own; 0 for one to each processor
void pn_parallel_for(PnLoopBody *body, uint32_t count, void *data, unsigned threads);
