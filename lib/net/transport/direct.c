/* libcurl resolves, connects, passes any proxy and does TLS. This file then writes each request to
 * the connection and reads its reply, without libcurl's event loop. */
#include "core/clock.h"
#include "core/writer.h"
#include "net/transport/handle.h"
#include "net/transport/reply_parser.h"
#include "net/transport/resolve.h"
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

/* A smaller body is copied behind the head, so that the two go out in one packet. */
enum { LARGEST_COPIED_BODY = 32 << 10, USUAL_HEAD = 2 << 10 };
enum { JUST_ANSWERED_MS = 50 };

enum connection_state { CLOSED, CONNECTING, OPEN };

struct connection {
    CURL *handle; /* its connection lasts as long as it is in the multi handle */
    enum connection_state state;
    curl_socket_t socket;
    int64_t used_ms;
    char error[CURL_ERROR_SIZE];

    struct net_exchange *exchange; /* NULL while the slot is free */
    struct net_reply_parser *parser;
    struct writer head;
    size_t sent, total;
    bool was_kept; /* it is older than this exchange, and may have died unnoticed */
};

struct direct_pool {
    struct net_pool pool;
    bool blocking;
    CURLM *multi;
    struct curl_slist *addresses;
    struct connection *slots[NET_POOL_SIZE]; /* each made on first use */
    size_t slot_count;
};

static struct connection *connection_at(struct direct_pool *pool, size_t slot,
                                        const struct net_origin *origin)
{
    if (pool->slots[slot])
        return pool->slots[slot];
    struct connection *connection = pool->slots[slot] = calloc(1, sizeof *connection);
    if (!connection)
        abort();
    if (!pool->multi)
        pool->multi = net_new_multi();
    /* libcurl reads TLS until the socket has no more, so there it must not block. */
    pool->blocking &= !origin->secure;
    if (slot >= pool->slot_count)
        pool->slot_count = slot + 1;
    connection->handle = net_new_handle(connection, connection->error);
    net_aim_handle(connection->handle, origin);
    curl_easy_setopt(connection->handle, CURLOPT_CONNECT_ONLY, 1L);
    return connection;
}

static void disconnect(struct direct_pool *pool, struct connection *connection)
{
    if (connection->state != CLOSED)
        curl_multi_remove_handle(pool->multi, connection->handle);
    connection->state = CLOSED;
}

static void reconnect(struct direct_pool *pool, struct connection *connection)
{
    disconnect(pool, connection);
    connection->was_kept = false;
    connection->sent = 0;
    connection->state = CONNECTING;
    if (curl_multi_add_handle(pool->multi, connection->handle) != CURLM_OK)
        abort();
}

/* A server closes idle connections, so a kept one that fails at once has earned a second send. */
static bool resends(struct direct_pool *pool, struct connection *connection)
{
    if (!connection->was_kept || net_parser_has_heard(connection->parser) ||
        connection->exchange->effect == NET_WRITES_ONCE)
        return false;
    reconnect(pool, connection);
    return true;
}

static void receive(struct direct_pool *pool, struct connection *connection)
{
    struct net_exchange *exchange = connection->exchange;
    while (!exchange->done) {
        size_t size, count = 0;
        char *room = net_parser_room(connection->parser, &size);
        const CURLcode code = curl_easy_recv(connection->handle, room, size, &count);
        if (code == CURLE_AGAIN || (count == 0 && resends(pool, connection)))
            return;
        if (code == CURLE_OK)
            net_parser_feed(connection->parser, count);
        else
            net_fail_with_code(exchange, code, connection->error);
    }
}

static void transmit(struct direct_pool *pool, struct connection *connection)
{
    struct net_exchange *exchange = connection->exchange;
    const struct writer *head = &connection->head;
    while (connection->sent < connection->total) {
        const size_t at = connection->sent;
        const bool in_head = at < head->length;
        size_t count = 0;
        const CURLcode code = curl_easy_send(
            connection->handle, in_head ? head->bytes + at : exchange->body + (at - head->length),
            (in_head ? head->length : connection->total) - at, &count);
        if (code == CURLE_AGAIN)
            return;
        if (code != CURLE_OK) {
            receive(pool, connection); /* the server may have said why it stopped reading */
            if (!exchange->done && connection->state == OPEN && !resends(pool, connection))
                net_fail_with_code(exchange, code, connection->error);
            return;
        }
        connection->sent += count;
        exchange->progress += count;
    }
}

static void begin_request(struct direct_pool *pool, struct connection *connection)
{
    connection->exchange->sends++;
    connection->exchange->progress++;
    connection->error[0] = '\0';
    transmit(pool, connection);
}

static void write_request(struct connection *connection, const struct net_exchange *exchange)
{
    struct writer *out = &connection->head;
    const size_t copied = exchange->length <= LARGEST_COPIED_BODY ? exchange->length : 0;
    *out = (struct writer){.arena = exchange->arena};
    writer_reserve(out, USUAL_HEAD + copied);
    write_raw(out, exchange->method);
    write_char(out, ' ');
    write_raw(out, exchange->target);
    write_raw(out, " HTTP/1.1\r\n");
    for (size_t i = 0; i < exchange->header_count; i++) {
        write_raw(out, exchange->headers[i].name);
        write_raw(out, ": ");
        write_raw(out, exchange->headers[i].value);
        write_raw(out, "\r\n");
    }
    if (exchange->body) {
        write_raw(out, "content-length: ");
        write_integer(out, (int64_t)exchange->length);
        write_raw(out, "\r\n");
    }
    write_raw(out, "\r\n");
    connection->total = out->length + exchange->length;
    connection->sent = 0;
    if (copied)
        write_bytes(out, exchange->body, copied);
}

/* Only a write is worth the probe: sent into a dead connection, its outcome would be in doubt. One
 * that may go again takes that chance on a connection that has only just answered. */
static bool is_usable(const struct direct_pool *pool, struct connection *connection)
{
    if (connection->state != OPEN)
        return false;
    if (pool->blocking)
        return true;
    const int64_t idle_ms = clock_now_ms() - connection->used_ms;
    if (idle_ms > NET_LONGEST_IDLE_SECONDS * 1000L)
        return false;
    const enum net_effect effect = connection->exchange->effect;
    if (effect == NET_READS || (effect == NET_WRITES_REPEATABLY && idle_ms < JUST_ANSWERED_MS))
        return true;
    size_t count;
    return curl_easy_recv(connection->handle, &(char){0}, 1, &count) == CURLE_AGAIN;
}

static void start(struct net_pool *base, size_t slot, struct net_exchange *exchange)
{
    struct direct_pool *pool = (struct direct_pool *)base;
    struct connection *connection = connection_at(pool, slot, exchange->origin);
    connection->exchange = exchange;
    write_request(connection, exchange);
    connection->parser = net_parser_new(exchange);
    connection->was_kept = true;
    if (is_usable(pool, connection))
        begin_request(pool, connection);
    else
        reconnect(pool, connection);
}

/* Returns whether any connection was made or failed. */
static bool advance_handshakes(struct direct_pool *pool)
{
    bool any = false;
    CURLcode code;
    curl_multi_perform(pool->multi, &(int){0});
    for (struct connection *connection; (connection = net_next_finished(pool->multi, &code));) {
        struct net_exchange *exchange = connection->exchange;
        any = true;
        if (code != CURLE_OK) {
            net_fail_with_code(exchange, code, connection->error);
            continue;
        }
        connection->state = OPEN;
        curl_easy_getinfo(connection->handle, CURLINFO_ACTIVESOCKET, &connection->socket);
        if (pool->blocking)
            fcntl(connection->socket, F_SETFL, 0);
        if (exchange->method)
            begin_request(pool, connection);
        else
            exchange->done = true;
    }
    return any;
}

/* The open connections that carry an exchange, and what each one waits for. */
struct watch {
    struct connection *connections[NET_POOL_SIZE];
    struct pollfd sockets[NET_POOL_SIZE];
    unsigned count;
    bool any_connecting;
};

static void gather(const struct direct_pool *pool, struct watch *watch)
{
    watch->count = 0;
    watch->any_connecting = false;
    for (size_t i = 0; i < pool->slot_count; i++) {
        struct connection *connection = pool->slots[i];
        if (!connection || !connection->exchange || connection->exchange->done)
            continue;
        if (connection->state == CONNECTING) {
            watch->any_connecting = true;
            continue;
        }
        const short events = POLLIN | (connection->sent < connection->total ? POLLOUT : 0);
        watch->sockets[watch->count] = (struct pollfd){connection->socket, events, events};
        watch->connections[watch->count++] = connection;
    }
}

/* libcurl does not report errors on others' sockets, so all of them count as ready afterwards. */
static void wait_with_handshakes(struct direct_pool *pool, const struct watch *watch, int wait_ms)
{
    struct curl_waitfd sockets[NET_POOL_SIZE];
    for (unsigned i = 0; i < watch->count; i++) {
        const short writable = watch->sockets[i].events & POLLOUT ? CURL_WAIT_POLLOUT : 0;
        sockets[i] = (struct curl_waitfd){watch->sockets[i].fd, CURL_WAIT_POLLIN | writable};
    }
    if (!advance_handshakes(pool))
        curl_multi_poll(pool->multi, sockets, watch->count, wait_ms < 0 ? INT_MAX : wait_ms, NULL);
}

static void advance(struct net_pool *base, int wait_ms)
{
    struct direct_pool *pool = (struct direct_pool *)base;
    struct watch watch;
    gather(pool, &watch);
    if (watch.any_connecting)
        wait_with_handshakes(pool, &watch, wait_ms);
    else if (!pool->blocking)
        poll(watch.sockets, watch.count, wait_ms);

    for (unsigned i = 0; i < watch.count; i++) {
        struct connection *connection = watch.connections[i];
        if (!watch.sockets[i].revents)
            continue;
        transmit(pool, connection);
        if (connection->state == OPEN)
            receive(pool, connection);
    }
}

static void finish(struct net_pool *base, size_t slot)
{
    struct direct_pool *pool = (struct direct_pool *)base;
    struct connection *connection = pool->slots[slot];
    struct net_exchange *exchange = connection->exchange;
    if (!exchange->done) {
        net_time_out(exchange);
        /* One connection fell silent, so the idle ones may be dead too. */
        for (size_t i = 0; exchange->sends > 0 && i < pool->slot_count; i++)
            if (pool->slots[i] && !pool->slots[i]->exchange)
                disconnect(pool, pool->slots[i]);
    }
    const bool spent = exchange->method && (connection->sent < connection->total ||
                                            !net_parser_keeps_connection(connection->parser));
    if (exchange->failure || spent)
        disconnect(pool, connection);
    connection->exchange = NULL;
    if (!pool->blocking)
        connection->used_ms = clock_now_ms();
}

static void close_pool(struct net_pool *base)
{
    struct direct_pool *pool = (struct direct_pool *)base;
    for (size_t i = 0; i < pool->slot_count; i++) {
        if (!pool->slots[i])
            continue;
        disconnect(pool, pool->slots[i]);
        curl_easy_cleanup(pool->slots[i]->handle);
        free(pool->slots[i]);
    }
    curl_multi_cleanup(pool->multi);
    curl_slist_free_all(pool->addresses);
    free(pool);
}

struct net_pool *net_direct_pool(bool blocking)
{
    struct direct_pool *pool = malloc(sizeof *pool);
    if (!pool)
        abort();
    *pool = (struct direct_pool){{start, advance, finish, close_pool}, .blocking = blocking};
    return &pool->pool;
}

const char *net_direct_connect(struct net_pool *pool, struct arena *arena,
                               const struct net_origin *origin, int timeout_ms)
{
    struct direct_pool *direct = (struct direct_pool *)pool;
    /* The look-up goes first, since in a cold start OpenSSL's code is still being read. */
    const bool looks_up = !direct->addresses && !net_uses_proxy(origin);
    if (looks_up)
        direct->addresses = net_resolve_now(arena, origin);
    struct connection *connection = connection_at(direct, 0, origin);
    if (looks_up)
        curl_easy_setopt(connection->handle, CURLOPT_RESOLVE, direct->addresses);
    struct net_exchange exchange = {.arena = arena}; /* without a method, it only connects */
    connection->exchange = &exchange;
    reconnect(direct, connection);
    const int64_t end_ms = clock_monotonic_us() / 1000 + timeout_ms;
    for (int64_t left_ms = timeout_ms; !exchange.done && left_ms > 0;
         left_ms = end_ms - clock_monotonic_us() / 1000)
        advance(pool, (int)left_ms);
    finish(pool, 0);
    curl_easy_setopt(connection->handle, CURLOPT_RESOLVE, NULL);
    return exchange.cause;
}
