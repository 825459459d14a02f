// Hints to the compiler and the processor. None changes a result, and any compiler may do without them.
#pragma once

enum { PNR_CACHE_LINE = 64 };

#ifdef __GNUC__
#define PNR_PREFETCH(address) __builtin_prefetch(address)
#define PNR_RARELY(condition) __builtin_expect(!!(condition), 0)
#define PNR_ALWAYS_INLINE inline __attribute__((always_inline))
#define PNR_NEVER_INLINE __attribute__((noinline))
#else
#define PNR_PREFETCH(address) (void)(address)
#define PNR_RARELY(condition) (condition)
#define PNR_ALWAYS_INLINE inline
#define PNR_NEVER_INLINE
#endif
