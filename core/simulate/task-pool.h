// Runs a world's tasks on GLib's thread pool.
#pragma once

#include <glib.h>
#include <pantin/pantin.h>
#include <pantin/world.h>

typedef struct PnTaskPool PnTaskPool;

/// @param threads counting the caller's own; 0 for one to each processor
PnTaskPool *pn_task_pool_new(guint threads);
void pn_task_pool_free(PnTaskPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnTaskPool, pn_task_pool_free)

/// A world's `run_tasks`, with the pool as its `user`.
void pn_task_pool_run(PantinTask *task, uint32_t count, void *task_data, void *pool);
