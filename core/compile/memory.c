#include "core/compile/memory.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

void pn_compile_keep_memory(void)
{
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}
