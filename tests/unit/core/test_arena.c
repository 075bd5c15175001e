#include "tests/support/test.h"
#include <stdalign.h>
#include <string.h>

enum { BLOCKS = 64 };

static void assert_filled(const char *block, size_t size, char byte)
{
    assert_true(size == 0 || (block[0] == byte && memcmp(block, block + 1, size - 1) == 0));
}

static size_t random_size(uint64_t *seed)
{
    return random_below(seed, (uint64_t)1 << random_below(seed, 19));
}

TEST(blocks_keep_their_bytes_while_others_come_grow_and_shrink)
{
    struct arena arena = {0};
    uint64_t seed = 1;
    for (int use = 0; use < 20; use++) {
        char *blocks[BLOCKS] = {0};
        size_t sizes[BLOCKS] = {0};
        for (int step = 0; step < 200; step++) {
            const size_t i = random_below(&seed, use % 2 ? BLOCKS : 8);
            const size_t size = sizes[i] + random_size(&seed);
            blocks[i] = arena_grow(&arena, blocks[i], sizes[i], size);
            assert_int_equal((uintptr_t)blocks[i] % alignof(max_align_t), 0);
            memset(blocks[i] + sizes[i], (int)i, size - sizes[i]);
            sizes[i] = step % 3 ? size : size / 2;
            arena_shrink(&arena, blocks[i], size, sizes[i]);
        }
        for (size_t i = 0; i < BLOCKS; i++)
            assert_filled(blocks[i], sizes[i], (char)i);
        arena_reset(&arena);
    }
    arena_release(&arena);
}

TEST(zeroed_memory_is_zero_after_a_reset)
{
    struct arena arena = {0};
    for (size_t size = 1; size < 1 << 20; size *= 7) {
        memset(arena_alloc(&arena, size), 'x', size);
        arena_reset(&arena);
        assert_filled(arena_zeroed(&arena, size, 1), size, 0);
        arena_reset(&arena);
    }
    arena_release(&arena);
}

TEST(pushed_elements_stay_in_order)
{
    size_t *evens = NULL, *odds = NULL, even_count = 0, odd_count = 0;
    for (size_t i = 0; i < 50000; i++) {
        ARENA_PUSH(test_arena(), evens, even_count) = 2 * i;
        ARENA_PUSH(test_arena(), odds, odd_count) = 2 * i + 1;
    }
    for (size_t i = 0; i < 50000; i++)
        assert_true(evens[i] == 2 * i && odds[i] == 2 * i + 1);
}

TEST(text_of_any_length_is_terminated)
{
    assert_string_equal(arena_text(test_arena(), "abc", 2), "ab");
    assert_string_equal(arena_text(test_arena(), NULL, 0), "");
    for (size_t length = 250; length < 260; length++)
        assert_string_equal(arena_format(test_arena(), "%s", repeated("x", length)),
                            repeated("x", length));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_while_others_come_grow_and_shrink),
        cmocka_unit_test(zeroed_memory_is_zero_after_a_reset),
        cmocka_unit_test(pushed_elements_stay_in_order),
        cmocka_unit_test(text_of_any_length_is_terminated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
