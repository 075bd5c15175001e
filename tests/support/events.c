#include "tests/support/events.h"
#include <string.h>

static void write_member(struct writer *out, const char *key, const char *text)
{
    if (!text)
        return;
    write_key(out, key);
    write_string(out, text);
}

static void write_authorizer(struct writer *out, const struct gateway_event *event)
{
    write_key(out, "authorizer");
    write_raw(out, event->rest ? "{\"claims\":{" : "{\"jwt\":{\"claims\":{");
    write_member(out, "sub", event->subject);
    write_member(out, "cognito:groups", event->groups);
    write_raw(out, event->rest ? "}}" : "}}}");
}

const char *gateway_event(struct arena *arena, struct gateway_event event)
{
    const char *method = event.method ? event.method : "GET";
    struct writer out = {.arena = arena};
    write_format(&out, "{%s", event.members ? jsonf("%s", event.members) : "");
    write_member(&out, "version", event.rest ? NULL : "2.0");
    write_member(&out, "httpMethod", event.rest ? method : NULL);
    write_member(&out, event.rest ? "path" : "rawPath", event.path);
    write_member(&out, "body", event.body);
    write_format(&out,
                 ",\"requestContext\":{\"requestId\":\"gateway-1\",\"http\":{\"method\":\"%s\"}",
                 method);
    write_member(&out, "stage", event.stage);
    if (event.subject)
        write_authorizer(&out, &event);
    write_raw(&out, "}}");
    return writer_text(&out);
}

struct message envelope_content(struct arena *arena, struct message answer)
{
    if (!strstr(answer.path, "/response"))
        FAIL_TEST("expected a response, got: %s", answer.body);
    struct writer headers = {.arena = arena};
    JSON_EACH (header, json_member(answer.json, "headers"))
        write_format(&headers, "%s: %s\r\n", json_key(header), json_string(header));
    const char *body = arena_format(arena, "%s", json_string(json_member(answer.json, "body")));
    int64_t status = 0;
    assert_true(text_to_integer(json_number(json_member(answer.json, "statusCode")), &status));
    return (struct message){.status = (int)status,
                            .headers = writer_text(&headers),
                            .body = body,
                            .length = strlen(body),
                            .json = message_parse(arena, body, strlen(body))};
}

const struct json *log_lines(struct lambda *lambda)
{
    const char *log = trimmed(test_arena(), lambda_log(lambda));
    const char *array = textf("[%s]", replaced(log, "\n", ","));
    const struct json *lines;
    assert_ok(json_parse_strict(test_arena(), array, strlen(array), &lines));
    return lines;
}

const char *stored_user(struct arena *arena, const char *user_id, const char *first_name)
{
    const char *key = arena_format(arena, "USER#%s", user_id);
    const char *const attributes[][2] = {
        {"PK", key},
        {"SK", key},
        {"_et", "User"},
        {"userId", user_id},
        {"username", user_id},
        {"email", arena_format(arena, "%s@example.com", user_id)},
        {"firstName", first_name},
    };
    struct writer out = {.arena = arena};
    write_raw(&out,
              "{\"ConsumedCapacity\":{\"CapacityUnits\":0.5},\"Item\":{\"version\":{\"N\":\"1\"}");
    for (size_t i = 0; i < COUNT(attributes); i++) {
        write_key(&out, attributes[i][0]);
        write_char(&out, '{');
        write_member(&out, "S", attributes[i][1]);
        write_char(&out, '}');
    }
    write_raw(&out, "}}");
    return writer_text(&out);
}
