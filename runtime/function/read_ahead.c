#include "runtime/function/read_ahead.h"
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/* The package's link order defines these. In any other build they are NULL. */
extern const char runtime_usual_code_start[] __attribute__((weak)),
    runtime_usual_code_end[] __attribute__((weak)),
    runtime_usual_constants_start[] __attribute__((weak)),
    runtime_usual_constants_end[] __attribute__((weak));

static void read_ahead(const char *start, const char *end)
{
    const uintptr_t first_page = (uintptr_t)start & -(uintptr_t)getpagesize();
    if (start)
        madvise((void *)first_page, (uintptr_t)end - first_page, MADV_WILLNEED);
}

void runtime_read_ahead(void)
{
    read_ahead(runtime_usual_constants_start, runtime_usual_constants_end);
    read_ahead(runtime_usual_code_start, runtime_usual_code_end);
}
