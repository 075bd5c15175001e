#include "net/transport/reply_parser.h"
#include "core/text.h"
#include "core/writer.h"
#include <llhttp.h>
#include <string.h>

enum {
    FIRST_ROOM = 16 << 10, /* a whole record of TLS */
    USUAL_HEAD = 1 << 10,
    STATUS_SWITCHING = 101,
    FIRST_FINAL_STATUS = 200
};
/* What llhttp's callbacks return. */
enum { GO_ON = 0, HAS_NO_BODY = 1, STOP = -1 };

struct net_reply_parser {
    llhttp_t http;
    struct net_exchange *exchange;
    struct writer head; /* each name and each value, terminated */
    size_t header_count, received;
    struct writer body;
    bool in_body, too_large, keeps_connection;
};

static int on_header_text(llhttp_t *http, const char *text, size_t length)
{
    struct net_reply_parser *parser = http->data;
    if (parser->in_body) /* a trailer */
        return GO_ON;
    write_bytes(&parser->head, text, length);
    return parser->head.length > NET_LARGEST_HEAD || memchr(text, '\0', length) ? STOP : GO_ON;
}

static int on_name_end(llhttp_t *http)
{
    struct net_reply_parser *parser = http->data;
    if (!parser->in_body)
        write_char(&parser->head, '\0');
    return GO_ON;
}

static int on_value_end(llhttp_t *http)
{
    struct net_reply_parser *parser = http->data;
    struct writer *head = &parser->head;
    if (parser->in_body)
        return GO_ON;
    while (head->length > 0 &&
           (head->bytes[head->length - 1] == ' ' || head->bytes[head->length - 1] == '\t'))
        head->length--;
    write_char(head, '\0');
    parser->header_count++;
    return GO_ON;
}

static int on_head_end(llhttp_t *http)
{
    struct net_reply_parser *parser = http->data;
    const int status = http->status_code;
    if (status == STATUS_SWITCHING)
        return STOP;
    parser->in_body = true;
    if (status < FIRST_FINAL_STATUS || status == HTTP_STATUS_NO_CONTENT ||
        status == HTTP_STATUS_NOT_MODIFIED || text_equal(parser->exchange->method, "HEAD"))
        return HAS_NO_BODY;
    parser->too_large = http->content_length > parser->exchange->largest_reply;
    return parser->too_large ? STOP : GO_ON;
}

/* The bytes lie at or after the body's end, behind a head or a chunk's size. */
static int on_body(llhttp_t *http, const char *bytes, size_t length)
{
    struct net_reply_parser *parser = http->data;
    struct writer *body = &parser->body;
    if (bytes != body->bytes + body->length)
        memmove(body->bytes + body->length, bytes, length);
    body->length += length;
    parser->too_large = body->length > parser->exchange->largest_reply;
    return parser->too_large ? STOP : GO_ON;
}

static const struct net_header *listed_headers(struct net_reply_parser *parser)
{
    struct net_header *headers =
        arena_alloc(parser->head.arena, parser->header_count * sizeof *headers);
    const char *text = parser->head.bytes;
    for (size_t i = 0; i < parser->header_count; i++) {
        headers[i].name = text;
        headers[i].value = text += strlen(text) + 1;
        text += strlen(text) + 1;
    }
    return headers;
}

static int on_reply_end(llhttp_t *http)
{
    struct net_reply_parser *parser = http->data;
    if (http->status_code < FIRST_FINAL_STATUS) { /* the real reply follows */
        parser->head.length = parser->header_count = 0;
        parser->in_body = false;
        return GO_ON;
    }
    parser->keeps_connection = llhttp_should_keep_alive(http);
    struct writer *body = &parser->body;
    const char *text = writer_text(body);
    arena_shrink(body->arena, text, body->capacity, body->length + 1 + NET_BODY_PADDING);
    parser->exchange->done = true;
    parser->exchange->reply = (struct net_reply){.status = http->status_code,
                                                 .body = text,
                                                 .length = body->length,
                                                 .headers = listed_headers(parser),
                                                 .header_count = parser->header_count};
    return HPE_PAUSED;
}

struct net_reply_parser *net_parser_new(struct net_exchange *exchange)
{
    static const llhttp_settings_t callbacks = {
        .on_header_field = on_header_text,
        .on_header_field_complete = on_name_end,
        .on_header_value = on_header_text,
        .on_header_value_complete = on_value_end,
        .on_headers_complete = on_head_end,
        .on_body = on_body,
        .on_message_complete = on_reply_end,
    };
    struct net_reply_parser *parser = ARENA_NEW(exchange->arena, struct net_reply_parser);
    llhttp_init(&parser->http, HTTP_RESPONSE, &callbacks);
    parser->http.data = parser;
    parser->exchange = exchange;
    parser->head.arena = parser->body.arena = exchange->arena;
    writer_reserve(&parser->head, USUAL_HEAD);
    return parser;
}

char *net_parser_room(struct net_reply_parser *parser, size_t *size)
{
    struct writer *body = &parser->body;
    /* llhttp counts the announced length down as the body comes. */
    const bool announced = parser->in_body && (parser->http.flags & F_CONTENT_LENGTH) &&
                           !(parser->http.flags & F_TRANSFER_ENCODING) &&
                           parser->http.content_length > 0 &&
                           parser->http.content_length <= parser->exchange->largest_reply;
    writer_reserve(body, (announced ? parser->http.content_length : FIRST_ROOM) + NET_BODY_PADDING);
    *size = body->capacity - body->length - NET_BODY_PADDING - 1;
    return body->bytes + body->length;
}

void net_parser_feed(struct net_reply_parser *parser, size_t count)
{
    struct net_exchange *exchange = parser->exchange;
    const char *bytes = parser->body.bytes + parser->body.length;
    parser->received += count;
    exchange->progress += count;
    const llhttp_errno_t error =
        count ? llhttp_execute(&parser->http, bytes, count) : llhttp_finish(&parser->http);
    /* Interim replies, chunk extensions and trailers are bounded too. */
    parser->too_large |= parser->received / 8 > exchange->largest_reply + NET_LARGEST_HEAD;

    if (exchange->done)
        parser->keeps_connection &= count && llhttp_get_error_pos(&parser->http) == bytes + count;
    else if (parser->too_large)
        net_fail(exchange, NET_TOO_LARGE, "The reply is too large");
    else if (!count)
        net_fail(exchange, NET_BROKEN,
                 parser->received ? "The connection closed in the middle of the reply"
                                  : "The connection closed without a reply");
    else if (error != HPE_OK)
        net_fail(exchange, NET_BROKEN,
                 arena_format(exchange->arena, "The reply is not valid HTTP (%s)",
                              llhttp_errno_name(error)));
}

bool net_parser_has_heard(const struct net_reply_parser *parser)
{
    return parser->received > 0;
}

bool net_parser_keeps_connection(const struct net_reply_parser *parser)
{
    return parser->keeps_connection;
}
