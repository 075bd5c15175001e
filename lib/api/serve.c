/* One request: route, authenticate, then access rule, binding, handler and rendering. */
#include "api/bind.h"
#include "api/conditions.h"
#include "api/render.h"
#include "api/respond.h"
#include "api/router.h"
#include "core/id.h"
#include "core/text.h"
#include "ddb/idempotency.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct fault fault_unauthenticated = {FAULT_UNAUTHENTICATED, "UNAUTHENTICATED",
                                                   "This route needs a signed-in caller"};
static const struct fault fault_method = {FAULT_UNSUPPORTED, "METHOD_NOT_ALLOWED",
                                          "This path does not take that method"};
static const struct fault fault_missing_body = {FAULT_INVALID, "MISSING_BODY",
                                                "This route needs a JSON body"};

struct exchange {
    const struct api_route *route;
    struct call call;
    const void *key; /* the path's */
    const struct json *body;
    struct result body_fault; /* held back until the caller is known to have access */

    struct writer *out;
    size_t start; /* of the body in `out` */
    int status;
    bool replayed;
};

static void *new_part(struct arena *arena, const struct api_part *part)
{
    return part->size ? arena_zeroed(arena, 1, part->size) : NULL;
}

static RESULT read_path(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    const struct api_part *path = &exchange->route->path;
    void *key = new_part(call->arena, path);
    exchange->key = key;
    call->parameters = api_route_parameters(call->arena, exchange->route, call->request);
    if (!call->parameters.count)
        return OK;
    const struct result bound =
        api_bind_key(call->arena, path->type ? path->type() : NULL,
                     (struct http_pair *)call->parameters.items, call->parameters.count, key);
    if (bound.fault)
        return FAIL(&fault_not_found, arena_format(call->arena, "Not found: %s", bound.detail));
    return OK;
}

static bool is_blank(const char *text, size_t length)
{
    while (length && (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n'))
        text++, length--;
    return !length;
}

static RESULT read_body(struct exchange *exchange)
{
    const struct http_request *request = exchange->call.request;
    const struct api_route *route = exchange->route;
    if (request->body_length > API_MAX_BODY_BYTES)
        return FAIL(&fault_too_large, "The body is larger than 1 MiB");
    const bool ignored = route->mode == API_READS && route->input.form != API_ITEM &&
                         route->input.form != API_CHANGE;
    if (!ignored && request->body && !is_blank(request->body, request->body_length))
        exchange->body_fault = json_parse_strict(exchange->call.arena, request->body,
                                                 request->body_length, &exchange->body);
    return OK;
}

static RESULT bind_query(struct exchange *exchange, void *input)
{
    const struct api_route *route = exchange->route;
    struct call *call = &exchange->call;
    const bool shaped = route->input.form == API_QUERY, paged = api_route_is_paged(route);
    /* A read that takes no parameter lets any by, such as one that defeats a cache. */
    if (!shaped && !paged && (route->mode == API_READS || !call->request->query.count))
        return OK;
    return api_bind_query(call->arena, shaped ? route->input.type() : NULL, call->request->query,
                          input, paged ? &call->paging : NULL);
}

static RESULT bind_body(struct exchange *exchange, void *input)
{
    static const struct ddb_field none;
    static const struct ddb_type no_fields = {.kind = DDB_MAP, .fields = &none};
    const struct api_part *part = &exchange->route->input;
    struct arena *arena = exchange->call.arena;
    const struct json *body = exchange->body;
    TRY(exchange->body_fault);
    if (part->form != API_NONE && !call_is_admin(&exchange->call))
        TRY(api_refuse_admin_fields(arena, part->type(), body));

    struct result bound = OK;
    if (part->form == API_ITEM)
        bound = api_bind_item(arena, part->type(), body, input);
    else if (part->form == API_CHANGE)
        bound = api_bind_change(arena, part->type(), body, input);
    else if (json_first(body))
        bound = api_bind_item(arena, &no_fields, body, NULL);
    return bound.fault && !body ? FAIL(&fault_missing_body, NULL) : bound;
}

/* A transaction's body, so each run starts afresh. */
static RESULT attempt(struct exchange *exchange, struct ddb *db, struct writer *out, size_t start)
{
    const struct api_route *route = exchange->route;
    struct call *call = &exchange->call;
    call->db = db;
    call->etag = 0;
    call->version_due = call->if_match != 0;
    if (route->access->allows && !call_is_admin(call))
        TRY(route->access->allows(call));

    void *input = new_part(call->arena, &route->input);
    void *reply = new_part(call->arena, &route->reply);
    TRY(bind_query(exchange, input));
    TRY(bind_body(exchange, input));
    TRY(route->run(call, exchange->key, input, reply));

    out->length = start;
    api_render_reply(out, &route->reply, reply);
    if (out->length - start > API_MAX_REPLY_BYTES)
        return FAIL(&fault_too_large, "The reply would be larger than 6 MB: ask for fewer items");
    if (!call->etag)
        call->etag = api_reply_version(&route->reply, reply);
    return OK;
}

/* A kept answer is "<status> <version> <body>". */
static RESULT attempt_and_keep(struct ddb *tx, void *context, const char **answer)
{
    struct exchange *exchange = context;
    struct writer body = {.arena = tx->arena};
    TRY(attempt(exchange, tx, &body, 0));
    *answer = arena_format(tx->arena, "%d %" PRId64 " %s", exchange->route->status,
                           exchange->call.etag, writer_text(&body));
    return OK;
}

static RESULT run_once(struct exchange *exchange, struct ddb *db, const char *key)
{
    struct call *call = &exchange->call;
    const struct http_request *request = call->request;
    /* A malformed body is never committed, so it only has to differ from those that are. */
    const struct ddb_once once = {
        .caller = call->caller ? call->caller : "",
        .key = key,
        .request = exchange->body_fault.fault
                       ? (struct bytes){(const uint8_t *)"malformed", strlen("malformed")}
                       : api_fingerprint(call->arena, request, call->if_match, exchange->body),
        .body = attempt_and_keep,
        .context = exchange,
    };
    const char *answer = NULL;
    TRY(ddb_once(db, &once, &answer, &exchange->replayed));

    char *rest = NULL;
    exchange->status = (int)strtol(answer, &rest, 10);
    call->etag = strtoll(rest, &rest, 10);
    if (*rest != ' ')
        return FAIL(&fault_internal, "The answer kept for an Idempotency-Key is damaged");
    write_raw(exchange->out, rest + 1);
    return OK;
}

/* A read takes one too: what its access rule has read, its handler then gets without a trip. */
static RESULT run_in_transaction(struct exchange *exchange, struct ddb *db)
{
    DDB_TRANSACT(tx, db, attempt(exchange, tx, exchange->out, exchange->start));
    return OK;
}

static RESULT run_write(struct exchange *exchange, struct ddb *db)
{
    struct call *call = &exchange->call;
    const enum api_mode mode = exchange->route->mode;
    const char *key = NULL;
    TRY(api_read_idempotency_key(call->arena, call->request, mode == API_KEYED, &key));
    TRY(api_read_if_match(call->arena, call->request, &call->if_match));
    if (key)
        return run_once(exchange, db, key);
    if (mode == API_SINGLE)
        return attempt(exchange, db, exchange->out, exchange->start);
    return run_in_transaction(exchange, db);
}

static RESULT run_route(struct exchange *exchange, struct ddb *db)
{
    const struct api_route *route = exchange->route;
    struct call *call = &exchange->call;
    exchange->status = route->status;
    db->version_due = &call->version_due;
    call->caller = api_caller_id(call->arena, call->request->identity.subject);
    if (!call->caller && !route->access->open)
        return FAIL(&fault_unauthenticated, NULL);
    TRY(call->request->malformed);
    TRY(read_path(exchange));
    TRY(read_body(exchange));
    return route->mode == API_READS ? run_in_transaction(exchange, db) : run_write(exchange, db);
}

static RESULT answer_without_route(struct exchange *exchange, struct http_response *response)
{
    const struct call *call = &exchange->call;
    TRY(call->request->malformed);
    const char *allowed = api_allowed_methods(call->arena, call->app, call->request);
    if (!allowed)
        return FAIL(&fault_not_found, "No route has this path; GET /openapi.json lists them");
    api_add_header(response, "Allow", allowed);
    /* A browser's preflight needs a success, to which API Gateway adds its CORS headers. */
    exchange->status = 204;
    return text_equal(call->request->method, "OPTIONS") ? OK : FAIL(&fault_method, NULL);
}

static const char *etag_of(struct arena *arena, int64_t version)
{
    struct writer tag = {.arena = arena};
    write_char(&tag, '"');
    write_integer(&tag, version);
    write_char(&tag, '"');
    return writer_text(&tag);
}

void api_serve(const struct api_application *app, struct dynamodb_session *session,
               struct arena *arena, const struct http_request *request,
               struct http_response *response)
{
    struct writer *out = response->body;
    struct ddb db = api_database(app, session, arena);
    struct exchange exchange = {
        .route = api_find_route(app, request),
        .call = {.arena = arena, .request = request, .app = app},
        .out = out,
        .start = out->length,
    };
    const char *id = request->id ? request->id : new_id(arena);
    *response = (struct http_response){.body = out};
    response->route = exchange.route ? api_route_path(exchange.route) : NULL;
    api_add_header(response, "X-Request-ID", id);

    response->outcome =
        exchange.route ? run_route(&exchange, &db) : answer_without_route(&exchange, response);
    if (response->outcome.fault) {
        out->length = exchange.start;
        api_respond_to_fault(response, response->outcome, id);
    } else {
        response->status = exchange.status;
        if (exchange.call.etag)
            api_add_header(response, "ETag", etag_of(arena, exchange.call.etag));
        if (exchange.replayed)
            api_add_header(response, "Idempotent-Replayed", "true");
    }

    if (out->length > exchange.start)
        api_add_header(response, "Content-Type", "application/json");
    if (text_equal(request->method, "HEAD"))
        out->length = exchange.start;
}
