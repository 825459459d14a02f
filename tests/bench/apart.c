#include "tests/bench/apart.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void measure_apart(void (*work)(void *data), void *data, gsize size)
{
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    g_assert_true(shared != MAP_FAILED);
    memcpy(shared, data, size);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        work(shared);
        fflush(stdout);
        _exit(0);
    }
    int status = 1;
    waitpid(child, &status, 0);
    g_assert_cmpint(status, ==, 0);
    memcpy(data, shared, size);
    munmap(shared, size);
}
