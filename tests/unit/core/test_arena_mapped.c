/* Sanitizer builds replace the arena with malloc, so this program compiles the one that ships. */
#undef ARENA_CHECKED
#include "core/arena.c" // NOLINT(bugprone-suspicious-include)

#define main run_shared_tests
int run_shared_tests(void);
#include "tests/unit/core/test_arena.c" // NOLINT(bugprone-suspicious-include)
#undef main

static size_t kept_bytes(const struct arena *arena)
{
    size_t total = 0;
    for (const struct arena_chunk *chunk = arena->spare_chunks; chunk; chunk = chunk->next)
        total += chunk->size;
    for (const struct arena_chunk *block = arena->spare_blocks; block; block = block->next)
        total += block->size;
    return total;
}

static void use(struct arena *arena, size_t small_bytes, size_t large_size)
{
    for (size_t used = 0; used < small_bytes; used += 64)
        arena_alloc(arena, 64);
    arena_alloc(arena, large_size);
    arena_reset(arena);
}

TEST(a_repeated_large_use_maps_nothing_new)
{
    struct arena arena = {0};
    use(&arena, 6 << 20, 2 << 20);
    const struct arena before = arena;
    const size_t kept = kept_bytes(&arena);
    assert_true(kept >= 8 << 20);
    for (int i = 0; i < 3 * KEPT_RESETS; i++)
        use(&arena, 6 << 20, 2 << 20);
    assert_int_equal(kept_bytes(&arena), kept);
    assert_ptr_equal(arena.spare_chunks, before.spare_chunks);
    assert_ptr_equal(arena.spare_blocks, before.spare_blocks);
    arena_release(&arena);
}

TEST(memory_goes_back_when_large_uses_stop)
{
    struct arena arena = {0};
    use(&arena, 40 << 20, 6 << 20);
    assert_true(kept_bytes(&arena) <= KEPT_CHUNK_BYTES);
    for (int i = 0; i < KEPT_RESETS; i++)
        use(&arena, 1000, 1000);
    assert_int_equal(kept_bytes(&arena), CHUNK_SIZE);
    arena_release(&arena);
    assert_int_equal(kept_bytes(&arena), 0);
}

TEST(growing_leaves_no_large_copies_behind)
{
    struct arena arena = {0};
    void *block = NULL;
    for (size_t size = 0; size < 4 << 20; size += 1 << 15)
        block = arena_grow(&arena, block, size, size + (1 << 15));
    assert_non_null(arena.blocks);
    assert_null(arena.blocks->next);
    arena_release(&arena);
}

TEST(a_discarded_block_serves_the_next_large_allocation)
{
    struct arena arena = {0};
    char *small = arena_text(&arena, "small", 5), *large = arena_alloc(&arena, 1 << 20);
    arena_discard(&arena, small);
    arena_discard(&arena, large);
    assert_ptr_equal(arena_alloc(&arena, 1 << 19), large);
    assert_ptr_not_equal(arena_alloc(&arena, 1 << 19), large);
    arena_release(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeated_large_use_maps_nothing_new),
        cmocka_unit_test(memory_goes_back_when_large_uses_stop),
        cmocka_unit_test(growing_leaves_no_large_copies_behind),
        cmocka_unit_test(a_discarded_block_serves_the_next_large_allocation),
    };
    return run_shared_tests() + cmocka_run_group_tests(tests, NULL, NULL);
}
