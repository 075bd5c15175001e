#include "runtime/envelope.h"
#include "runtime/runtime_api.h"

struct writer envelope_open(struct arena *arena)
{
    struct writer out = {.arena = arena};
    write_raw(&out, "{\"body\":\"");
    out.quoted = true;
    return out;
}

static void write_ending(const struct http_response *response)
{
    struct writer *out = response->body;
    out->quoted = false;
    write_raw(out, "\",\"statusCode\":");
    write_integer(out, response->status);
    write_raw(out, ",\"headers\":{");
    for (size_t i = 0; i < response->header_count; i++) {
        write_key(out, response->headers[i].name);
        write_string(out, response->headers[i].value);
    }
    write_raw(out, "},\"isBase64Encoded\":false}");
}

static void replace_with_error(struct http_response *response, const char *request_id)
{
    struct writer *out = response->body;
    *out = envelope_open(out->arena);
    write_raw(out, "{\"error\":");
    write_string(out, fault_internal.message);
    write_key(out, "code");
    write_string(out, fault_internal.code);
    write_key(out, "requestId");
    write_string(out, request_id);
    write_char(out, '}');
    *response = (struct http_response){
        .status = 500,
        .headers = {{"Content-Type", "application/json"}, {"X-Request-ID", request_id}},
        .header_count = 2,
        .body = out,
        .route = response->route,
        .outcome = FAIL(&fault_internal, "The response is larger than Lambda's limit of 6 MB"),
    };
    write_ending(response);
}

void envelope_close(struct http_response *response, const char *request_id)
{
    write_ending(response);
    if (response->body->length > ANSWER_MAX_LENGTH)
        replace_with_error(response, request_id);
}
