#include "core/encoding.h"
#include "tests/support/test.h"
#include <string.h>

TEST(base64_round_trips_every_padding)
{
    static const char *const encoded[] = {"", "AA==", "AP8=", "AP/+", "AP/+AQ=="};
    const uint8_t data[] = {0, 0xFF, 0xFE, 1};
    for (size_t size = 0; size < COUNT(encoded); size++) {
        assert_string_equal(base64_encode(test_arena(), (struct bytes){data, size}), encoded[size]);
        struct bytes decoded;
        assert_true(base64_decode(test_arena(), encoded[size], &decoded));
        assert_int_equal(decoded.size, size);
        assert_true(memcmp(decoded.data, data, size) == 0 && decoded.data[size] == '\0');
    }
}

TEST(other_base64_is_refused)
{
    const char *const bad[] = {
        "A", "AA", "AA=", "A===", "====", "AA==AA==", "AP_-", "AAAA\n", " AAA"};
    struct bytes decoded;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(base64_decode(test_arena(), bad[i], &decoded));
}

static void assert_digest(const uint8_t digest[SHA256_SIZE], const char *expected)
{
    char hex[2 * SHA256_SIZE + 1];
    hex_encode(digest, SHA256_SIZE, hex);
    assert_string_equal(hex, expected);
}

/* From FIPS 180-4 and RFC 4231. */
TEST(digests_match_the_standards)
{
    uint8_t digest[SHA256_SIZE];
    sha256("abc", 3, digest);
    assert_digest(digest, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");

    const char *text = "what do ya want for nothing?";
    hmac_sha256("Jefe", 4, text, strlen(text), digest);
    assert_digest(digest, "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
    text = "Test Using Larger Than Block-Size Key - Hash Key First";
    hmac_sha256(repeated("\xAA", 131), 131, text, strlen(text), digest);
    assert_digest(digest, "60e431591ee0b67f0d8a26aacbf5b77f8e0bc6213728c5140546040f0ee37f54");

    assert_true(secrets_equal("abc", "abd", 2) && !secrets_equal("abc", "abd", 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base64_round_trips_every_padding),
        cmocka_unit_test(other_base64_is_refused),
        cmocka_unit_test(digests_match_the_standards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
