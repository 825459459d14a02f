#include "tests/bench/measure.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

double measure_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double measure_best(void (*work)(void *data), void *data, int runs)
{
    double best = INFINITY;
    for (int i = 0; i < runs; i++) {
        double start = measure_now();
        work(data);
        best = fmin(best, measure_now() - start);
    }
    return best;
}

double measure_best_cold(void (*work)(void *data), void *data, int runs)
{
    enum { LARGER_THAN_ANY_CACHE = 128 << 20, CACHE_LINE = 64 };
    static volatile char sweep[LARGER_THAN_ANY_CACHE];
    double best = INFINITY;
    for (int i = 0; i < runs; i++) {
        for (int at = 0; at < LARGER_THAN_ANY_CACHE; at += CACHE_LINE)
            sweep[at]++;
        best = fmin(best, measure_best(work, data, 1));
    }
    return best;
}

double measure_peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}
