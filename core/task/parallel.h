// A loop whose turns are shared among threads.
#pragma once

#include <stdint.h>

/// Does the items from `first` up to, but not including, `end`.
typedef void PnLoopBody(uint32_t first, uint32_t end, void *data);

/// Covers the items from 0 up to `count`, in any order, and returns when all are done. Any thread may call it.
/// @param threads counting the caller's own; 0 for one to each processor
void pn_parallel_for(PnLoopBody *body, uint32_t count, void *data, unsigned threads);
