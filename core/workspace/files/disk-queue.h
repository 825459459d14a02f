// One thread on which projects and drafts are written, in the order asked, so that a slow disk never holds up the
// window and an older snapshot never lands on a newer one.
#pragma once

#include <gio/gio.h>

/// Like g_task_run_in_thread, but after all that was queued before.
void pn_disk_queue_run(GTask *task, GTaskThreadFunc work);
/// Waits until the queue is empty; for just before the program ends.
void pn_disk_queue_finish(void);
