// Runs one measurement in a process of its own, so that its peak of memory is its own.
#pragma once

#include <glib.h>

/// Calls `work` in a child process, then copies the `size` bytes at `data` back from it. Stops if the child fails.
void measure_apart(void (*work)(void *data), void *data, gsize size);
