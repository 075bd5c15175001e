#include "runtime/envelope.h"
#include "runtime/runtime_api.h"
#include "tests/support/test.h"
#include <string.h>

static const char *envelope_around(const char *text)
{
    struct writer out = envelope_open(test_arena());
    struct http_response response = {
        .status = 201, .headers = {{"ETag", "\"1\""}}, .header_count = 1, .body = &out};
    write_string(&out, text);
    envelope_close(&response, "r1");
    return writer_text(&out);
}

static const struct json *opened(const char *envelope)
{
    return json_parse(test_arena(), envelope, strlen(envelope));
}

TEST(the_envelope_has_only_the_keys_that_every_gateway_accepts)
{
    const struct json *envelope = opened(envelope_around("ş😀\"\n"));
    assert_int_equal(json_count(envelope), 4);
    assert_json_has(envelope, "", "{'statusCode':201,'isBase64Encoded':false}");
    assert_string_equal(string_at(envelope, "headers.ETag"), "\"1\"");
    assert_string_equal(string_at(envelope, "body"), "\"ş😀\\\"\\n\"");
}

TEST(no_envelope_passes_lambdas_limit)
{
    const size_t room = ANSWER_MAX_LENGTH - strlen(envelope_around(""));
    assert_int_equal(strlen(envelope_around(repeated("x", room))), ANSWER_MAX_LENGTH);

    const struct json *refused = opened(envelope_around(repeated("\"", room / 4 + 1)));
    assert_json_has(refused, "", "{'statusCode':500,'headers':{'X-Request-ID':'r1'}}");
    assert_json_has(parsed(string_at(refused, "body")), "",
                    "{'code':'INTERNAL_ERROR','requestId':'r1'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_envelope_has_only_the_keys_that_every_gateway_accepts),
        cmocka_unit_test(no_envelope_passes_lambdas_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
