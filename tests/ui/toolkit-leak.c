// Preloaded into the editor, this has LeakSanitizer pass over what is allocated inside the libraries or functions that
// PANTIN_TOOLKIT_LEAK names, unless the editor's own code is nearer on the stack. A line in leaks.supp
// would need every allocation unwound through libraries that keep no frame pointers, which is ten times as slow.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Weak, because the editor's child processes have no sanitizer.
__attribute__((weak)) void __lsan_ignore_object(const void *block);
__attribute__((weak)) int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const void *, size_t),
                                                                    void (*freed)(const void *));
extern void *__libc_stack_end;

enum { NEAR_WORDS = 768, NEAR_FRAMES = 24, MOST_NAMES = 8 };

typedef struct {
    const char *name;
    uintptr_t start, size;
} Code;

static Code named[MOST_NAMES], editor = {""};
static int name_count;
static _Thread_local bool in_hook;

/// As a return address, which is never the first.
static bool holds(const Code *code, uintptr_t address)
{
    return address - code->start - 1 < code->size;
}

/// glibc keeps a thread's descriptor at the top of its stack.
static uintptr_t stack_top(void)
{
    static _Thread_local uintptr_t top;
    if (!top)
        top = gettid() == getpid() ? (uintptr_t)__libc_stack_end : (uintptr_t)pthread_self();
    return top;
}

/// Quick, and may say yes for an address that an earlier call left behind.
static bool may_be_inside(void)
{
    const uintptr_t *words = __builtin_frame_address(0);
    size_t count = (stack_top() - (uintptr_t)words) / sizeof *words;
    count = count < NEAR_WORDS ? count : NEAR_WORDS;
    size_t found = 0; // a loop with no exit is vectorised
    for (int n = 0; n < name_count; n++)
        for (size_t i = 0; i < count; i++)
            found += holds(&named[n], words[i]);
    return found > 0;
}

static bool is_inside(void)
{
    void *frames[NEAR_FRAMES];
    int count = backtrace(frames, NEAR_FRAMES);
    for (int i = 0; i < count && !holds(&editor, (uintptr_t)frames[i]); i++)
        for (int n = 0; n < name_count; n++)
            if (holds(&named[n], (uintptr_t)frames[i]))
                return true;
    return false;
}

static void allocated(const void *block, size_t size __attribute__((unused)))
{
    if (in_hook)
        return;
    in_hook = true;
    if (may_be_inside() && is_inside())
        __lsan_ignore_object(block);
    in_hook = false;
}

static void freed(const void *block __attribute__((unused)))
{
}

/// GTK's file chooser drops what this gives it. That is allocated in a thread whose stack has no name on it.
void *g_file_query_info_finish(void *file, void *result, void **error);
void *g_file_query_info_finish(void *file, void *result, void **error)
{
    void *(*finish)(void *, void *, void **) = dlsym(RTLD_NEXT, __func__);
    void *info = finish(file, result, error);
    if (name_count && !holds(&editor, (uintptr_t)__builtin_return_address(0)) && (info || error))
        __lsan_ignore_object(info ? info : *error);
    return info;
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

static Code find_code(const char *name)
{
    Code code = {name};
    void *function = dlsym(RTLD_DEFAULT, name);
    const ElfW(Sym) *symbol = NULL;
    if (function && dladdr1(function, &(Dl_info){0}, (void **)&symbol, RTLD_DL_SYMENT) && symbol)
        return (Code){name, (uintptr_t)function, symbol->st_size};
    dl_iterate_phdr(find_library, &code);
    return code;
}

__attribute__((constructor)) static void start(void)
{
    static char names[512];
    const char *given = getenv("PANTIN_TOOLKIT_LEAK");
    if (!given || !__lsan_ignore_object)
        return;
    strncpy(names, given, sizeof names - 1);
    for (const char *name = strtok(names, " "); name && name_count < MOST_NAMES; name = strtok(NULL, " "))
        named[name_count++] = find_code(name);
    dl_iterate_phdr(find_library, &editor);
    is_inside(); // the first backtrace loads a library
    __sanitizer_install_malloc_and_free_hooks(allocated, freed);
}
