/* What every libFuzzer target shares. */
#pragma once
#include "core/arena.h"
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                                                      \
    do {                                                                        \
        if (!(condition)) {                                                     \
            fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
            abort();                                                            \
        }                                                                       \
    } while (0)

/* Each target defines this. The input has no terminator, so that ASan sees a read past its end. */
static void fuzz(struct arena *arena, const char *, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    fuzz(&arena, (const char *)data, size);
    arena_release(&arena);
    return 0;
}
