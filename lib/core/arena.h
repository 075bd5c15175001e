/* Memory that is freed all at once. A handler allocates from `call->arena` and frees nothing: the
 * arena is emptied when the request ends. A zeroed arena is ready for use, and belongs to one
 * thread at a time.
 *
 * No function here returns NULL for lack of memory. The process ends instead, and Lambda starts
 * another. */
#pragma once
#include <stdarg.h>
#include <stddef.h>

struct arena {
    struct arena_chunk *chunks;
    char *next, *end;
    struct arena_chunk *blocks; /* one large allocation each */
    struct arena_chunk *spare_chunks, *spare_blocks;
    unsigned resets; /* It tells one use of the arena from the next. */
};

/* Returns `size` bytes that are aligned for any record, and not zeroed. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));

/* Returns a zeroed array of `count` elements. */
void *arena_zeroed(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, type) ((type *)arena_zeroed((arena), 1, sizeof(type)))

/* Returns a copy of `bytes`. */
void *arena_copy(struct arena *arena, const void *bytes, size_t size)
    __attribute__((returns_nonnull));

/* Returns `block` with room for `new_size` bytes, in place where that is possible. `block` may be
 * NULL, and must not be used afterwards. */
void *arena_grow(struct arena *arena, void *block, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));

/* Takes back the end of a block, if nothing has been allocated after it. */
void arena_shrink(struct arena *arena, const void *block, size_t old_size, size_t new_size);

/* Offers a large block's memory to the next large allocation. The block must not be used again. */
void arena_discard(struct arena *arena, const void *block);

/* Makes room for one more element of an array that only this function has ever sized. */
void *arena_extend(struct arena *arena, void *array, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Appends an element to an array that began as NULL with a count of zero:
 *
 *   ARENA_PUSH(arena, names, count) = name; */
#define ARENA_PUSH(arena, array, count) \
    (*((array) = arena_extend((arena), (array), (count), sizeof *(array)), &(array)[(count)++]))

/* Returns a terminated copy of the first `length` bytes of `text`. */
char *arena_text(struct arena *arena, const char *text, size_t length)
    __attribute__((returns_nonnull));

/* Returns a copy of a terminated string, or NULL for NULL. */
char *arena_string(struct arena *arena, const char *text);

/* Return what printf would print. */
char *arena_format(struct arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));
char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0), returns_nonnull));

/* Returns roughly how many bytes have been allocated since the last reset. */
size_t arena_size(const struct arena *arena);

/* Forgets every allocation, and keeps a bounded amount of memory for the next use. */
void arena_reset(struct arena *arena);

/* Forgets every allocation, and returns all memory to the system. */
void arena_release(struct arena *arena);

/* Names the arena in which this thread keeps the lists that ITEMS, ONE_OF and their like make, and
 * returns the one named before. In a handler it is the request's. While it is NULL, those lists
 * last until the process ends, so a program of your own that makes millions should name one. */
struct arena *arena_make_current(struct arena *arena);

/* Returns a copy of `bytes` in the current arena. */
void *arena_copy_to_current(const void *bytes, size_t size) __attribute__((returns_nonnull));
