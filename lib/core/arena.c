/* Small allocations are cut from chunks; a large one is a mapping of its own, which grows without
 * a copy. With ARENA_CHECKED every allocation is one malloc, so that sanitizers see overflows. */
#include "core/arena.h"
#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

struct arena_chunk {
    struct arena_chunk *next;
    size_t size;     /* this header included */
    int idle_resets; /* since it was last used */
    alignas(max_align_t) char bytes[];
};

static _Noreturn void out_of_memory(void)
{
    (void)fputs("{\"level\":\"FATAL\",\"message\":\"Out of memory\"}\n", stderr);
    abort();
}

static size_t product(size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        out_of_memory();
    return total;
}

static size_t with_header(size_t size)
{
    if (size > SIZE_MAX / 2)
        out_of_memory();
    return sizeof(struct arena_chunk) + size;
}

static struct arena_chunk *push(struct arena_chunk **list, struct arena_chunk *chunk)
{
    chunk->next = *list;
    *list = chunk;
    return chunk;
}

static struct arena_chunk *pop(struct arena_chunk **list)
{
    struct arena_chunk *chunk = *list;
    *list = chunk->next;
    return chunk;
}

/* The link that points at a large block; at NULL if `block` is no such thing. */
static struct arena_chunk **link_to(struct arena *arena, const void *block)
{
    struct arena_chunk **link = &arena->blocks;
    while (*link && (*link)->bytes != block)
        link = &(*link)->next;
    return link;
}

static void *moved(struct arena *arena, const void *block, size_t old_size, size_t new_size)
{
    void *larger = arena_alloc(arena, new_size);
    return old_size ? memcpy(larger, block, old_size) : larger;
}

#ifdef ARENA_CHECKED

void *arena_alloc(struct arena *arena, size_t size)
{
    struct arena_chunk *block = malloc(with_header(size));
    if (!block)
        out_of_memory();
    block->size = with_header(size);
    return push(&arena->blocks, block)->bytes;
}

void *arena_grow(struct arena *arena, void *block, size_t old_size, size_t new_size)
{
    return moved(arena, block, old_size < new_size ? old_size : new_size, new_size);
}

void arena_discard(struct arena *arena, const void *block)
{
    struct arena_chunk **link = link_to(arena, block);
    if (*link)
        free(pop(link));
}

void arena_reset(struct arena *arena)
{
    arena->resets++;
    while (arena->blocks)
        free(pop(&arena->blocks));
}

void arena_release(struct arena *arena)
{
    arena_reset(arena);
}

#else

enum {
    CHUNK_SIZE = 256 << 10,
    LARGE_SIZE = 64 << 10,
    /* Enough stays mapped for a 1 MB page to be served again without page faults... */
    KEPT_CHUNK_BYTES = 12 << 20,
    KEPT_BLOCK_BYTES = 5 << 20,
    /* ...for as long as such requests keep coming. */
    KEPT_RESETS = 16,
};

static struct arena_chunk *sized(void *mapping, size_t size)
{
    if (mapping == MAP_FAILED)
        out_of_memory();
    struct arena_chunk *chunk = mapping;
    chunk->size = size;
    chunk->idle_resets = 0;
    return chunk;
}

/* The spare at the head of `spares`, or else a new mapping, of at least `size` bytes. */
static struct arena_chunk *take(struct arena_chunk **spares, size_t size)
{
    if (!*spares)
        return sized(mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
                     size);
    struct arena_chunk *chunk = pop(spares);
    if (chunk->size >= size)
        return sized(chunk, chunk->size);
    return sized(mremap(chunk, chunk->size, size, MREMAP_MAYMOVE), size);
}

/* Spares are reused in the order of their first use, so a repeated request finds its own sizes. */
__attribute__((noinline)) static void *alloc_elsewhere(struct arena *arena, size_t size)
{
    if (size >= LARGE_SIZE)
        return push(&arena->blocks, take(&arena->spare_blocks, with_header(size)))->bytes;
    struct arena_chunk *chunk = push(&arena->chunks, take(&arena->spare_chunks, CHUNK_SIZE));
    arena->next = chunk->bytes + size;
    arena->end = (char *)chunk + CHUNK_SIZE;
    return chunk->bytes;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    const size_t padding = -(uintptr_t)arena->next % alignof(max_align_t);
    if (size >= LARGE_SIZE || padding + size >= (uintptr_t)arena->end - (uintptr_t)arena->next)
        return alloc_elsewhere(arena, size);
    char *block = arena->next + padding;
    arena->next = block + size;
    return block;
}

void *arena_grow(struct arena *arena, void *block, size_t old_size, size_t new_size)
{
    if (!block)
        return arena_alloc(arena, new_size);
    if (new_size <= old_size)
        return block;
    if (new_size >= LARGE_SIZE) {
        struct arena_chunk **link = link_to(arena, block);
        if (*link)
            return push(link, take(link, with_header(new_size)))->bytes;
    } else if ((char *)block + old_size == arena->next &&
               new_size - old_size < (size_t)(arena->end - arena->next)) {
        arena->next += new_size - old_size;
        return block;
    }
    return moved(arena, block, old_size, new_size);
}

void arena_discard(struct arena *arena, const void *block)
{
    struct arena_chunk **link = link_to(arena, block);
    if (*link)
        push(&arena->spare_blocks, pop(link));
}

static void recycle(struct arena_chunk **used, struct arena_chunk **spares, size_t allowance)
{
    while (*used)
        push(spares, pop(used));
    while (*spares) {
        struct arena_chunk *chunk = *spares;
        if (chunk->size <= allowance && chunk->idle_resets++ < KEPT_RESETS) {
            allowance -= chunk->size;
            spares = &chunk->next;
        } else {
            pop(spares);
            munmap(chunk, chunk->size);
        }
    }
}

void arena_reset(struct arena *arena)
{
    arena->resets++;
    recycle(&arena->chunks, &arena->spare_chunks, KEPT_CHUNK_BYTES);
    recycle(&arena->blocks, &arena->spare_blocks, KEPT_BLOCK_BYTES);
    arena->next = arena->end = NULL;
}

void arena_release(struct arena *arena)
{
    recycle(&arena->chunks, &arena->spare_chunks, 0);
    recycle(&arena->blocks, &arena->spare_blocks, 0);
    arena->next = arena->end = NULL;
}

#endif

void arena_shrink(struct arena *arena, const void *block, size_t old_size, size_t new_size)
{
    if (block && (const char *)block + old_size == arena->next)
        arena->next -= old_size - new_size;
}

void *arena_zeroed(struct arena *arena, size_t count, size_t size)
{
    const size_t total = product(count, size);
    return memset(arena_alloc(arena, total), 0, total);
}

void *arena_copy(struct arena *arena, const void *bytes, size_t size)
{
    return moved(arena, bytes, size, size);
}

void *arena_extend(struct arena *arena, void *array, size_t count, size_t size)
{
    enum { FIRST_CAPACITY = 4 };
    if (count == 0)
        return arena_alloc(arena, product(FIRST_CAPACITY, size));
    /* The capacity is implied: the array is full when its count is a power of two. */
    if (count < FIRST_CAPACITY || (count & (count - 1)) != 0)
        return array;
    return arena_grow(arena, array, count * size, product(count, 2 * size));
}

char *arena_text(struct arena *arena, const char *text, size_t length)
{
    char *copy = moved(arena, text, length, length + 1);
    copy[length] = '\0';
    return copy;
}

char *arena_string(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

size_t arena_size(const struct arena *arena)
{
    size_t size = 0;
    for (const struct arena_chunk *chunk = arena->chunks; chunk; chunk = chunk->next)
        size += chunk->size;
    for (const struct arena_chunk *block = arena->blocks; block; block = block->next)
        size += block->size;
    return size - ((uintptr_t)arena->end - (uintptr_t)arena->next);
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char usual[256];
    va_list first_pass;
    va_copy(first_pass, arguments);
    const int length = vsnprintf(usual, sizeof usual, format, first_pass);
    va_end(first_pass);
    if (length < 0)
        out_of_memory();
    if ((size_t)length < sizeof usual)
        return arena_text(arena, usual, (size_t)length);
    char *text = arena_alloc(arena, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
