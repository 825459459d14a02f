// Timing for the benchmarks. Every figure is processor time, to be shown beside a baseline from the same run.
#pragma once

/// Seconds of processor time that this process has used.
double measure_now(void);
/// The least processor time, in seconds, that `work` takes in `runs` runs.
double measure_best(void (*work)(void *data), void *data, int runs);
/// The same, with the processor's caches emptied before each run, so that a small input has no head start on a large
/// one. It adds 128 MiB to the peak memory.
double measure_best_cold(void (*work)(void *data), void *data, int runs);
/// The most memory that this process has held, in MiB.
double measure_peak_memory(void);
