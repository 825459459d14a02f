// Preloaded into the editor, this has LeakSanitizer pass over what is allocated inside the library or function that
// PANTIN_TOOLKIT_LEAK names, unless the editor's own code is nearer on the stack. A line in leaks.supp would need every
// allocation unwound through libraries that keep no frame pointers, which makes the editor ten times as slow.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Weak, because the editor's child processes have no sanitizer.
__attribute__((weak)) void __lsan_ignore_object(const void *block);
__attribute__((weak)) int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const void *, size_t),
                                                                    void (*freed)(const void *));
extern void *__libc_stack_end;

enum { NEAR_WORDS = 768, NEAR_FRAMES = 24 };

typedef struct {
    const char *name;
    uintptr_t start, size;
} Code;

static Code named, editor = {""};
static _Thread_local bool watching; // only the main thread, and not from inside the hook

/// As a return address, which is never the first.
static bool holds(const Code *code, uintptr_t address)
{
    return address - code->start - 1 < code->size;
}

/// Quick, and may say yes for an address that an earlier call left behind.
static bool may_be_inside(void)
{
    const uintptr_t *words = __builtin_frame_address(0);
    size_t count = (const uintptr_t *)__libc_stack_end - words;
    count = count < NEAR_WORDS ? count : NEAR_WORDS;
    size_t found = 0; // a loop with no exit is vectorised
    for (size_t i = 0; i < count; i++)
        found += holds(&named, words[i]);
    return found > 0;
}

static bool is_inside(void)
{
    void *frames[NEAR_FRAMES];
    int count = backtrace(frames, NEAR_FRAMES);
    for (int i = 0; i < count && !holds(&editor, (uintptr_t)frames[i]); i++)
        if (holds(&named, (uintptr_t)frames[i]))
            return true;
    return false;
}

static void allocated(const void *block, size_t size __attribute__((unused)))
{
    if (!watching || !may_be_inside())
        return;
    watching = false;
    if (is_inside())
        __lsan_ignore_object(block);
    watching = true;
}

static void freed(const void *block __attribute__((unused)))
{
}

/// The program itself comes first, so an empty name finds it.
static int find_library(struct dl_phdr_info *library, size_t size __attribute__((unused)), void *data)
{
    Code *code = data;
    for (int i = 0; strstr(library->dlpi_name, code->name) && i < library->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &library->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_X)
            *code = (Code){code->name, library->dlpi_addr + segment->p_vaddr, segment->p_memsz};
    }
    return code->size > 0;
}

__attribute__((constructor)) static void start(void)
{
    named.name = getenv("PANTIN_TOOLKIT_LEAK");
    if (!named.name || !__lsan_ignore_object)
        return;
    void *function = dlsym(RTLD_DEFAULT, named.name);
    const ElfW(Sym) *symbol = NULL;
    if (function && dladdr1(function, &(Dl_info){0}, (void **)&symbol, RTLD_DL_SYMENT) && symbol)
        named = (Code){named.name, (uintptr_t)function, symbol->st_size};
    else
        dl_iterate_phdr(find_library, &named);
    dl_iterate_phdr(find_library, &editor);
    is_inside(); // the first backtrace loads a library
    watching = __sanitizer_install_malloc_and_free_hooks(allocated, freed);
}
