#include "tests/support/api/lab.h"
#include <string.h>

static struct dynamodb_session *session;
static struct result outcome;

void lab_use(struct dynamodb_session *given)
{
    session = given;
}

struct result lab_outcome(void)
{
    return outcome;
}

/* "a=1&b=2", or "A: 1\r\nB: 2\r\n". */
static struct http_pairs split_pairs(char *text, const char *between, const char *within)
{
    struct http_pair *pairs = NULL;
    size_t count = 0;
    for (char *pair; (pair = strsep(&text, between));) {
        const char *name = strsep(&pair, within);
        if (pair)
            ARENA_PUSH(test_arena(), pairs, count) = (struct http_pair){name, pair};
    }
    return (struct http_pairs){pairs, count};
}

static const char *const *split(char *text, const char *separator, size_t *count)
{
    const char **parts = NULL;
    for (const char *part; (part = strsep(&text, separator));) {
        if (*part)
            ARENA_PUSH(test_arena(), parts, *count) = part;
    }
    return parts;
}

static struct http_request as_request(const struct stack_request *given)
{
    struct http_request request = {.id = "request-1", .method = given->method, .body = given->body};
    request.body_length = given->body ? strlen(given->body) : 0;
    char *target = textf("%s", given->path);
    request.segments = split(strsep(&target, "?"), "/", &request.segment_count);
    request.query = split_pairs(target, "&", "=");

    struct writer headers = {.arena = test_arena()};
    if (given->key)
        write_format(&headers, "Idempotency-Key:%s\n", given->key);
    if (given->if_match)
        write_format(&headers, "If-Match:%s\n", given->if_match);
    write_raw(&headers, given->headers ? given->headers : "");
    request.headers = split_pairs(textf("%s", writer_text(&headers)), "\r\n", ":");

    char *who = given->as ? textf("%s", given->as) : NULL;
    request.identity.subject = strsep(&who, ":");
    request.identity.groups = split(who, ":", &request.identity.group_count);
    return request;
}

struct message lab_send(struct stack_request given)
{
    const struct http_request request = as_request(&given);
    struct writer body = {.arena = test_arena()}, headers = {.arena = test_arena()};
    write_char(&body, '"');
    body.quoted = true;
    struct http_response response = {.body = &body};
    api_serve(&lab_application, session, test_arena(), &request, &response);
    outcome = response.outcome;

    body.quoted = false;
    write_char(&body, '"');
    const char *text = json_string(parsed(writer_text(&body)));
    for (size_t i = 0; i < response.header_count; i++)
        write_format(&headers, "%s: %s\r\n", response.headers[i].name, response.headers[i].value);
    return (struct message){.method = given.method,
                            .path = given.path,
                            .status = response.status,
                            .headers = writer_text(&headers),
                            .body = text,
                            .length = strlen(text),
                            .json = message_parse(test_arena(), text, strlen(text))};
}

void lab_check_refused(const char *file, int line, struct message reply, const char *details)
{
    check_reply(file, line, reply, 400, "VALIDATION_ERROR");
    struct writer found = {.arena = test_arena()};
    JSON_EACH (detail, json_member(reply.json, "details"))
        write_format(&found, "%s%s %s", found.length ? "; " : "", string_at(detail, "path"),
                     string_at(detail, "message"));
    if (!text_equal(writer_text(&found), details))
        test_fail(file, line, "expected: %s\n  but got: %s", details, writer_text(&found));
}
