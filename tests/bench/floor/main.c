/* The least that a function on libcurl, OpenSSL and cJSON can cost. It exchanges the same bytes as
 * Daintree and parses the JSON that arrives, but every request and answer is ready made: it routes,
 * validates, signs, checks and renders nothing. */
#include "aws/transfer.h"
#include "core/json.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LOG_LINE_LENGTH = 600, SIGNATURE_LENGTH = 240 };

struct text {
    const char *bytes;
    size_t length;
};

static struct text mapped(struct arena *arena, const char *name)
{
    const int file = open(arena_format(arena, "%s/%s", getenv("LAMBDA_TASK_ROOT"), name), O_RDONLY);
    const off_t length = file < 0 ? 0 : lseek(file, 0, SEEK_END);
    if (length <= 0)
        exit(EXIT_FAILURE);
    return (struct text){mmap(NULL, (size_t)length, PROT_READ, MAP_PRIVATE, file, 0),
                         (size_t)length};
}

static struct text next_line(struct text *rest)
{
    const char *end = memchr(rest->bytes, '\n', rest->length);
    const struct text line = {rest->bytes, (size_t)(end - rest->bytes)};
    *rest = (struct text){end + 1, rest->length - line.length - 1};
    return line;
}

static void perform(struct transfer *transfer)
{
    if (curl_easy_perform(transfer->handle) != CURLE_OK)
        exit(EXIT_FAILURE);
}

static void fetch_json(struct transfer *transfer, struct arena *arena)
{
    perform(transfer);
    if (!json_parse(arena, transfer->body.bytes, transfer->body.length))
        exit(EXIT_FAILURE);
    arena_discard(arena, transfer->body.bytes);
}

/* Each call is two lines: its target and its body. */
static void send_calls(struct transfer *table, struct arena *arena, struct text calls)
{
    const char *token = getenv("AWS_SESSION_TOKEN");
    while (calls.length) {
        const struct text target = next_line(&calls), body = next_line(&calls);
        transfer_prepare(table, arena, body.bytes, body.length);
        transfer_add_header(table, "content-type", "application/x-amz-json-1.0");
        transfer_add_header(table, "x-amz-target", arena_text(arena, target.bytes, target.length));
        transfer_add_header(table, "x-amz-security-token", token);
        transfer_add_header(table, "authorization", arena_text(arena, token, SIGNATURE_LENGTH));
        fetch_json(table, arena);
    }
}

int main(void)
{
    static const char *const wanted[] = {"Lambda-Runtime-Aws-Request-Id", NULL};
    static const char log_line[LOG_LINE_LENGTH];
    struct arena arena = {0};
    const struct text calls = mapped(&arena, "floor-calls"),
                      answer = mapped(&arena, "floor-answer");
    struct transfer lambda, table;
    transfer_open(&lambda, arena_format(&arena, "http://%s/", getenv("AWS_LAMBDA_RUNTIME_API")),
                  wanted);
    transfer_open(&table, getenv("DYNAMODB_ENDPOINT"), wanted);
    curl_easy_setopt(table.handle, CURLOPT_CAPATH,
                     arena_format(&arena, "%s/roots", getenv("LAMBDA_TASK_ROOT")));

    for (;; arena_reset(&arena)) {
        transfer_prepare(&lambda, &arena, NULL, 0);
        curl_easy_setopt(lambda.handle, CURLOPT_REQUEST_TARGET,
                         "/2018-06-01/runtime/invocation/next");
        fetch_json(&lambda, &arena);
        const char *path =
            arena_format(&arena, "/2018-06-01/runtime/invocation/%s/response", lambda.headers[0]);
        send_calls(&table, &arena, calls);
        if (write(STDOUT_FILENO, log_line, sizeof log_line) < 0)
            return EXIT_FAILURE;
        transfer_prepare(&lambda, &arena, answer.bytes, answer.length);
        curl_easy_setopt(lambda.handle, CURLOPT_REQUEST_TARGET, path);
        perform(&lambda);
    }
}
