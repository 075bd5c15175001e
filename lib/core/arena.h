/* Memory that is freed all at once. A zeroed arena is ready for use. */
#pragma once
#include <stdarg.h>
#include <stddef.h>

struct arena {
    struct arena_chunk *chunks;
    char *next, *end;
    struct arena_chunk *blocks; /* one large allocation each */
    struct arena_chunk *spare_chunks, *spare_blocks;
};

/* Never NULL: running out of memory ends the process. Aligned for any record, not zeroed. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_zeroed(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(struct arena *arena, const void *bytes, size_t size)
    __attribute__((returns_nonnull));
/* Grows `block` (NULL for a new one), in place where it can. The old pointer is dead. */
void *arena_grow(struct arena *arena, void *block, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));
/* Offers a large block's memory to the next large allocation. The pointer is dead. */
void arena_discard(struct arena *arena, const void *block);
/* Makes room for one more element of an array that only this call has ever sized. */
void *arena_extend(struct arena *arena, void *array, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Terminated strings. */
char *arena_text(struct arena *arena, const char *text, size_t length)
    __attribute__((returns_nonnull));
char *arena_format(struct arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));
char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0), returns_nonnull));

/* Forgets every allocation, and keeps a bounded amount of memory for the next use. */
void arena_reset(struct arena *arena);
void arena_release(struct arena *arena);

#define ARENA_NEW(arena, type) ((type *)arena_zeroed((arena), 1, sizeof(type)))
/* Appends a slot to `array` and yields it: ARENA_PUSH(arena, names, count) = name; */
#define ARENA_PUSH(arena, array, count) \
    (*((array) = arena_extend((arena), (array), (count), sizeof *(array)), &(array)[(count)++]))
